{ Skipped fields, overloads without the directive, and indexing through a pointer. }
{$mode delphi}{$pointermath on}
uses unmarked;

type
  TRow = array[0..3] of Word;
  PRow = ^TRow;

  TCase = record
    Input: string;
    Expected: Integer;
  end;

const
  Sample: TCase = (Expected: 4);
  Row: TRow = (1, 2, 3, 4);

var
  Cursor: PRow;
begin
  WriteLn(Length(Sample.Input), Sample.Expected);
  Show('a');
  Tell(True);
  Cursor := @Row;
  WriteLn(Cursor[2]);
end.
