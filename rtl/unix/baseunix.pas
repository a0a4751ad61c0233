{ The POSIX system calls, under FPC's names. }
unit BaseUnix;

{$mode objfpc}
{$H-,I-}
{$packrecords c}

interface

uses
  ctypes, UnixType;

{$i posix_aliases.inc}
{$i ../system/cpu/linux_flags.inc}
{$i baseunix/error_numbers.inc}
{$i baseunix/types.inc}

threadvar
  errno: cint;

function FpGetErrno: cint; inline;
procedure FpSetErrno(Number: cint); inline;

{$i baseunix/routines.inc}

implementation

{$i checked.inc}

function FpGetErrno: cint;
begin
  Result := errno;
end;

procedure FpSetErrno(Number: cint);
begin
  errno := Number;
end;

{$i baseunix/files.inc}
{$i baseunix/processes.inc}
{$i baseunix/signals.inc}
{$i baseunix/overloads.inc}

end.
