{ TThread, and the queue of calls that threads leave for the main thread. }

type
  { A caller that waits owns its entry and is woken through Done; otherwise Done is nil and the queue owns it. }
  PQueuedCall = ^TQueuedCall;
  TQueuedCall = record
    Method: TThreadMethod;
    Thread: TThread;
    Done: PRTLEvent;
    Failure: TObject;
    Next: PQueuedCall;
  end;

  { Stands for a thread that TThread did not start. }
  TExternalThread = class(TThread)
  protected
    procedure Execute; override;
  public
    constructor Create;
  end;

procedure TExternalThread.Execute;
begin
end;

constructor TExternalThread.Create;
begin
  FExternalThread := True;
  FThreadID := GetCurrentThreadId;
  FHandle := FThreadID;
end;

type
  { Runs whichever of its routines is set. }
  TRoutineThread = class(TThread)
  private
    FProcedure: TProcedure;
    FMethod: TThreadExecuteHandler;
    FStatusMethod: TThreadExecuteStatusHandler;
    FCallBack: TThreadExecuteCallBack;
    FStatusCallBack: TThreadExecuteStatusCallBack;
    FOnStatus: TThreadStatusNotifyEvent;
    FOnStatusCallBack: TThreadStatusNotifyCallBack;
    FOnDone: TNotifyCallBack;
    FData: Pointer;
    FStatus: string;
    procedure ShowStatus;
    procedure Report(const Status: string);
    procedure ReportDone(Sender: TObject);
  protected
    procedure Execute; override;
  public
    constructor Create(Data: Pointer; OnDone: TNotifyCallBack);
  end;

procedure TRoutineThread.ShowStatus;
begin
  if Assigned(FOnStatus) then FOnStatus(Self, FStatus) else FOnStatusCallBack(Self, FData, FStatus);
end;

procedure TRoutineThread.Report(const Status: string);
begin
  if Status = FStatus then Exit;
  FStatus := Status;
  Synchronize(@ShowStatus);
end;

procedure TRoutineThread.ReportDone(Sender: TObject);
begin
  FOnDone(Sender, FData);
end;

procedure TRoutineThread.Execute;
begin
  if Assigned(FProcedure) then FProcedure()
  else if Assigned(FMethod) then FMethod()
  else if Assigned(FStatusMethod) then FStatusMethod(@Report)
  else if Assigned(FCallBack) then FCallBack(FData)
  else FStatusCallBack(FData, @Report);
end;

constructor TRoutineThread.Create(Data: Pointer; OnDone: TNotifyCallBack);
begin
  inherited Create(True);
  FreeOnTerminate := True;
  FData := Data;
  FOnDone := OnDone;
  if Assigned(OnDone) then OnTerminate := @ReportDone;
end;

var
  QueueLock: TRTLCriticalSection;
  QueueEvent: PRTLEvent;
  QueueHead, QueueTail: PQueuedCall;
  ExternalThreads: array of TThread;
  ThreadsRunning: LongInt;

threadvar
  RunningThread: TThread;

procedure Enqueue(Call: PQueuedCall);
begin
  EnterCriticalSection(QueueLock);
  if QueueHead = nil then QueueHead := Call else QueueTail^.Next := Call;
  QueueTail := Call;
  LeaveCriticalSection(QueueLock);
  RTLEventSetEvent(QueueEvent);
  if Assigned(WakeMainThread) then WakeMainThread(nil);
end;

function Dequeue: PQueuedCall;
begin
  EnterCriticalSection(QueueLock);
  Result := QueueHead;
  if Result <> nil then QueueHead := Result^.Next;
  LeaveCriticalSection(QueueLock);
end;

procedure RunQueued(Call: PQueuedCall);
begin
  try
    Call^.Method();
  except
    if Call^.Done = nil then
    begin
      Dispose(Call);
      raise;
    end;
    Call^.Failure := TObject(AcquireExceptionObject);
  end;
  if Call^.Done = nil then Dispose(Call) else RTLEventSetEvent(Call^.Done);
