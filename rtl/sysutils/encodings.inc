{ Text to bytes and back. }

class function TEncoding.GetANSI: TEncoding;
begin
  Result := GetEncodingOnce(seAnsi);
end;

class function TEncoding.GetASCII: TEncoding;
begin
  Result := GetEncodingOnce(seAscii);
end;

class function TEncoding.GetUnicode: TEncoding;
begin
  Result := GetEncodingOnce(seUnicode);
end;

class function TEncoding.GetBigEndianUnicode: TEncoding;
begin
  Result := GetEncodingOnce(seBigEndian);
end;

class function TEncoding.GetUTF7: TEncoding;
begin
  Result := GetEncodingOnce(seUtf7);
end;

class function TEncoding.GetUTF8: TEncoding;
begin
  Result := GetEncodingOnce(seUtf8);
end;

class function TEncoding.GetSystemEncoding: TEncoding;
begin
  Result := GetEncodingOnce(seSystem);
end;

class function TEncoding.GetDefault: TEncoding;
begin
  Result := GetSystemEncoding;
end;

function TEncoding.Encode(Chars: PUnicodeChar; CharCount: Integer): TBytes;
begin
  Result := nil;
  SetLength(Result, GetByteCount(Chars, CharCount));
  GetBytes(Chars, CharCount, PByte(Result), Length(Result));
end;

function TEncoding.EncodeInto(Chars: PUnicodeChar; CharCount: Integer; const Bytes: TBytes;
  ByteIndex: Integer): Integer;
begin
  CheckRoom(ByteIndex, GetByteCount(Chars, CharCount), Length(Bytes));
  Result := GetBytes(Chars, CharCount, PByte(Bytes) + ByteIndex, Length(Bytes) - ByteIndex);
end;

class procedure TEncoding.FreeEncodings;
begin
  FreeSharedEncodings;
end;

function TEncoding.Clone: TEncoding;
begin
  Result := nil;
end;

class function TEncoding.Convert(Source, Destination: TEncoding; const Bytes: TBytes): TBytes;
begin
  Result := Destination.GetBytes(Source.GetString(Bytes));
end;

class function TEncoding.Convert(Source, Destination: TEncoding; const Bytes: TBytes;
  StartIndex, Count: Integer): TBytes;
begin
  Result := Destination.GetBytes(Source.GetString(Bytes, StartIndex, Count));
end;

class function TEncoding.IsStandardEncoding(AEncoding: TEncoding): Boolean;
var
  Known: TEncoding;
begin
  for Known in SharedEncodings do
    if Known = AEncoding then Exit(True);
  Result := False;
end;

class function TEncoding.GetBufferEncoding(const Buffer: TBytes; var AEncoding: TEncoding): Integer;
begin
  Result := GetBufferEncoding(Buffer, AEncoding, Default);
end;

class function TEncoding.GetBufferEncoding(const Buffer: TBytes; var AEncoding: TEncoding;
  ADefaultEncoding: TEncoding): Integer;
begin
  if AEncoding = nil then
    if PreambleLength(Buffer, Unicode) > 0 then AEncoding := Unicode
    else if PreambleLength(Buffer, BigEndianUnicode) > 0 then AEncoding := BigEndianUnicode
    else if PreambleLength(Buffer, UTF8) > 0 then AEncoding := UTF8
    else AEncoding := ADefaultEncoding;
  if AEncoding = nil then Result := 0 else Result := PreambleLength(Buffer, AEncoding);
end;

class function TEncoding.GetEncoding(CodePage: Integer): TEncoding;
begin
  case CodePage of
    CP_UTF16: Result := TUnicodeEncoding.Create;
    CP_UTF16BE: Result := TBigEndianUnicodeEncoding.Create;
    CP_UTF7: Result := TUTF7Encoding.Create;
    CP_UTF8: Result := TUTF8Encoding.Create;
  else
    Result := TMBCSEncoding.Create(CodePage);
  end;
end;

class function TEncoding.GetEncoding(const EncodingName: UnicodeString): TEncoding;
var
  Number: TSystemCodePage;
begin
  Number := CodePageNameToCodePage(AnsiString(EncodingName));
  if Number = CP_NONE then raise EEncodingError.CreateFmt(SNotValidCodePageName, [EncodingName]);
  Result := GetEncoding(Number);
end;

function TEncoding.GetByteCount(const Chars: TUnicodeCharArray): Integer;
begin
  Result := GetByteCount(PUnicodeChar(Chars), Length(Chars));
