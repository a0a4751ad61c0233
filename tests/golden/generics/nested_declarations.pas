{ What related generics and their specialisations have in common. }
program nested_declarations;
{$mode delphi}
type
  TSource<T> = class
    Value: T;
  end;
  TBase<T> = class
  type
    PT = ^T;
    TState = (idle, busy);
  var
    State: TState;
    function Pointers: TSource<PT>; virtual; abstract;
  end;
  TDerived<T> = class(TBase<T>)
  type
    PItem = ^T;
  var
    Item: T;
    function Pointers: TSource<PItem>; override;
  end;

function TDerived<T>.Pointers: TSource<PItem>;
begin
  Result := TSource<PItem>.Create;
  Result.Value := @Item;
  State := busy;
end;

var
  numbers: TDerived<Integer>;
  letters: TDerived<Char>;
  source: TSource<TDerived<Integer>.PItem>;
begin
  numbers := TDerived<Integer>.Create;
  letters := TDerived<Char>.Create;
  numbers.Item := 7;
  source := numbers.Pointers;
  WriteLn(source.Value^, ' ', numbers.State = letters.State, ' ', letters.State = idle);
  source.Free;
  letters.Free;
  numbers.Free;
end.
