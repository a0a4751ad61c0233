{ UTF-8, UTF-16 and UCS-4. As in FPC, a faulty UTF-8 sequence becomes a question mark and a lone
  surrogate is dropped. }

const
  FaultyCodePoint = -1;
  FirstHighSurrogate = $D800;
  FirstLowSurrogate = $DC00;
  FirstSupplementary = $10000;

function IsSurrogate(CodePoint: LongInt): Boolean; inline;
begin
  Result := CodePoint shr 11 = FirstHighSurrogate shr 11;
end;

{ Reads one code point at Index, and moves past it. A lone surrogate stands for itself. }
function ReadUtf16(Source: PWideChar; Count: SizeInt; var Index: SizeInt): LongInt; inline;
begin
  Result := Ord(Source[Index]);
  Inc(Index);
  if (Result and $FC00 = FirstHighSurrogate) and (Index < Count)
    and (Ord(Source[Index]) and $FC00 = FirstLowSurrogate) then
  begin
    Result := FirstSupplementary + (Result and $3FF) shl 10 + Ord(Source[Index]) and $3FF;
    Inc(Index);
  end;
end;

function Utf16Size(CodePoint: LongInt): SizeInt; inline;
begin
  Result := 1 + Ord(CodePoint >= FirstSupplementary);
end;

procedure WriteUtf16(Target: PWideChar; CodePoint: LongInt); inline;
begin
  if CodePoint < FirstSupplementary then
    Target^ := WideChar(CodePoint)
  else
  begin
    Target[0] := WideChar(FirstHighSurrogate + (CodePoint - FirstSupplementary) shr 10);
    Target[1] := WideChar(FirstLowSurrogate + CodePoint and $3FF);
  end;
end;

{ The length of the sequence that a byte starts; zero if it starts none. }
function Utf8SequenceSize(Lead: Byte): SizeInt;
begin
  case Lead of
    $00..$7F: Result := 1;
    $C0..$DF: Result := 2;
    $E0..$EF: Result := 3;
    $F0..$F7: Result := 4;
  else
    Result := 0;
  end;
end;

function Utf8Size(CodePoint: LongInt): SizeInt; inline;
begin
  Result := 1 + Ord(CodePoint >= $80) + Ord(CodePoint >= $800) + Ord(CodePoint >= $10000);
end;

{ Reads one code point at Index, or FaultyCodePoint, and moves past it. }
function ReadUtf8(Source: PByte; Count: SizeInt; var Index: SizeInt): LongInt;
var
  Size, Taken: SizeInt;
begin
  Result := Source[Index];
  Inc(Index);
  if Result < $80 then
    Exit;
  Size := Utf8SequenceSize(Result);
  Result := Result and ($7F shr Size);
  Taken := 1;
  while (Taken < Size) and (Index < Count) and (Source[Index] and $C0 = $80) do
  begin
    Result := Result shl 6 or Source[Index] and $3F;
    Inc(Index);
    Inc(Taken);
  end;
  if (Taken <> Size) or (Utf8Size(Result) <> Size) or IsSurrogate(Result)
    or (Result > High(UCS4Char)) then
    Result := FaultyCodePoint;
end;

procedure WriteUtf8(Target: PByte; CodePoint: LongInt; Size: SizeInt); inline;
const
  LeadBits: array[1..4] of Byte = (0, $C0, $E0, $F0);
var
  Index: SizeInt;
begin
  for Index := Size - 1 downto 1 do
  begin
    Target[Index] := $80 or CodePoint and $3F;
    CodePoint := CodePoint shr 6;
  end;
  Target^ := LeadBits[Size] or CodePoint;
end;

{ These two convert the leading ASCII, which is usually all there is, four characters at a time. They return its
  length, or a little less. With no Target they only measure. }
function NarrowAscii(Target: PChar; Source: PWideChar; Count: SizeInt): SizeInt;
var
  Four: QWord;