end;

function TEncoding.GetByteCount(const Chars: TUnicodeCharArray; CharIndex, CharCount: Integer): Integer;
begin
  CheckSlice(CharIndex, CharCount, Length(Chars));
  Result := GetByteCount(PUnicodeChar(Chars) + CharIndex, CharCount);
end;

function TEncoding.GetByteCount(const S: UnicodeString): Integer;
begin
  Result := GetByteCount(PUnicodeChar(S), Length(S));
end;

function TEncoding.GetByteCount(const S: UnicodeString; CharIndex, CharCount: Integer): Integer;
begin
  CheckSlice(CharIndex - 1, CharCount, Length(S));
  Result := GetByteCount(PUnicodeChar(S) + CharIndex - 1, CharCount);
end;

function TEncoding.GetBytes(const Chars: TUnicodeCharArray): TBytes;
begin
  Result := Encode(PUnicodeChar(Chars), Length(Chars));
end;

function TEncoding.GetBytes(const Chars: TUnicodeCharArray; CharIndex, CharCount: Integer): TBytes;
begin
  CheckSlice(CharIndex, CharCount, Length(Chars));
  Result := Encode(PUnicodeChar(Chars) + CharIndex, CharCount);
end;

function TEncoding.GetBytes(const Chars: TUnicodeCharArray; CharIndex, CharCount: Integer; const Bytes: TBytes;
  ByteIndex: Integer): Integer;
begin
  CheckSlice(CharIndex, CharCount, Length(Chars));
  Result := EncodeInto(PUnicodeChar(Chars) + CharIndex, CharCount, Bytes, ByteIndex);
end;

function TEncoding.GetBytes(const S: UnicodeString): TBytes;
begin
  Result := Encode(PUnicodeChar(S), Length(S));
end;

function TEncoding.GetBytes(const S: UnicodeString; CharIndex, CharCount: Integer; const Bytes: TBytes;
  ByteIndex: Integer): Integer;
begin
  CheckSlice(CharIndex - 1, CharCount, Length(S));
  Result := EncodeInto(PUnicodeChar(S) + CharIndex - 1, CharCount, Bytes, ByteIndex);
end;

function TEncoding.GetCharCount(const Bytes: TBytes): Integer;
begin
  Result := GetCharCount(PByte(Bytes), Length(Bytes));
end;

function TEncoding.GetCharCount(const Bytes: TBytes; ByteIndex, ByteCount: Integer): Integer;
begin
  CheckSlice(ByteIndex, ByteCount, Length(Bytes));
  Result := GetCharCount(PByte(Bytes) + ByteIndex, ByteCount);
end;

function TEncoding.GetChars(const Bytes: TBytes): TUnicodeCharArray;
begin
  Result := GetChars(Bytes, 0, Length(Bytes));
end;

function TEncoding.GetChars(const Bytes: TBytes; ByteIndex, ByteCount: Integer): TUnicodeCharArray;
begin
  Result := nil;
  SetLength(Result, GetCharCount(Bytes, ByteIndex, ByteCount));
  GetChars(PByte(Bytes) + ByteIndex, ByteCount, PUnicodeChar(Result), Length(Result));
end;

function TEncoding.GetChars(const Bytes: TBytes; ByteIndex, ByteCount: Integer; const Chars: TUnicodeCharArray;
  CharIndex: Integer): Integer;
begin
  CheckRoom(CharIndex, GetCharCount(Bytes, ByteIndex, ByteCount), Length(Chars));
  Result := GetChars(PByte(Bytes) + ByteIndex, ByteCount, PUnicodeChar(Chars) + CharIndex, Length(Chars) - CharIndex);
end;

function TEncoding.GetString(const Bytes: TBytes): UnicodeString;
begin
  Result := GetString(Bytes, 0, Length(Bytes));
end;

function TEncoding.GetString(const Bytes: TBytes; ByteIndex, ByteCount: Integer): UnicodeString;
begin
  Result := '';
  SetLength(Result, GetCharCount(Bytes, ByteIndex, ByteCount));
  GetChars(PByte(Bytes) + ByteIndex, ByteCount, PUnicodeChar(Result), Length(Result));
end;

function TEncoding.GetAnsiBytes(const S: string): TBytes;
begin
  Result := GetAnsiBytes(S, 1, Length(S));
end;

