{ System calls that only Linux has. }
unit Linux;

{$mode objfpc}
{$packrecords c}

interface

uses
  BaseUnix, UnixType;

const
  O_CLOEXEC = $80000; CSIGNAL = $FF; POLLMSG = $400; POLLREMOVE = $1000; POLLRDHUP = $2000;
  CLONE_VM = $100; CLONE_FS = $200; CLONE_FILES = $400; CLONE_SIGHAND = $800; CLONE_PID = $1000;
  CLONE_PTRACE = $2000; CLONE_VFORK = $4000; CLONE_PARENT = $8000; CLONE_THREAD = $10000;
  CLONE_NEWNS = $20000; CLONE_SYSVSEM = $40000; CLONE_SETTLS = $80000;
  CLONE_PARENT_SETTID = $100000; CLONE_CHILD_CLEARTID = $200000; CLONE_DETACHED = $400000;
  CLONE_UNTRACED = $800000; CLONE_CHILD_SETTID = $1000000; CLONE_STOPPED = $2000000;

  FUTEX_WAIT = 0; FUTEX_WAKE = 1; FUTEX_FD = 2; FUTEX_REQUEUE = 3; FUTEX_CMP_REQUEUE = 4;
  FUTEX_WAKE_OP = 5; FUTEX_LOCK_PI = 6; FUTEX_UNLOCK_PI = 7; FUTEX_TRYLOCK_PI = 8;
  FUTEX_WAIT_BITSET = 9; FUTEX_OP_SET = 0; FUTEX_OP_ADD = 1; FUTEX_OP_OR = 2; FUTEX_OP_ANDN = 3;
  FUTEX_OP_XOR = 4; FUTEX_OP_OPARG_SHIFT = 8; FUTEX_OP_CMP_EQ = 0; FUTEX_OP_CMP_NE = 1;
  FUTEX_OP_CMP_LT = 2; FUTEX_OP_CMP_LE = 3; FUTEX_OP_CMP_GT = 4; FUTEX_OP_CMP_GE = 5;

  EPOLLIN = $1; EPOLLPRI = $2; EPOLLOUT = $4; EPOLLERR = $8; EPOLLHUP = $10;
  EPOLLONESHOT = $40000000; EPOLLET = $80000000; EPOLL_CTL_ADD = 1; EPOLL_CTL_DEL = 2;
  EPOLL_CTL_MOD = 3;

  IN_ACCESS = $1; IN_MODIFY = $2; IN_ATTRIB = $4; IN_CLOSE_WRITE = $8; IN_CLOSE_NOWRITE = $10;
  IN_OPEN = $20; IN_MOVED_FROM = $40; IN_MOVED_TO = $80; IN_CREATE = $100; IN_DELETE = $200;
  IN_DELETE_SELF = $400; IN_MOVE_SELF = $800; IN_UNMOUNT = $2000; IN_Q_OVERFLOW = $4000;
  IN_IGNORED = $8000; IN_ONLYDIR = $1000000; IN_DONT_FOLLOW = $2000000; IN_MASK_ADD = $20000000;
  IN_ISDIR = $40000000; IN_ONESHOT = $80000000; IN_CLOSE = $18; IN_MOVE = $C0; IN_ALL_EVENTS = $FFF;
  IN_CLOEXEC = O_CLOEXEC; IN_NONBLOCK = O_NONBLOCK;

  CLOCK_REALTIME = 0; CLOCK_MONOTONIC = 1; CLOCK_PROCESS_CPUTIME_ID = 2;
  CLOCK_THREAD_CPUTIME_ID = 3; CLOCK_MONOTONIC_RAW = 4; CLOCK_REALTIME_COARSE = 5;
  CLOCK_MONOTONIC_COARSE = 6;

