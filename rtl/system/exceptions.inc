{ Each thread's stack of exceptions that are being raised or handled.

  An object raised again from its handler is on the stack twice for a while, and is destroyed when
  its last entry goes. The first few entries need no heap, so running out of memory can be raised. }

const
  MostRecordedFrames = 16;
  ReservedExceptions = 2;

type
  PException = ^TException;
  TException = record
    Visible: TExceptObject;
    Frames: array[0..MostRecordedFrames - 1] of CodePointer;
  end;

threadvar
  TopException: PExceptObject;
  ExceptionDepth: SizeInt;
  ExceptionReserve: array[0..ReservedExceptions - 1] of TException;

function RaiseList: PExceptObject;
begin
  Result := TopException;
end;

function PushException(Instance: TObject; Address: CodePointer): PExceptObject;
var
  Entry: PException;
begin
  if ExceptionDepth < ReservedExceptions then
    Entry := @ExceptionReserve[ExceptionDepth]
  else
    Entry := GetMem(SizeOf(TException));
  Inc(ExceptionDepth);
  Result := @Entry^.Visible;
  Result^.FObject := Instance;
  Result^.Addr := Address;
  Result^.RefCount := 0;
  Result^.Frames := @Entry^.Frames[0];
  Result^.Next := TopException;
  TopException := Result;
end;

{ Removes the top entry, and returns its object if nothing else holds it. }
function PopException: TObject;
var
  Entry, Other: PExceptObject;
begin
  Entry := TopException;
  TopException := Entry^.Next;
  Result := Entry^.FObject;
  Other := TopException;
  while (Other <> nil) and (Other^.FObject <> Result) do
    Other := Other^.Next;
  if Other <> nil then
    Inc(Other^.RefCount, Entry^.RefCount);
  if (Other <> nil) or (Entry^.RefCount > 0) then
    Result := nil;
  Dec(ExceptionDepth);
  if ExceptionDepth >= ReservedExceptions then
    FreeMem(Entry);
end;

procedure CopyFrames(Target, Source: PExceptObject);
begin
  Target^.FrameCount := Source^.FrameCount;
  PException(Target)^.Frames := PException(Source)^.Frames;
end;

procedure EndWithUnhandledException; noreturn;
var
  Entry: PExceptObject;
begin
  Entry := TopException;
  if (Entry^.FObject = nil) and (ErrorAddr <> nil) then
    Halt(ErrorCode);
  if Assigned(ExceptProc) then
    ExceptProc(Entry^.FObject, Entry^.Addr, Entry^.FrameCount, Entry^.Frames)
  else
  begin
    ErrorCode := ErrorUnhandledException;
    ErrorAddr := Entry^.Addr;
  end;
  Halt(ErrorUnhandledException);
end;

procedure pxx_resume;
var
  Walk: TStackWalk;
begin
  CaptureContext(Walk.Context);
  StartWalk(Walk);
  ResumeAtLanding(Walk);
  EndWithUnhandledException;
end;

{ Records the callers of the walk's frame. The same steps lead towards the landing, so the walk is left at the first
  frame that has one, if they reach it. }
procedure RecordFrames(Entry: PExceptObject; var Walk: TStackWalk);
var
  Onward: TStackWalk;
  Current: ^TStackWalk;
  Count, Most: SizeInt;
begin
  Count := 0;
  Most := Smaller(RaiseMaxFrameCount, MostRecordedFrames);
  Current := @Walk;
  while (Count < Most) and Current^.State.IsDescribed do
  begin
    if (Current = @Walk) and (Walk.State.Landing <> 0) then
    begin
      Onward := Walk;
      Current := @Onward;
    end;
    if StepToCaller(Current^) and not Current^.State.HoldsContext then
    begin
      Entry^.Frames[Count] := CodePointer(Current^.Context.ProgramCounter);
      Inc(Count);
    end;
  end;
  Entry^.FrameCount := Count;
end;

