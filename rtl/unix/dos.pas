{ Turbo Pascal's unit for dates, folders, the environment and running programs.
  A routine that can fail sets DosError, to zero or to one of DOS's numbers. }
unit Dos;

{$mode objfpc}
{$H-}

interface

uses
  BaseUnix;

const
  FileNameLen = 255;
  FCarry = $1; FParity = $4; FAuxiliary = $10; FZero = $40; FSign = $80; FOverflow = $800;
  ReadOnly = $1; Hidden = $2; SysFile = $4; VolumeID = $8; Directory = $10; Archive = $20;
  AnyFile = $3F;
  fmClosed = System.fmClosed; fmInput = System.fmInput; fmOutput = System.fmOutput;
  fmInOut = System.fmInOut;

type
  ComStr = string[FileNameLen];
  PathStr = string[FileNameLen];
  DirStr = string[FileNameLen];
  NameStr = string[FileNameLen];
  ExtStr = string[FileNameLen];

  DateTime = packed record
    Year, Month, Day, Hour, Min, Sec: Word;
  end;

  SearchRec = record
    DirPtr: Pointer;
    SearchAttr, Attr: Byte;
    Mode: Word;
    Time, Size: LongInt;
    Name, SearchSpec: string[FileNameLen];
    { The length of the folder part of SearchSpec. }
    NamePos: Word;
  end;

threadvar
  DosError: SmallInt;

procedure GetDate(var Year, Month, Day, DayOfWeek: Word);
procedure GetTime(var Hour, Minute, Second, Hundredths: Word);
procedure SetDate(Year, Month, Day: Word);
procedure SetTime(Hour, Minute, Second, Hundredths: Word);
function GetMsCount: Int64;
function WeekDay(Year, Month, Day: LongInt): LongInt;
procedure PackTime(var Time: DateTime; var Stamp: LongInt);
procedure UnpackTime(Stamp: LongInt; var Time: DateTime);
procedure UnixDateToDt(Seconds: LongInt; var Time: DateTime);
function DTToUnixDate(Time: DateTime): LongInt;

procedure FindFirst(const Path: PathStr; Attr: Word; var Search: SearchRec);
procedure FindNext(var Search: SearchRec);
procedure FindClose(var Search: SearchRec);
{ F is a file variable of any kind. }
procedure GetFAttr(var F; var Attr: Word);
procedure SetFAttr(var F; Attr: Word);
procedure GetFTime(var F; var Stamp: LongInt);
procedure SetFTime(var F; Stamp: LongInt);
function FSearch(Path: PathStr; Folders: ShortString): PathStr;
function FExpand(const Path: PathStr): PathStr;
procedure FSplit(Path: PathStr; var Folder: DirStr; var Name: NameStr; var Extension: ExtStr);
function GetShortName(var Path: ShortString): Boolean;
function GetLongName(var Path: ShortString): Boolean;
{ Drive 0 is the current folder's, 3 is the root's, and AddDisk gives more. }
function AddDisk(const Path: ShortString): Byte;
function DiskFree(Drive: Byte): Int64;
function DiskSize(Drive: Byte): Int64;

function EnvCount: LongInt;
function EnvStr(Index: LongInt): ShortString;
function GetEnv(Name: ShortString): ShortString;
procedure Exec(const Path: PathStr; const Arguments: ComStr);
function DosExitCode: Word;
{ The kernel's major version in the low byte, and its minor version in the high one. }
function DosVersion: Word;

{ These mean nothing outside DOS. }
procedure GetCBreak(var Enabled: Boolean);
procedure SetCBreak(Enabled: Boolean);
procedure GetVerify(var Enabled: Boolean);
procedure SetVerify(Enabled: Boolean);
procedure GetIntVec(Number: Byte; var Vector: Pointer);
procedure SetIntVec(Number: Byte; Vector: Pointer);
procedure SwapVectors;
procedure Keep(Code: Word);

implementation

uses
  Unix, UnixUtil;

const
  FileNotFound = 2;
  PathNotFound = 3;
  AccessDenied = 5;
  InvalidHandle = 6;
  NotEnoughMemory = 8;
  NoMoreFiles = 18;

{$i dos/time.inc}
{$i dos/files.inc}

function EnvCount: LongInt;
begin
  Result := 0;
  while envp[Result] <> nil do
    Inc(Result);
end;

function EnvStr(Index: LongInt): ShortString;
begin
  if (Index < 1) or (Index > EnvCount) then
    Exit('');
  Result := StrPas(envp[Index - 1]);
end;

function GetEnv(Name: ShortString): ShortString;
begin
  Result := StrPas(FpGetEnv(RawByteString(Name)));
end;

threadvar
  LastExitCode: Word;

procedure Exec(const Path: PathStr; const Arguments: ComStr);
const
  CannotExecute = 127;
var
  Command: AnsiString;
  Words: RawByteString;
  List: PPChar;
  Process: TPid;
begin
  LastExitCode := 0;
  DosError := FileNotFound;
  Command := Path;
  Words := Arguments;
  if FpAccess(Command, X_OK) < 0 then
    Exit;
  Process := FpFork;
  if Process = 0 then
  begin
    List := StringToPPChar(Words, 1);
    List[0] := PChar(Command);
    FpExecve(List[0], List, envp);
    FpExit(CannotExecute);
  end;
  DosError := NotEnoughMemory;
  if Process < 0 then
    Exit;
  LastExitCode := Word(WaitProcess(Process));
  if LastExitCode <> CannotExecute then
    DosError := 0;
end;

function DosExitCode: Word;
begin
  Result := LastExitCode;
end;

function DosVersion: Word;
var
  Names: UtsName;
  Parts: array[0..1] of Byte;
  Part: SizeInt;
  Character: Char;
begin
  FpUname(Names);
  Word(Parts) := 0;
  Part := 0;
  for Character in Names.Release do
    if not (Character in ['0'..'9']) then
      Inc(Part)
    else if Part <= High(Parts) then
      Parts[Part] := Parts[Part] * 10 + Ord(Character) - Ord('0');
  Result := Word(Parts);
end;

var
  CheckingBreak: Boolean = True;
  Verifying: Boolean;

procedure GetCBreak(var Enabled: Boolean);
begin
  Enabled := CheckingBreak;
end;

procedure SetCBreak(Enabled: Boolean);
begin
  CheckingBreak := Enabled;
end;

procedure GetVerify(var Enabled: Boolean);
begin
  Enabled := Verifying;
end;

procedure SetVerify(Enabled: Boolean);
begin
  Verifying := Enabled;
end;

procedure GetIntVec(Number: Byte; var Vector: Pointer);
begin
  Vector := nil;
end;

procedure SetIntVec(Number: Byte; Vector: Pointer);
begin
end;

procedure SwapVectors;
begin
end;

procedure Keep(Code: Word);
begin
end;

end.
