{ Comparing, quoting and wrapping text, without regard to the locale. }

function UpperCode(Code: SizeInt): SizeInt; inline;
begin
  Result := Code - Ord(SizeUInt(Code - Ord('a')) < 26) shl 5;
end;

function LowerCode(Code: SizeInt): SizeInt; inline;
begin
  Result := Code + Ord(SizeUInt(Code - Ord('A')) < 26) shl 5;
end;

{ Flips the case of the 26 letters that start at First. Text without any is shared, not copied. }
{ The case bit of each byte of Chunk that is one of the 26 letters from First. }
function CaseBits(Chunk: PtrUInt; First: Char): PtrUInt; inline;
const
  EveryByte = High(PtrUInt) div 255;
var
  Low7: PtrUInt;
begin
  Low7 := Chunk and (EveryByte * $7F);
  Result := ((Low7 + EveryByte * PtrUInt($80 - Ord(First))) and not (Low7 + EveryByte * PtrUInt($80 - 26 - Ord(First)))
    and not Chunk and (EveryByte * $80)) shr 2;
end;

function FlipCase(const S: string; First: Char): string;
var
  Index, Words: SizeInt;
  Chunks: PPtrUInt;
begin
  Result := S;
  Words := Length(S) div SizeOf(PtrUInt);
  Index := 0;
  while (Index < Words) and (CaseBits(ChunkAt(Result, Index * SizeOf(PtrUInt)), First) = 0) do Inc(Index);
  if Index < Words then UniqueString(Result);
  Chunks := Pointer(Result);
  for Index := Index to Words - 1 do Chunks[Index] := Chunks[Index] xor CaseBits(Chunks[Index], First);
  for Index := Words * SizeOf(PtrUInt) + 1 to Length(Result) do
    if Byte(Ord(Result[Index]) - Ord(First)) < 26 then Result[Index] := Chr(Ord(Result[Index]) xor 32);
end;

function FlipCase(const S: UnicodeString; First: Char): UnicodeString;
var
  Index: SizeInt;
begin
  Result := S;
  for Index := 1 to Length(Result) do
    if Word(Ord(Result[Index]) - Ord(First)) < 26 then Result[Index] := WideChar(Ord(Result[Index]) xor 32);
end;

function UpperCase(const S: string): string;
begin
  Result := FlipCase(S, 'a');
end;

function LowerCase(const S: string): string;
begin
  Result := FlipCase(S, 'A');
end;

function UpperCase(const S: UnicodeString): UnicodeString;
begin
  Result := FlipCase(S, 'a');
end;

function LowerCase(const S: UnicodeString): UnicodeString;
begin
  Result := FlipCase(S, 'A');
end;

function LowerCase(const V: Variant): string;
begin
  Result := FlipCase(string(V), 'A');
end;

function ChunkAt(const S: string; Offset: SizeInt): PtrUInt; inline;
begin
  Result := Unaligned(PPtrUInt(PByte(Pointer(S)) + Offset)^);
end;

function CompareStr(const S1, S2: string): Integer;
var
  Index, Common: SizeInt;
begin
  Common := Smaller(Length(S1), Length(S2));
  Index := 0;
  while (Index <= Common - SizeOf(PtrUInt)) and (ChunkAt(S1, Index) = ChunkAt(S2, Index)) do Inc(Index, SizeOf(PtrUInt));
  for Index := Index + 1 to Common do
    if S1[Index] <> S2[Index] then Exit(Ord(S1[Index]) - Ord(S2[Index]));
  Result := Order(Length(S1), Length(S2));
end;

function CompareText(const S1, S2: string): Integer;
var
  Index, Common: SizeInt;
begin
  Common := Smaller(Length(S1), Length(S2));
  Index := 0;
  { Bytes may differ only in the case bit of a letter. }
  while (Index <= Common - SizeOf(PtrUInt)) and ((ChunkAt(S1, Index) xor ChunkAt(S2, Index))
    and not CaseBits(ChunkAt(S1, Index) or High(PtrUInt) div 255 * $20, 'a') = 0) do Inc(Index, SizeOf(PtrUInt));
  for Index := Index + 1 to Common do
    if S1[Index] <> S2[Index] then
    begin
      Result := UpperCode(Ord(S1[Index])) - UpperCode(Ord(S2[Index]));
      if Result <> 0 then Exit;
    end;
  Result := Order(Length(S1), Length(S2));
