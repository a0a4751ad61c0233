{ Exceptions, text, numbers, dates and files, behind the names of FPC's SysUtils.

  Each topic has its declarations in interface/TOPIC.inc and its bodies in TOPIC.inc. A topic that serves several
  types is one text, included once for each; instances.inc sets the macros that name the type. }
unit SysUtils;

{$mode objfpc}{$H+}{$R-}{$Q-}
{$modeswitch advancedrecords}{$modeswitch typehelpers}
{$macro on}{$inline on}

interface

uses
  SysConst, UnixType;

{$I interface/types.inc}
{$I interface/settings.inc}
{$I interface/exceptions.inc}
{$I interface/integers.inc}
{$I interface/floats.inc}
{$I interface/float_patterns.inc}
{$I interface/text.inc}
{$I interface/locale.inc}
{$I interface/format_overloads.inc}
{$I interface/calendar.inc}
{$I interface/date_formatting.inc}
{$I interface/date_parsing.inc}
{$I interface/encodings.inc}
{$I interface/files.inc}
{$I interface/directories.inc}
{$I interface/process.inc}
{$I interface/guids.inc}
{$I interface/locks.inc}
{$I interface/string_helper.inc}
{$define DECLARATIONS}
{$I instances.inc}
{$undef DECLARATIONS}

type
  TStringBuilder = TAnsiStringBuilder;

implementation

uses
  BaseUnix, Unix, Linux, Errors;

{$I types.inc}
{$I integers.inc}
{$I exceptions.inc}
{$I floats.inc}
{$I float_patterns.inc}
{$I text.inc}
{$I locale.inc}
{$I calendar.inc}
{$I date_formatting.inc}
{$I date_parsing.inc}
{$I encoding_support.inc}
{$I code_page_names.inc}
{$I encodings.inc}
{$I files.inc}
{$I directories.inc}
{$I process.inc}
{$I guids.inc}
{$I locks.inc}
{$I string_helper.inc}
{$I string_searching.inc}
{$I format_fields.inc}
{$I instances.inc}
{$I format_overloads.inc}

initialization
  InstallExceptionHooks;
  InstallLocale;
finalization
  RemoveExceptionHooks;
  FreeSharedEncodings;
end.
