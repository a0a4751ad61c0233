{ `is` and `as` find a CORBA interface by its name, which may be empty. }
program CorbaWithoutName;
{$mode objfpc}{$interfaces corba}
type
  IGreeter = interface
    procedure Greet;
  end;
  TGreeter = class(IGreeter)
    procedure Greet;
  end;

procedure TGreeter.Greet;
begin
  WriteLn('hello');
end;

var
  Greeter, Other: TObject;
begin
  Greeter := TGreeter.Create;
  Other := TObject.Create;
  WriteLn(Greeter is IGreeter, ' ', Other is IGreeter);
  (Greeter as IGreeter).Greet;
  Greeter.Free;
  Other.Free;
end.
