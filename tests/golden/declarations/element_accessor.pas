{ A property may name an element of a dynamic array, and routines may differ in their results alone. }
{$mode objfpc}
type
  TRow = class
    Cells: array of Byte;
    property Second: Byte read Cells[1] write Cells[1];
  end;

function Unused: Byte;
begin
  Result := 1;
end;

function Unused: Word;
begin
  Result := 2;
end;

begin
  with TRow.Create do
  begin
    SetLength(Cells, 2);
    Second := 7;
    WriteLn(Cells[0], Cells[1], Second);
    Free;
  end;
end.
