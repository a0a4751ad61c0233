{$mode delphi}
type
  TRow = record
    function Get(Index: LongInt): LongInt;
    property Cells[Index: LongInt]: LongInt read Get; default;
  end;
  TRowHelper = record helper for TRow
    function Get(Index: array[0..1] of Char): LongInt;
    property Items[Index: LongInt]: LongInt read Get; default;
  end;

function TRow.Get(Index: LongInt): LongInt;
begin
  Result := Index;
end;

var
  Row: TRow;
begin
  WriteLn(Row[1]);
end.
