{ Initialising, finalising and copying values by their type information, which has FPC's layout:
  a kind, a name, and then data that depend on the kind. }

{$ifndef FPC_REQUIRES_PROPER_ALIGNMENT}
  {$packrecords 1}
{$endif}
type
  PManagementOperators = ^TManagementOperators;
  TManagementOperators = record
    OnInitialize, OnFinalize, OnAddRef: procedure(Value: Pointer);
    OnCopy: procedure(Source, Destination: Pointer);
  end;

  PManagedField = ^TManagedField;
  TManagedField = record
    TypeInfo: PPointer;
    Offset: SizeInt;
  end;

  { A record's full information starts with the address of this shorter kind. }
  PRecordData = ^TRecordData;
  TRecordData = record
    ManagedInfo: Pointer;
    Size: LongInt;
    InitialiserOffsets: Pointer;
    Operators: PManagementOperators;
    FieldCount: LongInt;
    Fields: array[0..0] of TManagedField;
  end;

  PStaticArrayData = ^TStaticArrayData;
  TStaticArrayData = record
    Size, ElementCount: SizeInt;
    Element: PPointer;
  end;

  PDynamicArrayData = ^TDynamicArrayData;
  TDynamicArrayData = record
    ElementSize: SizeInt;
    Element: PPointer;
    VariantType: LongInt;
    ManagedElement: PPointer; { nil unless the elements are managed }
  end;

  PClassData = ^TClassData;
  TClassData = record
    ClassType, Parent: Pointer;
    PropertyCount: SmallInt;
    UnitName: ShortString;
  end;

  PPublishedMethods = ^TPublishedMethods;
  TPublishedMethods = record
    Count: DWord;
    Entries: array[0..0] of record
      Name: PShortString;
      Address: CodePointer;
    end;
  end;

  { Each field follows the last character of the name before it. }
  PPublishedField = ^TPublishedField;
  TPublishedField = record
    Offset: PtrUInt;
    ClassIndex: Word;
    Name: ShortString;
  end;
  PPublishedFields = ^TPublishedFields;
  TPublishedFields = record
    Count: Word;
    Classes: Pointer;
    First: TPublishedField;
  end;
{$packrecords default}

const
  CompositeKinds = [tkArray, tkRecord, tkObject];

function KindOf(TypeInfo: Pointer): TTypeKind; inline;
begin
  Result := TTypeKind(TypeInfo^);
end;

function AfterName(const Name: ShortString; Alignment: SizeUInt): Pointer; inline;
begin
  Result := PByte(@Name) + 1 + Length(Name);
{$ifdef FPC_REQUIRES_PROPER_ALIGNMENT}
  Result := Align(Result, Alignment);
{$endif}
end;

function TypeData(TypeInfo: Pointer): Pointer; inline;
begin
  Result := AfterName(PShortString(PByte(TypeInfo) + 1)^, SizeOf(QWord));
end;

function RecordData(TypeInfo: Pointer): PRecordData; inline;
begin
  Result := TypeData(TypeInfo);
  if Result^.ManagedInfo <> nil then
    Result := TypeData(Result^.ManagedInfo);
end;

function FieldOf(Data: PRecordData; Index: SizeInt): PManagedField; inline;
begin
  Result := PManagedField(@Data^.Fields) + Index;
end;

{ Zero for a type that has nothing to manage. }
function ManagedSize(TypeInfo: Pointer): SizeInt;
begin
  case KindOf(TypeInfo) of
    tkAString, tkWString, tkUString, tkDynArray, tkInterface: Result := SizeOf(Pointer);
    tkVariant: Result := SizeOf(TVarData);
    tkRecord, tkObject: Result := RecordData(TypeInfo)^.Size;
    tkArray:
      if ManagedSize(PStaticArrayData(TypeData(TypeInfo))^.Element^) = 0 then
        Result := 0
      else
        Result := PStaticArrayData(TypeData(TypeInfo))^.Size;
  else
    Result := 0;
  end;
end;

type
  TValueAction = procedure(Value, TypeInfo: Pointer);

procedure ActOnMany(Action: TValueAction; Value: PByte; TypeInfo: Pointer; Count: SizeInt);
var
  Size, Index: SizeInt;
begin
  Size := ManagedSize(TypeInfo);
  { An empty record may have management operators. }
  if (Size > 0) or (KindOf(TypeInfo) = tkRecord) then
    for Index := 0 to Count - 1 do
      Action(Value + Index * Size, TypeInfo);
end;

procedure ActOnElements(Action: TValueAction; Value: PByte; Data: PStaticArrayData);
begin
  ActOnMany(Action, Value, Data^.Element^, Data^.ElementCount);
end;

procedure ActOnFields(Action: TValueAction; Value: PByte; Data: PRecordData); inline;
var
  Index: SizeInt;
begin
  for Index := 0 to Data^.FieldCount - 1 do
    Action(Value + FieldOf(Data, Index)^.Offset, FieldOf(Data, Index)^.TypeInfo^);
end;

procedure pxx_initialize(Value, TypeInfo: Pointer);
var
  Data: PRecordData;
begin
  case KindOf(TypeInfo) of
    tkAString, tkWString, tkUString, tkDynArray, tkInterface: PPointer(Value)^ := nil;
    tkVariant: PVarData(Value)^ := Default(TVarData);
    tkArray: ActOnElements(@pxx_initialize, Value, TypeData(TypeInfo));
    tkRecord, tkObject:
      begin
        Data := RecordData(TypeInfo);
        ActOnFields(@pxx_initialize, Value, Data);
        if (Data^.Operators <> nil) and Assigned(Data^.Operators^.OnInitialize) then
          Data^.Operators^.OnInitialize(Value);
      end;
  end;
end;

procedure pxx_finalize(Value, TypeInfo: Pointer);
var
  Data: PRecordData;
begin
  case KindOf(TypeInfo) of
    tkAString, tkWString, tkUString: pxx_ansi_release(PPointer(Value)^);
    tkDynArray: pxx_array_release(PPointer(Value)^, TypeInfo);
    tkInterface: pxx_interface_release(PPointer(Value)^);
    tkVariant: pxx_variant_release(Value);
    tkArray: ActOnElements(@pxx_finalize, Value, TypeData(TypeInfo));
    tkRecord, tkObject:
      begin
        Data := RecordData(TypeInfo);
        if (Data^.Operators <> nil) and Assigned(Data^.Operators^.OnFinalize) then
          Data^.Operators^.OnFinalize(Value);
        ActOnFields(@pxx_finalize, Value, Data);
      end;
  end;
end;

procedure pxx_add_reference(Value, TypeInfo: Pointer);
var
  Data: PRecordData;
begin
  case KindOf(TypeInfo) of
    tkAString, tkWString, tkUString: pxx_ansi_add_reference(PPointer(Value)^);
    tkDynArray: pxx_array_add_reference(PPointer(Value)^);
    tkInterface: pxx_interface_add_reference(PPointer(Value)^);
    tkVariant: pxx_variant_add_reference(Value);
    tkArray: ActOnElements(@pxx_add_reference, Value, TypeData(TypeInfo));
    tkRecord, tkObject:
      begin
        Data := RecordData(TypeInfo);
        ActOnFields(@pxx_add_reference, Value, Data);
        if (Data^.Operators <> nil) and Assigned(Data^.Operators^.OnAddRef) then
          Data^.Operators^.OnAddRef(Value);
      end;
  end;
end;

{ Assigns the managed fields, which are listed by ascending offset, and moves what lies between. }
procedure CopyRecord(Destination, Source: PByte; Data: PRecordData);
var
  Index, Done: SizeInt;
  Field: PManagedField;
begin
  if (Data^.Operators <> nil) and Assigned(Data^.Operators^.OnCopy) then
  begin
    Data^.Operators^.OnCopy(Source, Destination);
    Exit;
  end;
  Done := 0;
  for Index := 0 to Data^.FieldCount - 1 do
  begin
    Field := FieldOf(Data, Index);
    if Field^.Offset > Done then
      Move(Source[Done], Destination[Done], Field^.Offset - Done);
    pxx_copy(Destination + Field^.Offset, Source + Field^.Offset, Field^.TypeInfo^);
    Done := Field^.Offset + ManagedSize(Field^.TypeInfo^);
  end;
  Move(Source[Done], Destination[Done], Data^.Size - Done);
end;

procedure pxx_copy(Destination, Source, TypeInfo: Pointer);
var
  Data: PStaticArrayData;
begin
  case KindOf(TypeInfo) of
    tkAString, tkWString, tkUString: pxx_ansi_assign(PPointer(Destination)^, PPointer(Source)^);
    tkDynArray: pxx_array_assign(PPointer(Destination)^, PPointer(Source)^, TypeInfo);
    tkInterface: pxx_interface_assign(PPointer(Destination)^, PPointer(Source)^);
    tkVariant: pxx_variant_assign(Destination, Source);
    tkRecord, tkObject: CopyRecord(Destination, Source, RecordData(TypeInfo));
    tkArray:
      begin
        Data := TypeData(TypeInfo);
        CopyArray(Destination, Source, Data^.Element^, Data^.ElementCount);
      end;
  end;
end;

procedure pxx_initialize_many(Value, TypeInfo: Pointer; Count: SizeInt);
begin
  ActOnMany(@pxx_initialize, Value, TypeInfo, Count);
end;

procedure pxx_finalize_many(Value, TypeInfo: Pointer; Count: SizeInt);
begin
  ActOnMany(@pxx_finalize, Value, TypeInfo, Count);
end;

procedure pxx_add_reference_many(Value, TypeInfo: Pointer; Count: SizeInt);
begin
  ActOnMany(@pxx_add_reference, Value, TypeInfo, Count);
end;

procedure InitializeArray(P, TypeInfo: Pointer; Count: SizeInt);
begin
  pxx_initialize_many(P, TypeInfo, Count);
end;

procedure FinalizeArray(P, TypeInfo: Pointer; Count: SizeInt);
begin
  pxx_finalize_many(P, TypeInfo, Count);
end;

procedure CopyArray(Dest, Source, TypeInfo: Pointer; Count: SizeInt);
var
  Size, Index: SizeInt;
begin
  Size := ManagedSize(TypeInfo);
  for Index := 0 to Count - 1 do
    pxx_copy(PByte(Dest) + Index * Size, PByte(Source) + Index * Size, TypeInfo);
end;
