{ targets: x86_64 }
{ The helpers for CPUs without floats or division, against this CPU's instructions. }
program soft_float;

{$mode objfpc}

uses
  Math;

function HighestBit32(X: DWord): DWord; intrinsic 'highest_bit';
function HighestBit64(X: QWord): QWord; intrinsic 'highest_bit';

function FpuRoundingMode: TFPURoundingMode;
begin
  Result := GetRoundMode;
end;

procedure float_raise(Flag: TFPUException);
begin
end;

procedure HelperDivisionByZero;
begin
  Halt(1);
end;

{$i ../../../rtl/system/helpers/division.inc}
{$i ../../../rtl/system/helpers/extended.inc}
{$i ../../../rtl/system/helpers/soft_rounding.inc}
{$i ../../../rtl/system/helpers/soft_arithmetic.inc}
{$i ../../../rtl/system/helpers/soft_conversions.inc}

var
  State: QWord = 88172645463325252;
  Checks, Faults: LongInt;

function Next: QWord;
begin
  State := State xor (State shl 13);
  State := State xor (State shr 7);
  State := State xor (State shl 17);
  Result := State;
end;

{ Long runs of ones and zeros, and exponents at the ends and in the middle, find the hard cases. }
function AnyBits(FractionBits, ExponentLimit: LongInt): QWord;
var
  Exponent: QWord;
begin
  case Next mod 4 of
    0: Result := 0;
    1: Result := High(QWord) shl (Next mod 64);
    2: Result := Next shr (Next mod 64);
  else
    Result := Next;
  end;
  case Next mod 8 of
    0: Exponent := Next mod 3;
    1: Exponent := ExponentLimit - Next mod 3;
    2: Exponent := Next mod ExponentLimit;
    3: Exponent := ExponentLimit div 2 + Next mod 66;
  else
    Exponent := ExponentLimit div 2 - 2 + Next mod 5;
  end;
  Result := Result and (QWord(1) shl FractionBits - 1) or
    (Exponent + Next mod 2 * (ExponentLimit + 1)) shl FractionBits;
end;

procedure Check(const What: ShortString; Same: Boolean);
begin
  Inc(Checks);
  if not Same and (Faults < 10) then
    WriteLn(What, ' differs at check ', Checks);
  Inc(Faults, Ord(not Same));
end;

procedure CheckDouble(const What: ShortString; Soft: QWord; Hard: Double);
begin
  Check(What, (Soft = PQWord(@Hard)^) or IsNan(Hard) and SoftIsNan(Soft));
end;

procedure CheckSingle(const What: ShortString; Soft: DWord; Hard: Single);
begin
  Check(What, (Soft = PDWord(@Hard)^) or IsNan(Hard) and IsNan(PSingle(@Soft)^));
end;

procedure CheckDoubles(A, B: QWord);
var
  X: Double absolute A;
  Y: Double absolute B;
begin
  CheckDouble('add', SoftAdd(A, B), X + Y);
  CheckDouble('subtract', SoftSubtract(A, B), X - Y);
  CheckDouble('multiply', SoftMultiply(A, B), X * Y);
  CheckDouble('divide', SoftDivide(A, B), X / Y);
  CheckDouble('root', SoftSquareRoot(A), Sqrt(X));
  CheckSingle('narrow', SoftNarrow(A), X);
  Check('compare', (SoftEqual(A, B) = (X = Y)) and (SoftLess(A, B) = (X < Y)) and
    (SoftLessEqual(A, B) = (X <= Y)));
  Check('truncate', (SoftTruncateDouble(A) = Trunc(X)) and (HelperTruncateExtended(X) = Trunc(X)));
  Check('round', (SoftRoundDouble(A) = Round(X)) and (HelperRoundExtended(X) = Round(X)));
end;

procedure CheckSingles(A, B: DWord);
var
  X: Single absolute A;
  Y: Single absolute B;
begin
  CheckSingle('add single', SoftAddSingle(A, B), X + Y);
  CheckSingle('subtract single', SoftSubtractSingle(A, B), X - Y);
  CheckSingle('multiply single', SoftMultiplySingle(A, B), X * Y);
  CheckSingle('divide single', SoftDivideSingle(A, B), X / Y);
  CheckSingle('root single', SoftSquareRootSingle(A), Sqrt(X));
  CheckDouble('widen', SoftWiden(A), X);
  Check('compare single', (SoftEqualSingle(A, B) = (X = Y)) and (SoftLessSingle(A, B) = (X < Y)) and
    (SoftLessEqualSingle(A, B) = (X <= Y)));
  Check('round single', (SoftRoundSingle(A) = Round(X)) and (SoftTruncateSingle(A) = Trunc(X)));
end;

procedure CheckIntegers(A, B: Int64);
begin
  CheckDouble('signed', SoftSignedToDouble(A), A);
  CheckSingle('signed single', SoftSignedToSingle(A), A);
  CheckDouble('unsigned', SoftUnsignedToDouble(QWord(A)), QWord(A));
  CheckSingle('unsigned single', SoftUnsignedToSingle(QWord(A)), QWord(A));
  if (LongInt(B) = 0) or (LongInt(B) = -1) then
    Exit;
  Check('div', (HelperDivide64(A, B) = A div B) and (HelperRemainder64(A, B) = A mod B));
  Check('unsigned div', (HelperDivideUnsigned64(A, B) = QWord(A) div QWord(B)) and
    (HelperRemainderUnsigned64(A, B) = QWord(A) mod QWord(B)));
  Check('short div', (HelperDivide32(A, B) = LongInt(A) div LongInt(B)) and
    (HelperRemainder32(A, B) = LongInt(A) mod LongInt(B)));
  Check('short unsigned div', (HelperDivideUnsigned32(A, B) = DWord(A) div DWord(B)) and
    (HelperRemainderUnsigned32(A, B) = DWord(A) mod DWord(B)));
end;

var
  Mode: TFPURoundingMode;
  Trial: LongInt;
begin
  SetExceptionMask([Low(TFPUException)..High(TFPUException)]);
  for Mode in TFPURoundingMode do
  begin
    SetRoundMode(Mode);
    for Trial := 1 to 30000 do
    begin
      CheckDoubles(AnyBits(52, 2047), AnyBits(52, 2047));
      CheckSingles(AnyBits(23, 255), AnyBits(23, 255));
      CheckIntegers(SarInt64(Int64(Next), Next mod 64), SarInt64(Int64(Next), Next mod 64));
    end;
  end;
  WriteLn(Faults, ' faults; checked many: ', Checks > 2500000);
end.
