{ Types and their properties. Opens the type section that routines.inc goes on with. }

class function TRttiContext.Create: TRttiContext;
begin
  Result := Default(TRttiContext);
end;

procedure TRttiContext.Free;
begin
end;

function TRttiContext.GetType(ATypeInfo: PTypeInfo): TRttiType;
begin
  Result := Describe(ATypeInfo);
end;

function TRttiContext.GetType(AClass: TClass): TRttiType;
begin
  if AClass = nil then Result := nil else Result := Describe(AClass.ClassInfo);
end;

function TRttiObject.GetHandle: Pointer;
begin
  Result := FHandle;
end;

procedure TRttiObject.AfterConstruction;
begin
  Insert(Self, Descriptions, Length(Descriptions));
end;

function TRttiNamedObject.GetName: string;
begin
  Result := FName;
end;

function TRttiType.GetAsInstance: TRttiInstanceType;
begin
  Result := Self as TRttiInstanceType;
end;

function TRttiType.GetIsInstance: Boolean;
begin
  Result := TypeKind = tkClass;
end;

function TRttiType.GetIsManaged: Boolean;
begin
  Result := Rtti.IsManaged(FHandle);
end;

function TRttiType.GetIsOrdinal: Boolean;
begin
  Result := TypeKind in [tkInteger, tkInt64, tkQWord, tkBool, tkEnumeration] + CharacterKinds;
end;

function TRttiType.GetIsRecord: Boolean;
begin
  Result := TypeKind = tkRecord;
end;

function TRttiType.GetIsSet: Boolean;
begin
  Result := TypeKind = tkSet;
end;

function TRttiType.GetTypeKind: TTypeKind;
begin
  Result := PTypeInfo(FHandle)^.Kind;
end;

function TRttiType.GetTypeSize: Integer;
begin
  Result := SizeOfType(FHandle);
end;

function TRttiType.GetBaseType: TRttiType;
begin
  Result := nil;
end;

constructor TRttiType.Create(ATypeInfo: PTypeInfo);
begin
  FHandle := ATypeInfo;
  FName := ATypeInfo^.Name;
  FTypeData := GetTypeData(ATypeInfo);
end;

function TRttiType.GetProperties: specialize TArray<TRttiProperty>;
begin
  Result := nil;
end;

function TRttiType.GetProperty(const AName: string): TRttiProperty;
begin
  for Result in GetProperties do if SameText(Result.Name, AName) then Exit;
  Result := nil;
end;

function TRttiType.GetDeclaredMethods: specialize TArray<TRttiMethod>;
begin
  Result := nil;
end;

function TRttiType.GetMethods: specialize TArray<TRttiMethod>;
begin
  Result := GetDeclaredMethods;
  if BaseType <> nil then Result := Concat(Result, BaseType.GetMethods);
end;

function TRttiType.GetMethod(const AName: string): TRttiMethod;
begin
  for Result in GetMethods do if SameText(Result.Name, AName) then Exit;
  Result := nil;
end;

function TRttiFloatType.FloatType: TFloatType;
begin
  Result := FTypeData^.FloatType;
end;

function TRttiOrdinalType.OrdType: TOrdType;
begin
  Result := FTypeData^.OrdType;
end;

function TRttiOrdinalType.MinValue: LongInt;
begin
  Result := FTypeData^.MinValue;
end;

function TRttiOrdinalType.MaxValue: LongInt;
begin
  Result := FTypeData^.MaxValue;
end;

function TRttiInt64Type.MinValue: Int64;
begin
  Result := FTypeData^.MinInt64Value;
end;

function TRttiInt64Type.MaxValue: Int64;
begin
  Result := FTypeData^.MaxInt64Value;
end;

function TRttiInt64Type.Unsigned: Boolean;
begin
  Result := TypeKind = tkQWord;
end;

function TRttiStringType.StringKind: TRttiStringKind;
begin
  case TypeKind of
    tkSString: Result := skShortString;
    tkWString: Result := skWideString;
    tkUString: Result := skUnicodeString;
  else
    Result := skAnsiString;
  end;
end;

function TRttiPointerType.ReferredType: TRttiType;
begin
  Result := Describe(FTypeData^.RefType);
end;

function TRttiMember.GetVisibility: TMemberVisibility;
begin
  Result := mvPublished;
end;

constructor TRttiMember.Create(AParent: TRttiType);
begin
  FParent := AParent;
end;

constructor TRttiProperty.Create(AParent: TRttiType; APropInfo: PPropInfo);
begin
  inherited Create(AParent);
  FHandle := APropInfo;
  FName := APropInfo^.Name;
end;

