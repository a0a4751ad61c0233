{ The running program: its arguments, its stack, its errors and its end. }

type
  TRuntimeError = (reNone, reOutOfMemory, reInvalidPtr, reDivByZero, reRangeError, reIntOverflow,
    reInvalidOp, reZeroDivide, reOverflow, reUnderflow, reInvalidCast, reAccessViolation,
    rePrivInstruction, reControlBreak, reStackOverflow, reVarTypeCast, reVarInvalidOp,
    reVarDispatch, reVarArrayCreate, reVarNotArray, reVarArrayBounds, reAssertionFailed,
    reExternalException, reIntfCastError, reSafeCallError, reQuit, reCodesetConversion,
    reNoDynLibsSupport, reThreadError);
  TBacktraceStrFunc = function(Addr: CodePointer): ShortString;
  TErrorProc = procedure(ErrNo: LongInt; Address: CodePointer; Frame: Pointer);
  TAbstractErrorProc = procedure;
  TAssertErrorProc = procedure(const Msg, FName: ShortString; LineNo: LongInt; ErrorAddr: Pointer);
  TSafeCallErrorProc = procedure(Error: HResult; Addr: Pointer);
  TCtrlBreakHandler = function(CtrlBreak: Boolean): Boolean;

function ParamCount: LongInt;
function ParamStr(Index: LongInt): ShortString;
function CmdLine: PChar;
function GetProcessID: SizeUInt;
function StringToPPChar(S: PChar; ReserveEntries: Integer): PPChar;
function StringToPPChar(var S: AnsiString; ReserveEntries: Integer): PPChar;
function ArrayStringToPPChar(const S: array of AnsiString; ReserveEntries: LongInt): PPChar;

procedure Halt; noreturn;
procedure Halt(Code: LongInt); noreturn;
procedure RunError; noreturn;
procedure RunError(Code: Word); noreturn;
procedure Error(RunTimeError: TRuntimeError);
procedure AddExitProc(Proc: TProcedure);
procedure AbstractError;
procedure EmptyMethod;
procedure SysAssert(const Msg, FName: ShortString; LineNo: LongInt; ErrorAddr: Pointer);
function SysBacktraceStr(Addr: CodePointer): ShortString;
function SysSetCtrlBreakHandler(Handler: TCtrlBreakHandler): TCtrlBreakHandler;

function SPtr: Pointer; intrinsic 'stack_pointer';
function StackTop: Pointer;
function Get_Frame: Pointer;
function Get_PC_Addr: CodePointer;
function Get_Caller_Addr(Frame: Pointer; Addr: CodePointer = nil): CodePointer;
function Get_Caller_Frame(Frame: Pointer; Addr: CodePointer = nil): Pointer;
procedure Get_Caller_StackInfo(var Frame: Pointer; var Addr: CodePointer);
function CaptureBacktrace(SkipFrames, Count: SizeInt; Frames: PCodePointer): SizeInt;
procedure Dump_Stack(var F: Text; Frame: Pointer; Addr: CodePointer = nil);
procedure Dump_Stack(var F: Text; SkipFrames: LongInt);
procedure DumpExceptionBacktrace(var F: Text);

const
  MaxExitCode = 255;
  RuntimeErrorExitCodes: array[TRuntimeError] of Byte = (0, 203, 204, 200, 201, 215, 207, 200, 205,
    206, 219, 216, 218, 217, 202, 220, 221, 222, 223, 224, 225, 227, 212, 228, 229, 233, 234, 235,
    236);

var
  argc: LongInt;
  argv, envp: PPChar;
  ExitCode: LongInt;
  ErrorCode: Word;
  ErrorAddr, ExitProc, InitProc: CodePointer;
  IsLibrary, ModuleIsLib, ModuleIsPackage, ModuleIsCpp, NoErrMsg, StackError: Boolean;
  IsConsole: Boolean = True;
  WriteErrorsToStdErr: Boolean = True;
  Max_Frame_Dump: Word = 8;
  BacktraceStrFunc: TBacktraceStrFunc = @SysBacktraceStr;
  AssertErrorProc: TAssertErrorProc = @SysAssert;
  ErrorProc: TErrorProc;
  AbstractErrorProc: TAbstractErrorProc;
  SafeCallErrorProc: TSafeCallErrorProc;
  ExceptObjProc, ExceptClsProc: Pointer;

threadvar
  StackBottom: Pointer;
  StackLength: SizeUInt;
