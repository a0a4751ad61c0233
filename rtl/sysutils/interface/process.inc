{ The process: its environment, command line, folders, children and signals. }

type
  TExecuteFlags = set of (ExecInheritsHandles);
  TGetVendorNameEvent = function: string;
  TGetAppNameEvent = function: string;
  TGetTempDirEvent = function(Global: Boolean): string;
  TGetTempFileEvent = function(const Dir, Prefix: string): string;
  TBeepHandler = procedure;
  TTerminateProc = function: Boolean;
  TSignalState = (ssNotHooked, ssHooked, ssOverridden);

const
  RTL_SIGINT = 0;
  RTL_SIGFPE = 1;
  RTL_SIGSEGV = 2;
  RTL_SIGILL = 3;
  RTL_SIGBUS = 4;
  RTL_SIGQUIT = 5;
  RTL_SIGLAST = RTL_SIGQUIT;
  RTL_SIGDEFAULT = -1;
  ConfigExtension: string = '.cfg';
  SysConfigDir: string = '/etc';

var
  OnGetVendorName: TGetVendorNameEvent;
  OnGetApplicationName: TGetAppNameEvent;
  OnGetTempDir: TGetTempDirEvent;
  OnGetTempFile: TGetTempFileEvent;
  OnBeep: TBeepHandler;

function GetEnvironmentVariable(const EnvVar: AnsiString): AnsiString;
function GetEnvironmentVariable(const EnvVar: UnicodeString): UnicodeString;
function GetEnvironmentVariableCount: Integer;
function GetEnvironmentString(Index: Integer): AnsiString;
function FindCmdLineSwitch(const Switch: string; const Chars: TSysCharSet; IgnoreCase: Boolean): Boolean;
function FindCmdLineSwitch(const Switch: string; IgnoreCase: Boolean): Boolean;
function FindCmdLineSwitch(const Switch: string): Boolean;
procedure Sleep(Milliseconds: Cardinal);
procedure Beep;
function GetModuleName(Module: HMODULE): string;
function SafeLoadLibrary(const FileName: AnsiString; ErrorMode: DWord = 0): HMODULE;

function VendorName: string;
function ApplicationName: string;
function GetUserDir: string;
function GetTempDir(Global: Boolean): string;
function GetTempDir: string;
function GetTempFileName(const Dir, Prefix: string): string;
function GetTempFileName: string;
function GetTempFileName(Dir, Prefix: PChar; Unique: DWord; TempFileName: PChar): DWord;
function GetAppConfigDir(Global: Boolean): string;
function GetAppConfigFile(Global: Boolean): string;
function GetAppConfigFile(Global, SubDir: Boolean): string;

function ExecuteProcess(const Path: RawByteString; const ComLine: array of RawByteString;
  Flags: TExecuteFlags = []): Integer;
function ExecuteProcess(const Path, ComLine: RawByteString; Flags: TExecuteFlags = []): Integer;
function ExecuteProcess(const Path, ComLine: UnicodeString; Flags: TExecuteFlags = []): Integer;
function ExecuteProcess(const Path: UnicodeString; const ComLine: array of UnicodeString;
  Flags: TExecuteFlags = []): Integer;
procedure AddTerminateProc(TermProc: TTerminateProc);
function CallTerminateProcs: Boolean;
function InquireSignal(RtlSigNum: Integer): TSignalState;
procedure AbandonSignalHandler(RtlSigNum: Integer);
procedure HookSignal(RtlSigNum: Integer);
procedure UnhookSignal(RtlSigNum: Integer; OnlyIfHooked: Boolean = True);
