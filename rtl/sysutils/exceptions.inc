{ The exception classes, and the hooks that turn run-time errors into them. }

constructor Exception.Create(const Msg: string);
begin
  FMessage := Msg;
end;

constructor Exception.CreateFmt(const Msg: string; const Args: array of const);
begin
  FMessage := Format(Msg, Args);
end;

constructor Exception.CreateRes(ResString: PString);
begin
  FMessage := ResString^;
end;

constructor Exception.CreateResFmt(ResString: PString; const Args: array of const);
begin
  FMessage := Format(ResString^, Args);
end;

constructor Exception.CreateHelp(const Msg: string; AHelpContext: LongInt);
begin
  FMessage := Msg;
  FHelpContext := AHelpContext;
end;

constructor Exception.CreateFmtHelp(const Msg: string; const Args: array of const; AHelpContext: LongInt);
begin
  CreateHelp(Format(Msg, Args), AHelpContext);
end;

constructor Exception.CreateResHelp(ResString: PString; AHelpContext: LongInt);
begin
  CreateHelp(ResString^, AHelpContext);
end;

constructor Exception.CreateResFmtHelp(ResString: PString; const Args: array of const; AHelpContext: LongInt);
begin
  CreateHelp(Format(ResString^, Args), AHelpContext);
end;

function Exception.ToString: string;
begin
  Result := ClassName + ': ' + FMessage;
end;

constructor EVariantError.CreateCode(Code: LongInt);
begin
  ErrCode := Code;
  case LongWord(Code) of
    0: Message := SNoError;
    $80020004: Message := SVarParamNotFound;
    $80020005: Message := SInvalidVarCast;
    $80020008: Message := SVarBadType;
    $8002000A: Message := SVarOverflow;
    $8002000B: Message := SVarArrayBounds;
    $8002000D: Message := SVarArrayLocked;
    $80004001: Message := SVarNotImplemented;
    $8007000E: Message := SVarOutOfMemory;
    $80070057: Message := SVarInvalid;
    $8000FFFF: Message := SVarUnexpected;
  else
    Message := Format(SUnknownErrorCode, [Code]);
  end;
end;

class function EHeapMemoryError.NewInstance: TObject;
begin
  Result := inherited NewInstance;
  EHeapMemoryError(Result).AllowFree := True;
end;

procedure EHeapMemoryError.FreeInstance;
begin
  if AllowFree then inherited FreeInstance;
end;

{ The exception being handled; all zero if there is none. }
function LatestRaised: TExceptObject;
begin
  Result := Default(TExceptObject);
  if RaiseList <> nil then Result := RaiseList^;
end;

function ExceptObject: TObject;
begin
  Result := LatestRaised.FObject;
end;

function ExceptAddr: CodePointer;
begin
  Result := LatestRaised.Addr;
end;

function ExceptFrameCount: LongInt;
begin
  Result := LatestRaised.FrameCount;
end;

function ExceptFrames: PCodePointer;
begin
  Result := LatestRaised.Frames;
end;

function ExceptionErrorMessage(ExceptObject: TObject; ExceptAddr: Pointer; Buffer: PChar; Size: Integer): Integer;
var
  Text: string;
begin
  Text := Format(SExceptionErrorMessage, [ExceptAddr, ExceptObject.ClassName]);
  if ExceptObject is Exception then Text := Text + ':' + LineEnding + Exception(ExceptObject).Message;
  if Text[Length(Text)] <> '.' then Text := Text + '.';
  Result := Smaller(Length(Text), Size);
  Move(Pointer(Text)^, Buffer^, Result);
end;

procedure ShowException(ExceptObject: TObject; ExceptAddr: Pointer);
var
  Text: ShortString;
begin
  Text[0] := Chr(ExceptionErrorMessage(ExceptObject, ExceptAddr, @Text[1], High(Text)));
  if IsConsole then WriteLn(Text)
  else if Assigned(OnShowException) then OnShowException(Text);
end;

procedure Abort;
begin
  raise EAbort.Create(SAbortError) at get_caller_addr(get_frame);
end;

var
  SpareOutOfMemory: EOutOfMemory;

procedure OutOfMemoryError;
begin
  raise SpareOutOfMemory;
end;

function SysErrorMessage(ErrorCode: Integer): string;
begin
  Result := StrError(ErrorCode);
end;

function GetLastOSError: Integer;
begin
  Result := fpGetErrno;
end;

