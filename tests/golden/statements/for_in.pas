{ `for in` over every kind of collection. }
program for_in;
{$mode objfpc}{$H+}
type
  TColour = (Red, Green, Blue);
  TCountdown = class
    Left: Integer;
    function MoveNext: Boolean;
    function GetEnumerator: TCountdown;
    destructor Destroy; override;
    property Current: Integer read Left;
  end;

function TCountdown.MoveNext: Boolean;
begin
  Dec(Left);
  Result := Left > 0;
end;

function TCountdown.GetEnumerator: TCountdown;
begin
  Result := TCountdown.Create;
  Result.Left := 5;
end;

destructor TCountdown.Destroy;
begin
  WriteLn(' freed');
end;

const
  Grid: array[0..1, 1..2] of Integer = ((1, 2), (3, 4));
var
  colour: TColour;
  c: Char;
  n: Integer;
  s: string;
  numbers: array of Integer;
  source: TCountdown;
begin
  for colour in TColour do Write(colour);
  for colour in [Blue, Red] do Write(colour);
  s := 'abc';
  for c in s do
  begin
    s := '';
    Write(c);
  end;
  for s in ['one', 'two'] do Write(s);
  for n in Grid do Write(n);
  numbers := [7, 8];
  for n in numbers do Write(n);
  source := TCountdown.Create;
  for n in source do
    if n = 2 then Break else Write(n);
  source.Free;
end.
