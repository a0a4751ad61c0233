{ Each wrong statement gets one error, and a syntax error costs only its own statement. }
program refused;
{$mode objfpc}{$goto on}
label
  inside;
var
  i: Integer;
  r: Double;
begin
  Break;
  for i := 1 to 2 do i := 3;
  for r := 1 to 2 do ;
  if i = 1 WriteLn;
  case i of 1..5: ; 4: ; end;
  with i do ;
  i := (1 + ;
  raise;
  goto inside;
  try inside: finally end;
end.
