{ Floating-point numbers and money to text and back. The digits come from Str and Val. }

const
  MostDigits = {$ifdef FPC_HAS_TYPE_EXTENDED} 17 {$else} 15 {$endif};
  { What Str writes besides the digits: sign, point, E, sign and the exponent. }
  ExtendedOverhead = {$ifdef FPC_HAS_TYPE_EXTENDED} 8 {$else} 7 {$endif};

type
  { The number is 0.Digits times ten to the power Exponent; for one that is not finite, Digits is its name. }
  TDecimal = record
    Digits: ShortString;
    Exponent: Integer;
    Negative, Finite: Boolean;
  end;

function ScientificText(const Value; Kind: TFloatValue; Precision: Integer): ShortString;
begin
  case Kind of
    fvExtended: Str(Extended(Value): Precision + ExtendedOverhead, Result);
    fvCurrency: Str(Currency(Value): Precision + 6, Result);
    fvSingle: Str(Single(Value): Precision + 6, Result);
    fvReal, fvDouble: Str(Double(Value): Precision + 7, Result);
    fvComp: Str(Comp(Value): Precision + ExtendedOverhead, Result);
  end;
end;

function FixedText(const Value; Kind: TFloatValue; Decimals: Integer): ShortString;
begin
  case Kind of
    fvExtended: Str(Extended(Value): 0: Decimals, Result);
    fvCurrency: Str(Currency(Value): 0: Decimals, Result);
    fvSingle: Str(Single(Value): 0: Decimals, Result);
    fvReal, fvDouble: Str(Double(Value): 0: Decimals, Result);
    fvComp: Str(Comp(Value): 0: Decimals, Result);
  end;
end;

function ToDecimal(const Value; Kind: TFloatValue; Precision: Integer): TDecimal;
var
  Text: ShortString;
  First, Mark, Index: Integer;
begin
  Text := ScientificText(Value, Kind, Precision);
  First := 1;
  while Text[First] = ' ' do Inc(First);
  Mark := Pos('E', Text);
  Result.Finite := Mark > 0;
  Result.Negative := Text[First] = '-';
  Result.Exponent := 0;
  if not Result.Finite then
  begin
    Result.Digits := Copy(Text, First, Length(Text));
    Exit;
  end;
  Inc(First, Ord(Result.Negative));
  Text[First + 1] := Text[First];
  Result.Digits := Copy(Text, First + 1, Mark - First - 1);
  for Index := Mark + 2 to Length(Text) do Result.Exponent := Result.Exponent * 10 + Ord(Text[Index]) - Ord('0');
  if Text[Mark + 1] = '-' then Result.Exponent := -Result.Exponent;
  Inc(Result.Exponent);
end;

procedure DropTrailingZeros(var Digits: ShortString);
begin
  while (Digits <> '') and (Digits[Length(Digits)] = '0') do Dec(Digits[0]);
end;

{ Keeps Count digits, rounding a half away from zero, and drops trailing zeros. Zero has no digits. }
procedure RoundDecimal(var Number: TDecimal; Count: Integer);
begin
  if Count < 0 then Number.Digits := ''
  else if (Count < Length(Number.Digits)) and (Number.Digits[Count + 1] >= '5') then
  begin
    while (Count > 0) and (Number.Digits[Count] = '9') do Dec(Count);
    SetLength(Number.Digits, Count);
    if Count > 0 then Inc(Number.Digits[Count]) else Number.Digits := '1';
    Inc(Number.Exponent, Ord(Count = 0));
  end
  else SetLength(Number.Digits, Smaller(Count, Length(Number.Digits)));
  DropTrailingZeros(Number.Digits);
  if Number.Digits = '' then Number.Exponent := 0;
end;

