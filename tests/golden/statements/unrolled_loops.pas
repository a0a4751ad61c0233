{ Loops that are unrolled, wholly or in strides, at every count around the stride and at the ends of their types. }
{$mode objfpc}{$H+}{$R-}{$Q-}
uses SysUtils;
type
  TStack = class
    Items: array of LongInt;
    Count: LongInt;
  end;
var
  Cells: array[-3..20] of Byte;

function Filled(First, Last: LongInt): string;
var
  i: LongInt;
begin
  FillChar(Cells, SizeOf(Cells), Ord('.'));
  for i := First to Last do Cells[i] := Ord('#');
  SetString(Result, PChar(@Cells), SizeOf(Cells));
end;

function SumOfBytes(First, Last: Byte): LongInt;
var
  i: Byte;
begin
  Result := 0;
  for i := First to Last do Inc(Result, i);
end;

function MixUpToTheEnd(First: PtrInt): LongInt;
var
  i: PtrInt;
begin
  Result := 0;
  for i := First to High(PtrInt) do Result := Result * 3 + i and 15;
end;

function Neighbours(Stop: LongInt): LongInt;
var
  x, y: LongInt;
begin
  Result := 0;
  for x := -1 to 1 do
    for y := -1 to 1 do
    begin
      if x * 3 + y = Stop then Exit(-Result);
      if (x <> 0) or (y <> 0) then Result := Result * 2 + x + y + 2;
    end;
end;

function LastBeforeFault(Divisor: LongInt): LongInt;
var
  i: LongInt;
begin
  Result := -1;
  try
    for i := 0 to 5 do Result := i + 100 div (Divisor - i);
  except
    on EDivByZero do Result := -Result;
  end;
end;

{ An element and a field are apart, but a parameter by reference may be either. }
procedure Push(Stack: TStack; var Step: LongInt);
var
  i: LongInt;
begin
  for i := 1 to 6 do
  begin
    Stack.Items[Stack.Count] := Step + 1;
    Inc(Stack.Count);
  end;
end;

var
  n: LongInt;
  Stack: TStack;
begin
  for n := -4 to 10 do WriteLn(Filled(-3, n), ' ', SumOfBytes(245 + n, 255), ' ', MixUpToTheEnd(High(PtrInt) - 4 - n));
  WriteLn(SumOfBytes(0, 255), ' ', Neighbours(9), ' ', Neighbours(2), ' ', LastBeforeFault(3), ' ', LastBeforeFault(9));
  Stack := TStack.Create;
  SetLength(Stack.Items, 12);
  Push(Stack, Stack.Items[2]);
  Push(Stack, Stack.Count);
  for n in Stack.Items do Write(n, ' ');
  WriteLn;
  Stack.Free;
end.
