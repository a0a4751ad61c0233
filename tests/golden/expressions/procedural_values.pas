{ Routines as values in FPC's own style. }
program procedural_values;
{$mode objfpc}{$modeswitch nestedprocvars}

type
  TUnary = function(x: LongInt): LongInt;
  TNested = function(x: LongInt): LongInt is nested;
  TEvent = procedure(x: LongInt) of object;
  TBase = class
    procedure Hear(x: LongInt); virtual;
    class procedure Announce(x: LongInt);
  end;
  TChild = class(TBase)
    procedure Hear(x: LongInt); override;
  end;

procedure TBase.Hear(x: LongInt); begin WriteLn('base ', x) end;
class procedure TBase.Announce(x: LongInt); begin WriteLn(ClassName, ' ', x) end;
procedure TChild.Hear(x: LongInt); begin WriteLn('child ', x) end;

function Twice(x: Double): Double; begin Twice := 2 * x end;
function Twice(x: LongInt): LongInt; begin Twice := x; Twice := Twice + x end;
function Negated(x: LongInt): LongInt; begin Result := -x end;
function Chosen: TUnary; begin Result := @Twice end;
function Apply(f: TNested; x: LongInt): LongInt; begin Result := f(x) end;

procedure Outer(step: LongInt);
  function Add(x: LongInt): LongInt; begin Result := x + step end;
begin
  WriteLn(Apply(@Add, 1), ' ', Apply(@Negated, 4));
end;

var
  unary: TUnary = nil;
  event: TEvent;
  item: TBase;
begin
  Write(unary = nil, ' ');
  unary := @Twice;
  WriteLn(unary(21), ' ', Chosen()(5), ' ', unary = Chosen(), ' ', Assigned(unary));
  Outer(10);
  item := TChild.Create;
  event := @item.Hear;
  event(1);
  WriteLn(TMethod(event).Data = Pointer(item), ' ', TMethod(event).Code = Pointer(@TChild.Hear));
  event := @item.Announce;
  event(2);
  event := nil;
  WriteLn(Assigned(event));
  item.Free;
end.