end;

function CheckSynchronize(Timeout: LongInt): Boolean;
var
  Call: PQueuedCall;
begin
  if GetCurrentThreadId <> MainThreadID then
    raise EThread.CreateFmt(SCheckSynchronizeError, [PtrUInt(GetCurrentThreadId)]);
  if Timeout > 0 then RTLEventWaitFor(QueueEvent, Timeout) else RTLEventResetEvent(QueueEvent);
  Result := False;
  repeat
    Call := Dequeue;
    if Call = nil then Exit;
    Result := True;
    RunQueued(Call);
  until False;
end;

function RunThread(Parameter: Pointer): PtrInt;
var
  Thread: TThread absolute Parameter;
begin
  RunningThread := Thread;
  RTLEventWaitFor(Thread.FResumed);
  try
    if not Thread.FTerminated then Thread.Execute;
  except
    Thread.FFatalException := TObject(AcquireExceptionObject);
  end;
  Result := Thread.FReturnValue;
  Thread.DoTerminate;
  if Thread.FFreeOnTerminate then
  begin
    Thread.FFinished := True;
    Thread.Free;
  end
  else Thread.FFinished := True;
  RTLEventSetEvent(QueueEvent);
  InterlockedDecrement(ThreadsRunning);
end;

procedure StartThreadQueue;
begin
  MainThreadID := GetCurrentThreadId;
  InitCriticalSection(QueueLock);
  QueueEvent := RTLEventCreate;
end;

{ Threads that are still running may yet signal the event, so only a program without them releases it. }
procedure StopThreadQueue;
var
  Thread: TThread;
begin
  for Thread in ExternalThreads do Thread.Free;
  TThread.RemoveQueuedEvents(nil, nil);
  if ThreadsRunning = 0 then RTLEventDestroy(QueueEvent);
end;

function SystemFileText(const Name: string): string;
begin
  if FileExists(Name) then Result := TextOf(GetFileContents(Name)) else Result := '';
end;

class function TThread.GetCurrentThread: TThread;
begin
  if RunningThread = nil then
  begin
    RunningThread := TExternalThread.Create;
    EnterCriticalSection(QueueLock);
    Insert(RunningThread, ExternalThreads, 0);
    LeaveCriticalSection(QueueLock);
  end;
  Result := RunningThread;
end;

class function TThread.GetOwnThread: TThread;
begin
  Result := CurrentThread;
  if Result.ExternalThread then raise EThreadExternalException.Create(SThreadExternal);
end;

class function TThread.GetProcessorCount: LongWord;
begin
  Result := CPUCount;
end;

class function TThread.GetIsSingleProcessor: Boolean;
begin
  Result := CPUCount <= 1;
end;

procedure TThread.CallOnTerminate;
begin
  FOnTerminate(Self);
end;

procedure TThread.SetSuspended(Value: Boolean);
begin
  if Value = FSuspended then Exit;
  if Value and (GetCurrentThreadId <> FThreadID) then
    raise EThread.Create('Suspending one thread from inside another one is unsupported');
  FSuspended := Value;
  if Value then RTLEventWaitFor(FResumed) else RTLEventSetEvent(FResumed);
end;

procedure TThread.DoTerminate;
begin
  if Assigned(FOnTerminate) then Synchronize(@CallOnTerminate);
end;

procedure TThread.TerminatedSet;
begin
end;

procedure TThread.Synchronize(AMethod: TThreadMethod);
begin
  TThread.Synchronize(Self, AMethod);
end;

procedure TThread.Queue(AMethod: TThreadMethod);
begin
  TThread.Queue(Self, AMethod);
end;

procedure TThread.ForceQueue(AMethod: TThreadMethod);
begin
  TThread.ForceQueue(Self, AMethod);
end;

