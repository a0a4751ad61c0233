{ Finds the virtual console of Linux on which the program runs, for the unit Video. }
unit LinuxVcs;

{$mode objfpc}
{$H+,I-}

interface

var
  { The console's number, or -1 on any other terminal. }
  vcs_device: ShortInt = -1;

{ Runs FPC's helper grab_vcsa, which gives the console's device to the user. }
function try_grab_vcsa: Boolean;

implementation

uses
  Unix;

function try_grab_vcsa: Boolean;
var
  Helper: RawByteString;
begin
  Helper := FSearch('grab_vcsa', '/usr/bin:/usr/local/bin', NoCurrentDirectory);
  Result := (Helper <> '') and (FpSystem(Helper) = 0);
end;

{ In a process's status, the parent and the terminal are the second and fifth fields after the name. }
function ReadStatus(const Process: string; out Parent, Terminal: LongInt): Boolean;
var
  Status: Text;
  Line: string;
  Group, Session: LongInt;
begin
  Assign(Status, '/proc/' + Process + '/stat');
  Reset(Status);
  ReadLn(Status, Line);
  Close(Status);
  while Pos(')', Line) > 0 do
    Delete(Line, 1, Pos(')', Line));
  ReadStr(Copy(Line, Length(' R '), Length(Line)), Parent, Group, Session, Terminal);
  Result := IOResult = 0;
end;

{ A program such as mc may stand between the console and this one, so the ancestors count too. }
procedure FindConsole;
const
  FirstConsole = $401;
  LastConsole = $43F;
var
  Process: string = 'self';
  Parent, Terminal: LongInt;
begin
  while (vcs_device < 0) and ReadStatus(Process, Parent, Terminal) do
  begin
    if (Terminal >= FirstConsole) and (Terminal <= LastConsole) then
      vcs_device := Terminal - FirstConsole + 1;
    Str(Parent, Process);
  end;
end;

initialization
  FindConsole;
end.
