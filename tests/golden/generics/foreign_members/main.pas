{ What a unit may name of another unit's generic and nested types. }
{$mode delphi}
uses holders;

type
  TEntry = TPair<Byte, Int64>;
  TValue = TEntry.TValue;

  TReader = class
    class procedure Show(Inner: TOuter.TInner);
  end;

class procedure TReader.Show(Inner: TOuter.TInner);
begin
  Inner.Hidden := 7;
  WriteLn(Inner.Hidden);
  Inner.Free;
end;

var
  Box: TBox<Word>;
begin
  Box := TBox<Word>.Create;
  Box.Hidden := 1;
  Box.Guarded := 2;
  WriteLn(Box.Hidden, ' ', Box.Guarded);
  Box.Free;
  TReader.Show(TOuter.TInner.Create);
  WriteLn(SizeOf(TValue), ' ', SizeOf(TEntry.TKey));
end.
