{ The precision of real literals and operations, and arithmetic on Currency. }
{ targets: x86_64 }
program real_types;
{$mode objfpc}

procedure Show(x: Single); begin WriteLn('single ', x:0:6) end;
procedure Show(x: Double); begin WriteLn('double ', x:0:12) end;
procedure Show(x: Extended); begin WriteLn('extended ', x:0:15) end;
procedure Show(x: Currency); begin WriteLn('currency ', x:0:4) end;

var
  s: Single = 1.5;
  d: Double = 2.25;
  i: LongInt = 7;
  price: Currency = 19.99;
  parts: Currency = 3;
begin
  Show(1.5); Show(0.1); Show(1 / 4); Show(1.0 / 4.0);
  Show(s * i); Show(s + d); Show(d * 0.1); Show(i / 2); Show(-s);
  Show(price * 3); Show(price + 0.01); Show(price * parts); Show(price / parts); Show(price * 0.12345);
  d := price / parts;
  Show(d);
  WriteLn(price = 19.99, ' ', price < d, ' ', 1 / 3 > 0.3, ' ', s = 1.5);
end.
