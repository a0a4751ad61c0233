{ System's routines for shared libraries, with the loader that they need. }
unit DynLibs;

{$mode objfpc}

interface

type
  TLibHandle = System.TLibHandle;
  HModule = TLibHandle;

const
  NilHandle = System.NilHandle;
  SharedSuffix = System.SharedSuffix;

function LoadLibrary(const Name: RawByteString): TLibHandle;
function LoadLibrary(const Name: UnicodeString): TLibHandle;
function SafeLoadLibrary(const Name: RawByteString): TLibHandle;
function SafeLoadLibrary(const Name: UnicodeString): TLibHandle;
function GetProcAddress(Lib: TLibHandle; const Name: AnsiString): Pointer;
function GetProcedureAddress(Lib: TLibHandle; const Name: AnsiString): Pointer;
function UnloadLibrary(Lib: TLibHandle): Boolean;
function FreeLibrary(Lib: TLibHandle): Boolean;
function GetLoadErrorStr: ShortString;

implementation

uses
  dl;

function LoadLibrary(const Name: RawByteString): TLibHandle;
begin
  Result := System.LoadLibrary(Name);
end;

function LoadLibrary(const Name: UnicodeString): TLibHandle;
begin
  Result := System.LoadLibrary(Name);
end;

function SafeLoadLibrary(const Name: RawByteString): TLibHandle;
begin
  Result := System.SafeLoadLibrary(Name);
end;

function SafeLoadLibrary(const Name: UnicodeString): TLibHandle;
begin
  Result := System.SafeLoadLibrary(Name);
end;

function GetProcAddress(Lib: TLibHandle; const Name: AnsiString): Pointer;
begin
  Result := System.GetProcAddress(Lib, Name);
end;

function GetProcedureAddress(Lib: TLibHandle; const Name: AnsiString): Pointer;
begin
  Result := System.GetProcedureAddress(Lib, Name);
end;

function UnloadLibrary(Lib: TLibHandle): Boolean;
begin
  Result := System.UnloadLibrary(Lib);
end;

function FreeLibrary(Lib: TLibHandle): Boolean;
begin
  Result := System.FreeLibrary(Lib);
end;

function GetLoadErrorStr: ShortString;
begin
  Result := System.GetLoadErrorStr;
end;

end.