end;

function SameText(const S1, S2: string): Boolean;
begin
  Result := (Length(S1) = Length(S2)) and (CompareText(S1, S2) = 0);
end;

function SameStr(const S1, S2: string): Boolean;
begin
  Result := (Length(S1) = Length(S2)) and CompareMem(Pointer(S1), Pointer(S2), Length(S1));
end;

function CharInSet(Ch: AnsiChar; const CSet: TSysCharSet): Boolean;
begin
  Result := Ch in CSet;
end;

function CharInSet(Ch: WideChar; const CSet: TSysCharSet): Boolean;
begin
  Result := (Ord(Ch) < 256) and (Chr(Ord(Ch)) in CSet);
end;

function LeftStr(const S: string; Count: Integer): string;
begin
  Result := Copy(S, 1, Count);
end;

function RightStr(const S: string; Count: Integer): string;
begin
  Result := Copy(S, Larger(Length(S) - Count, 0) + 1, Count);
end;

function IsDelimiter(const Delimiters, S: string; Index: SizeInt): Boolean;
begin
  Result := (Index > 0) and (Index <= Length(S)) and (Pos(S[Index], Delimiters) > 0);
end;

function LastDelimiter(const Delimiters, S: string): SizeInt;
begin
  Result := Length(S);
  while (Result > 0) and (Pos(S[Result], Delimiters) = 0) do Dec(Result);
end;

function IsValidIdent(const Ident: string; AllowDots: Boolean; StrictDots: Boolean): Boolean;
var
  AtStart: Boolean = True;
  Symbol: Char;
begin
  for Symbol in Ident do
    if Symbol in ['A'..'Z', 'a'..'z', '_'] then AtStart := False
    else if AtStart then Exit(False)
    else if AllowDots and (Symbol = '.') then AtStart := StrictDots
    else if not (Symbol in ['0'..'9']) then Exit(False);
  Result := not AtStart;
end;

function HashName(Name: PAnsiChar): LongWord;
var
  Index: SizeInt;
begin
  Result := 0;
  { As in FPC, the hash leaves out the first character and takes in the final zero. }
  for Index := 1 to Length(Name) do
  begin
    Result := LongWord(Result shl 4) + LongWord(UpperCode(Ord(Name[Index])));
    Result := (Result xor ((Result shr 24) and $F0)) and $0FFFFFFF;
  end;
  if Result = 0 then Result := High(LongWord);
end;

