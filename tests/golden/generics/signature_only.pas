{ A specialisation that only a generic routine's signature names still gets its code. }
{$mode delphi}
type
  TCell<T> = class
    class function Size: Integer; static;
  end;

  TTools = class
    class procedure Show<T>(Cell: TCell<T>);
  end;

class function TCell<T>.Size: Integer;
begin
  Result := SizeOf(T);
end;

class procedure TTools.Show<T>(Cell: TCell<T>);
begin
  WriteLn(Cell.Size);
end;

begin
  TTools.Show<Word>(nil);
end.