begin
  Result := 0;
  while (Result <= Count - 4) and CanUseWords(Source, Target) do
  begin
    Four := PQWord(Source + Result)^;
    if Four and QWord($FF80FF80FF80FF80) <> 0 then
      Exit;
    Four := (Four or Four shr 8) and $0000FFFF0000FFFF;
    if Target <> nil then
      PDWord(Target + Result)^ := DWord(Four or Four shr 16);
    Inc(Result, 4);
  end;
end;

function WidenAscii(Target: PWideChar; Source: PChar; Count: SizeInt): SizeInt;
var
  Four: QWord;
begin
  Result := 0;
  while (Result <= Count - 4) and CanUseWords(Source, Target) do
  begin
    Four := PDWord(Source + Result)^;
    if Four and $80808080 <> 0 then
      Exit;
    Four := (Four or Four shl 16) and $0000FFFF0000FFFF;
    if Target <> nil then
      PQWord(Target + Result)^ := (Four or Four shl 8) and $00FF00FF00FF00FF;
    Inc(Result, 4);
  end;
end;

function EncodedUtf8Size(Source: PWideChar; Count: SizeInt): SizeInt;
const
  EveryWord = QWord($0001000100010001);
var
  Index: SizeInt;
  CodePoint: LongInt;
begin
  Result := NarrowAscii(nil, Source, Count);
  Index := Result;
  while Index < Count do
  begin
    { Four at a time, while each takes one byte or two. }
    if (Index <= Count - 4) and CanUseWords(Source + Index, nil)
      and (PQWord(Source + Index)^ and QWord($F800F800F800F800) = 0) then
    begin
      Inc(Result, 4 + SizeInt((((PQWord(Source + Index)^ + $0780078007800780) shr 11 and EveryWord)
        * EveryWord) shr 48));
      Inc(Index, 4);
      Continue;
    end;
    CodePoint := Ord(Source[Index]);
    if not IsSurrogate(CodePoint) then
    begin
      Inc(Result, 1 + Ord(CodePoint >= $80) + Ord(CodePoint >= $800));
      Inc(Index);
    end
    else if not IsSurrogate(ReadUtf16(Source, Count, Index)) then
      Inc(Result, 4);
  end;
end;

{ These two convert as many whole characters as fit, and return the size of the result. With no
  Target they only measure. }
function EncodeUtf8(Target: PChar; Capacity: SizeInt; Source: PWideChar; Count: SizeInt): SizeInt;
var
  Index, Size: SizeInt;
  CodePoint: LongInt;
begin
  if Target = nil then
    Exit(EncodedUtf8Size(Source, Count));
  Result := NarrowAscii(Target, Source, Smaller(Count, Capacity));
  Index := Result;
  while (Index < Count) and (Result < Capacity) do
  begin
    CodePoint := Ord(Source[Index]);
    Inc(Index);
    if CodePoint < $80 then
    begin
      Target[Result] := Chr(CodePoint);
      Inc(Result);
    end
    else if (CodePoint < $800) and (Capacity - Result >= 2) then
    begin
      Target[Result] := Chr($C0 or CodePoint shr 6);
      Target[Result + 1] := Chr($80 or CodePoint and $3F);
      Inc(Result, 2);
    end
    else
    begin
      Dec(Index);
      CodePoint := ReadUtf16(Source, Count, Index);
      if IsSurrogate(CodePoint) then
        Continue;
      Size := Utf8Size(CodePoint);
      if Size > Capacity - Result then
        Exit;
      WriteUtf8(PByte(Target + Result), CodePoint, Size);
      Inc(Result, Size);
    end;
  end;
end;

function DecodeUtf8(Target: PWideChar; Capacity: SizeInt; Source: PChar; Count: SizeInt): SizeInt;
var
  Index, Next: SizeInt;
  CodePoint: LongInt;