function TEncoding.GetAnsiBytes(const S: string; CharIndex, CharCount: Integer): TBytes;
begin
  CheckSlice(CharIndex - 1, CharCount, Length(S));
  Result := GetAnsiBytes(PChar(S) + CharIndex - 1, CharCount);
end;

function TEncoding.GetAnsiString(const Bytes: TBytes): string;
begin
  Result := GetAnsiString(Bytes, 0, Length(Bytes));
end;

function TEncoding.GetAnsiString(const Bytes: TBytes; ByteIndex, ByteCount: Integer): string;
begin
  CheckSlice(ByteIndex, ByteCount, Length(Bytes));
  Result := GetAnsiString(PByte(Bytes) + ByteIndex, ByteCount);
end;

function TMBCSEncoding.Narrowed(Chars: PUnicodeChar; CharCount: Integer): RawByteString;
begin
  Result := '';
  if CharCount > 0 then WideStringManager.Unicode2AnsiMoveProc(Chars, Result, FCodePage, CharCount);
end;

function TMBCSEncoding.Widened(Bytes: PByte; ByteCount: Integer): UnicodeString;
begin
  Result := '';
  if ByteCount > 0 then WideStringManager.Ansi2UnicodeMoveProc(PChar(Bytes), FCodePage, Result, ByteCount);
end;

function TMBCSEncoding.GetByteCount(Chars: PUnicodeChar; CharCount: Integer): Integer;
begin
  Result := Length(Narrowed(Chars, CharCount));
end;

function TMBCSEncoding.GetBytes(Chars: PUnicodeChar; CharCount: Integer; Bytes: PByte; ByteCount: Integer): Integer;
begin
  Result := CopyToBuffer(Copy(Narrowed(Chars, CharCount), 1, ByteCount), PChar(Bytes));
end;

function TMBCSEncoding.GetCharCount(Bytes: PByte; ByteCount: Integer): Integer;
begin
  Result := Length(Widened(Bytes, ByteCount));
end;

function TMBCSEncoding.GetChars(Bytes: PByte; ByteCount: Integer; Chars: PUnicodeChar; CharCount: Integer): Integer;
var
  Text: UnicodeString;
begin
  Text := Widened(Bytes, ByteCount);
  Result := Smaller(Length(Text), CharCount);
  StrMove(Chars, PUnicodeChar(Text), Result);
end;

function TMBCSEncoding.GetAnsiBytes(Chars: PChar; CharCount: Integer): TBytes;
begin
  Result := BytesOf(Recoded(Chars, CharCount, DefaultSystemCodePage, FCodePage));
end;

function TMBCSEncoding.GetAnsiString(Bytes: PByte; ByteCount: Integer): string;
begin
  Result := Recoded(PChar(Bytes), ByteCount, FCodePage, DefaultSystemCodePage);
end;

function TMBCSEncoding.GetCodePage: Cardinal;
begin
  Result := FCodePage;
end;

function TMBCSEncoding.GetEncodingName: UnicodeString;
begin
  Result := UnicodeString(CodePageToCodePageName(FCodePage));
end;

constructor TMBCSEncoding.Create;
begin
  Create(DefaultSystemCodePage);
end;

constructor TMBCSEncoding.Create(ACodePage: Integer);
begin
  Create(ACodePage, 0, 0);
end;

constructor TMBCSEncoding.Create(ACodePage, MBToWCharFlags, WCharToMBFlags: Integer);
begin
  FCodePage := ACodePage;
  FIsSingleByte := (ACodePage <> CP_UTF7) and (ACodePage <> CP_UTF8) and (ACodePage <> CP_UTF16) and
    (ACodePage <> CP_UTF16BE);
end;

function TMBCSEncoding.Clone: TEncoding;
begin
  Result := TMBCSEncoding.Create(FCodePage);
end;

function TMBCSEncoding.GetMaxByteCount(CharCount: Integer): Integer;
begin
  Result := CharCount;
end;

function TMBCSEncoding.GetMaxCharCount(ByteCount: Integer): Integer;
begin
  Result := ByteCount;
end;

