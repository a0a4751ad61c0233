{ Calls through the managers of shared libraries and of resources. }

var
  LibraryManager: TDynLibsManager;

procedure GetDynLibsManager(var Manager: TDynLibsManager);
begin
  Manager := LibraryManager;
end;

procedure SetDynLibsManager(const Manager: TDynLibsManager);
begin
  LibraryManager := Manager;
end;

procedure SetDynLibsManager(const Manager: TDynLibsManager; var Old: TDynLibsManager);
begin
  Old := LibraryManager;
  LibraryManager := Manager;
end;

function LoadLibrary(const Name: RawByteString): TLibHandle;
begin
  if Assigned(LibraryManager.LoadLibraryA) then
    Result := LibraryManager.LoadLibraryA(Name)
  else
    Result := NilHandle;
end;

function LoadLibrary(const Name: UnicodeString): TLibHandle;
begin
  if Assigned(LibraryManager.LoadLibraryU) then
    Result := LibraryManager.LoadLibraryU(Name)
  else
    Result := NilHandle;
end;

function SafeLoadLibrary(const Name: RawByteString): TLibHandle;
begin
  Result := LoadLibrary(Name);
  SysInitFPU;
end;

function SafeLoadLibrary(const Name: UnicodeString): TLibHandle;
begin
  Result := LoadLibrary(Name);
  SysInitFPU;
end;

function GetProcAddress(Lib: TLibHandle; const Name: AnsiString): Pointer;
begin
  if Assigned(LibraryManager.GetProcAddress) then
    Result := LibraryManager.GetProcAddress(Lib, Name)
  else
    Result := nil;
end;

function GetProcedureAddress(Lib: TLibHandle; const Name: AnsiString): Pointer;
begin
  Result := GetProcAddress(Lib, Name);
end;

function GetProcedureAddress(Lib: TLibHandle; Ordinal: TOrdinalEntry): Pointer;
begin
  if Assigned(LibraryManager.GetProcAddressOrdinal) then
    Result := LibraryManager.GetProcAddressOrdinal(Lib, Ordinal)
  else
    Result := nil;
end;

function UnloadLibrary(Lib: TLibHandle): Boolean;
begin
  if Assigned(LibraryManager.UnloadLibrary) then
    Result := LibraryManager.UnloadLibrary(Lib)
  else
    Result := False;
end;

function FreeLibrary(Lib: TLibHandle): Boolean;
begin
  Result := UnloadLibrary(Lib);
end;

function GetLoadErrorStr: ShortString;
begin
  if Assigned(LibraryManager.GetLoadErrorStr) then
    Result := LibraryManager.GetLoadErrorStr()
  else
    Result := 'This program cannot load shared libraries';
end;

procedure GetResourceManager(var Manager: TResourceManager);
begin
  Manager := ResourceManager;
end;

procedure SetResourceManager(const Manager: TResourceManager);
begin
  ResourceManager := Manager;
end;

function Is_IntResource(Name: PChar): Boolean;
begin
  Result := PtrUInt(Name) <= $FFFF;
end;

function MakeLangID(Primary, Secondary: Word): Word;
begin
  Result := Primary and $3FF or Secondary shl 10;
end;

function HInstance: HModule;
begin
  if Assigned(ResourceManager.HInstanceFunc) then
    Result := ResourceManager.HInstanceFunc()
  else
    Result := 0;
end;

function EnumResourceTypes(Module: HModule; Visit: EnumResTypeProc; Data: PtrInt): LongBool;
begin
  if Assigned(ResourceManager.EnumResourceTypesFunc) then
    Result := ResourceManager.EnumResourceTypesFunc(Module, Visit, Data)
  else
    Result := False;
end;

function EnumResourceNames(Module: HModule; Kind: PChar; Visit: EnumResNameProc;
  Data: PtrInt): LongBool;
begin
  if Assigned(ResourceManager.EnumResourceNamesFunc) then
    Result := ResourceManager.EnumResourceNamesFunc(Module, Kind, Visit, Data)
  else
    Result := False;
end;

function EnumResourceLanguages(Module: HModule; Kind, Name: PChar; Visit: EnumResLangProc;
  Data: PtrInt): LongBool;
begin
  if Assigned(ResourceManager.EnumResourceLanguagesFunc) then
    Result := ResourceManager.EnumResourceLanguagesFunc(Module, Kind, Name, Visit, Data)
  else
    Result := False;
end;

function FindResource(Module: HModule; Name, Kind: PChar): TResourceHandle;
begin
  if Assigned(ResourceManager.FindResourceFunc) then
    Result := ResourceManager.FindResourceFunc(Module, Name, Kind)
  else
    Result := 0;
end;

function FindResource(Module: HModule; const Name: AnsiString; Kind: PChar): TResourceHandle;
begin
  Result := FindResource(Module, PChar(Name), Kind);
end;

function FindResource(Module: HModule; Name: PChar; const Kind: AnsiString): TResourceHandle;
begin
  Result := FindResource(Module, Name, PChar(Kind));
end;

function FindResource(Module: HModule; const Name, Kind: AnsiString): TResourceHandle;
begin
  Result := FindResource(Module, PChar(Name), PChar(Kind));
end;

function FindResourceEx(Module: HModule; Kind, Name: PChar; Language: Word): TResourceHandle;
begin
  if Assigned(ResourceManager.FindResourceExFunc) then
    Result := ResourceManager.FindResourceExFunc(Module, Kind, Name, Language)
  else
    Result := 0;
end;

function FindResourceEx(Module: HModule; Kind: PChar; const Name: AnsiString;
  Language: Word): TResourceHandle;
begin
  Result := FindResourceEx(Module, Kind, PChar(Name), Language);
end;

function FindResourceEx(Module: HModule; const Kind: AnsiString; Name: PChar;
  Language: Word): TResourceHandle;
begin
  Result := FindResourceEx(Module, PChar(Kind), Name, Language);
end;

function FindResourceEx(Module: HModule; const Kind, Name: AnsiString;
  Language: Word): TResourceHandle;
begin
  Result := FindResourceEx(Module, PChar(Kind), PChar(Name), Language);
end;

function LoadResource(Module: HModule; Resource: TResourceHandle): HGlobal;
begin
  if Assigned(ResourceManager.LoadResourceFunc) then
    Result := ResourceManager.LoadResourceFunc(Module, Resource)
  else
    Result := 0;
end;

function SizeofResource(Module: HModule; Resource: TResourceHandle): LongWord;
begin
  if Assigned(ResourceManager.SizeofResourceFunc) then
    Result := ResourceManager.SizeofResourceFunc(Module, Resource)
  else
    Result := 0;
end;

function LockResource(Data: HGlobal): Pointer;
begin
  if Assigned(ResourceManager.LockResourceFunc) then
    Result := ResourceManager.LockResourceFunc(Data)
  else
    Result := nil;
end;

function UnlockResource(Data: HGlobal): LongBool;
begin
  if Assigned(ResourceManager.UnlockResourceFunc) then
    Result := ResourceManager.UnlockResourceFunc(Data)
  else
    Result := False;
end;

function FreeResource(Data: HGlobal): LongBool;
begin
  if Assigned(ResourceManager.FreeResourceFunc) then
    Result := ResourceManager.FreeResourceFunc(Data)
  else
    Result := False;
end;
