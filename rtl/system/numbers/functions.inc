{ The real functions. }

{$ifdef FPC_HAS_TYPE_EXTENDED}
type
  TRealParts = TExtended80Rec;
const
  RealBits = 64;
  RealBias = 16383;
{$else}
type
  TRealParts = TDoubleRec;
const
  RealBits = 53;
  RealBias = 1023;
{$endif}
  RealSpecialExponent = 2 * RealBias + 1;

function Pi: ValReal;
begin
  Result := 3.14159265358979323846264;
end;

function Int(X: ValReal): ValReal;
var
  Parts: TRealParts;
begin
  Parts.Value := X;
  if Parts.Exp >= RealBias + RealBits - 1 then
    Exit(X);
  Result := Trunc(Abs(X));
  if Parts.Sign then
    Result := -Result;
end;

function Frac(X: ValReal): ValReal;
begin
  Result := X - Int(X);
end;

function FPower10(X: Extended; Power: LongInt): Extended;
var
  Factor: Extended;
  Remaining: DWord;
begin
  Result := X;
  Factor := 10;
  Remaining := Abs(Power);
  while Remaining <> 0 do
  begin
    if Odd(Remaining) then
      if Power < 0 then
        Result := Result / Factor
      else
        Result := Result * Factor;
    Remaining := Remaining shr 1;
    if Remaining <> 0 then
      Factor := Sqr(Factor);
  end;
end;

{$ifdef FPC_HAS_TYPE_EXTENDED}
  {$i ../cpu/x87_functions.inc}
{$else}
  {$i double_functions.inc}
{$endif}
