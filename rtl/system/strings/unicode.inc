{ Unicode strings: UTF-16. WideString is the same type. Much of the work needs only the header,
  and is done by the routines for ANSI strings. }

procedure pxx_unicode_add_reference(Value: Pointer);
begin
  pxx_ansi_add_reference(Value);
end;

procedure pxx_unicode_release(var Value: Pointer);
begin
  pxx_ansi_release(Value);
end;

procedure pxx_unicode_assign(var Destination: Pointer; Source: Pointer);
begin
  pxx_ansi_assign(Destination, Source);
end;

function pxx_unicode_unique(var Value: Pointer): Pointer;
begin
  Result := pxx_ansi_unique(Value);
end;

function pxx_unicode_part(Source: Pointer; Index, Count: SizeInt): UnicodeString;
begin
  SetPart(Pointer(Result), Source, Index, Count);
end;

procedure pxx_unicode_delete(var Destination: Pointer; Index, Count: SizeInt);
begin
  pxx_ansi_delete(Destination, Index, Count);
end;

procedure pxx_unicode_insert(var Destination: Pointer; Source: Pointer; Index: SizeInt);
begin
  InsertString(Destination, Source, Index);
end;

procedure pxx_unicode_set_length(var Value: Pointer; Count: SizeInt);
begin
  ResizeString(Value, Count, WideSize, CP_UTF16);
end;

procedure pxx_unicode_concat_many(var Destination: Pointer; Parts: PPointer; Count: SizeInt);
begin
  JoinStrings(Destination, Parts, Count, WideSize, CP_UTF16);
end;

procedure pxx_unicode_concat(var Destination: Pointer; Left, Right: Pointer);
var
  Parts: array[0..1] of Pointer;
begin
  Parts[0] := Left;
  Parts[1] := Right;
  pxx_unicode_concat_many(Destination, @Parts[0], 2);
end;

procedure pxx_unicode_append(var Destination: Pointer; Source: Pointer);
begin
  pxx_unicode_concat(Destination, Destination, Source);
end;

function pxx_unicode_compare(Left, Right: Pointer): SizeInt;
begin
  Result := CompareWord(Left^, Right^, Smaller(LengthOf(Left), LengthOf(Right)));
  if Result = 0 then
    Result := LengthOf(Left) - LengthOf(Right);
end;

function pxx_unicode_equal(Left, Right: Pointer): Boolean;
begin
  Result := (Left = Right)
    or (LengthOf(Left) = LengthOf(Right)) and (CompareWord(Left^, Right^, LengthOf(Left)) = 0);
end;

procedure SetWide(var Destination: Pointer; Source: PWideChar; Count: SizeInt);
begin
  SetElements(Destination, Source, Count, WideSize, CP_UTF16);
end;

procedure pxx_unicode_from_ansi(var Destination: Pointer; Source: Pointer);
begin
  SetWideFromAnsi(Destination, Source, LengthOf(Source), CodePageOf(Source));
end;

procedure pxx_unicode_from_short(var Destination: Pointer; const Source: ShortString);
begin
  SetWideFromAnsi(Destination, CharactersOf(Source), Length(Source), CP_ACP);
end;

procedure pxx_unicode_from_char(var Destination: Pointer; Source: Char);
begin
  pxx_unicode_from_widechar(Destination, pxx_widechar_from_char(Source));
end;

procedure pxx_unicode_from_widechar(var Destination: Pointer; Source: WideChar);
begin
  SetWide(Destination, @Source, 1);
end;

procedure pxx_unicode_from_pchar(var Destination: Pointer; Source: PChar);
begin
  SetWideFromAnsi(Destination, Source, pxx_pchar_length(Source), CP_ACP);
end;

procedure pxx_unicode_from_pwidechar(var Destination: Pointer; Source: PWideChar);
begin
  SetWide(Destination, Source, pxx_pwidechar_length(Source));
end;

procedure pxx_unicode_from_chars(var Destination: Pointer; Source: PChar; Count: SizeInt;
  ZeroBased: Boolean);
begin
  SetWideFromAnsi(Destination, Source, CharsLength(Source, Count, ZeroBased), CP_ACP);
end;

procedure pxx_unicode_from_widechars(var Destination: Pointer; Source: PWideChar; Count: SizeInt;
  ZeroBased: Boolean);
begin
  SetWide(Destination, Source, WideCharsLength(Source, Count, ZeroBased));
end;

procedure pxx_widechars_from_unicode(Destination: PWideChar; Capacity: SizeInt; Source: Pointer);
begin
  FillCharacterArray(PByte(Destination), Capacity * WideSize, Source, LengthOf(Source) * WideSize);
end;

procedure FillWideCharsFromAnsi(Destination: PWideChar; Capacity: SizeInt; Source: PChar;
  Count: SizeInt; CodePage: Word);
var
  Converted: Pointer;
begin
  Converted := nil;
  SetWideFromAnsi(Converted, Source, Count, CodePage);
  pxx_widechars_from_unicode(Destination, Capacity, Converted);
  pxx_ansi_release(Converted);
end;