function TRttiProperty.PropertyType: TRttiType;
begin
  Result := Describe(PPropInfo(FHandle)^.PropType);
end;

function TRttiProperty.IsReadable: Boolean;
begin
  Result := IsReadableProp(PPropInfo(FHandle));
end;

function TRttiProperty.IsWritable: Boolean;
begin
  Result := IsWriteableProp(PPropInfo(FHandle));
end;

function TRttiProperty.GetValue(Instance: Pointer): TValue;
var
  Info: PPropInfo;
  Holder: TObject absolute Instance;
  Ordinal: Int64;
begin
  Info := FHandle;
  TValue.Make(nil, Info^.PropType, Result);
  case Result.Kind of
    tkSString: Move(ShortString(GetStrProp(Holder, Info)), Result.GetReferenceToRawData^, Result.DataSize);
    tkAString: PAnsiString(Result.GetReferenceToRawData)^ := GetStrProp(Holder, Info);
    tkWString, tkUString: PUnicodeString(Result.GetReferenceToRawData)^ := GetUnicodeStrProp(Holder, Info);
    tkVariant: PVariant(Result.GetReferenceToRawData)^ := GetVariantProp(Holder, Info);
    tkMethod: Result.FData.FAsMethod := GetMethodProp(Holder, Info);
    tkFloat:
      case Result.TypeData^.FloatType of
        ftSingle: Result.FData.FAsSingle := GetFloatProp(Holder, Info);
        ftDouble: Result.FData.FAsDouble := GetFloatProp(Holder, Info);
        ftExtended: PExtended(Result.GetReferenceToRawData)^ := GetFloatProp(Holder, Info);
        ftComp: Result.FData.FAsSInt64 := Round(GetFloatProp(Holder, Info));
        ftCurr: Result.FData.FAsCurr := GetFloatProp(Holder, Info);
      end;
  else
    Ordinal := GetOrdProp(Holder, Info);
    TValue.Make(@Ordinal, Info^.PropType, Result);
  end;
end;

procedure TRttiProperty.SetValue(Instance: Pointer; const AValue: TValue);
var
  Info: PPropInfo;
  Holder: TObject absolute Instance;
begin
  Info := FHandle;
  if Info^.PropType^.Kind in [tkVariant, tkMethod, tkDynArray, tkSet] then
    RequireCast(AValue.Kind = Info^.PropType^.Kind);
  case Info^.PropType^.Kind of
    tkSString, tkAString: SetStrProp(Holder, Info, AValue.AsString);
    tkWString, tkUString: SetUnicodeStrProp(Holder, Info, AValue.AsUnicodeString);
    tkVariant: SetVariantProp(Holder, Info, PVariant(AValue.GetReferenceToRawData)^);
    tkMethod: SetMethodProp(Holder, Info, AValue.FData.FAsMethod);
    tkFloat: SetFloatProp(Holder, Info, AValue.AsExtended);
    tkClass: SetObjectProp(Holder, Info, AValue.AsObject);
    tkInterface: SetInterfaceProp(Holder, Info, AValue.AsInterface);
    tkDynArray: SetDynArrayProp(Holder, Info, PPointer(AValue.GetReferenceToRawData)^);
    tkSet, tkInterfaceRaw: SetOrdProp(Holder, Info, AValue.FData.FAsSInt64);
  else
    SetOrdProp(Holder, Info, AValue.AsOrdinal);
  end;
end;

function TRttiInstanceType.GetBaseType: TRttiType;
begin
  Result := Describe(FTypeData^.ParentInfo);
end;

constructor TRttiInstanceType.Create(ATypeInfo: PTypeInfo);
var
  Infos: array of PPropInfo = nil;
  Index: Integer;
begin
  inherited Create(ATypeInfo);
  SetLength(Infos, FTypeData^.PropCount);
  SetLength(FProperties, Length(Infos));
  GetPropInfos(ATypeInfo, PPropList(Infos));
  for Index := 0 to High(Infos) do FProperties[Index] := TRttiProperty.Create(Self, Infos[Index]);
end;

function TRttiInstanceType.GetProperties: specialize TArray<TRttiProperty>;
var
  Each: TRttiProperty;
begin
  Result := Copy(FProperties);
  { A property that is inherited unchanged is its ancestor's own object. }
  if BaseType <> nil then
    for Each in BaseType.GetProperties do
      with PPropInfo(Each.Handle)^ do
        if Result[NameIndex].Handle = Each.Handle then Result[NameIndex] := Each;
end;

function TRttiInstanceType.MetaClassType: TClass;
begin
  Result := FTypeData^.ClassType;
end;

function TRttiInstanceType.DeclaringUnitName: string;
begin
  Result := FTypeData^.UnitName;
end;
