{ FPC's other name for the unit LineInfo. }
unit LnfoDwrf;

{$mode objfpc}
{$H-}

interface

function GetLineInfo(Addr: PtrUInt; var Func, Source: string; var Line: LongInt): Boolean;

implementation

uses
  LineInfo;

function GetLineInfo(Addr: PtrUInt; var Func, Source: string; var Line: LongInt): Boolean;
begin
  Result := LineInfo.GetLineInfo(Addr, Func, Source, Line);
end;

end.
