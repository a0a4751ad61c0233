program old_objects;
{$mode objfpc}{$H+}
type
  TFragile = object
    Note: string;
    constructor Init;
    destructor Done; virtual;
  end;
  TLocalVisit = procedure(Frame: Pointer; Item: Integer);

constructor TFragile.Init; begin Note := StringOfChar('n', 2); raise TObject.Create; end;
destructor TFragile.Done; begin Write('done ', Note, ' '); end;

procedure ForEach(Visit: CodePointer; Count: Integer);
var Item: Integer;
begin
  for Item := 1 to Count do
    TLocalVisit(Visit)(get_caller_frame(get_frame, get_pc_addr), Item);
end;

function Total(Depth: Integer): Integer;
var Sum: Integer;
  procedure Add(Item: Integer);
  begin
    if Depth > 0 then Inc(Sum, Total(Depth - 1));
    Inc(Sum, Item);
  end;
begin
  Sum := 0;
  ForEach(@Add, 3);
  Result := Sum;
end;

var Fragile: ^TFragile; Before: PtrUInt;
begin
  Before := GetFPCHeapStatus.CurrHeapUsed;
  try New(Fragile, Init) except Write('caught ') end;
  WriteLn(GetFPCHeapStatus.CurrHeapUsed - Before);
  WriteLn(Total(2));
end.