begin
  if Target = nil then
    Capacity := High(SizeInt);
  Result := WidenAscii(Target, Source, Smaller(Count, Capacity));
  Index := Result;
  while Index < Count do
  begin
    CodePoint := Ord(Source[Index]);
    Inc(Index);
    if (CodePoint in [$C2..$DF]) and (Index < Count) and (Ord(Source[Index]) and $C0 = $80) then
    begin
      CodePoint := (CodePoint and $1F) shl 6 or Ord(Source[Index]) and $3F;
      Inc(Index);
    end
    else if CodePoint >= $80 then
    begin
      Next := Index - 1;
      CodePoint := ReadUtf8(PByte(Source), Count, Next);
      Index := Next;
      if CodePoint = FaultyCodePoint then
        CodePoint := Ord('?');
    end;
    if Utf16Size(CodePoint) > Capacity - Result then
      Exit;
    if Target <> nil then
      WriteUtf16(Target + Result, CodePoint);
    Inc(Result, Utf16Size(CodePoint));
  end;
end;

procedure SetUtf8FromWide(var Destination: Pointer; Source: PWideChar; Count: SizeInt;
  CodePage: Word);
var
  Size: SizeInt;
  Fresh: Pointer;
begin
  Size := EncodedUtf8Size(Source, Count);
  Fresh := NewString(Size, AnsiSize, CodePage);
  EncodeUtf8(Fresh, Size, Source, Count);
  ReplaceString(Destination, Fresh);
end;

procedure SetWideFromUtf8(var Destination: Pointer; Source: PChar; Count: SizeInt);
var
  Fresh: Pointer;
  Size: SizeInt;
begin
  Fresh := NewString(Count, WideSize, CP_UTF16);
  Size := DecodeUtf8(Fresh, Count, Source, Count);
  if Size < Count then
    ResizeString(Fresh, Size, WideSize, CP_UTF16);
  ReplaceString(Destination, Fresh);
end;

function UnicodeToUtf8(Dest: PChar; MaxDestBytes: SizeUInt; Source: PWideChar;
  SourceChars: SizeUInt): SizeUInt;
begin
  if (Source = nil) or (Dest <> nil) and (MaxDestBytes = 0) then
    Exit(0);
  Result := EncodeUtf8(Dest, (MaxDestBytes - 1) and High(SizeInt), Source, SourceChars) + 1;
  if Dest <> nil then
    Dest[Result - 1] := #0;
end;

function UnicodeToUtf8(Dest: PChar; Source: PWideChar; MaxBytes: SizeInt): SizeInt;
begin
  Result := UnicodeToUtf8(Dest, MaxBytes, Source, pxx_pwidechar_length(Source));
end;

function Utf8ToUnicode(Dest: PWideChar; MaxDestChars: SizeUInt; Source: PChar;
  SourceBytes: SizeUInt): SizeUInt;
begin
  if Source = nil then
    Exit(0);
  Result := DecodeUtf8(Dest, MaxDestChars and High(SizeInt), Source, SourceBytes);
  if (Dest <> nil) and (Result < MaxDestChars) then
    Dest[Result] := #0;
  Inc(Result);
end;

function Utf8ToUnicode(Dest: PWideChar; Source: PChar; MaxChars: SizeInt): SizeInt;
begin
  Result := Utf8ToUnicode(Dest, MaxChars, Source, pxx_pchar_length(Source));
end;

function UTF8Encode(const S: UnicodeString): RawByteString;
begin
  SetUtf8FromWide(Pointer(Result), Pointer(S), Length(S), CP_UTF8);
end;

function UTF8Encode(const S: RawByteString): RawByteString;
begin
  pxx_ansi_from_ansi(Pointer(Result), Pointer(S), CP_UTF8);
end;

function UTF8Decode(const S: RawByteString): UnicodeString;
begin
  SetWideFromUtf8(Pointer(Result), Pointer(S), Length(S));
end;

function UTF8ToString(const S: RawByteString): UnicodeString;
begin
  Result := UTF8Decode(S);
end;

