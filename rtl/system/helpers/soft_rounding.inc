{ IEEE 754 numbers as integers: taking a double apart, and rounding a result in the current mode.

  A finite number is a significand times two to an exponent. Where bits have been shifted out of a
  significand, its lowest bit is set if any of them was, which is all that rounding needs. }

const
  SoftFractionBits = 52;
  SoftExponentLimit = 2047;
  SoftSingleFractionBits = 23;
  SoftSingleExponentLimit = 255;
  SoftSign = QWord(1) shl 63;
  SoftInfinity = QWord(SoftExponentLimit) shl SoftFractionBits;
  SoftQuiet = QWord(1) shl (SoftFractionBits - 1);

function SoftMagnitude(X: QWord): QWord; inline;
begin
  Result := X shl 1 shr 1;
end;

function SoftIsNan(X: QWord): Boolean; inline;
begin
  Result := SoftMagnitude(X) > SoftInfinity;
end;

{ Neither zero, subnormal, infinite nor a NaN. }
function SoftIsNormal(X: QWord): Boolean; inline;
begin
  Result := DWord(DWord(X shr SoftFractionBits) and SoftExponentLimit - 1) < SoftExponentLimit - 1;
end;

function SoftIsNegative(X: QWord): Boolean; inline;
begin
  Result := Int64(X) < 0;
end;

{ X is finite and not zero. Returns its significand, with bit 52 as the highest. }
function SoftUnpack(X: QWord; out Exponent: LongInt): QWord; inline;
begin
  Exponent := LongInt(SoftMagnitude(X) shr SoftFractionBits);
  Result := X shl 12 shr 12;
  if Exponent <> 0 then
    Result := Result or (QWord(1) shl SoftFractionBits)
  else
  begin
    Exponent := LongInt(HighestBit64(Result)) - SoftFractionBits + 1;
    Result := Result shl (1 - Exponent);
  end;
  Dec(Exponent, SoftExponentLimit div 2 + SoftFractionBits);
end;

function SoftShiftRight(Significand: QWord; Count: LongInt): QWord; inline;
begin
  if Count > 63 then
    Exit(Ord(Significand <> 0));
  Result := Significand shr Count;
  if Result shl Count <> Significand then
    Result := Result or 1;
end;

function SoftRoundsAway(Negative: Boolean; Mode: TFPURoundingMode): Boolean; inline;
begin
  Result := (Mode = rmDown) and Negative or (Mode = rmUp) and not Negative;
end;

{ Divides by two to the power Count, which may be negative, and rounds to a whole number. }
function SoftRound(Negative: Boolean; Significand: QWord; Count: LongInt;
  Mode: TFPURoundingMode): QWord;
var
  Rest: QWord; { as a fraction, whose highest bit is a half }
begin
  if Count <= 0 then
    Exit(Significand shl -Count);
  if Count < 64 then
  begin
    Result := Significand shr Count;
    Rest := Significand shl (64 - Count);
  end
  else
  begin
    Result := 0;
    Rest := SoftShiftRight(Significand, Count - 64);
  end;
  if Mode = rmNearest then
    Inc(Result, Ord(Rest or (Result and 1) > SoftSign))
  else if (Rest <> 0) and SoftRoundsAway(Negative, Mode) then
    Inc(Result);
end;

{ Returns the magnitude's bits in the format that the last two parameters describe. }
function SoftPackMagnitude(Negative: Boolean; Significand: QWord;
  Exponent, FractionBits, ExponentLimit: LongInt): QWord; inline;
var
  Biased: LongInt;
  Mode: TFPURoundingMode;
begin
  if Significand = 0 then
    Exit(0);
  Mode := FpuRoundingMode;
  Biased := Exponent + LongInt(HighestBit64(Significand)) + ExponentLimit div 2;
  if Biased < 1 then
    Biased := 1;
  if Biased > ExponentLimit then
    Result := High(QWord)
  else
    { The significand's highest bit adds one to the exponent, or two if rounding has carried. }
    Result := QWord(Biased - 1) shl FractionBits + SoftRound(Negative, Significand,
      Biased - ExponentLimit div 2 - FractionBits - Exponent, Mode);
  if Result >= QWord(ExponentLimit) shl FractionBits then
  begin
    float_raise(exOverflow);
    Result := QWord(ExponentLimit) shl FractionBits;
    if (Mode <> rmNearest) and not SoftRoundsAway(Negative, Mode) then
      Dec(Result);
  end;
end;

function SoftPackAnyDouble(Negative: Boolean; Significand: QWord; Exponent: LongInt): QWord;
begin
  Result := QWord(Ord(Negative)) shl 63 or
    SoftPackMagnitude(Negative, Significand, Exponent, SoftFractionBits, SoftExponentLimit);
end;

{ The usual result is normal and rounds to nearest, which needs no call and only one shift by a variable count. }
function SoftPackDouble(Negative: Boolean; Significand: QWord; Exponent: LongInt): QWord; inline;
const
  SpareBits = 63 - SoftFractionBits;
  Half = 1 shl (SpareBits - 1);
var
  Top, Biased: LongInt;
  Rest: DWord;
begin
  Top := LongInt(HighestBit64(Significand or 1));
  Biased := Exponent + Top + SoftExponentLimit div 2;
  if (Significand = 0) or (DWord(Biased - 1) >= SoftExponentLimit - 2) or (FpuRoundingMode <> rmNearest) then
    Exit(SoftPackAnyDouble(Negative, Significand, Exponent));
  Significand := Significand shl (63 - Top);
  Rest := DWord(Significand) and (2 * Half - 1) or DWord(Significand) shr SpareBits and 1;
  Result := QWord(DWord(Ord(Negative)) shl SpareBits or DWord(Biased - 1)) shl SoftFractionBits +
    Significand shr SpareBits + DWord(Ord(Rest > Half));
end;

function SoftPackSingle(Negative: Boolean; Significand: QWord; Exponent: LongInt): DWord;
begin
  Result := DWord(Ord(Negative)) shl 31 or DWord(SoftPackMagnitude(Negative, Significand, Exponent,
    SoftSingleFractionBits, SoftSingleExponentLimit));
end;

function SoftInvalid: QWord;
begin
  float_raise(exInvalidOp);
  Result := QWord(SoftSign or SoftInfinity or SoftQuiet);
end;

{ A or B is a NaN, and passes through. }
function SoftNan(A, B: QWord): QWord;
begin
  if SoftIsNan(A) then
    Result := A or SoftQuiet
  else
    Result := B or SoftQuiet;
end;
