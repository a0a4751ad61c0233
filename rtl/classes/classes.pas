{ Lists, strings, streams, threads, and components with their streaming, behind the names of FPC's Classes.

  Each topic has its declarations in interface/TOPIC.inc and its bodies in TOPIC.inc. The classes refer to each
  other, so their declarations form one type section. }
unit Classes;

{$mode objfpc}{$H+}{$R-}{$Q-}
{$modeswitch advancedrecords}{$inline on}{$macro on}

interface

uses
  SysUtils, Types, TypInfo, RtlConsts;

{$I interface/basics.inc}
{$I interface/lists.inc}
{$I interface/bits.inc}
{$I interface/persistent.inc}
{$I interface/strings.inc}
{$I interface/string_list.inc}
{$I interface/streams.inc}
{$I interface/memory_streams.inc}
{$I interface/com_streams.inc}
{$I interface/threads.inc}
{$I interface/filers.inc}
{$I interface/binary_format.inc}
{$I interface/reader.inc}
{$I interface/writer.inc}
{$I interface/parser.inc}
{$I interface/components.inc}
{$I interface/actions.inc}
{$I interface/data_module.inc}
{$I interface/interface_list.inc}
{$I interface/registry.inc}
{$I interface/references.inc}
{$I interface/text_format.inc}
{$I interface/utilities.inc}

implementation

uses
  pxx_sorting;

{$I support.inc}
{$I basics.inc}
{$I lists.inc}
{$I bits.inc}
{$I persistent.inc}
{$I strings.inc}
{$I strings_text.inc}
{$I string_list.inc}
{$I streams.inc}
{$I memory_streams.inc}
{$I com_streams.inc}
{$I threads.inc}
{$I registry.inc}
{$I references.inc}
{$I filers.inc}
{$I tagged_values.inc}
{$I binary_format.inc}
{$I reader.inc}
{$I writer.inc}
{$I parser.inc}
{$I components.inc}
{$I actions.inc}
{$I data_module.inc}
{$I interface_list.inc}
{$I text_format.inc}
{$I utilities.inc}

initialization
  StartThreadQueue;
  InitCriticalSection(RegistryLock);
  GlobalNameSpace := TSimpleRWSync.Create;
finalization
  GlobalNameSpace := nil;
  DoneCriticalSection(RegistryLock);
  StopThreadQueue;
end.
