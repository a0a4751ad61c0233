{ Conveniences on top of BaseUnix: running programs, pipes, locks and local time. }
unit Unix;

{$mode objfpc}
{$H-,I-}

interface

uses
  ctypes, BaseUnix, UnixType;

{$i posix_aliases.inc}

  P_IN = 1; P_OUT = 2; LOCK_SH = 1; LOCK_EX = 2; LOCK_NB = 4; LOCK_UN = 8; IOCtl_TCGETS = $5401;
  Wait_NoHang = 1; Wait_UnTraced = 2; Wait_Any = -1; Wait_MyPGRP = 0; Wait_Clone = $80000000;
  Open_Accmode = 3; Open_RdOnly = O_RDONLY; Open_WrOnly = O_WRONLY; Open_RdWr = O_RDWR;
  Open_Creat = O_CREAT; Open_Excl = O_EXCL; Open_NoCtty = O_NOCTTY; Open_Trunc = O_TRUNC;
  Open_Append = O_APPEND; Open_NonBlock = O_NONBLOCK; Open_NDelay = O_NDELAY; Open_Sync = O_SYNC;
  Open_Direct = O_DIRECT; Open_LargeFile = O_LARGEFILE; Open_Directory = O_DIRECTORY;
  Open_NoFollow = O_NOFOLLOW; STAT_IFMT = S_IFMT; STAT_IFSOCK = S_IFSOCK; STAT_IFLNK = S_IFLNK;
  STAT_IFREG = S_IFREG; STAT_IFBLK = S_IFBLK; STAT_IFDIR = S_IFDIR; STAT_IFCHR = S_IFCHR;
  STAT_IFIFO = S_IFIFO; STAT_ISUID = S_ISUID; STAT_ISGID = S_ISGID; STAT_ISVTX = S_ISVTX;
  STAT_IRWXO = S_IRWXO; STAT_IROTH = S_IROTH; STAT_IWOTH = S_IWOTH; STAT_IXOTH = S_IXOTH;
  STAT_IRWXG = S_IRWXG; STAT_IRGRP = S_IRGRP; STAT_IWGRP = S_IWGRP; STAT_IXGRP = S_IXGRP;
  STAT_IRWXU = S_IRWXU; STAT_IRUSR = S_IRUSR; STAT_IWUSR = S_IWUSR; STAT_IXUSR = S_IXUSR;
  PROT_READ = BaseUnix.PROT_READ; PROT_WRITE = BaseUnix.PROT_WRITE; PROT_EXEC = BaseUnix.PROT_EXEC;
  PROT_NONE = BaseUnix.PROT_NONE; MAP_FAILED = BaseUnix.MAP_FAILED;
  MAP_SHARED = BaseUnix.MAP_SHARED; MAP_PRIVATE = BaseUnix.MAP_PRIVATE;
  MAP_TYPE = BaseUnix.MAP_TYPE; MAP_FIXED = BaseUnix.MAP_FIXED; fs_old_ext2 = $EF51;
  fs_ext2 = $EF53; fs_ext = $137D; fs_iso = $9660; fs_minix = $137F; fs_minix_30 = $138F;
  fs_minux_V2 = $2468; fs_msdos = $4D44; fs_nfs = $6969; fs_proc = $9FA0; fs_xia = $012FD16D;

type
  TFSearchOption = (NoCurrentDirectory, CurrentDirectoryFirst, CurrentDirectoryLast);

var
  tzdaylight: Boolean;
  tzname: array[Boolean] of PChar;

procedure ReadTimezoneFile(Name: ShortString);
function GetTimezoneFile: ShortString;
procedure GetLocalTimezone(Time: time_t);
procedure GetLocalTimezone(Time: time_t; var LeapCorrection, LeapHit: cint);
procedure ReReadLocalTime;
function TzSeconds: LongInt;

function FSearch(const Name: RawByteString; Folders: RawByteString;
  Strategy: TFSearchOption = CurrentDirectoryFirst): RawByteString;
function FSearch(const Name: UnicodeString; Folders: UnicodeString;
  Strategy: TFSearchOption = CurrentDirectoryFirst): UnicodeString;
function FpExecLE(const Path: RawByteString; const Arguments: array of RawByteString;
  Environment: PPChar): cint;
function FpExecL(const Path: RawByteString; const Arguments: array of RawByteString): cint;
function FpExecLPE(const Name: RawByteString; const Arguments: array of RawByteString;
  Environment: PPChar): cint;