procedure RaiseLastOSError;
begin
  RaiseLastOSError(GetLastOSError);
end;

procedure RaiseLastOSError(LastError: Integer);
var
  Error: EOSError;
begin
  if LastError = 0 then Error := EOSError.Create(SUnkOSError)
  else Error := EOSError.CreateFmt(SOSError, [LastError, SysErrorMessage(LastError)]);
  Error.ErrorCode := LastError;
  raise Error;
end;

procedure CheckOSError(LastError: Integer);
begin
  if LastError <> 0 then RaiseLastOSError(LastError);
end;

function ClassOfRunError(Code: LongInt): ExceptClass;
begin
  case Code of
    200: Result := EDivByZero;
    201: Result := ERangeError;
    202: Result := EStackOverflow;
    204: Result := EInvalidPointer;
    205: Result := EOverflow;
    206: Result := EUnderflow;
    207: Result := EInvalidOp;
    208: Result := EZeroDivide;
    210: Result := EObjectCheck;
    211: Result := EAbstractError;
    212: Result := EExternalException;
    214: Result := EBusError;
    215: Result := EIntOverflow;
    216: Result := EAccessViolation;
    217: Result := EControlC;
    218: Result := EPrivilege;
    219: Result := EInvalidCast;
    220..225: Result := EVariantError;
    227: Result := EAssertionFailed;
    228: Result := EIntfCastError;
    229: Result := ESafecallException;
    231: Result := EConvertError;
    232: Result := ENoThreadSupport;
    233: Result := ESigQuit;
    234: Result := ENoWideStringSupport;
    235: Result := ENoDynLibsSupport;
    236: Result := EThreadError;
  else
    Result := EInOutError;
  end;
end;

{ Avoids Format, so that a program that does not use it need not contain it. }
function MessageOfRunError(Code: LongInt): string;
begin
  case Code of
    2..6, 15, 100..106, 200..208, 210..212, 214..225, 227..229, 232..235: Result := GetRunError(Code);
    231: Result := SiconvError;
    236: Result := SThreadError;
  else
    Result := StringReplace(SUnKnownRunTimeError, '%3.3d', ZeroPadded(Code, 3), []);
  end;
end;

procedure RaiseRunError(Code: LongInt; Address: CodePointer; Frame: Pointer);
var
  Error: Exception;
begin
  if (Code = 1) or (Code = 203) then Error := SpareOutOfMemory
  else Error := ClassOfRunError(Code).Create(MessageOfRunError(Code));
  if Error.ClassType = EInOutError then
  begin
    EInOutError(Error).ErrorCode := Code;
    InOutRes := 0;
  end;
  raise Error at Address, Frame;
end;

procedure RaiseAssertion(const Text, FileName: ShortString; Line: LongInt; Frame: Pointer);
var
  Reason: string;
begin
  if Text = '' then Reason := SAssertionFailed else Reason := Text;
  raise EAssertionFailed.Create(Reason + ' (' + FileName + ', line ' + IntToStr(Line) + ')');
end;

procedure RaiseAbstractCall;
begin
  raise EAbstractError.Create(SAbstractError);
end;

procedure ReportUnhandled(Error: TObject; Address: CodePointer; FrameCount: LongInt; Frames: PCodePointer);
var
  Index: Integer;
begin
  WriteLn(StdErr, 'An unhandled exception occurred at $', HexStr(Address), ':');
  if Error is Exception then WriteLn(StdErr, Error.ClassName, ': ', Exception(Error).Message)
  else if Error <> nil then WriteLn(StdErr, 'Exception object ', Error.ClassName, ' is not of class Exception.');
  WriteLn(StdErr, BackTraceStrFunc(Address));
  for Index := 0 to FrameCount - 1 do WriteLn(StdErr, BackTraceStrFunc(Frames[Index]));
  WriteLn(StdErr);
end;

procedure InstallExceptionHooks;
begin
  SpareOutOfMemory := EOutOfMemory.Create(SOutOfMemory);
  SpareOutOfMemory.AllowFree := False;
  ExceptionClass := Exception;
  ErrorProc := @RaiseRunError;
  ExceptProc := @ReportUnhandled;
  AssertErrorProc := @RaiseAssertion;
  AbstractErrorProc := @RaiseAbstractCall;
end;

procedure RemoveExceptionHooks;
begin
  ErrorProc := nil;
  SpareOutOfMemory.AllowFree := True;
  FreeAndNil(SpareOutOfMemory);
end;
