{ The names of files and folders. A file record keeps its name in UTF-16, as FPC's does. }

type
  PFileName = ^TFileName;
  TFileName = array[0..FileRecNameLength] of WideChar;
  TPath = array[0..4 * Length(TFileName)] of Char;

{ Bytes that are not UTF-8 are kept as lone surrogates, so that every name survives the round trip. }
const
  EscapedBytes = FirstLowSurrogate;

procedure StoreFileName(out Stored: TFileName; const Name: RawByteString);
var
  Encoded: RawByteString;
  Index, Start, Count: SizeInt;
  CodePoint: LongInt;
begin
  Encoded := ToSingleByteFileSystemEncodedFileName(Name);
  Index := 0;
  Count := 0;
  while (Index < Length(Encoded)) and (Count < High(Stored)) do
  begin
    Start := Index;
    CodePoint := ReadUtf8(Pointer(Encoded), Length(Encoded), Index);
    if (CodePoint = FaultyCodePoint) or (Count + Utf16Size(CodePoint) > High(Stored)) then
    begin
      CodePoint := EscapedBytes + PByte(Pointer(Encoded))[Start];
      Index := Start + 1;
    end;
    WriteUtf16(@Stored[Count], CodePoint);
    Inc(Count, Utf16Size(CodePoint));
  end;
  Stored[Count] := #0;
end;

{ As in FPC, a backslash separates folders too, unless AllowDirectorySeparators leaves it out. }
procedure NormaliseSeparators(Path: PChar);
begin
  while Path^ <> #0 do
  begin
    if Path^ in AllowDirectorySeparators then
      Path^ := DirectorySeparator;
    Inc(Path);
  end;
end;

{ Returns the address of Path. }
function PathOf(const Stored: TFileName; out Path: TPath): PChar;
var
  Index, Count, Size: SizeInt;
  CodePoint: LongInt;
begin
  Result := @Path[0];
  Index := 0;
  Count := 0;
  while (Index < High(Stored)) and (Stored[Index] <> #0) do
  begin
    CodePoint := ReadUtf16(@Stored[0], High(Stored), Index);
    Size := Utf8Size(CodePoint);
    if IsSurrogate(CodePoint) then
      Size := 1;
    WriteUtf8(PByte(Result + Count), CodePoint, Size);
    Inc(Count, Size);
  end;
  Path[Count] := #0;
  NormaliseSeparators(Result);
end;

{ Erase and Rename want a closed file. }
function IsAssignedAndClosed(Mode: LongInt): Boolean;
begin
  if (InOutRes = 0) and (Mode <> fmClosed) then
    InOutRes := ErrorFileNotAssigned;
  Result := InOutRes = 0;
end;

procedure EraseNamed(Mode: LongInt; const Stored: TFileName);
var
  Path: TPath;
begin
  if IsAssignedAndClosed(Mode) then
    OsErase(PathOf(Stored, Path));
end;

procedure RenameNamed(Mode: LongInt; var Stored: TFileName; const Name: RawByteString);
var
  Wanted: TFileName;
  OldPath, NewPath: TPath;
begin
  if not IsAssignedAndClosed(Mode) then
    Exit;
  StoreFileName(Wanted, Name);
  if OsRename(PathOf(Stored, OldPath), PathOf(Wanted, NewPath)) then
    Stored := Wanted;
end;

type
  TFolderAction = procedure(Path: PChar);

procedure ActOnFolder(Action: TFolderAction; const Name: RawByteString);
var
  Path: RawByteString;
begin
  if (InOutRes <> 0) or (Length(Name) = 0) then
    Exit;
  Path := ToSingleByteFileSystemEncodedFileName(Name);
  NormaliseSeparators(pxx_ansi_unique(Pointer(Path)));
  Action(Pointer(Path));
end;

procedure ChDir(const Name: RawByteString);
begin
  ActOnFolder(@OsChangeFolder, Name);
end;

procedure MkDir(const Name: RawByteString);
begin
  ActOnFolder(@OsMakeFolder, Name);
end;

procedure RmDir(const Name: RawByteString);
begin
  if (InOutRes = 0) and (Length(Name) = 1) and (Name[1] = '.') then
    InOutRes := ErrorRemovingCurrentFolder;
  ActOnFolder(@OsRemoveFolder, Name);
end;

procedure GetDir(Drive: Byte; var Name: RawByteString);
var
  Path: array[0..MaxPathLen] of Char;
begin
  OsCurrentFolder(@Path[0], Length(Path));
  pxx_ansi_from_pchar(Pointer(Name), @Path[0], DefaultFileSystemCodePage);
  pxx_ansi_from_ansi(Pointer(Name), Pointer(Name), DefaultRTLFileSystemCodePage);
end;

function CurrentFolder: RawByteString;
begin
  GetDir(0, Result);
end;

procedure GetDir(Drive: Byte; var Name: UnicodeString);
begin
  Name := UnicodeString(CurrentFolder);
end;

procedure GetDir(Drive: Byte; var Name: OpenString);
begin
  Name := CurrentFolder;
end;
