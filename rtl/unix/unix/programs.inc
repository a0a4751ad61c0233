{ Finding and running other programs, and pipes to them. }

const
  Shell = '/bin/sh';
  CannotExecute = 127;

function IsFile(const Path: RawByteString): Boolean;
var
  Info: Stat;
begin
  Result := (FpStat(Path, Info) = 0) and not FpS_ISDIR(Info.st_mode);
end;

function FSearch(const Name: RawByteString; Folders: RawByteString;
  Strategy: TFSearchOption): RawByteString;
var
  Start, Index: SizeInt;
begin
  if (Name <> '') and (Name[1] = '/') then
    Exit(Name);
  case Strategy of
    CurrentDirectoryFirst: Folders := '.:' + Folders;
    CurrentDirectoryLast: Folders := Folders + ':.';
  end;
  Start := 1;
  for Index := 1 to Length(Folders) + 1 do
    if (Index > Length(Folders)) or (Folders[Index] in [':', ';']) then
    begin
      Result := Copy(Folders, Start, Index - Start);
      Start := Index + 1;
      if Result = '' then
        Continue;
      if Result[Length(Result)] <> '/' then
        Result := Result + '/';
      Result := Result + Name;
      if IsFile(Result) then
        Exit;
    end;
  Result := '';
end;

function FSearch(const Name: UnicodeString; Folders: UnicodeString;
  Strategy: TFSearchOption): UnicodeString;
begin
  Result := UnicodeString(FSearch(ToSingleByteFileSystemEncodedFileName(Name),
    ToSingleByteFileSystemEncodedFileName(Folders), Strategy));
end;

function FindProgram(const Name: RawByteString): RawByteString;
begin
  if Pos('/', Name) > 0 then
    Exit(Name);
  Result := FSearch(Name, RawByteString(FpGetEnv(PChar('PATH'))), NoCurrentDirectory);
end;

function FpExecLE(const Path: RawByteString; const Arguments: array of RawByteString;
  Environment: PPChar): cint;
var
  List: PPChar;
begin
  List := UnixUtil.ArrayStringToPPChar(Arguments, 1);
  List[0] := PChar(Path);
  Result := FpExecve(Path, List, Environment);
  FreeMem(List);
end;

function FpExecL(const Path: RawByteString; const Arguments: array of RawByteString): cint;
begin
  Result := FpExecLE(Path, Arguments, envp);
end;

function FpExecLPE(const Name: RawByteString; const Arguments: array of RawByteString;
  Environment: PPChar): cint;
begin
  Result := FpExecLE(FindProgram(Name), Arguments, Environment);
end;

function FpExecLP(const Name: RawByteString; const Arguments: array of RawByteString): cint;
begin
  Result := FpExecLPE(Name, Arguments, envp);
end;

function FpExecV(const Path: RawByteString; Arguments: PPChar): cint;
begin
  Result := FpExecve(Path, Arguments, envp);
end;

function FpExecVPE(const Name: RawByteString; Arguments, Environment: PPChar): cint;
begin
  Result := FpExecve(FindProgram(Name), Arguments, Environment);
end;

function FpExecVP(const Name: RawByteString; Arguments: PPChar): cint;
begin
  Result := FpExecVPE(Name, Arguments, envp);
end;

{ Returns the status word, or -1. }
function AwaitStatus(Process: TPid): cint;
begin
  while FpWaitpid(Process, Result, 0) < 0 do
    if errno <> ESysEINTR then
      Exit(-1);
end;

function WaitProcess(Process: cint): cint;
begin
  Result := AwaitStatus(Process);
  if Result < 0 then
    Exit;
  if WIfExited(Result) then
    Result := WExitStatus(Result)
  else
    Result := -Result;
end;

