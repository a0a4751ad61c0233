program corner_rules;
{$mode objfpc}{$H+}{$modeswitch advancedrecords}
uses TypInfo;
type
  TNode = class
    Number: Integer;
    function Guarded(Raises: Boolean): Integer; safecall;
    function SafeCallException(Instance: TObject; Address: CodePointer): HResult; override;
  end;
  TRefuser = object constructor Init; end;
  TEmpty = record class operator Initialize(var R: TEmpty); end;
  TRow = array[0..3] of Word;
  TRows = array[Boolean] of TRow;
{$M+}
  IPublishes = interface function Get: Integer; property Value: Integer read Get; end;
  TTexts = class
  private
    FText: string;
  published
    property Text: string read FText nodefault;
  end;

procedure Fail; begin WriteLn('the procedure'); end;
constructor TRefuser.Init; begin Fail; end;
class operator TEmpty.Initialize(var R: TEmpty); begin Write('initialised '); end;

function TNode.Guarded(Raises: Boolean): Integer; safecall;
begin
  if Raises then raise TObject.Create;
  Result := Number;
end;

function TNode.SafeCallException(Instance: TObject; Address: CodePointer): HResult;
begin
  Write('converted ');
  Result := 1;
end;

var Kept: ^TRow;
procedure Keep(var Anything); begin Kept := @Anything; end;
function Successor: TRow; begin Result[0] := 0; Result[0] := Kept^[0] + 1; end;

procedure Aliased;
var Row: TRow;
begin
  Row[0] := 4;
  Keep(Row);
  Row := Successor;
  WriteLn(Row[0]);
end;

{$R+}
function Third(const Items: array of Word): Word; cdecl; begin Result := Items[2]; end;

function Narrowed(Wide: Integer): Byte;
begin
{$R-}
  Result := Wide
{$R+}
end;

var First, Node, Other: TNode; Refuser: TRefuser; Numbers: array of Word; Room: Pointer;
begin
  Node := TNode.Create; Other := TNode.Create; Other.Number := 2;
  First := Node;
  with Node do begin Node := Other; WriteLn(Number); end;
  WriteLn(Node.Guarded(False));
  Node.Guarded(True);
  First.Free;
  Other.Free;
  WriteLn(Refuser.Init);
  Aliased;
  Numbers := [1, 2, 3];
  Delete(Numbers, -1, 2);
  WriteLn(Length(Numbers), ' ', Narrowed(345));
  WriteLn(Third(Numbers));
  InitializeArray(@Room, TypeInfo(TEmpty), 1);
  WriteLn(GetTypeData(TypeInfo(TRows))^.ArrayData.ElCount);
  WriteLn(PInterfaceData(GetTypeData(TypeInfo(IPublishes)))^.PropertyTable^.PropCount);
  WriteLn(GetPropInfo(TTexts, 'Text')^.Default);
end.
