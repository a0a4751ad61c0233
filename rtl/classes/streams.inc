{ TStream, and streams on files. }

type
  TShortSeek = function(Offset: LongInt; Origin: Word): LongInt of object;

{ Whether the class of Stream has its own 32-bit Seek; the two forms of Seek otherwise call each other. }
function OverridesShortSeek(Stream: TStream): Boolean;
var
  Base: TClass;
  Own, Original: TShortSeek;
begin
  Base := TStream;
  Own := @Stream.Seek;
  Original := @TStream(@Base).Seek;
  Result := TMethod(Own).Code <> TMethod(Original).Code;
end;

procedure TStream.InvalidSeek;
begin
  raise EStreamError.CreateFmt(SStreamInvalidSeek, [ClassName]);
end;

procedure TStream.ReadNotImplemented;
begin
  raise EStreamError.CreateFmt(SStreamNoReading, [ClassName]);
end;

procedure TStream.WriteNotImplemented;
begin
  raise EStreamError.CreateFmt(SStreamNoWriting, [ClassName]);
end;

procedure TStream.Discard(const Count: Int64);
begin
  DiscardLarge(Count, 65536);
end;

procedure TStream.DiscardLarge(Count: Int64; const MaxBufferSize: LongInt);
var
  Buffer: TBytes = nil;
begin
  SetLength(Buffer, Larger(Smaller(Count, MaxBufferSize), 1));
  while Count > 0 do
  begin
    ReadBuffer(Buffer[0], Smaller(Count, Length(Buffer)));
    Dec(Count, Length(Buffer));
  end;
end;

procedure TStream.FakeSeekForward(Offset: Int64; const Origin: TSeekOrigin; const Pos: Int64);
begin
  if Origin = soBeginning then Dec(Offset, Pos);
  if (Offset < 0) or (Origin = soEnd) then InvalidSeek else Discard(Offset);
end;

function TStream.GetPosition: Int64;
begin
  Result := Seek(0, soCurrent);
end;

procedure TStream.SetPosition(const Pos: Int64);
begin
  Seek(Pos, soBeginning);
end;

function TStream.GetSize: Int64;
var
  Here: Int64;
begin
  Here := Seek(0, soCurrent);
  Result := Seek(0, soEnd);
  Seek(Here, soBeginning);
end;

procedure TStream.SetSize64(const NewSize: Int64);
begin
  SetSize(NewSize);
end;

procedure TStream.SetSize(NewSize: LongInt);
begin
end;

procedure TStream.SetSize(const NewSize: Int64);
begin
  if NewSize <> LongInt(NewSize) then raise ERangeError.Create(SStreamSetSize);
  SetSize(LongInt(NewSize));
end;

function TStream.Read(var Buffer; Count: LongInt): LongInt;
begin
  ReadNotImplemented;
  Result := 0;
end;

function TStream.Write(const Buffer; Count: LongInt): LongInt;
begin
  WriteNotImplemented;
  Result := 0;
end;

function TStream.Seek(Offset: LongInt; Origin: Word): LongInt;
begin
  Result := LongInt(Seek(Int64(Offset), TSeekOrigin(Origin)));
end;

function TStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  if not OverridesShortSeek(Self) or (Offset <> LongInt(Offset)) then
    raise EStreamError.CreateFmt(SSeekNotImplemented, [ClassName]);
  Result := Seek(LongInt(Offset), Word(Origin));
end;

procedure TStream.ReadBuffer(var Buffer; Count: LongInt);
var
  Done: LongInt = 0;
  Step: LongInt;
begin
  while Done < Count do
  begin
    Step := Read(PByte(@Buffer)[Done], Count - Done);
    if Step <= 0 then raise EReadError.Create(SReadError);
    Inc(Done, Step);
  end;
end;

procedure TStream.WriteBuffer(const Buffer; Count: LongInt);
var
  Next: PByte;
  Step: LongInt;
begin
  Next := @Buffer;
  while Count > 0 do
  begin
    Step := Write(Next^, Count);
    if Step <= 0 then raise EWriteError.Create(SWriteError);
    Inc(Next, Step);
    Dec(Count, Step);
  end;
end;

function TStream.CopyFrom(Source: TStream; Count: Int64): Int64;
const
  Chunk = 128 * 1024;
var
  Buffer: TBytes = nil;
  Step: LongInt;
begin
  Result := 0;
  if Count = 0 then Source.Position := 0;
  if Count > 0 then SetLength(Buffer, Smaller(Count, Chunk)) else SetLength(Buffer, Chunk);
  while (Count = 0) or (Result < Count) do
  begin
    Step := Smaller(Count - Result, Chunk);
    if Count = 0 then Step := Source.Read(Buffer[0], Chunk) else Source.ReadBuffer(Buffer[0], Step);
    if Step <= 0 then Exit;
    WriteBuffer(Buffer[0], Step);
    Inc(Result, Step);
  end;
end;

function TStream.ReadComponent(Instance: TComponent): TComponent;
var
  Reader: TReader;
begin
  Reader := TReader.Create(Self, FilerBufferSize);
  try
    Result := Reader.ReadRootComponent(Instance);
  finally
    Reader.Free;
  end;
