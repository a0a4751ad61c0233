{ `case` on ordinals and strings, and `with`, which evaluates its subject once. }
program selection;
{$mode objfpc}{$H+}
type
  TPoint = record X, Y: Integer; end;

function Size(n: Int64): string;
begin
  case n of
    Low(Int64)..-1: Result := 'negative';
    0, 2, 4: Result := 'even';
    5000000000..High(Int64): Result := 'huge';
  otherwise
    Result := 'other';
  end;
end;

function Kind(const word: string): Integer;
begin
  case word of
    '', 'x': Result := 0;
    'apple'..'pear': Result := 1;
  else
    Result := 2;
  end;
end;

var
  points: array[0..1] of TPoint;
  at: Integer;
begin
  WriteLn(Size(-7), Size(4), Size(3), Size(6000000000));
  WriteLn(Kind(''), Kind('x'), Kind('fig'), Kind('plum'));
  at := 0;
  with points[at] do
  begin
    at := 1;
    X := 3;
  end;
  WriteLn(points[0].X, points[1].X);
end.
