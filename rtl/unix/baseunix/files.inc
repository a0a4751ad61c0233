{ Files, folders and their handles. }

function FpOpen(Path: PChar; Flags: cint; Mode: TMode): cint;
begin
  Result := Checked(SystemCall(sys_openat, AT_FDCWD, PtrInt(Path), Flags or O_LARGEFILE, Mode));
end;

function FpClose(Handle: cint): cint;
begin
  Result := Checked(SystemCall(sys_close, Handle));
end;

function FpRead(Handle: cint; Buffer: PChar; Count: TSize): TSSize;
begin
  Result := Checked(SystemCall(sys_read, Handle, PtrInt(Buffer), PtrInt(Count)));
end;

function FpReadV(Handle: cint; const Parts: PIOVec; Count: cint): TSSize;
begin
  Result := Checked(SystemCall(sys_readv, Handle, PtrInt(Parts), Count));
end;

function FpPRead(Handle: cint; Buffer: PChar; Count: TSize; Offset: TOff): TSSize;
begin
  Result := Checked(KernelTransferAt(sys_pread64, Handle, Buffer, Count, Offset));
end;

function FpWrite(Handle: cint; Buffer: PChar; Count: TSize): TSSize;
begin
  Result := Checked(SystemCall(sys_write, Handle, PtrInt(Buffer), PtrInt(Count)));
end;

function FpWriteV(Handle: cint; const Parts: PIOVec; Count: cint): TSSize;
begin
  Result := Checked(SystemCall(sys_writev, Handle, PtrInt(Parts), Count));
end;

function FpPWrite(Handle: cint; Buffer: PChar; Count: TSize; Offset: TOff): TSSize;
begin
  Result := Checked(KernelTransferAt(sys_pwrite64, Handle, Buffer, Count, Offset));
end;

function FpLseek(Handle: cint; Offset: TOff; Origin: cint): TOff;
begin
  Result := KernelSeek(Handle, Offset, Origin);
  if Result < 0 then
    Result := Checked(Result);
end;

function FpFtruncate(Handle: cint; Size: TOff): cint;
begin
  Result := Checked(KernelTruncate(Handle, Size));
end;

function FpPipe(var Ends: TFilDes): cint;
begin
  Result := Checked(SystemCall(sys_pipe2, PtrInt(@Ends), 0));
end;

function FpDup(Handle: cint): cint;
begin
  Result := Checked(SystemCall(sys_dup, Handle));
end;

function FpDup2(Handle, Target: cint): cint;
begin
  if Handle <> Target then
    Result := Checked(SystemCall(sys_dup3, Handle, Target, 0))
  else if FpFcntl(Handle, F_GETFD) < 0 then
    Result := -1
  else
    Result := Target;
end;

function FpFcntl(Handle, Command: cint): cint;
begin
  Result := Checked(SystemCall(sys_fcntl, Handle, Command, 0));
end;

function FpFcntl(Handle, Command, Argument: cint): cint;
begin
  Result := Checked(SystemCall(sys_fcntl, Handle, Command, Argument));
end;

function FpFcntl(Handle, Command: cint; var Argument: FLock): cint;
begin
  Result := Checked(SystemCall(sys_fcntl, Handle, Command, PtrInt(@Argument)));
end;

function FpIOCtl(Handle: cint; Request: TIOCtlRequest; Data: Pointer): cint;
begin
  Result := Checked(SystemCall(sys_ioctl, Handle, PtrInt(Request), PtrInt(Data)));
end;

function FpUmask(Mask: TMode): TMode;
begin
  Result := Checked(SystemCall(sys_umask, Mask));
end;

function FpAccess(Path: PChar; Mode: cint): cint;
begin
  Result := Checked(SystemCall(sys_faccessat, AT_FDCWD, PtrInt(Path), Mode));
end;

function FpChmod(Path: PChar; Mode: TMode): cint;
begin
  Result := Checked(SystemCall(sys_fchmodat, AT_FDCWD, PtrInt(Path), Mode));
end;

function FpChown(Path: PChar; Owner: TUid; Group: TGid): cint;
begin
  Result := Checked(SystemCall(sys_fchownat, AT_FDCWD, PtrInt(Path), PtrInt(Owner), PtrInt(Group),
    0));
end;

function FpLink(Target, Path: PChar): cint;
begin
  Result := Checked(SystemCall(sys_linkat, AT_FDCWD, PtrInt(Target), AT_FDCWD, PtrInt(Path), 0));
end;

function FpSymlink(Target, Path: PChar): cint;
begin
  Result := Checked(SystemCall(sys_symlinkat, PtrInt(Target), AT_FDCWD, PtrInt(Path)));
end;

function FpReadLink(Path, Buffer: PChar; Capacity: TSize): cint;
begin
  Result := Checked(SystemCall(sys_readlinkat, AT_FDCWD, PtrInt(Path), PtrInt(Buffer),
    PtrInt(Capacity)));
end;

function FpRename(Path, Target: PChar): cint;
begin
  Result := Checked(SystemCall(sys_renameat2, AT_FDCWD, PtrInt(Path), AT_FDCWD, PtrInt(Target), 0));
end;

function FpUnlink(Path: PChar): cint;
begin
  Result := Checked(SystemCall(sys_unlinkat, AT_FDCWD, PtrInt(Path), 0));
end;

function FpMkfifo(Path: PChar; Mode: TMode): cint;
begin
  Result := Checked(SystemCall(sys_mknodat, AT_FDCWD, PtrInt(Path), Mode or S_IFIFO, 0));
end;

function FpMkdir(Path: PChar; Mode: TMode): cint;
begin
  Result := Checked(SystemCall(sys_mkdirat, AT_FDCWD, PtrInt(Path), Mode));
