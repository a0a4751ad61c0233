{ Abs of a constant wraps as Abs of a variable does. }
program AbsOfLeast;
const
  Wrapped = Abs(Low(LongInt));
begin
  WriteLn(Wrapped, ' ', SizeOf(Abs(Low(LongInt))), ' ', Abs(Int64(Low(LongInt))), ' ', Abs(Low(SmallInt)));
  WriteLn(Abs(-2147483649), ' ', Abs(Low(Int64)));
end.