procedure pxx_widechars_from_ansi(Destination: PWideChar; Capacity: SizeInt; Source: Pointer);
begin
  FillWideCharsFromAnsi(Destination, Capacity, Source, LengthOf(Source), CodePageOf(Source));
end;

procedure pxx_widechars_from_short(Destination: PWideChar; Capacity: SizeInt;
  const Source: ShortString);
begin
  FillWideCharsFromAnsi(Destination, Capacity, CharactersOf(Source), Length(Source), CP_ACP);
end;

procedure pxx_unicode_set_string(var Value: Pointer; Source: PWideChar; Count: SizeInt);
begin
  SetWide(Value, Source, Count);
end;

procedure pxx_unicode_set_string(var Value: Pointer; Source: PChar; Count: SizeInt);
begin
  if Source = nil then
    SetWide(Value, nil, Count)
  else
    SetWideFromAnsi(Value, Source, Count, CP_ACP);
end;

procedure UniqueString(var S: UnicodeString);
begin
  pxx_ansi_unique(Pointer(S));
end;

function StringCodePage(const S: UnicodeString): TSystemCodePage;
begin
  Result := CP_UTF16;
end;

function StringElementSize(const S: UnicodeString): Word;
begin
  Result := WideSize;
end;

function StringRefCount(const S: UnicodeString): SizeInt;
begin
  Result := ReferencesTo(Pointer(S));
end;

function UpCase(const S: UnicodeString): UnicodeString;
begin
  Result := WideStringManager.UpperUnicodeStringProc(S);
end;

function LowerCase(const S: UnicodeString): UnicodeString;
begin
  Result := WideStringManager.LowerUnicodeStringProc(S);
end;

function UpCase(C: UnicodeChar): UnicodeChar;
begin
  Result := WideStringManager.UpperUnicodeStringProc(C)[1];
end;

function LowerCase(C: UnicodeChar): UnicodeChar;
begin
  Result := WideStringManager.LowerUnicodeStringProc(C)[1];
end;

function Pos(const Part, S: UnicodeString; Offset: SizeInt): SizeInt;
begin
  Result := FindElements(Pointer(Part), Length(Part), Pointer(S), Length(S), Offset, WideSize);
end;

function Pos(Part: UnicodeChar; const S: UnicodeString; Offset: SizeInt): SizeInt;
begin
  Result := FindElements(PByte(@Part), 1, Pointer(S), Length(S), Offset, WideSize);
end;

function Pos(Part: Char; const S: UnicodeString; Offset: SizeInt): SizeInt;
begin
  Result := Pos(pxx_widechar_from_char(Part), S, Offset);
end;

function Pos(const Part: RawByteString; const S: UnicodeString; Offset: SizeInt): SizeInt;
begin
  Result := Pos(UnicodeString(Part), S, Offset);
end;

function Pos(const Part: ShortString; const S: UnicodeString; Offset: SizeInt): SizeInt;
begin
  Result := Pos(UnicodeString(Part), S, Offset);
end;

function Pos(const Part: UnicodeString; const S: RawByteString; Offset: SizeInt): SizeInt;
begin
  Result := Pos(Part, UnicodeString(S), Offset);
end;

function StringToWideChar(const S: RawByteString; Dest: PWideChar; DestSize: SizeInt): PWideChar;
begin
  Result := Dest;
  if DestSize <= 0 then
    Exit;
  pxx_widechars_from_ansi(Dest, DestSize - 1, Pointer(S));
  Dest[DestSize - 1] := #0;
end;

function StringToUnicodeChar(const S: RawByteString; Dest: PWideChar; DestSize: SizeInt): PWideChar;
begin
  Result := StringToWideChar(S, Dest, DestSize);
end;

function WideCharToString(S: PWideChar): UnicodeString;
begin
  Result := S;
end;

function WideCharLenToString(S: PWideChar; Count: SizeInt): UnicodeString;
begin
  SetString(Result, S, Count);
end;

procedure WideCharToStrVar(S: PWideChar; out Dest: UnicodeString);
begin
  Dest := S;
end;

procedure WideCharLenToStrVar(S: PWideChar; Count: SizeInt; out Dest: UnicodeString);
begin
  SetString(Dest, S, Count);
end;

procedure WideCharToStrVar(S: PWideChar; out Dest: AnsiString);
begin
  Dest := S;
end;

procedure WideCharLenToStrVar(S: PWideChar; Count: SizeInt; out Dest: AnsiString);
begin
  SetString(Dest, S, Count);
end;

function UnicodeCharToString(S: PWideChar): UnicodeString;
begin
  Result := S;
end;

function UnicodeCharLenToString(S: PWideChar; Count: SizeInt): UnicodeString;
begin
  SetString(Result, S, Count);
end;

procedure UnicodeCharLenToStrVar(S: PWideChar; Count: SizeInt; out Dest: UnicodeString);
begin
  SetString(Dest, S, Count);
end;

procedure UnicodeCharToStrVar(S: PWideChar; out Dest: AnsiString);
begin
  Dest := S;
end;

procedure UnicodeCharLenToStrVar(S: PWideChar; Count: SizeInt; out Dest: AnsiString);
begin
  SetString(Dest, S, Count);
end;
