{ Counted loops stop at the ends of their types, and evaluate their limit once. }
program loops;
{$mode objfpc}{$goto on}
label
  again, 10;
var
  b: Byte;
  c: Char;
  i, n, turns: Integer;
  q: QWord;
begin
  turns := 0;
  for b := 250 to 255 do Inc(turns);
  for b := 2 downto 0 do Inc(turns);
  for q := High(QWord) - 1 to High(QWord) do Inc(turns);
  for i := 1 to 0 do Inc(turns, 100);
  WriteLn(turns);
  n := 3;
  for i := 1 to n do n := 10;
  for c := 'a' to 'z' do
  begin
    if c = 'b' then Continue;
    if c > 'd' then Break;
    Write(c);
  end;
  WriteLn(n);
  repeat
    Dec(n);
    if Odd(n) then Continue;
    Write(n);
  until n < 5;
again:
  Inc(n);
  if n < 7 then goto again;
  goto 10;
  n := 0;
10:
  WriteLn(' ', n);
end.
