{ Processes, users, memory and time. }

function FpFork: TPid;
begin
  Result := Checked(SystemCall(sys_clone, SIGCHLD, 0, 0, 0, 0));
end;

function FpExecve(Path: PChar; Arguments, Environment: PPChar): cint;
begin
  Result := Checked(SystemCall(sys_execve, PtrInt(Path), PtrInt(Arguments), PtrInt(Environment)));
end;

function FpExecv(Path: PChar; Arguments: PPChar): cint;
begin
  Result := FpExecve(Path, Arguments, envp);
end;

procedure FpExit(Status: cint);
begin
  SystemCall(sys_exit_group, Status);
end;

{ The status word of wait, from what waitid reports. }
function StatusOf(const Info: TSigInfo): cint;
const
  Exited = 1;
  Killed = 2;
  Dumped = 3;
  Continued = 6;
begin
  Result := Info._sifields._sigchld._status;
  case Info.si_code of
    Exited: Result := Result shl 8;
    Killed: ;
    Dumped: Result := Result or $80;
    Continued: Result := $FFFF;
  else
    Result := Result shl 8 or $7F;
  end;
end;

function FpWaitpid(Process: TPid; Status: pcint; Options: cint): TPid;
const
  AnyChild = 0;
  OneChild = 1;
  ChildInGroup = 2;
  ReportExits = 4;
var
  Info: TSigInfo;
  Kind: cint;
begin
  if Process = 0 then
    Process := -FpGetpgrp;
  if Process > 0 then
    Kind := OneChild
  else if Process = -1 then
    Kind := AnyChild
  else
    Kind := ChildInGroup;
  Info := Default(TSigInfo);
  if Checked(SystemCall(sys_waitid, Kind, Abs(Process), PtrInt(@Info), Options or ReportExits,
    0)) < 0 then
    Exit(-1);
  Result := Info._sifields._sigchld._pid;
  if (Result <> 0) and (Status <> nil) then
    Status^ := StatusOf(Info);
end;

function FpWaitpid(Process: TPid; var Status: cint; Options: cint): TPid;
begin
  Result := FpWaitpid(Process, pcint(@Status), Options);
end;

function FpWait(var Status: cint): TPid;
begin
  Result := FpWaitpid(-1, Status, 0);
end;

function WIfExited(Status: cint): Boolean;
begin
  Result := Status and $7F = 0;
end;

function WIfSignaled(Status: cint): Boolean;
begin
  Result := (Status and $7F <> 0) and (Status and $7F <> $7F);
end;

function WExitStatus(Status: cint): cint;
begin
  Result := Status shr 8 and $FF;
end;

function WStopSig(Status: cint): cint;
begin
  Result := WExitStatus(Status);
end;

function WTermSig(Status: cint): cint;
begin
  Result := Status and $7F;
end;

function FpGetpid: TPid;
begin
  Result := SystemCall(sys_getpid);
end;

function FpGetppid: TPid;
begin
  Result := SystemCall(sys_getppid);
end;

function FpGetuid: TUid;
begin
  Result := SystemCall(sys_getuid);
end;

function FpGeteuid: TUid;
begin
  Result := SystemCall(sys_geteuid);
end;

function FpGetgid: TGid;
begin
  Result := SystemCall(sys_getgid);
end;

function FpGetegid: TGid;
begin
  Result := SystemCall(sys_getegid);
end;

function FpSetuid(User: TUid): cint;
begin
  Result := Checked(SystemCall(sys_setuid, PtrInt(User)));
end;

function FpSetgid(Group: TGid): cint;
begin
  Result := Checked(SystemCall(sys_setgid, PtrInt(Group)));
end;

function FpGetgroups(Capacity: cint; var Groups: TGrpArr): cint;
begin
  Result := Checked(SystemCall(sys_getgroups, Capacity, PtrInt(@Groups)));
end;

function FpGetpgrp: TPid;
begin
  Result := Checked(SystemCall(sys_getpgid, 0));
end;

function FpSetsid: TPid;
begin
  Result := Checked(SystemCall(sys_setsid));
end;

function FpGetsid(Process: TPid): TPid;
begin
  Result := Checked(SystemCall(sys_getsid, Process));
end;

function FpGetPriority(Which, Who: cint): cint;
begin
  Result := Checked(SystemCall(sys_getpriority, Which, Who));
  if Result >= 0 then
  begin
    errno := 0;
    Result := 20 - Result;
  end;
