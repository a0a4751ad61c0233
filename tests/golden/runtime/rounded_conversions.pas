{ targets: x86_64 i386 aarch64 arm32 }
{ An integer that a real cannot hold converts in the rounding mode of the moment. }
uses Math;

procedure Show(Number: LongInt);
var
  Up, Down: Single;
begin
  SetRoundMode(rmUp);
  Up := Number;
  SetRoundMode(rmDown);
  Down := Number;
  SetRoundMode(rmNearest);
  WriteLn(Trunc(Up), ' ', Trunc(Down));
end;

begin
  Show(16777217);
  Show(-16777217 - ParamCount);
end.
