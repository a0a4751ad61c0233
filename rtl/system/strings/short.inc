{ Short strings: a length byte and the characters. What does not fit is dropped. }

function CharactersOf(const S: ShortString): PChar; inline;
begin
  Result := PChar(@S) + 1;
end;

procedure SetShort(var Destination: ShortString; Capacity: SizeInt; Source: Pointer;
  Count: SizeInt);
begin
  Count := Smaller(Count, Capacity);
  Move(Source^, Destination[1], Count);
  Destination[0] := Chr(Count);
end;

procedure SetShortFromWide(var Destination: ShortString; Capacity: SizeInt; Source: PWideChar;
  Count: SizeInt);
var
  Converted: Pointer;
begin
  Converted := nil;
  SetAnsiFromWide(Converted, Source, Count, CP_ACP);
  SetShort(Destination, Capacity, Converted, LengthOf(Converted));
  pxx_ansi_release(Converted);
end;

procedure pxx_short_assign(var Destination: ShortString; Capacity: SizeInt;
  const Source: ShortString);
begin
  SetShort(Destination, Capacity, CharactersOf(Source), Length(Source));
end;

procedure pxx_short_set_length(var Value: ShortString; Capacity, Count: SizeInt);
begin
  Value[0] := Chr(Larger(Smaller(Count, Capacity), 0));
end;

procedure pxx_short_append(var Destination: ShortString; Capacity: SizeInt;
  const Source: ShortString);
var
  Count: SizeInt;
begin
  Count := Larger(Smaller(Length(Source), Capacity - Length(Destination)), 0);
  Move(Source[1], CharactersOf(Destination)[Length(Destination)], Count);
  Destination[0] := Chr(Length(Destination) + Count);
end;

procedure pxx_short_concat_many(var Destination: ShortString; Capacity: SizeInt; Parts: PPointer;
  Count: SizeInt);
var
  Joined: ShortString;
  Index: SizeInt;
begin
  Joined[0] := #0;
  for Index := 0 to Count - 1 do
    pxx_short_append(Joined, Capacity, PShortString(Parts[Index])^);
  Move(Joined, Destination, Length(Joined) + 1);
end;

procedure pxx_short_concat(var Destination: ShortString; Capacity: SizeInt;
  const Left, Right: ShortString);
var
  Parts: array[0..1] of Pointer;
begin
  if @Destination = @Right then
  begin
    Parts[0] := @Left;
    Parts[1] := @Right;
    pxx_short_concat_many(Destination, Capacity, @Parts[0], 2);
    Exit;
  end;
  if @Destination <> @Left then
    pxx_short_assign(Destination, Capacity, Left);
  pxx_short_append(Destination, Capacity, Right);
end;

function pxx_short_compare(const Left, Right: ShortString): SizeInt;
begin
  Result := CompareCharacters(PByte(@Left) + 1, Length(Left), PByte(@Right) + 1, Length(Right));
end;

function pxx_short_equal(const Left, Right: ShortString): Boolean;
begin
  Result := (Length(Left) = Length(Right))
    and (FindDifference(@Left, @Right, Length(Left) + 1) > Length(Left));
end;

function pxx_short_part(const Source: ShortString; Index, Count: SizeInt): ShortString;
begin
  ClipRange(Length(Source), Index, Count);
  SetShort(Result, High(Result), PChar(@Source) + Index, Count);
end;

procedure pxx_short_insert(var Destination: ShortString; Capacity: SizeInt;
  const Source: ShortString; Index: SizeInt);
var
  Head, Tail: ShortString;
begin
  Index := Larger(Index, 1);
  Head := pxx_short_part(Destination, 1, Index - 1);
  Tail := pxx_short_part(Destination, Index, High(Tail));
  pxx_short_append(Head, High(Head), Source);
  pxx_short_concat(Destination, Capacity, Head, Tail);
end;

procedure pxx_short_delete(var Destination: ShortString; Index, Count: SizeInt);
var
  Gap: PChar;
begin
  if Index < 1 then
    Exit;
  ClipRange(Length(Destination), Index, Count);
  if Count = 0 then
    Exit;
  Gap := PChar(@Destination) + Index;
  Move(Gap[Count], Gap^, Length(Destination) - Index + 1 - Count);
  Destination[0] := Chr(Length(Destination) - Count);
end;

procedure pxx_short_from_ansi(var Destination: ShortString; Capacity: SizeInt; Source: Pointer);
begin
  SetShort(Destination, Capacity, Source, LengthOf(Source));
end;

procedure pxx_short_from_unicode(var Destination: ShortString; Capacity: SizeInt; Source: Pointer);
begin
  SetShortFromWide(Destination, Capacity, Source, LengthOf(Source));
