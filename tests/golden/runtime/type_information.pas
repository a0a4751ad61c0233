program type_information;
{$mode objfpc}{$H+}
uses TypInfo;
type
  TColour = (Red, Green, Blue);
  TCool = Green..Blue;
  TColours = set of TColour;
  TGrid = array[1..2, TColour] of string;
  TNames = array of string;
  TPair = record Key: Integer; Value: string; end;
  TEvent = procedure(Sender: TObject; var Handled: Boolean) of object;
  TNote = record Code: Cardinal; end;
{$M+}
  TPart = class end;
  TWidget = class
  private
    FCaption: string; FColours: TColours; FWidth: Integer;
    function GetSide(Index: Integer): Integer;
    procedure SetWidth(Value: Integer); virtual;
    procedure Five(var Message: TNote); message 5;
  published
    Part: TPart;
    procedure Click;
    property Caption: string read FCaption write FCaption;
    property Width: Integer read FWidth write SetWidth stored False default 4;
    property Left: Integer index 3 read GetSide;
  end;
  TButton = class(TWidget)
  published
    property Colours: TColours read FColours write FColours default [Blue];
    property Width default 7;
  end;

function TWidget.GetSide(Index: Integer): Integer; begin Result := Index * 11; end;
procedure TWidget.SetWidth(Value: Integer); begin FWidth := Value * 2; end;
procedure TWidget.Five(var Message: TNote); begin WriteLn('message ', Message.Code); end;
procedure TWidget.Click; begin end;

var Button: TButton; List: PPropList; I: Integer; Note: TNote = (Code: 5);
begin
  with GetTypeData(TypeInfo(TCool))^ do WriteLn(MinValue, MaxValue, BaseType^.Name, GetEnumName(TypeInfo(TCool), 2));
  with GetTypeData(TypeInfo(TGrid))^.ArrayData do WriteLn(ElCount, ' ', DimCount, ' ', ElType^.Name, ' ', Dims[1]^.Name);
  with GetTypeData(TypeInfo(TNames))^ do WriteLn(ElType2^.Kind, ' ', VarType, ' ', DynUnitName);
  with GetTypeData(TypeInfo(TPair))^ do WriteLn(TotalFieldCount, ' ', RecInitData^.ManagedFieldCount);
  with GetTypeData(TypeInfo(TEvent))^ do WriteLn(MethodKind, ' ', ParamCount);
  Button := TButton.Create;
  for I := 0 to GetPropList(Button, List) - 1 do
    with List^[I]^ do WriteLn(NameIndex, ' ', Name, ' ', PropType^.Name, ' ', Default, ' ', PropProcs);
  FreeMem(List);
  SetOrdProp(Button, 'Width', 8);
  SetSetProp(Button, 'Colours', '[Red,Blue]');
  WriteLn(Button.Width, ' ', GetOrdProp(Button, 'Left'), ' ', GetSetProp(Button, 'Colours'));
  WriteLn(Button.MethodName(Button.MethodAddress('click')), ' ', Button.FieldAddress('part') = @Button.Part);
  Button.Dispatch(Note);
  Button.Free;
end.
