{ A copy made with `type` is another overload than the one promised, and a class's sections may be empty. }
program equal_headers;
{$mode objfpc}
type
  TMoment = type Double;
  TEmptySections = class
  const
  strict protected
  type
  public
  end;

procedure Show(d: Double); overload; forward;

procedure Show(d: TMoment); overload;
begin
  WriteLn('moment');
end;

procedure Show(d: Double); overload;
begin
  WriteLn('double');
end;

var
  moment: TMoment = 1;
  number: Double = 1;
begin
  Show(moment);
  Show(number);
end.
