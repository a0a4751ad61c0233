{ Streams. After an error a stream does nothing, and reads give zeros, until it is Reset. }

var
  StreamTypes: PStreamRec;

procedure RegisterType(var Entry: TStreamRec);
begin
  Entry.Next := StreamTypes;
  StreamTypes := @Entry;
end;

procedure RegisterObjects;
begin
  RegisterType(RCollection);
  RegisterType(RStringCollection);
  RegisterType(RStrCollection);
end;

function NumberSize(var S: TStream): SizeInt;
begin
  Result := SizeOf(LongInt) shr Ord(S.TPCompatible);
end;

function ReadNumber(var S: TStream): LongInt;
begin
  Result := 0;
  S.Read(Result, NumberSize(S));
end;

procedure WriteNumber(var S: TStream; Number: LongInt);
begin
  S.Write(Number, NumberSize(S));
end;

constructor TStream.Init;
begin
  inherited Init;
  TPCompatible := DefaultTPCompatible;
end;

function TStream.Get: PObject;
var
  Number: Sw_Word;
  Entry: PStreamRec;
begin
  Number := ReadNumber(Self);
  Result := nil;
  if Number = 0 then
    Exit;
  Entry := StreamTypes;
  while (Entry <> nil) and (Entry^.ObjType <> Number) do
    Entry := Entry^.Next;
  if (Entry = nil) or (Entry^.Load = nil) then
    Error(stGetError, Number)
  else
    Result := CallPointerConstructor(Entry^.Load, nil, Entry^.VmtLink, @Self);
end;

procedure TStream.Put(P: PObject);
var
  Entry: PStreamRec;
begin
  if P = nil then
  begin
    WriteNumber(Self, 0);
    Exit;
  end;
  Entry := StreamTypes;
  while (Entry <> nil) and (Entry^.VmtLink <> TypeOf(P^)) do
    Entry := Entry^.Next;
  if (Entry = nil) or (Entry^.Store = nil) then
    Error(stPutError, 0)
  else
  begin
    WriteNumber(Self, Entry^.ObjType);
    CallPointerMethod(Entry^.Store, P, @Self);
  end;
end;

function TStream.ReadStr: PString;
var
  Text: ShortString;
begin
  Read(Text[0], 1);
  Read(Text[1], Length(Text));
  Result := NewStr(Text);
end;

procedure TStream.WriteStr(P: PString);
var
  Empty: string[1];
begin
  Empty := '';
  if P = nil then
    P := @Empty;
  Write(P^, Length(P^) + 1);
end;

function TStream.StrRead: PChar;
var
  Size: Word;
begin
  Read(Size, SizeOf(Size));
  if Size = 0 then
    Exit(nil);
  Result := AllocMem(Size + 1);
  Read(Result^, Size);
end;

procedure TStream.StrWrite(P: PChar);
var
  Size: Word;
begin
  Size := StrLen(P);
  Write(Size, SizeOf(Size));
  Write(P^, Size);
end;

procedure TStream.CopyFrom(var Source: TStream; Count: LongInt);
var
  Chunk: array[0..1023] of Byte;
begin
  while Count > 0 do
  begin
    Source.Read(Chunk, Smaller(Count, SizeOf(Chunk)));
    Write(Chunk, Smaller(Count, SizeOf(Chunk)));
    Dec(Count, SizeOf(Chunk));
  end;
end;

procedure TStream.Reset;
begin
  Status := stOk;
  ErrorInfo := 0;
end;

function TStream.GetPos: LongInt;
begin
  if Status <> stOk then
    Exit(-1);
  Result := Position;
end;

function TStream.GetSize: LongInt;
begin
  if Status <> stOk then
    Exit(-1);
  Result := StreamSize;
end;

procedure TStream.Open(Mode: Word);
begin
end;

procedure TStream.Close;
begin
end;

procedure TStream.Flush;
begin
end;

procedure TStream.Truncate;
begin
  Abstract;
end;

procedure TStream.Seek(Target: LongInt);
begin
  if Status <> stOk then
    Exit;
  if Target > StreamSize then
    Error(stSeekError, Target)
  else
    Position := Larger(Target, 0);
end;

procedure TStream.Error(Code, Info: Integer);
begin
  Status := Code;
  ErrorInfo := Info;
  if StreamError <> nil then
    CallVoidMethod(StreamError, @Self);
end;

procedure TStream.Read(var Buffer; Count: LongInt);
begin
  Abstract;
end;

procedure TStream.Write(var Buffer; Count: LongInt);
begin
  Abstract;
end;

function CanRead(var S: TStream; var Buffer; Count: LongInt): Boolean;
begin
  if (S.Status = stOk) and (Count > S.StreamSize - S.Position) then
    S.Error(stReadError, 0);
  Result := S.Status = stOk;
  if not Result then
    FillChar(Buffer, Count, 0);
end;

procedure Advance(var S: TStream; Count: LongInt);
begin
  Inc(S.Position, Count);
  S.StreamSize := Larger(S.StreamSize, S.Position);
end;

function Succeeded(var S: TStream; Failure: Integer): Boolean;
var
  Code: Word;
begin
  Code := IOResult;
  Result := Code = 0;
  if not Result then
    S.Error(Failure, Code);
end;

constructor TDosStream.Init(FileName: FNameStr; Mode: Word);
begin
  inherited Init;
  FName := FileName;
  Handle := InvalidHandle;
  OpenFile(Mode, stInitError);
end;

destructor TDosStream.Done;
begin
  Close;
end;

