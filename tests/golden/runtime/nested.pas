program nested;
{$mode objfpc}{$H+}{$modeswitch nestedprocvars}{$modeswitch nonlocalgoto}{$goto on}
type TVisit = procedure(N: Integer) is nested;

procedure Each(Visit: TVisit);
var I: Integer;
begin
  for I := 1 to 3 do Visit(I);
end;

procedure Print(N: Integer); begin Write(N, ';'); end;

function Outer(Start: Integer; var Total: Integer; const Items: array of Integer; Prefix: string): string;
var
  Count: Byte;
  Table: array[0..3] of Integer;
  procedure Add(N: Integer);
    procedure Deeper;
    begin
      Inc(Total, N * Start + High(Items));
      Table[Count] := Items[N - 1];
      Result := Result + Prefix;
    end;
  begin
    Deeper;
    Inc(Count);
  end;
  function Depth(N: Integer): Integer;
  begin
    if N = 0 then Depth := Count else Depth := Depth(N - 1) + 1;
  end;
begin
  Count := 0;
  Result := '';
  Each(@Add);
  WriteLn(Count, ' ', Table[2], ' ', Depth(4));
end;

procedure Search;
label Found;
var Steps: Integer;
  procedure Descend(N: Integer);
  begin
    Inc(Steps);
    if N = 0 then goto Found;
    Descend(N - 1);
    WriteLn('not reached');
  end;
begin
  Steps := 0;
  Descend(4);
  WriteLn('not reached');
Found:
  WriteLn('found after ', Steps);
end;

var Total: Integer = 0;
begin
  WriteLn(Outer(10, Total, [7, 8, 9], 'ab'), ' ', Total);
  Each(@Print);
  WriteLn;
  Search;
end.
