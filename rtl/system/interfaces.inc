{ Interfaces: counting references, and finding those that an object implements. }

procedure pxx_interface_add_reference(Value: Pointer);
begin
  if Value <> nil then
    IUnknown(Value)._AddRef;
end;

{ Takes over the caller's reference. The old one goes last, since a destructor may look here. }
procedure ReplaceInterface(var Destination: Pointer; Value: Pointer);
var
  Old: Pointer;
begin
  Old := Destination;
  Destination := Value;
  if Old <> nil then
    IUnknown(Old)._Release;
end;

procedure pxx_interface_release(var Value: Pointer);
begin
  ReplaceInterface(Value, nil);
end;

procedure pxx_interface_assign(var Destination: Pointer; Source: Pointer);
begin
  pxx_interface_add_reference(Source);
  ReplaceInterface(Destination, Source);
end;

function TInterfaceEntry.IID: PGuid;
begin
  if IIDRef = nil then
    Exit(nil);
  Result := IIDRef^;
end;

function TInterfaceEntry.IIDStr: PShortString;
begin
  if IIDStrRef = nil then
    Exit(nil);
  Result := IIDStrRef^;
end;

function SameGuid(const A, B: TGuid): Boolean;
begin
  Result := CompareByte(A, B, SizeOf(TGuid)) = 0;
end;

{ Looks for the Guid if there is one, else for the Name. }
function FindInterfaceEntry(Vmt: PVmt; Guid: PGuid; Name: PShortString): PInterfaceEntry;
var
  Index: SizeInt;
begin
  while Vmt <> nil do
  begin
    if Vmt^.vIntfTable <> nil then
      for Index := 0 to SizeInt(Vmt^.vIntfTable^.EntryCount) - 1 do
      begin
        Result := PInterfaceEntry(@Vmt^.vIntfTable^.Entries) + Index;
        if (Guid <> nil) and (Result^.IID <> nil) and SameGuid(Result^.IID^, Guid^)
          or (Guid = nil) and (Result^.IIDStr <> nil) and (Result^.IIDStr^ = Name^) then
          Exit;
      end;
    Vmt := Vmt^.vParent;
  end;
  Result := nil;
end;

class function TObject.GetInterfaceEntry(const IID: TGuid): PInterfaceEntry;
begin
  Result := FindInterfaceEntry(PVmt(Self), @IID, nil);
end;

class function TObject.GetInterfaceEntryByStr(const IIDStr: ShortString): PInterfaceEntry;
begin
  Result := FindInterfaceEntry(PVmt(Self), nil, @IIDStr);
end;

class function TObject.GetInterfaceTable: PInterfaceTable;
begin
  Result := PVmt(Self)^.vIntfTable;
end;

{ Calls the getter of an `implements` property. Counted says that it returns a COM interface. }
function CallDelegateGetter(Instance: PByte; Entry: PInterfaceEntry; Counted: Boolean): Pointer;
type
  TCountedGetter = function: IUnknown of object;
  TPlainGetter = function: Pointer of object;
var
  Getter: TMethod;
begin
  Getter.Data := Instance;
  Getter.Code := Entry^.IOffsetAsCodePtr;
  if Entry^.IType in [etVirtualMethodResult, etVirtualMethodClass] then
    Getter.Code := PCodePointer(PByte(VmtOf(Instance)) + Entry^.IOffset)^;
  Result := nil;
  if Counted then
    IUnknown(Result) := TCountedGetter(Getter)()
  else
    Result := TPlainGetter(Getter)();
end;

{ Returns the interface, with a new reference if it is a COM one; nil if there is none. }
function QueryObject(Instance: PByte; Guid: PGuid; Name: PShortString): Pointer;
var
  Entry: PInterfaceEntry;
begin
  if Instance = nil then
    Exit(nil);
  Entry := FindInterfaceEntry(VmtOf(Instance), Guid, Name);
  if Entry = nil then
    Exit(nil);
  case Entry^.IType of
    etStandard: Result := Instance + Entry^.IOffset;
    etFieldValue: Result := PPointer(Instance + Entry^.IOffset)^;
    etFieldValueClass: Exit(QueryObject(PPointer(Instance + Entry^.IOffset)^, Guid, Name));
    etVirtualMethodResult, etStaticMethodResult:
      Exit(CallDelegateGetter(Instance, Entry, Entry^.IID <> nil));
  else
    Exit(QueryObject(CallDelegateGetter(Instance, Entry, False), Guid, Name));
  end;
  if Entry^.IID <> nil then
    pxx_interface_add_reference(Result);
end;

function TObject.GetInterface(const IID: TGuid; out Obj): Boolean;
begin
  if SameGuid(IID, IObjectInstance) then
    Pointer(Obj) := Pointer(Self)
  else
    Pointer(Obj) := QueryObject(PByte(Self), @IID, nil);
  Result := Pointer(Obj) <> nil;
end;

function TObject.GetInterfaceWeak(const IID: TGuid; out Obj): Boolean;
var
  Entry: PInterfaceEntry;
begin
  Entry := GetInterfaceEntry(IID);
  if (Entry <> nil) and (Entry^.IType = etStandard) then
  begin
    Pointer(Obj) := PByte(Self) + Entry^.IOffset;
    Exit(True);
  end;
  Result := GetInterface(IID, Obj);
  if Result and (Entry <> nil) then
    IUnknown(Obj)._Release;
end;

function TObject.GetInterfaceByStr(const IIDStr: ShortString; out Obj): Boolean;
begin
  Pointer(Obj) := QueryObject(PByte(Self), nil, @IIDStr);
  Result := Pointer(Obj) <> nil;
end;

function TObject.GetInterface(const IIDStr: ShortString; out Obj): Boolean;
begin
  Result := GetInterfaceByStr(IIDStr, Obj);
end;

{ Returns a new reference, or nil. }
function QueryInterfaceOf(Source: Pointer; Guid: PGuid): Pointer;
begin
  Result := nil;
  if (Source <> nil) and (IUnknown(Source).QueryInterface(Guid^, Result) <> S_OK) then
    Result := nil;
end;

function pxx_interface_is_interface(Source: Pointer; Guid: PGuid): Boolean;
begin
  Source := QueryInterfaceOf(Source, Guid);
  Result := Source <> nil;
  pxx_interface_release(Source);
end;

function CheckedCast(Source, Found: Pointer): Pointer;
begin
  if (Source <> nil) and (Found = nil) then
    pxx_runtime_error(ErrorInvalidCast);
  Result := Found;
end;

procedure pxx_interface_as_interface(var Destination: Pointer; Source: Pointer; Guid: PGuid);
begin
  ReplaceInterface(Destination, CheckedCast(Source, QueryInterfaceOf(Source, Guid)));
end;

function pxx_interface_to_object(Source, ClassType: Pointer): Pointer;
begin
  Result := QueryInterfaceOf(Source, @IObjectInstance);
  if not pxx_object_is(Result, ClassType) then
    Result := nil;
end;

function pxx_interface_is_object(Source, ClassType: Pointer): Boolean;
begin
  Result := pxx_interface_to_object(Source, ClassType) <> nil;
end;

function pxx_interface_as_object(Source, ClassType: Pointer): Pointer;
begin
  Result := CheckedCast(Source, pxx_interface_to_object(Source, ClassType));
end;

const
  IUnknownGuid: TGuid = '{00000000-0000-0000-C000-000000000046}';

{ Asks an object's own QueryInterface, without touching its count: it may have no reference yet. }
function AskObject(Instance: Pointer; Guid: PGuid): Pointer;
var
  Unknown: Pointer;
begin
  Result := nil;
  if (Instance <> nil) and TObject(Instance).GetInterfaceWeak(IUnknownGuid, Unknown) then
    Result := QueryInterfaceOf(Unknown, Guid);
end;

function pxx_object_is_interface(Instance: Pointer; Guid: PGuid): Boolean;
var
  Found: Pointer;
begin
  if (Instance <> nil) and TObject(Instance).GetInterfaceWeak(Guid^, Found) then
    Exit(True);
  Found := AskObject(Instance, Guid);
  Result := Found <> nil;
  pxx_interface_release(Found);
end;

procedure pxx_object_as_interface(var Destination: Pointer; Instance: Pointer; Guid: PGuid);
var
  Found: Pointer;
begin
  Found := AskObject(Instance, Guid);
  if Found = nil then
    Found := QueryObject(Instance, Guid, nil);
  ReplaceInterface(Destination, CheckedCast(Instance, Found));
end;

function pxx_object_is_corba(Instance: Pointer; const Name: ShortString): Boolean;
begin
  Result := (Instance <> nil) and (FindInterfaceEntry(VmtOf(Instance), nil, @Name) <> nil);
end;

function pxx_object_as_corba(Instance: Pointer; const Name: ShortString): Pointer;
begin
  Result := CheckedCast(Instance, QueryObject(Instance, nil, @Name));
end;

function AnswerQuery(Instance: TObject; constref IID: TGuid; out Obj): LongInt;
begin
  if Instance.GetInterface(IID, Obj) then
    Result := S_OK
  else
    Result := E_NOINTERFACE;
end;

function TInterfacedObject.QueryInterface(constref IID: TGuid; out Obj): LongInt; cdecl;
begin
  Result := AnswerQuery(Self, IID, Obj);
end;

function AddToCount(var Count: LongInt; Amount: LongInt): LongInt; inline;
begin
  if IsMultiThread then
    Exit(InterlockedExchangeAdd(Count, Amount) + Amount);
  Inc(Count, Amount);
  Result := Count;
end;

function TInterfacedObject._AddRef: LongInt; cdecl;
begin
  Result := AddToCount(FRefCount, 1);
end;

{ The destructor may take and drop references to its own object, which must not run it again. }
function TInterfacedObject._Release: LongInt; cdecl;
begin
  Result := AddToCount(FRefCount, -1);
  if (Result = 0) and (AddToCount(FDestroyCount, 1) = 1) then
    Destroy;
end;

{ A reference held during construction keeps the constructor's own uses from freeing the object. }
class function TInterfacedObject.NewInstance: TObject;
begin
  Result := inherited NewInstance;
  if Result <> nil then
    TInterfacedObject(Result).FRefCount := 1;
end;

procedure TInterfacedObject.AfterConstruction;
begin
  AddToCount(FRefCount, -1);
end;

procedure TInterfacedObject.BeforeDestruction;
begin
  if FRefCount <> 0 then
    pxx_runtime_error(ErrorInvalidPointer);
end;

destructor TInterfacedObject.Destroy;
begin
  FRefCount := 0;
  FDestroyCount := 0;
end;

constructor TAggregatedObject.Create(const AController: IUnknown);
begin
  FController := Pointer(AController);
end;

function TAggregatedObject.GetController: IUnknown;
begin
  Result := IUnknown(FController);
end;

function TAggregatedObject.QueryInterface(constref IID: TGuid; out Obj): LongInt; cdecl;
begin
  Result := IUnknown(FController).QueryInterface(IID, Obj);
end;

function TAggregatedObject._AddRef: LongInt; cdecl;
begin
  Result := IUnknown(FController)._AddRef;
end;

function TAggregatedObject._Release: LongInt; cdecl;
begin
  Result := IUnknown(FController)._Release;
end;

function TContainedObject.QueryInterface(constref IID: TGuid; out Obj): LongInt; cdecl;
begin
  Result := AnswerQuery(Self, IID, Obj);
end;