function QuotedStr(const S: string): string;
begin
  Result := AnsiQuotedStr(S, '''');
end;

function AnsiQuotedStr(const S: string; Quote: Char): string;
begin
  Result := Quote + StringReplace(S, Quote, Quote + Quote, [rfReplaceAll]) + Quote;
end;

function AnsiExtractQuotedStr(var Src: PChar; Quote: Char): string;
var
  First: PChar;
begin
  if Src^ <> Quote then Exit(Src);
  Inc(Src);
  First := Src;
  while (Src^ <> #0) and ((Src^ <> Quote) or (Src[1] = Quote)) do Inc(Src, 1 + Ord(Src^ = Quote));
  SetString(Result, First, Src - First);
  Result := StringReplace(Result, Quote + Quote, Quote, [rfReplaceAll]);
  if Src^ = Quote then Inc(Src);
end;

function AnsiDequotedStr(const S: string; AQuote: Char): string;
var
  Cursor: PChar;
begin
  Cursor := PChar(S);
  if (S <> '') and (S[1] = AQuote) then Result := AnsiExtractQuotedStr(Cursor, AQuote) else Result := S;
end;

function AdjustLineBreaks(const S: string): string;
begin
  Result := AdjustLineBreaks(S, DefaultTextLineBreakStyle);
end;

function AdjustLineBreaks(const S: string; Style: TTextLineBreakStyle): string;
begin
  Result := StringReplace(StringReplace(S, #13#10, #10, [rfReplaceAll]), #13, #10, [rfReplaceAll]);
  case Style of
    tlbsCRLF: Result := StringReplace(Result, #10, #13#10, [rfReplaceAll]);
    tlbsCR: Result := StringReplace(Result, #10, #13, [rfReplaceAll]);
  end;
end;

{ How many characters from Start belong on one line: it ends at the first break from MaxCol on. Quoted text is never
  broken. }
function WrappedLength(const Line, BreakStr: string; const BreakChars: TSysCharSet; MaxCol, Start: SizeInt): SizeInt;
var
  Quote: Char = #0;
  Count: SizeInt;
begin
  for Count := 1 to Length(Line) - Start + 1 do
    if Line[Start + Count - 1] = Quote then Quote := #0
    else if (Quote = #0) and (Line[Start + Count - 1] in ['''', '"']) then Quote := Line[Start + Count - 1]
    else if Quote <> #0 then Continue
    else if (BreakStr <> '') and (StrLComp(@Line[Start + Count - 1], PChar(BreakStr), Length(BreakStr)) = 0) then
      Exit(Count + Length(BreakStr) - 1)
    else if (Count >= MaxCol) and (Line[Start + Count - 1] in BreakChars) then Exit(Count);
  Result := Length(Line) - Start + 1;
end;

function WrapText(const Line, BreakStr: string; const BreakChars: TSysCharSet; MaxCol: Integer): string;
var
  Start: SizeInt = 1;
  Output: string = '';
  Piece: string;
begin
  while Start <= Length(Line) do
  begin
    Piece := Copy(Line, Start, WrappedLength(Line, BreakStr, BreakChars, MaxCol, Start));
    Inc(Start, Length(Piece));
    Output := Output + Piece;
    if (Start <= Length(Line)) and (RightStr(Piece, Length(BreakStr)) <> BreakStr) then Output := Output + BreakStr;
  end;
  Result := Output;
end;

function WrapText(const Line: string; MaxCol: Integer): string;
begin
  Result := WrapText(Line, LineEnding, [' ', '-', #9], MaxCol);
end;

{ Reads one field of SScanf at Cursor into Target. }
function ScanField(var Cursor: PChar; Kind: Char; Target: Pointer): Boolean;

  function Take(const Allowed: TSysCharSet): string;
  var
    First: PChar;
  begin
    while Cursor^ = ' ' do Inc(Cursor);
    First := Cursor;
    while Cursor^ in Allowed do Inc(Cursor);
    SetString(Result, First, Cursor - First);
  end;

begin
  case Kind of
    'd': Result := TryStrToInt(Take(['0'..'9', '+', '-']), PLongInt(Target)^);
    'f': Result := TryStrToFloat(Take(['0'..'9', '+', '-', 'e', 'E', FormatSettings.DecimalSeparator]),
      PExtended(Target)^);
    's':
      begin
        PString(Target)^ := Take([#1..#255] - [' ']);
        Result := PString(Target)^ <> '';
      end;
  else
    Result := (Kind = 'c') and (Cursor^ <> #0);
    if Result then PChar(Target)^ := Cursor^;
    Inc(Cursor, Ord(Result));
  end;
end;

function SScanf(const S: string; const Fmt: string; const Pointers: array of Pointer): Integer;
var
  Cursor, Pattern: PChar;
begin
  Result := 0;
  Cursor := PChar(S);
  Pattern := PChar(Fmt);
  while (Pattern^ <> #0) and (Result <= High(Pointers)) do
  begin
    if (Pattern^ = '%') and (Pattern[1] <> '%') then
    begin
      Inc(Pattern);
      if not ScanField(Cursor, Pattern^, Pointers[Result]) then Exit;
      Inc(Result);
    end
    else if Pattern^ <> ' ' then
    begin
      Inc(Pattern, Ord(Pattern^ = '%'));
      while Cursor^ = ' ' do Inc(Cursor);
      if Cursor^ <> Pattern^ then Exit;
      Inc(Cursor);
    end;
    Inc(Pattern);
  end;
end;

function NewStr(const S: string): PString;
begin
  if S = '' then Exit(nil);
  New(Result);
  Result^ := S;
end;

procedure DisposeStr(S: PString);
begin
  if (S <> nil) and (S <> NullStr) then Dispose(S);
end;

procedure DisposeStr(S: PShortString);
begin
  FreeMem(S);
end;

procedure AssignStr(var P: PString; const S: string);
begin
  P^ := S;
end;

procedure AppendStr(var Dest: string; const S: string);
begin
  Dest := Dest + S;
end;

function LoadStr(Ident: Integer): string;
begin
  Result := '';
end;
