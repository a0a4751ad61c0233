{ Integers and Booleans to text and back. }

const
  DigitPairs: array[0..199] of Char =
    '0001020304050607080910111213141516171819202122232425262728293031323334353637383940414243444546474849' +
    '5051525354555657585960616263646566676869707172737475767778798081828384858687888990919293949596979899';
  HexDigits: array[0..15] of Char = '0123456789ABCDEF';

{ Writes Value in decimal so that it ends just before Finish, and returns its first character. }
function PutDigits(Value: QWord; Finish: PChar): PChar;
var
  Rest: QWord;
  Pair: SizeUInt;
begin
  Result := Finish;
  repeat
    Rest := Value div 100;
    Pair := SizeUInt(Value - Rest * 100) * 2;
    Dec(Result, 2);
    Result[0] := DigitPairs[Pair];
    Result[1] := DigitPairs[Pair + 1];
    Value := Rest;
  until Value = 0;
  if Result^ = '0' then Inc(Result);
end;

function DecimalText(Magnitude: QWord; Negative: Boolean): string;
var
  Buffer: array[0..23] of Char;
  First: PChar;
begin
  First := PutDigits(Magnitude, @Buffer[High(Buffer)]);
  if Negative then
  begin
    Dec(First);
    First^ := '-';
  end;
  SetString(Result, First, PChar(@Buffer[High(Buffer)]) - First);
end;

function ZeroPadded(Value: QWord; Width: Integer): string;
begin
  Result := DecimalText(Value, False);
  if Length(Result) < Width then Result := StringOfChar('0', Width - Length(Result)) + Result;
end;

{ The common case of parsing: an optional minus and at most nine digits, which fit every result type. }
function TryShortDecimal(const S: string; out Value: LongInt): Boolean;
var
  Index, First: SizeInt;
begin
  Value := 0;
  First := 1 + Ord(PChar(S)^ = '-');
  if (Length(S) < First) or (Length(S) - First >= 9) then Exit(False);
  for Index := First to Length(S) do
    if S[Index] in ['0'..'9'] then Value := Value * 10 + (Ord(S[Index]) - Ord('0')) else Exit(False);
  if First = 2 then Value := -Value;
  Result := True;
end;

function IntToStr(Value: LongInt): string;
begin
  Result := IntToStr(Int64(Value));
end;

function IntToStr(Value: Int64): string;
begin
  if Value < 0 then Result := DecimalText(QWord(-Value), True) else Result := DecimalText(Value, False);
end;

function IntToStr(Value: QWord): string;
begin
  Result := DecimalText(Value, False);
end;

function UIntToStr(Value: QWord): string;
begin
  Result := IntToStr(Value);
end;

function UIntToStr(Value: Cardinal): string;
begin
  Result := IntToStr(QWord(Value));
end;

function IntToHex(Value: LongInt; Digits: Integer): string;
begin
  Result := IntToHex(QWord(Cardinal(Value)), Digits);
end;

function IntToHex(Value: Int64; Digits: Integer): string;
begin
  Result := IntToHex(QWord(Value), Digits);
end;

function IntToHex(Value: QWord; Digits: Integer): string;
var
  Index: SizeInt;
begin
  Result := '';
  SetLength(Result, Larger(Digits, BsrQWord(Value or 1) div 4 + 1));
  for Index := Length(Result) - 1 downto 0 do
  begin
    PChar(Pointer(Result))[Index] := HexDigits[Value and 15];
    Value := Value shr 4;
  end;
end;

function IntToHex(Value: Int8): string;
begin
  Result := IntToHex(QWord(Byte(Value)), 2 * SizeOf(Value));
end;

function IntToHex(Value: UInt8): string;
begin
  Result := IntToHex(QWord(Byte(Value)), 2 * SizeOf(Value));
end;

function IntToHex(Value: Int16): string;
begin
  Result := IntToHex(QWord(Word(Value)), 2 * SizeOf(Value));
end;

function IntToHex(Value: UInt16): string;
begin
  Result := IntToHex(QWord(Word(Value)), 2 * SizeOf(Value));
end;

function IntToHex(Value: Int32): string;
begin
  Result := IntToHex(QWord(Cardinal(Value)), 2 * SizeOf(Value));
end;

function IntToHex(Value: UInt32): string;
begin
  Result := IntToHex(QWord(Cardinal(Value)), 2 * SizeOf(Value));
end;

function IntToHex(Value: Int64): string;
begin
  Result := IntToHex(Value, 16);
end;

function IntToHex(Value: UInt64): string;
begin
  Result := IntToHex(Value, 16);
end;

function TryStrToInt(const S: string; out I: LongInt): Boolean;
var
  ErrorAt: Integer;
begin
  if TryShortDecimal(S, I) then Exit(True);
  Val(S, I, ErrorAt);
  Result := ErrorAt = 0;
end;

function TryStrToInt64(const S: string; out I: Int64): Boolean;
var
  ErrorAt: Integer;
begin
  Val(S, I, ErrorAt);
  Result := ErrorAt = 0;
end;

function TryStrToQWord(const S: string; out Q: QWord): Boolean;
var
  ErrorAt: Integer;
