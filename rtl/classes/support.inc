{ Small routines that several topics use. }

function Smaller(A, B: Int64): Int64; inline;
begin
  if A < B then Result := A else Result := B;
end;

function Larger(A, B: Int64): Int64; inline;
begin
  if A > B then Result := A else Result := B;
end;

{ The capacity that follows a full one: growth is geometric, and gentler for large lists. }
function NextCapacity(Capacity: Integer): Integer;
begin
  if Capacity > 127 then Result := Capacity + Capacity div 2 else Result := 2 * Capacity + 4;
end;

function IndexOfPointer(Items: PPointer; Count: SizeInt; Item: Pointer): SizeInt;
var
  Index: SizeInt;
begin
  for Index := 0 to Count - 1 do
    if Items[Index] = Item then Exit(Index);
  Result := -1;
end;

procedure WriteText(Stream: TStream; const Text: RawByteString);
begin
  Stream.WriteBuffer(Pointer(Text)^, Length(Text));
end;

procedure WriteBytes(Stream: TStream; const Bytes: TBytes);
begin
  Stream.WriteBuffer(Pointer(Bytes)^, Length(Bytes));
end;

const
  FilerBufferSize = 4096;
  HexCharacters = ['0'..'9', 'A'..'F', 'a'..'f'];

function HexDigitValue(Digit: Char): Byte;
begin
  Result := Ord(Digit) and 15 + 9 * Ord(Digit > '9');
end;

{ The text form writes the bytes of a string as numbers, so text whose characters all fit a byte is those bytes. }
function NarrowText(const Wide: UnicodeString): string;
var
  Index: SizeInt;
begin
  Result := '';
  SetLength(Result, Length(Wide));
  for Index := 1 to Length(Wide) do
    if Ord(Wide[Index]) > High(Byte) then Exit(string(Wide)) else Result[Index] := Chr(Ord(Wide[Index]));
end;

function ComponentBehind(const Intf: IInterface): TComponent;
var
  Reference: IInterfaceComponentReference;
begin
  if Supports(Intf, IInterfaceComponentReference, Reference) then Result := Reference.GetComponent else Result := nil;
end;

type
  TPropInfos = array of PPropInfo;

function PropertiesOf(Instance: TObject): TPropInfos;
begin
  Result := nil;
  SetLength(Result, GetTypeData(Instance.ClassInfo)^.PropCount);
  GetPropInfos(Instance.ClassInfo, PPropList(Result));
end;

function ObserverOf(Observer: TObject): IFPObserver;
begin
  if not Observer.GetInterface(SGUIDObserver, Result) then
    raise EObserver.CreateFmt(SErrNotObserver, [Observer.ClassName]);
end;