{ An error that the library raises on a routine's behalf starts its backtrace at that routine. }
procedure DropFramesUpTo(Entry: PExceptObject; Address: CodePointer);
var
  Index: SizeInt;
begin
  for Index := 0 to Entry^.FrameCount - 1 do
    if Entry^.Frames[Index] = Address then
    begin
      Dec(Entry^.FrameCount, Index + 1);
      Move(Entry^.Frames[Index + 1], Entry^.Frames^, Entry^.FrameCount * SizeOf(CodePointer));
      Exit;
    end;
end;

{ Its public name is the one at which users of FPC set a breakpoint. }
procedure pxx_raise(Instance: Pointer; Address: CodePointer; Frame: Pointer); public name 'fpc_raiseexception';
var
  Entry: PExceptObject;
  Walk: TStackWalk;
begin
  if Address = nil then
    Address := ReturnAddress;
  Entry := PushException(TObject(Instance), Address);
  CaptureContext(Walk.Context);
  if StartWalk(Walk) then
    StepToCaller(Walk);
  RecordFrames(Entry, Walk);
  DropFramesUpTo(Entry, Address);
  if Assigned(RaiseProc) then
    RaiseProc(Entry^.FObject, Address, Entry^.FrameCount, Entry^.Frames);
  ResumeAtLanding(Walk);
  EndWithUnhandledException;
end;

procedure pxx_reraise;
var
  Handled: PExceptObject;
begin
  Handled := TopException;
  CopyFrames(PushException(Handled^.FObject, Handled^.Addr), Handled);
  pxx_resume;
end;

function pxx_exception_is(ClassType: Pointer): Pointer;
begin
  Result := Pointer(TopException^.FObject);
  if not pxx_object_is(Result, ClassType) then
    Result := nil;
end;

procedure pxx_leave_handler;
begin
  ErrorAddr := nil;
  PopException.Free;
end;

{ The handled exception lies under the one that escapes. The two change places, so that entries
  still come and go in order. }
procedure pxx_abandon_handler;
var
  Escaping, Handled: PExceptObject;
  Saved: TExceptObject;
begin
  Escaping := TopException;
  Handled := Escaping^.Next;
  Saved := Handled^;
  Handled^.FObject := Escaping^.FObject;
  Handled^.Addr := Escaping^.Addr;
  Handled^.RefCount := Escaping^.RefCount;
  CopyFrames(Handled, Escaping);
  Escaping^.FObject := Saved.FObject;
  { Raising an acquired object hands it back. }
  if Saved.FObject = Handled^.FObject then
    Escaping^.RefCount := 0
  else
    Escaping^.RefCount := Saved.RefCount;
  PopException.Free;
end;

function pxx_handle_in_safecall(Instance: Pointer): LongInt;
begin
  if Instance = nil then
    Result := E_UNEXPECTED
  else
    Result := TObject(Instance).SafeCallException(TopException^.FObject, TopException^.Addr);
  pxx_leave_handler;
end;

procedure pxx_check_safecall(Status: LongInt);
begin
  if Status >= 0 then
    Exit;
  if Assigned(SafeCallErrorProc) then
    SafeCallErrorProc(Status, ReturnAddress);
  pxx_runtime_error(ErrorSafecall);
end;

function AcquireExceptionObject: Pointer;
begin
  if TopException = nil then
    RunError(ErrorNoException);
  Inc(TopException^.RefCount);
  Result := Pointer(TopException^.FObject);
end;

procedure ReleaseExceptionObject;
begin
  if TopException = nil then
    RunError(ErrorNoException);
  if TopException^.RefCount > 0 then
    Dec(TopException^.RefCount);
end;

procedure DumpExceptionBacktrace(var F: Text);
begin
  if TopException = nil then
    Exit;
  WriteAddresses(F, @TopException^.Addr, 1);
  WriteAddresses(F, TopException^.Frames, TopException^.FrameCount);
end;
