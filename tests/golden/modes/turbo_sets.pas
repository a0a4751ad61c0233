{ In mode tp, `in` looks only at the lowest byte of a number. }
{$mode tp}
var
  Number: LongInt;
begin
  Number := 257;
  WriteLn(Number in [1, 3], ' ', Number in [2]);
end.
