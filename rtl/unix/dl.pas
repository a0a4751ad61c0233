{ The system's loader of shared libraries. Using this unit also makes System's LoadLibrary work. }
unit dl;

{$mode objfpc}
{$H-}

interface

const
  LibDL = 'dl';
  RTLD_LAZY = 1; RTLD_NOW = 2; RTLD_BINDING_MASK = 3; RTLD_NOLOAD = 4; RTLD_DEEPBIND = 8;
  RTLD_LOCAL = 0; RTLD_GLOBAL = $100; RTLD_NODELETE = $1000;
  RTLD_DEFAULT = nil; RTLD_NEXT = Pointer(-1); RTLD_DI_LINKMAP = 2;

type
  Pdl_info = ^dl_info;
  dl_info = record
    dli_fname: PChar;
    dli_fbase: Pointer;
    dli_sname: PChar;
    dli_saddr: Pointer;
  end;

  PLink_map = ^link_map;
  link_map = record
    l_addr: Pointer;
    l_name: PChar;
    l_ld: Pointer;
    l_next, l_prev: PLink_map;
  end;

function dlopen(Name: PChar; Flags: LongInt): Pointer; cdecl; external LibDL;
function dlsym(Lib: Pointer; Name: PChar): Pointer; cdecl; external LibDL;
function dlsym(Lib: PtrInt; Name: PChar): Pointer; cdecl; external LibDL;
function dlclose(Lib: Pointer): LongInt; cdecl; external LibDL;
function dlclose(Lib: PtrInt): LongInt; cdecl; external LibDL;
function dlerror: PChar; cdecl; external LibDL;
function dladdr(Address: Pointer; Info: Pdl_info): LongInt; cdecl; external LibDL;
function dlvsym(Lib: Pointer; Name, Version: PChar): Pointer; cdecl; external LibDL;
function dlinfo(Lib: Pointer; Request: LongInt; Info: Pointer): LongInt; cdecl; external LibDL;

implementation

function Load(const Name: RawByteString): TLibHandle;
begin
  Result := TLibHandle(dlopen(PChar(ToSingleByteFileSystemEncodedFileName(Name)), RTLD_LAZY));
end;

function LoadWide(const Name: UnicodeString): TLibHandle;
begin
  Result := Load(ToSingleByteFileSystemEncodedFileName(Name));
end;

function FindSymbol(Lib: TLibHandle; const Name: AnsiString): Pointer;
begin
  Result := dlsym(Lib, PChar(Name));
end;

function Unload(Lib: TLibHandle): Boolean;
begin
  Result := (Lib <> NilHandle) and (dlclose(Lib) = 0);
end;

function LastError: ShortString;
begin
  Result := StrPas(dlerror);
end;

const
  Loader: TDynLibsManager = (LoadLibraryU: @LoadWide; LoadLibraryA: @Load;
    GetProcAddress: @FindSymbol; GetProcAddressOrdinal: nil; UnloadLibrary: @Unload;
    GetLoadErrorStr: @LastError);

initialization
  SetDynLibsManager(Loader);
end.