function GeneralForm(Number: TDecimal; Precision: Integer; Point: Char): string;
begin
  if not Number.Finite then Exit(Number.Digits);
  Precision := Smaller(Precision, Length(Number.Digits));
  DropTrailingZeros(Number.Digits);
  Result := Number.Digits;
  if Result = '' then Exit('0');
  if (Number.Exponent > Precision) or (Number.Exponent < -4) then
  begin
    if Length(Result) > 1 then Insert(Point, Result, 2);
    Result := Result + 'E' + IntToStr(Number.Exponent - 1);
  end
  else if Number.Exponent <= 0 then Result := '0' + Point + StringOfChar('0', -Number.Exponent) + Result
  else if Number.Exponent < Length(Result) then Insert(Point, Result, Number.Exponent + 1)
  else Result := Result + StringOfChar('0', Number.Exponent - Length(Result));
  if Number.Negative then Result := '-' + Result;
end;

function ExponentForm(const Number: TDecimal; ExponentDigits: Integer; Point: Char): string;
const
  Signs: array[Boolean] of Char = ('+', '-');
begin
  Result := Number.Digits;
  if not Number.Finite then Exit;
  Insert(Point, Result, 2);
  if (Number.Exponent <> 1) or (ExponentDigits > 0) then
    Result := Result + 'E' + Signs[Number.Exponent < 1] + ZeroPadded(Abs(Number.Exponent - 1), Smaller(ExponentDigits,
      4));
  if Number.Negative and (Number.Digits[1] <> '0') then Result := '-' + Result;
end;

