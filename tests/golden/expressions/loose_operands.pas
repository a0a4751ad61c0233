{ Conversions and choices among overloads that are easy to get wrong. }
{$mode objfpc}
uses Variants;
type
  TPair = array[0..1] of Byte;

procedure Take(Value: LongInt); begin WriteLn('LongInt'); end;
procedure Take(Value: Double); begin WriteLn('Double'); end;
procedure List(const Data); begin WriteLn('untyped'); end;
procedure List(const Data: array of Byte); begin WriteLn('array'); end;

procedure Fix(const Values: array of Byte);
var
  Pair: TPair;
begin
  Pair := Values;
  WriteLn(Pair[1]);
end;

var
  Value: Variant;
  Wide: LongInt;
begin
  Value := 1;
  Take(Value);
  List([1]);
  Fix([3, 4]);
  Wide := MaxLongInt;
  {$Q+}
  WriteLn(Sqr(Wide));
end.
