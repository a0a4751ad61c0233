{ In mode delphi nil suits an array better than an instance, and an address suits a pointer best. }
{$mode delphi}
type
  TBytes = array of Byte;
  TAction = procedure;

procedure Take(const Instance: TObject); overload;
begin
  WriteLn('instance');
end;

procedure Take(const Bytes: TBytes); overload;
begin
  WriteLn('bytes');
end;

procedure Run(Action: TAction); overload;
begin
  WriteLn('action');
end;

procedure Run(Address: Pointer); overload;
begin
  WriteLn('address');
end;

procedure Rest;
begin
end;

begin
  Take(nil);
  Run(@Rest);
  Run(Rest);
end.