{ A number that rounds to zero loses its sign. Thousands is #0 for no grouping. }
function FixedForm(const Value; Kind: TFloatValue; Decimals: Integer; Point, Thousands: Char): string;
var
  Position: SizeInt;
begin
  if Decimals < 0 then Decimals := 2;
  Result := TrimLeft(string(FixedText(Value, Kind, Smaller(Decimals, 18))));
  if (Result[1] = '-') and (LastDelimiter('123456789I', Result) = 0) then Delete(Result, 1, 1);
  Position := Pos('.', Result);
  if Position > 0 then Result[Position] := Point else Position := Length(Result) + 1;
  if (Thousands = #0) or not (Result[Length(Result)] in ['0'..'9']) then Exit;
  while Position > 4 + Ord(Result[1] = '-') do
  begin
    Dec(Position, 3);
    Insert(Thousands, Result, Position);
  end;
end;

function MoneyForm(const Amount: string; const Settings: TFormatSettings): string;
const
  Positive: array[0..3] of string = ('$1', '1$', '$ 1', '1 $');
  Negative: array[0..15] of string = ('($1)', '-$1', '$-1', '$1-', '(1$)', '-1$', '1-$', '1$-', '-1 $', '-$ 1', '1 $-',
    '$ 1-', '$ -1', '1- $', '($ 1)', '(1 $)');
var
  Layout: string;
  Symbol: Char;
begin
  if Amount[1] = '-' then Layout := Negative[Settings.NegCurrFormat and
    15] else Layout := Positive[Settings.CurrencyFormat and 3];
  Result := '';
  for Symbol in Layout do
    case Symbol of
      '$': Result := Result + Settings.CurrencyString;
      '1': Result := Result + Copy(Amount, 1 + Ord(Amount[1] = '-'), MaxInt);
    else
      Result := Result + Symbol;
    end;
end;

function FloatText(const Value; Kind: TFloatValue; Form: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
begin
  if (Kind = fvCurrency) and (Form = ffGeneral) then
  begin
    if (Precision < 0) or (Precision > 19) then Precision := 19;
  end
  else if (Precision < 0) or (Precision > MostDigits) then Precision := MostDigits;
  if (Form = ffCurrency) and (Digits < 0) then Digits := Settings.CurrencyDecimals;
  case Form of
    ffGeneral: Result := GeneralForm(ToDecimal(Value, Kind, Precision), Precision, Settings.DecimalSeparator);
    ffExponent: Result := ExponentForm(ToDecimal(Value, Kind, Precision), Digits, Settings.DecimalSeparator);
    ffFixed: Result := FixedForm(Value, Kind, Digits, Settings.DecimalSeparator, #0);
  else
    Result := FixedForm(Value, Kind, Digits, Settings.DecimalSeparator, Settings.ThousandSeparator);
  end;
  if Form = ffCurrency then Result := MoneyForm(Result, Settings);
end;

function CopyToBuffer(const Text: string; Buffer: PChar): Integer;
begin
  Move(Pointer(Text)^, Buffer^, Length(Text));
  Result := Length(Text);
end;

{$ifdef FPC_HAS_TYPE_EXTENDED}
function FloatToStrF(Value: Extended; Format: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Value, Format, Precision, Digits, DefaultFormatSettings);
end;

function FloatToStrF(Value: Extended; Format: TFloatFormat; Precision, Digits: Integer;
  const FormatSettings: TFormatSettings): string;
begin
  Result := FloatText(Value, fvExtended, Format, Precision, Digits, FormatSettings);
end;

function FloatToStr(Value: Extended): string;
begin
  Result := FloatToStrF(Value, ffGeneral, 15, 0, DefaultFormatSettings);
end;

function FloatToStr(Value: Extended; const FormatSettings: TFormatSettings): string;
begin
  Result := FloatToStrF(Value, ffGeneral, 15, 0, FormatSettings);
end;
{$endif}

function FloatToStrF(Value: Double; Format: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Value, Format, Precision, Digits, DefaultFormatSettings);
end;

function FloatToStrF(Value: Double; Format: TFloatFormat; Precision, Digits: Integer;
  const FormatSettings: TFormatSettings): string;
begin
  Result := FloatText(Value, fvDouble, Format, Precision, Digits, FormatSettings);
end;

function FloatToStr(Value: Double): string;
begin
  Result := FloatToStrF(Value, ffGeneral, 15, 0, DefaultFormatSettings);
end;

function FloatToStr(Value: Double; const FormatSettings: TFormatSettings): string;
begin
  Result := FloatToStrF(Value, ffGeneral, 15, 0, FormatSettings);
end;

function FloatToStrF(Value: Single; Format: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Value, Format, Precision, Digits, DefaultFormatSettings);
end;

function FloatToStrF(Value: Single; Format: TFloatFormat; Precision, Digits: Integer;
  const FormatSettings: TFormatSettings): string;
begin
  Result := FloatText(Value, fvSingle, Format, Precision, Digits, FormatSettings);
end;

function FloatToStr(Value: Single): string;
begin
  Result := FloatToStrF(Value, ffGeneral, 15, 0, DefaultFormatSettings);
end;

function FloatToStr(Value: Single; const FormatSettings: TFormatSettings): string;
begin
  Result := FloatToStrF(Value, ffGeneral, 15, 0, FormatSettings);
end;

function FloatToStrF(Value: Currency; Format: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Value, Format, Precision, Digits, DefaultFormatSettings);
end;

function FloatToStrF(Value: Currency; Format: TFloatFormat; Precision, Digits: Integer;
  const FormatSettings: TFormatSettings): string;
begin
  Result := FloatText(Value, fvCurrency, Format, Precision, Digits, FormatSettings);
end;

function FloatToStr(Value: Currency): string;
begin
  Result := FloatToStrF(Value, ffGeneral, 15, 0, DefaultFormatSettings);
end;

function FloatToStr(Value: Currency; const FormatSettings: TFormatSettings): string;
begin
  Result := FloatToStrF(Value, ffGeneral, 15, 0, FormatSettings);
end;

function FloatToStrF(Value: Comp; Format: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Value, Format, Precision, Digits, DefaultFormatSettings);
end;

function FloatToStrF(Value: Comp; Format: TFloatFormat; Precision, Digits: Integer;
  const FormatSettings: TFormatSettings): string;
begin
  Result := FloatText(Value, fvComp, Format, Precision, Digits, FormatSettings);
end;

function FloatToStr(Value: Comp): string;
begin
  Result := FloatToStrF(Value, ffGeneral, 15, 0, DefaultFormatSettings);
end;

function FloatToStr(Value: Comp; const FormatSettings: TFormatSettings): string;
begin
  Result := FloatToStrF(Value, ffGeneral, 15, 0, FormatSettings);
end;

{$ifndef FPC_COMP_IS_INT64}
function FloatToStrF(Value: Int64; Format: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Value, Format, Precision, Digits, DefaultFormatSettings);
end;

function FloatToStrF(Value: Int64; Format: TFloatFormat; Precision, Digits: Integer;
  const FormatSettings: TFormatSettings): string;
begin
  Result := FloatText(Value, fvComp, Format, Precision, Digits, FormatSettings);
end;

function FloatToStr(Value: Int64): string;
begin
  Result := FloatToStrF(Value, ffGeneral, 15, 0, DefaultFormatSettings);
end;

function FloatToStr(Value: Int64; const FormatSettings: TFormatSettings): string;
begin
  Result := FloatToStrF(Value, ffGeneral, 15, 0, FormatSettings);
end;
{$endif}

function FloatToText(Buffer: PChar; Value: Extended; Format: TFloatFormat; Precision, Digits: Integer): LongInt;
begin
  Result := FloatToText(Buffer, Value, Format, Precision, Digits, DefaultFormatSettings);
end;

function FloatToText(Buffer: PChar; Value: Extended; Format: TFloatFormat; Precision, Digits: Integer;
  const FormatSettings: TFormatSettings): LongInt;
begin
  Result := CopyToBuffer(FloatToStrF(Value, Format, Precision, Digits, FormatSettings), Buffer);
end;

function CurrToStrF(Value: Currency; Format: TFloatFormat; Digits: Integer): string;
begin
  Result := CurrToStrF(Value, Format, Digits, DefaultFormatSettings);
end;

function CurrToStrF(Value: Currency; Format: TFloatFormat; Digits: Integer;
  const FormatSettings: TFormatSettings): string;
begin
  Result := FloatToStrF(Value, Format, 19, Digits, FormatSettings);
end;

function CurrToStr(Value: Currency): string;
begin
  Result := CurrToStrF(Value, ffGeneral, 0, DefaultFormatSettings);
end;

function CurrToStr(Value: Currency; const FormatSettings: TFormatSettings): string;
begin
  Result := CurrToStrF(Value, ffGeneral, 0, FormatSettings);
end;

procedure FloatToDecimal(out Result: TFloatRec; const Value; ValueType: TFloatValue; Precision, Decimals: Integer);
const
  Significant: array[TFloatValue] of Byte = (MostDigits, 19, 10, 16, 16, 15);
var
  Number: TDecimal;
begin
  Number := ToDecimal(Value, ValueType, Significant[ValueType]);
  Result := Default(TFloatRec);
  Result.Negative := Number.Negative;
  if not Number.Finite then
  begin
    if Pos('Inf', Number.Digits) > 0 then Result.Exponent := High(SmallInt) else Result.Exponent := Low(SmallInt);
    Exit;
  end;
  RoundDecimal(Number, Smaller(Smaller(Precision, High(Result.Digits)), Number.Exponent + Smaller(Decimals, 9999)));
  Result.Exponent := Number.Exponent;
  Move(Number.Digits[1], Result.Digits, Length(Number.Digits));
end;

procedure FloatToDecimal(out Result: TFloatRec; Value: Extended; Precision, Decimals: Integer);
begin
  FloatToDecimal(Result, Value, fvExtended, Precision, Decimals);
end;

function TextToFloat(Buffer: PChar; out Value; ValueType: TFloatValue; const FormatSettings: TFormatSettings): Boolean;
var
  Text: string;
  Point, ErrorAt: Integer;
begin
  Text := Trim(string(Buffer));
  if (FormatSettings.DecimalSeparator <> '.') and (Pos('.', Text) > 0) or (Text = '') then Exit(False);
  Point := Pos(FormatSettings.DecimalSeparator, Text);
  if Point > 0 then Text[Point] := '.';
  try
    case ValueType of
      fvExtended: Val(Text, Extended(Value), ErrorAt);
      fvCurrency: Val(Text, Currency(Value), ErrorAt);
      fvSingle: Val(Text, Single(Value), ErrorAt);
      fvReal, fvDouble: Val(Text, Double(Value), ErrorAt);
      fvComp: Val(Text, Int64(Value), ErrorAt);
    end;
  except
    on EMathError do ErrorAt := 1;
  end;
  Result := ErrorAt = 0;
end;

function TextToFloat(Buffer: PChar; out Value; ValueType: TFloatValue): Boolean;
begin
  Result := TextToFloat(Buffer, Value, ValueType, DefaultFormatSettings);
end;

function TextToFloat(Buffer: PChar; out Value: Extended): Boolean;
begin
  Result := TextToFloat(Buffer, Value, fvExtended, DefaultFormatSettings);
end;

function TextToFloat(Buffer: PChar; out Value: Extended; const FormatSettings: TFormatSettings): Boolean;
begin
  Result := TextToFloat(Buffer, Value, fvExtended, FormatSettings);
end;

function TryStrToFloat(const S: string; out Value: Single): Boolean;
begin
  Result := TextToFloat(PChar(S), Value, fvSingle);
end;

function TryStrToFloat(const S: string; out Value: Single; const FormatSettings: TFormatSettings): Boolean;
begin
  Result := TextToFloat(PChar(S), Value, fvSingle, FormatSettings);
end;

function TryStrToFloat(const S: string; out Value: Double): Boolean;
begin
  Result := TextToFloat(PChar(S), Value, fvDouble);
end;

function TryStrToFloat(const S: string; out Value: Double; const FormatSettings: TFormatSettings): Boolean;
begin
  Result := TextToFloat(PChar(S), Value, fvDouble, FormatSettings);
end;

{$ifdef FPC_HAS_TYPE_EXTENDED}
function TryStrToFloat(const S: string; out Value: Extended): Boolean;
begin
  Result := TextToFloat(PChar(S), Value);
end;

function TryStrToFloat(const S: string; out Value: Extended; const FormatSettings: TFormatSettings): Boolean;
begin
  Result := TextToFloat(PChar(S), Value, FormatSettings);
end;
{$endif}

function StrToFloat(const S: string): Extended;
begin
  Result := StrToFloat(S, DefaultFormatSettings);
end;

function StrToFloat(const S: string; const FormatSettings: TFormatSettings): Extended;
begin
  if not TextToFloat(PChar(S), Result, FormatSettings) then ConvertError(SInvalidFloat, S);
end;

function StrToFloatDef(const S: string; const Default: Extended): Extended;
begin
  Result := StrToFloatDef(S, Default, DefaultFormatSettings);
end;

function StrToFloatDef(const S: string; const Default: Extended; const FormatSettings: TFormatSettings): Extended;
begin
  if not TextToFloat(PChar(S), Result, FormatSettings) then Result := Default;
end;

function TryStrToCurr(const S: string; out Value: Currency): Boolean;
begin
  Result := TextToFloat(PChar(S), Value, fvCurrency);
end;

function TryStrToCurr(const S: string; out Value: Currency; const FormatSettings: TFormatSettings): Boolean;
begin
  Result := TextToFloat(PChar(S), Value, fvCurrency, FormatSettings);
end;

function StrToCurr(const S: string): Currency;
begin
  Result := StrToCurr(S, DefaultFormatSettings);
end;

function StrToCurr(const S: string; const FormatSettings: TFormatSettings): Currency;
begin
  if not TryStrToCurr(S, Result, FormatSettings) then ConvertError(SInvalidFloat, S);
end;

function StrToCurrDef(const S: string; Default: Currency): Currency;
begin
  Result := StrToCurrDef(S, Default, DefaultFormatSettings);
end;

function StrToCurrDef(const S: string; Default: Currency; const FormatSettings: TFormatSettings): Currency;
begin
  if not TryStrToCurr(S, Result, FormatSettings) then Result := Default;
end;

function TryFloatToCurr(const Value: Extended; var AResult: Currency): Boolean;
begin
  Result := (Value >= MinCurrency) and (Value <= MaxCurrency);
  if Result then AResult := Value;
end;

function FloatToCurr(const Value: Extended): Currency;
begin
  Result := 0;
  if not TryFloatToCurr(Value, Result) then ConvertError(SInvalidCurrency, FloatToStr(Value));
end;

function FloatToDateTime(const Value: Extended): TDateTime;
begin
  if (Value < MinDateTime) or (Value > MaxDateTime) then raise EConvertError.CreateFmt(SInvalidDateTimeFloat, [Value]);
  Result := Value;
end;