function FpExecLP(const Name: RawByteString; const Arguments: array of RawByteString): cint;
function FpExecV(const Path: RawByteString; Arguments: PPChar): cint;
function FpExecVPE(const Name: RawByteString; Arguments, Environment: PPChar): cint;
function FpExecVP(const Name: RawByteString; Arguments: PPChar): cint;
function WaitProcess(Process: cint): cint;
function FpSystem(const Command: RawByteString): cint;
function AssignPipe(var Reading, Writing: cint): cint;
function AssignPipe(var Reading, Writing: Text): cint;
function AssignPipe(var Reading, Writing: File): cint;
function POpen(var F: Text; const Command: RawByteString; Direction: Char): cint;
function POpen(var F: File; const Command: RawByteString; Direction: Char): cint;
function PClose(var F: Text): cint;
function PClose(var F: File): cint;
function AssignStream(var Reading, Writing: Text; const Path: AnsiString;
  const Arguments: array of RawByteString): cint;
function AssignStream(var Reading, Writing, Errors: Text; const Path: AnsiString;
  const Arguments: array of RawByteString): cint;

function FpGetTimeOfDay(Time: PTimeVal; Zone: PTimeZone): cint;
function FpFsync(Handle: cint): cint;
function FpFlock(Handle, Mode: cint): cint;
function FpFlock(var F: Text; Mode: cint): cint;
function FpFlock(var F: File; Mode: cint): cint;
function FpFStatFS(Handle: cint; Info: PStatFS): cint;
function FpStatFS(Path: PChar; Info: PStatFS): cint;
function FpStatFS(const Path: RawByteString; Info: PStatFS): cint;
procedure SeekDir(Folder: PDir; Position: TOff);
function TellDir(Folder: PDir): TOff;
function GetHostName: ShortString;
function GetDomainName: ShortString;
function WIfStopped(Status: cint): Boolean;
function W_ExitCode(ReturnCode, Signal: cint): cint;
function W_StopCode(Signal: cint): cint;

implementation

uses
  UnixUtil;

{$i checked.inc}
{$i unix/zone_rule.inc}
{$i unix/time_zone.inc}
{$i unix/programs.inc}

function FpGetTimeOfDay(Time: PTimeVal; Zone: PTimeZone): cint;
var
  Now: TKernelTime;
begin
  Result := Checked(SystemCall(sys_clock_gettime, 0, PtrInt(@Now)));
  if Time <> nil then
  begin
    Time^.tv_sec := Now.Seconds;
    Time^.tv_usec := Now.Nanoseconds div 1000;
  end;
  if Zone <> nil then
    Zone^ := Default(TTimeZone);
end;

function FpFsync(Handle: cint): cint;
begin
  Result := Checked(SystemCall(sys_fsync, Handle));
end;

function FpFlock(Handle, Mode: cint): cint;
begin
  Result := Checked(SystemCall(sys_flock, Handle, Mode));
end;

function FpFlock(var F: Text; Mode: cint): cint;
begin
  Result := FpFlock(TextRec(F).Handle, Mode);
end;

function FpFlock(var F: File; Mode: cint): cint;
begin
  Result := FpFlock(FileRec(F).Handle, Mode);
end;

function ExamineFileSystem(Call, Subject: PtrInt; Info: PStatFS): cint;
begin
{$ifdef CPU64}
  Result := Checked(SystemCall(Call, Subject, PtrInt(Info)));
{$else}
  { The kernel wants the size without padding at the end. }
  Result := Checked(SystemCall(Call, Subject, PtrInt(@Info^.spare) + SizeOf(Info^.spare)
    - PtrInt(Info), PtrInt(Info)));
{$endif}
end;

function FpFStatFS(Handle: cint; Info: PStatFS): cint;
begin
  Result := ExamineFileSystem(sys_fstatfs, Handle, Info);
end;

function FpStatFS(Path: PChar; Info: PStatFS): cint;
begin
  Result := ExamineFileSystem(sys_statfs, PtrInt(Path), Info);
end;

function FpStatFS(const Path: RawByteString; Info: PStatFS): cint;
begin
  Result := FpStatFS(PChar(Encoded(Path)), Info);
end;

procedure SeekDir(Folder: PDir; Position: TOff);
begin
  Folder^.dd_nextoff := FpLseek(Folder^.dd_fd, Position, SEEK_SET);
  Folder^.dd_size := 0;
  Folder^.dd_loc := 0;
end;

function TellDir(Folder: PDir): TOff;
begin
  Result := Folder^.dd_nextoff;
end;

function GetHostName: ShortString;
var
  Names: UtsName;
begin
  FpUname(Names);
  Result := StrPas(@Names.Nodename[0]);
end;

function GetDomainName: ShortString;
var
  Names: UtsName;
begin
  FpUname(Names);
  Result := StrPas(@Names.Domain[0]);
end;

function WIfStopped(Status: cint): Boolean;
begin
  Result := Status and $FF = $7F;
end;

function W_ExitCode(ReturnCode, Signal: cint): cint;
begin
  Result := ReturnCode shl 8 or Signal;
end;

function W_StopCode(Signal: cint): cint;
begin
  Result := Signal shl 8 or $7F;
end;

initialization
  ReReadLocalTime;
end.