function UTF8ToString(const S: ShortString): UnicodeString;
begin
  SetWideFromUtf8(Pointer(Result), @S[1], Length(S));
end;

function UTF8ToString(const S: PChar): UnicodeString;
begin
  SetWideFromUtf8(Pointer(Result), S, pxx_pchar_length(S));
end;

function UTF8ToString(const S: array of Char): UnicodeString;
begin
  SetWideFromUtf8(Pointer(Result), @S[0], Length(S));
end;

function UTF8ToString(const S: array of Byte): UnicodeString;
begin
  SetWideFromUtf8(Pointer(Result), PChar(@S[0]), Length(S));
end;

function AnsiToUtf8(const S: RawByteString): RawByteString;
begin
  Result := UTF8Encode(S);
end;

function Utf8ToAnsi(const S: RawByteString): RawByteString;
var
  Wide: UnicodeString;
begin
  Wide := UTF8Decode(S);
  pxx_ansi_from_unicode(Pointer(Result), Pointer(Wide), CP_ACP);
end;

function IsCombiningMark(CodePoint: LongInt): Boolean;
begin
  case CodePoint of
    $0300..$036F, $1AB0..$1AFF, $1DC0..$1DFF, $20D0..$20FF, $FE20..$FE2F: Result := True;
  else
    Result := False;
  end;
end;

{ Zero if the sequence is cut short by MaxLookAhead; negative if it is faulty. }
function Utf8CodePointLen(P: PChar; MaxLookAhead: SizeInt; IncludeCombiningMarks: Boolean): SizeInt;
const
  CombiningMarkLeads = [$CC, $CD, $E1, $E2, $EF];
var
  Next: SizeInt;
begin
  if MaxLookAhead <= 0 then
    Exit(0);
  Result := 0;
  if ReadUtf8(PByte(P), MaxLookAhead, Result) = FaultyCodePoint then
    if (Result = MaxLookAhead) and (Utf8SequenceSize(Byte(P^)) > MaxLookAhead) then
      Exit(0)
    else
      Exit(-Result);
  Next := Result;
  if IncludeCombiningMarks then
    while (Next < MaxLookAhead) and IsCombiningMark(ReadUtf8(PByte(P), MaxLookAhead, Next)) do
      Result := Next;
  if IncludeCombiningMarks and (Result < MaxLookAhead)
    and (Utf8SequenceSize(Byte(P[Result])) > MaxLookAhead - Result)
    and (Byte(P[Result]) in CombiningMarkLeads) then
    Result := 0;
end;

{ A UCS4String ends with a zero element, which its length counts. }
function UnicodeStringToUCS4String(const S: UnicodeString): UCS4String;
var
  Index, Count: SizeInt;
begin
  Result := nil;
  SetLength(Result, Length(S) + 1);
  Index := 0;
  Count := 0;
  while Index < Length(S) do
  begin
    Result[Count] := ReadUtf16(Pointer(S), Length(S), Index);
    Inc(Count);
  end;
  SetLength(Result, Count + 1);
end;

function UCS4StringToUnicodeString(const S: UCS4String): UnicodeString;
var
  Index, Count: SizeInt;
  CodePoint: LongInt;
begin
  SetLength(Result, 2 * High(S));
  Count := 0;
  for Index := 0 to High(S) - 1 do
  begin
    CodePoint := LongInt(S[Index]);
    if (CodePoint < 0) or (CodePoint > High(UCS4Char)) then
      CodePoint := Ord('?');
    WriteUtf16(PWideChar(Pointer(Result)) + Count, CodePoint);
    Inc(Count, Utf16Size(CodePoint));
  end;
  SetLength(Result, Count);
end;

function WideStringToUCS4String(const S: WideString): UCS4String;
begin
  Result := UnicodeStringToUCS4String(S);
end;

function UCS4StringToWideString(const S: UCS4String): WideString;
begin
  Result := UCS4StringToUnicodeString(S);
end;
