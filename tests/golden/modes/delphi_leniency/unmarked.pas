unit unmarked;
{$mode delphi}

interface

procedure Show(Flag: Boolean);
procedure Show(Letter: Char);
procedure Tell(Flag: Boolean);

implementation

procedure Show(Letter: Char);
begin
  WriteLn('letter ', Letter);
end;

procedure Show(Flag: Boolean);
begin
  WriteLn('flag ', Flag);
end;

procedure Tell(Flag: Boolean);
begin
  Show(Flag);
end;

procedure Tell(Letter: Char); overload;
begin
  Show(Letter);
end;

initialization
  Tell('i');
end.
