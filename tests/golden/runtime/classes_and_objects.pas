program classes_and_objects;
{$mode objfpc}{$H+}
type
  IShape = interface ['{3F2504E0-4F89-11D3-9A0C-0305E82C3301}'] function Name: string; end;
  ISized = interface ['{3F2504E0-4F89-11D3-9A0C-0305E82C3302}'] function Size(Scale: Integer): Integer; end;
  TBase = class(TInterfacedObject, IShape, ISized)
    Side: Integer;
    constructor Create(ASide: Integer); virtual;
    destructor Destroy; override;
    procedure AfterConstruction; override;
    procedure BeforeDestruction; override;
    class function Kind: string; virtual;
    function Name: string; virtual;
    function Size(Scale: Integer): Integer;
  end;
  TDerived = class(TBase)
    constructor Create(ASide: Integer); override;
    class function Kind: string; override;
    function Name: string; override;
  end;
  TWrapper = class(TInterfacedObject, ISized)
    Inner: ISized;
    property Sized: ISized read Inner implements ISized;
  end;
  TNamer = function: string of object;

  PCell = ^TCell;
  TCell = object
    Note: string;
    constructor Init(Succeeds: Boolean);
    destructor Done; virtual;
    function Value: Integer; virtual;
  end;
  PTenfold = ^TTenfold;
  TTenfold = object(TCell)
    function Value: Integer; virtual;
  end;

constructor TBase.Create(ASide: Integer); begin Side := ASide; end;
destructor TBase.Destroy; begin Write('destroy '); inherited; end;
procedure TBase.AfterConstruction; begin Write('after '); inherited; end;
procedure TBase.BeforeDestruction; begin Write('before '); inherited; end;
class function TBase.Kind: string; begin Result := 'base'; end;
function TBase.Name: string; begin Result := Kind; end;
function TBase.Size(Scale: Integer): Integer; begin Result := Side * Scale; end;

constructor TDerived.Create(ASide: Integer);
begin
  inherited Create(ASide + 1);
  if ASide < 0 then raise TObject.Create;
  if ASide = 0 then Fail;
end;
class function TDerived.Kind: string; begin Result := 'derived'; end;
function TDerived.Name: string; begin Result := '<' + inherited Name + '>'; end;

constructor TCell.Init(Succeeds: Boolean); begin if not Succeeds then Fail; Note := 'n'; end;
destructor TCell.Done; begin Write('done '); end;
function TCell.Value: Integer; begin Result := 1; end;
function TTenfold.Value: Integer; begin Result := 10 * inherited Value; end;

procedure Interfaces;
var Shape: IShape; Wrapper: TWrapper; Sized: ISized; Keep: IUnknown;
begin
  Shape := TDerived.Create(2);
  Wrapper := TWrapper.Create;
  Keep := Wrapper;
  Wrapper.Inner := Shape as ISized;
  Sized := Wrapper;
  Write(Shape.Name, ' ', Sized.Size(5), ' ', (Keep as ISized).Size(2), ' ');
end;

var Maker: class of TBase; Instance: TBase; Namer: TNamer; Cell: PCell; Local: TTenfold;
begin
  Maker := TDerived;
  Instance := Maker.Create(1);
  Namer := @Instance.Name;
  Write(Namer(), ' ', Instance.Kind, ' ', Instance.ClassName, ' ', TMethod(Namer).Data = Pointer(Instance), ' ');
  Instance.Free;
  WriteLn;
  try Maker.Create(-1) except Write('caught ') end;
  WriteLn(Maker.Create(0) = nil);
  Interfaces;
  WriteLn;
  Cell := New(PTenfold, Init(True));
  Write(Cell^.Value, ' ', TypeOf(Cell^) = TypeOf(TTenfold), ' ');
  Dispose(Cell, Done);
  New(Cell, Init(False));
  Local.Init(True);
  WriteLn(Cell = nil, ' ', Local.Value);
end.
