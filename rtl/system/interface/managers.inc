{ Shared libraries and resources. Each is served by a manager that another unit installs; without
  one, no library loads, and the resources are those that were linked in. }

type
  TLibHandle = PtrInt;
  TOrdinalEntry = SizeUInt;
  TLoadLibraryUHandler = function(const Name: UnicodeString): TLibHandle;
  TLoadLibraryAHandler = function(const Name: RawByteString): TLibHandle;
  TGetProcAddressHandler = function(Lib: TLibHandle; const Name: AnsiString): Pointer;
  TGetProcAddressOrdinalHandler = function(Lib: TLibHandle; Ordinal: TOrdinalEntry): Pointer;
  TUnloadLibraryHandler = function(Lib: TLibHandle): Boolean;
  TGetLoadErrorStrHandler = function: ShortString;
  TDynLibsManager = record
    LoadLibraryU: TLoadLibraryUHandler;
    LoadLibraryA: TLoadLibraryAHandler;
    GetProcAddress: TGetProcAddressHandler;
    GetProcAddressOrdinal: TGetProcAddressOrdinalHandler;
    UnloadLibrary: TUnloadLibraryHandler;
    GetLoadErrorStr: TGetLoadErrorStrHandler;
  end;

const
  NilHandle = TLibHandle(0);
  SharedSuffix = 'so';

procedure GetDynLibsManager(var Manager: TDynLibsManager);
procedure SetDynLibsManager(const Manager: TDynLibsManager);
procedure SetDynLibsManager(const Manager: TDynLibsManager; var Old: TDynLibsManager);
function LoadLibrary(const Name: RawByteString): TLibHandle;
function LoadLibrary(const Name: UnicodeString): TLibHandle;
function SafeLoadLibrary(const Name: RawByteString): TLibHandle;
function SafeLoadLibrary(const Name: UnicodeString): TLibHandle;
function GetProcAddress(Lib: TLibHandle; const Name: AnsiString): Pointer;
function GetProcedureAddress(Lib: TLibHandle; const Name: AnsiString): Pointer;
function GetProcedureAddress(Lib: TLibHandle; Ordinal: TOrdinalEntry): Pointer;
function UnloadLibrary(Lib: TLibHandle): Boolean;
function FreeLibrary(Lib: TLibHandle): Boolean;
function GetLoadErrorStr: ShortString;

type
  HModule = PtrUInt; HGlobal = PtrUInt; TResourceHandle = PtrUInt;
  TFPResourceHModule = PtrUInt; TFPResourceHGlobal = PtrUInt; TFPResourceHandle = PtrUInt;
  MakeIntResource = PChar;
  EnumResTypeProc = function(Module: HModule; Kind: PChar; Data: PtrInt): LongBool; stdcall;
  EnumResNameProc = function(Module: HModule; Kind, Name: PChar; Data: PtrInt): LongBool; stdcall;
  EnumResLangProc = function(Module: HModule; Kind, Name: PChar; Language: Word;
    Data: PtrInt): LongBool; stdcall;
  TResourceManager = record
    HInstanceFunc: function: HModule;
    EnumResourceTypesFunc: function(Module: HModule; Visit: EnumResTypeProc;
      Data: PtrInt): LongBool;
    EnumResourceNamesFunc: function(Module: HModule; Kind: PChar; Visit: EnumResNameProc;
      Data: PtrInt): LongBool;
    EnumResourceLanguagesFunc: function(Module: HModule; Kind, Name: PChar; Visit: EnumResLangProc;
      Data: PtrInt): LongBool;
    FindResourceFunc: function(Module: HModule; Name, Kind: PChar): TResourceHandle;
    FindResourceExFunc: function(Module: HModule; Kind, Name: PChar;
      Language: Word): TResourceHandle;
    LoadResourceFunc: function(Module: HModule; Resource: TResourceHandle): HGlobal;
    SizeofResourceFunc: function(Module: HModule; Resource: TResourceHandle): LongWord;
    LockResourceFunc: function(Data: HGlobal): Pointer;
    UnlockResourceFunc, FreeResourceFunc: function(Data: HGlobal): LongBool;
  end;

const
  RT_CURSOR = PChar(1); RT_BITMAP = PChar(2); RT_ICON = PChar(3); RT_MENU = PChar(4);
  RT_DIALOG = PChar(5); RT_STRING = PChar(6); RT_FONTDIR = PChar(7); RT_FONT = PChar(8);
  RT_ACCELERATOR = PChar(9); RT_RCDATA = PChar(10); RT_MESSAGETABLE = PChar(11);
  RT_GROUP_CURSOR = PChar(12); RT_GROUP_ICON = PChar(14); RT_VERSION = PChar(16);
  RT_ANICURSOR = PChar(21); RT_ANIICON = PChar(22); RT_HTML = PChar(23); RT_MANIFEST = PChar(24);

procedure GetResourceManager(var Manager: TResourceManager);
procedure SetResourceManager(const Manager: TResourceManager);
function Is_IntResource(Name: PChar): Boolean;
function MakeLangID(Primary, Secondary: Word): Word;
function HInstance: HModule;
function EnumResourceTypes(Module: HModule; Visit: EnumResTypeProc; Data: PtrInt): LongBool;
function EnumResourceNames(Module: HModule; Kind: PChar; Visit: EnumResNameProc;
  Data: PtrInt): LongBool;
function EnumResourceLanguages(Module: HModule; Kind, Name: PChar; Visit: EnumResLangProc;
  Data: PtrInt): LongBool;
function FindResource(Module: HModule; Name, Kind: PChar): TResourceHandle;
function FindResource(Module: HModule; const Name: AnsiString; Kind: PChar): TResourceHandle;
function FindResource(Module: HModule; Name: PChar; const Kind: AnsiString): TResourceHandle;
function FindResource(Module: HModule; const Name, Kind: AnsiString): TResourceHandle;
function FindResourceEx(Module: HModule; Kind, Name: PChar; Language: Word): TResourceHandle;
function FindResourceEx(Module: HModule; Kind: PChar; const Name: AnsiString;
  Language: Word): TResourceHandle;
function FindResourceEx(Module: HModule; const Kind: AnsiString; Name: PChar;
  Language: Word): TResourceHandle;
function FindResourceEx(Module: HModule; const Kind, Name: AnsiString;
  Language: Word): TResourceHandle;
function LoadResource(Module: HModule; Resource: TResourceHandle): HGlobal;
function SizeofResource(Module: HModule; Resource: TResourceHandle): LongWord;
function LockResource(Data: HGlobal): Pointer;
function UnlockResource(Data: HGlobal): LongBool;
function FreeResource(Data: HGlobal): LongBool;
