{ Files of the operating system. A routine that fails sets InOutRes to Turbo Pascal's number. }

type
  TOpenPurpose = (OpenToRead, OpenToWrite, OpenToUpdate, OpenToReplace, OpenToReplaceAndRead,
    OpenToAppend);
  TSeekOrigin = (FromStart, FromCurrent, FromEnd);

function InOutErrorOf(ErrorNumber: PtrInt): Word;
begin
  case ErrorNumber of
    2: Result := 2;                          { ENOENT }
    36: Result := 3;                         { ENAMETOOLONG }
    23, 24: Result := 4;                     { ENFILE, EMFILE }
    1, 13, 16, 17, 20, 21, 30, 39: Result := 5; { EPERM, EACCES, and the wrong kind of file }
    9: Result := 6;                          { EBADF }
    4, 5, 11, 28, 32: Result := 101;         { EINTR, EIO, EAGAIN, ENOSPC, EPIPE }
    12, 14: Result := 217;                   { ENOMEM, EFAULT }
    22: Result := 218;                       { EINVAL }
  else
    Result := ErrorNumber;
  end;
end;

function Succeeded(Outcome: Int64): Boolean;
begin
  Result := Outcome >= 0;
  if not Result then
    InOutRes := InOutErrorOf(-Outcome);
end;

function OsOpen(Path: PChar; Purpose: TOpenPurpose; out Handle: THandle): Boolean;
const
  Flags: array[TOpenPurpose] of Word = (0, 1, 2, $241, $242, $402);
var
  Outcome: PtrInt;
begin
  repeat
    Outcome := SystemCall(sys_openat, KernelCurrentFolder, PtrInt(Path),
      Flags[Purpose] or O_LARGEFILE, &666);
  until Outcome <> KernelInterrupted;
  Handle := Outcome;
  Result := Succeeded(Outcome);
  if not Result then
    Handle := UnusedHandle;
end;

procedure OsClose(Handle: THandle);
begin
  Succeeded(SystemCall(sys_close, Handle));
end;

{ Repeats a read or a write that was interrupted, or that found a non-blocking handle not ready. }
function Transfer(Call: PtrInt; Handle: THandle; Buffer: Pointer; Count: SizeInt;
  ReadyEvent: Word): SizeInt;
var
  Poll: record
    Handle: THandle;
    Events, Happened: Word;
  end;
begin
  Poll.Handle := Handle;
  Poll.Events := ReadyEvent;
  repeat
    Result := SystemCall(Call, Handle, PtrInt(Buffer), Count);
    if Result = KernelTryAgain then
      SystemCall(sys_ppoll, PtrInt(@Poll), 1, 0, 0, 0);
  until (Result <> KernelInterrupted) and (Result <> KernelTryAgain);
  if not Succeeded(Result) then
    Result := 0;
end;

{ Returns zero at the end of the file, or on an error. }
function OsRead(Handle: THandle; Buffer: Pointer; Count: SizeInt): SizeInt;
const
  Readable = 1;
begin
  Result := Transfer(sys_read, Handle, Buffer, Count, Readable);
end;

{ Returns less than Count only on an error. }
function OsWrite(Handle: THandle; Buffer: PByte; Count: SizeInt): SizeInt;
const
  Writable = 4;
var
  Written: SizeInt;
begin
  Result := 0;
  while Result < Count do
  begin
    Written := Transfer(sys_write, Handle, Buffer + Result, Count - Result, Writable);
    if Written = 0 then
      Exit;
    Inc(Result, Written);
  end;
end;

{ Returns the new position, or zero on an error. }
function OsSeek(Handle: THandle; Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  Result := KernelSeek(Handle, Offset, Ord(Origin));
  if not Succeeded(Result) then
    Result := 0;
end;

procedure OsTruncate(Handle: THandle; Size: Int64);
begin
  Succeeded(KernelTruncate(Handle, Size));
end;

function OsIsTerminal(Handle: THandle): Boolean;
const
  GetTerminalSettings = $5401;
var
  Settings: array[0..15] of DWord;
begin
  Result := SystemCall(sys_ioctl, Handle, GetTerminalSettings, PtrInt(@Settings)) = 0;
end;

{ A folder counts as a file that is not there. }
procedure OsErase(Path: PChar);
const
  IsFolder = -21;
  NoSuchFile = -2;
var
  Outcome: PtrInt;
begin
  Outcome := SystemCall(sys_unlinkat, KernelCurrentFolder, PtrInt(Path), 0);
  if Outcome = IsFolder then
    Outcome := NoSuchFile;
  Succeeded(Outcome);
end;

function OsRename(OldPath, NewPath: PChar): Boolean;
begin
  Result := Succeeded(SystemCall(sys_renameat2, KernelCurrentFolder, PtrInt(OldPath),
    KernelCurrentFolder, PtrInt(NewPath), 0));
end;

procedure OsMakeFolder(Path: PChar);
begin
  Succeeded(SystemCall(sys_mkdirat, KernelCurrentFolder, PtrInt(Path), &777));
end;

procedure OsRemoveFolder(Path: PChar);
const
  RemoveFolder = $200;
begin
  Succeeded(SystemCall(sys_unlinkat, KernelCurrentFolder, PtrInt(Path), RemoveFolder));
end;

procedure OsChangeFolder(Path: PChar);
const
  FileNotFound = 2;
  PathNotFound = 3;
begin
  if not Succeeded(SystemCall(sys_chdir, PtrInt(Path))) and (InOutRes = FileNotFound) then
    InOutRes := PathNotFound;
end;

{ Stores a zero-terminated path, which is empty if it is unknown. }
procedure OsCurrentFolder(Buffer: PChar; Capacity: SizeInt);
begin
  if SystemCall(sys_getcwd, PtrInt(Buffer), Capacity) < 0 then
    Buffer^ := #0;
end;
