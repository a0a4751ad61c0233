{ Signals, and waiting for handles. }

function FpKill(Process: TPid; Signal: cint): cint;
begin
  Result := Checked(SystemCall(sys_kill, Process, Signal));
end;

function FpSigAction(Signal: cint; Action, Previous: PSigActionRec): cint;
var
  Wanted, Old: TKernelSignalAction;
  Given: Pointer;
begin
  Given := nil;
  if Action <> nil then
  begin
    Wanted.Handler := CodePointer(Action^.sa_handler);
    Wanted.Flags := Action^.sa_flags;
    Wanted.Mask := PQWord(@Action^.sa_mask)^;
    Given := @Wanted;
  end;
  Result := Checked(KernelSignalAction(Signal, Given, Old));
  if (Result < 0) or (Previous = nil) then
    Exit;
  Previous^ := Default(SigActionRec);
  Previous^.sa_handler := SigActionHandler(Old.Handler);
  Previous^.sa_flags := Old.Flags;
  PQWord(@Previous^.sa_mask)^ := Old.Mask;
end;

function FpSignal(Signal: cint; Handler: SignalHandler): SignalHandler;
var
  Action: SigActionRec;
begin
  Action := Default(SigActionRec);
  Action.sa_handler := SigActionHandler(Handler);
  if FpSigAction(Signal, @Action, @Action) < 0 then
    Exit(SignalHandler(Pointer(SIG_ERR)));
  Result := SignalHandler(Action.sa_handler);
end;

function FpSigProcMask(How: cint; Signals, Previous: PSigSet): cint;
begin
  Result := Checked(SystemCall(sys_rt_sigprocmask, How, PtrInt(Signals), PtrInt(Previous),
    KernelSignalSetSize));
end;

function FpSigProcMask(How: cint; constref Signals: TSigSet; var Previous: TSigSet): cint;
begin
  Result := FpSigProcMask(How, PSigSet(@Signals), PSigSet(@Previous));
end;

function FpSigPending(var Signals: TSigSet): cint;
begin
  Result := Checked(SystemCall(sys_rt_sigpending, PtrInt(@Signals), KernelSignalSetSize));
end;

function FpSigSuspend(const Signals: TSigSet): cint;
begin
  Result := Checked(SystemCall(sys_rt_sigsuspend, PtrInt(@Signals), KernelSignalSetSize));
end;

function FpSigTimedWait(const Signals: TSigSet; Info: PSigInfo; Timeout: PTimeSpec): cint;
var
  Time: TKernelTime;
begin
  Result := Checked(SystemCall(sys_rt_sigtimedwait, PtrInt(@Signals), PtrInt(Info),
    ToKernelTime(Timeout, Time), KernelSignalSetSize));
end;

function FpPause: cint;
begin
  Result := Checked(SystemCall(sys_ppoll, 0, 0, 0, 0, 0));
end;

function FpAlarm(Seconds: cuint): cuint;
var
  { An interval, then the time that is left. }
  Timer, Old: array[0..1] of timeval;
begin
  FillChar(Timer, SizeOf(Timer), 0);
  Timer[1].tv_sec := Seconds;
  SystemCall(sys_setitimer, 0, PtrInt(@Timer), PtrInt(@Old));
  Result := Old[1].tv_sec + Ord(Old[1].tv_usec > 0);
end;

{ Sets of signals and of handles. Both routines return -1 for a member that the set cannot hold. }
function HasMember(Bits: PByte; Member, Capacity: cint): cint;
begin
  if (Member < 0) or (Member >= Capacity) then
    Exit(-1);
  Result := Bits[Member shr 3] shr (Member and 7) and 1;
end;

function SetMember(Bits: PByte; Member, Capacity, Wanted: cint): cint;
begin
  Result := HasMember(Bits, Member, Capacity);
  if Result < 0 then
    Exit;
  Bits[Member shr 3] := Bits[Member shr 3] xor (Result xor Wanted) shl (Member and 7);
  Result := 0;
end;

function FpSigEmptySet(var Members: TSigSet): cint;
begin
  FillChar(Members, SizeOf(Members), 0);
  Result := 0;
end;

function FpSigFillSet(var Members: TSigSet): cint;
begin
  FillChar(Members, SizeOf(Members), $FF);
  Result := 0;
end;

