{ The records that the compiler emits. Names have only their own length, so what follows one is found by a method. }

function After(constref Name: ShortString): Pointer; inline;
begin
  Result := PByte(@Name) + Length(Name) + 1;
end;

function Aligned(Address: Pointer; Size: SizeInt = SizeOf(Pointer)): Pointer; inline;
begin
{$ifdef FPC_REQUIRES_PROPER_ALIGNMENT}
  Result := Align(Address, Size);
{$else}
  Result := Address;
{$endif}
end;

function TParameterLocation.Reference: Boolean;
begin
  Result := LocType and $80 <> 0;
end;

function TParameterLocation.RegType: TRegisterType;
begin
  Result := TRegisterType(LocType and $7F);
end;

function TParameterLocation.ShiftVal: Int8;
begin
  if Reference then Result := 0 else Result := Int8(Offset);
end;

function TParameterLocations.GetLocation(Index: Byte): PParameterLocation;
begin
  if Index < Count then Result := PParameterLocation(Aligned(PByte(@Count) + 1)) + Index else Result := nil;
end;

function TParameterLocations.Tail: Pointer;
begin
  Result := PParameterLocation(Aligned(PByte(@Count) + 1)) + Count;
end;

function TVmtFieldEntry.Tail: Pointer;
begin
  Result := After(Name);
end;

function TVmtFieldEntry.Next: PVmtFieldEntry;
begin
  Result := Aligned(Tail);
end;

function TVmtFieldTable.GetField(Index: Word): PVmtFieldEntry;
var
  Step: Integer;
begin
  if Index >= Count then Exit(nil);
  Result := @Fields[0];
  for Step := 1 to Index do Result := Result^.Next;
end;

function TArrayTypeData.ElType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(ElTypeRef);
end;

function TArrayTypeData.GetDims(Index: Byte): PTypeInfo;
begin
  Result := DerefTypeInfoPtr(DimsRef[Index]);
end;

function TManagedField.TypeRef: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(TypeRefRef);
end;

function TProcedureParam.ParamType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(ParamTypeRef);
end;

function TProcedureParam.Flags: Byte;
begin
  Result := PByte(@ParamFlags)^;
end;

function TProcedureSignature.ResultType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(ResultTypeRef);
end;

function TProcedureSignature.GetParam(ParamIndex: Integer): PProcedureParam;
var
  Step: Integer;
begin
  if (ParamIndex < 0) or (ParamIndex >= ParamCount) then Exit(nil);
  Result := Aligned(PByte(@ParamCount) + 1);
  for Step := 1 to ParamIndex do Result := Aligned(After(Result^.Name));
end;

function TVmtMethodParam.Name: ShortString;
begin
  Result := NamePtr^;
end;

function TVmtMethodParam.Tail: Pointer;
begin
  Result := PPointer(@ParaLocs) + 1;
end;

function TVmtMethodParam.Next: PVmtMethodParam;
begin
  Result := Aligned(Tail);
end;

function TIntfMethodEntry.Name: ShortString;
begin
  Result := NamePtr^;
end;

function TIntfMethodEntry.GetParam(Index: Word): PVmtMethodParam;
begin
  if Index < ParamCount then Result := PVmtMethodParam(PIntfMethodEntry(@Self) + 1) + Index else Result := nil;
end;

function TIntfMethodEntry.ResultLocs: PParameterLocations;
begin
  if ResultType = nil then Result := nil else Result := PPointer(Tail)[-1];
end;

function TIntfMethodEntry.Tail: Pointer;
begin
  Result := PPointer(PVmtMethodParam(PIntfMethodEntry(@Self) + 1) + ParamCount) + Ord(ResultType <> nil);
end;

function TIntfMethodEntry.Next: PIntfMethodEntry;
begin
  Result := Aligned(Tail);
end;

function TIntfMethodTable.GetMethod(Index: Word): PIntfMethodEntry;
var
  Step: Integer;
begin
  if (RTTICount = $FFFF) or (Index >= RTTICount) then Exit(nil);
  Result := Aligned(PWord(@RTTICount) + 1);
  for Step := 1 to Index do Result := Result^.Next;
end;

function TVmtMethodTable.GetEntry(Index: LongWord): PVmtMethodEntry;
begin
  Result := PVmtMethodEntry(@Entries) + Index;
end;

function TPropInfo.PropType: PTypeInfo;
begin
  Result := PropTypeRef^;
end;

function TPropInfo.Tail: Pointer;
begin
  Result := After(Name);
end;

function TPropInfo.Next: PPropInfo;
begin
  Result := Aligned(Tail);
end;

function TPropData.GetProp(Index: Word): PPropInfo;
var
  Step: Integer;
begin
  if Index >= PropCount then Exit(nil);
  Result := @PropList;
  for Step := 1 to Index do Result := Result^.Next;
end;

function TPropData.Tail: Pointer;
begin
  if PropCount = 0 then Result := PWord(@PropCount) + 1 else Result := GetProp(PropCount - 1)^.Tail;
end;

function TInterfaceData.PropertyTable: PPropData;
begin
  Result := Aligned(After(UnitName));
end;

function TInterfaceData.MethodTable: PIntfMethodTable;
begin
  Result := Aligned(PropertyTable^.Tail);
end;

function TInterfaceRawData.IIDStr: ShortString;
begin
  Result := PShortString(After(UnitName))^;
end;

function TInterfaceRawData.PropertyTable: PPropData;
begin
  Result := Aligned(After(PShortString(After(UnitName))^));
end;

function TInterfaceRawData.MethodTable: PIntfMethodTable;
begin
  Result := Aligned(PropertyTable^.Tail);
end;

function TClassData.PropertyTable: PPropData;
begin
  Result := Aligned(After(UnitName));
end;

function TTypeData.BaseType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(BaseTypeRef);
end;

function TTypeData.CompType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(CompTypeRef);
end;

function TTypeData.ParentInfo: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(ParentInfoRef);
end;

function TTypeData.HelperParent: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(HelperParentRef);
end;

function TTypeData.ExtendedInfo: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(ExtendedInfoRef);
end;

function TTypeData.IntfParent: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(IntfParentRef);
end;

function TTypeData.RawIntfParent: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(RawIntfParentRef);
end;

function TTypeData.ElType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(ElTypeRef);
end;

function TTypeData.ElType2: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(ElType2Ref);
end;

function TTypeData.InstanceType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(InstanceTypeRef);
end;

function TTypeData.RefType: PTypeInfo;
begin
  Result := DerefTypeInfoPtr(RefTypeRef);
end;

function TTypeData.RecInitData: PRecInitData;
begin
  if RecInitInfo = nil then Result := @Self else Result := PRecInitData(GetTypeData(RecInitInfo));
end;

function TTypeData.IIDStr: ShortString;
begin
  Result := PShortString(After(RawIntfUnit))^;
end;

function DerefTypeInfoPtr(Info: PPTypeInfo): PTypeInfo;
begin
  if Info = nil then Result := nil else Result := Info^;
end;

function AlignTypeData(P: Pointer): Pointer;
begin
  Result := Aligned(P, SizeOf(Int64));
end;

function AlignTParamFlags(P: Pointer): Pointer;
begin
  Result := Aligned(P, SizeOf(TParamFlags));
end;

function AlignPTypeInfo(P: Pointer): Pointer;
begin
  Result := Aligned(P);
end;

function GetTypeData(TypeInfo: PTypeInfo): PTypeData;
begin
  Result := AlignTypeData(After(TypeInfo^.Name));
end;
