{ A record's types and class variables may be arrays of the record, before its last field is known. }
program ArraysOfItself;
{$mode objfpc}{$H+}{$modeswitch advancedrecords}
type
  TColour = record
  type
    TPair = array[0..1] of TColour;
    TGrid = array[0..2] of TPair;
  var
    Code: LongInt;
  class var
    Palette: array[0..1, 0..3] of TColour;
    class function Opposites: TPair; static;
  var
    Name: string;
  end;

  TNode = object
  type
    TChildren = array[1..3] of TNode;
  var
    Weight: Word;
  end;

class function TColour.Opposites: TPair;
begin
  Result[0].Name := Copy('black!', 1, 5);
  Result[1].Name := Copy('white!', 1, 5);
end;

procedure FillGrid;
var
  Grid: TColour.TGrid;
begin
  Grid[2] := TColour.Opposites;
  TColour.Palette[1, 3] := Grid[2, 1];
  WriteLn(Grid[2, 0].Name, ' ', Length(Grid[1, 1].Name));
end;

begin
  FillGrid;
  WriteLn(TColour.Palette[1, 3].Name);
  WriteLn(SizeOf(TColour.TGrid) div SizeOf(TColour), ' ', SizeOf(TColour.Palette) div SizeOf(TColour));
  WriteLn(SizeOf(TNode.TChildren), ' ', IsManagedType(TColour.TPair), ' ', IsManagedType(TNode.TChildren));
end.
