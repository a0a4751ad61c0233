{ Taking apart and joining file names of type PathString. }

function IsSeparator(Symbol: TextChar): Boolean; overload;
begin
  Result := CharInSet(Symbol, AllowDirectorySeparators);
end;

function LastSeparator(const Path: PathString): SizeInt; overload;
begin
  Result := Length(Path);
  while (Result > 0) and not CharInSet(Path[Result], AllowDirectorySeparators + AllowDriveSeparators) do Dec(Result);
end;

{ The position of the dot that starts the extension, or just past the end. A name's first dot starts none. }
function ExtensionStart(const Path: PathString): SizeInt; overload;
var
  Index: SizeInt;
begin
  for Index := Length(Path) downto LastSeparator(Path) + 2 do
    if Path[Index] = ExtensionSeparator then Exit(Index);
  Result := Length(Path) + 1;
end;

{ Removes empty parts, single dots and what double dots undo from an absolute path. }
function Normalised(const Path: PathString): PathString; overload;
var
  First, Next: SizeInt;
  Part: PathString;
begin
  Result := Copy(Path, 1, 1);
  First := 2;
  while First <= Length(Path) do
  begin
    Next := First;
    while (Next <= Length(Path)) and (Path[Next] <> PathDelim) do Inc(Next);
    Part := Copy(Path, First, Next - First);
    if Part = '..' then SetLength(Result, Larger(LastSeparator(Result) - 1, 1))
    else if (Part <> '') and (Part <> '.') then Result := IncludeTrailingPathDelimiter(Result) + Part;
    First := Next + 1;
  end;
  if Path[Length(Path)] = PathDelim then Result := IncludeTrailingPathDelimiter(Result);
end;

function ChangeFileExt(const FileName, Extension: PathString): PathString;
begin
  Result := Copy(FileName, 1, ExtensionStart(FileName) - 1) + Extension;
end;

function ExtractFileExt(const FileName: PathString): PathString;
begin
  Result := Copy(FileName, ExtensionStart(FileName), Length(FileName));
end;

function ExtractFilePath(const FileName: PathString): PathString;
begin
  Result := Copy(FileName, 1, LastSeparator(FileName));
end;

function ExtractFileName(const FileName: PathString): PathString;
begin
  Result := Copy(FileName, LastSeparator(FileName) + 1, Length(FileName));
end;

function ExtractFileDir(const FileName: PathString): PathString;
begin
  Result := ExtractFilePath(FileName);
  if (Length(Result) > 1) and IsSeparator(Result[Length(Result)]) and
    (LastSeparator(Copy(Result, 1, Length(Result) - 1)) < Length(Result) - 1) then
    SetLength(Result, Length(Result) - 1);
end;

function ExtractFileDrive(const FileName: PathString): PathString;
var
  Last: SizeInt = 2;
  Parts: Integer = 0;
begin
  if (Length(FileName) > 1) and CharInSet(FileName[2], AllowDriveSeparators) then Exit(Copy(FileName, 1, 2));
  if not (IsPathDelimiter(FileName, 1) and IsPathDelimiter(FileName, 2)) then Exit('');
  while (Last < Length(FileName)) and (Parts + Ord(IsSeparator(FileName[Last + 1])) < 2) do
  begin
    Inc(Last);
    Inc(Parts, Ord(IsSeparator(FileName[Last])));
  end;
  Result := Copy(FileName, 1, Last);
end;

function ExtractShortPathName(const FileName: PathString): PathString;
begin
  Result := FileName;
end;

function ExpandFileName(const FileName: PathString): PathString;
var
  Path: PathString;
begin
  Path := SetDirSeparators(FileName);
  if ((Path = '~') or (Copy(Path, 1, 2) = '~/')) and (GetEnvironmentVariable('HOME') <> '') then
    Path := PathString(GetEnvironmentVariable('HOME')) + Copy(Path, 2, Length(Path));
  if not IsPathDelimiter(Path, 1) then Path := PathString(IncludeTrailingPathDelimiter(GetCurrentDir)) + Path;
  Result := Normalised(Path);
end;

function ExpandUNCFileName(const FileName: PathString): PathString;
begin
  Result := ExpandFileName(FileName);
end;

function ExpandFileNameCase(const FileName: PathString; out MatchFound: TFilenameCaseMatch): PathString;
begin
  Result := PathString(MatchCase(RawByteString(ExpandFileName(FileName)), MatchFound));
end;

function ExtractRelativePath(const BaseName, DestName: PathString): PathString;
var
  Base, Target: PathString;
  Index, Shared: SizeInt;
begin
  Base := SetDirSeparators(ExtractFilePath(BaseName));
  Target := SetDirSeparators(DestName);
  Shared := 0;
  for Index := 1 to Smaller(Length(Base), Length(Target)) do
    if Base[Index] <> Target[Index] then Break
    else if Base[Index] = PathDelim then Shared := Index;
  Result := Copy(Target, Shared + 1, Length(Target));
  if IsPathDelimiter(Result, 1) and (Base <> '') then Exit;
  for Index := Larger(Shared + 1, 2) to Length(Base) do
    if Base[Index] = PathDelim then Insert('../', Result, 1);
end;

function IsPathDelimiter(const Path: PathString; Index: Integer): Boolean;
begin
  Result := (Index > 0) and (Index <= Length(Path)) and IsSeparator(Path[Index]);
end;

function IncludeTrailingPathDelimiter(const Path: PathString): PathString;
begin
  Result := Path;
  if IsPathDelimiter(Result, Length(Result)) then Exit;
  SetLength(Result, Length(Result) + 1);
  Result[Length(Result)] := PathDelim;
end;

function ExcludeTrailingPathDelimiter(const Path: PathString): PathString;
begin
  Result := Copy(Path, 1, Length(Path) - Ord(IsPathDelimiter(Path, Length(Path))));
end;

function IncludeTrailingBackslash(const Path: PathString): PathString;
begin
  Result := IncludeTrailingPathDelimiter(Path);
end;

function ExcludeTrailingBackslash(const Path: PathString): PathString;
begin
  Result := ExcludeTrailingPathDelimiter(Path);
end;

function IncludeLeadingPathDelimiter(const Path: PathString): PathString;
begin
  Result := Path;
  if not IsPathDelimiter(Result, 1) then Insert(PathDelim, Result, 1);
end;

function ExcludeLeadingPathDelimiter(const Path: PathString): PathString;
begin
  Result := Copy(Path, 1 + Ord(IsPathDelimiter(Path, 1)), Length(Path));
end;

procedure DoDirSeparators(var FileName: PathString);
begin
  FileName := SetDirSeparators(FileName);
end;

function SetDirSeparators(const FileName: PathString): PathString;
var
  Index: SizeInt;
begin
  Result := FileName;
  for Index := 1 to Length(Result) do
    if IsSeparator(Result[Index]) then Result[Index] := PathDelim;
end;

function GetDirs(var DirName: PathString; var Dirs: array of PTextChar): LongInt;
var
  Index: SizeInt;
begin
  Result := -1;
  for Index := 1 to Length(DirName) do
    if IsSeparator(DirName[Index]) and (Index < Length(DirName)) and (Result < High(Dirs)) then
    begin
      DirName[Index] := #0;
      Inc(Result);
      Dirs[Result] := PTextChar(Pointer(DirName)) + Index;
    end;
  if Result >= 0 then Inc(Result);
end;

function ConcatPaths(const Paths: array of PathString): PathString;
var
  Index: SizeInt;
begin
  if Length(Paths) = 0 then Exit('');
  Result := Paths[0];
  for Index := 1 to High(Paths) do Result := IncludeTrailingPathDelimiter(Result) +
    ExcludeLeadingPathDelimiter(Paths[Index]);
end;
