{ Paths, searches of folders, and the attributes of files and disks. }

function WithSlashes(const Path: PathStr): PathStr;
var
  Index: SizeInt;
begin
  Result := Path;
  for Index := 1 to Length(Result) do
    if Result[Index] in AllowDirectorySeparators then
      Result[Index] := DirectorySeparator;
end;

function FolderLength(const Path: PathStr): SizeInt;
begin
  Result := Length(Path);
  while (Result > 0) and not (Path[Result] in AllowDirectorySeparators) do
    Dec(Result);
end;

procedure FSplit(Path: PathStr; var Folder: DirStr; var Name: NameStr; var Extension: ExtStr);
var
  Start, Dot: SizeInt;
begin
  Start := FolderLength(Path) + 1;
  if (Copy(Path, Start, 3) = '.') or (Copy(Path, Start, 3) = '..') then
    Start := Length(Path) + 1;
  Dot := Length(Path);
  while (Dot >= Start) and (Path[Dot] <> ExtensionSeparator) do
    Dec(Dot);
  if Dot < Start then
    Dot := Length(Path) + 1;
  Folder := Copy(Path, 1, Start - 1);
  Name := Copy(Path, Start, Dot - Start);
  Extension := Copy(Path, Dot, FileNameLen);
end;

function Rooted(const Path: AnsiString): AnsiString;
begin
  if (Path = '~') or (Copy(Path, 1, 2) = '~/') then
    Result := GetEnv('HOME') + Copy(Path, 2, Length(Path))
  else
    Result := Path;
  if Copy(Result, 1, 1) <> '/' then
    Result := FpGetcwd + '/' + Result;
end;

function FExpand(const Path: PathStr): PathStr;
var
  Rest, Step: AnsiString;
begin
  Rest := Rooted(WithSlashes(Path)) + '/';
  Result := '';
  repeat
    Step := Copy(Rest, 1, Pos('/', Rest) - 1);
    Delete(Rest, 1, Length(Step) + 1);
    if Step = '..' then
      Result := Copy(Result, 1, FolderLength(Result) - 1)
    else if (Step <> '') and (Step <> '.') then
      Result := Result + '/' + Step;
  until Rest = '';
  if (Step = '') or (Result = '') then
    Result := Result + '/';
end;

function FSearch(Path: PathStr; Folders: ShortString): PathStr;
var
  Info: Stat;
begin
  if FpStat(RawByteString(Path), Info) = 0 then
    if not FpS_ISDIR(Info.st_mode) then
      Exit(Path)
    else if Path[1] = '/' then
      Exit('');
  if (Path = '') or (Path[1] = '/') then
    Exit('');
  Result := Unix.FSearch(RawByteString(Path), RawByteString(Folders), NoCurrentDirectory);
end;

function GetShortName(var Path: ShortString): Boolean;
begin
  Result := True;
end;

function GetLongName(var Path: ShortString): Boolean;
begin
  Result := True;
end;

{ After a mismatch, the last star takes one more character. }
function Matches(Pattern, Name: PChar): Boolean;
var
  AfterStar, Resume: PChar;
