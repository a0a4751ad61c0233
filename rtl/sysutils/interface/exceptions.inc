{ The exception classes, and the hooks that turn run-time errors into them. }

type
  Exception = class(TObject)
  private
    FMessage: string;
    FHelpContext: LongInt;
  public
    constructor Create(const Msg: string);
    constructor CreateFmt(const Msg: string; const Args: array of const);
    constructor CreateRes(ResString: PString);
    constructor CreateResFmt(ResString: PString; const Args: array of const);
    constructor CreateHelp(const Msg: string; AHelpContext: LongInt);
    constructor CreateFmtHelp(const Msg: string; const Args: array of const; AHelpContext: LongInt);
    constructor CreateResHelp(ResString: PString; AHelpContext: LongInt);
    constructor CreateResFmtHelp(ResString: PString; const Args: array of const; AHelpContext: LongInt);
    function ToString: string; override;
    property HelpContext: LongInt read FHelpContext write FHelpContext;
    property Message: string read FMessage write FMessage;
  end;

  ExceptClass = class of Exception;

  EInOutError = class(Exception)
  public
    ErrorCode: Integer;
  end;

  EOSError = class(Exception)
  public
    ErrorCode: LongInt;
  end;

  EVariantError = class(Exception)
    ErrCode: LongInt;
    constructor CreateCode(Code: LongInt);
  end;

  { One instance is made in advance for when the heap is exhausted; only AllowFree lets an instance be freed. }
  EHeapMemoryError = class(Exception)
  protected
    AllowFree: Boolean;
  public
    class function NewInstance: TObject; override;
    procedure FreeInstance; override;
  end;

  EHeapException = EHeapMemoryError;
  EInvalidPointer = class(EHeapMemoryError);
  EOutOfMemory = class(EHeapMemoryError);
  EExternal = class(Exception);
  EIntError = class(EExternal);
  EMathError = class(EExternal);
  EExternalException = class(EExternal);
  EAccessViolation = class(EExternal);
  EPrivilege = class(EExternal);
  EStackOverflow = class(EExternal);
  EControlC = class(EExternal);
  EDivByZero = class(EIntError);
  ERangeError = class(EIntError);
  EIntOverflow = class(EIntError);
  EInvalidOp = class(EMathError);
  EZeroDivide = class(EMathError);
  EOverflow = class(EMathError);
  EUnderflow = class(EMathError);
  EBusError = class(EAccessViolation);
  EInvalidCast = class(Exception);
  EConvertError = class(Exception);
  EFormatError = class(Exception);
  EAbort = class(Exception);
  EAbstractError = class(Exception);
  EAssertionFailed = class(Exception);
  EObjectCheck = class(Exception);
  EThreadError = class(Exception);
  ESigQuit = class(Exception);
  EPropReadOnly = class(Exception);
  EPropWriteOnly = class(Exception);
  EIntfCastError = class(Exception);
  EInvalidContainer = class(Exception);
  EInvalidInsert = class(Exception);
  EPackageError = class(Exception);
  ESafecallException = class(Exception);
  ENoThreadSupport = class(Exception);
  ENoWideStringSupport = class(Exception);
  ENoDynLibsSupport = class(Exception);
  EProgrammerNotFound = class(Exception);
  ENotImplemented = class(Exception);
  EPathTooLongException = class(Exception);
  ENotSupportedException = class(Exception);
  EDirectoryNotFoundException = class(Exception);
  EFileNotFoundException = class(Exception);
  EPathNotFoundException = class(Exception);
  EInvalidOpException = class(Exception);
  ENoConstructException = class(Exception);
  EArgumentException = class(Exception);
  EArgumentOutOfRangeException = class(EArgumentException);
  EArgumentNilException = class(EArgumentException);

var
  OnShowException: procedure(Msg: ShortString);

function ExceptObject: TObject;
function ExceptAddr: CodePointer;
function ExceptFrameCount: LongInt;
function ExceptFrames: PCodePointer;
function ExceptionErrorMessage(ExceptObject: TObject; ExceptAddr: Pointer; Buffer: PChar; Size: Integer): Integer;
procedure ShowException(ExceptObject: TObject; ExceptAddr: Pointer);
procedure Abort;
procedure OutOfMemoryError;
function SysErrorMessage(ErrorCode: Integer): string;
function GetLastOSError: Integer;
procedure RaiseLastOSError; overload;
procedure RaiseLastOSError(LastError: Integer); overload;
procedure CheckOSError(LastError: Integer);
