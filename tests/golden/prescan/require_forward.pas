{ flags: --require-forward }
{ With --require-forward a name must be declared above its use, as FPC demands. }
program require_forward;

procedure First;
begin
  Second;
end;

procedure Second;
begin
end;

begin
  First;
end.
