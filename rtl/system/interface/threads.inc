{ Atomic operations, threads, and the ways they wait for each other. }

function InterlockedIncrement(var Target: LongInt): LongInt; inline;
function InterlockedIncrement(var Target: Cardinal): Cardinal; inline;
function InterlockedIncrement(var Target: Pointer): Pointer; inline;
function InterlockedDecrement(var Target: LongInt): LongInt; inline;
function InterlockedDecrement(var Target: Cardinal): Cardinal; inline;
function InterlockedDecrement(var Target: Pointer): Pointer; inline;
function InterlockedExchange(var Target: LongInt; Source: LongInt): LongInt;
  intrinsic 'atomic_exchange';
function InterlockedExchange(var Target: Cardinal; Source: Cardinal): Cardinal;
  intrinsic 'atomic_exchange';
function InterlockedExchange(var Target: Pointer; Source: Pointer): Pointer;
  intrinsic 'atomic_exchange';
function InterlockedExchangeAdd(var Target: LongInt; Source: LongInt): LongInt;
  intrinsic 'atomic_add';
function InterlockedExchangeAdd(var Target: Cardinal; Source: Cardinal): Cardinal;
  intrinsic 'atomic_add';
function InterlockedExchangeAdd(var Target: Pointer; Source: Pointer): Pointer;
  intrinsic 'atomic_add';
function InterlockedCompareExchange(var Target: LongInt; Source, Expected: LongInt): LongInt;
function InterlockedCompareExchange(var Target: Cardinal; Source, Expected: Cardinal): Cardinal;
function InterlockedCompareExchange(var Target: Pointer; Source, Expected: Pointer): Pointer;
function InterlockedCompareExchangePointer(var Target: Pointer; Source, Expected: Pointer): Pointer;
{$ifdef CPU64}
function InterlockedIncrement64(var Target: Int64): Int64; inline;
function InterlockedIncrement64(var Target: QWord): QWord; inline;
function InterlockedDecrement64(var Target: Int64): Int64; inline;
function InterlockedDecrement64(var Target: QWord): QWord; inline;
function InterlockedExchange64(var Target: Int64; Source: Int64): Int64;
  intrinsic 'atomic_exchange';
function InterlockedExchange64(var Target: QWord; Source: QWord): QWord;
  intrinsic 'atomic_exchange';
function InterlockedExchangeAdd64(var Target: Int64; Source: Int64): Int64; intrinsic 'atomic_add';
function InterlockedExchangeAdd64(var Target: QWord; Source: QWord): QWord; intrinsic 'atomic_add';
function InterlockedCompareExchange64(var Target: Int64; Source, Expected: Int64): Int64;
function InterlockedCompareExchange64(var Target: QWord; Source, Expected: QWord): QWord;
{$endif}
procedure ReadBarrier; intrinsic 'fence';
procedure ReadDependencyBarrier; intrinsic 'fence';
procedure WriteBarrier; intrinsic 'fence';
procedure ReadWriteBarrier; intrinsic 'fence';

const
  DefaultStackSize = 4 * 1024 * 1024;