begin
  AfterStar := nil;
  Resume := nil;
  while (Name^ <> #0) or (Pattern^ = '*') do
    if Pattern^ = '*' then
    begin
      Inc(Pattern);
      AfterStar := Pattern;
      Resume := Name;
    end
    else if (Pattern^ = '?') or (Pattern^ = Name^) then
    begin
      Inc(Pattern);
      Inc(Name);
    end
    else if AfterStar = nil then
      Exit(False)
    else
    begin
      Inc(Resume);
      Pattern := AfterStar;
      Name := Resume;
    end;
  Result := Pattern^ = #0;
end;

function AttributesOf(const Path: PathStr; const Info: Stat): Byte;
var
  Name: PathStr;
begin
  Name := Copy(Path, FolderLength(Path) + 1, FileNameLen);
  Result := Directory * Ord(FpS_ISDIR(Info.st_mode)) + ReadOnly * Ord(Info.st_mode and S_IWUSR = 0)
    + Hidden * Ord((Copy(Name, 1, 1) = '.') and (Name <> '.') and (Name <> '..'));
end;

{ Fills Search if the file exists and has no attribute that was not asked for. }
function Consider(var Search: SearchRec; const Name: PathStr): Boolean;
var
  Info: Stat;
begin
  Result := (FpStat(RawByteString(Copy(Search.SearchSpec, 1, Search.NamePos) + Name), Info) = 0)
    and (AttributesOf(Name, Info) and not Search.SearchAttr = 0);
  if not Result then
    Exit;
  Search.Name := Name;
  Search.Attr := AttributesOf(Name, Info);
  Search.Mode := Info.st_mode;
  Search.Size := Info.st_size;
  Search.Time := StampOf(Info);
  DosError := 0;
end;

procedure FindNext(var Search: SearchRec);
var
  Pattern: AnsiString;
  Entry: PDirent;
begin
  DosError := NoMoreFiles;
  Pattern := Copy(Search.SearchSpec, Search.NamePos + 1, FileNameLen);
  while Search.DirPtr <> nil do
  begin
    Entry := FpReaddir(PDir(Search.DirPtr)^);
    if Entry = nil then
      FindClose(Search)
    else if Matches(PChar(Pattern), @Entry^.d_name[0])
      and Consider(Search, StrPas(@Entry^.d_name[0])) then
      Exit;
  end;
end;

procedure FindFirst(const Path: PathStr; Attr: Word; var Search: SearchRec);
begin
  Search := Default(SearchRec);
  Search.SearchSpec := WithSlashes(Path);
  Search.SearchAttr := Attr or Archive or ReadOnly;
  Search.NamePos := FolderLength(Path);
  DosError := PathNotFound;
  if Path = '' then
    Exit;
  DosError := NoMoreFiles;
  if (Pos('*', Path) = 0) and (Pos('?', Path) = 0) then
    Consider(Search, Copy(Path, Search.NamePos + 1, FileNameLen))
  else
  begin
    Search.DirPtr := FpOpendir(RawByteString(Copy(Search.SearchSpec, 1, Search.NamePos) + '.'));
    FindNext(Search);
  end;
end;

procedure FindClose(var Search: SearchRec);
begin
  if Search.DirPtr <> nil then
    FpClosedir(PDir(Search.DirPtr)^);
  Search.DirPtr := nil;
end;

{ Text and binary files keep their names at the same place. }
function PathOfFile(var F): RawByteString;
begin
  Result := WithSlashes(ToSingleByteFileSystemEncodedFileName(FileRec(F).Name));
end;

function ExamineFile(var F; out Info: Stat): Boolean;
begin
  Result := FpStat(PathOfFile(F), Info) = 0;
  DosError := PathNotFound * Ord(not Result);
end;

procedure GetFAttr(var F; var Attr: Word);
var
  Info: Stat;
begin
  Attr := 0;
  if ExamineFile(F, Info) then
    Attr := AttributesOf(PathOfFile(F), Info);
end;

{ Only ReadOnly has a counterpart here. }
procedure SetFAttr(var F; Attr: Word);
var
  Info: Stat;
begin
  if not ExamineFile(F, Info) then
    Exit;
  if Attr and ReadOnly <> 0 then
    Info.st_mode := Info.st_mode and not (S_IWUSR or S_IWGRP or S_IWOTH)
  else
    Info.st_mode := Info.st_mode or S_IWUSR;
  if (Attr and (VolumeID or Directory) <> 0) or (FpChmod(PathOfFile(F), Info.st_mode) < 0) then
    DosError := AccessDenied;
end;

procedure GetFTime(var F; var Stamp: LongInt);
var
  Info: Stat;
begin
  Stamp := 0;
  DosError := InvalidHandle * Ord(FpFStat(FileRec(F).Handle, Info) < 0);
  if DosError = 0 then
    Stamp := StampOf(Info);
end;

procedure SetFTime(var F; Stamp: LongInt);
var
  Time: DateTime;
  Times: UTimBuf;
begin
  UnpackTime(Stamp, Time);
  Times.actime := FpTime;
  Times.modtime := DTToUnixDate(Time);
  DosError := PathNotFound * Ord(FpUtime(PathOfFile(F), @Times) < 0);
end;

var
  Drives: array[0..26] of PathStr;
  LastDrive: Byte = 3;

function AddDisk(const Path: ShortString): Byte;
begin
  if LastDrive = High(Drives) then
    LastDrive := 3;
  Inc(LastDrive);
  Drives[LastDrive] := Path;
  Result := LastDrive;
end;

function ExamineDisk(Drive: Byte; out Info: TStatFS): Boolean;
const
  Fixed: array[0..3] of PChar = ('.', '/fd0/.', '/fd1/.', '/.');
begin
  if Drive <= High(Fixed) then
    Result := FpStatFS(Fixed[Drive], @Info) = 0
  else
    Result := (Drive <= High(Drives)) and (FpStatFS(RawByteString(Drives[Drive]), @Info) = 0);
end;

function DiskFree(Drive: Byte): Int64;
var
  Info: TStatFS;
begin
  if not ExamineDisk(Drive, Info) then
    Exit(-1);
  Result := Int64(Info.bavail) * Info.bsize;
end;

function DiskSize(Drive: Byte): Int64;
var
  Info: TStatFS;
begin
  if not ExamineDisk(Drive, Info) then
    Exit(-1);
  Result := Int64(Info.blocks) * Info.bsize;
end;
