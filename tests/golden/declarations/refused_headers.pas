{ Each marked line breaks one rule about routines and their parameters. }
{$mode objfpc}
type
  TLevel = (Low, High);
  TOld = object
    destructor Done(Code: Byte); { a parameter }
  end;
var
  Global: Byte;
const
  Beyond: TLevel = TLevel(7); { no such value }
  Instance: TObject = TObject(1); { not nil }

destructor TOld.Done(Code: Byte);
begin
end;

procedure Twice(Value: Integer);
begin
end;

procedure Twice(var Value: Integer); { differs only in var }
begin
end;

procedure Step(By: Integer = 1); forward;
procedure Step(By: Integer = 2); { another default }
begin
end;

procedure Late(Value: Byte); forward;
procedure Late(Value: Byte); overload; { not said before }
begin
end;

procedure Point(At: Pointer = @Global); { an address }
begin
end;

procedure Loosely(Value: Variant = 1); { a variant }
begin
end;

procedure Show(constref Log: Text); { a file }
begin
end;

operator +(A, B: TLevel): TLevel; { enumerations }
begin
  Result := A;
end;

procedure Outer;
  operator -(A: Char; B: Boolean): Byte; { local }
  begin
  end;
begin
end;

begin
end.
