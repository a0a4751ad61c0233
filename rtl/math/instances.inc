{ Includes each shared text once for every type that it serves: its declarations if DECLARATIONS is defined,
  otherwise its bodies. }

{$define Number := Integer}{$define PNumber := PInteger}
{$ifdef DECLARATIONS}{$I interface/integers.inc}{$else}{$I integers.inc}{$endif}
{$define Number := Int64}{$define PNumber := PInt64}
{$ifdef DECLARATIONS}{$I interface/integers.inc}{$else}{$I integers.inc}{$endif}

{$define Number := Single}{$define PNumber := PSingle}{$define NumberBits := TSingleRec}{$define Resolution := 1e-4}
{$ifdef DECLARATIONS}{$I interface/reals.inc}{$else}{$I reals.inc}{$endif}
{$define Number := Double}{$define PNumber := PDouble}{$define NumberBits := TDoubleRec}{$define Resolution := 1e-12}
{$ifdef DECLARATIONS}{$I interface/reals.inc}{$else}{$I reals.inc}{$endif}
{$ifdef FPC_HAS_TYPE_EXTENDED}
{$define Number := Extended}{$define PNumber := PExtended}
{$define NumberBits := TExtended80Rec}{$define Resolution := 1e-16}
{$ifdef DECLARATIONS}{$I interface/reals.inc}{$else}{$I reals.inc}{$endif}
{$endif}
