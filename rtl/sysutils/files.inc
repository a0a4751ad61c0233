{ Files by handle and by name. }

function TRawByteSymLinkRec.GetTimeStamp: TDateTime;
begin
  Result := FileDateToDateTime(FTime);
end;

function TUnicodeSymLinkRec.GetTimeStamp: TDateTime;
begin
  Result := FileDateToDateTime(FTime);
end;

function Interrupted(Outcome: Int64): Boolean;
begin
  Result := (Outcome < 0) and (fpGetErrno = ESysEINTR);
end;

function ErrorOf(Outcome: LongInt): LongInt;
begin
  if Outcome < 0 then Result := fpGetErrno else Result := 0;
end;

function SystemName(const Name: RawByteString): RawByteString; overload;
begin
  Result := ToSingleByteFileSystemEncodedFileName(Name);
end;

function SystemName(const Name: UnicodeString): RawByteString; overload;
begin
  Result := ToSingleByteFileSystemEncodedFileName(Name);
end;

function Inspect(const Name: RawByteString; FollowLink: Boolean; out Info: Stat): Boolean;
begin
  Info := Default(Stat);
  if FollowLink then Result := fpStat(PChar(SystemName(Name)),
    Info) = 0 else Result := fpLStat(PChar(SystemName(Name)), @Info) = 0;
end;

function AttributesOf(const Name: RawByteString; const Info: Stat): LongInt;
var
  Leaf: RawByteString;
begin
  Leaf := ExtractFileName(Name);
  Result := faArchive;
  if (Length(Leaf) > 1) and (Leaf[1] = '.') and (Leaf[2] <> '.') then Inc(Result, faHidden);
  if Info.st_mode and S_IWUSR = 0 then Inc(Result, faReadOnly);
  if fpS_ISDIR(Info.st_mode) then Inc(Result, faDirectory)
  else if fpS_ISLNK(Info.st_mode) then Inc(Result, faSymLink + faDirectory * Ord(DirectoryExists(Name)))
  else if not fpS_ISREG(Info.st_mode) then Inc(Result, faSysFile);
end;

function OpenHandle(const Name: RawByteString; Flags, Rights: LongInt): THandle;
begin
  repeat Result := fpOpen(PChar(SystemName(Name)), Flags, Rights) until not Interrupted(Result);
end;

{ Takes the advisory lock that stands for a sharing mode. A file system without locks refuses nobody. }
function Shared(Handle: THandle; Mode: Integer): THandle;
var
  Lock: LongInt;
begin
  Result := Handle;
  if Handle < 0 then Exit;
  if Mode and $F0 <= fmShareExclusive then Lock := LOCK_EX else Lock := LOCK_SH;
  if (Mode and $F0 = fmShareDenyRead) or (fpFlock(Handle, Lock or LOCK_NB) < 0) and (fpGetErrno = ESysEAGAIN) then
  begin
    FileClose(Handle);
    fpSetErrno(ESysEAGAIN);
    Result := feInvalidHandle;
  end;
end;

function FileOpen(const FileName: RawByteString; Mode: Integer): THandle;
const
  Access: array[0..3] of LongInt = (O_RDONLY, O_WRONLY, O_RDWR, O_RDONLY);
var
  Info: Stat;
begin
  Result := OpenHandle(FileName, Access[Mode and 3], 0);
  if (Result >= 0) and (fpFStat(Result, Info) = 0) and fpS_ISDIR(Info.st_mode) then
  begin
    FileClose(Result);
    fpSetErrno(ESysEISDIR);
    Exit(feInvalidHandle);
  end;
  Result := Shared(Result, Mode);
end;

function FileCreate(const FileName: RawByteString): THandle;
begin
  Result := FileCreate(FileName, &666);
end;

function FileCreate(const FileName: RawByteString; Rights: Integer): THandle;
begin
  Result := OpenHandle(FileName, O_RDWR or O_CREAT or O_TRUNC, Rights);
