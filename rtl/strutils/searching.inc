{ Finding, matching and replacing. }

function ContainsStr(const AText, ASubText: string): Boolean;
begin
  Result := Pos(ASubText, AText) > 0;
end;

function ContainsText(const AText, ASubText: string): Boolean;
begin
  Result := Pos(AnsiUpperCase(ASubText), AnsiUpperCase(AText)) > 0;
end;

function StartsStr(const ASubText, AText: string): Boolean;
begin
  Result := AText.StartsWith(ASubText);
end;

function EndsStr(const ASubText, AText: string): Boolean;
begin
  Result := AText.EndsWith(ASubText);
end;

function StartsText(const ASubText, AText: string): Boolean;
begin
  Result := SameText(LeftStr(AText, Length(ASubText)), ASubText);
end;

function EndsText(const ASubText, AText: string): Boolean;
begin
  Result := SameText(RightStr(AText, Length(ASubText)), ASubText);
end;

function ReplaceStr(const AText, AFromText, AToText: string): string;
begin
  Result := StringReplace(AText, AFromText, AToText, [rfReplaceAll]);
end;

function ReplaceText(const AText, AFromText, AToText: string): string;
begin
  Result := StringReplace(AText, AFromText, AToText, [rfReplaceAll, rfIgnoreCase]);
end;

function AnsiContainsStr(const AText, ASubText: string): Boolean;
begin
  Result := Pos(ASubText, AText) > 0;
end;

function AnsiContainsText(const AText, ASubText: string): Boolean;
begin
  Result := Pos(AnsiUpperCase(ASubText), AnsiUpperCase(AText)) > 0;
end;

function AnsiStartsStr(const ASubText, AText: string): Boolean;
begin
  Result := AText.StartsWith(ASubText);
end;

function AnsiEndsStr(const ASubText, AText: string): Boolean;
begin
  Result := AText.EndsWith(ASubText);
end;

function AnsiStartsText(const ASubText, AText: string): Boolean;
begin
  Result := AnsiSameText(LeftStr(AText, Length(ASubText)), ASubText);
end;

function AnsiEndsText(const ASubText, AText: string): Boolean;
begin
  Result := AnsiSameText(RightStr(AText, Length(ASubText)), ASubText);
end;

function AnsiReplaceStr(const AText, AFromText, AToText: string): string;
begin
  Result := StringReplace(AText, AFromText, AToText, [rfReplaceAll]);
end;

function AnsiReplaceText(const AText, AFromText, AToText: string): string;
begin
  Result := StringReplace(AText, AFromText, AToText, [rfReplaceAll, rfIgnoreCase]);
end;

function AnsiIndexStr(const AText: string; const AValues: array of string): Integer;
begin
  Result := IndexStr(AText, AValues);
end;

function AnsiIndexText(const AText: string; const AValues: array of string): Integer;
begin
  Result := IndexText(AText, AValues);
end;

function AnsiMatchStr(const AText: string; const AValues: array of string): Boolean;
begin
  Result := MatchStr(AText, AValues);
end;

function AnsiMatchText(const AText: string; const AValues: array of string): Boolean;
begin
  Result := MatchText(AText, AValues);
end;

function NPos(const C: string; S: string; N: Integer): SizeInt;
begin
  Result := 0;
  repeat Result := Pos(C, S, Result + 1); Dec(N) until (Result = 0) or (N <= 0);
  if N < 0 then Result := 0;
end;

function PosSetEx(const C: TSysCharSet; const S: AnsiString; Count: Integer): SizeInt;
var
  Index: SizeInt;
begin
  for Index := Max(Count, 1) to Length(S) do
    if S[Index] in C then Exit(Index);
  Result := 0;
end;

function PosSetEx(const C: string; const S: AnsiString; Count: Integer): SizeInt;
var
  Wanted: TSysCharSet = [];
  Symbol: Char;
begin
  for Symbol in C do Include(Wanted, Symbol);
  Result := PosSetEx(Wanted, S, Count);
end;

function PosSet(const C: TSysCharSet; const S: AnsiString): SizeInt;
begin
  Result := PosSetEx(C, S, 1);
end;

function PosSet(const C: string; const S: AnsiString): SizeInt;
begin
  Result := PosSetEx(C, S, 1);
