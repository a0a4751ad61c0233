{ Intrinsics on ordinals, their folding, and their wrapping without checks. }
program ordinals;
{$mode objfpc}
type
  TDay = (Mon, Tue, Wed);
const
  Folded = Trunc(Sqrt(50.0)) + Round(2.5) + Ord(Succ(Mon)) + Hi($1234) + Abs(-2) + Sqr(3);
var
  calls: Integer = 0;
  counts: array[0..3] of Byte;
  day: TDay = Tue;
  days: set of TDay = [];
  p: PWord = nil;

function Next: Integer;
begin
  Inc(calls);
  Result := calls;
end;

begin
  WriteLn(Folded, ' ', Pred(day), ' ', Succ(day), ' ', Low(TDay), ' ', High(counts), ' ', Chr(65), Odd(calls));
  Dec(counts[Next], 2);
  WriteLn(counts[1], ' ', calls, ' ', Sqr(Next), ' ', Abs(-calls));
  Inc(p, 3);
  Include(days, day);
  Include(days, Wed);
  Exclude(days, Tue);
  WriteLn(PtrUInt(p), ' ', Tue in days, ' ', Wed in days, ' ', Default(TDay), ' ', BitSizeOf(Word));
end.
