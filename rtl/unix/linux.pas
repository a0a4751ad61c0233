{ System calls that only Linux has. }
unit Linux;

{$mode objfpc}
{$packrecords c}

interface

uses
  BaseUnix, UnixType;

{$i linux/constants.inc}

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

  TCloneFunc = function(Argument: Pointer): LongInt; cdecl;

  user_desc = record
    entry_number, base_addr, limit, flags: cuint;
  end;
  TUser_Desc = user_desc; PUser_Desc = ^user_desc;

  user_cap_header = record
    version: cuint32;
    pid: cint;
  end;
  Puser_cap_header = ^user_cap_header;

  user_cap_data = record
    effective, permitted, inheritable: cuint32;
  end;
  Puser_cap_data = ^user_cap_data;

function Sysinfo(Info: PSysInfo): cint;
procedure sched_yield;
function fdatasync(Handle: cint): cint;
function setreuid(RealUser, EffectiveUser: uid_t): cint;
function futex(Cell: pcint; Operation, Value: cint; Timeout: PTimeSpec; Other: pcint = nil;
  Third: cint = 0): cint;
function futex(var Cell; Operation, Value: cint; Timeout: PTimeSpec): cint;
function futex(var Cell; Operation, Value: cint; var Timeout: TTimeSpec): cint;
function futex(var Cell; Operation, Value: cint; Timeout: PTimeSpec; var Other; Third: cint): cint;
function futex(var Cell; Operation, Value: cint; var Timeout: TTimeSpec; var Other;
  Third: cint): cint;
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
{$ifndef CPUXTENSA}
function setregid(RealGroup, EffectiveGroup: gid_t): cint;
function capget(Header: Puser_cap_header; Data: Puser_cap_data): cint;
function capset(Header: Puser_cap_header; Data: Puser_cap_data): cint;
function sync_file_range(Handle: cint; Offset, Count: off64_t; Flags: cuint): cint;
{$endif}
{$if defined(CPUX86_64) or defined(CPUI386)}
function modify_ldt(Operation: cint; Table: Pointer; Size: culong): cint;
{$endif}

implementation

uses
  Syscall;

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

function futex(var Cell; Operation, Value: cint; Timeout: PTimeSpec; var Other; Third: cint): cint;
begin
  Result := futex(pcint(@Cell), Operation, Value, Timeout, pcint(@Other), Third);
end;

function futex(var Cell; Operation, Value: cint; var Timeout: TTimeSpec; var Other;
  Third: cint): cint;
begin
  Result := futex(pcint(@Cell), Operation, Value, @Timeout, pcint(@Other), Third);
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

{$ifndef CPUXTENSA}
function setregid(RealGroup, EffectiveGroup: gid_t): cint;
begin
  Result := Do_SysCall({$if declared(syscall_nr_setregid32)}syscall_nr_setregid32{$else}
    syscall_nr_setregid{$endif}, TSysParam(RealGroup), TSysParam(EffectiveGroup));
end;

function capget(Header: Puser_cap_header; Data: Puser_cap_data): cint;
begin
  Result := Do_SysCall(syscall_nr_capget, TSysParam(Header), TSysParam(Data));
end;

function capset(Header: Puser_cap_header; Data: Puser_cap_data): cint;
begin
  Result := Do_SysCall(syscall_nr_capset, TSysParam(Header), TSysParam(Data));
end;

function sync_file_range(Handle: cint; Offset, Count: off64_t; Flags: cuint): cint;
begin
{$if defined(CPU64)}
  Result := Do_SysCall(syscall_nr_sync_file_range, Handle, Offset, Count, Flags);
{$elseif defined(CPUARM)}
  Result := Do_SysCall(syscall_nr_arm_sync_file_range, Handle, TSysParam(Flags),
    TSysParam(Lo(Offset)), TSysParam(Hi(Offset)), TSysParam(Lo(Count)), TSysParam(Hi(Count)));
{$else}
  Result := Do_SysCall(syscall_nr_sync_file_range, Handle, TSysParam(Lo(Offset)),
    TSysParam(Hi(Offset)), TSysParam(Lo(Count)), TSysParam(Hi(Count)), TSysParam(Flags));
{$endif}
end;
{$endif}

{$if defined(CPUX86_64) or defined(CPUI386)}
function modify_ldt(Operation: cint; Table: Pointer; Size: culong): cint;
begin
  Result := Do_SysCall(syscall_nr_modify_ldt, Operation, TSysParam(Table), TSysParam(Size));
end;
{$endif}

end.
