{ Each marked line is refused by FPC too. }
{$mode delphi}
type
  TPair = array[0..1] of Byte;
  TCouple = array[0..1] of Byte;
  TBits = bitpacked record
    Small: 0..3;
  end;
  INameless = interface
  end;
  TBox = class
    FSize: Integer;
    property Size: Integer read FSize write FSize;
  end;
var
  Pair: TPair;
  Couple: TCouple;
  Bits: TBits;
  Box: TBox;
  Kind: TClass;
  Guid: TGuid;
  Nameless: INameless;
  Action: procedure;
  Count: Byte;
  Short: Single;
  Long: Double;
  Items: array of Byte;

procedure Look(const Data);
begin
end;

procedure Change(var Value: Integer);
begin
end;

function Own: Integer;
begin
  Change(Own); { a call, not the result }
end;

function Last(Values: array of Byte): Integer; cdecl;
begin
  Result := High(Values); { C passes no length }
end;

procedure Overlay(const Value: Byte);
var
  Alias: Byte absolute Value;
begin
  Alias := 1; { constant }
end;

begin
  Pair := Couple; { declared apart }
  Long := Double(Short); { another size }
  Look(Count + 1); { has no address }
  Read(Bits.Small); { has no address }
  Box.Size += 1; { a property }
  Box is TBox; { no statement }
  WriteLn(Kind is TBox); { no instance }
  Guid := Nameless; { no GUID }
  WriteLn(Action = nil); { would be called }
  WriteLn(Succ(True)); { no such value }
  for Count := 1 to 256 do WriteLn; { beyond a Byte }
end.
