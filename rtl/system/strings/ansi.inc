{ ANSI strings: bytes with a code page. }

procedure pxx_ansi_set_length(var Value: Pointer; Count: SizeInt; CodePage: Word);
begin
  ResizeString(Value, Count, AnsiSize, ConcreteCodePage(CodePage));
end;

{ A RawByteString takes the code page of its parts, if they agree on an encoding. }
function CommonCodePage(Parts: PPointer; Count: SizeInt): Word;
var
  Index: SizeInt;
begin
  Result := CP_NONE;
  for Index := 0 to Count - 1 do
    if Parts[Index] = nil then
      Continue
    else if not SameEncoding(Result, CodePageOf(Parts[Index])) then
      Exit(DefaultSystemCodePage)
    else if (Result = CP_NONE) or (Result = CP_ACP) then
      Result := CodePageOf(Parts[Index]);
end;

procedure JoinAcrossEncodings(var Destination: Pointer; Parts: PPointer; Count: SizeInt;
  CodePage: Word);
var
  Pair: array[0..1] of Pointer;
  Index: SizeInt;
begin
  Pair[0] := nil;
  Pair[1] := nil;
  for Index := 0 to Count - 1 do
  begin
    pxx_ansi_from_ansi(Pair[1], Parts[Index], CodePage);
    JoinStrings(Pair[0], @Pair[0], 2, AnsiSize, CodePage);
  end;
  pxx_ansi_release(Pair[1]);
  ReplaceString(Destination, Pair[0]);
end;

procedure pxx_ansi_concat_many(var Destination: Pointer; Parts: PPointer; Count: SizeInt;
  CodePage: Word);
var
  Index: SizeInt;
begin
  if CodePage = CP_NONE then
    CodePage := CommonCodePage(Parts, Count)
  else
    CodePage := ConcreteCodePage(CodePage);
  for Index := 0 to Count - 1 do
    if (Parts[Index] <> nil) and not SameEncoding(CodePageOf(Parts[Index]), CodePage) then
    begin
      JoinAcrossEncodings(Destination, Parts, Count, CodePage);
      Exit;
    end;
  JoinStrings(Destination, Parts, Count, AnsiSize, CodePage);
end;

procedure pxx_ansi_concat(var Destination: Pointer; Left, Right: Pointer; CodePage: Word);
var
  Parts: array[0..1] of Pointer;
begin
  Parts[0] := Left;
  Parts[1] := Right;
  if Left = nil then
    pxx_ansi_from_ansi(Destination, Right, CodePage)
  else if Right = nil then
    pxx_ansi_from_ansi(Destination, Left, CodePage)
  else
    pxx_ansi_concat_many(Destination, @Parts[0], 2, CodePage);
end;

