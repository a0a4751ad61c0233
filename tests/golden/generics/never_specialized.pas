{ What no type argument could mend is an error, though nothing specialises the generic. }
{$mode delphi}
type
  TBox<T; C: TObject> = class
    Item: T;
    Owner: C;
    Count: Byte;
    procedure Wrong;
    procedure Right;
  const
    Limit = Missing; { unknown }
  end;

procedure TBox<T, C>.Wrong;
var
  Local: TNowhere; { unknown }
begin
  Item := Nothing; { unknown }
  Count := 'many'; { whatever T is }
  Self.Open; { no such member }
  Owner.Close; { not in the constraint }
end;

procedure TBox<T, C>.Right;
begin
  Item.Anything;
  Item := Item + 1;
  with Item do
    Whatever;
  TObject(Owner).Free;
end;

begin
end.
