{ The routines that programs call for threads. They go through a manager, which works from the start. }

{ A running thread cannot safely be stopped from outside. }
function RefuseToStopThread(Id: TThreadID): DWord;
begin
  Result := High(DWord);
end;

procedure NativeThreadSwitch;
begin
  SystemCall(sys_sched_yield);
end;

{ Linux's ordinary threads all have priority zero. }
function NativeSetPriority(Id: TThreadID; Priority: LongInt): Boolean;
begin
  Result := Priority = 0;
end;

function NativeGetPriority(Id: TThreadID): LongInt;
begin
  Result := 0;
end;

function NativeCurrentThread: TThreadID;
begin
  Result := ThreadID;
end;

{ Only the calling thread can be named. }
procedure NativeSetThreadName(Id: TThreadID; const Name: AnsiString);
const
  SetName = 15;
begin
  if (Id = ThreadID) or (Id = High(TThreadID)) then
    SystemCall(sys_prctl, SetName, PtrInt(PChar(Name)));
end;

procedure NativeSetWideThreadName(Id: TThreadID; const Name: UnicodeString);
begin
  NativeSetThreadName(Id, AnsiString(Name));
end;

var
  ThreadManager: TThreadManager = (
    InitManager: nil; DoneManager: nil;
    BeginThread: @NativeBeginThread; EndThread: @NativeEndThread;
    SuspendThread: @RefuseToStopThread; ResumeThread: @NativeResumeThread;
    KillThread: @RefuseToStopThread; CloseThread: @NativeCloseThread;
    ThreadSwitch: @NativeThreadSwitch; WaitForThreadTerminate: @NativeWaitForThread;
    ThreadSetPriority: @NativeSetPriority; ThreadGetPriority: @NativeGetPriority;
    GetCurrentThreadId: @NativeCurrentThread;
    SetThreadDebugNameA: @NativeSetThreadName; SetThreadDebugNameU: @NativeSetWideThreadName;
    InitCriticalSection: @NativeInitSection; DoneCriticalSection: @NativeDoneSection;
    EnterCriticalSection: @NativeEnterSection; TryEnterCriticalSection: @NativeTryEnterSection;
    LeaveCriticalSection: @NativeLeaveSection;
    InitThreadVar: nil; RelocateThreadVar: nil; AllocateThreadVars: nil; ReleaseThreadVars: nil;
    BasicEventCreate: @NativeCreateEvent; BasicEventDestroy: @NativeDestroyEvent;
    BasicEventResetEvent: @NativeResetEvent; BasicEventSetEvent: @NativeSetEvent;
    BasicEventWaitFor: @NativeWaitForEvent;
    RTLEventCreate: @NativeCreateRtlEvent; RTLEventDestroy: @NativeDestroyRtlEvent;
    RTLEventSetEvent: @NativeSetRtlEvent; RTLEventResetEvent: @NativeResetRtlEvent;
    RTLEventWaitFor: @NativeWaitForRtlEvent; RTLEventWaitForTimeout: @NativeWaitForRtlEventAWhile);

function GetThreadManager(var Manager: TThreadManager): Boolean;
begin
  Manager := ThreadManager;
  Result := True;
end;

function SetThreadManager(const Manager: TThreadManager): Boolean;
begin
  Result := not Assigned(ThreadManager.DoneManager) or ThreadManager.DoneManager();
  if not Result then
    Exit;
  ThreadManager := Manager;
  Result := not Assigned(ThreadManager.InitManager) or ThreadManager.InitManager();
end;

function SetThreadManager(const Manager: TThreadManager; var Old: TThreadManager): Boolean;
begin
  Old := ThreadManager;
  Result := SetThreadManager(Manager);
end;

{ All that a thread needs, but floating-point modes. }
procedure PrepareThread(StackSize: SizeUInt);
begin
  StackLength := StackSize;
  StackBottom := PByte(SPtr) - StackSize;
  if Assigned(CustomManager.InitThread) then
    CustomManager.InitThread();
  if Assigned(WideStringManager.ThreadInitProc) then
    WideStringManager.ThreadInitProc();
  SysInitStdIO;
end;

procedure InitThread(StackSize: SizeUInt);
begin
  SysInitFPU;
  PrepareThread(StackSize);
end;

procedure DoneThread;
begin
  if Assigned(WideStringManager.ThreadFiniProc) then
    WideStringManager.ThreadFiniProc();
  if Assigned(CustomManager.DoneThread) then
    CustomManager.DoneThread();
  SysFlushStdIO;
end;

procedure FlushThread;
begin
  SysFlushStdIO;
end;

function CPUCount: LongWord;
begin
  Result := GetCPUCount;
end;

function GetThreadID: TThreadID;
begin
  Result := ThreadID;
end;

function BeginThread(Attributes: Pointer; StackSize: SizeUInt; Routine: TThreadFunc;
  Parameter: Pointer; Flags: DWord; var Thread: TThreadID): TThreadID;
begin
  Result := ThreadManager.BeginThread(Attributes, StackSize, Routine, Parameter, Flags, Thread);
end;

function BeginThread(Routine: TThreadFunc; Parameter: Pointer; var Thread: TThreadID;
  const StackSize: SizeUInt): TThreadID;
begin
  Result := BeginThread(nil, StackSize, Routine, Parameter, 0, Thread);
end;

function BeginThread(Routine: TThreadFunc; Parameter: Pointer): TThreadID;
var
  Thread: TThreadID;
begin
  Result := BeginThread(Routine, Parameter, Thread);
end;

procedure EndThread(ExitCode: DWord);
begin
  ThreadManager.EndThread(ExitCode);
end;

procedure ThreadSwitch;
begin
  ThreadManager.ThreadSwitch();
end;

function SuspendThread(Thread: TThreadID): DWord;
begin
  Result := ThreadManager.SuspendThread(Thread);
end;

function ResumeThread(Thread: TThreadID): DWord;
begin
  Result := ThreadManager.ResumeThread(Thread);
end;

function KillThread(Thread: TThreadID): DWord;
begin
  Result := ThreadManager.KillThread(Thread);
end;

function CloseThread(Thread: TThreadID): DWord;
begin
  Result := ThreadManager.CloseThread(Thread);
end;

function WaitForThreadTerminate(Thread: TThreadID; TimeoutMs: LongInt): DWord;
begin
  Result := ThreadManager.WaitForThreadTerminate(Thread, TimeoutMs);
end;

function ThreadSetPriority(Thread: TThreadID; Priority: LongInt): Boolean;
begin
  Result := ThreadManager.ThreadSetPriority(Thread, Priority);
end;

function ThreadGetPriority(Thread: TThreadID): LongInt;
begin
  Result := ThreadManager.ThreadGetPriority(Thread);
end;

function GetCurrentThreadId: TThreadID;
begin
  Result := ThreadManager.GetCurrentThreadId();
end;

procedure SetThreadDebugName(Thread: TThreadID; const Name: AnsiString);
begin
  ThreadManager.SetThreadDebugNameA(Thread, Name);
end;

procedure SetThreadDebugName(Thread: TThreadID; const Name: UnicodeString);
begin
  ThreadManager.SetThreadDebugNameU(Thread, Name);
end;

procedure InitCriticalSection(var Section: TRTLCriticalSection);
begin
  ThreadManager.InitCriticalSection(Section);
end;

procedure DoneCriticalSection(var Section: TRTLCriticalSection);
begin
  ThreadManager.DoneCriticalSection(Section);
end;

procedure EnterCriticalSection(var Section: TRTLCriticalSection);
begin
  ThreadManager.EnterCriticalSection(Section);
end;

function TryEnterCriticalSection(var Section: TRTLCriticalSection): LongInt;
begin
  Result := ThreadManager.TryEnterCriticalSection(Section);
end;

procedure LeaveCriticalSection(var Section: TRTLCriticalSection);
begin
  ThreadManager.LeaveCriticalSection(Section);
end;

function BasicEventCreate(Attributes: Pointer; ManualReset, InitialState: Boolean;
  const Name: AnsiString): PEventState;
begin
  Result := ThreadManager.BasicEventCreate(Attributes, ManualReset, InitialState, Name);
end;

procedure BasicEventDestroy(State: PEventState);
begin
  ThreadManager.BasicEventDestroy(State);
end;

procedure BasicEventResetEvent(State: PEventState);
begin
  ThreadManager.BasicEventResetEvent(State);
end;

procedure BasicEventSetEvent(State: PEventState);
begin
  ThreadManager.BasicEventSetEvent(State);
end;

function BasicEventWaitFor(Timeout: Cardinal; State: PEventState): LongInt;
begin
  Result := ThreadManager.BasicEventWaitFor(Timeout, State);
end;

function RTLEventCreate: PRTLEvent;
begin
  Result := ThreadManager.RTLEventCreate();
end;

procedure RTLEventDestroy(Event: PRTLEvent);
begin
  ThreadManager.RTLEventDestroy(Event);
end;

procedure RTLEventSetEvent(Event: PRTLEvent);
begin
  ThreadManager.RTLEventSetEvent(Event);
end;

procedure RTLEventResetEvent(Event: PRTLEvent);
begin
  ThreadManager.RTLEventResetEvent(Event);
end;

procedure RTLEventWaitFor(Event: PRTLEvent);
begin
  ThreadManager.RTLEventWaitFor(Event);
end;

procedure RTLEventWaitFor(Event: PRTLEvent; Timeout: LongInt);
begin
  ThreadManager.RTLEventWaitForTimeout(Event, Timeout);
end;
