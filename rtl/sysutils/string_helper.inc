{ The methods of AnsiString. Their indices start at 0. }

function CharactersOf(const Characters: array of Char): TSysCharSet;
var
  Symbol: Char;
begin
  Result := [];
  for Symbol in Characters do Include(Result, Symbol);
end;

function OccursAt(const Part, Text: string; Index: SizeInt): Boolean;
begin
  Result := (Part <> '') and (Index >= 0) and (Index + Length(Part) <= Length(Text)) and
    (Text[Index + 1] = Part[1]) and CompareMem(PChar(Text) + Index, PChar(Part), Length(Part));
end;

function ArgumentText(const Argument: TVarRec): string;
begin
  case Argument.VType of
    vtInteger: Result := IntToStr(Argument.VInteger);
    vtInt64: Result := IntToStr(Argument.VInt64^);
    vtQWord: Result := IntToStr(Argument.VQWord^);
    vtBoolean: Result := BoolToStr(Argument.VBoolean, True);
    vtExtended: Result := FloatToStr(Argument.VExtended^);
    vtCurrency: Result := CurrToStr(Argument.VCurrency^);
    vtObject: Result := Argument.VObject.ClassName;
    vtClass: Result := Argument.VClass.ClassName;
    vtPointer, vtInterface: Result := HexStr(Argument.VPointer);
  else
    Result := Format('%s', PVarRec(@Argument)[0..0]);
  end;
end;

function TStringHelper.GetChar(AIndex: SizeInt): Char;
begin
  Result := Self[AIndex + 1];
end;

function TStringHelper.GetLength: SizeInt;
begin
  Result := System.Length(Self);
end;

class function TStringHelper.Compare(const A, B: string): Integer;
begin
  Result := CompareStr(A, B);
end;

class function TStringHelper.Compare(const A, B: string; IgnoreCase: Boolean): Integer;
begin
  if IgnoreCase then Result := SysUtils.CompareText(A, B) else Result := CompareStr(A, B);
end;

class function TStringHelper.Compare(const A, B: string; Options: TCompareOptions): Integer;
begin
  Result := Compare(A, B, coIgnoreCase in Options);
end;

class function TStringHelper.Compare(const A: string; IndexA: SizeInt; const B: string; IndexB, ALen: SizeInt): Integer;
begin
  Result := Compare(A, IndexA, B, IndexB, ALen, False);
end;

class function TStringHelper.Compare(const A: string; IndexA: SizeInt; const B: string; IndexB, ALen: SizeInt;
  IgnoreCase: Boolean): Integer;
begin
  Result := Compare(A.Substring(IndexA, ALen), B.Substring(IndexB, ALen), IgnoreCase);
end;

class function TStringHelper.Compare(const A: string; IndexA: SizeInt; const B: string; IndexB, ALen: SizeInt;
  Options: TCompareOptions): Integer;
begin
  Result := Compare(A, IndexA, B, IndexB, ALen, coIgnoreCase in Options);
end;

class function TStringHelper.CompareOrdinal(const A, B: string): Integer;
begin
  Result := CompareStr(A, B);
end;

class function TStringHelper.CompareOrdinal(const A: string; IndexA: SizeInt; const B: string;
  IndexB, ALen: SizeInt): Integer;
begin
  Result := Compare(A, IndexA, B, IndexB, ALen);
end;

class function TStringHelper.CompareText(const A, B: string): Integer;
begin
  Result := SysUtils.CompareText(A, B);
end;

class function TStringHelper.Copy(const Str: string): string;
begin
  Result := System.Copy(Str, 1, Str.Length);
end;

class function TStringHelper.Create(AChar: Char; ACount: SizeInt): string;
begin
  Result := StringOfChar(AChar, ACount);
end;

class function TStringHelper.Create(const AValue: array of Char): string;
begin
  Result := Create(AValue, 0, System.Length(AValue));
end;

class function TStringHelper.Create(const AValue: array of Char; StartIndex, ALen: SizeInt): string;
begin
  SetString(Result, PChar(@AValue) + StartIndex, ALen);
end;

class function TStringHelper.EndsText(const ASubText, AText: string): Boolean;
begin
  Result := (ASubText <> '') and AText.EndsWith(ASubText, True);
end;

class function TStringHelper.Equals(const A, B: string): Boolean;
begin
  Result := A = B;
end;

class function TStringHelper.Format(const AFormat: string; const Args: array of const): string;
begin
  Result := SysUtils.Format(AFormat, Args);
end;

class function TStringHelper.IsNullOrEmpty(const AValue: string): Boolean;
begin
  Result := AValue = '';
end;

class function TStringHelper.IsNullOrWhiteSpace(const AValue: string): Boolean;
begin
  Result := SysUtils.Trim(AValue) = '';
end;

class function TStringHelper.Join(const Separator: string; const Values: array of const): string;
var
  Texts: TStringArray = nil;
  Index: SizeInt;
begin
  SetLength(Texts, System.Length(Values));
  for Index := 0 to High(Values) do Texts[Index] := ArgumentText(Values[Index]);
  Result := Join(Separator, Texts);
end;

