{ TThread, and the queue of calls that threads leave for the main thread. }

  TThread = class;
  TSynchronizeProcVar = procedure;
  TThreadMethod = procedure of object;
  TThreadReportStatus = procedure(const Status: string) of object;
  TThreadStatusNotifyEvent = procedure(Sender: TThread; const Status: string) of object;
  TThreadExecuteHandler = TThreadMethod;
  TThreadExecuteStatusHandler = procedure(ReportStatus: TThreadReportStatus) of object;
  TNotifyCallBack = procedure(Sender: TObject; AData: Pointer);
  TThreadStatusNotifyCallBack = procedure(Sender: TThread; AData: Pointer; const Status: string);
  TThreadExecuteCallBack = procedure(AData: Pointer);
  TThreadExecuteStatusCallBack = procedure(AData: Pointer; ReportStatus: TThreadReportStatus);
  TThreadPriority = (tpIdle, tpLowest, tpLower, tpNormal, tpHigher, tpHighest, tpTimeCritical);

  TThread = class
  public type
    TSystemTimes = record
      IdleTime, UserTime, KernelTime, NiceTime: QWord;
    end;
  private
    FHandle: TThreadID;
    FTerminated, FFreeOnTerminate, FFinished, FSuspended, FStartsSuspended, FExternalThread, FJoined: Boolean;
    FReturnValue: Integer;
    FOnTerminate: TNotifyEvent;
    FFatalException: TObject;
    FResumed: PRTLEvent;
    FPriority: TThreadPriority;
    class function GetCurrentThread: TThread; static;
    class function GetOwnThread: TThread; static;
    class function GetProcessorCount: LongWord; static;
    class function GetIsSingleProcessor: Boolean; static;
    procedure CallOnTerminate;
    procedure SetSuspended(Value: Boolean);
  protected
    FThreadID: TThreadID;
    procedure DoTerminate; virtual;
    procedure TerminatedSet; virtual;
    procedure Execute; virtual; abstract;
    procedure Synchronize(AMethod: TThreadMethod);
    procedure Queue(AMethod: TThreadMethod);
    procedure ForceQueue(AMethod: TThreadMethod);
    property ReturnValue: Integer read FReturnValue write FReturnValue;
    property Terminated: Boolean read FTerminated;
  public
    { The new thread waits until AfterConstruction or Start lets it go. }
    constructor Create(CreateSuspended: Boolean; const StackSize: SizeUInt = DefaultStackSize);
    destructor Destroy; override;
    procedure AfterConstruction; override;
    procedure Start;
    procedure Resume; deprecated;
    procedure Suspend; deprecated;
    procedure Terminate;
    { The main thread serves the queue meanwhile, since the other thread may be waiting for it. }
    function WaitFor: Integer;
    class function CreateAnonymousThread(AProc: TProcedure): TThread; static;
    { There is no debugger to tell. }
    class procedure NameThreadForDebugging(AThreadName: UnicodeString; AThreadID: TThreadID = High(TThreadID)); static;
    class procedure NameThreadForDebugging(AThreadName: AnsiString; AThreadID: TThreadID = High(TThreadID)); static;
    class procedure SetReturnValue(AValue: Integer); static;
    class function CheckTerminated: Boolean; static;
    class procedure Synchronize(AThread: TThread; AMethod: TThreadMethod);
    class procedure Queue(AThread: TThread; AMethod: TThreadMethod); static;
    class procedure ForceQueue(AThread: TThread; AMethod: TThreadMethod); static;
    { A thread or method that is nil matches all. Calls that somebody waits for stay. }
    class procedure RemoveQueuedEvents(AThread: TThread; AMethod: TThreadMethod); static;
    class procedure RemoveQueuedEvents(AMethod: TThreadMethod); static;
    class procedure RemoveQueuedEvents(AThread: TThread); static;
    class procedure SpinWait(AIterations: LongWord); static;
    class procedure Sleep(AMilliseconds: Cardinal); static;
    class procedure Yield; static;
    class procedure GetSystemTimes(out ASystemTimes: TSystemTimes); static;
    class function GetTickCount: LongWord; static; deprecated 'Use TThread.GetTickCount64 instead';
    class function GetTickCount64: QWord; static;
    class function ExecuteInThread(AMethod: TThreadExecuteHandler; AOnTerminate: TNotifyEvent = nil): TThread;
      overload; static;
    class function ExecuteInThread(AMethod: TThreadExecuteStatusHandler; AOnStatus: TThreadStatusNotifyEvent;
      AOnTerminate: TNotifyEvent = nil): TThread; overload; static;
    class function ExecuteInThread(AMethod: TThreadExecuteCallBack; AData: Pointer = nil;
      AOnTerminate: TNotifyCallBack = nil): TThread; overload; static;
    class function ExecuteInThread(AMethod: TThreadExecuteStatusCallBack; AOnStatus: TThreadStatusNotifyCallBack;
      AData: Pointer = nil; AOnTerminate: TNotifyCallBack = nil): TThread; overload; static;
    class property CurrentThread: TThread read GetCurrentThread;
    class property ProcessorCount: LongWord read GetProcessorCount;
    class property IsSingleProcessor: Boolean read GetIsSingleProcessor;
    property FreeOnTerminate: Boolean read FFreeOnTerminate write FFreeOnTerminate;
    property Handle: TThreadID read FHandle;
    property ExternalThread: Boolean read FExternalThread;
    { Remembered only: Linux gives the threads of an ordinary process no priorities. }
    property Priority: TThreadPriority read FPriority write FPriority;
    property Suspended: Boolean read FSuspended write SetSuspended;
    property Finished: Boolean read FFinished;
    property ThreadID: TThreadID read FThreadID;
    property OnTerminate: TNotifyEvent read FOnTerminate write FOnTerminate;
    property FatalException: TObject read FFatalException;
  end;
