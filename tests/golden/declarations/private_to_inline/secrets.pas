unit secrets;
{$mode objfpc}{$modeswitch typehelpers}
interface
function Reveal(n: Integer): Integer; inline;
generic function Tagged<T>(value: T): T;
implementation

var
  Unrelated: record a, b: Byte; end;
type
  TKeeper = class;
const
  Table: array[0..1] of record Value: Integer; end = ((Value: 10), (Value: 20));
type
  TKeeper = class
    class function Offset: Integer;
  end;
  TDoubler = type helper for Integer
    function Doubled: Integer; inline;
  end;

class function TKeeper.Offset: Integer;
begin
  Result := 100 + Unrelated.a;
end;

function TDoubler.Doubled: Integer;
begin
  Result := 2 * Self;
end;

function Pick(n: Int64): Integer;
begin
  Result := -1;
end;

function Pick(n: Integer): Integer;
begin
  Result := Table[n].Value;
end;

function Reveal(n: Integer): Integer;
begin
  Result := Pick(n) + n.Doubled;
end;

generic function Tagged<T>(value: T): T;
begin
  Result := value + TKeeper.Offset;
end;

end.
