{ An enumeration's value may be computed from the earlier ones. }
{$mode objfpc}
type
  TRight = (MayRead := 1, MayWrite := 2, MayDoBoth := MayRead + MayWrite);
begin
  WriteLn(Ord(MayDoBoth));
end.
