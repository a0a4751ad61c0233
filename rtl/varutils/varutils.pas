{ What OLE offers for variants on Windows: safe arrays, and the conversions of plain values.

  Each topic has its declarations in interface/TOPIC.inc and its bodies in TOPIC.inc. }
unit VarUtils;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

uses
  SysUtils;

{$I interface/values.inc}
{$I interface/arrays.inc}
{$I interface/dump.inc}

implementation

{$I values.inc}
{$I arrays.inc}
{$I dump.inc}

end.