end;

function FileCreate(const FileName: RawByteString; ShareMode, Rights: Integer): THandle;
begin
  Result := Shared(OpenHandle(FileName, O_RDWR or O_CREAT, Rights), ShareMode);
  if Result >= 0 then FileTruncate(Result, 0);
end;

function FileRead(Handle: THandle; out Buffer; Count: LongInt): LongInt;
begin
  repeat Result := fpRead(Handle, PChar(@Buffer), Count) until not Interrupted(Result);
end;

function FileWrite(Handle: THandle; const Buffer; Count: LongInt): LongInt;
begin
  repeat Result := fpWrite(Handle, PChar(@Buffer), Count) until not Interrupted(Result);
end;

function FileSeek(Handle: THandle; FOffset, Origin: LongInt): LongInt;
begin
  Result := LongInt(FileSeek(Handle, Int64(FOffset), Origin));
end;

function FileSeek(Handle: THandle; FOffset: Int64; Origin: LongInt): Int64;
begin
  Result := fpLSeek(Handle, FOffset, Origin);
end;

function FileFlush(Handle: THandle): Boolean;
begin
  Result := fpFsync(Handle) = 0;
end;

function FileTruncate(Handle: THandle; Size: Int64): Boolean;
begin
  Result := fpFTruncate(Handle, Size) = 0;
end;

procedure FileClose(Handle: THandle);
begin
  fpClose(Handle);
end;

function GetFileHandle(var F: file): THandle;
begin
  Result := FileRec(F).Handle;
end;

function GetFileHandle(var F: Text): THandle;
begin
  Result := TextRec(F).Handle;
end;

function FileGetDate(Handle: THandle): LongInt;
var
  Info: Stat;
begin
  if fpFStat(Handle, Info) < 0 then Result := -1 else Result := Info.st_mtime;
end;

function FileSetDate(Handle: THandle; Age: LongInt): LongInt;
begin
  Result := FileSetDate('/proc/self/fd/' + IntToStr(Handle), Age);
end;

function FileSetDate(const FileName: RawByteString; Age: LongInt): LongInt;
var
  Times: TUTimBuf;
begin
  Times.actime := Age;
  Times.modtime := Age;
  Result := ErrorOf(fpUtime(PChar(SystemName(FileName)), @Times));
end;

function FileExists(const FileName: RawByteString; FollowLink: Boolean): Boolean;
var
  Info: Stat;
begin
  Result := Inspect(FileName, FollowLink, Info) and (AttributesOf(FileName, Info) and faDirectory = 0);
end;

function DirectoryExists(const Directory: RawByteString; FollowLink: Boolean): Boolean;
var
  Info: Stat;
begin
  if Inspect(Directory, True, Info) then
    Result := fpS_ISDIR(Info.st_mode) else Result := not FollowLink and Inspect(Directory, False, Info);
end;

function FileAge(const FileName: RawByteString): LongInt;
var
  Info: Stat;
begin
  if Inspect(FileName, True, Info) and not fpS_ISDIR(Info.st_mode) then Result := Info.st_mtime else Result := -1;
end;

function FileAge(const FileName: RawByteString; out FileDateTime: TDateTime; FollowLink: Boolean): Boolean;
var
  Info: Stat;
begin
  Result := Inspect(FileName, FollowLink, Info) and not fpS_ISDIR(Info.st_mode);
  FileDateTime := LocalTimeOf(Info.st_mtime, 0);
end;

function FileGetAttr(const FileName: RawByteString): LongInt;
var
  Info: Stat;
begin
  if Inspect(FileName, False, Info) then Result := AttributesOf(FileName, Info) else Result := -1;
end;

function FileSetAttr(const FileName: RawByteString; Attr: LongInt): LongInt;
begin
  Result := -1;
end;

function FileIsReadOnly(const FileName: RawByteString): Boolean;
begin
  Result := fpAccess(PChar(SystemName(FileName)), W_OK) <> 0;
