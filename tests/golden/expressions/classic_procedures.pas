{ In mode delphi a routine's bare name is its value or its call, as the context needs. }
program classic_procedures;
{$mode delphi}

type
  TCounter = function: LongInt;
  TEvent = procedure of object;
  PPoint = ^TPoint;
  TPoint = record x, y: LongInt end;
  TThing = class
    procedure Ring;
  end;

var
  calls: LongInt;

procedure TThing.Ring; begin WriteLn('ring') end;
function Next: LongInt; begin Inc(calls); Next := calls end;
function Source: TCounter; begin Result := Next end;
function Countdown: LongInt; begin Dec(calls); if calls = 0 then Countdown := 0 else Countdown := Countdown + 1 end;
procedure Take(c: TCounter); overload; begin WriteLn('counter ', c) end;
procedure Take(const s: string); overload; begin WriteLn(s) end;

var
  a, b: TCounter;
  event: TEvent;
  thing: TThing;
  point: TPoint;
  p: PPoint;
begin
  a := Next;
  b := a;
  WriteLn(a, ' ', b + 10, ' ', @a = @b, ' ', @a = @Next, ' ', @@a = @@b, ' ', Assigned(a));
  b := Source();
  Take(b);
  Take(Next);
  WriteLn(Countdown);
  @a := nil;
  WriteLn(Assigned(a));
  thing := TThing.Create;
  event := thing.Ring;
  event;
  thing.Free;
  p := @point;
  p.x := 5;
  WriteLn(point.x);
end.
