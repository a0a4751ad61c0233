{ Run-time type information in FPC's layout, and access to published properties through it.

  Each topic has its declarations in interface/TOPIC.inc and its bodies in TOPIC.inc. }
unit TypInfo;

{$mode objfpc}{$H+}{$R-}{$Q-}
{$modeswitch advancedrecords}{$inline on}

interface

uses
  SysUtils;

{$I interface/kinds.inc}
{$I interface/layout.inc}
{$I interface/enumerations.inc}
{$I interface/lookup.inc}
{$I interface/values.inc}

implementation

uses
  RtlConsts;

{$I layout.inc}
{$I enumerations.inc}
{$I lookup.inc}
{$I values.inc}

end.
