{ Locks for readers and writers. }

constructor TSimpleRWSync.Create;
begin
  InitCriticalSection(FLock);
end;

destructor TSimpleRWSync.Destroy;
begin
  DoneCriticalSection(FLock);
end;

function TSimpleRWSync.BeginWrite: Boolean;
begin
  EnterCriticalSection(FLock);
  Result := True;
end;

procedure TSimpleRWSync.EndWrite;
begin
  LeaveCriticalSection(FLock);
end;

procedure TSimpleRWSync.BeginRead;
begin
  EnterCriticalSection(FLock);
end;

procedure TSimpleRWSync.EndRead;
begin
  LeaveCriticalSection(FLock);
end;

function TMultiReadExclusiveWriteSynchronizer.AddReads(Change: Integer): Integer;
var
  Index: SizeInt;
begin
  EnterCriticalSection(FReadersLock);
  Index := 0;
  while (Index < Length(FReaders)) and (FReaders[Index].Thread <> GetCurrentThreadId) do Inc(Index);
  if Index = Length(FReaders) then SetLength(FReaders, Index + 1);
  Result := FReaders[Index].Depth;
  FReaders[Index].Thread := GetCurrentThreadId;
  FReaders[Index].Depth := Result + Change;
  if Result + Change <= 0 then Delete(FReaders, Index, 1);
  LeaveCriticalSection(FReadersLock);
  if Change < 0 then RTLEventSetEvent(FReaderLeft);
end;

function TMultiReadExclusiveWriteSynchronizer.HasReaders: Boolean;
begin
  EnterCriticalSection(FReadersLock);
  Result := FReaders <> nil;
  LeaveCriticalSection(FReadersLock);
end;

constructor TMultiReadExclusiveWriteSynchronizer.Create;
begin
  InitCriticalSection(FGate);
  InitCriticalSection(FReadersLock);
  FReaderLeft := RTLEventCreate;
end;

destructor TMultiReadExclusiveWriteSynchronizer.Destroy;
begin
  DoneCriticalSection(FGate);
  DoneCriticalSection(FReadersLock);
  RTLEventDestroy(FReaderLeft);
end;

function TMultiReadExclusiveWriteSynchronizer.BeginWrite: Boolean;
var
  Revision: Cardinal;
  Reads: Integer;
begin
  Revision := FRevisionLevel;
  Reads := AddReads(0);
  if (Reads > 0) and (FWriterThreadID <> GetCurrentThreadId) and (InterlockedExchange(FUpgrading, 1) = 1) then
    raise TMREWException.Create('Deadlock detected');
  AddReads(-Reads);
  EnterCriticalSection(FGate);
  while HasReaders do RTLEventWaitFor(FReaderLeft);
  if (Reads > 0) and (FWriteDepth = 0) then InterlockedExchange(FUpgrading, 0);
  AddReads(Reads);
  Result := Revision = FRevisionLevel;
  FWriterThreadID := GetCurrentThreadId;
  Inc(FWriteDepth);
end;

procedure TMultiReadExclusiveWriteSynchronizer.EndWrite;
begin
  if (FWriteDepth = 0) or (FWriterThreadID <> GetCurrentThreadId) then
    raise TMREWException.Create('EndWrite called before BeginWrite');
  Dec(FWriteDepth);
  if FWriteDepth = 0 then
  begin
    Inc(FRevisionLevel);
    FWriterThreadID := TThreadID(0);
  end;
  LeaveCriticalSection(FGate);
end;

procedure TMultiReadExclusiveWriteSynchronizer.BeginRead;
var
  Nested: Boolean;
begin
  Nested := AddReads(0) > 0;
  if not Nested then EnterCriticalSection(FGate);
  AddReads(1);
  if not Nested then LeaveCriticalSection(FGate);
end;

procedure TMultiReadExclusiveWriteSynchronizer.EndRead;
begin
  if AddReads(-1) = 0 then raise TMREWException.Create('EndRead called before BeginRead');
end;
