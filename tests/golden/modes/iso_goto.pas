{ A routine may jump to a label of the main block. }
{$mode iso}
program iso_goto(output);
label 1, 2;
var
  turns: integer;

procedure leave(depth: integer);
begin
  if depth > 0 then leave(depth - 1);
  if turns < 2 then goto 1 else goto 2
end;

begin
  turns := 0;
1:
  turns := turns + 1;
  writeln('turn', turns:2);
  leave(3);
  writeln('not reached');
2:
  writeln('done')
end.
