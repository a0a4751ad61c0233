{ Routines for the integer type Number. }

function Min(A, B: Number): Number;
begin
  if A < B then Result := A else Result := B;
end;

function Max(A, B: Number): Number;
begin
  if A > B then Result := A else Result := B;
end;

function InRange(const AValue, AMin, AMax: Number): Boolean;
begin
  Result := (AValue >= AMin) and (AValue <= AMax);
end;

function EnsureRange(const AValue, AMin, AMax: Number): Number;
begin
  Result := Min(Max(AValue, AMin), AMax);
end;

function Sign(const AValue: Number): TValueSign;
begin
  Result := Ord(AValue > 0) - Ord(AValue < 0);
end;

function CompareValue(const A, B: Number): TValueRelationship;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function IfThen(Val: Boolean; const IfTrue: Number; const IfFalse: Number): Number;
begin
  if Val then Result := IfTrue else Result := IfFalse;
end;

function RandomRange(const AFrom, ATo: Number): Number;
begin
  Result := Min(AFrom, ATo) + Random(Number(Abs(ATo - AFrom)));
end;

function RandomFrom(const AValues: array of Number): Number;
begin
  Result := AValues[Random(Length(AValues))];
end;

function SumInt(const Data: PNumber; const N: LongInt): Int64;
var
  Index: SizeInt;
begin
  Result := 0;
  for Index := 0 to N - 1 do Inc(Result, Data[Index]);
end;

function SumInt(const Data: array of Number): Int64;
begin
  Result := SumInt(PNumber(@Data), Length(Data));
end;

function Mean(const Data: PNumber; const N: LongInt): Float;
begin
  Result := SumInt(Data, N);
  Result := Result / N;
end;

function Mean(const Data: array of Number): Float;
begin
  Result := Mean(PNumber(@Data), Length(Data));
end;

{$I extremes.inc}
