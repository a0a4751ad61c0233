{ Calendar arithmetic, ISO 8601 and other clocks, behind the names of FPC's DateUtils.

  Each topic has its declarations in interface/TOPIC.inc and its bodies in TOPIC.inc. }
unit DateUtils;

{$mode objfpc}{$H+}{$R-}{$Q-}
{$modeswitch advancedrecords}

interface

uses
  SysUtils, Math;

{$I interface/fields.inc}
{$I interface/encoding.inc}
{$I interface/intervals.inc}
{$I interface/clocks.inc}
{$I interface/scanning.inc}

implementation

uses
  SysConst;

{$I fields.inc}
{$I encoding.inc}
{$I intervals.inc}
{$I clocks.inc}
{$I scanning.inc}

end.
