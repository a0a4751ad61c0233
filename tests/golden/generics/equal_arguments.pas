{ Specialisations are compatible if their arguments are equal, and a record may specialise a generic with itself. }
{$mode delphi}
type
  PFirst = ^Integer;
  PSecond = ^Integer;
  TCount = type Integer;

  TBase<T> = class
  type
    TLink = class
      Weight: Integer;
    end;
  var
    Item: T;
  end;

  TDerived<T> = class(TBase<T>);

  TPair<K, V> = record
    Key: K;
    Value: V;
  end;

  TNode = record
    Number: Int64;
    Text: string;
  type
    TNamed = TPair<string, TNode>;
  end;

var
  Number: Integer = 5;
  Second: TBase<PSecond>;
  Counted: TPair<Byte, TCount>;
  Plain: TPair<Byte, Integer>;
  Link: TBase<Byte>.TLink;
  Named, Other: TNode.TNamed;
begin
  Second := TDerived<PFirst>.Create;
  Second.Item := @Number;
  WriteLn(Second.Item^);
  Second.Free;
  Link := TBase<string>.TLink.Create;
  WriteLn(Link.Weight);
  Link.Free;
  Plain.Value := 9;
  Counted := Plain;
  WriteLn(Counted.Value);
  Named.Key := 'key';
  Named.Value.Number := 3;
  Named.Value.Text := StringOfChar('x', 3);
  Other := Named;
  Named.Value.Text := '';
  WriteLn(Other.Key, Other.Value.Number, Other.Value.Text, ' ', SizeOf(Other) >= SizeOf(TNode) + SizeOf(Pointer));
end.