procedure TDosStream.Open(Mode: Word);
begin
  if Status <> stOk then
    Exit;
  if Handle <> InvalidHandle then
    Error(stOpenError, 104)
  else
    OpenFile(Mode, stOpenError);
end;

procedure TDosStream.Close;
begin
  if Handle <> InvalidHandle then
    System.Close(FileInfo);
  Succeeded(Self, stError);
  Handle := InvalidHandle;
  Position := 0;
end;

procedure TDosStream.Truncate;
begin
  if Status <> stOk then
    Exit;
  System.Seek(FileInfo, Position);
  System.Truncate(FileInfo);
  if Succeeded(Self, stError) then
    StreamSize := Position;
end;

procedure TDosStream.Seek(Target: LongInt);
begin
  if Status = stOk then
    Position := Larger(Target, 0);
end;

procedure TDosStream.Read(var Buffer; Count: LongInt);
begin
  if CanRead(Self, Buffer, Count) and ReadAt(Position, Buffer, Count) then
    Advance(Self, Count);
end;

procedure TDosStream.Write(var Buffer; Count: LongInt);
begin
  if (Status = stOk) and WriteAt(Position, Buffer, Count) then
    Advance(Self, Count);
end;

procedure TDosStream.OpenFile(Mode: Word; Failure: Integer);
var
  UsualMode: Byte;
begin
  System.Assign(FileInfo, PChar(@FName[0]));
  UsualMode := FileMode;
  FileMode := Lo(Mode);
  if Mode = stCreate then
    Rewrite(FileInfo, 1)
  else
    System.Reset(FileInfo, 1);
  FileMode := UsualMode;
  StreamSize := FileSize(FileInfo);
  Position := 0;
  if Succeeded(Self, Failure) then
    Handle := FileRec(FileInfo).Handle;
end;

function TDosStream.ReadAt(Offset: LongInt; var Buffer; Count: LongInt): Boolean;
begin
  System.Seek(FileInfo, Offset);
  BlockRead(FileInfo, Buffer, Count);
  Result := Succeeded(Self, stReadError);
end;

function TDosStream.WriteAt(Offset: LongInt; var Buffer; Count: LongInt): Boolean;
begin
  System.Seek(FileInfo, Offset);
  BlockWrite(FileInfo, Buffer, Count);
  Result := Succeeded(Self, stWriteError);
end;

{ A TBufStream's buffer holds BufEnd bytes of the file from BufStart on. LastMode tells whether they
  still have to be written. }
const
  BufferIsClean = 0;
  BufferIsChanged = 1;

constructor TBufStream.Init(FileName: FNameStr; Mode, Size: Word);
begin
  inherited Init(FileName, Mode);
  BufSize := Size;
  Buffer := GetMem(Size);
  if Size = 0 then
    Error(stInitError, 0);
end;

destructor TBufStream.Done;
begin
  inherited Done;
  FreeMem(Buffer);
end;

procedure TBufStream.Flush;
begin
  if (LastMode = BufferIsChanged) and (Status = stOk) then
    WriteAt(BufStart, Buffer^, BufEnd);
  LastMode := BufferIsClean;
  BufEnd := 0;
end;

procedure TBufStream.Close;
begin
  Flush;
  inherited Close;
end;

procedure TBufStream.Truncate;
begin
  Flush;
  inherited Truncate;
end;

procedure TBufStream.Read(var Target; Count: LongInt);
begin
  if not CanRead(Self, Target, Count) then
    Exit;
  if (Position < BufStart) or (Position + Count > BufStart + BufEnd) then
  begin
    Flush;
    if Count > BufSize then
    begin
      inherited Read(Target, Count);
      Exit;
    end;
    BufStart := Position;
    if ReadAt(BufStart, Buffer^, Smaller(BufSize, StreamSize - BufStart)) then
      BufEnd := Smaller(BufSize, StreamSize - BufStart);
  end;
  Move(Buffer^[Position - BufStart], Target, Count);
  Advance(Self, Count);
end;

procedure TBufStream.Write(var Source; Count: LongInt);
begin
  if (Position < BufStart) or (Position > BufStart + BufEnd)
    or (Position + Count > BufStart + BufSize) then
  begin
    Flush;
    BufStart := Position;
  end;
  if (Count > BufSize) or (Status <> stOk) then
  begin
    inherited Write(Source, Count);
    Exit;
  end;
  Move(Source, Buffer^[Position - BufStart], Count);
  LastMode := BufferIsChanged;
  Advance(Self, Count);
  BufEnd := Larger(BufEnd, Position - BufStart);
end;

constructor TMemoryStream.Init(ALimit: LongInt; ABlockSize: Word);
begin
  inherited Init;
  BlkSize := ABlockSize;
  MemSize := ALimit;
  ReAllocMem(Memory, MemSize);
end;

destructor TMemoryStream.Done;
begin
  FreeMem(Memory);
end;

procedure TMemoryStream.Truncate;
begin
  if Status = stOk then
    StreamSize := Position;
end;

procedure TMemoryStream.Read(var Buffer; Count: LongInt);
begin
  if not CanRead(Self, Buffer, Count) then
    Exit;
  Move(Memory[Position], Buffer, Count);
  Advance(Self, Count);
end;

procedure TMemoryStream.Write(var Buffer; Count: LongInt);
begin
  if Status <> stOk then
    Exit;
  if Position + Count > MemSize then
  begin
    MemSize := Position + Count + BlkSize;
    ReAllocMem(Memory, MemSize);
  end;
  Move(Buffer, Memory[Position], Count);
  Advance(Self, Count);
end;