class function TStringHelper.Join(const Separator: string; const Values: array of string): string;
begin
  Result := Join(Separator, Values, 0, System.Length(Values));
end;

class function TStringHelper.Join(const Separator: string; const Values: array of string;
  StartIndex, ACount: SizeInt): string;
var
  Output: string = '';
  Index: SizeInt;
begin
  if (StartIndex < 0) or (ACount < 0) or (StartIndex > Larger(High(Values), 0)) then
    raise ERangeError.Create(SRangeError);
  for Index := StartIndex to StartIndex + Smaller(ACount, System.Length(Values) - StartIndex) - 1 do
    if Index = StartIndex then Output := Values[Index] else Output := Output + Separator + Values[Index];
  Result := Output;
end;

class function TStringHelper.LowerCase(const S: string): string;
begin
  Result := SysUtils.LowerCase(S);
end;

class function TStringHelper.UpperCase(const S: string): string;
begin
  Result := SysUtils.UpperCase(S);
end;

class function TStringHelper.Parse(const AValue: Boolean): string;
begin
  Result := BoolToStr(AValue);
end;

class function TStringHelper.Parse(const AValue: Extended): string;
begin
  Result := FloatToStr(AValue, DefaultFormatSettings);
end;

class function TStringHelper.Parse(const AValue: Int64): string;
begin
  Result := IntToStr(AValue);
end;

class function TStringHelper.Parse(const AValue: Integer): string;
begin
  Result := IntToStr(AValue);
end;

class function TStringHelper.ToBoolean(const S: string): Boolean;
begin
  Result := StrToBool(S);
end;

function TStringHelper.ToBoolean: Boolean;
begin
  Result := StrToBool(Self);
end;

class function TStringHelper.ToInteger(const S: string): Integer;
begin
  Result := StrToInt(S);
end;

function TStringHelper.ToInteger: Integer;
begin
  Result := StrToInt(Self);
end;

class function TStringHelper.ToInt64(const S: string): Int64;
begin
  Result := StrToInt64(S);
end;

function TStringHelper.ToInt64: Int64;
begin
  Result := StrToInt64(Self);
end;

class function TStringHelper.ToSingle(const S: string): Single;
begin
  Result := StrToFloat(S);
end;

function TStringHelper.ToSingle: Single;
begin
  Result := StrToFloat(Self);
end;

class function TStringHelper.ToDouble(const S: string): Double;
begin
  Result := StrToFloat(S);
end;

function TStringHelper.ToDouble: Double;
begin
  Result := StrToFloat(Self);
end;

class function TStringHelper.ToExtended(const S: string): Extended;
begin
  Result := StrToFloat(S);
end;

function TStringHelper.ToExtended: Extended;
begin
  Result := StrToFloat(Self);
end;

function TStringHelper.CompareTo(const B: string): Integer;
begin
  Result := Order(CompareStr(Self, B), 0);
end;

function TStringHelper.Contains(const AValue: string): Boolean;
begin
  Result := Pos(AValue, Self) > 0;
end;

procedure TStringHelper.CopyTo(SourceIndex: SizeInt; var Destination: array of Char; DestinationIndex, ACount: SizeInt);
begin
  Move(PChar(Self)[SourceIndex], Destination[DestinationIndex], ACount);
end;

function TStringHelper.CountChar(const C: Char): SizeInt;
var
  Symbol: Char;
begin
  Result := 0;
  for Symbol in Self do Inc(Result, Ord(Symbol = C));
end;