end;

function DeleteFile(const FileName: RawByteString): Boolean;
begin
  Result := fpUnlink(PChar(SystemName(FileName))) = 0;
end;

function RenameFile(const OldName, NewName: RawByteString): Boolean;
begin
  Result := fpRename(PChar(SystemName(OldName)), PChar(SystemName(NewName))) = 0;
end;

function FileGetSymLinkTarget(const FileName: RawByteString; out SymLinkRec: TRawByteSymLinkRec): Boolean;
var
  Info: Stat;
begin
  SymLinkRec.TargetName := fpReadLink(SystemName(FileName));
  Result := (SymLinkRec.TargetName <> '') and Inspect(FileName, True, Info);
  if not Result then Exit;
  SymLinkRec.Size := Info.st_size;
  SymLinkRec.Attr := AttributesOf(SymLinkRec.TargetName, Info);
  SymLinkRec.Mode := Info.st_mode;
  SymLinkRec.FTime := Info.st_mtime;
end;

function FileGetSymLinkTarget(const FileName: RawByteString; out TargetName: RawByteString): Boolean;
var
  Link: TRawByteSymLinkRec;
begin
  Result := FileGetSymLinkTarget(FileName, Link);
  TargetName := Link.TargetName;
end;

function FileSearch(const Name, DirList: RawByteString; Options: TFileSearchOptions): RawByteString;
var
  Folder: string;
begin
  if (sfoImplicitCurrentDir in Options) and FileExists(Name) then Exit(Name);
  for Folder in string(DirList).Split([PathSep, ';'], TStringSplitOptions.ExcludeEmpty) do
  begin
    Result := IncludeTrailingPathDelimiter(BoolToStr(sfoStripQuotes in Options, Folder.Trim(['"']), Folder)) + Name;
    if FileExists(Result) then Exit;
  end;
  Result := '';
end;

function FileSearch(const Name, DirList: RawByteString; ImplicitCurrentDir: Boolean): RawByteString;
begin
  if ImplicitCurrentDir then Result := FileSearch(Name, DirList) else Result := FileSearch(Name, DirList, []);
end;

function ExeSearch(const Name: RawByteString; const DirList: RawByteString): RawByteString;
begin
  Result := FileSearch(Name, BoolToStr(DirList = '', GetEnvironmentVariable('PATH'), DirList), []);
end;

function GetFileContents(const AHandle: THandle): TBytes;
var
  Used, Count: SizeInt;
begin
  Result := nil;
  Used := 0;
  repeat
    if Used = Length(Result) then SetLength(Result, 2 * Used + 16384);
    Count := FileRead(AHandle, Result[Used], Smaller(Length(Result) - Used, MaxInt));
    if Count < 0 then RaiseLastOSError;
    Inc(Used, Count);
  until Count = 0;
  SetLength(Result, Used);
end;

function GetFileContents(const AFileName: RawByteString): TBytes;
var
  Handle: THandle;
begin
  Handle := FileOpen(AFileName, fmOpenRead or fmShareDenyNone);
  if Handle < 0 then raise EFileNotFoundException.Create(SFileNotFound);
  try
    Result := GetFileContents(Handle);
  finally
    FileClose(Handle);
  end;
end;

function GetFileAsString(const AFileName: RawByteString): RawByteString;
begin
  Result := GetFileAsString(AFileName, TEncoding.SystemEncoding);
end;

function GetFileAsString(const AFileName: RawByteString; AEncoding: TEncoding): RawByteString;
begin
  Result := AEncoding.GetAnsiString(GetFileContents(AFileName));
end;

function FileOpen(const FileName: UnicodeString; Mode: Integer): THandle;
begin
  Result := FileOpen(SystemName(FileName), Mode);
end;

function FileCreate(const FileName: UnicodeString): THandle;
begin
  Result := FileCreate(SystemName(FileName));
end;

