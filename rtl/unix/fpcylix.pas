{ The routines for modules that Kylix had in System. Module 0 is the program. }
unit FpCylix;

{$mode objfpc}
{$H-}

interface

const
  MAX_PATH = 4095;

var
  MainInstance: PtrUInt;

function GetModuleName(Module: TLibHandle): string;
function GetModuleHandle(ModuleName: PChar): TLibHandle;
function GetModuleFileName(Module: TLibHandle; Buffer: PChar; BufLen: LongInt): LongInt;

implementation

uses
  dl, Strings;

{ A handle of the C library's is the address of the module's link map. }
function GetModuleName(Module: TLibHandle): string;
begin
  Result := '';
  if Module <> 0 then
    Result := StrPas(PLink_map(Module)^.l_name);
  if Result = '' then
    Result := System.ParamStr(0);
end;

function GetModuleHandle(ModuleName: PChar): TLibHandle;
begin
  Result := TLibHandle(dlopen(ModuleName, RTLD_LAZY or RTLD_NOLOAD));
  if Result <> 0 then
    dlclose(Pointer(Result));
end;

function GetModuleFileName(Module: TLibHandle; Buffer: PChar; BufLen: LongInt): LongInt;
begin
  if BufLen < 1 then
    Exit(0);
  Result := StrLen(StrPCopy(Buffer, Copy(GetModuleName(Module), 1, BufLen - 1)));
end;

end.
