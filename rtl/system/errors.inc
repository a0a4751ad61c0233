{ Run-time errors, and looking at the stack. }

const
  ErrorFileNotFound = 2;
  ErrorRemovingCurrentFolder = 16;
  ErrorDiskRead = 100;
  ErrorDiskWrite = 101;
  ErrorFileNotAssigned = 102;
  ErrorFileNotOpen = 103;
  ErrorNotOpenForInput = 104;
  ErrorNotOpenForOutput = 105;
  ErrorInvalidNumber = 106;
  ErrorInvalidEnumeration = 107;
  ErrorDivisionByZero = 200;
  ErrorRange = 201;
  ErrorStackOverflow = 202;
  ErrorOutOfMemory = 203;
  ErrorInvalidPointer = 204;
  ErrorFloatOverflow = 205;
  ErrorFloatUnderflow = 206;
  ErrorInvalidFloatOperation = 207;
  ErrorFloatDivisionByZero = 208;
  ErrorObjectNotInitialised = 210;
  ErrorAbstractMethod = 211;
  ErrorBus = 214;
  ErrorOverflow = 215;
  ErrorAccessViolation = 216;
  ErrorUnhandledException = 217;
  ErrorInvalidCast = 219;
  ErrorSafecall = 229;
  ErrorInvalidVariantOperation = 221;
  ErrorAssertion = 227;
  ErrorNoException = 231;

{ ErrorProc normally raises an exception. Without it, as in FPC, the error travels as an exception
  with no object, so that `finally` parts run and a bare `except` catches it. }
procedure RaiseRuntimeError(Code: PtrInt; Address: CodePointer); noreturn;
begin
  if Assigned(ErrorProc) then
    ErrorProc(Code, Address, nil);
  ErrorCode := Code;
  ErrorAddr := Address;
  pxx_raise(nil, Address, nil);
end;

procedure pxx_runtime_error(Code: LongInt);
begin
  RaiseRuntimeError(Code, ReturnAddress);
end;

procedure pxx_range_error;
begin
  RaiseRuntimeError(ErrorRange, ReturnAddress);
end;

procedure pxx_overflow_error;
begin
  RaiseRuntimeError(ErrorOverflow, ReturnAddress);
end;

procedure pxx_division_error;
begin
  RaiseRuntimeError(ErrorDivisionByZero, ReturnAddress);
end;

procedure Error(RunTimeError: TRuntimeError);
begin
  RaiseRuntimeError(RuntimeErrorExitCodes[RunTimeError], ReturnAddress);
end;

procedure pxx_abstract_error;
begin
  if Assigned(AbstractErrorProc) then
    AbstractErrorProc();
  RaiseRuntimeError(ErrorAbstractMethod, ReturnAddress);
end;

procedure AbstractError;
begin
  pxx_abstract_error;
end;

procedure EmptyMethod;
begin
end;

function IOResult: Word;
begin
  Result := InOutRes;
  InOutRes := 0;
end;

procedure pxx_check_io;
begin
  if InOutRes <> 0 then
    RaiseRuntimeError(IOResult, ReturnAddress);
end;

procedure pxx_assertion_failed(const Message, FileName: ShortString; Line: LongInt);
begin
  if Assigned(AssertErrorProc) then
    AssertErrorProc(Message, FileName, Line, ReturnAddress)
  else
    RaiseRuntimeError(ErrorAssertion, ReturnAddress);
end;

procedure SysAssert(const Msg, FName: ShortString; LineNo: LongInt; ErrorAddr: Pointer);
begin
  if Length(Msg) = 0 then
    Write(StdErr, 'Assertion failed')
  else
    Write(StdErr, Msg);
  WriteLn(StdErr, ' (', FName, ', line ', LineNo, ').');
  WriteLn(StdErr);
  Halt(ErrorAssertion);
end;

function SysSetCtrlBreakHandler(Handler: TCtrlBreakHandler): TCtrlBreakHandler;
const
  NotSupported = Pointer(High(PtrUInt));
begin
  Result := TCtrlBreakHandler(NotSupported);
end;

function StackTop: Pointer;
begin
  Result := PByte(StackBottom) + StackLength;
end;

function Get_Frame: Pointer;
begin
  Result := FrameOfCaller;
end;

function Get_PC_Addr: CodePointer;
begin
  Result := ReturnAddress;
end;

procedure Get_Caller_StackInfo(var Frame: Pointer; var Addr: CodePointer);
begin
  FindCallerOfFrame(Frame, Frame, Addr);
end;

function Get_Caller_Addr(Frame: Pointer; Addr: CodePointer): CodePointer;
begin
  FindCallerOfFrame(Frame, Frame, Result);
end;

function Get_Caller_Frame(Frame: Pointer; Addr: CodePointer): Pointer;
begin
  FindCallerOfFrame(Frame, Result, Addr);
end;

function CaptureBacktrace(SkipFrames, Count: SizeInt; Frames: PCodePointer): SizeInt;
begin
  Result := CollectReturnAddresses(SkipFrames + 1, Count, Frames);
end;

{$I line_info.inc}

procedure WriteAddresses(var F: Text; Addresses: PCodePointer; Count: SizeInt);
var
  Index: SizeInt;
begin
  for Index := 0 to Count - 1 do
    WriteLn(F, BacktraceStrFunc(Addresses[Index]));
end;

procedure Dump_Stack(var F: Text; SkipFrames: LongInt);
var
  Addresses: array[0..255] of CodePointer;
begin
  WriteAddresses(F, @Addresses[0],
    CollectReturnAddresses(SkipFrames + 1, Length(Addresses), @Addresses[0]));
end;

procedure Dump_Stack(var F: Text; Frame: Pointer; Addr: CodePointer);
var
  Depth: SizeInt;
begin
  for Depth := 0 to Max_Frame_Dump do
  begin
    FindCallerOfFrame(Frame, Frame, Addr);
    if Frame = nil then
      Exit;
    WriteAddresses(F, @Addr, 1);
  end;
end;

threadvar
  IsInStackMargin: Boolean;

{ Handlers run in the margin, so the error is not raised again until the stack has left it. }
procedure pxx_check_stack;
const
  Margin = {$ifdef EMBEDDED} 2 {$else} 32 {$endif} * 1024;
var
  WasInMargin: Boolean;
begin
  WasInMargin := IsInStackMargin;
  IsInStackMargin := PtrUInt(SPtr) < PtrUInt(StackBottom) + Margin;
  if IsInStackMargin and not WasInMargin then
    RaiseRuntimeError(ErrorStackOverflow, ReturnAddress);
end;
