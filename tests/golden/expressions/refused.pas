{ Each fault gives one error, on its own line. }
program refused;
{$mode objfpc}{$H+}

type
  TPoint = record x: LongInt end;
  TThing = class
    FPoint: TPoint;
    property Point: TPoint read FPoint;
    procedure Act;
  end;

procedure TThing.Act; begin end;
procedure Take(var x: LongInt); begin end;
procedure Either(x: Byte; y: Int64); begin end;
procedure Either(x: Int64; y: Byte); begin end;

procedure Faults(const fixed: LongInt; thing: TThing);
var
  b: Byte;
  s: string;
  p: TPoint;
begin
  b := 'text';
  b := Missing(1) + s.Nothing[2];
  s := s * 2;
  b := b div 0;
  b := 9223372036854775807 * 4;
  fixed := 1;
  Take(b);
  Take(fixed + 1);
  Take(1, 2);
  Either(b, b);
  thing.Point := p;
  thing.Point.x := 1;
  thing.Absent;
  TThing.Act;
  p := TPoint(b);
  b + 1;
end;

begin
end.
