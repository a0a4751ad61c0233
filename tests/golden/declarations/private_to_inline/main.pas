{ Inline and generic bodies may use whatever is private to their unit. }
program main;
{$mode objfpc}
uses secrets;
begin
  WriteLn(Reveal(1), ' ', specialize Tagged<Integer>(2));
end.