end;

procedure pxx_short_from_char(var Destination: ShortString; Capacity: SizeInt; Source: Char);
begin
  Destination[0] := #1;
  Destination[1] := Source;
end;

procedure pxx_short_from_widechar(var Destination: ShortString; Capacity: SizeInt;
  Source: WideChar);
begin
  SetShortFromWide(Destination, Capacity, @Source, 1);
end;

procedure pxx_short_from_pchar(var Destination: ShortString; Capacity: SizeInt; Source: PChar);
begin
  SetShort(Destination, Capacity, Source, pxx_pchar_length(Source));
end;

procedure pxx_short_from_pwidechar(var Destination: ShortString; Capacity: SizeInt;
  Source: PWideChar);
begin
  SetShortFromWide(Destination, Capacity, Source, pxx_pwidechar_length(Source));
end;

procedure pxx_short_from_chars(var Destination: ShortString; Capacity: SizeInt; Source: PChar;
  Count: SizeInt; ZeroBased: Boolean);
begin
  SetShort(Destination, Capacity, Source, CharsLength(Source, Count, ZeroBased));
end;

procedure pxx_short_from_widechars(var Destination: ShortString; Capacity: SizeInt;
  Source: PWideChar; Count: SizeInt; ZeroBased: Boolean);
begin
  SetShortFromWide(Destination, Capacity, Source, WideCharsLength(Source, Count, ZeroBased));
end;

procedure pxx_chars_from_short(Destination: PChar; Capacity: SizeInt; const Source: ShortString);
begin
  FillCharacterArray(PByte(Destination), Capacity, CharactersOf(Source), Length(Source));
end;

procedure pxx_short_set_string(var Value: ShortString; Capacity: SizeInt; Source: PChar; Count: SizeInt);
begin
  Count := Larger(Smaller(Count, Capacity), 0);
  if Source <> nil then
    Move(Source^, Value[1], Count);
  Value[0] := Chr(Count);
end;

function UpCase(C: Char): Char;
begin
  Result := C;
  if C in ['a'..'z'] then
    Dec(Result, Ord('a') - Ord('A'));
end;

function LowerCase(C: Char): Char;
begin
  Result := C;
  if C in ['A'..'Z'] then
    Inc(Result, Ord('a') - Ord('A'));
end;

procedure ChangeAsciiCase(Characters: PChar; Count: SizeInt; Upper: Boolean);
var
  Index: SizeInt;
begin
  for Index := 0 to Count - 1 do
    if Upper then
      Characters[Index] := UpCase(Characters[Index])
    else
      Characters[Index] := LowerCase(Characters[Index]);
end;

function CompareIgnoringAsciiCase(Left: PChar; LeftCount: SizeInt; Right: PChar;
  RightCount: SizeInt): SizeInt;
var
  Index: SizeInt;
begin
  for Index := 0 to Smaller(LeftCount, RightCount) - 1 do
    if UpCase(Left[Index]) <> UpCase(Right[Index]) then
      Exit(SizeInt(Ord(UpCase(Left[Index]))) - Ord(UpCase(Right[Index])));
  Result := LeftCount - RightCount;
end;

function UpCase(const S: ShortString): ShortString;
begin
  Result := S;
  ChangeAsciiCase(CharactersOf(Result), Length(Result), True);
end;

function LowerCase(const S: ShortString): ShortString;
begin
  Result := S;
  ChangeAsciiCase(CharactersOf(Result), Length(Result), False);
end;

function ShortCompareText(const Left, Right: ShortString): SizeInt;
begin
  Result := CompareIgnoringAsciiCase(CharactersOf(Left), Length(Left), CharactersOf(Right),
    Length(Right));
end;

function Pos(const Part, S: ShortString; Offset: SizeInt): SizeInt;
begin
  Result := FindElements(PByte(@Part) + 1, Length(Part), PByte(@S) + 1, Length(S), Offset,
    AnsiSize);
end;

function Pos(Part: Char; const S: ShortString; Offset: SizeInt): SizeInt;
begin
  Result := FindElements(PByte(@Part), 1, PByte(@S) + 1, Length(S), Offset, AnsiSize);
end;

function Pos(const Part: ShortString; S: Char; Offset: SizeInt): SizeInt;
begin
  Result := Ord((Length(Part) = 1) and (Part[1] = S) and (Offset = 1));
end;

function Space(Count: Byte): ShortString;
begin
  Result[0] := Chr(Count);
  FillChar(Result[1], Count, ' ');
end;

function StrPas(P: PChar): ShortString;
begin
  pxx_short_from_pchar(Result, High(Result), P);
end;

function StrLen(P: PChar): SizeInt;
begin
  Result := pxx_pchar_length(P);
end;
