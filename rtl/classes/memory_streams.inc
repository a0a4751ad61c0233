{ Streams in memory. }

function TCustomMemoryStream.GetSize: Int64;
begin
  Result := FSize;
end;

function TCustomMemoryStream.GetPosition: Int64;
begin
  Result := FPosition;
end;

procedure TCustomMemoryStream.SetPointer(Ptr: Pointer; ASize: PtrInt);
begin
  FMemory := Ptr;
  FSize := ASize;
end;

function TCustomMemoryStream.Read(var Buffer; Count: LongInt): LongInt;
begin
  Result := Smaller(Count, FSize - FPosition);
  if (Result <= 0) or (FPosition < 0) then Exit(0);
  Move(PByte(FMemory)[FPosition], Buffer, Result);
  Inc(FPosition, Result);
end;

function TCustomMemoryStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  case Origin of
    soBeginning: FPosition := Offset;
    soCurrent: Inc(FPosition, Offset);
    soEnd: FPosition := FSize + Offset;
  end;
  Result := FPosition;
end;

procedure TCustomMemoryStream.SaveToStream(Stream: TStream);
var
  Done: PtrInt = 0;
begin
  while Done < FSize do
  begin
    Stream.WriteBuffer(PByte(FMemory)[Done], Smaller(FSize - Done, MaxInt));
    Inc(Done, Smaller(FSize - Done, MaxInt));
  end;
end;

procedure TCustomMemoryStream.SaveToFile(const FileName: string);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmCreate);
  try
    SaveToStream(Stream);
  finally
    Stream.Free;
  end;
end;

{ Rounds a wanted capacity up to whole pages and, when growing, to at least half as much again. }
function RoundedCapacity(Wanted, Current: PtrInt): PtrInt;
begin
  if Wanted > Current then Wanted := Larger(Wanted, Current + Current div 2);
  Result := (Larger(Wanted, 0) + 4095) and not 4095;
end;

procedure TMemoryStream.SetCapacity(NewCapacity: PtrInt);
begin
  FMemory := Realloc(NewCapacity);
  FCapacity := NewCapacity;
end;

function TMemoryStream.Realloc(var NewCapacity: PtrInt): Pointer;
begin
  NewCapacity := RoundedCapacity(NewCapacity, FCapacity);
  Result := FMemory;
  if NewCapacity <> FCapacity then ReallocMem(Result, NewCapacity);
  if (Result = nil) and (NewCapacity > 0) then raise EStreamError.Create(SMemoryStreamError);
end;

destructor TMemoryStream.Destroy;
begin
  Clear;
end;

procedure TMemoryStream.Clear;
begin
  FSize := 0;
  FPosition := 0;
  SetCapacity(0);
end;

procedure TMemoryStream.LoadFromStream(Stream: TStream);
begin
  Stream.Position := 0;
  SetSize(Stream.Size);
  Stream.ReadBuffer(FMemory^, FSize);
end;

procedure TMemoryStream.LoadFromFile(const FileName: string);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmOpenRead or fmShareDenyWrite);
  try
    LoadFromStream(Stream);
  finally
    Stream.Free;
  end;
end;

procedure TMemoryStream.SetSize({$ifdef CPU64} const NewSize: Int64 {$else} NewSize: LongInt {$endif});
begin
  if (NewSize > FCapacity) or (NewSize < FSize) then SetCapacity(NewSize);
  FSize := NewSize;
  FPosition := Smaller(FPosition, FSize);
end;

function TMemoryStream.Write(const Buffer; Count: LongInt): LongInt;
begin
  if (Count <= 0) or (FPosition < 0) then Exit(0);
  if FPosition + Count > FCapacity then SetCapacity(FPosition + Count);
  Move(Buffer, PByte(FMemory)[FPosition], Count);
  Inc(FPosition, Count);
  if FPosition > FSize then FSize := FPosition;
  Result := Count;
end;

function TBytesStream.ReadBytes(Count: LongInt): TBytes;
begin
  Result := Copy(FBytes, FPosition, Larger(Smaller(Count, FSize - FPosition), 0));
  Inc(FPosition, Length(Result));
end;

function TBytesStream.Realloc(var NewCapacity: PtrInt): Pointer;
begin
  NewCapacity := RoundedCapacity(NewCapacity, FCapacity);
  SetLength(FBytes, NewCapacity);
  Result := Pointer(FBytes);
end;

constructor TBytesStream.Create(const ABytes: TBytes);
begin
  FBytes := ABytes;
  FCapacity := Length(FBytes);
  SetPointer(Pointer(FBytes), FCapacity);
