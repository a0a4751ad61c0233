{ Finds the source line of an address, in a program built with -g or -gl. Backtraces need no unit. }
unit LineInfo;

{$mode objfpc}
{$H-}

interface

function GetLineInfo(Addr: PtrUInt; var Func, Source: string; var Line: LongInt): Boolean;
function StabBackTraceStr(Addr: CodePointer): string;
{ The table is part of the program, so there is no file to keep open or to close. }
procedure CloseStabs;

var
  AllowReuseOfLineInfoData: Boolean = True;

implementation

function FindSourceLine(Address: CodePointer; out Routine, Source: PChar; out Line: LongInt): Boolean;
  external name 'pxx_find_source_line';

function GetLineInfo(Addr: PtrUInt; var Func, Source: string; var Line: LongInt): Boolean;
var
  Routine, FileName: PChar;
begin
  Func := '';
  Source := '';
  Line := 0;
  Result := FindSourceLine(CodePointer(Addr), Routine, FileName, Line) and (Line > 0);
  if Result then
  begin
    Func := StrPas(Routine);
    Source := StrPas(FileName);
  end;
end;

function StabBackTraceStr(Addr: CodePointer): string;
begin
  Result := SysBacktraceStr(Addr);
end;

procedure CloseStabs;
begin
end;

end.
