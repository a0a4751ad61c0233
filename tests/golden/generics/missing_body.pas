{ A generic routine that is used but never implemented is one error. }
program missing_body;
{$mode objfpc}
generic procedure Promised<T>; forward;
begin
  specialize Promised<Byte>;
end.