constructor TThread.Create(CreateSuspended: Boolean; const StackSize: SizeUInt);
begin
  FPriority := tpNormal;
  FStartsSuspended := CreateSuspended;
  FSuspended := True;
  FResumed := RTLEventCreate;
  InterlockedIncrement(ThreadsRunning);
  FHandle := BeginThread(@RunThread, Pointer(Self), FThreadID, StackSize);
  if FHandle = TThreadID(0) then raise EThread.CreateFmt(SThreadCreateError, [SysErrorMessage(GetLastOSError)]);
end;

destructor TThread.Destroy;
begin
  if not FExternalThread and (FHandle <> TThreadID(0)) then
  begin
    if GetCurrentThreadId <> FThreadID then
    begin
      FFreeOnTerminate := False;
      Terminate;
      Start;
      WaitFor;
    end;
    if not FJoined then CloseThread(FHandle);
  end;
  RemoveQueuedEvents(Self);
  if FResumed <> nil then RTLEventDestroy(FResumed);
  FFatalException.Free;
end;

procedure TThread.AfterConstruction;
begin
  if not FStartsSuspended then Start;
end;

procedure TThread.Start;
begin
  SetSuspended(False);
end;

procedure TThread.Resume;
begin
  SetSuspended(False);
end;

procedure TThread.Suspend;
begin
  SetSuspended(True);
end;

procedure TThread.Terminate;
begin
  FTerminated := True;
  TerminatedSet;
end;

function TThread.WaitFor: Integer;
var
  Joined: TThreadID;
begin
  Joined := FHandle;
  if GetCurrentThreadId = MainThreadID then
    while not FFinished do CheckSynchronize(100);
  Result := FReturnValue;
  if FJoined then Exit;
  FJoined := True;
  Result := WaitForThreadTerminate(Joined, 0);
end;

class function TThread.CreateAnonymousThread(AProc: TProcedure): TThread;
begin
  Result := TRoutineThread.Create(nil, nil);
  TRoutineThread(Result).FProcedure := AProc;
end;

class procedure TThread.NameThreadForDebugging(AThreadName: UnicodeString; AThreadID: TThreadID);
begin
end;

class procedure TThread.NameThreadForDebugging(AThreadName: AnsiString; AThreadID: TThreadID);
begin
end;

class procedure TThread.SetReturnValue(AValue: Integer);
begin
  GetOwnThread.FReturnValue := AValue;
end;

class function TThread.CheckTerminated: Boolean;
begin
  Result := GetOwnThread.FTerminated;
end;

class procedure TThread.Synchronize(AThread: TThread; AMethod: TThreadMethod);
var
  Call: TQueuedCall;
begin
  if GetCurrentThreadId = MainThreadID then
  begin
    AMethod();
    Exit;
  end;
  Call := Default(TQueuedCall);
  Call.Method := AMethod;
  Call.Done := RTLEventCreate;
  Enqueue(@Call);
  RTLEventWaitFor(Call.Done);
  RTLEventDestroy(Call.Done);
  if Call.Failure <> nil then raise Call.Failure;
end;

class procedure TThread.Queue(AThread: TThread; AMethod: TThreadMethod);
begin
  if GetCurrentThreadId = MainThreadID then AMethod() else ForceQueue(AThread, AMethod);
end;

class procedure TThread.ForceQueue(AThread: TThread; AMethod: TThreadMethod);
var
  Call: PQueuedCall;
begin
  Call := AllocMem(SizeOf(TQueuedCall));
  Call^.Method := AMethod;
  Call^.Thread := AThread;
  Enqueue(Call);
end;

class procedure TThread.RemoveQueuedEvents(AThread: TThread; AMethod: TThreadMethod);
var
  Link: ^PQueuedCall;
  Call: PQueuedCall;
