{ The C library's errno, for programs that call it. }
unit InitC;

{$mode objfpc}

interface

uses
  ctypes;

const
  clib = 'c';

function FpGetCErrno: cint;
procedure FpSetCErrno(Number: cint);

property CErrno: cint read FpGetCErrno write FpSetCErrno;

implementation

function ErrnoAddress: pcint; cdecl; external clib name '__errno_location';

function FpGetCErrno: cint;
begin
  Result := ErrnoAddress^;
end;

procedure FpSetCErrno(Number: cint);
begin
  ErrnoAddress^ := Number;
end;

end.