type
  PEventState = Pointer;
  PRTLEvent = type Pointer;
  TThreadFunc = function(Parameter: Pointer): PtrInt;
  TRTLMethod = procedure of object;

  { A recursive lock, with the size and field names of FPC's. Zeroed bytes are a free one. }
  PRTLCriticalSection = ^TRTLCriticalSection;
  TRTLCriticalSection = record
    __m_reserved, __m_count: LongInt;
    __m_owner: Pointer;
    __m_kind: LongInt;
    __m_lock: record
      __status: SizeInt;
      __spinlock: LongInt;
    end;
  end;

  TBeginThreadHandler = function(Attributes: Pointer; StackSize: PtrUInt; Routine: TThreadFunc;
    Parameter: Pointer; Flags: DWord; var Thread: TThreadID): TThreadID;
  TEndThreadHandler = procedure(ExitCode: DWord);
  TThreadHandler = function(Thread: TThreadID): DWord;
  TThreadSwitchHandler = procedure;
  TWaitForThreadTerminateHandler = function(Thread: TThreadID; TimeoutMs: LongInt): DWord;
  TThreadSetPriorityHandler = function(Thread: TThreadID; Priority: LongInt): Boolean;
  TThreadGetPriorityHandler = function(Thread: TThreadID): LongInt;
  TGetCurrentThreadIdHandler = function: TThreadID;
  TThreadSetThreadDebugNameHandlerA = procedure(Thread: TThreadID; const Name: AnsiString);
  TThreadSetThreadDebugNameHandlerU = procedure(Thread: TThreadID; const Name: UnicodeString);
  TCriticalSectionHandler = procedure(var Section);
  TCriticalSectionHandlerTryEnter = function(var Section): LongInt;
  TInitThreadVarHandler = procedure(var Offset: DWord; Size: DWord);
  TRelocateThreadVarHandler = function(Offset: DWord): Pointer;
  TAllocateThreadVarsHandler = procedure;
  TReleaseThreadVarsHandler = procedure;
  TBasicEventHandler = procedure(State: PEventState);
  TBasicEventWaitForHandler = function(Timeout: Cardinal; State: PEventState): LongInt;
  TBasicEventCreateHandler = function(Attributes: Pointer; ManualReset, InitialState: Boolean;
    const Name: AnsiString): PEventState;
  TRTLEventHandler = procedure(Event: PRTLEvent);
  TRTLEventHandlerTimeout = procedure(Event: PRTLEvent; Timeout: LongInt);
  TRTLCreateEventHandler = function: PRTLEvent;

  TThreadManager = record
    InitManager, DoneManager: function: Boolean;
    BeginThread: TBeginThreadHandler;
    EndThread: TEndThreadHandler;
    SuspendThread, ResumeThread, KillThread, CloseThread: TThreadHandler;
    ThreadSwitch: TThreadSwitchHandler;
    WaitForThreadTerminate: TWaitForThreadTerminateHandler;
    ThreadSetPriority: TThreadSetPriorityHandler;
    ThreadGetPriority: TThreadGetPriorityHandler;
    GetCurrentThreadId: TGetCurrentThreadIdHandler;
    SetThreadDebugNameA: TThreadSetThreadDebugNameHandlerA;
    SetThreadDebugNameU: TThreadSetThreadDebugNameHandlerU;
    InitCriticalSection, DoneCriticalSection, EnterCriticalSection: TCriticalSectionHandler;
    TryEnterCriticalSection: TCriticalSectionHandlerTryEnter;
    LeaveCriticalSection: TCriticalSectionHandler;
    InitThreadVar: TInitThreadVarHandler;
    RelocateThreadVar: TRelocateThreadVarHandler;
    AllocateThreadVars: TAllocateThreadVarsHandler;
    ReleaseThreadVars: TReleaseThreadVarsHandler;
    BasicEventCreate: TBasicEventCreateHandler;
    BasicEventDestroy, BasicEventResetEvent, BasicEventSetEvent: TBasicEventHandler;
    BasicEventWaitFor: TBasicEventWaitForHandler;
    RTLEventCreate: TRTLCreateEventHandler;
    RTLEventDestroy, RTLEventSetEvent, RTLEventResetEvent, RTLEventWaitFor: TRTLEventHandler;
    RTLEventWaitForTimeout: TRTLEventHandlerTimeout;
  end;

var
  IsMultiThread: LongBool;
  ThreadingAlreadyUsed: Boolean;

threadvar
  ThreadID: TThreadID;

function GetThreadManager(var Manager: TThreadManager): Boolean;
function SetThreadManager(const Manager: TThreadManager): Boolean;
function SetThreadManager(const Manager: TThreadManager; var Old: TThreadManager): Boolean;
function GetCPUCount: LongWord;
function CPUCount: LongWord;

function BeginThread(Attributes: Pointer; StackSize: SizeUInt; Routine: TThreadFunc;
  Parameter: Pointer; Flags: DWord; var Thread: TThreadID): TThreadID;
function BeginThread(Routine: TThreadFunc; Parameter: Pointer = nil): TThreadID;
function BeginThread(Routine: TThreadFunc; Parameter: Pointer; var Thread: TThreadID;
  const StackSize: SizeUInt = DefaultStackSize): TThreadID;
procedure EndThread(ExitCode: DWord = 0);
procedure InitThread(StackSize: SizeUInt);
procedure DoneThread;
procedure FlushThread;
procedure ThreadSwitch;
function SuspendThread(Thread: TThreadID): DWord;
function ResumeThread(Thread: TThreadID): DWord;
function KillThread(Thread: TThreadID): DWord;
function CloseThread(Thread: TThreadID): DWord;
function WaitForThreadTerminate(Thread: TThreadID; TimeoutMs: LongInt): DWord;
function ThreadSetPriority(Thread: TThreadID; Priority: LongInt): Boolean;
function ThreadGetPriority(Thread: TThreadID): LongInt;
function GetCurrentThreadId: TThreadID;
function GetThreadID: TThreadID;
procedure SetThreadDebugName(Thread: TThreadID; const Name: AnsiString);
procedure SetThreadDebugName(Thread: TThreadID; const Name: UnicodeString);

procedure InitCriticalSection(var Section: TRTLCriticalSection);
procedure DoneCriticalSection(var Section: TRTLCriticalSection);
procedure EnterCriticalSection(var Section: TRTLCriticalSection);
function TryEnterCriticalSection(var Section: TRTLCriticalSection): LongInt;
procedure LeaveCriticalSection(var Section: TRTLCriticalSection);

function BasicEventCreate(Attributes: Pointer; ManualReset, InitialState: Boolean;
  const Name: AnsiString): PEventState;
procedure BasicEventDestroy(State: PEventState);
procedure BasicEventResetEvent(State: PEventState);
procedure BasicEventSetEvent(State: PEventState);
function BasicEventWaitFor(Timeout: Cardinal; State: PEventState): LongInt;
function RTLEventCreate: PRTLEvent;
procedure RTLEventDestroy(Event: PRTLEvent);
procedure RTLEventSetEvent(Event: PRTLEvent);
procedure RTLEventResetEvent(Event: PRTLEvent);
procedure RTLEventWaitFor(Event: PRTLEvent);
procedure RTLEventWaitFor(Event: PRTLEvent; Timeout: LongInt);
