{ System calls by number. One that fails returns -1 and sets BaseUnix's errno. }
unit Syscall;

{$mode objfpc}

interface

{$if defined(CPUX86_64)}
  {$i syscall/x86_64.inc}
{$elseif defined(CPUI386)}
  {$i syscall/i386.inc}
{$elseif defined(CPUAARCH64)}
  {$i syscall/aarch64.inc}
{$elseif defined(CPUARM)}
  {$i syscall/arm32.inc}
{$elseif defined(CPURISCV32)}
  {$i syscall/riscv32.inc}
{$endif}

type
  TSysParam = PtrInt;
  TSysResult = PtrInt;

function Do_SysCall(Number: TSysParam): TSysResult;
function Do_SysCall(Number, A: TSysParam): TSysResult;
function Do_SysCall(Number, A, B: TSysParam): TSysResult;
function Do_SysCall(Number, A, B, C: TSysParam): TSysResult;
function Do_SysCall(Number, A, B, C, D: TSysParam): TSysResult;
function Do_SysCall(Number, A, B, C, D, E: TSysParam): TSysResult;
function Do_SysCall(Number, A, B, C, D, E, F: TSysParam): TSysResult;

implementation

uses
  BaseUnix;

{$i checked.inc}

function Do_SysCall(Number: TSysParam): TSysResult;
begin
  Result := Checked(SystemCall(Number));
end;

function Do_SysCall(Number, A: TSysParam): TSysResult;
begin
  Result := Checked(SystemCall(Number, A));
end;

function Do_SysCall(Number, A, B: TSysParam): TSysResult;
begin
  Result := Checked(SystemCall(Number, A, B));
end;

function Do_SysCall(Number, A, B, C: TSysParam): TSysResult;
begin
  Result := Checked(SystemCall(Number, A, B, C));
end;

function Do_SysCall(Number, A, B, C, D: TSysParam): TSysResult;
begin
  Result := Checked(SystemCall(Number, A, B, C, D));
end;

function Do_SysCall(Number, A, B, C, D, E: TSysParam): TSysResult;
begin
  Result := Checked(SystemCall(Number, A, B, C, D, E));
end;

function Do_SysCall(Number, A, B, C, D, E, F: TSysParam): TSysResult;
begin
  Result := Checked(SystemCall(Number, A, B, C, D, E, F));
end;

end.
