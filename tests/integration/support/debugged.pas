program debugged;
{$mode objfpc}{$H+}
uses SysUtils;
type
  TColour = (Red, Green, Blue);
  TPoint = record X, Y: Integer; end;
  TShape = class
    Name: string;
  end;
  TCircle = class(TShape)
    Centre: TPoint;
    Radius: Double;
    function Area(Scale: Integer): Double;
  end;

var Rounds: Integer = 3;

function TCircle.Area(Scale: Integer): Double;
begin
  Result := Radius * Radius * Scale;
  if ParamCount > 0 then
    raise Exception.Create('asked to fail');
end;

function Total(const Items: array of Integer; var Calls: Integer): Integer;
var
  Index, Sum: Integer;
  Numbers, Nothing: array of Word;
  Colours: set of TColour;
  Short: string[9];
  Wide: UnicodeString;
  Circle: TCircle;
  procedure Add(Item: Integer);
  begin
    Inc(Sum, Item);
  end;
begin
  Sum := 0;
  Numbers := [7, 8];
  Colours := [Red, Blue];
  Short := 'short';
  Wide := 'wide';
  Circle := TCircle.Create;
  Circle.Name := 'disc';
  Circle.Centre.Y := 4;
  Circle.Radius := 1.5;
  for Index := 0 to High(Items) do
    Add(Items[Index]);
  Result := Sum + Round(Circle.Area(4));
  Inc(Calls);
  Circle.Free;
end;

begin
  WriteLn(Total([10, 20, 30], Rounds));
end.
