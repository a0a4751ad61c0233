{ The methods of AnsiString. Their indices start at 0. }

function CharactersOf(const Characters: array of Char): TSysCharSet;
var
  Symbol: Char;
begin
  Result := [];
  for Symbol in Characters do Include(Result, Symbol);
end;

function StringsOf(const Characters: array of Char): TStringArray;
var
  Index: SizeInt;
begin
  Result := nil;
  SetLength(Result, Length(Characters));
  for Index := 0 to High(Characters) do Result[Index] := Characters[Index];
end;

function OccursAt(const Part, Text: string; Index: SizeInt): Boolean;
begin
  Result := (Part <> '') and (Index >= 0) and (Index + Length(Part) <= Length(Text)) and
    (Text[Index + 1] = Part[1]) and CompareMem(PChar(Text) + Index, PChar(Part), Length(Part));
end;

{ The first index from First and before Limit at which one of Parts stands outside quotes; #0 means no quotes. }
function FindAny(const Text: string; const Parts: array of string; Open, Close: Char; First, Limit: SizeInt;
  out Matched: SizeInt): SizeInt;
var
  Depth: SizeInt = 0;
  Index, Part: SizeInt;
begin
  Matched := -1;
  for Index := Larger(First, 0) to Smaller(Limit, Length(Text)) - 1 do
  begin
    if (Depth > 0) and (Text[Index + 1] = Close) then Dec(Depth)
    else if (Open <> #0) and (Text[Index + 1] = Open) then Inc(Depth);
    if Depth = 0 then
      for Part := 0 to High(Parts) do
        if OccursAt(Parts[Part], Text, Index) then
        begin
          Matched := Part;
          Exit(Index);
        end;
  end;
  Result := -1;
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
  Result := CompareStr(Self, B);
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

function TStringHelper.IndexOf(AValue: Char): SizeInt;
begin
  Result := Pos(AValue, Self) - 1;
end;

function TStringHelper.IndexOf(AValue: Char; StartIndex: SizeInt): SizeInt;
begin
  Result := Pos(AValue, Self, StartIndex + 1) - 1;
end;

function TStringHelper.IndexOf(AValue: Char; StartIndex, ACount: SizeInt): SizeInt;
begin
  Result := IndexOfAny([AValue], StartIndex, ACount);
end;

function TStringHelper.IndexOf(const AValue: string): SizeInt;
begin
  Result := Pos(AValue, Self) - 1;
end;

function TStringHelper.IndexOf(const AValue: string; StartIndex: SizeInt): SizeInt;
begin
  Result := Pos(AValue, Self, StartIndex + 1) - 1;
end;

function TStringHelper.IndexOf(const AValue: string; StartIndex, ACount: SizeInt): SizeInt;
begin
  Result := IndexOf(AValue, StartIndex);
  if Result + AValue.Length - StartIndex > ACount then Result := -1;
end;

function TStringHelper.IndexOfUnQuoted(const AValue: string; StartQuote, EndQuote: Char; StartIndex: SizeInt): SizeInt;
var
  Matched: SizeInt;
begin
  Result := FindAny(Self, [AValue], StartQuote, EndQuote, StartIndex, Length, Matched);
end;

function TStringHelper.IndexOfAny(const AnyOf: array of Char): SizeInt;
begin
  Result := IndexOfAny(AnyOf, 0, Length);
end;

function TStringHelper.IndexOfAny(const AnyOf: array of Char; StartIndex: SizeInt): SizeInt;
begin
  Result := IndexOfAny(AnyOf, StartIndex, Length);
end;

function TStringHelper.IndexOfAny(const AnyOf: array of Char; StartIndex, ACount: SizeInt): SizeInt;
begin
  Result := IndexOfAnyUnquoted(AnyOf, #0, #0, StartIndex, ACount);
end;

function TStringHelper.IndexOfAny(const AnyOf: array of string): SizeInt;
begin
  Result := IndexOfAny(AnyOf, 0, Length);
end;

function TStringHelper.IndexOfAny(const AnyOf: array of string; StartIndex: SizeInt): SizeInt;
begin
  Result := IndexOfAny(AnyOf, StartIndex, Length);
end;

function TStringHelper.IndexOfAny(const AnyOf: array of string; StartIndex, ACount: SizeInt): SizeInt;
var
  Matched: SizeInt;
begin
  Result := IndexOfAny(AnyOf, StartIndex, ACount, Matched);
end;

function TStringHelper.IndexOfAny(const AnyOf: array of string; StartIndex, ACount: SizeInt;
  out AMatch: SizeInt): SizeInt;
begin
  Result := FindAny(Self, AnyOf, #0, #0, StartIndex, StartIndex + Smaller(ACount, Length), AMatch);
end;

function TStringHelper.IndexOfAnyUnquoted(const AnyOf: array of Char; StartQuote, EndQuote: Char): SizeInt;
begin
  Result := IndexOfAnyUnquoted(AnyOf, StartQuote, EndQuote, 0, Length);
end;

function TStringHelper.IndexOfAnyUnquoted(const AnyOf: array of Char; StartQuote, EndQuote: Char;
  StartIndex: SizeInt): SizeInt;
begin
  Result := IndexOfAnyUnquoted(AnyOf, StartQuote, EndQuote, StartIndex, Length);
end;

function TStringHelper.IndexOfAnyUnquoted(const AnyOf: array of Char; StartQuote, EndQuote: Char;
  StartIndex, ACount: SizeInt): SizeInt;
var
  Matched: SizeInt;
begin
  Result := FindAny(Self, StringsOf(AnyOf), StartQuote, EndQuote, StartIndex, StartIndex + Smaller(ACount, Length),
    Matched);
end;

function TStringHelper.IndexOfAnyUnquoted(const AnyOf: array of string; StartQuote, EndQuote: Char;
  StartIndex: SizeInt; out Matched: SizeInt): SizeInt;
begin
  Result := FindAny(Self, AnyOf, StartQuote, EndQuote, StartIndex, Length, Matched);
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

function TStringHelper.LastIndexOf(AValue: Char): SizeInt;
begin
  Result := LastIndexOfAny([AValue]);
end;

function TStringHelper.LastIndexOf(AValue: Char; AStartIndex: SizeInt): SizeInt;
begin
  Result := LastIndexOfAny([AValue], AStartIndex);
end;

function TStringHelper.LastIndexOf(AValue: Char; AStartIndex, ACount: SizeInt): SizeInt;
begin
  Result := LastIndexOfAny([AValue], AStartIndex, ACount);
end;

function TStringHelper.LastIndexOf(const AValue: string): SizeInt;
begin
  Result := LastIndexOf(AValue, Length - 1, Length);
end;

function TStringHelper.LastIndexOf(const AValue: string; AStartIndex: SizeInt): SizeInt;
begin
  Result := LastIndexOf(AValue, AStartIndex, Length);
end;

function TStringHelper.LastIndexOf(const AValue: string; AStartIndex, ACount: SizeInt): SizeInt;
var
  Index: SizeInt;
begin
  for Index := Smaller(AStartIndex + 1, Length) - AValue.Length downto Larger(AStartIndex - ACount + 1, 0) do
    if OccursAt(AValue, Self, Index) then Exit(Index);
  Result := -1;
end;

function TStringHelper.LastIndexOfAny(const AnyOf: array of Char): SizeInt;
begin
  Result := LastIndexOfAny(AnyOf, Length - 1, Length);
end;

function TStringHelper.LastIndexOfAny(const AnyOf: array of Char; AStartIndex: SizeInt): SizeInt;
begin
  Result := LastIndexOfAny(AnyOf, AStartIndex, Length);
end;

function TStringHelper.LastIndexOfAny(const AnyOf: array of Char; AStartIndex, ACount: SizeInt): SizeInt;
var
  Wanted: TSysCharSet;
  Index: SizeInt;
begin
  Wanted := CharactersOf(AnyOf);
  for Index := Smaller(AStartIndex, Length - 1) downto Larger(AStartIndex - ACount + 1, 0) do
    if Self[Index + 1] in Wanted then Exit(Index);
  Result := -1;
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

function TStringHelper.Split(const Separators: array of Char): TStringArray;
begin
  Result := Split(Separators, #0, #0, 0, TStringSplitOptions.None);
end;

function TStringHelper.Split(const Separators: array of Char; ACount: SizeInt): TStringArray;
begin
  Result := Split(Separators, #0, #0, ACount, TStringSplitOptions.None);
end;

function TStringHelper.Split(const Separators: array of Char; Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Separators, #0, #0, 0, Options);
end;

function TStringHelper.Split(const Separators: array of Char; ACount: SizeInt;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Separators, #0, #0, ACount, Options);
end;

function TStringHelper.Split(const Separators: array of Char; AQuote: Char): TStringArray;
begin
  Result := Split(Separators, AQuote, AQuote, 0, TStringSplitOptions.None);
end;

function TStringHelper.Split(const Separators: array of Char; AQuoteStart, AQuoteEnd: Char): TStringArray;
begin
  Result := Split(Separators, AQuoteStart, AQuoteEnd, 0, TStringSplitOptions.None);
end;

function TStringHelper.Split(const Separators: array of Char; AQuoteStart, AQuoteEnd: Char;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Separators, AQuoteStart, AQuoteEnd, 0, Options);
end;

function TStringHelper.Split(const Separators: array of Char; AQuoteStart, AQuoteEnd: Char;
  ACount: SizeInt): TStringArray;
begin
  Result := Split(Separators, AQuoteStart, AQuoteEnd, ACount, TStringSplitOptions.None);
end;

function TStringHelper.Split(const Separators: array of string): TStringArray;
begin
  Result := Split(Separators, #0, #0, 0, TStringSplitOptions.None);
end;

function TStringHelper.Split(const Separators: array of string; ACount: SizeInt): TStringArray;
begin
  Result := Split(Separators, #0, #0, ACount, TStringSplitOptions.None);
end;

function TStringHelper.Split(const Separators: array of string; Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Separators, #0, #0, 0, Options);
end;

function TStringHelper.Split(const Separators: array of string; ACount: SizeInt;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Separators, #0, #0, ACount, Options);
end;

function TStringHelper.Split(const Separators: array of string; AQuote: Char): TStringArray;
begin
  Result := Split(Separators, AQuote, AQuote, 0, TStringSplitOptions.None);
end;

function TStringHelper.Split(const Separators: array of string; AQuoteStart, AQuoteEnd: Char): TStringArray;
begin
  Result := Split(Separators, AQuoteStart, AQuoteEnd, 0, TStringSplitOptions.None);
end;

function TStringHelper.Split(const Separators: array of string; AQuoteStart, AQuoteEnd: Char;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Separators, AQuoteStart, AQuoteEnd, 0, Options);
end;

function TStringHelper.Split(const Separators: array of string; AQuoteStart, AQuoteEnd: Char;
  ACount: SizeInt): TStringArray;
begin
  Result := Split(Separators, AQuoteStart, AQuoteEnd, ACount, TStringSplitOptions.None);
end;

function TStringHelper.Split(const Separators: array of Char; AQuoteStart, AQuoteEnd: Char; ACount: SizeInt;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(StringsOf(Separators), AQuoteStart, AQuoteEnd, ACount, Options);
end;

function TStringHelper.Split(const Separators: array of string; AQuoteStart, AQuoteEnd: Char; ACount: SizeInt;
  Options: TStringSplitOptions): TStringArray;
var
  Parts: TStringArray = nil;
  First, Found, Matched, Count: SizeInt;
begin
  First := 0;
  Count := 0;
  repeat
    Found := FindAny(Self, Separators, AQuoteStart, AQuoteEnd, First, Length, Matched);
    if Found < 0 then Found := Length;
    if (Found > First) or (Options <> TStringSplitOptions.ExcludeEmpty) then
    begin
      if Count = System.Length(Parts) then SetLength(Parts, 2 * Count + 8);
      Parts[Count] := Substring(First, Found - First);
      Inc(Count);
    end;
    if Matched >= 0 then First := Found + Separators[Matched].Length;
  until (Matched < 0) or (ACount > 0) and (Count = ACount);
  if (Options = TStringSplitOptions.ExcludeLastEmpty) and (Parts[Count - 1] = '') then Dec(Count);
  SetLength(Parts, Count);
  Result := Parts;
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