end;

function FpRmdir(Path: PChar): cint;
begin
  Result := Checked(SystemCall(sys_unlinkat, AT_FDCWD, PtrInt(Path), AT_REMOVEDIR));
end;

function FpChdir(Path: PChar): cint;
begin
  Result := Checked(SystemCall(sys_chdir, PtrInt(Path)));
end;

function FpGetcwd(Buffer: PChar; Capacity: TSize): PChar;
begin
  if Checked(SystemCall(sys_getcwd, PtrInt(Buffer), PtrInt(Capacity))) < 0 then
    Exit(nil);
  Result := Buffer;
end;

function FpUtime(Path: PChar; Times: PUTimBuf): cint;
var
  Both: array[0..1] of TKernelTime;
begin
  if Times = nil then
    Exit(Checked(SystemCall(sys_utimensat, AT_FDCWD, PtrInt(Path), 0, 0)));
  FillChar(Both, SizeOf(Both), 0);
  Both[0].Seconds := Times^.actime;
  Both[1].Seconds := Times^.modtime;
  Result := Checked(SystemCall(sys_utimensat, AT_FDCWD, PtrInt(Path), PtrInt(@Both), 0));
end;

type
  TStatxTime = record
    Seconds: Int64;
    Nanoseconds, Reserved: DWord;
  end;
  TStatx = record
    Mask, BlockSize: DWord;
    Attributes: QWord;
    Links, Owner, Group: DWord;
    Mode, Spare: Word;
    Inode, Size, Blocks, AttributesMask: QWord;
    Accessed, Born, Changed, Modified: TStatxTime;
    SpecialMajor, SpecialMinor, Major, Minor: DWord;
    Later: array[0..13] of QWord;
  end;

function DeviceNumber(Major, Minor: QWord): QWord;
begin
  Result := Minor and $FF or (Major and $FFF) shl 8 or (Minor shr 8) shl 20 or (Major shr 12) shl 44;
end;

function Examine(Folder: cint; Path: PChar; Flags: cint; var Info: Stat): cint;
const
  BasicFields = $7FF;
var
  Found: TStatx;
begin
  Result := Checked(SystemCall(sys_statx, Folder, PtrInt(Path), Flags, BasicFields, PtrInt(@Found)));
  if Result < 0 then
    Exit;
  Info := Default(Stat);
  Info.st_dev := DeviceNumber(Found.Major, Found.Minor);
  Info.st_rdev := DeviceNumber(Found.SpecialMajor, Found.SpecialMinor);
  Info.st_ino := Found.Inode;
  Info.st_nlink := Found.Links;
  Info.st_mode := Found.Mode;
  Info.st_uid := Found.Owner;
  Info.st_gid := Found.Group;
  Info.st_size := Found.Size;
  Info.st_blksize := Found.BlockSize;
  Info.st_blocks := Found.Blocks;
  Info.st_atime := Found.Accessed.Seconds;
  Info.st_atime_nsec := Found.Accessed.Nanoseconds;
  Info.st_mtime := Found.Modified.Seconds;
  Info.st_mtime_nsec := Found.Modified.Nanoseconds;
  Info.st_ctime := Found.Changed.Seconds;
  Info.st_ctime_nsec := Found.Changed.Nanoseconds;
end;

function FpStat(Path: PChar; var Info: Stat): cint;
begin
  Result := Examine(AT_FDCWD, Path, 0, Info);
end;

function FpLstat(Path: PChar; var Info: Stat): cint;
begin
  Result := Examine(AT_FDCWD, Path, AT_SYMLINK_NOFOLLOW, Info);
end;

function FpLstat(Path: PChar; Info: PStat): cint;
begin
  Result := FpLstat(Path, Info^);
end;

function FpFStat(Handle: cint; var Info: Stat): cint;
begin
  Result := Examine(Handle, '', AT_EMPTY_PATH, Info);
end;

function FpS_ISDIR(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFDIR;
end;

function FpS_ISCHR(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFCHR;
end;

function FpS_ISBLK(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFBLK;
end;

function FpS_ISREG(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFREG;
end;

function FpS_ISFIFO(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFIFO;
end;

function FpS_ISLNK(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFLNK;
end;

function FpS_ISSOCK(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFSOCK;
end;

const
  FolderBufferSize = 8192;

function FpOpendir(Path: PChar): PDir;
var
  Handle: cint;
begin
  Handle := FpOpen(Path, O_RDONLY or O_DIRECTORY, 0);
  if Handle < 0 then
    Exit(nil);
  { The spare Dirent lets a caller copy the last entry whole. }
  Result := AllocMem(SizeOf(Dir) + FolderBufferSize + SizeOf(Dirent));
  Result^.dd_fd := Handle;
  Result^.dd_buf := PDirent(Result + 1);
  Result^.dd_max := FolderBufferSize;
end;

function FpReaddir(var Folder: Dir): PDirent;
var
  Count: PtrInt;
begin
  if Folder.dd_loc >= Folder.dd_size then
  begin
    Count := Checked(SystemCall(sys_getdents64, Folder.dd_fd, PtrInt(Folder.dd_buf), Folder.dd_max));
    if Count <= 0 then
      Exit(nil);
    Folder.dd_size := Count;
    Folder.dd_loc := 0;
  end;
  Result := PDirent(PByte(Folder.dd_buf) + Folder.dd_loc);
  Inc(Folder.dd_loc, Result^.d_reclen);
  Folder.dd_nextoff := Result^.d_off;
end;

function FpClosedir(var Folder: Dir): cint;
begin
  Result := FpClose(Folder.dd_fd);
  FreeMem(@Folder);
end;
