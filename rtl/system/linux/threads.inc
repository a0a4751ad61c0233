{ Threads, made with clone. A thread lives in one mapping, which holds from the bottom up: a guard,
  its stack, its stack for faults, and its variables.

  A TThreadID is a serial number, so one that is used after its thread has gone finds nothing. The
  mapping of an ended thread is freed when the next starts or is waited for. Its small TThread,
  with the exit code, stays until it is waited for or closed. }

type
  PThread = ^TThread;
  TThread = record
    Next: PThread;
    Id: TThreadID;
    { The kernel clears this, and wakes a waiter, once the thread has left its stack. }
    KernelId: LongInt;
    Paused, Waiters: LongInt;
    IsClosed: Boolean;
    ExitCode: DWord;
    Memory: PByte;
    StackSize: SizeUInt;
    Heap: PThreadHeap;
    Routine: TThreadFunc;
    Parameter: Pointer;
    { These two are for a thread that the C library started. }
    LibraryHandle: PtrUInt;
    Outermost: PJmp_buf;
  end;

const
  MainThreadNumber = 1;
  { Before a thread's variables come some bytes that belong to the target. }
  ThreadBlockHead = 256;
  SmallestStack = 256 * 1024;

var
  ThreadVariablesSize: SizeUInt; external name 'pxx_thread_size';
  ThreadListLock: LongInt;
  LiveThreads, EndedThreads: PThread;
  { In a program that uses the C library, it must start the threads (libraries.inc). }
  LaunchWithLibrary: function(Thread: PThread): Boolean;
  JoinWithLibrary: procedure(Thread: PThread);
  LastThreadNumber: SizeInt = MainThreadNumber;

threadvar
  ThisThread: PThread;

{ The size of what follows the stack. }
function ThreadAreaSize: SizeUInt;
begin
  Result := Align(FaultStackSize + ThreadBlockHead + ThreadVariablesSize, OsPageSize);
end;

function ThreadArea(Thread: PThread): PByte;
begin
  Result := Thread^.Memory + StackGuardSize + Thread^.StackSize;
end;

{ Thread variables can be used only in routines that are called after this one. }
procedure EnterThreadArea(Area: PByte);
begin
  PPointer(Area + FaultStackSize)^ := Area + FaultStackSize;
  SetThreadBlock(Area + FaultStackSize);
  if FaultStackSize > 0 then
    UseFaultStack(Area);
end;

function NewThreadNumber: TThreadID;
begin
  Result := AtomicAdd(LastThreadNumber, 1) + 1;
end;

procedure NativeEndThread(ExitCode: DWord);
begin
  if ThisThread = nil then
    Halt(ExitCode);
  ThisThread^.ExitCode := ExitCode;
  DoneThread;
  AbandonHeap(ThreadHeap);
  if ThisThread^.Outermost <> nil then
    LongJmp(ThisThread^.Outermost^, 1);
  SystemCall(sys_exit, 0);
end;

procedure RunThread(Thread: PThread);
begin
  ThisThread := Thread;
  ThreadHeap := Thread^.Heap;
  ThreadID := Thread^.Id;
  InitThread(Thread^.StackSize);
  StackBottom := Thread^.Memory + StackGuardSize;
  while InterlockedExchangeAdd(Thread^.Paused, 0) <> 0 do
    OsWait(Thread^.Paused, 1, NoDeadline);
  EndThread(DWord(Thread^.Routine(Thread^.Parameter)));
end;

procedure StartThread(Thread: Pointer);
begin
  EnterThreadArea(ThreadArea(Thread));
  RunThread(Thread);
end;

{ The callers of the next three routines hold ThreadListLock. }
procedure RetireEndedThreads;
var
  Link: ^PThread;
  Thread: PThread;
begin
  Link := @LiveThreads;
  while Link^ <> nil do
  begin
    Thread := Link^;
    if (Thread^.KernelId <> 0) or (Thread^.Waiters > 0) then
    begin
      Link := @Thread^.Next;
      Continue;
    end;
    Link^ := Thread^.Next;
    if Thread^.LibraryHandle <> 0 then
      JoinWithLibrary(Thread);
    OsUnmap(Thread^.Memory, StackGuardSize + Thread^.StackSize + ThreadAreaSize);
    if Thread^.IsClosed then
      SysFreeMem(Thread)
    else
    begin
      Thread^.Next := EndedThreads;
      EndedThreads := Thread;
    end;
  end;
end;

function FindLiveThread(Id: TThreadID): PThread;
begin
  Result := LiveThreads;
  while (Result <> nil) and (Result^.Id <> Id) do
    Result := Result^.Next;
end;

{ Returns its exit code, or zero if there is no such thread. }
function ForgetEndedThread(Id: TThreadID): DWord;
var
  Link: ^PThread;
  Thread: PThread;
begin
  Link := @EndedThreads;
  while (Link^ <> nil) and (Link^^.Id <> Id) do
    Link := @Link^^.Next;
  Thread := Link^;
  if Thread = nil then
    Exit(0);
  Link^ := Thread^.Next;
  Result := Thread^.ExitCode;
  SysFreeMem(Thread);
end;

function LaunchThread(Thread: PThread): Boolean;
const
  { CLONE_ VM, FS, FILES, SIGHAND, THREAD, SYSVSEM, PARENT_SETTID and CHILD_CLEARTID. }
  SharingAll = $350F00;
  NoAccess = 0;
begin
  Thread^.Memory := OsMap(StackGuardSize + Thread^.StackSize + ThreadAreaSize);
  if Thread^.Memory = nil then
    Exit(False);
  SystemCall(sys_mprotect, PtrInt(Thread^.Memory), StackGuardSize, NoAccess);
  Thread^.Next := LiveThreads;
  LiveThreads := Thread;
  Thread^.Heap := AdoptHeap;
  if Thread^.Heap = nil then
    Result := False
  else if Assigned(LaunchWithLibrary) then
    Result := LaunchWithLibrary(Thread)
  else
    Result := CloneThread(SharingAll, ThreadArea(Thread), @Thread^.KernelId, @StartThread,
      Thread) > 0;
  Thread^.IsClosed := not Result;
  if not Result and (Thread^.Heap <> nil) then
    AbandonHeap(Thread^.Heap);
end;

function NativeBeginThread(Attributes: Pointer; StackSize: PtrUInt; Routine: TThreadFunc;
  Parameter: Pointer; Flags: DWord; var Id: TThreadID): TThreadID;
const
  StartSuspended = 4;
var
  Thread: PThread;
begin
  IsMultiThread := True;
  if StackSize = 0 then
    StackSize := DefaultStackSize;
  Thread := SysAllocMem(SizeOf(TThread));
  Thread^.StackSize := Align(PtrUInt(Larger(StackSize, SmallestStack)), OsPageSize);
  Thread^.Routine := Routine;
  Thread^.Parameter := Parameter;
  Thread^.Paused := Ord(Flags and StartSuspended <> 0);
  Lock(ThreadListLock);
  RetireEndedThreads;
  Result := NewThreadNumber;
  Thread^.Id := Result;
  { The thread may read, or free, the variable as soon as it runs. }
  Id := Result;
  if not LaunchThread(Thread) then
  begin
    Result := 0;
    Id := 0;
    if Thread^.Memory = nil then
      SysFreeMem(Thread);
  end;
  Unlock(ThreadListLock);
end;

{ As in FPC on Linux, the timeout is not used. }
function NativeWaitForThread(Id: TThreadID; TimeoutMs: LongInt): DWord;
var
  Thread: PThread;
  KernelId: LongInt;
begin
  Lock(ThreadListLock);
  Thread := FindLiveThread(Id);
  if (Thread = nil) or (Thread = ThisThread) then
    Result := ForgetEndedThread(Id)
  else
  begin
    Inc(Thread^.Waiters);
    Unlock(ThreadListLock);
    repeat
      KernelId := InterlockedExchangeAdd(Thread^.KernelId, 0);
    until (KernelId = 0) or not OsWait(Thread^.KernelId, KernelId, NoDeadline);
    OsWake(Thread^.KernelId, MaxLongInt);
    Lock(ThreadListLock);
    Dec(Thread^.Waiters);
    Thread^.IsClosed := True;
    Result := Thread^.ExitCode;
    RetireEndedThreads;
  end;
  Unlock(ThreadListLock);
end;

function NativeCloseThread(Id: TThreadID): DWord;
var
  Thread: PThread;
begin
  Lock(ThreadListLock);
  Thread := FindLiveThread(Id);
  if Thread <> nil then
    Thread^.IsClosed := True
  else
    ForgetEndedThread(Id);
  Unlock(ThreadListLock);
  Result := 0;
end;

function NativeResumeThread(Id: TThreadID): DWord;
var
  Thread: PThread;
begin
  Lock(ThreadListLock);
  Thread := FindLiveThread(Id);
  Result := High(DWord);
  if Thread <> nil then
  begin
    Result := InterlockedExchange(Thread^.Paused, 0);
    OsWake(Thread^.Paused, 1);
  end;
  Unlock(ThreadListLock);
end;
