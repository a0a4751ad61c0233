{ Type information as objects, and values of any type, behind the names of FPC's Rtti.

  Each topic has its declarations in interface/TOPIC.inc and its bodies in TOPIC.inc. }
unit Rtti;

{$mode objfpc}{$H+}{$R-}{$Q-}
{$modeswitch advancedrecords}

interface

uses
  Classes, SysUtils, TypInfo;

{$I interface/values.inc}
{$I interface/calls.inc}
{$I interface/types.inc}
{$I interface/implementations.inc}
{$I interface/routines.inc}
{$I interface/virtual_interface.inc}

implementation

uses
  SysConst;

{$I values.inc}
{$I calls.inc}
{$I descriptions.inc}
{$I types.inc}
{$I routines.inc}
{$I implementations.inc}
{$I virtual_interface.inc}

initialization
  InitCriticalSection(PoolLock);
finalization
  FreeDescriptions;
  DoneCriticalSection(PoolLock);
end.
