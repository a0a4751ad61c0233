{ Procedural types, and interfaces with their methods. }

constructor TRttiParameter.Create(const AName: string; AType: PTypeInfo; AFlags: TParamFlags);
begin
  FName := AName;
  FType := AType;
  FFlags := AFlags;
end;

function TRttiParameter.ParamType: TRttiType;
begin
  Result := Describe(FType);
end;

function TRttiParameter.ToString: string;
begin
  Result := Name;
  if FType <> nil then Result := Result + ': ' + BoolToStr(pfArray in FFlags, 'array of ', '') + FType^.Name;
  if pfVar in FFlags then Result := 'var ' + Result
  else if pfConst in FFlags then Result := 'const ' + Result
  else if pfOut in FFlags then Result := 'out ' + Result
  else if pfConstRef in FFlags then Result := 'constref ' + Result;
end;

procedure TRttiSignature.Add(const Name: string; Info: PTypeInfo; Flags: TParamFlags);
begin
  Insert(TRttiParameter.Create(Name, Info, Flags), Parameters, Length(Parameters));
end;

function TRttiSignature.Visible: specialize TArray<TRttiParameter>;
var
  Each: TRttiParameter;
begin
  Result := nil;
  for Each in Parameters do
    if not (pfHidden in Each.Flags) then Insert(Each, Result, Length(Result));
end;

function TRttiSignature.Call(Code: CodePointer; const Instance: TValue; const Values: array of TValue): TValue;
var
  Arguments: TFunctionCallParameterArray = nil;
  Highs: TValueArray = nil;
  Each: TRttiParameter;
  Next: SizeInt = 0;
begin
  if Length(Values) <> Length(Visible) then
    raise EInvocationError.CreateFmt('Expected %d arguments, but got %d', [Length(Visible), Length(Values)]);
  SetLength(Highs, Length(Values));
  for Each in Parameters do
    if pfSelf in Each.Flags then Insert(ArgumentOf(Instance, Each.Flags), Arguments, Length(Arguments))
    else if pfHigh in Each.Flags then
    begin
      Highs[Next - 1] := SizeInt(Values[Next - 1].GetArrayLength - 1);
      Insert(ArgumentOf(Highs[Next - 1], Each.Flags), Arguments, Length(Arguments));
    end
    else if not (pfHidden in Each.Flags) then
    begin
      if pfArray in Each.Flags then RequireCast(Values[Next].IsOpenArray)
      else RequireCast((Each.FType = nil) or (Each.FType^.Kind = Values[Next].Kind));
      Insert(ArgumentOf(Values[Next], Each.Flags), Arguments, Length(Arguments));
      Inc(Next);
    end;
  Result := CallThroughManager(Code, Arguments, Convention, ResultType, Instance.IsEmpty);
end;

function TRttiInvokableType.GetParameters: specialize TArray<TRttiParameter>;
begin
  Result := FSignature.Visible;
end;

function TRttiInvokableType.ReturnType: TRttiType;
begin
  Result := Describe(FSignature.ResultType);
end;

function TRttiInvokableType.Invoke(const ACallable: TValue; const AArgs: array of TValue): TValue;
var
  Instance: TValue;
begin
  RequireCast(ACallable.Kind = TypeKind);
  if TypeKind = tkMethod then TValue.Make(@ACallable.FData.FAsMethod.Data, System.TypeInfo(Pointer),
    Instance) else Instance := TValue.Empty;
  Result := FSignature.Call(ACallable.FData.FAsMethod.Code, Instance, AArgs);
end;

constructor TRttiProcedureType.Create(ATypeInfo: PTypeInfo);
var
  Index: Integer;
begin
  inherited Create(ATypeInfo);
  FSignature.Convention := FTypeData^.ProcSig.CC;
  FSignature.ResultType := FTypeData^.ProcSig.ResultType;
  for Index := 0 to FTypeData^.ProcSig.ParamCount - 1 do
    with FTypeData^.ProcSig.GetParam(Index)^ do FSignature.Add(Name, ParamType, ParamFlags);
end;

constructor TRttiMethodType.Create(ATypeInfo: PTypeInfo);
var
  Cursor: PByte;
  Index: Integer;

  function TakeName: string;
  begin
    Result := PShortString(Cursor)^;
    Inc(Cursor, Cursor^ + 1);
  end;

  function TakeType: PTypeInfo;
  begin
    Cursor := AlignPTypeInfo(Cursor);
    Result := DerefTypeInfoPtr(PPointer(Cursor)^);
    Inc(Cursor, SizeOf(Pointer));
  end;

begin
  inherited Create(ATypeInfo);
  Cursor := @FTypeData^.ParamList;
  for Index := 1 to FTypeData^.ParamCount do
  begin
    Cursor := AlignTParamFlags(Cursor);
    FSignature.Add('', nil, TParamFlags(Pointer(Cursor)^));
    Inc(Cursor, SizeOf(TParamFlags));
    FSignature.Parameters[Index - 1].FName := TakeName;
    TakeName;
  end;
  if FTypeData^.MethodKind in [mkFunction, mkClassFunction] then
  begin
    TakeName;
    FSignature.ResultType := TakeType;
  end;
  FSignature.Convention := TCallConv(Cursor^);
  Inc(Cursor);
  for Index := 0 to High(FSignature.Parameters) do FSignature.Parameters[Index].FType := TakeType;
