{ What System needs of the operating system, apart from files and threads: memory, time, waiting. }

const
  OsPageSize = KernelPageSize;
  KernelInterrupted = -4;
  KernelTryAgain = -11;
  KernelTimedOut = -110;

{ Returns zeroed memory, or nil. }
function OsMap(Size: SizeUInt): Pointer;
const
  ReadAndWrite = 3;
  MapPrivate = 2;
var
  Outcome: PtrInt;
begin
  Outcome := KernelMap(nil, Size, ReadAndWrite, MapPrivate or MAP_ANONYMOUS, -1, 0);
  if KernelFailed(Outcome) then
    Outcome := 0;
  Result := Pointer(Outcome);
end;

procedure OsUnmap(Memory: Pointer; Size: SizeUInt);
begin
  if Size > 0 then
    SystemCall(sys_munmap, PtrInt(Memory), PtrInt(Size));
end;

{ Size is a multiple of the page size, and Alignment a power of two. }
function OsMapAligned(Size, Alignment: SizeUInt): Pointer;
var
  Start: PByte;
  Slack: SizeUInt;
begin
  Start := OsMap(Size + Alignment);
  if Start = nil then
    Exit(nil);
  Result := Align(Start, Alignment);
  Slack := PtrUInt(Result) - PtrUInt(Start);
  OsUnmap(Start, Slack);
  OsUnmap(PByte(Result) + Size, Alignment - Slack);
end;

{ Changes the size of a mapping without copying it, and keeps it aligned. Returns nil if it cannot. }
function OsRemapAligned(Memory: Pointer; OldSize, Size, Alignment: SizeUInt): Pointer;
const
  MoveToGivenPlace = 3;
begin
  if not KernelFailed(SystemCall(sys_mremap, PtrInt(Memory), PtrInt(OldSize), PtrInt(Size), 0)) then
    Exit(Memory);
  Result := OsMapAligned(Size, Alignment);
  if (Result <> nil) and KernelFailed(SystemCall(sys_mremap, PtrInt(Memory), PtrInt(OldSize),
    PtrInt(Size), MoveToGivenPlace, PtrInt(Result))) then
  begin
    OsUnmap(Result, Size);
    Result := nil;
  end;
end;

{ A clock that never steps back. }
function OsNanoseconds: Int64;
const
  Monotonic = 1;
var
  Time: TKernelTime;
begin
  SystemCall(sys_clock_gettime, Monotonic, PtrInt(@Time));
  Result := Time.Seconds * 1000000000 + Time.Nanoseconds;
end;

const
  NoDeadline = -1;

{ Sleeps while Cell holds Expected, until a wake-up or the Deadline on OsNanoseconds' clock. It may
  return for no reason. The result is False once the deadline has passed. }
function OsWait(var Cell: LongInt; Expected: LongInt; Deadline: Int64): Boolean;
const
  WaitUntil = 9;
  AnyWaker = -1;
var
  Time: TKernelTime;
  Limit: PKernelTime;
begin
  Limit := nil;
  if Deadline <> NoDeadline then
  begin
    Time.Seconds := Deadline div 1000000000;
    Time.Nanoseconds := Deadline mod 1000000000;
    Limit := @Time;
  end;
  Result := SystemCall(sys_futex, PtrInt(@Cell), WaitUntil, Expected, PtrInt(Limit), 0,
    AnyWaker) <> KernelTimedOut;
end;

procedure OsWake(var Cell: LongInt; Sleepers: LongInt);
const
  Wake = 1;
begin
  SystemCall(sys_futex, PtrInt(@Cell), Wake, Sleepers);
end;

var
  { Lets the C library flush its own files, in a program that uses it. }
  ExitWithLibrary: procedure(Code: LongInt); cdecl;

procedure OsExit(Code: LongInt); noreturn;
begin
  if Assigned(ExitWithLibrary) then
    ExitWithLibrary(Code);
  repeat
    SystemCall(sys_exit_group, Code);
  until False;
end;

{ Returns the length of the path, or zero if it is unknown or does not fit. }
function OsProgramPath(Buffer: PChar; Capacity: SizeInt): SizeInt;
begin
  Result := SystemCall(sys_readlinkat, KernelCurrentFolder, PtrInt(PChar('/proc/self/exe')),
    PtrInt(Buffer), Capacity);
  if (Result < 0) or (Result = Capacity) then
    Result := 0;
end;

function GetProcessID: SizeUInt;
begin
  Result := SystemCall(sys_getpid);
end;

function GetCPUCount: LongWord;
var
  Allowed: array[0..31] of DWord;
  Index: SizeInt;
begin
  Result := 0;
  for Index := 0 to SystemCall(sys_sched_getaffinity, 0, SizeOf(Allowed),
    PtrInt(@Allowed)) div SizeOf(DWord) - 1 do
    Inc(Result, PopCnt(Allowed[Index]));
  if Result = 0 then
    Result := 1;
end;