type
  clockid_t = cint;

  PSysInfo = ^TSysInfo;
  TSysInfo = record
    uptime: clong;
    loads: array[0..2] of culong;
    totalram, freeram, sharedram, bufferram, totalswap, freeswap: culong;
    procs, pad: cushort;
    totalhigh, freehigh: culong;
    mem_unit: cuint;
{$ifndef CPU64}
    _f: array[0..7] of cchar;
{$endif}
  end;

  EPoll_Data = record
    case Byte of
      0: (ptr: Pointer);
      1: (fd: cint);
      2: (u32: cuint);
      3: (u64: cuint64);
  end;
  TEPoll_Data = EPoll_Data; PEPoll_Data = ^EPoll_Data;

  { The kernel packs this on x86, the only family with the x87's Extended. }
  EPoll_Event = {$ifdef FPC_HAS_TYPE_EXTENDED}packed{$endif} record
    Events: cuint32;
    Data: TEPoll_Data;
  end;
  TEPoll_Event = EPoll_Event; PEPoll_Event = ^EPoll_Event;

  inotify_event = packed record
    wd: cint;
    mask, cookie, len: cuint32;
    name: Char;
  end;
  Pinotify_event = ^inotify_event;

function Sysinfo(Info: PSysInfo): cint;
procedure sched_yield;
function fdatasync(Handle: cint): cint;
function setreuid(RealUser, EffectiveUser: uid_t): cint;
function futex(Cell: pcint; Operation, Value: cint; Timeout: PTimeSpec; Other: pcint = nil;
  Third: cint = 0): cint;
function futex(var Cell; Operation, Value: cint; Timeout: PTimeSpec): cint;
function futex(var Cell; Operation, Value: cint; var Timeout: TTimeSpec): cint;
function futex_op(Operation, Operand, Comparison, Comparand: cint): cint;
function epoll_create(Size: cint): cint;
function epoll_ctl(Poller, Operation, Handle: cint; Event: PEPoll_Event): cint;
function epoll_wait(Poller: cint; Events: PEPoll_Event; Capacity, Timeout: cint): cint;
function inotify_init: cint;
function inotify_init1(Flags: cint): cint;
function inotify_add_watch(Handle: cint; Path: PChar; Mask: cuint32): cint;
function inotify_rm_watch(Handle, Watch: cint): cint;
function clock_getres(Clock: clockid_t; Time: PTimeSpec): cint;
function clock_gettime(Clock: clockid_t; Time: PTimeSpec): cint;
function clock_settime(Clock: clockid_t; Time: PTimeSpec): cint;

implementation

{$i checked.inc}

function Sysinfo(Info: PSysInfo): cint;
begin
  Result := Checked(SystemCall(sys_sysinfo, PtrInt(Info)));
end;

procedure sched_yield;
begin
  SystemCall(sys_sched_yield);
end;

function fdatasync(Handle: cint): cint;
begin
  Result := Checked(SystemCall(sys_fdatasync, Handle));
end;

function setreuid(RealUser, EffectiveUser: uid_t): cint;
begin
  Result := Checked(SystemCall(sys_setreuid, PtrInt(RealUser), PtrInt(EffectiveUser)));
end;

function futex(Cell: pcint; Operation, Value: cint; Timeout: PTimeSpec; Other: pcint;
  Third: cint): cint;
var
  Time: TKernelTime;
  Fourth: PtrInt;
begin
  { The other operations pass a count in place of the timeout. }
  Fourth := PtrInt(Timeout);
  if Operation and $7F in [FUTEX_WAIT, FUTEX_LOCK_PI, FUTEX_WAIT_BITSET] then
    Fourth := ToKernelTime(Timeout, Time);
  Result := Checked(SystemCall(sys_futex, PtrInt(Cell), Operation, Value, Fourth, PtrInt(Other),
    Third));
end;

function futex(var Cell; Operation, Value: cint; Timeout: PTimeSpec): cint;
begin
  Result := futex(pcint(@Cell), Operation, Value, Timeout, nil, 0);
end;

function futex(var Cell; Operation, Value: cint; var Timeout: TTimeSpec): cint;
begin
  Result := futex(pcint(@Cell), Operation, Value, @Timeout, nil, 0);
end;

function futex_op(Operation, Operand, Comparison, Comparand: cint): cint;
begin
  Result := (Operation and $F) shl 28 or (Comparison and $F) shl 24 or (Operand and $FFF) shl 12
    or Comparand and $FFF;
end;

function epoll_create(Size: cint): cint;
begin
  Result := Checked(SystemCall(sys_epoll_create1, 0));
end;

function epoll_ctl(Poller, Operation, Handle: cint; Event: PEPoll_Event): cint;
begin
  Result := Checked(SystemCall(sys_epoll_ctl, Poller, Operation, Handle, PtrInt(Event)));
end;

function epoll_wait(Poller: cint; Events: PEPoll_Event; Capacity, Timeout: cint): cint;
begin
  Result := Checked(SystemCall(sys_epoll_pwait, Poller, PtrInt(Events), Capacity, Timeout, 0, 0));
end;

function inotify_init: cint;
begin
  Result := Checked(SystemCall(sys_inotify_init1, 0));
end;

function inotify_init1(Flags: cint): cint;
begin
  Result := Checked(SystemCall(sys_inotify_init1, Flags));
end;

function inotify_add_watch(Handle: cint; Path: PChar; Mask: cuint32): cint;
begin
  Result := Checked(SystemCall(sys_inotify_add_watch, Handle, PtrInt(Path), PtrInt(Mask)));
end;

function inotify_rm_watch(Handle, Watch: cint): cint;
begin
  Result := Checked(SystemCall(sys_inotify_rm_watch, Handle, Watch));
end;

function clock_getres(Clock: clockid_t; Time: PTimeSpec): cint;
var
  Found: TKernelTime;
begin
  Result := Checked(SystemCall(sys_clock_getres, Clock, PtrInt(@Found)));
  if Result = 0 then
    FromKernelTime(Found, Time);
end;

function clock_gettime(Clock: clockid_t; Time: PTimeSpec): cint;
var
  Found: TKernelTime;
begin
  Result := Checked(SystemCall(sys_clock_gettime, Clock, PtrInt(@Found)));
  if Result = 0 then
    FromKernelTime(Found, Time);
end;

function clock_settime(Clock: clockid_t; Time: PTimeSpec): cint;
var
  Wanted: TKernelTime;
begin
  Result := Checked(SystemCall(sys_clock_settime, Clock, ToKernelTime(Time, Wanted)));
end;

end.