begin
  EnterCriticalSection(QueueLock);
  Link := @QueueHead;
  while Link^ <> nil do
  begin
    Call := Link^;
    if (Call^.Done = nil) and ((AThread = nil) or (Call^.Thread = AThread)) and (not Assigned(AMethod) or
      CompareMem(@TMethod(Call^.Method), @TMethod(AMethod), SizeOf(TMethod))) then
    begin
      Link^ := Call^.Next;
      Dispose(Call);
      Continue;
    end;
    QueueTail := Call;
    Link := @Call^.Next;
  end;
  LeaveCriticalSection(QueueLock);
end;

class procedure TThread.RemoveQueuedEvents(AMethod: TThreadMethod);
begin
  if Assigned(AMethod) then RemoveQueuedEvents(nil, AMethod);
end;

class procedure TThread.RemoveQueuedEvents(AThread: TThread);
begin
  if AThread <> nil then RemoveQueuedEvents(AThread, nil);
end;

class procedure TThread.SpinWait(AIterations: LongWord);
begin
  while InterlockedDecrement(AIterations) <> High(LongWord) do;
end;

class procedure TThread.Sleep(AMilliseconds: Cardinal);
begin
  SysUtils.Sleep(AMilliseconds);
end;

class procedure TThread.Yield;
begin
  ThreadSwitch;
end;

class procedure TThread.GetSystemTimes(out ASystemTimes: TSystemTimes);
var
  Fields: TStringArray;
begin
  Fields := SystemFileText('/proc/stat').Split([' '], 5, TStringSplitOptions.ExcludeEmpty);
  SetLength(Fields, 5);
  ASystemTimes.UserTime := StrToQWordDef(Fields[1], 0);
  ASystemTimes.NiceTime := StrToQWordDef(Fields[2], 0);
  ASystemTimes.KernelTime := StrToQWordDef(Fields[3], 0);
  ASystemTimes.IdleTime := StrToQWordDef(Fields[4], 0);
end;

class function TThread.GetTickCount: LongWord;
begin
  Result := LongWord(SysUtils.GetTickCount64);
end;

class function TThread.GetTickCount64: QWord;
begin
  Result := SysUtils.GetTickCount64;
end;

class function TThread.ExecuteInThread(AMethod: TThreadExecuteHandler; AOnTerminate: TNotifyEvent): TThread;
begin
  Result := TRoutineThread.Create(nil, nil);
  TRoutineThread(Result).FMethod := AMethod;
  Result.OnTerminate := AOnTerminate;
  Result.Start;
end;

class function TThread.ExecuteInThread(AMethod: TThreadExecuteStatusHandler; AOnStatus: TThreadStatusNotifyEvent;
  AOnTerminate: TNotifyEvent): TThread;
begin
  if not Assigned(AOnStatus) then raise EThread.Create(SErrStatusCallBackRequired);
  Result := TRoutineThread.Create(nil, nil);
  TRoutineThread(Result).FStatusMethod := AMethod;
  TRoutineThread(Result).FOnStatus := AOnStatus;
  Result.OnTerminate := AOnTerminate;
  Result.Start;
end;

class function TThread.ExecuteInThread(AMethod: TThreadExecuteCallBack; AData: Pointer;
  AOnTerminate: TNotifyCallBack): TThread;
begin
  Result := TRoutineThread.Create(AData, AOnTerminate);
  TRoutineThread(Result).FCallBack := AMethod;
  Result.Start;
end;

class function TThread.ExecuteInThread(AMethod: TThreadExecuteStatusCallBack; AOnStatus: TThreadStatusNotifyCallBack;
  AData: Pointer; AOnTerminate: TNotifyCallBack): TThread;
begin
  if not Assigned(AOnStatus) then raise EThread.Create(SErrStatusCallBackRequired);
  Result := TRoutineThread.Create(AData, AOnTerminate);
  TRoutineThread(Result).FStatusCallBack := AMethod;
  TRoutineThread(Result).FOnStatusCallBack := AOnStatus;
  Result.Start;
end;