function FpFD_Zero(out Members: TFDSet): cint;
begin
  FillChar(Members, SizeOf(Members), 0);
  Result := 0;
end;

function FpFDFillSet(var Members: TFDSet): cint;
begin
  FillChar(Members, SizeOf(Members), $FF);
  Result := 0;
end;

function FpSigAddSet(var Members: TSigSet; Signal: cint): cint;
begin
  Result := SetMember(@Members, Signal - 1, SIG_MAXSIG, 1);
end;

function FpSigDelSet(var Members: TSigSet; Signal: cint): cint;
begin
  Result := SetMember(@Members, Signal - 1, SIG_MAXSIG, 0);
end;

function FpSigIsMember(const Members: TSigSet; Signal: cint): cint;
begin
  Result := HasMember(@Members, Signal - 1, SIG_MAXSIG);
end;

function FpFD_Set(Handle: cint; var Members: TFDSet): cint;
begin
  Result := SetMember(@Members, Handle, FD_MAXFDSET, 1);
end;

function FpFD_Clr(Handle: cint; var Members: TFDSet): cint;
begin
  Result := SetMember(@Members, Handle, FD_MAXFDSET, 0);
end;

function FpFD_IsSet(Handle: cint; const Members: TFDSet): cint;
begin
  Result := HasMember(@Members, Handle, FD_MAXFDSET);
end;

{ Returns the address of Time, or nil for a negative timeout, which means none. }
function MillisecondsToKernel(Milliseconds: clong; out Time: TKernelTime): PtrInt;
begin
  if Milliseconds < 0 then
    Exit(0);
  Time.Seconds := Milliseconds div 1000;
  Time.Nanoseconds := Milliseconds mod 1000 * 1000000;
  Result := PtrInt(@Time);
end;

function FpPoll(Handles: PPollFd; Count: cuint; Timeout: clong): cint;
var
  Time: TKernelTime;
begin
  Result := Checked(SystemCall(sys_ppoll, PtrInt(Handles), Count,
    MillisecondsToKernel(Timeout, Time), 0, 0));
end;

function Select(Count: cint; Reading, Writing, Failing: PFDSet; Timeout: PtrInt): cint;
begin
  Result := Checked(SystemCall(sys_pselect6, Count, PtrInt(Reading), PtrInt(Writing),
    PtrInt(Failing), Timeout, 0));
end;

function FpSelect(Count: cint; Reading, Writing, Failing: PFDSet; Timeout: PTimeVal): cint;
var
  Time: TKernelTime;
begin
  if Timeout = nil then
    Exit(Select(Count, Reading, Writing, Failing, 0));
  Time.Seconds := Timeout^.tv_sec + Timeout^.tv_usec div 1000000;
  Time.Nanoseconds := Timeout^.tv_usec mod 1000000 * 1000;
  Result := Select(Count, Reading, Writing, Failing, PtrInt(@Time));
  Timeout^.tv_sec := Time.Seconds;
  Timeout^.tv_usec := Time.Nanoseconds div 1000;
end;

function FpSelect(Count: cint; Reading, Writing, Failing: PFDSet; Timeout: cint): cint;
var
  Time: TKernelTime;
begin
  Result := Select(Count, Reading, Writing, Failing, MillisecondsToKernel(Timeout, Time));
end;

function SelectText(var F: Text; Timeout: PtrInt): cint;
var
  Handles: TFDSet;
begin
  FpFD_Zero(Handles);
  if (TextRec(F).Mode = fmClosed) or (FpFD_Set(TextRec(F).Handle, Handles) < 0) then
    Result := Checked(-ESysEBADF)
  else if TextRec(F).Mode = fmInput then
    Result := Select(TextRec(F).Handle + 1, @Handles, nil, nil, Timeout)
  else
    Result := Select(TextRec(F).Handle + 1, nil, @Handles, nil, Timeout);
end;

function FpSelect(var F: Text; Timeout: time_t): cint;
var
  Time: TKernelTime;
begin
  Result := SelectText(F, MillisecondsToKernel(Timeout, Time));
end;

function FpSelect(var F: Text; Timeout: PTimeVal): cint;
begin
  if Timeout = nil then
    Exit(SelectText(F, 0));
  Result := FpSelect(F, Timeout^.tv_sec * 1000 + (Timeout^.tv_usec + 999) div 1000);
end;