end;

function SearchBuf(Buf: PChar; BufLen, SelStart, SelLength: SizeInt; SearchString: string;
  Options: TStringSearchOptions): PChar;
var
  Size, Index: SizeInt;
begin
  Size := Length(SearchString);
  if (Size = 0) or (SelStart < 0) or (SelLength < 0) then Exit(nil);
  if soDown in Options then Index := SelStart + SelLength else Index := Min(SelStart, BufLen) - Size;
  while (Index >= 0) and (Index + Size <= BufLen) do
  begin
    Result := Buf + Index;
    if (CompareMem(Result, PChar(SearchString), Size) or
      not (soMatchCase in Options) and (StrLIComp(Result, PChar(SearchString), Size) = 0)) and
      (not (soWholeWord in Options) or ((Index = 0) or
      (Result[-1] in WordDelimiters)) and ((Index + Size = BufLen) or (Result[Size] in WordDelimiters))) then Exit;
    Inc(Index, 2 * Ord(soDown in Options) - 1);
  end;
  Result := nil;
end;

function SearchBuf(Buf: PChar; BufLen, SelStart, SelLength: SizeInt; SearchString: string): PChar;
begin
  Result := SearchBuf(Buf, BufLen, SelStart, SelLength, SearchString, [soDown]);
end;

{ Matches may overlap. Origin is the index that the caller gives to the first character. }
function FindMatches(const S, Pattern: string; out Matches: SizeIntArray; All: Boolean; Origin: SizeInt): Boolean;
var
  Found, Count: SizeInt;
begin
  Matches := nil;
  Count := 0;
  Found := Pos(Pattern, S);
  while Found > 0 do
  begin
    if Count = Length(Matches) then SetLength(Matches, 2 * Count + 4);
    Matches[Count] := Found - 1 + Origin;
    Inc(Count);
    if All then Found := Pos(Pattern, S, Found + 1) else Found := 0;
  end;
  SetLength(Matches, Count);
  Result := Count > 0;
end;

function TextAt(Characters: PChar; Count: SizeInt): string;
begin
  SetString(Result, Characters, Count);
end;

function FindMatchesBoyerMooreCaseSensitive(const S, OldPattern: PChar; const SSize, OldPatternSize: SizeInt;
  out AMatches: SizeIntArray; const AMatchAll: Boolean): Boolean;
begin
  Result := FindMatches(TextAt(S, SSize), TextAt(OldPattern, OldPatternSize), AMatches, AMatchAll, 0);
end;

function FindMatchesBoyerMooreCaseSensitive(const S, OldPattern: string; out AMatches: SizeIntArray;
  const AMatchAll: Boolean): Boolean;
begin
  Result := FindMatches(S, OldPattern, AMatches, AMatchAll, 1);
end;

function FindMatchesBoyerMooreCaseInSensitive(const S, OldPattern: PChar; const SSize, OldPatternSize: SizeInt;
  out AMatches: SizeIntArray; const AMatchAll: Boolean): Boolean;
begin
  Result := FindMatches(LowerCase(TextAt(S, SSize)), LowerCase(TextAt(OldPattern, OldPatternSize)), AMatches,
    AMatchAll, 0);
end;

function FindMatchesBoyerMooreCaseInSensitive(const S, OldPattern: string; out AMatches: SizeIntArray;
  const AMatchAll: Boolean): Boolean;
begin
  Result := FindMatches(LowerCase(S), LowerCase(OldPattern), AMatches, AMatchAll, 1);
end;

function StringReplace(const S, OldPattern, NewPattern: string; Flags: TReplaceFlags; out ACount: Integer;
  Algorithm: TStringReplaceAlgorithm): string;
begin
  Result := SysUtils.StringReplace(S, OldPattern, NewPattern, Flags, ACount);
end;

function StringReplace(const S, OldPattern, NewPattern: string; Flags: TReplaceFlags;
  Algorithm: TStringReplaceAlgorithm): string;
begin
  Result := SysUtils.StringReplace(S, OldPattern, NewPattern, Flags);
end;

function StringReplace(const S, OldPattern, NewPattern: UnicodeString; Flags: TReplaceFlags): UnicodeString;
begin
  Result := UnicodeStringReplace(S, OldPattern, NewPattern, Flags);
