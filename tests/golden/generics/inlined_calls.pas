{ An inline routine that calls a generic one is inlined into many bodies, and a procedural variable is overlaid. }
{$mode delphi}
type
  TUnsigned = function: Cardinal;

  TTools = class
    class function Twice<T>(Value: T): T; static;
  end;

class function TTools.Twice<T>(Value: T): T;
begin
  Result := Value + Value;
end;

function Doubled(Value: Integer): Integer; inline;
begin
  Result := TTools.Twice<Integer>(Value);
end;

function First: Integer;
begin
  Result := Doubled(1);
end;

function Second: string;
var
  Index: Integer;
begin
  Result := '';
  for Index := 1 to Doubled(2) do
    Result := Result + Chr(Ord('a') + Doubled(Index));
end;

var
  Source: function: Integer;
  Unsigned: TUnsigned absolute Source;
begin
  Source := First;
  WriteLn(Unsigned, ' ', Second, ' ', Doubled(5));
end.
