{ The process: its environment, command line, folders, children and signals. }

function GetEnvironmentVariable(const EnvVar: AnsiString): AnsiString;
begin
  Result := fpGetEnv(PChar(EnvVar));
end;

function GetEnvironmentVariable(const EnvVar: UnicodeString): UnicodeString;
begin
  Result := UnicodeString(GetEnvironmentVariable(AnsiString(EnvVar)));
end;

function GetEnvironmentVariableCount: Integer;
begin
  Result := 0;
  while (EnvP <> nil) and (EnvP[Result] <> nil) do Inc(Result);
end;

function GetEnvironmentString(Index: Integer): AnsiString;
begin
  if (Index >= 1) and (Index <= GetEnvironmentVariableCount) then Result := EnvP[Index - 1] else Result := '';
end;

function FindCmdLineSwitch(const Switch: string; const Chars: TSysCharSet; IgnoreCase: Boolean): Boolean;
var
  Index: Integer;
  Argument: string;
begin
  for Index := 1 to ParamCount do
  begin
    Argument := ParamStr(Index);
    if (Argument <> '') and (Argument[1] in Chars) and
      (string.Compare(Argument.Substring(1), Switch, IgnoreCase) = 0) then Exit(True);
  end;
  Result := False;
end;

function FindCmdLineSwitch(const Switch: string; IgnoreCase: Boolean): Boolean;
begin
  Result := FindCmdLineSwitch(Switch, SwitchChars, IgnoreCase);
end;

function FindCmdLineSwitch(const Switch: string): Boolean;
begin
  Result := FindCmdLineSwitch(Switch, SwitchChars, False);
end;

procedure Sleep(Milliseconds: Cardinal);
var
  Remaining: TTimeSpec;
begin
  Remaining.tv_sec := Milliseconds div 1000;
  Remaining.tv_nsec := Milliseconds mod 1000 * 1000000;
  while Interrupted(fpNanoSleep(@Remaining, @Remaining)) do;
end;