type
  { For each standard handle of a new process: what it becomes, or -1, and the pipe's other end. }
  TPlumbing = array[StdInputHandle..StdErrorHandle] of record
    Childs, Parents: cint;
  end;

function Spawn(const Path: RawByteString; const Arguments: array of RawByteString;
  const Plumbing: TPlumbing): TPid;
var
  Handle: cint;
begin
  Result := FpFork;
  for Handle := Low(Plumbing) to High(Plumbing) do
    if Plumbing[Handle].Childs >= 0 then
    begin
      if Result = 0 then
        FpDup2(Plumbing[Handle].Childs, Handle);
      if (Result <> 0) or (Plumbing[Handle].Childs <> Handle) then
        FpClose(Plumbing[Handle].Childs);
      if (Result < 0) or (Result = 0) and (Plumbing[Handle].Parents > StdErrorHandle) then
        FpClose(Plumbing[Handle].Parents);
    end;
  if Result <> 0 then
    Exit;
  FpExecL(Path, Arguments);
  FpExit(CannotExecute);
end;

{ Makes pipes for the standard handles from First to Last. }
function LayPipes(out Plumbing: TPlumbing; First, Last: cint): Boolean;
var
  Handle: cint;
  Ends: TFilDes;
begin
  FillChar(Plumbing, SizeOf(Plumbing), $FF);
  for Handle := First to Last do
  begin
    if FpPipe(Ends) < 0 then
      Exit(False);
    Plumbing[Handle].Childs := Ends[Ord(Handle <> StdInputHandle)];
    Plumbing[Handle].Parents := Ends[Ord(Handle = StdInputHandle)];
  end;
  Result := True;
end;

function FpSystem(const Command: RawByteString): cint;
var
  Plumbing: TPlumbing;
begin
  if Command = '' then
    Exit(1);
  LayPipes(Plumbing, 0, -1);
  Result := Spawn(Shell, ['-c', Command], Plumbing);
  if Result >= 0 then
    Result := AwaitStatus(Result);
end;

{ A file on a pipe keeps the process at its other end in UserData. }
procedure AttachText(var F: Text; Handle, Mode: cint; Process: TPid);
begin
  Assign(F, '');
  if Mode = fmInput then
    Reset(F)
  else
    Rewrite(F);
  TextRec(F).Handle := Handle;
  TextRec(F).FlushFunc := nil;
  if Mode = fmOutput then
    TextRec(F).FlushFunc := TextRec(F).InOutFunc;
  PPid(@TextRec(F).UserData)^ := Process;
end;

procedure AttachFile(var F: File; Handle, Mode: cint; Process: TPid);
begin
  Assign(F, '');
  FileRec(F).Handle := Handle;
  FileRec(F).Mode := Mode;
  FileRec(F).RecSize := 1;
  PPid(@FileRec(F).UserData)^ := Process;
end;

function AssignPipe(var Reading, Writing: cint): cint;
var
  Ends: TFilDes;
begin
  Result := FpPipe(Ends);
  Reading := Ends[0];
  Writing := Ends[1];
end;

function AssignPipe(var Reading, Writing: Text): cint;
var
  Ends: TFilDes;
begin
  Result := FpPipe(Ends);
  if Result < 0 then
    Exit;
  AttachText(Reading, Ends[0], fmInput, 0);
  AttachText(Writing, Ends[1], fmOutput, 0);
end;

function AssignPipe(var Reading, Writing: File): cint;
var
  Ends: TFilDes;
begin
  Result := FpPipe(Ends);
  if Result < 0 then
    Exit;
  AttachFile(Reading, Ends[0], fmInput, 0);
  AttachFile(Writing, Ends[1], fmOutput, 0);
end;

{ Runs a shell command with a pipe that we read ('R') or write ('W'). }
function OpenCommand(const Command: RawByteString; Direction: Char; out Handle, Mode: cint): TPid;
const
  Modes: array[StdInputHandle..StdOutputHandle] of cint = (fmOutput, fmInput);
var
  Plumbing: TPlumbing;
begin
  if not (UpCase(Direction) in ['R', 'W']) then
    Exit(Checked(-ESysENOEXEC));
  Handle := Ord(UpCase(Direction) = 'R');
  if not LayPipes(Plumbing, Handle, Handle) then
    Exit(-1);
  Result := Spawn(Shell, ['-c', Command], Plumbing);
  Mode := Modes[Handle];
  Handle := Plumbing[Handle].Parents;
end;

function POpen(var F: Text; const Command: RawByteString; Direction: Char): cint;
var
  Handle, Mode: cint;
begin
  Result := OpenCommand(Command, Direction, Handle, Mode);
  if Result < 0 then
    Exit;
  AttachText(F, Handle, Mode, Result);
  Result := 0;
end;

function POpen(var F: File; const Command: RawByteString; Direction: Char): cint;
var
  Handle, Mode: cint;
begin
  Result := OpenCommand(Command, Direction, Handle, Mode);
  if Result < 0 then
    Exit;
  AttachFile(F, Handle, Mode, Result);
  Result := 0;
end;

function PClose(var F: Text): cint;
begin
  Close(F);
  Result := WaitProcess(PPid(@TextRec(F).UserData)^);
end;

function PClose(var F: File): cint;
begin
  Close(F);
  Result := WaitProcess(PPid(@FileRec(F).UserData)^);
end;

function OpenStreams(var Reading, Writing: Text; Errors: PText; const Path: AnsiString;
  const Arguments: array of RawByteString): TPid;
var
  Plumbing: TPlumbing;
begin
  if not LayPipes(Plumbing, StdInputHandle, StdOutputHandle + Ord(Errors <> nil)) then
    Exit(-1);
  Result := Spawn(Path, Arguments, Plumbing);
  if Result < 0 then
    Exit;
  AttachText(Writing, Plumbing[StdInputHandle].Parents, fmOutput, Result);
  AttachText(Reading, Plumbing[StdOutputHandle].Parents, fmInput, Result);
  if Errors <> nil then
    AttachText(Errors^, Plumbing[StdErrorHandle].Parents, fmInput, Result);
end;

function AssignStream(var Reading, Writing: Text; const Path: AnsiString;
  const Arguments: array of RawByteString): cint;
begin
  Result := OpenStreams(Reading, Writing, nil, Path, Arguments);
end;

function AssignStream(var Reading, Writing, Errors: Text; const Path: AnsiString;
  const Arguments: array of RawByteString): cint;
begin
  Result := OpenStreams(Reading, Writing, @Errors, Path, Arguments);
end;
