{ Properties, class members, helpers and the forms of `inherited`. }
program members;
{$mode objfpc}{$H+}{$modeswitch typehelpers}{$scopedenums on}

type
  TSide = (Left, Right);
  TNumbers = array of LongInt;
  TGrid = class
  type
    TCorner = record x, y: LongInt end;
  const
    Size = 3;
  class var
    Made: LongInt;
  private
    FCells: array[0..Size - 1, 0..Size - 1] of LongInt;
    FCorner: TCorner;
    function GetCell(x, y: LongInt): LongInt;
    procedure SetCell(x, y, value: LongInt);
    function GetDiagonal(i: LongInt): LongInt;
  public
    constructor Create(fill: LongInt); virtual;
    procedure Describe(const prefix: string); virtual;
    property Cells[x, y: LongInt]: LongInt read GetCell write SetCell; default;
    property Centre: LongInt index 1 read GetDiagonal;
    property CornerY: LongInt read FCorner.y write FCorner.y;
    class property Count: LongInt read Made;
  end;
  TGridClass = class of TGrid;
  TLoudGrid = class(TGrid)
    constructor Create(fill: LongInt); override;
    procedure Describe(const prefix: string); override;
  end;
  TTextHelper = type helper for string
    function Twice: string;
  end;

function TGrid.GetCell(x, y: LongInt): LongInt; begin Result := FCells[x, y] end;
procedure TGrid.SetCell(x, y, value: LongInt); begin FCells[x][y] := value end;
function TGrid.GetDiagonal(i: LongInt): LongInt; begin Result := Self[i, i] end;
constructor TGrid.Create(fill: LongInt); begin Cells[1, 1] := fill; Made += 1 end;
procedure TGrid.Describe(const prefix: string); begin WriteLn(prefix, ClassName, ' ', Centre) end;
constructor TLoudGrid.Create(fill: LongInt); begin inherited Create(fill * 10) end;
procedure TLoudGrid.Describe(const prefix: string); begin inherited; inherited Describe('again ') end;
function TTextHelper.Twice: string; begin Result := Self + Self end;

function Sum(const items: array of LongInt): LongInt;
var
  item: LongInt;
begin
  Result := 0;
  for item in items do Result += item;
end;

var
  kind: TGridClass = TLoudGrid;
  grid: TGrid;
  numbers: TNumbers;
begin
  grid := kind.Create(4);
  grid.Describe('a ');
  grid[0, 2] := 7;
  grid.CornerY := grid[0, 2] + TGrid.Size;
  WriteLn(grid.CornerY, ' ', TGrid.Count, ' ', SizeOf(TGrid.TCorner), ' ', SizeOf(TGrid.TCorner.x), ' ', TSide.Right);
  WriteLn(grid is TLoudGrid, ' ', grid is kind, ' ', (grid as TLoudGrid).Centre, ' ', 'ab'.Twice.Twice);
  grid.Free;
  numbers := TNumbers.Create(1, 2, 3, 4);
  WriteLn(Sum(numbers), ' ', Sum(numbers[1..2]), ' ', Sum(grid.Made), ' ', Sum([]), ' ', System.Length(numbers));
end.
