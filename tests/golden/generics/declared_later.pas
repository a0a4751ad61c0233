{ A body may specialise a generic that is declared below it. }
program declared_later;
{$mode objfpc}

procedure Show;
var
  cell: specialize TCell<Integer>;
begin
  cell.Value := specialize Same<Integer>(42);
  WriteLn(cell.Value);
end;

type
  generic TCell<T> = record Value: T; end;

generic function Same<T>(value: T): T;
begin
  Result := value;
end;

begin
  Show;
end.
