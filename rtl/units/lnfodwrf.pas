{ FPC's other name for the unit LineInfo. }
unit LnfoDwrf;

{$mode objfpc}
{$H-}

interface

function GetLineInfo(Addr: PtrUInt; var Func, Source: string; var Line: LongInt): Boolean;
function DwarfBackTraceStr(Addr: CodePointer): string;
{ The table is part of the program, so there is no file to keep open or to close. }
procedure CloseDwarf;

var
  AllowReuseOfLineInfoData: Boolean = True;

implementation

uses
  LineInfo;

function GetLineInfo(Addr: PtrUInt; var Func, Source: string; var Line: LongInt): Boolean;
begin
  Result := LineInfo.GetLineInfo(Addr, Func, Source, Line);
end;

function DwarfBackTraceStr(Addr: CodePointer): string;
begin
  Result := SysBacktraceStr(Addr);
end;

procedure CloseDwarf;
begin
end;

end.
