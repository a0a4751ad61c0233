{ A loop from the address of the first item to that of the last does not run for an empty list. }
{$mode objfpc}
procedure Count(const Items: array of const);
begin
  WriteLn(PtrUInt(@Items[0]) <= PtrUInt(@Items[High(Items)]));
end;

procedure CountWords(const Items: array of Word);
begin
  WriteLn(PtrUInt(@Items[0]) <= PtrUInt(@Items[High(Items)]));
end;

begin
  Count([]);
  Count([1]);
  CountWords([]);
end.
