{ Variables that are unused, unread or uninitialised, and code that cannot run. }
program usage;
{$mode objfpc}{$H+}

procedure Change(var n: LongInt); begin n := n + 1 end;
function TryRead(out n: LongInt): Boolean; begin n := 1; Result := True end;

function Careless(ignored: LongInt): LongInt;
var
  unused, unread, early, passed: LongInt;
  words: string;
begin
  unread := 1;
  WriteLn(early, words + 'x');
  Change(passed);
  if False then WriteLn;
end;

function Careful: LongInt;
var
  measured: array[1..3] of Byte;
  filled, shared, excused: LongInt;
  procedure Nested; begin shared := 1 end;
begin
  Nested;
  {$push}{$warn 5036 off} WriteLn(excused); {$pop}
  if TryRead(filled) and (filled > 0) then Exit(shared + High(measured));
  Result := 0;
end;

begin
  WriteLn(Careless(1), Careful);
end.