end;

function TStream.ReadComponentRes(Instance: TComponent): TComponent;
begin
  ReadResHeader;
  Result := ReadComponent(Instance);
end;

procedure TStream.WriteComponent(Instance: TComponent);
begin
  WriteDescendent(Instance, nil);
end;

procedure TStream.WriteComponentRes(const ResName: string; Instance: TComponent);
begin
  WriteDescendentRes(ResName, Instance, nil);
end;

procedure TStream.WriteDescendent(Instance, Ancestor: TComponent);
var
  Writer: TWriter;
begin
  Writer := TWriter.Create(Self, FilerBufferSize);
  try
    Writer.WriteDescendent(Instance, Ancestor);
  finally
    Writer.Free;
  end;
end;

procedure TStream.WriteDescendentRes(const ResName: string; Instance, Ancestor: TComponent);
var
  Start: LongInt = 0;
begin
  WriteResourceHeader(ResName, Start);
  WriteDescendent(Instance, Ancestor);
  FixupResourceHeader(Start);
end;

procedure TStream.WriteResourceHeader(const ResName: string; var FixupInfo: LongInt);
begin
  WriteText(Self, #$FF#$0A#0 + UpperCase(ResName) + #0#$30#$10#0#0#0#0);
  FixupInfo := Position;
end;

procedure TStream.FixupResourceHeader(FixupInfo: LongInt);
var
  Finish: Int64;
begin
  Finish := Position;
  Position := FixupInfo - SizeOf(DWord);
  WriteDWord(Finish - FixupInfo);
  Position := Finish;
end;

procedure TStream.ReadResHeader;
begin
  try
    if (ReadByte <> $FF) or (ReadWord <> $0A) then raise EInvalidImage.Create(SInvalidImage);
    while ReadByte <> 0 do;
    Discard(SizeOf(Word) + SizeOf(DWord));
  except
    on EReadError do raise EInvalidImage.Create(SInvalidImage);
  end;
end;

function TStream.ReadByte: Byte;
begin
  Result := 0;
  ReadBuffer(Result, SizeOf(Result));
end;

procedure TStream.WriteByte(Value: Byte);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

function TStream.ReadWord: Word;
begin
  Result := 0;
  ReadBuffer(Result, SizeOf(Result));
end;

procedure TStream.WriteWord(Value: Word);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

function TStream.ReadDWord: Cardinal;
begin
  Result := 0;
  ReadBuffer(Result, SizeOf(Result));
end;

procedure TStream.WriteDWord(Value: Cardinal);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

function TStream.ReadQWord: QWord;
begin
  Result := 0;
  ReadBuffer(Result, SizeOf(Result));
end;

procedure TStream.WriteQWord(Value: QWord);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

function TStream.ReadAnsiString: string;
begin
  Result := '';
  SetLength(Result, LongInt(ReadDWord));
  ReadBuffer(Pointer(Result)^, Length(Result));
end;

procedure TStream.WriteAnsiString(const S: string);
begin
  WriteDWord(Length(S));
  WriteText(Self, S);
end;

constructor TOwnerStream.Create(ASource: TStream);
begin
  FSource := ASource;
end;

destructor TOwnerStream.Destroy;
begin
  if FOwner then FreeAndNil(FSource);
end;

procedure THandleStream.SetSize(NewSize: LongInt);
begin
  SetSize(Int64(NewSize));
end;

procedure THandleStream.SetSize(const NewSize: Int64);
begin
  if not FileTruncate(FHandle, NewSize) then raise EInOutError.Create(SStreamSetSize);
  Seek(NewSize, soBeginning);
end;

constructor THandleStream.Create(AHandle: THandle);
begin
  FHandle := AHandle;
end;

function THandleStream.Read(var Buffer; Count: LongInt): LongInt;
begin
  Result := Larger(FileRead(FHandle, Buffer, Count), 0);
end;

function THandleStream.Write(const Buffer; Count: LongInt): LongInt;
begin
  Result := Larger(FileWrite(FHandle, Buffer, Count), 0);
end;

function THandleStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  Result := FileSeek(FHandle, Offset, Ord(Origin));
end;

constructor TFileStream.Create(const AFileName: string; Mode: Word);
begin
  Create(AFileName, Mode, &666);
end;

constructor TFileStream.Create(const AFileName: string; Mode: Word; Rights: Cardinal);
begin
  FFileName := AFileName;
  if Mode and fmCreate <> 0 then FHandle := FileCreate(AFileName, Mode, Rights) else FHandle := FileOpen(AFileName,
    Mode);
  FOpened := FHandle <> feInvalidHandle;
  if FOpened then Exit;
  if Mode and fmCreate <> 0 then raise EFCreateError.CreateFmt(SFCreateErrorEx, [AFileName,
    SysErrorMessage(GetLastOSError)]);
  raise EFOpenError.CreateFmt(SFOpenErrorEx, [AFileName, SysErrorMessage(GetLastOSError)]);
end;

destructor TFileStream.Destroy;
begin
  if FOpened then FileClose(FHandle);
end;
