{ The methods of AnsiString that search and split it. }

function StringsOf(const Characters: array of Char): TStringArray;
var
  Index: SizeInt;
begin
  Result := nil;
  SetLength(Result, Length(Characters));
  for Index := 0 to High(Characters) do Result[Index] := Characters[Index];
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
