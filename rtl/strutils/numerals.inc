{ Numbers in other bases and in Roman numerals, and bytes as hexadecimal text. }

const
  Numerals: array[0..35] of Char = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';

function DigitValue(Digit: Char): Integer;
begin
  Result := IndexByte(Numerals, Length(Numerals), Ord(UpCase(Digit)));
end;

{ Puts Separator between groups of Size characters, counted from the end, but not before First. }
function Grouped(const S: string; Size, First: Integer; Separator: Char): string;
var
  Index: SizeInt;
begin
  Result := S;
  for Index := Length(S) downto First + 1 do
    if (Size > 0) and ((Length(S) - Index + 1) mod Size = 0) then Insert(Separator, Result, Index);
end;

function Numb2USA(const S: string): string;
begin
  Result := Grouped(S, 3, 1, ',');
end;

function Hex2Dec(const S: string): LongInt;
begin
  Result := StrToInt(IfThen(S.StartsWith('$'), S, '$' + S));
end;

function Hex2Dec64(const S: string): Int64;
begin
  Result := StrToInt64(IfThen(S.StartsWith('$'), S, '$' + S));
end;

function Dec2Numb(N: LongInt; Len, Base: Byte): string;
begin
  Result := '';
  repeat
    Result := Numerals[Abs(N mod Base)] + Result;
    N := N div Base;
  until N = 0;
  Result := AddChar('0', Result, Len);
end;

function Numb2Dec(S: string; Base: Byte): LongInt;
var
  Digit: Char;
begin
  Result := 0;
  for Digit in S do Result := Result * Base + DigitValue(Digit);
end;

function IntToBin(Value: LongInt; Digits, Spaces: Integer): string;
begin
  Result := Grouped(IntToBin(Value, Min(Digits, 32)), Spaces, 1, ' ');
end;

function IntToBin(Value: LongInt; Digits: Integer): string;
begin
  Result := IntToBin(Int64(Cardinal(Value)), Digits);
end;

function IntToBin(Value: Int64; Digits: Integer): string;
begin
  Result := AddChar('0', BinStr(Value, EnsureRange(Digits, 0, 64)), Digits);
end;

function IntToRoman(Value: LongInt): string;
const
  Amounts: array[0..12] of Word = (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1);
  Letters: array[0..12] of string = ('M', 'CM', 'D', 'CD', 'C', 'XC', 'L', 'XL', 'X', 'IX', 'V', 'IV', 'I');
var
  Index: Integer;
begin
  Result := '';
  for Index := 0 to High(Amounts) do
  begin
    Result := Result + DupeString(Letters[Index], Value div Amounts[Index]);
    Value := Value mod Amounts[Index];
  end;
end;

{ Four of a kind, as in IIII, written in the short way. }
function Shortened(const Roman: string): string;
begin
  Result := StringsReplace(Roman, ['VIIII', 'IIII', 'LXXXX', 'XXXX', 'DCCCC', 'CCCC'], ['IX', 'IV', 'XC', 'XL', 'CM',
    'CD'], [rfReplaceAll]);
end;

function TryRomanToInt(S: string; out N: LongInt; Strictness: TRomanConversionStrictness): Boolean;
const
  Amounts: array[0..7] of Word = (0, 1, 5, 10, 50, 100, 500, 1000);
var
  Index, Amount, Following: Integer;
  Negative: Boolean;
begin
  N := 0;
  Negative := (Strictness = rcsDontCare) and S.StartsWith('-');
  S := UpperCase(S.Substring(Ord(Negative)));
  Following := 0;
  for Index := Length(S) downto 1 do
  begin
    Amount := Amounts[Pos(S[Index], 'IVXLCDM')];
    if Amount = 0 then Exit(False);
    Inc(N, IfThen(Amount < Following, -Amount, Amount));
    Following := Amount;
  end;
  case Strictness of
    rcsStrict: Result := (IntToRoman(N) = S) and (N < 4000);
    rcsRelaxed: Result := IntToRoman(N) = Shortened(S);
  else
    Result := True;
  end;
  if Negative then N := -N;
