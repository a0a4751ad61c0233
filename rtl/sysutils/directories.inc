{ Folders, searches in them, and disks. }

function TRawByteSearchRec.GetTimeStamp: TDateTime;
begin
  Result := FileDateToDateTime(Time);
end;

function TUnicodeSearchRec.GetTimeStamp: TDateTime;
begin
  Result := FileDateToDateTime(Time);
end;

function GetCurrentDir: AnsiString;
begin
  GetDir(0, Result);
end;

function SetCurrentDir(const NewDir: RawByteString): Boolean;
begin
  Result := fpChdir(PChar(SystemName(NewDir))) = 0;
end;

function CreateDir(const NewDir: RawByteString): Boolean;
begin
  Result := fpMkdir(PChar(SystemName(NewDir)), &777) = 0;
end;

function RemoveDir(const Dir: RawByteString): Boolean;
begin
  Result := fpRmdir(PChar(SystemName(Dir))) = 0;
end;

function ForceDirectories(const Dir: RawByteString): Boolean;
var
  Path: RawByteString;
  Index: SizeInt;
begin
  if Dir = '' then raise EInOutError.Create(SCannotCreateEmptyDir);
  Path := IncludeTrailingPathDelimiter(SetDirSeparators(Dir));
  for Index := 2 to Length(Path) do
    if Path[Index] = PathDelim then CreateDir(Copy(Path, 1, Index));
  Result := DirectoryExists(Path);
end;

function SetCurrentDir(const NewDir: UnicodeString): Boolean;
begin
  Result := SetCurrentDir(SystemName(NewDir));
end;

function CreateDir(const NewDir: UnicodeString): Boolean;
begin
  Result := CreateDir(SystemName(NewDir));
end;

function RemoveDir(const Dir: UnicodeString): Boolean;
begin
  Result := RemoveDir(SystemName(Dir));
end;

function ForceDirectories(const Dir: UnicodeString): Boolean;
begin
  Result := ForceDirectories(SystemName(Dir));
end;

type
  { Listing is nil for a mask without wildcards, which names one file. }
  PSearch = ^TSearch;
  TSearch = record
    Listing: PDir;
    Folder, Mask: RawByteString;
    Allowed: LongInt;
  end;

{ On a mismatch only the latest star takes one more character, so the time is at most the product of the lengths. }
function MatchesMask(Name, Mask: PChar): Boolean;
var
  Star: PChar = nil;
  Resume: PChar = nil;
begin
  while Name^ <> #0 do
    if Mask^ = '*' then
    begin
      Inc(Mask);
      Star := Mask;
      Resume := Name;
    end
    else if (Mask^ = '?') or (Mask^ = Name^) then
    begin
      repeat Inc(Name) until (Mask^ <> '?') or (Ord(Name^) and $C0 <> $80);
      Inc(Mask);
    end
    else if Star = nil then Exit(False)
    else
    begin
      Inc(Resume);
      Name := Resume;
      Mask := Star;
    end;
  while Mask^ = '*' do Inc(Mask);
  Result := Mask^ = #0;
end;

function Describe(const Search: TSearch; const Name: RawByteString; var Entry: TRawByteSearchRec): Boolean;
var
  Info: Stat;
  Attributes: LongInt;
begin
  if not Inspect(Search.Folder + Name, Search.Allowed and faSymLink = 0, Info) then Exit(False);
  Attributes := AttributesOf(Search.Folder + Name, Info);
  Result := Attributes and not Search.Allowed = 0;
  if not Result then Exit;
  Entry.Name := Name;
  Entry.Attr := Attributes;
  Entry.Size := Info.st_size;
  Entry.Time := Info.st_mtime;
  Entry.Mode := Info.st_mode;
end;

procedure EndSearch(var Handle: Pointer);
begin
  if Handle = nil then Exit;
  if PSearch(Handle)^.Listing <> nil then fpCloseDir(PSearch(Handle)^.Listing^);
  Dispose(PSearch(Handle));
  Handle := nil;
end;

procedure Widen(const Entry: TRawByteSearchRec; var Wide: TUnicodeSearchRec);
begin
  Wide.Time := Entry.Time;
  Wide.Size := Entry.Size;
  Wide.Attr := Entry.Attr;
  Wide.Name := UnicodeString(Entry.Name);
  Wide.FindHandle := Entry.FindHandle;
  Wide.Mode := Entry.Mode;
end;

function FindFirst(const Path: RawByteString; Attr: LongInt; out Rslt: TRawByteSearchRec): LongInt;
var
  Search: PSearch;