end;

function TStringStream.GetEncoding: TEncoding;
begin
  if FEncoding = nil then Result := TEncoding.Default else Result := FEncoding;
end;

procedure TStringStream.UseEncoding(AEncoding: TEncoding; Owns: Boolean);
begin
  FEncoding := AEncoding;
  FOwnsEncoding := Owns and not TEncoding.IsStandardEncoding(AEncoding);
end;

function TStringStream.GetDataString: string;
begin
  Result := Encoding.GetAnsiString(Bytes, 0, Size);
end;

function TStringStream.GetUnicodeDataString: UnicodeString;
begin
  Result := Encoding.GetString(Bytes, 0, Size);
end;

constructor TStringStream.Create(const AString: string);
begin
  Create(AString, TEncoding.Default, False);
end;

constructor TStringStream.CreateRaw(const AString: RawByteString);
begin
  UseEncoding(TEncoding.GetEncoding(StringCodePage(AString)), True);
  Create(BytesOf(AString));
end;

constructor TStringStream.Create(const AString: string; AEncoding: TEncoding; AOwnsEncoding: Boolean);
begin
  UseEncoding(AEncoding, AOwnsEncoding);
  Create(Encoding.GetAnsiBytes(AString));
end;

constructor TStringStream.Create(const AString: string; ACodePage: Integer);
begin
  Create(AString, TEncoding.GetEncoding(ACodePage));
end;

constructor TStringStream.Create(const AString: UnicodeString);
begin
  Create(AString, TEncoding.Unicode, False);
end;

constructor TStringStream.Create(const AString: UnicodeString; AEncoding: TEncoding; AOwnsEncoding: Boolean);
begin
  UseEncoding(AEncoding, AOwnsEncoding);
  Create(Encoding.GetBytes(AString));
end;

constructor TStringStream.Create(const AString: UnicodeString; ACodePage: Integer);
begin
  Create(AString, TEncoding.GetEncoding(ACodePage));
end;

destructor TStringStream.Destroy;
begin
  if FOwnsEncoding then FreeAndNil(FEncoding);
  inherited Destroy;
end;

function TStringStream.ReadUnicodeString(Count: LongInt): UnicodeString;
begin
  Result := Encoding.GetString(ReadBytes(Count));
end;

procedure TStringStream.WriteUnicodeString(const AString: UnicodeString);
begin
  WriteBytes(Self, Encoding.GetBytes(AString));
end;

function TStringStream.ReadAnsiString(Count: LongInt): AnsiString;
begin
  Result := Encoding.GetAnsiString(ReadBytes(Count));
end;

procedure TStringStream.WriteAnsiString(const AString: AnsiString);
begin
  WriteBytes(Self, Encoding.GetAnsiBytes(AString));
end;

function TStringStream.ReadString(Count: LongInt): string;
begin
  Result := ReadAnsiString(Count);
end;

procedure TStringStream.WriteString(const AString: string);
begin
  WriteAnsiString(AString);
end;

constructor TRawByteStringStream.Create(const AData: RawByteString);
begin
  Create(BytesOf(AData));
end;

function TRawByteStringStream.DataString: RawByteString;
begin
  SetString(Result, PChar(FMemory), FSize);
end;

function TRawByteStringStream.ReadString(Count: LongInt): RawByteString;
begin
  Result := TextOf(ReadBytes(Count));
end;

procedure TRawByteStringStream.WriteString(const AString: RawByteString);
begin
  WriteText(Self, AString);
end;

procedure TResourceStream.Open(Instance: TFPResourceHMODULE; Name, ResType: PChar; const Description: string);
var
  Found: TFPResourceHandle;
begin
  Found := FindResource(Instance, Name, ResType);
  if Found <> 0 then FLoaded := LoadResource(Instance, Found);
  if FLoaded = 0 then raise EResNotFound.CreateFmt(SResNotFound, [Description]);
  SetPointer(LockResource(FLoaded), SizeOfResource(Instance, Found));
end;

constructor TResourceStream.Create(Instance: TFPResourceHMODULE; const ResName: string; ResType: PChar);
begin
  Open(Instance, PChar(ResName), ResType, ResName);
end;

constructor TResourceStream.CreateFromID(Instance: TFPResourceHMODULE; ResID: Integer; ResType: PChar);
begin
  Open(Instance, PChar(PtrInt(ResID)), ResType, IntToStr(ResID));
end;

destructor TResourceStream.Destroy;
begin
  if FLoaded <> 0 then FreeResource(FLoaded);
end;
