{ A routine answers to each of its public names. }
procedure Greet; [public, alias: 'greet_first', alias: 'greet_second'];
begin
  WriteLn('hello');
end;

procedure First; external name 'greet_first';
procedure Second; external name 'greet_second';

begin
  First;
  Second;
  WriteLn(Pointer(@First) = Pointer(@Second));
end.
