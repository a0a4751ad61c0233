{ Nested types, class members, properties, interfaces and helpers. }
program members;
{$mode delphi}
type
  IGreeter = interface
    ['{11111111-2222-3333-4444-555555555555}']
    function Greet: string;
  end;
  TPlain = class(TInterfacedObject, IGreeter)
    function IGreeter.Greet = Hello;
    function Hello: string;
  end;
  TOuter = class(TInterfacedObject, IGreeter)
  public type
    TPoint = record
      Parts: array[0..1] of Integer;
      class operator Add(const a, b: TPoint): TPoint;
    end;
  const
    Limit = 3;
  strict private
    class var FMade: Integer;
  var
    FPoint: TPoint;
    FInner: IGreeter;
    function GetPart(which: Integer): Integer;
    function GetItem(i: Integer): Char; virtual;
  public
    class constructor Create;
    constructor Create(x, y: Integer);
    class property Made: Integer read FMade;
    property X: Integer read FPoint.Parts[0] write FPoint.Parts[0];
    property Y: Integer index 1 read GetPart;
    property Items[i: Integer]: Char read GetItem; default;
    property Inner: IGreeter read FInner implements IGreeter;
  end;
  TNumberHelper = record helper for Integer
    function Doubled: Integer;
  end;

function TPlain.Hello;
begin
  Result := 'hello';
end;

class operator TOuter.TPoint.Add(const a, b: TPoint): TPoint;
begin
  Result.Parts[0] := a.Parts[0] + b.Parts[0];
  Result.Parts[1] := a.Parts[1] + b.Parts[1];
end;

class constructor TOuter.Create;
begin
  FMade := 100;
end;

constructor TOuter.Create;
begin
  FPoint.Parts[0] := x;
  FPoint.Parts[1] := y;
  FPoint := FPoint + FPoint;
  FInner := TPlain.Create;
  Inc(FMade);
end;

function TOuter.GetPart(which: Integer): Integer;
begin
  Result := FPoint.Parts[which];
end;

function TOuter.GetItem(i: Integer): Char;
begin
  Result := Chr(Ord('a') + i + Limit);
end;

function TNumberHelper.Doubled: Integer;
begin
  Result := Self * 2;
end;

var
  outer: TOuter;
  greeter: IGreeter;
begin
  outer := TOuter.Create(1, 2);
  outer.X := outer.X + 5;
  WriteLn(outer.X, ' ', outer.Y.Doubled, ' ', outer[1], ' ', TOuter.Made, ' ', TOuter.Limit);
  greeter := outer;
  WriteLn(greeter.Greet);
  outer.Free;
end.
