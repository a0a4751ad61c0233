{ Generics in Delphi's syntax: overloading by arity, constraints, nesting and generic methods. }
program delphi_syntax;
{$mode delphi}
type
  TBox = class
    class function Wrap<T>(const value: T): TArray<T>;
  end;
  TBox<T> = class(TBox)
    Value: T;
    class var Made: Integer;
    constructor Create(const initial: T);
  end;
  TBox<A, B> = record
    Left: TBox<A>;
    Right: B;
  end;
  TAnimal = class
    function Sound: string; virtual;
  end;
  TDog = class(TAnimal)
    function Sound: string; override;
  end;
  TKennel<T: TAnimal, constructor> = class
    class function Noise: string;
  end;

class function TBox.Wrap<T>(const value: T): TArray<T>;
begin
  SetLength(Result, 1);
  Result[0] := value;
end;

constructor TBox<T>.Create(const initial: T);
begin
  Value := initial;
  Inc(Made);
end;

function TAnimal.Sound: string;
begin
  Result := '...';
end;

function TDog.Sound: string;
begin
  Result := 'woof';
end;

class function TKennel<T>.Noise: string;
var
  animal: T;
begin
  animal := T.Create;
  Result := animal.Sound;
  animal.Free;
end;

type
  TBoxes = TBox<TBox<Integer>>;
var
  pair: TBox<string, Byte>;
  boxes: TBoxes;
  letters: TArray<Char>;
begin
  pair.Left := TBox<string>.Create('left');
  boxes := TBoxes.Create(TBox<Integer>.Create(7));
  WriteLn(pair.Left.Value, ' ', boxes.Value.Value, ' ', TBox<string>.Made, TBox<Char>.Made);
  letters := TBox.Wrap<Char>('w');
  WriteLn(TKennel<TDog>.Noise, ' ', letters[0]);
  boxes.Value.Free;
  boxes.Free;
  pair.Left.Free;
end.
