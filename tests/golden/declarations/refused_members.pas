{ Each marked line breaks one rule about the members of a class. }
{$mode objfpc}
type
  TShape = class
    Next: TShape;
    class var Count: Integer;
  const
    Sides = 0;
    function Area(Scale: Byte): Integer; virtual; abstract;
    function Corner(var Index: Integer): Integer; virtual; abstract;
    function Twin: TShape; virtual; abstract;
    procedure Move(const Step: Integer); virtual; abstract;
    property Large: Integer index 2 read Area; { an index is a LongInt }
    property Corners[Index: Integer]: Integer read Corner; { var }
    property Loose: TObject read Twin; { another class }
    property Follower: TObject read Next; { another class }
    property Total: Integer read Count; { not a class property }
  end;
  TSquare = class(TShape)
  const
    Sides = 4; { hides a member }
    procedure Move(Step: Integer); override; abstract; { const is gone }
  published
    procedure Draw; virtual; abstract; { without $M+ }
  end;
  {$M+}
  TStored = class
  private
    FData: Pointer;
  published
    Shape: TShape; { its class has no type information }
    property Data: Pointer read FData; { a pointer }
  end;
  {$M-}
  IMovable = interface
    procedure Move(Step: Integer);
  end;
  TMover = class(TInterfacedObject, IMovable) { const differs }
    procedure Move(const Step: Integer); virtual; abstract;
  end;
  TCursor = class
    FItem: Byte;
    property Item: Byte write FItem; enumerator Current; { no getter }
    function Skip(Count: Byte): Boolean; virtual; abstract; enumerator MoveNext; { needs an argument }
  end;
  TFlags = bitpacked record
    Name: AnsiString; { managed }
  end;
  PSelf = ^PSelf; { itself }
begin
end.
