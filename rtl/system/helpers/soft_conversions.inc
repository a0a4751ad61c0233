{ Conversions on the bits of singles and doubles, and arithmetic on singles. That goes through
  doubles, which have more than twice the precision, so that rounding twice does no harm. }

const
  SoftExtraBits = SoftFractionBits - SoftSingleFractionBits;

function SoftWiden(X: DWord): QWord; public name 'pxx_float_resize_f32_f64';
const
  BiasGap = (SoftExponentLimit - SoftSingleExponentLimit) div 2;
  SubnormalExponent = 1 - SoftSingleExponentLimit div 2 - SoftSingleFractionBits;
var
  Exponent: DWord;
begin
  Exponent := X shr SoftSingleFractionBits and SoftSingleExponentLimit;
  if Exponent = 0 then
    Exit(SoftPackDouble(LongInt(X) < 0, X and $7FFFFFFF, SubnormalExponent));
  Result := QWord(X shr 31) shl 63 or QWord(X and $7FFFFFFF) shl SoftExtraBits;
  if Exponent = SoftSingleExponentLimit then
    Result := Result or SoftInfinity
  else
    Inc(Result, QWord(BiasGap) shl SoftFractionBits);
end;

function SoftNarrow(X: QWord): DWord; public name 'pxx_float_resize_f64_f32';
var
  Significand: QWord;
  Exponent: LongInt;
begin
  if SoftIsNan(X) then
    X := X or SoftQuiet;
  if (SoftMagnitude(X) = 0) or (SoftMagnitude(X) >= SoftInfinity) then
    Exit(DWord(X shr 63) shl 31 or DWord(X shr SoftExtraBits) and $7FFFFFFF);
  Significand := SoftUnpack(X, Exponent);
  Result := SoftPackSingle(SoftIsNegative(X), Significand, Exponent);
end;

function SoftSignedToDouble(X: Int64): QWord; public name 'pxx_signed_to_float_i64_f64';
begin
  Result := SoftPackDouble(X < 0, QWord(Abs(X)), 0);
end;

function SoftSignedToSingle(X: Int64): DWord; public name 'pxx_signed_to_float_i64_f32';
begin
  Result := SoftPackSingle(X < 0, QWord(Abs(X)), 0);
end;

function SoftUnsignedToDouble(X: QWord): QWord; public name 'pxx_unsigned_to_float_i64_f64';
begin
  Result := SoftPackDouble(False, X, 0);
end;

function SoftUnsignedToSingle(X: QWord): DWord; public name 'pxx_unsigned_to_float_i64_f32';
begin
  Result := SoftPackSingle(False, X, 0);
end;

function SoftToInteger(X: QWord; Mode: TFPURoundingMode): Int64;
const
  TwoTo63 = QWord(SoftExponentLimit div 2 + 63) shl SoftFractionBits;
var
  Significand: QWord;
  Exponent: LongInt;
begin
  if SoftMagnitude(X) = 0 then
    Exit(0);
  if SoftMagnitude(X) >= TwoTo63 then
  begin
    if X <> QWord(SoftSign or TwoTo63) then
      float_raise(exInvalidOp);
    Exit(Low(Int64));
  end;
  Significand := SoftUnpack(X, Exponent);
  Result := Int64(SoftRound(SoftIsNegative(X), Significand, -Exponent, Mode));
  if SoftIsNegative(X) then
    Result := -Result;
end;

function SoftTruncateDouble(X: QWord): Int64; public name 'pxx_float_truncate_f64_i64';
begin
  Result := SoftToInteger(X, rmTruncate);
end;

function SoftRoundDouble(X: QWord): Int64; public name 'pxx_float_round_f64_i64';
begin
  Result := SoftToInteger(X, FpuRoundingMode);
end;

function SoftTruncateSingle(X: DWord): Int64; public name 'pxx_float_truncate_f32_i64';
begin
  Result := SoftTruncateDouble(SoftWiden(X));
end;

function SoftRoundSingle(X: DWord): Int64; public name 'pxx_float_round_f32_i64';
begin
  Result := SoftRoundDouble(SoftWiden(X));
end;

function SoftAddSingle(A, B: DWord): DWord; public name 'pxx_float_add_f32';
begin
  Result := SoftNarrow(SoftAdd(SoftWiden(A), SoftWiden(B)));
end;

function SoftSubtractSingle(A, B: DWord): DWord; public name 'pxx_float_subtract_f32';
begin
  Result := SoftNarrow(SoftSubtract(SoftWiden(A), SoftWiden(B)));
end;

function SoftMultiplySingle(A, B: DWord): DWord; public name 'pxx_float_multiply_f32';
begin
  Result := SoftNarrow(SoftMultiply(SoftWiden(A), SoftWiden(B)));
end;

function SoftDivideSingle(A, B: DWord): DWord; public name 'pxx_float_divide_f32';
begin
  Result := SoftNarrow(SoftDivide(SoftWiden(A), SoftWiden(B)));
end;

function SoftSquareRootSingle(A: DWord): DWord; public name 'pxx_square_root_f32';
begin
  Result := SoftNarrow(SoftSquareRoot(SoftWiden(A)));
end;

function SoftEqualSingle(A, B: DWord): Boolean; public name 'pxx_float_equal_f32';
begin
  Result := SoftEqual(SoftWiden(A), SoftWiden(B));
end;

function SoftLessSingle(A, B: DWord): Boolean; public name 'pxx_float_less_f32';
begin
  Result := SoftLess(SoftWiden(A), SoftWiden(B));
end;

function SoftLessEqualSingle(A, B: DWord): Boolean; public name 'pxx_float_less_equal_f32';
begin
  Result := SoftLessEqual(SoftWiden(A), SoftWiden(B));
end;
