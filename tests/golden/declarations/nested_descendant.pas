{ A class may descend from the class that it is nested in, and has all of it. }
program nested_descendant;
{$mode objfpc}
type
  TOuter = class
    First: Integer;
    function Early: Char; virtual;
  type
    TInner = class(TOuter)
      Own: Integer;
      function Early: Char; override;
      function Extra: Char; virtual;
    end;
  var
    Last: Int64;
    function Late: Char; virtual;
  end;

function TOuter.Early: Char; begin Result := 'e'; end;
function TOuter.Late: Char; begin Result := 'l'; end;
function TOuter.TInner.Early: Char; begin Result := 'E'; end;
function TOuter.TInner.Extra: Char; begin Result := 'X'; end;

var
  inner: TOuter.TInner;
begin
  inner := TOuter.TInner.Create;
  inner.First := 1;
  inner.Last := 2;
  inner.Own := 3;
  WriteLn(inner.First, inner.Last, inner.Own, ' ', TOuter(inner).Early, inner.Late, inner.Extra);
  inner.Free;
end.
