{ Misspelt names, the candidates of a failed call, and the way to an included file. }
program suggestions;
{$mode objfpc}

type
  TShape = record Width: LongInt end;

procedure Draw(x: LongInt); begin WriteLn(x) end;
procedure Draw(x: Boolean); begin WriteLn(x) end;

var
  shape: TShape;
  count: LongItn;
begin
  WritLn(shape.Widht);
  Draw('text');
  {$i outer.inc}
end.
