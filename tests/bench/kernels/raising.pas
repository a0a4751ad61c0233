{ Exceptions that pass through up to seven frames, every other one with a finally part. }
program raising;
{$mode objfpc}{$H+}{$Q-}{$R-}
uses
  SysUtils;
var
  sum: Int64;

procedure Descend(depth: Integer);
begin
  if depth = 0 then
    raise EAbort.Create('stop');
  if Odd(depth) then
    Descend(depth - 1)
  else
    try
      Descend(depth - 1);
    finally
      Inc(sum, depth);
    end;
  Dec(sum);
end;

var
  turn: Integer;
begin
  for turn := 1 to 1000000 do
    try
      Descend(turn and 7);
    except
      on problem: EAbort do
        Inc(sum, Length(problem.Message));
    end;
  WriteLn(sum);
end.
