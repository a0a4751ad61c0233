{ Which encoding a code page stands for, and conversion between encodings by way of UTF-16.

  DefaultSystemCodePage starts as CP_ACP, as in FPC, and that is taken to mean UTF-8. The built-in
  converters know UTF-8 and treat every other code page as Latin-1; units install better ones. }

{ The code page that a new string of a type with this declared one gets. }
function ConcreteCodePage(CodePage: Word): Word; inline;
begin
  if (CodePage <= CP_OEMCP) or (CodePage = CP_NONE) then
    Result := DefaultSystemCodePage
  else
    Result := CodePage;
end;

function EncodingOf(CodePage: Word): Word;
begin
  Result := ConcreteCodePage(CodePage);
  if Result = CP_ACP then
    Result := CP_UTF8;
end;

function SameEncoding(A, B: Word): Boolean; inline;
begin
  Result := (A = B) or (EncodingOf(A) = EncodingOf(B)) or (A = CP_NONE) or (B = CP_NONE);
end;

function CodePageOf(Value: Pointer): Word; inline;
begin
  if Value = nil then
    Result := DefaultSystemCodePage
  else
    Result := StringHeader(Value)^.CodePage;
end;

procedure DefaultUnicode2AnsiMove(Source: PWideChar; var Dest: RawByteString;
  CodePage: TSystemCodePage; Count: SizeInt);
var
  Index: SizeInt;
  Fresh: PChar;
begin
  if EncodingOf(CodePage) = CP_UTF8 then
  begin
    SetUtf8FromWide(Pointer(Dest), Source, Count, ConcreteCodePage(CodePage));
    Exit;
  end;
  Fresh := NewString(Count, AnsiSize, ConcreteCodePage(CodePage));
  for Index := 0 to Count - 1 do
    if Ord(Source[Index]) <= High(Byte) then
      Fresh[Index] := Chr(Ord(Source[Index]))
    else
      Fresh[Index] := '?';
  ReplaceString(Pointer(Dest), Fresh);
end;

procedure DefaultAnsi2UnicodeMove(Source: PChar; CodePage: TSystemCodePage; var Dest: UnicodeString;
  Count: SizeInt);
var
  Index: SizeInt;
  Fresh: PWord;
begin
  if EncodingOf(CodePage) = CP_UTF8 then
  begin
    SetWideFromUtf8(Pointer(Dest), Source, Count);
    Exit;
  end;
  Fresh := NewString(Count, WideSize, CP_UTF16);
  for Index := 0 to Count - 1 do
    Fresh[Index] := Ord(Source[Index]);
  ReplaceString(Pointer(Dest), Fresh);
end;

{ Every conversion goes through these two. An installed converter gets an empty string to fill,
  since the source may lie inside the destination. }
procedure SetAnsiFromWide(var Destination: Pointer; Source: PWideChar; Count: SizeInt;
  CodePage: Word);
var
  Fresh: Pointer;
begin
  Fresh := nil;
  if Count > 0 then
    WideStringManager.Unicode2AnsiMoveProc(Source, RawByteString(Fresh),
      ConcreteCodePage(CodePage), Count);
  ReplaceString(Destination, Fresh);
end;

procedure SetWideFromAnsi(var Destination: Pointer; Source: PChar; Count: SizeInt; CodePage: Word);
var
  Fresh: Pointer;
begin
  Fresh := nil;
  if Count > 0 then
    WideStringManager.Ansi2UnicodeMoveProc(Source, ConcreteCodePage(CodePage),
      UnicodeString(Fresh), Count);
  ReplaceString(Destination, Fresh);
end;

procedure pxx_ansi_from_ansi(var Destination: Pointer; Source: Pointer; CodePage: Word);
var
  Wide: Pointer;
begin
  if (Source = nil) or (CodePage = CP_NONE)
    or (ConcreteCodePage(CodePage) = ConcreteCodePage(CodePageOf(Source))) then
    pxx_ansi_assign(Destination, Source)
  else if SameEncoding(CodePage, CodePageOf(Source)) then
    SetElements(Destination, Source, LengthOf(Source), AnsiSize, ConcreteCodePage(CodePage))
  else
  begin
    Wide := nil;
    pxx_unicode_from_ansi(Wide, Source);
    SetAnsiFromWide(Destination, Wide, LengthOf(Wide), CodePage);
    pxx_ansi_release(Wide);
  end;
end;

procedure SetCodePage(var S: RawByteString; CodePage: TSystemCodePage; Convert: Boolean);
begin
  if Convert then
    pxx_ansi_from_ansi(Pointer(S), Pointer(S), CodePage);
  if (Pointer(S) <> nil) and (CodePageOf(Pointer(S)) <> CodePage) then
    StringHeader(pxx_ansi_unique(Pointer(S)))^.CodePage := CodePage;
end;

procedure SetMultiByteConversionCodePage(CodePage: TSystemCodePage);
begin
  DefaultSystemCodePage := CodePage;
end;

procedure SetMultiByteFileSystemCodePage(CodePage: TSystemCodePage);
begin
  DefaultFileSystemCodePage := CodePage;
end;

procedure SetMultiByteRTLFileSystemCodePage(CodePage: TSystemCodePage);
begin
  DefaultRTLFileSystemCodePage := CodePage;
end;

function ToSingleByteFileSystemEncodedFileName(const Name: RawByteString): RawByteString;
begin
  pxx_ansi_from_ansi(Pointer(Result), Pointer(Name), DefaultFileSystemCodePage);
end;

function ToSingleByteFileSystemEncodedFileName(const Name: UnicodeString): RawByteString;
begin
  pxx_ansi_from_unicode(Pointer(Result), Pointer(Name), DefaultFileSystemCodePage);
end;

function ToSingleByteFileSystemEncodedFileName(const Name: array of WideChar): RawByteString;
begin
  pxx_ansi_from_widechars(Pointer(Result), @Name[0], Length(Name), True, DefaultFileSystemCodePage);
end;

{ A lone byte or character cannot be UTF-8, so there it keeps its number, as in Latin-1. }
function pxx_char_from_widechar(Source: WideChar): Char;
var
  Converted: Pointer;
begin
  if (Ord(Source) < $80) or (Ord(Source) <= $FF) and (EncodingOf(CP_ACP) = CP_UTF8) then
    Exit(Chr(Ord(Source)));
  Converted := nil;
  SetAnsiFromWide(Converted, @Source, 1, CP_ACP);
  Result := '?';
  if LengthOf(Converted) = 1 then
    Result := PChar(Converted)^;
  pxx_ansi_release(Converted);
end;

function pxx_widechar_from_char(Source: Char): WideChar;
var
  Converted: Pointer;
begin
  if (Ord(Source) < $80) or (EncodingOf(CP_ACP) = CP_UTF8) then
    Exit(WideChar(Ord(Source)));
  Converted := nil;
  SetWideFromAnsi(Converted, @Source, 1, CP_ACP);
  Result := WideChar(Ord('?'));
  if LengthOf(Converted) = 1 then
    Result := PWideChar(Converted)^;
  pxx_ansi_release(Converted);
end;
