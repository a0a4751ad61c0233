program numbers;
{$mode objfpc}
var
  Price, Rate: Currency; Whole: Comp; D: Double; Q: QWord; Truth: LongBool; Other: ByteBool;

procedure Counts;
var B: Byte; I, Rounds: Integer; Big: Int64;
begin
  Rounds := 0;
  for B := 250 to 255 do Inc(Rounds);
  for B := 3 downto 0 do Inc(Rounds);
  for I := 5 to 4 do Inc(Rounds, 100);
  for Big := High(Int64) - 1 to High(Int64) do Inc(Rounds);
  for I := 1 to 9 do if I * I > 10 then Break;
  WriteLn(Rounds, ' ', I);
end;

begin
  Price := 19.99; Rate := 0.075;
  WriteLn(Price * Rate:0:4, ' ', Price / 3:0:4, ' ', Price + Rate:0:4, ' ', -Price:0:2, ' ', Price > Rate);
  D := Price; Whole := 12345678901; Whole := Whole * 2;
  WriteLn(D:0:3, ' ', Whole:0:0);
  Q := High(QWord); D := Q;
  WriteLn(D > 1e19, ' ', Q div 10, ' ', Q shr 60);
  Truth := LongBool(2); Other := ByteBool(4);
  WriteLn(Truth and Other, ' ', not Truth, ' ', Boolean(Truth) = True);
  Counts;
end.