begin
  Val(S, Q, ErrorAt);
  Result := ErrorAt = 0;
end;

function TryStrToDWord(const S: string; out D: DWord): Boolean;
var
  ErrorAt: Integer;
begin
  Val(S, D, ErrorAt);
  Result := ErrorAt = 0;
end;

function TryStrToUInt(const S: string; out C: Cardinal): Boolean;
begin
  Result := TryStrToDWord(S, C);
end;

function TryStrToUInt64(const S: string; out U: UInt64): Boolean;
begin
  Result := TryStrToQWord(S, U);
end;

function StrToInt(const S: string): LongInt;
begin
  if not TryStrToInt(S, Result) then ConvertError(SInvalidInteger, S);
end;

function StrToIntDef(const S: string; Default: LongInt): LongInt;
begin
  if not TryStrToInt(S, Result) then Result := Default;
end;

function StrToInt64(const S: string): Int64;
begin
  if not TryStrToInt64(S, Result) then ConvertError(SInvalidInteger, S);
end;

function StrToInt64Def(const S: string; Default: Int64): Int64;
begin
  if not TryStrToInt64(S, Result) then Result := Default;
end;

function StrToDWord(const S: string): DWord;
begin
  if not TryStrToDWord(S, Result) then ConvertError(SInvalidInteger, S);
end;

function StrToDWordDef(const S: string; Default: DWord): DWord;
begin
  if not TryStrToDWord(S, Result) then Result := Default;
end;

function StrToQWord(const S: string): QWord;
begin
  if not TryStrToQWord(S, Result) then ConvertError(SInvalidInteger, S);
end;

function StrToQWordDef(const S: string; Default: QWord): QWord;
begin
  if not TryStrToQWord(S, Result) then Result := Default;
end;

function StrToUInt(const S: string): Cardinal;
begin
  if not TryStrToUInt(S, Result) then ConvertError(SInvalidInteger, S);
end;

function StrToUIntDef(const S: string; Default: Cardinal): Cardinal;
begin
  if not TryStrToUInt(S, Result) then Result := Default;
end;

function StrToUInt64(const S: string): UInt64;
begin
  if not TryStrToUInt64(S, Result) then ConvertError(SInvalidInteger, S);
end;

function StrToUInt64Def(const S: string; Default: UInt64): UInt64;
begin
  if not TryStrToUInt64(S, Result) then Result := Default;
end;

function BCDToInt(Value: Integer): Integer;
var
  Shift, Digit: Integer;
begin
  Result := 0;
  for Shift := 7 downto 0 do
  begin
    Digit := (Cardinal(Value) shr (4 * Shift)) and 15;
    if Digit > 9 then raise EConvertError.CreateFmt(SInvalidBCD, [Value]);
    Result := Result * 10 + Digit;
  end;
end;

procedure SupplyBooleanWords;
begin
  if TrueBoolStrs = nil then TrueBoolStrs := TStringArray.Create('True');
  if FalseBoolStrs = nil then FalseBoolStrs := TStringArray.Create('False');
end;

function IsOneOf(const S: string; const Words: array of string): Boolean;
var
  Index: SizeInt;
begin
  for Index := 0 to High(Words) do
    if SameText(S, Words[Index]) then Exit(True);
  Result := False;
end;

function BoolToStr(B: Boolean; UseBoolStrs: Boolean): string;
begin
  if not UseBoolStrs then Exit(BoolToStr(B, '-1', '0'));
  SupplyBooleanWords;
  Result := BoolToStr(B, TrueBoolStrs[0], FalseBoolStrs[0]);
end;

function BoolToStr(B: Boolean; const TrueS, FalseS: string): string;
begin
  if B then Result := TrueS else Result := FalseS;
end;

function TryStrToBool(const S: string; out Value: Boolean): Boolean;
begin
  Result := TryStrToBool(S, Value, DefaultFormatSettings);
end;

function TryStrToBool(const S: string; out Value: Boolean; const FormatSettings: TFormatSettings): Boolean;
var
  Number: Double;
  ErrorAt: Integer;
begin
  Val(S, Number, ErrorAt);
  if (ErrorAt = 0) or TryStrToFloat(S, Number, FormatSettings) then
  begin
    Value := Number <> 0;
    Exit(True);
  end;
  SupplyBooleanWords;
  Result := True;
  if IsOneOf(S, TrueBoolStrs) then Value := True
  else if IsOneOf(S, FalseBoolStrs) then Value := False
  else Result := False;
end;

function StrToBool(const S: string): Boolean;
begin
  Result := StrToBool(S, DefaultFormatSettings);
end;

function StrToBool(const S: string; const FormatSettings: TFormatSettings): Boolean;
begin
  if not TryStrToBool(S, Result, FormatSettings) then ConvertError(SInvalidBoolean, S);
end;

function StrToBoolDef(const S: string; Default: Boolean): Boolean;
begin
  Result := StrToBoolDef(S, Default, DefaultFormatSettings);
end;

function StrToBoolDef(const S: string; Default: Boolean; const FormatSettings: TFormatSettings): Boolean;
begin
  if not TryStrToBool(S, Result, FormatSettings) then Result := Default;
end;
