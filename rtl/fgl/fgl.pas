{ Generic lists and sorted maps over arrays of untyped items, behind the names of FPC's fgl.

  Each topic has its declarations in interface/TOPIC.inc and its bodies in TOPIC.inc. The generic lists share one
  text and so do the generic maps; instances.inc names them. }
unit fgl;

{$mode objfpc}{$H+}{$R-}{$Q-}
{$modeswitch advancedrecords}{$inline on}{$macro on}

interface

uses
  Types, SysUtils;

{$I interface/untyped_list.inc}
{$I interface/untyped_map.inc}
{$define DECLARATIONS}
{$I instances.inc}
{$undef DECLARATIONS}

implementation

uses
  RtlConsts, pxx_sorting;

{$I untyped_list.inc}
{$I untyped_map.inc}
{$I instances.inc}

end.