begin
  Rslt := Default(TRawByteSearchRec);
  New(Search);
  Rslt.FindHandle := Search;
  Search^.Folder := ExtractFilePath(SystemName(Path));
  Search^.Mask := ExtractFileName(SystemName(Path));
  Search^.Allowed := Attr or faArchive or faReadOnly;
  Search^.Listing := nil;
  if LastDelimiter('*?', Search^.Mask) = 0 then Result := Ord(Describe(Search^, Search^.Mask, Rslt)) - 1
  else
  begin
    Search^.Listing := fpOpenDir(PChar(Search^.Folder + '.'));
    Result := FindNext(Rslt);
  end;
  if Result <> 0 then EndSearch(Rslt.FindHandle);
end;

function FindNext(var Rslt: TRawByteSearchRec): LongInt;
var
  Search: PSearch;
  Entry: PDirent;
begin
  Search := Rslt.FindHandle;
  if (Search = nil) or (Search^.Listing = nil) then Exit(-1);
  repeat
    Entry := fpReadDir(Search^.Listing^);
    if Entry = nil then Exit(-1);
  until MatchesMask(@Entry^.d_name[0], PChar(Search^.Mask)) and Describe(Search^, PChar(@Entry^.d_name[0]), Rslt);
  Result := 0;
end;

procedure FindClose(var F: TRawByteSearchRec);
begin
  EndSearch(F.FindHandle);
end;

function FindFirst(const Path: UnicodeString; Attr: LongInt; out Rslt: TUnicodeSearchRec): LongInt;
var
  Entry: TRawByteSearchRec;
begin
  Result := FindFirst(SystemName(Path), Attr, Entry);
  Widen(Entry, Rslt);
end;

function FindNext(var Rslt: TUnicodeSearchRec): LongInt;
var
  Entry: TRawByteSearchRec;
begin
  Entry.FindHandle := Rslt.FindHandle;
  Result := FindNext(Entry);
  if Result = 0 then Widen(Entry, Rslt);
end;

procedure FindClose(var F: TUnicodeSearchRec);
begin
  EndSearch(F.FindHandle);
end;

{ Finds the file that the absolute Path names if case is ignored. Its last part may have wildcards. }
function MatchCase(const Path: RawByteString; out Match: TFilenameCaseMatch): RawByteString;
var
  Entry: TRawByteSearchRec;
  Folder: RawByteString;
  FolderMatch: TFilenameCaseMatch;
begin
  Result := Path;
  Match := mkExactMatch;
  if FileGetAttr(Path) <> -1 then Exit;
  if FindFirst(Path, faAnyFile, Entry) = 0 then
  begin
    Result := ExtractFilePath(Path) + Entry.Name;
    FindClose(Entry);
    Exit;
  end;
  Match := mkNone;
  Folder := IncludeTrailingPathDelimiter(MatchCase(ExtractFileDir(Path), FolderMatch));
  if FindFirst(Folder + '*', faAnyFile, Entry) <> 0 then Exit;
  repeat
    if AnsiSameText(Entry.Name, ExtractFileName(Path)) then
      if Match <> mkNone then Match := mkAmbiguous
      else
      begin
        Match := mkSingleMatch;
        Result := Folder + Entry.Name;
      end;
  until FindNext(Entry) <> 0;
  FindClose(Entry);
end;

var
  Disks: array[0..26] of string = ('.', '/fd0/.', '/fd1/.', '/.', '', '', '', '', '', '', '', '', '', '', '', '', '',
    '', '', '', '', '', '', '', '', '', '');
  NextDisk: Byte = 4;

function InspectDisk(Drive: Byte; out Info: TStatFs): Boolean;
begin
  Result := (Drive <= High(Disks)) and (fpStatFS(PChar(Disks[Drive]), @Info) = 0);
end;

function AddDisk(const Path: string): Byte;
begin
  Result := NextDisk;
  Disks[Result] := Path;
  if NextDisk = High(Disks) then NextDisk := 4 else Inc(NextDisk);
end;

function DiskFree(Drive: Byte): Int64;
var
  Info: TStatFs;
begin
  if InspectDisk(Drive, Info) then Result := Int64(Info.bavail) * Info.bsize else Result := -1;
end;

function DiskSize(Drive: Byte): Int64;
var
  Info: TStatFs;
begin
  if InspectDisk(Drive, Info) then Result := Int64(Info.blocks) * Info.bsize else Result := -1;
end;

function GetDriveIDFromLetter(const ADrive: RawByteString): Byte;
begin
  Result := 0;
end;

function GetDriveIDFromLetter(const ADrive: UnicodeString): Byte;
begin
  Result := 0;
end;
