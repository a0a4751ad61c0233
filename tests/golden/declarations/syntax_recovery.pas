{ A syntax error in a declaration hides neither later errors nor causes any. }
program syntax_recovery;
{$mode objfpc}
type
  TBroken = class
    procedure Act(x Integer);
  end;
  TLost = record a: Byte; end;
var
  lost: TLost;
  wrong: TMissing;

procedure TBroken.Act(x: Integer);
begin
  lost.a := x;
end;

procedure Unbalanced;
begin
  if lost.a = (1 then
end;

procedure Later;
begin
  Unbalanced;
  Missing;
end;

begin
end.