function TMBCSEncoding.GetPreamble: TBytes;
begin
  case FCodePage of
    CP_UTF8: Result := BytesOf(#$EF#$BB#$BF);
    CP_UTF16: Result := BytesOf(#$FF#$FE);
    CP_UTF16BE: Result := BytesOf(#$FE#$FF);
  else
    Result := nil;
  end;
end;

constructor TUTF7Encoding.Create;
begin
  inherited Create(CP_UTF7);
end;

function TUTF7Encoding.Clone: TEncoding;
begin
  Result := TUTF7Encoding.Create;
end;

function TUTF7Encoding.GetMaxByteCount(CharCount: Integer): Integer;
begin
  Result := CharCount * 3 + 2;
end;

constructor TUTF8Encoding.Create;
begin
  inherited Create(CP_UTF8);
end;

function TUTF8Encoding.Clone: TEncoding;
begin
  Result := TUTF8Encoding.Create;
end;

function TUTF8Encoding.GetMaxByteCount(CharCount: Integer): Integer;
begin
  Result := CharCount * 3;
end;

function TUnicodeEncoding.GetByteCount(Chars: PUnicodeChar; CharCount: Integer): Integer;
begin
  Result := CharCount * 2;
end;

function TUnicodeEncoding.GetBytes(Chars: PUnicodeChar; CharCount: Integer; Bytes: PByte; ByteCount: Integer): Integer;
begin
  Result := 2 * CopyUnits(PByte(Chars), Bytes, Smaller(CharCount, ByteCount div 2), CodePage = CP_UTF16BE);
end;

function TUnicodeEncoding.GetCharCount(Bytes: PByte; ByteCount: Integer): Integer;
begin
  Result := ByteCount div 2;
end;

function TUnicodeEncoding.GetChars(Bytes: PByte; ByteCount: Integer; Chars: PUnicodeChar; CharCount: Integer): Integer;
begin
  Result := CopyUnits(Bytes, PByte(Chars), Smaller(CharCount, ByteCount div 2), CodePage = CP_UTF16BE);
end;

function TUnicodeEncoding.GetAnsiBytes(Chars: PChar; CharCount: Integer): TBytes;
begin
  Result := GetBytes(UnicodeString(TextAt(Chars, CharCount)));
end;

function TUnicodeEncoding.GetAnsiString(Bytes: PByte; ByteCount: Integer): string;
begin
  Result := string(GetString(BytesOf(TextAt(PChar(Bytes), ByteCount))));
end;

function TUnicodeEncoding.GetCodePage: Cardinal;
begin
  Result := CP_UTF16;
end;

function TUnicodeEncoding.GetEncodingName: UnicodeString;
begin
  Result := UnicodeString(CodePageToCodePageName(CodePage));
end;

constructor TUnicodeEncoding.Create;
begin
  FMaxCharSize := 4;
end;

function TUnicodeEncoding.Clone: TEncoding;
begin
  Result := GetEncoding(CodePage);
end;

function TUnicodeEncoding.GetMaxByteCount(CharCount: Integer): Integer;
begin
  Result := CharCount * 2;
end;

function TUnicodeEncoding.GetMaxCharCount(ByteCount: Integer): Integer;
begin
  Result := ByteCount div 2;
end;

function TUnicodeEncoding.GetPreamble: TBytes;
begin
  Result := GetBytes(UnicodeString(WideChar($FEFF)));
end;

procedure TBigEndianUnicodeEncoding.Swap(var B: TBytes);
begin
  CopyUnits(PByte(B), PByte(B), Length(B) div 2, True);
end;

function TBigEndianUnicodeEncoding.GetCodePage: Cardinal;
begin
  Result := CP_UTF16BE;
end;

function BytesOf(const Val: RawByteString): TBytes;
begin
  Result := nil;
  SetLength(Result, Length(Val));
  Move(Pointer(Val)^, Pointer(Result)^, Length(Val));
end;

function BytesOf(const Val: AnsiChar): TBytes;
begin
  Result := TBytes.Create(Ord(Val));
end;

function BytesOf(const Val: UnicodeString): TBytes;
begin
  Result := TEncoding.Default.GetBytes(Val);
end;

function BytesOf(const Val: WideChar): TBytes;
begin
  Result := BytesOf(UnicodeString(Val));
end;

function StringOf(const Bytes: TBytes): UnicodeString;
begin
  Result := TEncoding.Default.GetString(Bytes);
end;

function WideBytesOf(const Value: UnicodeString): TBytes;
begin
  Result := TEncoding.Unicode.GetBytes(Value);
end;

function WideStringOf(const Value: TBytes): UnicodeString;
begin
  Result := TEncoding.Unicode.GetString(Value);
end;

function ByteLength(const S: UnicodeString): Integer;
begin
  Result := Length(S) * SizeOf(UnicodeChar);
end;
