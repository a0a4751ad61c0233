{ Text to reals, correctly rounded. The syntax is FPC's, in which even '.' and 'e5' are zero. }

type
  { The value Digits * 10^Power. }
  TScannedReal = record
    Negative, IsInfinite, IsNaN: Boolean;
    DigitCount, Power: SizeInt;
    Digits: TBig;
  end;

{ Up to nine digits are gathered in a word before the big number takes them. }
procedure ScanDigits(var Scanner: TScanner; var Number: TScannedReal; AfterPoint: Boolean);
var
  Start, Position, Count: SizeInt;
  Group, Factor, Digit: DWord;
begin
  Start := Scanner.Position;
  Position := Start;
  Count := Number.DigitCount;
  Group := 0;
  Factor := 1;
  while (Position < Scanner.Count) and (Scanner.Characters[Position] in ['0'..'9']) do
  begin
    Digit := Ord(Scanner.Characters[Position]) - Ord('0');
    Inc(Position);
    if Count >= MostParsedDigits then
    begin
      Number.Digits.Inexact := Number.Digits.Inexact or (Digit <> 0);
      Inc(Number.Power);
      Continue;
    end;
    Inc(Count, Ord(Count + Digit > 0));
    Group := 10 * Group + Digit;
    Factor := 10 * Factor;
    if Factor = 1000000000 then
    begin
      MultiplyAndAdd(Number.Digits, Factor, Group);
      Group := 0;
      Factor := 1;
    end;
  end;
  MultiplyAndAdd(Number.Digits, Factor, Group);
  Number.DigitCount := Count;
  Scanner.Position := Position;
  if AfterPoint then
    Dec(Number.Power, Position - Start);
end;

function ScanExponent(var Scanner: TScanner; var Number: TScannedReal): Boolean;
const
  FarBeyondRange = 100000000;
var
  Negative: Boolean;
  Exponent: SizeInt;
begin
  Result := Scanner.Position < Scanner.Count;
  Negative := ScanSign(Scanner);
  Exponent := 0;
  while Peek(Scanner) in ['0'..'9'] do
  begin
    Exponent := Smaller(Exponent * 10 + DigitValue(Peek(Scanner)), FarBeyondRange);
    Inc(Scanner.Position);
  end;
  if Negative then
    Exponent := -Exponent;
  Inc(Number.Power, Exponent);
end;

function RestIs(const Scanner: TScanner; Name: PChar): Boolean;
begin
  Result := (UpCase(Peek(Scanner)) = Name^) and (CompareIgnoringAsciiCase(Scanner.Characters + Scanner.Position,
    Scanner.Count - Scanner.Position, Name, pxx_pchar_length(Name)) = 0);
end;

{ Returns Val's code. }
function ScanReal(out Number: TScannedReal; Source: PChar; Count: SizeInt): SizeInt;
var
  Scanner: TScanner;
  Complete: Boolean;
begin
  StartScanner(Scanner, Source, Count);
  SetBig(Number.Digits, 0);
  Number.DigitCount := 0;
  Number.Power := 0;
  Number.Negative := ScanSign(Scanner);
  Number.IsInfinite := RestIs(Scanner, 'INF');
  Number.IsNaN := RestIs(Scanner, 'NAN');
  if Number.IsInfinite or Number.IsNaN then
    Exit(0);
  Complete := Scanner.Position < Count;
  ScanDigits(Scanner, Number, False);
  if Accept(Scanner, '.') then
    ScanDigits(Scanner, Number, True);
  if Accept(Scanner, 'E') then
    Complete := ScanExponent(Scanner, Number);
  if Complete and (Scanner.Position = Count) then
    Result := 0
  else
    Result := Scanner.Position + 1;
end;

{ Drops Bits bits, at least one, with ties to even. }
procedure RoundOffBits(var Big: TBig; Bits: SizeInt);
var
  RoundUp: Boolean;
begin
  ShiftBigDown(Big, Bits - 1);
  RoundUp := Odd(BigLimb(Big, 0)) and (Big.Inexact or Odd(BigLimb(Big, 0) shr 1));
  ShiftBigDown(Big, 1);
  MultiplyAndAdd(Big, 1, Ord(RoundUp));
end;

function Low64Bits(const Big: TBig): QWord;
begin
  Result := BigLimb(Big, 1) shl 32 or BigLimb(Big, 0);
end;

{ Rounds a number that is not zero to Significand * 2^(Exponent - RealBias - RealBits + 1). }
procedure ConvertToBinary(var Number: TScannedReal; out Significand: QWord; out Exponent: SizeInt);
var
  Shift, Dropped: SizeInt;
begin
  { 5^N has fewer than 7 * N / 3 + 1 bits, so this leaves a few more than are needed. }
  Shift := Larger(RealBits + 4 - BigBitCount(Number.Digits) + 7 * Larger(-Number.Power, 0) div 3, 0);
  ScaleBig(Number.Digits, Shift, Number.Power);
  Dropped := BigBitCount(Number.Digits) - RealBits;
  Exponent := Number.Power - Shift + Dropped + RealBias + RealBits - 1;
  RoundOffBits(Number.Digits, Dropped + Larger(1 - Exponent, 0));
  Exponent := Larger(Exponent, 1);
  if BigBitCount(Number.Digits) > RealBits then
  begin
    ShiftBigDown(Number.Digits, 1);
    Inc(Exponent);
  end;
  if BigBitCount(Number.Digits) < RealBits then
    Exponent := 0;
  Significand := Low64Bits(Number.Digits);
end;

{ If the digits and the power of ten are both exact as reals, one operation rounds correctly. That holds only while the
  x87 has its usual precision and rounding. }
function ConvertAtOnce(const Number: TScannedReal; out Value: ValReal): Boolean;
{$ifdef FPC_HAS_TYPE_EXTENDED}
const
  MostDigits = 18;
  LargestPower = 27;
  ModeBits = $F20;
  UsualMode = $320;
  PowersOfTen: array[0..LargestPower] of ValReal = (1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9,
    1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22, 1e23, 1e24, 1e25,
    1e26, 1e27);
var
  Digits: Int64;
begin
  Result := (Number.DigitCount <= MostDigits) and (Abs(Number.Power) <= LargestPower)
    and not (Number.IsInfinite or Number.IsNaN) and (Get8087CW and ModeBits = UsualMode);
  if not Result then
    Exit;
  Digits := Int64(Low64Bits(Number.Digits));
  if Number.Power < 0 then
    Value := Digits / PowersOfTen[-Number.Power]
  else
    Value := Digits * PowersOfTen[Number.Power];
  TRealParts(Value).Sign := Number.Negative;
end;
{$else}
begin
  Value := 0;
  Result := False;
end;
{$endif}

function pxx_val_real(Source: PChar; Count: SizeInt; out Code: SizeInt): ValReal;
const
  DecimalRange = (RealBias + RealBits) * 31 div 100;
  LeadingBit = QWord(1) shl (RealBits - 1);
var
  Number: TScannedReal;
  Parts: TRealParts;
  Significand: QWord;
  Exponent: SizeInt;
begin
  Code := ScanReal(Number, Source, Count);
  if Code <> 0 then
    Exit(0);
  if ConvertAtOnce(Number, Result) then
    Exit;
  Significand := 0;
  Exponent := 0;
  if (Number.DigitCount > 0) and (Number.DigitCount + Number.Power > DecimalRange) then
    Number.IsInfinite := True
  else if (Number.DigitCount > 0) and (Number.DigitCount + Number.Power > -DecimalRange) then
    ConvertToBinary(Number, Significand, Exponent);
  if Number.IsInfinite or Number.IsNaN or (Exponent >= RealSpecialExponent) then
  begin
    Exponent := RealSpecialExponent;
    Significand := LeadingBit or LeadingBit shr Ord(Number.IsNaN);
  end;
  Parts.Value := 0;
  Parts.Frac := Significand;
  Parts.Exp := Exponent;
  Parts.Sign := Number.Negative or Number.IsNaN;
  Result := Parts.Value;
end;

function pxx_val_currency(Source: PChar; Count: SizeInt; out Code: SizeInt): Currency;
const
  Decimals = 4;
  MostDigits = 19;
var
  Number: TScannedReal;
  Scaled: Int64;
  Size: SizeInt;
begin
  Code := ScanReal(Number, Source, Count);
  Size := Number.DigitCount + Number.Power + Decimals;
  Scaled := 0;
  if (Code = 0) and (Number.IsInfinite or Number.IsNaN
    or (Number.DigitCount > 0) and (Size > MostDigits)) then
    Code := Count
  else if (Code = 0) and (Number.DigitCount > 0) and (Size >= 0) then
  begin
    ScaleBig(Number.Digits, Number.Power + Decimals + 1, Number.Power + Decimals);
    RoundOffBits(Number.Digits, 1);
    if Low64Bits(Number.Digits) > QWord(High(Int64)) + QWord(Ord(Number.Negative)) then
      Code := Count
    else
      Scaled := Int64(Low64Bits(Number.Digits));
  end;
  if Number.Negative then
    Scaled := -Scaled;
  Result := PCurrency(@Scaled)^;
end;