{ Whether text in the code page Incoming can be put straight after Destination's. }
function CanAppendInPlace(Destination: Pointer; Incoming, CodePage: Word): Boolean; inline;
begin
  Result := IsUniqueString(Destination) and (StringHeader(Destination)^.CodePage = Incoming)
    and ((Incoming = ConcreteCodePage(CodePage)) or (CodePage = CP_NONE));
end;

procedure pxx_ansi_append(var Destination: Pointer; Source: Pointer; CodePage: Word);
var
  Start: SizeInt;
begin
  if (Source <> nil) and (Source <> Destination)
    and CanAppendInPlace(Destination, StringHeader(Source)^.CodePage, CodePage) then
  begin
    Start := StringHeader(Destination)^.Length;
    ResizeUniqueString(Destination, Start + StringHeader(Source)^.Length, AnsiSize);
    Move(Source^, PChar(Destination)[Start], StringHeader(Source)^.Length);
  end
  else
    pxx_ansi_concat(Destination, Destination, Source, CodePage);
end;

procedure pxx_ansi_append_char(var Destination: Pointer; Source: Char; CodePage: Word);
var
  Start: SizeInt;
begin
  if CanAppendInPlace(Destination, ConcreteCodePage(CodePage), CodePage) then
  begin
    Start := StringHeader(Destination)^.Length;
    ResizeUniqueString(Destination, Start + 1, AnsiSize);
  end
  else
  begin
    pxx_ansi_from_ansi(Destination, Destination, CodePage);
    Start := LengthOf(Destination);
    pxx_ansi_set_length(Destination, Start + 1, CodePage);
  end;
  PChar(Destination)[Start] := Source;
end;

function CompareAcrossEncodings(Left, Right: Pointer): SizeInt;
var
  LeftUtf8, RightUtf8: Pointer;
begin
  LeftUtf8 := nil;
  RightUtf8 := nil;
  pxx_ansi_from_ansi(LeftUtf8, Left, CP_UTF8);
  pxx_ansi_from_ansi(RightUtf8, Right, CP_UTF8);
  Result := CompareCharacters(LeftUtf8, LengthOf(LeftUtf8), RightUtf8, LengthOf(RightUtf8));
  pxx_ansi_release(LeftUtf8);
  pxx_ansi_release(RightUtf8);
end;

function pxx_ansi_compare(Left, Right: Pointer): SizeInt;
begin
  if (Left = nil) or (Right = nil) or (Left = Right) then
    Result := LengthOf(Left) - LengthOf(Right)
  else if SameEncoding(CodePageOf(Left), CodePageOf(Right)) then
    Result := CompareCharacters(Left, LengthOf(Left), Right, LengthOf(Right))
  else
    Result := CompareAcrossEncodings(Left, Right);
end;

function pxx_ansi_equal(Left, Right: Pointer): Boolean;
var
  Count: SizeInt;
begin
  if (Left = nil) or (Right = nil) or (Left = Right) then
    Exit(Left = Right);
  if StringHeader(Left)^.CodePage <> StringHeader(Right)^.CodePage then
    Exit(pxx_ansi_compare(Left, Right) = 0);
  Count := StringHeader(Left)^.Length;
  Result := (Count = StringHeader(Right)^.Length) and (FindDifference(Left, Right, Count) >= Count);
end;

procedure pxx_ansi_insert(var Destination: Pointer; Source: Pointer; Index: SizeInt);
var
  Converted: Pointer;
begin
  if (Destination = nil) or SameEncoding(CodePageOf(Destination), CodePageOf(Source)) then
  begin
    InsertString(Destination, Source, Index);
    Exit;
  end;
  Converted := nil;
  pxx_ansi_from_ansi(Converted, Source, CodePageOf(Destination));
  InsertString(Destination, Converted, Index);
  pxx_ansi_release(Converted);
end;

{ Bytes that carry no code page are taken as they are. }
procedure SetAnsi(var Destination: Pointer; Source: Pointer; Count: SizeInt; CodePage: Word);
begin
  SetElements(Destination, Source, Count, AnsiSize, ConcreteCodePage(CodePage));
end;

procedure pxx_ansi_from_unicode(var Destination: Pointer; Source: Pointer; CodePage: Word);
begin
  SetAnsiFromWide(Destination, Source, LengthOf(Source), CodePage);
end;

procedure pxx_ansi_from_short(var Destination: Pointer; const Source: ShortString; CodePage: Word);
begin
  SetAnsi(Destination, CharactersOf(Source), Length(Source), CodePage);
end;

procedure pxx_ansi_from_char(var Destination: Pointer; Source: Char; CodePage: Word);
begin
  SetAnsi(Destination, @Source, 1, CodePage);
end;

procedure pxx_ansi_from_widechar(var Destination: Pointer; Source: WideChar; CodePage: Word);
begin
  SetAnsiFromWide(Destination, @Source, 1, CodePage);
end;

procedure pxx_ansi_from_pchar(var Destination: Pointer; Source: PChar; CodePage: Word);
begin
  SetAnsi(Destination, Source, pxx_pchar_length(Source), CodePage);
end;

procedure pxx_ansi_from_pwidechar(var Destination: Pointer; Source: PWideChar; CodePage: Word);
begin
  SetAnsiFromWide(Destination, Source, pxx_pwidechar_length(Source), CodePage);
end;

procedure pxx_ansi_from_chars(var Destination: Pointer; Source: PChar; Count: SizeInt;
  ZeroBased: Boolean; CodePage: Word);
begin
  SetAnsi(Destination, Source, CharsLength(Source, Count, ZeroBased), CodePage);
end;

procedure pxx_ansi_from_widechars(var Destination: Pointer; Source: PWideChar; Count: SizeInt;
  ZeroBased: Boolean; CodePage: Word);
begin
  SetAnsiFromWide(Destination, Source, WideCharsLength(Source, Count, ZeroBased), CodePage);
end;

procedure pxx_chars_from_ansi(Destination: PChar; Capacity: SizeInt; Source: Pointer);
begin
  FillCharacterArray(PByte(Destination), Capacity, Source, LengthOf(Source));
end;

procedure pxx_chars_from_unicode(Destination: PChar; Capacity: SizeInt; Source: Pointer);
var
  Converted: Pointer;
begin
  Converted := nil;
  pxx_ansi_from_unicode(Converted, Source, CP_ACP);
  pxx_chars_from_ansi(Destination, Capacity, Converted);
  pxx_ansi_release(Converted);
end;

procedure pxx_ansi_set_string(var Value: Pointer; Source: PChar; Count: SizeInt; CodePage: Word);
begin
  SetAnsi(Value, Source, Count, CodePage);
end;

procedure pxx_ansi_set_string(var Value: Pointer; Source: PWideChar; Count: SizeInt; CodePage: Word);
begin
  if Source = nil then
    SetAnsi(Value, nil, Count, CodePage)
  else
    SetAnsiFromWide(Value, Source, Count, CodePage);
end;

procedure UniqueString(var S: RawByteString);
begin
  pxx_ansi_unique(Pointer(S));
end;

function StringCodePage(const S: RawByteString): TSystemCodePage;
begin
  Result := CodePageOf(Pointer(S));
end;

function StringElementSize(const S: RawByteString): Word;
begin
  Result := AnsiSize;
end;

function ReferencesTo(Value: Pointer): SizeInt;
begin
  if Value = nil then
    Exit(0);
  Result := StringHeader(Value)^.References;
end;

function StringRefCount(const S: RawByteString): SizeInt;
begin
  Result := ReferencesTo(Pointer(S));
end;

function StringOfChar(C: Char; Count: SizeInt): AnsiString;
begin
  SetAnsi(Pointer(Result), nil, Count, CP_ACP);
  FillChar(Pointer(Result)^, Count, C);
end;

function UpCase(const S: AnsiString): AnsiString;
begin
  Result := S;
  ChangeAsciiCase(pxx_ansi_unique(Pointer(Result)), Length(Result), True);
end;

function LowerCase(const S: AnsiString): AnsiString;
begin
  Result := S;
  ChangeAsciiCase(pxx_ansi_unique(Pointer(Result)), Length(Result), False);
end;

function Pos(const Part, S: RawByteString; Offset: SizeInt): SizeInt;
begin
  Result := FindElements(Pointer(Part), Length(Part), Pointer(S), Length(S), Offset, AnsiSize);
end;

function Pos(const Part: ShortString; const S: RawByteString; Offset: SizeInt): SizeInt;
begin
  Result := FindElements(PByte(@Part) + 1, Length(Part), Pointer(S), Length(S), Offset, AnsiSize);
end;

function Pos(Part: Char; const S: RawByteString; Offset: SizeInt): SizeInt;
begin
  if (Offset < 1) or (Offset > Length(S)) then
    Exit(0);
  Result := IndexByte(PChar(Pointer(S))[Offset - 1], Length(S) - Offset + 1, Byte(Part));
  if Result < 0 then
    Result := 0
  else
    Inc(Result, Offset);
end;
