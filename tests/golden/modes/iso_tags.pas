{$mode iso}
program Tags(output);
type
  Shape = record
    case Corners: Integer of
      0: (Radius: Integer);
      3, 4: (case Regular: Boolean of
        True: (Side: Integer);
        False: ());
  end;
var
  Figure: ^Shape;
begin
  New(Figure, 4, True);
  WriteLn(Figure^.Corners: 1, Figure^.Regular);
  Dispose(Figure, 4, True)
end.