function TStringHelper.DeQuotedString: string;
begin
  Result := DeQuotedString('''');
end;

function TStringHelper.DeQuotedString(const AQuoteChar: Char): string;
begin
  if (Length < 2) or (Self[1] <> AQuoteChar) or (Self[Length] <> AQuoteChar) then Exit(Self);
  Result := Substring(1, Length - 2).Replace(AQuoteChar + AQuoteChar, AQuoteChar);
end;

function TStringHelper.StartsWith(const AValue: string): Boolean;
begin
  Result := (AValue = '') or OccursAt(AValue, Self, 0);
end;

function TStringHelper.StartsWith(const AValue: string; IgnoreCase: Boolean): Boolean;
begin
  Result := Compare(Substring(0, AValue.Length), AValue, IgnoreCase) = 0;
end;

function TStringHelper.EndsWith(const AValue: string): Boolean;
begin
  Result := (AValue = '') or OccursAt(AValue, Self, Length - AValue.Length);
end;

function TStringHelper.EndsWith(const AValue: string; IgnoreCase: Boolean): Boolean;
begin
  Result := Compare(RightStr(Self, AValue.Length), AValue, IgnoreCase) = 0;
end;

function TStringHelper.Equals(const AValue: string): Boolean;
begin
  Result := Self = AValue;
end;

function TStringHelper.Format(const Args: array of const): string;
begin
  Result := SysUtils.Format(Self, Args);
end;

function TStringHelper.GetHashCode: Integer;
var
  Symbol: Char;
begin
  Result := 0;
  for Symbol in Self do Result := Integer(Result * 31 xor Ord(Symbol));
end;

function TStringHelper.Insert(StartIndex: SizeInt; const AValue: string): string;
begin
  System.Insert(AValue, Self, StartIndex + 1);
  Result := Self;
end;

function TStringHelper.IsDelimiter(const Delimiters: string; Index: SizeInt): Boolean;
begin
  Result := SysUtils.IsDelimiter(Delimiters, Self, Index + 1);
end;

function TStringHelper.IsEmpty: Boolean;
begin
  Result := Self = '';
end;

function TStringHelper.LastDelimiter(const Delims: string): SizeInt;
begin
  Result := SysUtils.LastDelimiter(Delims, Self) - 1;
end;

function TStringHelper.PadLeft(ATotalWidth: SizeInt): string;
begin
  Result := PadLeft(ATotalWidth, ' ');
end;

function TStringHelper.PadLeft(ATotalWidth: SizeInt; PaddingChar: Char): string;
begin
  Result := StringOfChar(PaddingChar, Larger(ATotalWidth - Length, 0)) + Self;
end;

function TStringHelper.PadRight(ATotalWidth: SizeInt): string;
begin
  Result := PadRight(ATotalWidth, ' ');
end;

function TStringHelper.PadRight(ATotalWidth: SizeInt; PaddingChar: Char): string;
begin
  Result := Self + StringOfChar(PaddingChar, Larger(ATotalWidth - Length, 0));
end;

function TStringHelper.QuotedString: string;
begin
  Result := QuotedStr(Self);
end;

function TStringHelper.QuotedString(const AQuoteChar: Char): string;
begin
  Result := AnsiQuotedStr(Self, AQuoteChar);
end;

function TStringHelper.Remove(StartIndex: SizeInt): string;
begin
  Result := Remove(StartIndex, Length);
end;

function TStringHelper.Remove(StartIndex, ACount: SizeInt): string;
begin
  Result := Self;
  Delete(Result, StartIndex + 1, ACount);
end;

function TStringHelper.Replace(OldChar, NewChar: Char): string;
begin
  Result := StringReplace(Self, OldChar, NewChar, [rfReplaceAll]);
end;

function TStringHelper.Replace(OldChar, NewChar: Char; ReplaceFlags: TReplaceFlags): string;
begin
  Result := StringReplace(Self, OldChar, NewChar, ReplaceFlags);
end;

function TStringHelper.Replace(const OldValue, NewValue: string): string;
begin
  Result := StringReplace(Self, OldValue, NewValue, [rfReplaceAll]);
end;

function TStringHelper.Replace(const OldValue, NewValue: string; ReplaceFlags: TReplaceFlags): string;
begin
  Result := StringReplace(Self, OldValue, NewValue, ReplaceFlags);
end;

function TStringHelper.Substring(AStartIndex: SizeInt): string;
begin
  Result := System.Copy(Self, AStartIndex + 1, Length);
end;

function TStringHelper.Substring(AStartIndex, ALen: SizeInt): string;
begin
  Result := System.Copy(Self, AStartIndex + 1, ALen);
end;

function TStringHelper.ToCharArray: TCharArray;
begin
  Result := ToCharArray(0, Length);
end;

function TStringHelper.ToCharArray(AStartIndex, ALen: SizeInt): TCharArray;
begin
  Result := nil;
  SetLength(Result, ALen);
  CopyTo(AStartIndex, Result, 0, ALen);
end;

function TStringHelper.ToLower: string;
begin
  Result := SysUtils.LowerCase(Self);
end;

function TStringHelper.ToLowerInvariant: string;
begin
  Result := SysUtils.LowerCase(Self);
end;

function TStringHelper.ToUpper: string;
begin
  Result := SysUtils.UpperCase(Self);
end;

function TStringHelper.ToUpperInvariant: string;
begin
  Result := SysUtils.UpperCase(Self);
end;

function TStringHelper.Trim: string;
begin
  Result := TrimRight().TrimLeft();
end;

function TStringHelper.TrimLeft: string;
begin
  Result := SysUtils.TrimLeft(Self);
end;

function TStringHelper.TrimRight: string;
begin
  Result := SysUtils.TrimRight(Self);
end;

function TStringHelper.Trim(const ATrimChars: array of Char): string;
begin
  Result := TrimLeft(ATrimChars).TrimRight(ATrimChars);
end;

function TStringHelper.TrimLeft(const ATrimChars: array of Char): string;
var
  Count: SizeInt = 0;
begin
  while (Count < Length) and (IndexByte(ATrimChars, System.Length(ATrimChars), Ord(Self[Count + 1])) >= 0) do
    Inc(Count);
  Result := Substring(Count);
end;

function TStringHelper.TrimRight(const ATrimChars: array of Char): string;
var
  Count: SizeInt;
begin
  Count := Length;
  while (Count > 0) and (IndexByte(ATrimChars, System.Length(ATrimChars), Ord(Self[Count])) >= 0) do Dec(Count);
  Result := Substring(0, Count);
end;

function TStringHelper.TrimEnd(const ATrimChars: array of Char): string;
begin
  Result := TrimRight(ATrimChars);
end;

function TStringHelper.TrimStart(const ATrimChars: array of Char): string;
begin
  Result := TrimLeft(ATrimChars);
end;