function FileCreate(const FileName: UnicodeString; Rights: Integer): THandle;
begin
  Result := FileCreate(SystemName(FileName), Rights);
end;

function FileCreate(const FileName: UnicodeString; ShareMode, Rights: Integer): THandle;
begin
  Result := FileCreate(SystemName(FileName), ShareMode, Rights);
end;

function FileSetDate(const FileName: UnicodeString; Age: LongInt): LongInt;
begin
  Result := FileSetDate(SystemName(FileName), Age);
end;

function FileExists(const FileName: UnicodeString; FollowLink: Boolean): Boolean;
begin
  Result := FileExists(SystemName(FileName), FollowLink);
end;

function DirectoryExists(const Directory: UnicodeString; FollowLink: Boolean): Boolean;
begin
  Result := DirectoryExists(SystemName(Directory), FollowLink);
end;

function FileAge(const FileName: UnicodeString): LongInt;
begin
  Result := FileAge(SystemName(FileName));
end;

function FileAge(const FileName: UnicodeString; out FileDateTime: TDateTime; FollowLink: Boolean): Boolean;
begin
  Result := FileAge(SystemName(FileName), FileDateTime, FollowLink);
end;

function FileGetAttr(const FileName: UnicodeString): LongInt;
begin
  Result := FileGetAttr(SystemName(FileName));
end;

function FileSetAttr(const FileName: UnicodeString; Attr: LongInt): LongInt;
begin
  Result := FileSetAttr(SystemName(FileName), Attr);
end;

function FileIsReadOnly(const FileName: UnicodeString): Boolean;
begin
  Result := FileIsReadOnly(SystemName(FileName));
end;

function DeleteFile(const FileName: UnicodeString): Boolean;
begin
  Result := DeleteFile(SystemName(FileName));
end;

function RenameFile(const OldName, NewName: UnicodeString): Boolean;
begin
  Result := RenameFile(SystemName(OldName), SystemName(NewName));
end;

function FileGetSymLinkTarget(const FileName: UnicodeString; out SymLinkRec: TUnicodeSymLinkRec): Boolean;
var
  Link: TRawByteSymLinkRec;
begin
  Result := FileGetSymLinkTarget(SystemName(FileName), Link);
  SymLinkRec.TargetName := UnicodeString(Link.TargetName);
  SymLinkRec.Size := Link.Size;
  SymLinkRec.Attr := Link.Attr;
  SymLinkRec.Mode := Link.Mode;
  SymLinkRec.FTime := Link.FTime;
end;

function FileGetSymLinkTarget(const FileName: UnicodeString; out TargetName: UnicodeString): Boolean;
var
  Link: TUnicodeSymLinkRec;
begin
  Result := FileGetSymLinkTarget(FileName, Link);
  TargetName := Link.TargetName;
end;

function FileSearch(const Name, DirList: UnicodeString; Options: TFileSearchOptions): UnicodeString;
begin
  Result := UnicodeString(FileSearch(SystemName(Name), SystemName(DirList), Options));
end;

function FileSearch(const Name, DirList: UnicodeString; ImplicitCurrentDir: Boolean): UnicodeString;
begin
  Result := UnicodeString(FileSearch(SystemName(Name), SystemName(DirList), ImplicitCurrentDir));
end;

function ExeSearch(const Name: UnicodeString; const DirList: UnicodeString): UnicodeString;
begin
  Result := UnicodeString(ExeSearch(SystemName(Name), SystemName(DirList)));
end;

function GetFileContents(const AFileName: UnicodeString): TBytes;
begin
  Result := GetFileContents(SystemName(AFileName));
end;

function GetFileAsString(const AFileName: UnicodeString): UnicodeString;
begin
  Result := GetFileAsString(AFileName, TEncoding.Unicode);
end;

function GetFileAsString(const AFileName: UnicodeString; AEncoding: TEncoding): UnicodeString;
begin
  Result := AEncoding.GetString(GetFileContents(AFileName));
end;