procedure Beep;
begin
  if Assigned(OnBeep) then OnBeep() else Write(#7);
end;

function GetModuleName(Module: HMODULE): string;
begin
  Result := '';
end;

function SafeLoadLibrary(const FileName: AnsiString; ErrorMode: DWord): HMODULE;
begin
  Result := HMODULE(LoadLibrary(FileName));
end;

function VendorName: string;
begin
  if Assigned(OnGetVendorName) then Result := OnGetVendorName() else Result := '';
end;

function ApplicationName: string;
begin
  if Assigned(OnGetApplicationName) then
    Result := OnGetApplicationName() else Result := ChangeFileExt(ExtractFileName(ParamStr(0)), '');
end;

{ The folder that the first of Names with a value names, or else Fallback. }
function FolderFromEnvironment(const Names: array of string; const Fallback: string): string;
var
  Name: string;
begin
  for Name in Names do
    if GetEnvironmentVariable(Name) <> '' then Exit(IncludeTrailingPathDelimiter(GetEnvironmentVariable(Name)));
  Result := Fallback;
end;

function ConfigRoot(Global: Boolean): string;
begin
  if Global then Result := IncludeTrailingPathDelimiter(SysConfigDir) else Result :=
    FolderFromEnvironment(['XDG_CONFIG_HOME'], GetUserDir + '.config/');
end;

function GetUserDir: string;
begin
  Result := FolderFromEnvironment(['HOME'], GetTempDir);
end;

function GetTempDir(Global: Boolean): string;
begin
  if Assigned(OnGetTempDir) then Result := IncludeTrailingPathDelimiter(OnGetTempDir(Global))
  else Result := FolderFromEnvironment(['TEMP', 'TMP', 'TMPDIR'], '/tmp/');
end;

function GetTempDir: string;
begin
  Result := GetTempDir(True);
end;

function GetTempFileName(const Dir, Prefix: string): string;
var
  Number: QWord = 0;
begin
  if Assigned(OnGetTempFile) then Exit(OnGetTempFile(Dir, Prefix));
  repeat
    Result := IncludeTrailingPathDelimiter(BoolToStr(Dir = '', GetTempDir, Dir)) + BoolToStr(Prefix = '', 'TMP',
      Prefix) + ZeroPadded(Number, 5) + '.tmp';
    Inc(Number);
  until FileGetAttr(Result) = -1;
end;

function GetTempFileName: string;
begin
  Result := GetTempFileName('', '');
end;

function GetTempFileName(Dir, Prefix: PChar; Unique: DWord; TempFileName: PChar): DWord;
begin
  Result := StrLen(StrPCopy(TempFileName, GetTempFileName(Dir, Prefix)));
end;

function GetAppConfigDir(Global: Boolean): string;
begin
  Result := ConfigRoot(Global) + BoolToStr(VendorName = '', '', VendorName + PathDelim) + ApplicationName + PathDelim;
end;

function GetAppConfigFile(Global: Boolean): string;
begin
  Result := GetAppConfigFile(Global, False);
end;

function GetAppConfigFile(Global, SubDir: Boolean): string;
begin
  Result := BoolToStr(SubDir, GetAppConfigDir(Global), ConfigRoot(Global)) + ApplicationName + ConfigExtension;
end;

function ExecuteProcess(const Path: RawByteString; const ComLine: array of RawByteString;
  Flags: TExecuteFlags): Integer;
const
  CannotExecute = 127;
var
  Arguments: array of PChar = nil;
  Index: SizeInt;
  Child: TPid;
  Error: EOSError;
begin
  SetLength(Arguments, Length(ComLine) + 2);
  Arguments[0] := PChar(Path);
  for Index := 0 to High(ComLine) do Arguments[Index + 1] := PChar(ComLine[Index]);
  Child := fpFork;
  if Child = 0 then
  begin
    fpExecve(Arguments[0], PPChar(Arguments), EnvP);
    fpExit(CannotExecute);
  end;
  if Child < 0 then Result := -1 else Result := WaitProcess(Child);
  if (Result >= 0) and (Result <> CannotExecute) then Exit;
  Error := EOSError.CreateFmt(SExecuteProcessFailed, [Path, Result]);
  Error.ErrorCode := Result;
  raise Error;
end;

function ExecuteProcess(const Path, ComLine: RawByteString; Flags: TExecuteFlags): Integer;
var
  Arguments: array of RawByteString = nil;
  Argument: string;
begin
  for Argument in string(ComLine).Split([' ', #9, #10], '"', '"', TStringSplitOptions.ExcludeEmpty) do
    Insert(RawByteString(Argument.DeQuotedString('"')), Arguments, Length(Arguments));
  Result := ExecuteProcess(Path, Arguments, Flags);
end;

function ExecuteProcess(const Path, ComLine: UnicodeString; Flags: TExecuteFlags): Integer;
begin
  Result := ExecuteProcess(SystemName(Path), SystemName(ComLine), Flags);
end;

function ExecuteProcess(const Path: UnicodeString; const ComLine: array of UnicodeString;
  Flags: TExecuteFlags): Integer;
var
  Arguments: array of RawByteString = nil;
  Argument: UnicodeString;
begin
  for Argument in ComLine do Insert(SystemName(Argument), Arguments, Length(Arguments));
  Result := ExecuteProcess(SystemName(Path), Arguments, Flags);
end;

var
  TerminateProcs: array of TTerminateProc;

procedure AddTerminateProc(TermProc: TTerminateProc);
begin
  Insert(TermProc, TerminateProcs, 0);
end;

function CallTerminateProcs: Boolean;
var
  Index: SizeInt;
begin
  for Index := 0 to High(TerminateProcs) do
    if not TerminateProcs[Index]() then Exit(False);
  Result := True;
end;

const
  SignalNumbers: array[RTL_SIGINT..RTL_SIGLAST] of LongInt = (SIGINT, SIGFPE, SIGSEGV, SIGILL, SIGBUS, SIGQUIT);

var
  { The action through which System turns signals into errors, learnt on first use. }
  ErrorAction: SigActionRec;
  SignalsHooked: set of RTL_SIGINT..RTL_SIGLAST = [RTL_SIGFPE..RTL_SIGBUS];

procedure LearnErrorAction;
begin
  if not Assigned(ErrorAction.sa_handler) then fpSigAction(SIGFPE, nil, @ErrorAction);
end;

procedure SetSignalHook(RtlSigNum: Integer; Hooked: Boolean);
var
  Action: SigActionRec;
  Signal: Integer;
begin
  LearnErrorAction;
  if Hooked then Action := ErrorAction else Action := Default(SigActionRec);
  for Signal := RTL_SIGINT to RTL_SIGLAST do
    if (Signal = RtlSigNum) or (RtlSigNum = RTL_SIGDEFAULT) and (Signal in [RTL_SIGFPE..RTL_SIGBUS]) then
    begin
      fpSigAction(SignalNumbers[Signal], @Action, nil);
      if Hooked then Include(SignalsHooked, Signal) else Exclude(SignalsHooked, Signal);
    end;
end;

function InquireSignal(RtlSigNum: Integer): TSignalState;
var
  Action: SigActionRec;
begin
  if not (RtlSigNum in SignalsHooked) then Exit(ssNotHooked);
  LearnErrorAction;
  fpSigAction(SignalNumbers[RtlSigNum], nil, @Action);
  if Pointer(Action.sa_handler) = Pointer(ErrorAction.sa_handler) then Result := ssHooked else Result := ssOverridden;
end;

procedure AbandonSignalHandler(RtlSigNum: Integer);
begin
  if RtlSigNum in SignalsHooked then Exclude(SignalsHooked, RtlSigNum);
end;

procedure HookSignal(RtlSigNum: Integer);
begin
  SetSignalHook(RtlSigNum, True);
end;

procedure UnhookSignal(RtlSigNum: Integer; OnlyIfHooked: Boolean);
begin
  if not OnlyIfHooked or (RtlSigNum = RTL_SIGDEFAULT) or (InquireSignal(RtlSigNum) = ssHooked) then
    SetSignalHook(RtlSigNum, False);
end;
