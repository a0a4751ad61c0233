program type_operands;
type
  PReal = ^Double;
  TRegister = (First = 1, Second = 5, Third = 6, Last = 100);
const
  Prefixes: array[Second..Third] of Byte = (50, 60);
begin
  WriteLn(SizeOf(PReal^), ' ', Prefixes[Third]);
end.
