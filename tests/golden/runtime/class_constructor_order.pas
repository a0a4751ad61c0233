{ Class constructors run in the order of their types, not of their bodies. }
{$mode objfpc}
type
  TOuter = class
    class constructor Start;
  type
    TInner = class
      class constructor Start;
    end;
  end;
  TChild = class(TOuter)
    class constructor Start;
  end;

class constructor TChild.Start;
begin
  WriteLn('child');
end;

class constructor TOuter.TInner.Start;
begin
  WriteLn('inner');
end;

class constructor TOuter.Start;
begin
  WriteLn('outer');
end;

begin
end.
