program large_currency;
{ These products have more digits than a Double holds. }
var
  Amount, Factor: Currency;

procedure SetUnits(var Value: Currency; Units: Int64);
begin
  PInt64(@Value)^ := Units;
end;

procedure Show(Value: Currency);
begin
  WriteLn(PInt64(@Value)^);
end;

begin
  SetUnits(Amount, 123456789012345677);
  Factor := 3;
  Show(Amount * Factor);
  Factor := -0.25;
  Show(Amount * Factor);
  Factor := 0.5;
  SetUnits(Amount, 30003);
  Show(Amount * Factor);
  SetUnits(Amount, -30001);
  Show(Amount * Factor);
end.
