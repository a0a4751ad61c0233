{ Locks for readers and writers. }

type
  TMREWException = class(Exception);

  IReadWriteSync = interface
    ['{7B108C52-1D8F-4CDB-9CDF-57E071193D3F}']
    procedure BeginRead;
    procedure EndRead;
    function BeginWrite: Boolean;
    procedure EndWrite;
  end;

  TSimpleRWSync = class(TInterfacedObject, IReadWriteSync)
  private
    FLock: TRTLCriticalSection;
  public
    constructor Create; virtual;
    destructor Destroy; override;
    function BeginWrite: Boolean;
    procedure EndWrite;
    procedure BeginRead;
    procedure EndRead;
  end;

  { A writer holds the gate, through which new readers must pass, and waits for those inside to leave. Both
    locks nest, and a reader may become a writer: it gives up reading meanwhile, so that it cannot block a writer
    that came first. As in FPC, a second reader that tries the same at that time gets an exception. }
  TMultiReadExclusiveWriteSynchronizer = class(TInterfacedObject, IReadWriteSync)
  private
    FGate, FReadersLock: TRTLCriticalSection;
    FReaderLeft: PRTLEvent;
    FReaders: array of record Thread: TThreadID; Depth: Integer; end;
    FWriterThreadID: TThreadID;
    FWriteDepth: Integer;
    FUpgrading: LongInt;
    FRevisionLevel: Cardinal;
    { Changes how deep this thread is in reading, and returns how deep it was. }
    function AddReads(Change: Integer): Integer;
    function HasReaders: Boolean;
  public
    constructor Create; virtual;
    destructor Destroy; override;
    { False if another writer came first, so that what this thread has read may be out of date. }
    function BeginWrite: Boolean;
    procedure EndWrite;
    procedure BeginRead;
    procedure EndRead;
    property RevisionLevel: Cardinal read FRevisionLevel;
    property WriterThreadID: TThreadID read FWriterThreadID;
  end;
