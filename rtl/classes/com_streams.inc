{ A TStream as an IStream, and the reverse. }

function TProxyStream.GetIStream: IStream;
begin
  Result := FStream;
end;

constructor TProxyStream.Create(const Stream: IStream);
begin
  FStream := Stream;
end;

function TProxyStream.Read(var Buffer; Count: LongInt): LongInt;
begin
  Check(FStream.Read(@Buffer, Count, PDWord(@Result)));
end;

function TProxyStream.Write(const Buffer; Count: LongInt): LongInt;
begin
  Check(FStream.Write(@Buffer, Count, PDWord(@Result)));
end;

function TProxyStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  Check(FStream.Seek(Offset, Ord(Origin), QWord(Result)));
end;

procedure TProxyStream.Check(Err: Integer);
begin
  if Err < 0 then raise EStreamError.CreateFmt('Stream error %.8x', [Err]);
end;

constructor TStreamAdapter.Create(Stream: TStream; Ownership: TStreamOwnership);
begin
  FStream := Stream;
  FOwnership := Ownership;
end;

destructor TStreamAdapter.Destroy;
begin
  if FOwnership = soOwned then FreeAndNil(FStream);
end;

function TStreamAdapter.Read(Buffer: Pointer; Count: DWord; Done: PDWord): HResult; stdcall;
begin
  if Buffer = nil then Exit(STG_E_INVALIDPOINTER);
  Count := FStream.Read(Buffer^, Count);
  if Done <> nil then Done^ := Count;
  Result := S_OK;
end;

function TStreamAdapter.Write(Buffer: Pointer; Count: DWord; Done: PDWord): HResult; stdcall;
begin
  if Buffer = nil then Exit(STG_E_INVALIDPOINTER);
  Count := FStream.Write(Buffer^, Count);
  if Done <> nil then Done^ := Count;
  Result := S_OK;
end;

function TStreamAdapter.Seek(Offset: LargeInt; Origin: DWord; out NewPosition: LargeUInt): HResult; stdcall;
var
  Reached: Int64;
begin
  if Origin > STREAM_SEEK_END then Exit(STG_E_INVALIDFUNCTION);
  Reached := FStream.Seek(Offset, TSeekOrigin(Origin));
  if @NewPosition <> nil then NewPosition := Reached;
  Result := S_OK;
end;

function TStreamAdapter.SetSize(NewSize: LargeUInt): HResult; stdcall;
begin
  FStream.Size := NewSize;
  Result := S_OK;
end;

function TStreamAdapter.CopyTo(Target: IStream; Count: LargeUInt; out CountRead, CountWritten: LargeUInt): HResult;
  stdcall;
var
  Buffer: array[0..4095] of Byte;
  Step: DWord;
begin
  CountRead := 0;
  CountWritten := 0;
  repeat
    if Count - CountRead < SizeOf(Buffer) then Step := Count - CountRead else Step := SizeOf(Buffer);
    Step := FStream.Read(Buffer, Step);
    Inc(CountRead, Step);
    Result := Target.Write(@Buffer, Step, @Step);
    Inc(CountWritten, Step);
  until (Step = 0) or (Result <> S_OK);
end;

function TStreamAdapter.Commit(Flags: DWord): HResult; stdcall;
begin
  Result := S_OK;
end;

function TStreamAdapter.Revert: HResult; stdcall;
begin
  Result := STG_E_REVERTED;
end;

function TStreamAdapter.LockRegion(Offset, Count: LargeUInt; LockType: DWord): HResult; stdcall;
begin
  Result := STG_E_INVALIDFUNCTION;
end;

function TStreamAdapter.UnlockRegion(Offset, Count: LargeUInt; LockType: DWord): HResult; stdcall;
begin
  Result := STG_E_INVALIDFUNCTION;
end;

function TStreamAdapter.Stat(out Status: TStatStg; Flags: DWord): HResult; stdcall;
begin
  Status := Default(TStatStg);
  Status.dwType := STGTY_STREAM;
  Status.cbSize := FStream.Size;
  Result := S_OK;
end;

function TStreamAdapter.Clone(out Copy: IStream): HResult; stdcall;
begin
  Result := STG_E_UNIMPLEMENTEDFUNCTION;
end;
