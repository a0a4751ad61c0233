{ Input and output ports, which FpIOperm or FpIoPL must open first. On other CPUs the unit is empty. }
unit X86;

{$mode objfpc}

interface

{$if defined(CPUX86_64) or defined(CPUI386)}
{$asmmode intel}

function ReadPortB(Port: LongInt): Byte;
procedure WritePortB(Port: LongInt; Value: Byte);
procedure ReadPort(Port: LongInt; var Value: Byte);
procedure WritePort(Port: LongInt; Value: Byte);
procedure ReadPortB(Port: LongInt; var Buffer; Count: LongInt);
procedure WritePortB(Port: LongInt; var Buffer; Count: LongInt);
function ReadPortW(Port: LongInt): Word;
procedure WritePortW(Port: LongInt; Value: Word);
procedure ReadPort(Port: LongInt; var Value: Word);
procedure WritePort(Port: LongInt; Value: Word);
procedure ReadPortW(Port: LongInt; var Buffer; Count: LongInt);
procedure WritePortW(Port: LongInt; var Buffer; Count: LongInt);
function ReadPortL(Port: LongInt): LongInt;
procedure WritePortL(Port: LongInt; Value: LongInt);
procedure ReadPort(Port: LongInt; var Value: LongInt);
procedure WritePort(Port: LongInt; Value: LongInt);
procedure ReadPortL(Port: LongInt; var Buffer; Count: LongInt);
procedure WritePortL(Port: LongInt; var Buffer; Count: LongInt);
function FpIOperm(First, Count: Cardinal; Allow: LongInt): LongInt;
function FpIoPL(Level: LongInt): LongInt;

implementation

uses
  Syscall;

function ReadPortB(Port: LongInt): Byte;
var
  Value: Byte;
begin
  asm
    mov edx, Port
    in al, dx
    mov Value, al
  end;
  Result := Value;
end;

procedure WritePortB(Port: LongInt; Value: Byte);
begin
  asm
    mov edx, Port
    mov al, Value
    out dx, al
  end;
end;

procedure ReadPort(Port: LongInt; var Value: Byte);
begin
  Value := ReadPortB(Port);
end;

procedure WritePort(Port: LongInt; Value: Byte);
begin
  WritePortB(Port, Value);
end;

procedure ReadPortB(Port: LongInt; var Buffer; Count: LongInt);
var
  Index: SizeInt;
begin
  for Index := 0 to Count - 1 do
    PByte(@Buffer)[Index] := ReadPortB(Port);
end;

procedure WritePortB(Port: LongInt; var Buffer; Count: LongInt);
var
  Index: SizeInt;
begin
  for Index := 0 to Count - 1 do
    WritePortB(Port, PByte(@Buffer)[Index]);
end;

function ReadPortW(Port: LongInt): Word;
var
  Value: Word;
begin
  asm
    mov edx, Port
    in ax, dx
    mov Value, ax
  end;
  Result := Value;
end;

procedure WritePortW(Port: LongInt; Value: Word);
begin
  asm
    mov edx, Port
    mov ax, Value
    out dx, ax
  end;
end;

procedure ReadPort(Port: LongInt; var Value: Word);
begin
  Value := ReadPortW(Port);
end;

procedure WritePort(Port: LongInt; Value: Word);
begin
  WritePortW(Port, Value);
end;

procedure ReadPortW(Port: LongInt; var Buffer; Count: LongInt);
var
  Index: SizeInt;
begin
  for Index := 0 to Count - 1 do
    PWord(@Buffer)[Index] := ReadPortW(Port);
end;

procedure WritePortW(Port: LongInt; var Buffer; Count: LongInt);
var
  Index: SizeInt;
begin
  for Index := 0 to Count - 1 do
    WritePortW(Port, PWord(@Buffer)[Index]);
end;

function ReadPortL(Port: LongInt): LongInt;
var
  Value: LongInt;
begin
  asm
    mov edx, Port
    in eax, dx
    mov Value, eax
  end;
  Result := Value;
end;

procedure WritePortL(Port: LongInt; Value: LongInt);
begin
  asm
    mov edx, Port
    mov eax, Value
    out dx, eax
  end;
end;

procedure ReadPort(Port: LongInt; var Value: LongInt);
begin
  Value := ReadPortL(Port);
end;

procedure WritePort(Port: LongInt; Value: LongInt);
begin
  WritePortL(Port, Value);
end;

procedure ReadPortL(Port: LongInt; var Buffer; Count: LongInt);
var
  Index: SizeInt;
begin
  for Index := 0 to Count - 1 do
    PLongInt(@Buffer)[Index] := ReadPortL(Port);
end;

procedure WritePortL(Port: LongInt; var Buffer; Count: LongInt);
var
  Index: SizeInt;
begin
  for Index := 0 to Count - 1 do
    WritePortL(Port, PLongInt(@Buffer)[Index]);
end;

function FpIOperm(First, Count: Cardinal; Allow: LongInt): LongInt;
begin
  Result := Do_SysCall(syscall_nr_ioperm, TSysParam(First), TSysParam(Count), Allow);
end;

function FpIoPL(Level: LongInt): LongInt;
begin
  Result := Do_SysCall(syscall_nr_iopl, Level);
end;
{$else}
implementation
{$endif}

end.