end;

function StringReplace(const S, OldPattern, NewPattern: WideString; Flags: TReplaceFlags): WideString;
begin
  Result := WideStringReplace(S, OldPattern, NewPattern, Flags);
end;

function PatternAt(const S: string; Index: SizeInt; const Patterns: array of string; IgnoreCase: Boolean): SizeInt;
begin
  Result := 0;
  while (Result <= High(Patterns)) and ((Patterns[Result] = '') or
    (string.Compare(S, Index - 1, Patterns[Result], 0, Length(Patterns[Result]), IgnoreCase) <> 0)) do Inc(Result);
end;

function StringsReplace(const S: string; OldPattern, NewPattern: array of string; Flags: TReplaceFlags): string;
var
  Output: string = '';
  Index: SizeInt = 1;
  Found: SizeInt;
begin
  if Length(OldPattern) <> Length(NewPattern) then raise Exception.Create(SErrAmountStrings);
  while Index <= Length(S) do
  begin
    Found := PatternAt(S, Index, OldPattern, rfIgnoreCase in Flags);
    if Found > High(OldPattern) then
    begin
      Output := Output + S[Index];
      Inc(Index);
      Continue;
    end;
    Output := Output + NewPattern[Found];
    Inc(Index, Length(OldPattern[Found]));
    if not (rfReplaceAll in Flags) then Break;
  end;
  Result := Output + Copy(S, Index, Length(S));
end;

function FindPartFrom(const Wilds, S: string; First: SizeInt): SizeInt;
var
  Index, Matched: SizeInt;
begin
  for Index := First to Length(S) - Length(Wilds) + 1 do
  begin
    Matched := 0;
    while (Matched < Length(Wilds)) and (Wilds[Matched + 1] in ['?', S[Index + Matched]]) do Inc(Matched);
    if Matched = Length(Wilds) then Exit(Index);
  end;
  Result := 0;
end;

function FindPart(const HelpWilds, InputStr: string): SizeInt;
begin
  Result := FindPartFrom(HelpWilds, InputStr, 1);
end;

function IsWild(InputStr, Wilds: string; IgnoreCase: Boolean): Boolean;
var
  Parts: TStringArray;
  Index, Next, Found: SizeInt;
begin
  if IgnoreCase then Exit(IsWild(AnsiUpperCase(InputStr), AnsiUpperCase(Wilds), False));
  Parts := Wilds.Split(['*']);
  Next := 1;
  for Index := 0 to High(Parts) do
  begin
    if Index = High(Parts) then Next := Max(Next, Length(InputStr) - Length(Parts[Index]) + 1);
    Found := FindPartFrom(Parts[Index], InputStr, Next);
    if (Found = 0) or (Index = 0) and (Found <> 1) then Exit(False);
    Next := Found + Length(Parts[Index]);
  end;
  Result := True;
end;

function NaturalCompareText(const S1, S2: string): Integer;
begin
  Result := NaturalCompareText(S1, S2, FormatSettings.DecimalSeparator, FormatSettings.ThousandSeparator);
end;

{ The run of digits, or of other characters, at Cursor. }
function NextRun(var Cursor: PChar): string;
var
  First: PChar;
begin
  First := Cursor;
  while (Cursor^ <> #0) and ((Cursor^ in DigitChars) = (First^ in DigitChars)) do Inc(Cursor);
  Result := TextAt(First, Cursor - First);
end;

function CompareRuns(const A, B: string): Integer;
begin
  if not (PChar(A)^ in DigitChars) or not (PChar(B)^ in DigitChars) then Exit(Sign(AnsiCompareText(A, B)));
  Result := Sign(CompareStr(AddChar('0', A, Length(B)), AddChar('0', B, Length(A))));
  if Result = 0 then Result := CompareValue(Length(B), Length(A));
end;

function NaturalCompareText(const Str1, Str2: string; const ADecSeparator, AThousandSeparator: Char): Integer;
var
  A, B: PChar;
begin
  A := PChar(Str1);
  B := PChar(Str2);
  repeat
    Result := CompareRuns(NextRun(A), NextRun(B));
  until (Result <> 0) or (A^ = #0) and (B^ = #0);
end;