end;

function RomanToInt(const S: string; Strictness: TRomanConversionStrictness): LongInt;
begin
  if TryRomanToInt(S, Result, Strictness) then Exit;
  if Strictness <> rcsDontCare then raise EConvertError.CreateFmt(SInvalidRomanNumeral, [S]);
  Result := 0;
end;

function RomanToIntDef(const S: string; const ADefault: LongInt; Strictness: TRomanConversionStrictness): LongInt;
begin
  if not TryRomanToInt(S, Result, Strictness) then Result := ADefault;
end;

function Nibble(Bytes: PByte; Index: SizeInt): Char; inline;
begin
  Result := Numerals[(Bytes[Index div 2] shr (4 * Ord(not Odd(Index)))) and 15];
end;

procedure BinToHex(BinValue: Pointer; HexValue: PAnsiChar; BinBufSize: Integer);
var
  Index: SizeInt;
begin
  for Index := 0 to 2 * SizeInt(BinBufSize) - 1 do HexValue[Index] := Nibble(BinValue, Index);
end;

procedure BinToHex(BinValue: PAnsiChar; HexValue: PAnsiChar; BinBufSize: Integer);
begin
  BinToHex(Pointer(BinValue), HexValue, BinBufSize);
end;

procedure BinToHex(const BinValue; HexValue: PAnsiChar; BinBufSize: Integer);
begin
  BinToHex(Pointer(@BinValue), HexValue, BinBufSize);
end;

procedure BinToHex(BinValue: Pointer; HexValue: PWideChar; BinBufSize: Integer);
var
  Index: SizeInt;
begin
  for Index := 0 to 2 * SizeInt(BinBufSize) - 1 do HexValue[Index] := Nibble(BinValue, Index);
end;

procedure BinToHex(BinValue: PAnsiChar; HexValue: PWideChar; BinBufSize: Integer);
begin
  BinToHex(Pointer(BinValue), HexValue, BinBufSize);
end;

procedure BinToHex(const BinValue; HexValue: PWideChar; BinBufSize: Integer);
begin
  BinToHex(Pointer(@BinValue), HexValue, BinBufSize);
end;

procedure BinToHex(const BinBuffer: TBytes; BinBufOffset: Integer; var HexBuffer: TBytes; HexBufOffset, Count: Integer);
begin
  BinToHex(PAnsiChar(BinBuffer) + BinBufOffset, PAnsiChar(HexBuffer) + HexBufOffset, Count);
end;

function HexToBin(HexValue, BinValue: PChar; BinBufSize: Integer): Integer;
begin
  Result := 0;
  while (Result < BinBufSize) and (DigitValue(HexValue[2 * Result]) in [0..15]) and
    (DigitValue(HexValue[2 * Result + 1]) in [0..15]) do
  begin
    BinValue[Result] := Chr(DigitValue(HexValue[2 * Result]) shl 4 or DigitValue(HexValue[2 * Result + 1]));
    Inc(Result);
  end;
end;

function Masked(const Key, Source: string): string;
var
  Index: SizeInt;
begin
  Result := Source;
  if Key <> '' then
    for Index := 0 to Length(Source) - 1 do
      Result[Index + 1] := Chr(Ord(Result[Index + 1]) xor Ord(Key[Index mod Length(Key) + 1]));
end;

function XorString(const Key, Src: ShortString): ShortString;
begin
  Result := Masked(Key, Src);
end;

function XorEncode(const Key, Source: string): string;
var
  Digits: string = '';
begin
  SetLength(Digits, 2 * Length(Source));
  BinToHex(PAnsiChar(Masked(Key, Source)), PAnsiChar(Digits), Length(Source));
  Result := LowerCase(Digits);
end;

function XorDecode(const Key, Source: string): string;
var
  Bytes: string;
begin
  Bytes := StringOfChar(' ', Length(Source) div 2);
  HexToBin(PChar(Source), PChar(Bytes), Length(Bytes));
  Result := Masked(Key, Bytes);
end;
