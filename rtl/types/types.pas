{ Array types, points and rectangles, and the stream interfaces of COM, behind the names of FPC's Types.

  Each topic has its declarations in interface/TOPIC.inc and its bodies in TOPIC.inc. }
unit Types;

{$mode objfpc}{$H+}{$R-}{$Q-}
{$modeswitch advancedrecords}{$inline on}

interface

{$I interface/arrays.inc}
{$I interface/geometry.inc}
{$I interface/com.inc}

implementation

uses
  Math;

{$I arrays.inc}
{$I geometry.inc}

end.
