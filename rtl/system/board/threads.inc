{ A bare chip has one thread, and cannot start another. }

const
  MainThreadNumber = 1;

function NativeBeginThread(Attributes: Pointer; StackSize: PtrUInt; Routine: TThreadFunc;
  Parameter: Pointer; Flags: DWord; var Id: TThreadID): TThreadID;
begin
  Id := 0;
  Result := 0;
end;

procedure NativeEndThread(ExitCode: DWord);
begin
  Halt(ExitCode);
end;

function NativeWaitForThread(Id: TThreadID; TimeoutMs: LongInt): DWord;
begin
  Result := 0;
end;

function NativeCloseThread(Id: TThreadID): DWord;
begin
  Result := 0;
end;

function NativeResumeThread(Id: TThreadID): DWord;
begin
  Result := High(DWord);
end;
