{ Return, Leave, Cycle, a named Exit, `&` and `|`, character codes, and objects. }
{$mode macpas}{$B+}
program macpas_statements;
type
  Counter = object
    count: LongInt;
    procedure Step;
  end;

procedure Counter.Step; begin count := count + 1 end;
function Noisy: Boolean; begin Write('noisy '); Noisy := True end;
function Sign(n: LongInt): LongInt; begin if n < 0 then return -1; return 1 end;

procedure Outer;
  procedure Inner; begin Exit(Outer) end;
begin
  Inner;
  WriteLn('not reached');
end;

var
  i: LongInt;
  code: LongWord;
  c: Counter;
begin
  for i := 1 to 9 do
  begin
    if i = 2 then Cycle;
    if i = 4 then Leave;
    Write(i);
  end;
  Outer;
  WriteLn(' ', Sign(-5), ' ', Sign(5), ' ', (i > 0) | Noisy, ' ', (i < 0) & Noisy);
  code := 'TEXT';
  WriteLn(HexStr(code, 8), ' ', code = 'TEXT', ' ', FCC('TEXT') = code, ' ', BRotL(code, 8), ' ', BTst(i, 2));
  New(c);
  c.Step;
  WriteLn(c.count);
  Dispose(c);
end.
