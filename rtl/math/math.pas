{ Elementary functions, comparisons, statistics and finance, behind the names of FPC's Math.

  Each topic has its declarations in interface/TOPIC.inc and its bodies in TOPIC.inc. }
unit Math;

{$mode objfpc}{$H+}{$R-}{$Q-}
{$macro on}{$inline on}

interface

uses
  SysUtils;

{$I interface/numbers.inc}
{$I interface/functions.inc}
{$I interface/finance.inc}
{$define DECLARATIONS}
{$I instances.inc}
{$undef DECLARATIONS}

implementation

{$I numbers.inc}
{$I functions.inc}
{$I finance.inc}
{$I instances.inc}

end.
