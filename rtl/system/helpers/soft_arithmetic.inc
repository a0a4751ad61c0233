{ Correctly rounded arithmetic on the bits of doubles. }

function SoftMultiplyHigh(A, B: QWord): QWord; intrinsic 'multiply_high_unsigned';

function SoftAdd(A, B: QWord): QWord; public name 'pxx_float_add_f64';
const
  SpareBits = 10;
var
  Large, Small: QWord;
  LargeExponent, SmallExponent: LongInt;
begin
  if not (SoftIsNormal(A) and SoftIsNormal(B)) and (SoftIsNan(A) or SoftIsNan(B)) then
    Exit(SoftNan(A, B));
  if SoftMagnitude(A) < SoftMagnitude(B) then
  begin
    Large := B;
    B := A;
    A := Large;
  end;
  if A xor B = SoftSign then
  begin
    if SoftMagnitude(A) = SoftInfinity then
      Exit(SoftInvalid);
    Exit(QWord(Ord(FpuRoundingMode = rmDown)) shl 63);
  end;
  if (SoftMagnitude(A) = SoftInfinity) or (SoftMagnitude(B) = 0) then
    Exit(A);
  Large := SoftUnpack(A, LargeExponent) shl SpareBits;
  Small := SoftUnpack(B, SmallExponent) shl SpareBits;
  Small := SoftShiftRight(Small, LargeExponent - SmallExponent);
  if SoftIsNegative(A xor B) then
    Dec(Large, Small)
  else
    Inc(Large, Small);
  Result := SoftPackDouble(SoftIsNegative(A), Large, LargeExponent - SpareBits);
end;

function SoftSubtract(A, B: QWord): QWord; public name 'pxx_float_subtract_f64';
begin
  Result := SoftAdd(A, B xor SoftSign);
end;

function SoftMultiply(A, B: QWord): QWord; public name 'pxx_float_multiply_f64';
const
  SpareBits = 11;
var
  X, Y: QWord;
  XExponent, YExponent: LongInt;
begin
  Result := (A xor B) and SoftSign;
  if not (SoftIsNormal(A) and SoftIsNormal(B)) then
  begin
    if SoftIsNan(A) or SoftIsNan(B) then
      Exit(SoftNan(A, B));
    if (SoftMagnitude(A) = 0) or (SoftMagnitude(B) = 0) then
    begin
      if SoftMagnitude(A or B) = SoftInfinity then
        Exit(SoftInvalid);
      Exit;
    end;
    if (SoftMagnitude(A) = SoftInfinity) or (SoftMagnitude(B) = SoftInfinity) then
      Exit(Result or SoftInfinity);
  end;
  X := SoftUnpack(A, XExponent) shl SpareBits;
  Y := SoftUnpack(B, YExponent) shl SpareBits;
  Result := SoftPackDouble(Result <> 0, SoftMultiplyHigh(X, Y) or QWord(Ord(X * Y <> 0)),
    XExponent + YExponent + 64 - 2 * SpareBits);
end;

function SoftDivide(A, B: QWord): QWord; public name 'pxx_float_divide_f64';
const
  QuotientBits = 57;
var
  Rest, Divisor, Quotient: QWord;
  RestExponent, DivisorExponent, Step: LongInt;
begin
  if SoftIsNan(A) or SoftIsNan(B) then
    Exit(SoftNan(A, B));
  Result := (A xor B) and SoftSign;
  A := SoftMagnitude(A);
  B := SoftMagnitude(B);
  if (A = B) and ((A = 0) or (A = SoftInfinity)) then
    Exit(SoftInvalid);
  if (B = 0) and (A <> SoftInfinity) then
    float_raise(exZeroDivide);
  if (A = SoftInfinity) or (B = 0) then
    Exit(Result or SoftInfinity);
  if (A = 0) or (B = SoftInfinity) then
    Exit;
  Rest := SoftUnpack(A, RestExponent);
  Divisor := SoftUnpack(B, DivisorExponent);
  Quotient := 0;
  for Step := 1 to QuotientBits do
  begin
    Quotient := Quotient shl 1;
    if Rest >= Divisor then
    begin
      Dec(Rest, Divisor);
      Quotient := Quotient or 1;
    end;
    Rest := Rest shl 1;
  end;
  Result := SoftPackDouble(Result <> 0, Quotient or QWord(Ord(Rest <> 0)),
    RestExponent - DivisorExponent - QuotientBits + 1);
end;

{ By the method of long division: two bits of the operand give one of the root. }
function SoftSquareRoot(A: QWord): QWord; public name 'pxx_square_root_f64';
const
  RootBits = 57;
var
  Digits, Rest, Root, Trial: QWord;
  Exponent, Step: LongInt;
begin
  if SoftIsNan(A) then
    Exit(SoftNan(A, A));
  if (SoftMagnitude(A) = 0) or (A = SoftInfinity) then
    Exit(A);
  if SoftIsNegative(A) then
    Exit(SoftInvalid);
  Digits := SoftUnpack(A, Exponent);
  Digits := Digits shl (10 + Exponent and 1);
  Dec(Exponent, 10 + Exponent and 1);
  Rest := 0;
  Root := 0;
  for Step := 1 to RootBits do
  begin
    Rest := Rest shl 2 or Digits shr 62;
    Digits := Digits shl 2;
    Trial := Root shl 2 or 1;
    Root := Root shl 1;
    if Rest >= Trial then
    begin
      Dec(Rest, Trial);
      Root := Root or 1;
    end;
  end;
  Result := SoftPackDouble(False, Root or QWord(Ord(Rest <> 0)), Exponent div 2 + 32 - RootBits);
end;

{ An integer that is ordered as the number is. The two zeros become one. }
function SoftRank(X: QWord): Int64; inline;
begin
  Result := Int64(SoftMagnitude(X));
  if SoftIsNegative(X) then
    Result := -Result;
end;

function SoftAreOrdered(A, B: QWord): Boolean; inline;
begin
  Result := not SoftIsNan(A) and not SoftIsNan(B);
end;

function SoftEqual(A, B: QWord): Boolean; public name 'pxx_float_equal_f64';
begin
  Result := SoftAreOrdered(A, B) and (SoftRank(A) = SoftRank(B));
end;

function SoftLess(A, B: QWord): Boolean; public name 'pxx_float_less_f64';
begin
  Result := SoftAreOrdered(A, B) and (SoftRank(A) < SoftRank(B));
end;

function SoftLessEqual(A, B: QWord): Boolean; public name 'pxx_float_less_equal_f64';
begin
  Result := SoftAreOrdered(A, B) and (SoftRank(A) <= SoftRank(B));
end;
