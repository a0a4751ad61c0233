{ The life of the program: its units, its arguments and its end. }

var
  TheProgram: TPxxProgram; external name 'pxx_program';
  InitialisedUnits: SizeInt;

procedure InitialiseSystem;
begin
  InstallBuiltInStringManager;
  SysInitStdIO;
end;

{ Only a unit whose initialisation has finished is finalised. }
procedure InitialiseUnits;
begin
  while InitialisedUnits < TheProgram.UnitCount do
  begin
    if Assigned(TheProgram.Units[InitialisedUnits].Initialiser) then
      TheProgram.Units[InitialisedUnits].Initialiser();
    Inc(InitialisedUnits);
  end;
end;

procedure RunProgram; noreturn;
begin
  SysInitFPU;
  InitialiseUnits;
  if InitProc <> nil then
    TProcedure(InitProc)();
  TheProgram.Main();
  Halt(ExitCode);
end;

{ Each step is crossed off before it runs, so that a Halt inside it carries on with the next. }
procedure Finalise;
var
  Step: TProcedure;
begin
  while ExitProc <> nil do
  begin
    Step := TProcedure(ExitProc);
    ExitProc := nil;
    InOutRes := 0;
    Step();
  end;
  while InitialisedUnits > 0 do
  begin
    Dec(InitialisedUnits);
    Step := TheProgram.Units[InitialisedUnits].Finaliser;
    if Assigned(Step) then
      Step();
  end;
end;

procedure ReportRuntimeError(var F: Text);
begin
  WriteLn(F, 'Runtime error ', ErrorCode, ' at $', HexStr(ErrorAddr));
  WriteAddresses(F, @ErrorAddr, 1);
  if TopException <> nil then
    WriteAddresses(F, TopException^.Frames, Smaller(TopException^.FrameCount, Max_Frame_Dump));
  WriteLn(F);
end;

procedure Halt(Code: LongInt);
begin
  ExitCode := Smaller(Code, MaxExitCode);
  Finalise;
  SysFlushStdIO;
  if ErrorAddr <> nil then
    if WriteErrorsToStdErr then
      ReportRuntimeError(StdErr)
    else
      ReportRuntimeError(StdOut);
  SysFlushStdIO;
  OsExit(ExitCode);
end;

procedure Halt;
begin
  Halt(0);
end;

procedure RunError(Code: Word);
begin
  ErrorCode := Code;
  ErrorAddr := ReturnAddress;
  Halt(Code);
end;

procedure RunError;
begin
  RunError(0);
end;

type
  PExitStep = ^TExitStep;
  TExitStep = record
    Action: TProcedure;
    EarlierExitProc: CodePointer;
    Next: PExitStep;
  end;

var
  ExitSteps: PExitStep;

procedure RunExitStep;
var
  Step: TExitStep;
begin
  Step := ExitSteps^;
  FreeMem(ExitSteps);
  ExitSteps := Step.Next;
  ExitProc := Step.EarlierExitProc;
  Step.Action();
end;

procedure AddExitProc(Proc: TProcedure);
var
  Step: PExitStep;
begin
  Step := GetMem(SizeOf(TExitStep));
  Step^.Action := Proc;
  Step^.EarlierExitProc := ExitProc;
  Step^.Next := ExitSteps;
  ExitSteps := Step;
  ExitProc := @RunExitStep;
end;

function ParamCount: LongInt;
begin
  Result := argc - 1;
end;

function ParamStr(Index: LongInt): ShortString;
begin
  Result := '';
  if Index = 0 then
    Result[0] := Chr(OsProgramPath(CharactersOf(Result), High(Result)));
  if (Length(Result) = 0) and (Index >= 0) and (Index < argc) then
    Result := StrPas(argv[Index]);
end;

var
  CommandLine: PChar;

function CmdLine: PChar;
var
  Line, Argument: AnsiString;
  Index: SizeInt;
begin
  if CommandLine <> nil then
    Exit(CommandLine);
  Line := '';
  for Index := 0 to argc - 1 do
  begin
    Argument := argv[Index];
    if (Argument = '') or (Pos(' ', Argument) > 0) then
      Argument := '"' + Argument + '"';
    if Index > 0 then
      Line := Line + ' ';
    Line := Line + Argument;
  end;
  Result := SysAllocMem(Length(Line) + 1);
  Move(Pointer(Line)^, Result^, Length(Line));
  CommandLine := Result;
end;

{ Ends the word at Next with a zero and returns it, or nil if none is left. Quotes hold blanks. }
function CutWord(var Next: PChar): PChar;
var
  Quoted: Boolean;
begin
  while Next^ in [' ', #9, #10] do
    Inc(Next);
  if Next^ = #0 then
    Exit(nil);
  Quoted := Next^ = '"';
  Inc(Next, Ord(Quoted));
  Result := Next;
  while (Next^ <> #0) and (Quoted and (Next^ <> '"') or not Quoted and not (Next^ in [' ', #9, #10])) do
    Inc(Next);
  if Next^ <> #0 then
  begin
    Next^ := #0;
    Inc(Next);
  end;
end;

function StringToPPChar(S: PChar; ReserveEntries: Integer): PPChar;
var
  Index: SizeInt;
begin
  Result := AllocMem((ReserveEntries + StrLen(S) div 2 + 2) * SizeOf(PChar));
  Index := ReserveEntries;
  repeat
    Result[Index] := CutWord(S);
    Inc(Index);
  until Result[Index - 1] = nil;
end;

function StringToPPChar(var S: AnsiString; ReserveEntries: Integer): PPChar;
begin
  UniqueString(S);
  Result := StringToPPChar(PChar(S), ReserveEntries);
end;

function ArrayStringToPPChar(const S: array of AnsiString; ReserveEntries: LongInt): PPChar;
var
  Index: SizeInt;
begin
  if Length(S) = 0 then
    Exit(nil);
  Result := AllocMem((ReserveEntries + Length(S) + 1) * SizeOf(PChar));
  for Index := 0 to High(S) do
    Result[ReserveEntries + Index] := PChar(S[Index]);
end;
