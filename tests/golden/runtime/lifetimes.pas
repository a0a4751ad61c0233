program lifetimes;
{$mode objfpc}{$H+}{$modeswitch advancedrecords}
uses TypInfo;
type
  THandle = record
    Id: Integer;
    class operator Initialize(var R: THandle);
    class operator Finalize(var R: THandle);
  end;
  TTracked = class(TInterfacedObject) destructor Destroy; override; end;
  TDates = array of TDateTime;
{$M+}{$interfaces corba}
  IRaw = interface ['raw'] procedure Act; end;

class operator THandle.Initialize(var R: THandle); begin R.Id := 1; Write('init '); end;
class operator THandle.Finalize(var R: THandle); begin Write('final', R.Id, ' '); end;
destructor TTracked.Destroy; begin Write('freed '); end;
function Opened: THandle; begin Result.Id := 5; end;
function Made: IUnknown; begin Result := TTracked.Create; end;

procedure InPlace;
var Handle: THandle; Item: IUnknown;
  procedure Drop; begin Item := nil; end;
begin
  Handle := Opened;
  Item := Made;
  Drop;
  Write('dropped ');
end;

procedure Tags(const Items: array of const); begin WriteLn(Items[0].VType); end;

var Money: Currency; Narrow: Single; Wide: Double; Text: WideString; Small: LongInt; Code: Integer;
begin
  InPlace;
  WriteLn;
  Narrow := 12346.678; Money := Narrow; Write(Money:0:4, ' ');
  Wide := 0.00005; Money := Wide; WriteLn(Money:0:4);
  Tags([Text]);
  WriteLn(GetTypeKind(WideString), ' ', GetTypeData(TypeInfo(TDates))^.VarType);
  WriteLn(PInterfaceRawData(GetTypeData(TypeInfo(IRaw)))^.MethodTable^.RTTICount);
  Val('2147483648', Small, Code);
  WriteLn((Code = 0) = (SizeOf(Pointer) = 8));
end.
