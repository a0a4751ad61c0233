program main;
uses settings;
begin
  WriteLn(Level);
end.