end;

function FpSetPriority(Which, Who, Priority: cint): cint;
begin
  Result := Checked(SystemCall(sys_setpriority, Which, Who, Priority));
end;

function FpNice(Increment: cint): cint;
begin
  Result := FpSetPriority(PRIO_PROCESS, 0, FpGetPriority(PRIO_PROCESS, 0) + Increment);
end;

function FpGetRLimit(Resource: cint; Limit: PRLimit): cint;
var
  Wide: array[0..1] of QWord;
  Index: SizeInt;
begin
  Result := Checked(SystemCall(sys_prlimit64, 0, Resource, 0, PtrInt(@Wide)));
  if Result < 0 then
    Exit;
  for Index := 0 to 1 do
    if Wide[Index] > High(rlim_t) then
      pculong(Limit)[Index] := High(rlim_t)
    else
      pculong(Limit)[Index] := Wide[Index];
end;

function FpSetRLimit(Resource: cint; Limit: PRLimit): cint;
var
  Wide: array[0..1] of QWord;
  Index: SizeInt;
begin
  for Index := 0 to 1 do
    if pculong(Limit)[Index] = High(rlim_t) then
      Wide[Index] := High(QWord)
    else
      Wide[Index] := pculong(Limit)[Index];
  Result := Checked(SystemCall(sys_prlimit64, 0, Resource, PtrInt(@Wide), 0));
end;

function FpUname(var Name: UtsName): cint;
begin
  Result := Checked(SystemCall(sys_uname, PtrInt(@Name)));
end;

function FpGetEnv(Name: PChar): PChar;
var
  Entry: PPChar;
  Size: SizeInt;
begin
  if Name = nil then
    Exit(nil);
  Size := StrLen(Name);
  Entry := envp;
  while Entry^ <> nil do
    if (CompareChar0(Entry^^, Name^, Size) = 0) and (Entry^[Size] = '=') then
      Exit(Entry^ + Size + 1)
    else
      Inc(Entry);
  Result := nil;
end;

function FpMmap(Start: Pointer; Size: size_t; Protection, Flags, Handle: cint;
  Offset: off_t): Pointer;
begin
  Result := Pointer(Checked(KernelMap(Start, Size, Protection, Flags, Handle, Offset)));
end;

function FpMunmap(Start: Pointer; Size: size_t): cint;
begin
  Result := Checked(SystemCall(sys_munmap, PtrInt(Start), PtrInt(Size)));
end;

function FpMprotect(Start: Pointer; Size: size_t; Protection: cint): cint;
begin
  Result := Checked(SystemCall(sys_mprotect, PtrInt(Start), PtrInt(Size), Protection));
end;

const
  WallClock = 0;

function FpTime: time_t;
var
  Time: TKernelTime;
begin
  SystemCall(sys_clock_gettime, WallClock, PtrInt(@Time));
  Result := Time.Seconds;
end;

function FpTime(var Time: time_t): time_t;
begin
  Result := FpTime();
  if @Time <> nil then
    Time := Result;
end;

function FpTime(Time: ptime_t): time_t;
begin
  Result := FpTime(Time^);
end;

function FpTimes(var Times: tms): TClock;
begin
  Result := SystemCall(sys_times, PtrInt(@Times));
end;

function FpSetTimeOfDay(Time: PTimeVal; Zone: PTimeZone): cint;
var
  Wanted: TKernelTime;
begin
  Wanted.Seconds := Time^.tv_sec;
  Wanted.Nanoseconds := Int64(Time^.tv_usec) * 1000;
  Result := Checked(SystemCall(sys_clock_settime, WallClock, PtrInt(@Wanted)));
end;

function FpNanoSleep(Wanted, Remaining: PTimeSpec): cint;
var
  Time, Rest: TKernelTime;
begin
  Result := Checked(SystemCall(sys_clock_nanosleep, WallClock, 0, ToKernelTime(Wanted, Time),
    PtrInt(@Rest)));
  if (Result < 0) and (errno = ESysEINTR) then
    FromKernelTime(Rest, Remaining);
end;

function FpSleep(Seconds: cuint): cuint;
var
  Time: timespec;
begin
  Time.tv_sec := Seconds;
  Time.tv_nsec := 0;
  if FpNanoSleep(@Time, @Time) = 0 then
    Exit(0);
  Result := Time.tv_sec + Ord(Time.tv_nsec >= 500000000);
end;
