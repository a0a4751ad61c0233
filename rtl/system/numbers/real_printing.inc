{ Reals to text, as FPC prints them.

  A value is first rounded correctly to its type's number of digits. Any shorter form is rounded
  from those digits, so 2.675 prints as 2.68 although the nearest Double lies below it. }

type
  { The value 0.Digits * 10^Point. Zero has no digits. Trailing zeros are kept only where further
    digits were dropped, which matters to IsNearlyHalf. }
  TDecimal = record
    Negative: Boolean;
    Count, Point: SizeInt;
    Digits: array[0..35] of Byte;
  end;

  TRealStyle = record
    Digits, ExponentDigits: Byte;
  end;

const
  RealStyles: array[TPxxRealKind] of TRealStyle = (
    (Digits: 10; ExponentDigits: 2),
    (Digits: 17; ExponentDigits: 3),
{$ifdef FPC_HAS_TYPE_EXTENDED}
    (Digits: 21; ExponentDigits: 4),
{$else}
    (Digits: 17; ExponentDigits: 3),
{$endif}
    (Digits: 19; ExponentDigits: 4));
  { The sign, the point, the E and the exponent's sign. }
  ScientificMarks = 4;
  MostDecimals = 216;

procedure TrimZeros(var Decimal: TDecimal);
begin
  while (Decimal.Count > 0) and (Decimal.Digits[Decimal.Count - 1] = 0) do
    Dec(Decimal.Count);
end;

procedure KeepDigits(var Decimal: TDecimal; Count: SizeInt; RoundUp: Boolean);
begin
  Decimal.Count := Count;
  if not RoundUp then
    Exit;
  while (Decimal.Count > 0) and (Decimal.Digits[Decimal.Count - 1] = 9) do
    Dec(Decimal.Count);
  if Decimal.Count > 0 then
    Inc(Decimal.Digits[Decimal.Count - 1])
  else
  begin
    Decimal.Digits[0] := 1;
    Decimal.Count := 1;
    Inc(Decimal.Point);
  end;
end;

{ FPC takes a tail such as 4999x for a half that binary could not hold, and rounds it up too. }
function IsNearlyHalf(const Decimal: TDecimal; Start: SizeInt): Boolean;
var
  Index: SizeInt;
begin
  Result := (Decimal.Digits[Start] = 4) and (Decimal.Count - Start > 3)
    and (Decimal.Digits[Decimal.Count - 2] >= 8);
  for Index := Start + 1 to Decimal.Count - 3 do
    if Decimal.Digits[Index] <> 9 then
      Result := False;
end;

procedure RoundDecimal(var Decimal: TDecimal; Count: SizeInt; IsExact: Boolean);
begin
  if Count < 0 then
    Decimal.Count := 0
  else if Count < Decimal.Count then
    KeepDigits(Decimal, Count,
      (Decimal.Digits[Count] >= 5) or not IsExact and IsNearlyHalf(Decimal, Count));
end;

{ Sets the digits to those of Big * 10^Power, using Big up. }
procedure TakeDigits(var Decimal: TDecimal; var Big: TBig; Power: SizeInt);
var
  Start, Index: SizeInt;
  Group: DWord;
  IsExact: Boolean;
begin
  IsExact := not Big.Inexact;
  Start := Length(Decimal.Digits);
  while Big.Count > 0 do
  begin
    Group := DivideBig(Big, 1000000000);
    for Index := 1 to 9 do
      if (Group <> 0) or (Big.Count > 0) then
      begin
        Dec(Start);
        Decimal.Digits[Start] := Group mod 10;
        Group := Group div 10;
      end;
  end;
  Decimal.Count := Length(Decimal.Digits) - Start;
  Decimal.Point := Decimal.Count + Power;
  Move(PByte(@Decimal.Digits)[Start], Decimal.Digits[0], Decimal.Count);
  if IsExact then
    TrimZeros(Decimal);
end;

{ Rounds Significand * 2^Power to Wanted digits, with ties to even. At least two more are
  computed, so only an exact value can have just one. }
procedure ConvertToDecimal(var Decimal: TDecimal; Significand: QWord; Power, Wanted: SizeInt);
const
  Log10OfTwo = 1292913986; { times 2^32 }
var
  Big: TBig;
  Scale: SizeInt;
begin
  SetBig(Big, Significand);
  Scale := Wanted + 1 - SarInt64(Int64(BigBitCount(Big) - 1 + Power) * Log10OfTwo, 32);
  ScaleBig(Big, Power + Scale, Scale);
  TakeDigits(Decimal, Big, -Scale);
  if (Decimal.Count = Wanted + 1) and (Decimal.Digits[Wanted] = 5) then
    KeepDigits(Decimal, Wanted, Odd(Decimal.Digits[Wanted - 1]))
  else
    RoundDecimal(Decimal, Wanted, True);
end;

procedure AppendCharacter(var Text: ShortString; Character: Char);
begin
  if Length(Text) = High(Text) then
    Exit;
  Inc(Text[0]);
  Text[Length(Text)] := Character;
end;

{ Places outside the stored digits are zeros. }
procedure AppendDigits(var Text: ShortString; const Decimal: TDecimal; First, Count: SizeInt);
var
  Index: SizeInt;
begin
  for Index := First to First + Count - 1 do
    if (Index >= 0) and (Index < Decimal.Count) then
      AppendCharacter(Text, Chr(Ord('0') + Decimal.Digits[Index]))
    else
      AppendCharacter(Text, '0');
end;

{ Returns False if the result would not fit a short string. }
function FormatFixed(var Text: ShortString; Decimal: TDecimal; Decimals: SizeInt;
  IsExact: Boolean): Boolean;
var
  Whole: SizeInt;
begin
  Decimals := Smaller(Decimals, MostDecimals);
  RoundDecimal(Decimal, Decimal.Point + Decimals, IsExact);
  if Decimal.Count = 0 then
    Decimal.Point := 0;
  Whole := Larger(Decimal.Point, 1);
  Result := Ord(Decimal.Negative) + Whole + Ord(Decimals > 0) + Decimals <= High(Text);
  if not Result then
    Exit;
  if Decimal.Negative then
    AppendCharacter(Text, '-');
  AppendDigits(Text, Decimal, Decimal.Point - Whole, Whole);
  if Decimals > 0 then
    AppendCharacter(Text, '.');
  AppendDigits(Text, Decimal, Decimal.Point, Decimals);
end;

procedure FormatScientific(var Text: ShortString; var Decimal: TDecimal; Style: TRealStyle;
  Width: SizeInt; IsExact: Boolean);
const
  Signs: array[Boolean] of Char = (' ', '-');
  ExponentSigns: array[Boolean] of Char = ('+', '-');
var
  Count, Exponent, Index: SizeInt;
  Power: TIntegerText;
begin
  Count := Larger(Smaller(Width - ScientificMarks - Style.ExponentDigits, Style.Digits), 2);
  RoundDecimal(Decimal, Count, IsExact);
  Exponent := 0;
  if Decimal.Count > 0 then
    Exponent := Decimal.Point - 1;
  AppendCharacter(Text, Signs[Decimal.Negative]);
  AppendDigits(Text, Decimal, 0, 1);
  AppendCharacter(Text, '.');
  AppendDigits(Text, Decimal, 1, Count - 1);
  AppendCharacter(Text, 'E');
  AppendCharacter(Text, ExponentSigns[Exponent < 0]);
  FormatInteger(Power, 10000 + Abs(Exponent), False);
  for Index := Length(Power.Characters) - Style.ExponentDigits to High(Power.Characters) do
    AppendCharacter(Text, Power.Characters[Index]);
end;

function FullWidth(Style: TRealStyle): SizeInt; inline;
begin
  Result := Style.Digits + ScientificMarks + Style.ExponentDigits;
end;

procedure FormatDecimal(var Text: ShortString; var Decimal: TDecimal; Style: TRealStyle;
  var Width: LongInt; Decimals: LongInt; IsExact: Boolean);
begin
  Text := '';
  if (Decimals >= 0) and FormatFixed(Text, Decimal, Decimals, IsExact) then
    Exit;
  if Width = pxx_no_width then
    Width := FullWidth(Style);
  FormatScientific(Text, Decimal, Style, Width, IsExact);
end;

procedure pxx_str_real(var Destination: ShortString; Capacity: SizeInt; Value: ValReal;
  Kind: TPxxRealKind; Width, Decimals: LongInt);
var
  Parts: TRealParts;
  Decimal: TDecimal;
  Text: ShortString;
begin
  Parts.Value := Value;
  if Parts.Exp <> RealSpecialExponent then
  begin
    Decimal.Negative := Parts.Sign;
    ConvertToDecimal(Decimal, Parts.Mantissa(True), Larger(Parts.Exp, 1) - RealBias - RealBits + 1,
      RealStyles[Kind].Digits);
    FormatDecimal(Text, Decimal, RealStyles[Kind], Width, Decimals, False);
  end
  else
  begin
    if Parts.Mantissa(False) <> 0 then
      Text := 'Nan'
    else if Parts.Sign then
      Text := '-Inf'
    else
      Text := '+Inf';
    if Width = pxx_no_width then
      Width := FullWidth(RealStyles[Kind]);
  end;
  SetPadded(Destination, Capacity, CharactersOf(Text), Length(Text), Width);
end;

procedure pxx_str_currency(var Destination: ShortString; Capacity: SizeInt; Value: Currency;
  Width, Decimals: LongInt);
var
  Style: TRealStyle;
  Big: TBig;
  Decimal: TDecimal;
  Text: ShortString;
begin
  Style.ExponentDigits := 2;
  Style.Digits := 19;
  if Width = pxx_no_width then
    Width := FullWidth(Style);
  Style.Digits := High(Text) - ScientificMarks - Style.ExponentDigits;
  Decimal.Negative := PInt64(@Value)^ < 0;
  SetBig(Big, MagnitudeOf(PInt64(@Value)^));
  TakeDigits(Decimal, Big, -4);
  FormatDecimal(Text, Decimal, Style, Width, Decimals, True);
  SetPadded(Destination, Capacity, CharactersOf(Text), Length(Text), Width);
end;