end;

constructor TRttiMethod.Create(AParent: TRttiType; Entry: PIntfMethodEntry; AVirtualIndex: SmallInt);
var
  Index: Integer;
begin
  inherited Create(AParent);
  FHandle := Entry;
  FName := Entry^.Name;
  FVirtualIndex := AVirtualIndex;
  FSignature.Convention := Entry^.CC;
  FSignature.ResultType := DerefTypeInfoPtr(Entry^.ResultType);
  for Index := 0 to Entry^.ParamCount - 1 do
    with Entry^.Param[Index]^ do FSignature.Add(Name, DerefTypeInfoPtr(ParamType), Flags);
end;

function TRttiMethod.CodeAddress: CodePointer;
begin
  Result := nil;
end;

function TRttiMethod.DispatchKind: TDispatchKind;
begin
  Result := dkInterface;
end;

function TRttiMethod.HasExtendedInfo: Boolean;
begin
  Result := True;
end;

function TRttiMethod.IsClassMethod: Boolean;
begin
  Result := False;
end;

function TRttiMethod.IsConstructor: Boolean;
begin
  Result := False;
end;

function TRttiMethod.IsDestructor: Boolean;
begin
  Result := False;
end;

function TRttiMethod.IsStatic: Boolean;
begin
  Result := False;
end;

function TRttiMethod.MethodKind: TMethodKind;
begin
  Result := PIntfMethodEntry(FHandle)^.Kind;
end;

function TRttiMethod.ReturnType: TRttiType;
begin
  Result := Describe(FSignature.ResultType);
end;

function TRttiMethod.GetParameters: specialize TArray<TRttiParameter>;
begin
  Result := FSignature.Visible;
end;

function TRttiMethod.ToString: string;
var
  Each: TRttiParameter;
begin
  Result := '';
  for Each in GetParameters do Result := Result + '; ' + Each.ToString;
  if Result <> '' then Result := '(' + Result.Substring(2) + ')';
  if ReturnType = nil then Result := 'procedure ' + Name + Result else Result := 'function ' + Name + Result + ': ' +
    ReturnType.Name;
end;

function TRttiMethod.Invoke(AInstance: TValue; const AArgs: array of TValue): TValue;
begin
  RequireCast((AInstance.Kind = Parent.TypeKind) and (PPointer(AInstance.GetReferenceToRawData)^ <> nil));
  Result := FSignature.Call(PPCodePointer(AInstance.GetReferenceToRawData^)^[FVirtualIndex], AInstance, AArgs);
end;

function MethodTableOf(Info: PTypeInfo): PIntfMethodTable;
begin
  if Info^.Kind = tkInterface then Result := PInterfaceData(GetTypeData(Info))^.MethodTable else Result :=
    PInterfaceRawData(GetTypeData(Info))^.MethodTable;
end;

function MethodCountOf(Info: PTypeInfo): Integer;
begin
  if Info = nil then Result := 0 else Result := MethodTableOf(Info)^.Count +
    MethodCountOf(GetTypeData(Info)^.IntfParent);
end;

function TRttiInterfaceType.GetBaseType: TRttiType;
begin
  Result := Describe(FTypeData^.IntfParent);
end;

constructor TRttiInterfaceType.Create(ATypeInfo: PTypeInfo);
var
  Index: Integer;
begin
  inherited Create(ATypeInfo);
  if MethodTableOf(ATypeInfo)^.RTTICount <> High(Word) then SetLength(FMethods, MethodTableOf(ATypeInfo)^.RTTICount);
  for Index := 0 to High(FMethods) do
    FMethods[Index] := TRttiMethod.Create(Self, MethodTableOf(ATypeInfo)^.Method[Index],
      MethodCountOf(FTypeData^.IntfParent) + Index);
end;

function TRttiInterfaceType.GetDeclaredMethods: specialize TArray<TRttiMethod>;
begin
  Result := Copy(FMethods);
end;

function TRttiInterfaceType.BaseType: TRttiInterfaceType;
begin
  Result := TRttiInterfaceType(GetBaseType);
end;

function TRttiInterfaceType.DeclaringUnitName: string;
begin
  Result := FTypeData^.IntfUnit;
end;

function TRttiInterfaceType.GUID: TGUID;
begin
  Result := FTypeData^.GUID;
end;

function TRttiInterfaceType.GUIDStr: string;
begin
  if IntfType = itRaw then Result := FTypeData^.IIDStr else Result := GUIDToString(GUID);
end;

function TRttiInterfaceType.IntfFlags: TIntfFlags;
begin
  Result := FTypeData^.IntfFlags;
end;

function TRttiInterfaceType.IntfType: TInterfaceType;
begin
  Result := TInterfaceType(Ord(TypeKind = tkInterfaceRaw));
end;
