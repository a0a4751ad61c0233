{ TReader: builds components from a stream. }

{ The class called Name among the types of the published fields of Holder. }
function FieldClass(Holder: TComponent; const Name: string): TClass;
var
  Current: TClass = nil;
  Table: PVmtFieldTable;
  Index: Integer;
begin
  if Holder <> nil then Current := Holder.ClassType;
  while Current <> nil do
  begin
    Table := PVmt(Current)^.vFieldTable;
    if Table <> nil then
      for Index := 0 to Table^.ClassTab^.Count - 1 do
        if Table^.ClassTab^.ClassRef[Index]^.ClassNameIs(Name) then Exit(Table^.ClassTab^.ClassRef[Index]^);
    Current := Current.ClassParent;
  end;
  Result := nil;
end;

procedure TReader.DropReferences;
var
  Reference: Pointer;
begin
  for Reference in FReferences do Dispose(PReference(Reference));
  FReferences.Clear;
end;

procedure TReader.ConnectReferences;
var
  Each: Pointer;
  Target: TComponent;
begin
  for Each in FReferences do
    with PReference(Each)^ do
    begin
      if Assigned(FOnReferenceName) then FOnReferenceName(Self, Path);
      Target := FindNestedComponent(Root, Path);
      if (Target = nil) and (Root <> nil) and SameText(RootName(PReference(Each)^), Root.Name) then
        Target := FindNestedComponent(Root, InnerPath(PReference(Each)^));
      if Target = nil then Postpone(PReference(Each)^) else Connect(PReference(Each)^, Target);
    end;
  DropReferences;
end;

function TReader.FindComponentClass(const AClassName: string): TComponentClass;
var
  Found: TClass;
begin
  Found := FieldClass(FRoot, AClassName);
  if Found = nil then Found := FieldClass(FLookupRoot, AClassName);
  if Found = nil then Found := GetClass(AClassName);
  if (Found <> nil) and Found.InheritsFrom(TComponent) then Result := TComponentClass(Found) else Result := nil;
  if Assigned(FOnFindComponentClass) then FOnFindComponentClass(Self, AClassName, Result);
  if Result = nil then raise EClassNotFound.CreateFmt(SClassNotFound, [AClassName]);
end;

function TReader.FindInherited(const TypeName, Name: string): TComponent;
begin
  Result := nil;
  if FLookupRoot <> nil then Result := FLookupRoot.FindComponent(Name);
  if (Result = nil) and Assigned(FOnAncestorNotFound) then
    FOnAncestorNotFound(Self, Name, FindComponentClass(TypeName), Result);
  if Result = nil then raise EReadError.CreateFmt(SAncestorNotFound, [Name]);
end;

function TReader.Construct(ComponentClass: TComponentClass; States: TComponentState): TComponent;
begin
  Result := nil;
  if Assigned(FOnCreateComponent) then FOnCreateComponent(Self, ComponentClass, Result);
  if Result <> nil then Exit;
  Result := TComponent(ComponentClass.NewInstance);
  Result.SetState(States, True);
  try
    Result.Create(FOwner);
  except
    Result.Free;
    raise;
  end;
end;

procedure TReader.MarkLoading(Component: TComponent);
var
  Child: TComponent;
begin
  Component.Loading;
  for Child in Component do
    if csSubComponent in Child.ComponentStyle then MarkLoading(Child);
  if (FLoaded <> nil) and (FLoaded.IndexOfItem(Component, TFPList.TDirection.FromEnd) < 0) then FLoaded.Add(Component);
end;

procedure TReader.ReadStateOf(Component: TComponent);
var
  OuterParent, OuterLookupRoot: TComponent;
begin
  OuterParent := FParent;
  OuterLookupRoot := FLookupRoot;
  if csInline in Component.ComponentState then FLookupRoot := Component;
  Component.SetState([csLoading, csReading], True);
  try
    Component.ReadState(Self);
  finally
    Component.SetState([csReading], False);
    FParent := OuterParent;
    FLookupRoot := OuterLookupRoot;
  end;
  MarkLoading(Component);
end;

function TReader.FindProperty(Instance: TPersistent; IsPath: Boolean; out Info: PPropInfo): Boolean;
var
  Handled: Boolean = False;
  Skip: Boolean = False;
begin
  Info := GetPropInfo(Instance, FPropName);
  if Info <> nil then Exit(True);
  if not IsPath then
  begin
    FCanHandleExceptions := False;
    Instance.DefineProperties(Self);
    FCanHandleExceptions := True;
    if FPropName = '' then Exit(False);
  end;
  if Assigned(FOnPropertyNotFound) then FOnPropertyNotFound(Self, Instance, FPropName, IsPath, Handled, Skip);
  if Handled then Info := GetPropInfo(Instance, FPropName);
  if Skip then FDriver.SkipValue
  else if Info = nil then PropertyError;
  Result := not Skip;
end;

procedure TReader.ReadPath(Instance: TPersistent; const Path: string);
var
  Dot: SizeInt;
  Info: PPropInfo;
begin
  Dot := Pos('.', Path + '.');
  FPropName := Copy(Path, 1, Dot - 1);
  if not FindProperty(Instance, Dot <= Length(Path), Info) then Exit;
  if Dot > Length(Path) then ReadPropValue(Instance, Info)
  else if (Info^.PropType^.Kind = tkClass) and (GetObjectProp(Instance, Info) is TPersistent) then
    ReadPath(TPersistent(GetObjectProp(Instance, Info)), Copy(Path, Dot + 1, MaxInt))
  else
  begin
    FDriver.SkipValue;
    raise EReadError.Create(SInvalidPropertyPath);
  end;
end;

function TReader.ReadOrdinal(Kind: PTypeInfo): Int64;
var
  Named: LongInt = 0;
begin
  case Kind^.Kind of
    tkBool: Result := Ord(ReadBoolean);
    tkChar: Result := Ord(ReadChar);
    tkWChar, tkUChar: Result := Ord(ReadWideChar);
    tkSet: Result := ReadSet(GetTypeData(Kind)^.CompType);
    tkEnumeration: Result := GetEnumValue(Kind, ReadIdent);
  else
    if NextValue <> vaIdent then Exit(ReadInt64);
    if not Assigned(FindIdentToInt(Kind)) or not FindIdentToInt(Kind)(ReadIdent, Named) then RefuseValue;
    Result := Named;
  end;
  if (Kind^.Kind = tkEnumeration) and (Result = -1) then RefuseValue;
end;

procedure TReader.ReadMethodProperty(Instance: TPersistent; Info: PPropInfo);
var
  Method: TMethod = (Code: nil; Data: nil);
  Handled: Boolean = False;
  Name: string;
begin
  Name := ReadIdent;
  if Name <> 'nil' then
  begin
    if Assigned(FOnSetMethodProperty) then FOnSetMethodProperty(Self, Instance, Info, Name, Handled);
    if Handled then Exit;
    Method.Code := FindMethod(FRoot, Name);
    Method.Data := FRoot;
    if Method.Code = nil then Exit;
  end;
  SetMethodProp(Instance, Info, Method);
end;

procedure TReader.ReadReference(Instance: TPersistent; Info: PPropInfo);
var
  Reference: PReference;
  Path: string;
begin
  Path := ReadIdent;
  if Path <> 'nil' then
  begin
    New(Reference);
    Reference^.Root := FRoot;
    Reference^.Instance := Instance;
    Reference^.Info := Info;
    Reference^.Path := Path;
    FReferences.Add(Reference);
  end
  else if Info^.PropType^.Kind = tkInterface then SetInterfaceProp(Instance, Info, nil)
  else SetObjectProp(Instance, Info, nil);
end;

function TReader.Claims(const Name: string): Boolean;
begin
  Result := SameText(Name, FPropName) and (FPropName <> '');
  if Result then FPropName := '';
end;

function TReader.Error(const Message: string): Boolean;
begin
  Result := False;
  if Assigned(FOnError) then FOnError(Self, Message, Result);
end;

function TReader.FindMethod(ARoot: TComponent; const AMethodName: string): CodePointer;
var
  Missing: Boolean;
begin
  Result := ARoot.MethodAddress(AMethodName);
  Missing := Result = nil;
  if Assigned(FOnFindMethod) then FOnFindMethod(Self, AMethodName, Result, Missing);
  if Missing then RefuseValue;
end;

procedure TReader.ReadProperty(AInstance: TPersistent);
var
  Path, Holder: string;
begin
  Path := FDriver.BeginProperty;
  FCanHandleExceptions := True;
  try
    ReadPath(AInstance, Path);
  except
    on Failure: Exception do
    begin
      if (AInstance is TComponent) and (TComponent(AInstance).Name <> '') then
        Holder := TComponent(AInstance).Name else Holder := AInstance.ClassName;
      Path := Format(SPropertyException, [Holder, '.', Path, Failure.Message]);
      if not FCanHandleExceptions or not Error(Path) then raise EReadError.Create(Path);
    end;
  end;
end;

procedure TReader.ReadPropValue(Instance: TPersistent; PropInfo: Pointer);
var
  Info: PPropInfo absolute PropInfo;
  Text: string;
begin
  if not IsWriteableProp(Info) and (NextValue <> vaCollection) then
  begin
    FDriver.SkipValue;
    raise EReadError.Create(SReadOnlyProperty);
  end;
  case Info^.PropType^.Kind of
    tkInteger, tkInt64, tkQWord, tkBool, tkChar, tkWChar, tkUChar, tkSet, tkEnumeration: SetOrdProp(Instance, Info,
      ReadOrdinal(Info^.PropType));
    tkFloat: SetFloatProp(Instance, Info, ReadFloat);
    tkMethod: ReadMethodProperty(Instance, Info);
    tkWString, tkUString: SetUnicodeStrProp(Instance, Info, ReadUnicodeString);
    tkVariant: SetVariantProp(Instance, Info, ReadVariant);
    tkClass, tkInterface, tkInterfaceRaw:
      if NextValue = vaCollection then ReadCollection(GetObjectProp(Instance,
        Info) as TCollection) else ReadReference(Instance, Info);
    tkSString, tkLString, tkAString:
      begin
        Text := ReadString;
        if Assigned(FOnReadStringProperty) then FOnReadStringProperty(Self, Instance, Info, Text);
        SetStrProp(Instance, Info, Text);
      end;
  else
    raise EReadError.CreateFmt(SUnknownPropertyType, [Ord(Info^.PropType^.Kind)]);
  end;
end;

procedure TReader.PropertyError;
begin
  FDriver.SkipValue;
  raise EReadError.CreateFmt(SUnknownProperty, [FPropName]);
end;

procedure TReader.ReadData(Instance: TComponent);
var
  OuterOwner, OuterParent: TComponent;
begin
  while MoreItems(FDriver) do ReadProperty(Instance);
  OuterOwner := FOwner;
  OuterParent := FParent;
  try
    FOwner := Instance.GetChildOwner;
    if FOwner = nil then FOwner := FRoot;
    FParent := Instance.GetChildParent;
    while MoreItems(FDriver) do ReadComponent(nil);
  finally
    FOwner := OuterOwner;
    FParent := OuterParent;
  end;
  if Instance = FRoot then ConnectReferences;
end;

function TReader.CreateDriver(Stream: TStream; BufSize: Integer): TAbstractObjectReader;
begin
  Result := TBinaryObjectReader.Create(Stream, BufSize);
end;

constructor TReader.Create(Stream: TStream; BufSize: Integer);
begin
  FReferences := TFPList.Create;
  FDriver := CreateDriver(Stream, BufSize);
end;

destructor TReader.Destroy;
begin
  DropReferences;
  FReferences.Free;
  FDriver.Free;
end;

procedure TReader.FlushBuffer;
begin
  FDriver.FlushBuffer;
end;

procedure TReader.BeginReferences;
begin
  FLoaded := TFPList.Create;
end;

procedure TReader.EndReferences;
begin
  FreeAndNil(FLoaded);
end;

procedure TReader.FixupReferences;
begin
  ConnectReferences;
  GlobalFixupReferences;
  if FLoaded <> nil then NotifyLoaded(FLoaded);
end;

procedure TReader.CheckValue(Value: TValueType);
begin
  if NextValue <> Value then RefuseValue;
  ReadValue;
end;

procedure TReader.DefineProperty(const Name: string; AReadData: TReaderProc; WriteData: TWriterProc; HasData: Boolean);
begin
  if Assigned(AReadData) and Claims(Name) then AReadData(Self);
end;

procedure TReader.DefineBinaryProperty(const Name: string; AReadData, WriteData: TStreamProc; HasData: Boolean);
var
  Data: TStream;
begin
  if not Assigned(AReadData) or not Claims(Name) then Exit;
  Data := TRawByteStringStream.Create(TaggedBinary(FDriver));
  FCanHandleExceptions := True;
  try
    AReadData(Data);
  finally
    Data.Free;
  end;
end;

function TReader.EndOfList: Boolean;
begin
  Result := NextValue = vaNull;
end;

function TReader.NextValue: TValueType;
begin
  Result := FDriver.NextValue;
end;

function TReader.ReadValue: TValueType;
begin
  Result := FDriver.ReadValue;
end;

procedure TReader.Read(var Buf; Count: LongInt);
begin
  FDriver.Read(Buf, Count);
end;

function TReader.ReadBoolean: Boolean;
begin
  if not (NextValue in [vaFalse, vaTrue]) then RefuseValue;
  Result := ReadValue = vaTrue;
end;

function TReader.ReadChar: Char;
var
  Text: string;
begin
  Text := ReadString;
  if Length(Text) <> 1 then RefuseValue;
  Result := Text[1];
end;

function TReader.ReadWideChar: WideChar;
var
  Wide: UnicodeString;
begin
  Wide := ReadUnicodeString;
  if Length(Wide) <> 1 then RefuseValue;
  Result := Wide[1];
end;

function TReader.ReadUnicodeChar: UnicodeChar;
begin
  Result := ReadWideChar;
end;

procedure TReader.ReadCollection(Collection: TCollection);
var
  Item: TCollectionItem;
begin
  if NextValue = vaCollection then ReadValue;
  Collection.BeginUpdate;
  try
    Collection.Clear;
    while MoreItems(FDriver) do
    begin
      if NextValue in IntegerTags then ReadInteger;
      ReadListBegin;
      Item := Collection.Add;
      while MoreItems(FDriver) do ReadProperty(Item);
    end;
  finally
    Collection.EndUpdate;
  end;
end;

function TReader.ReadComponent(Component: TComponent): TComponent;
const
  States: array[Boolean] of TComponentState = ([], [csLoading, csInline]);
var
  Flags: TFilerFlags = [];
  Position: Integer = 0;
  TypeName: string = '';
  Name: string = '';
begin
  FDriver.BeginComponent(Flags, Position, TypeName, Name);
  Result := Component;
  try
    if (Result = nil) and (ffInherited in Flags) then Result := FindInherited(TypeName, Name)
    else if Result = nil then Result := Construct(FindComponentClass(TypeName), States[ffInline in Flags]);
    Result.SetState([csLoading], True);
    if not (ffInherited in Flags) then
    begin
      Result.SetParentComponent(FParent);
      if Assigned(FOnSetName) then FOnSetName(Self, Result, Name);
      Result.Name := Name;
    end;
  except
    on Failure: Exception do
    begin
      if (Component = nil) and not (ffInherited in Flags) then Result.Free;
      if not Error(Failure.Message) then raise;
      FDriver.SkipComponent(False);
      Exit(nil);
    end;
  end;
  ReadStateOf(Result);
  if (ffChildPos in Flags) and (FParent <> nil) then FParent.SetChildOrder(Result, Position);
end;

procedure TReader.ReadComponents(AOwner, AParent: TComponent; Proc: TReadComponentsProc);
var
  Component: TComponent;
begin
  Root := AOwner;
  FOwner := AOwner;
  FParent := AParent;
  BeginReferences;
  try
    while MoreItems(FDriver) do
    begin
      FDriver.BeginRootComponent;
      Component := ReadComponent(nil);
      if Assigned(Proc) then Proc(Component);
    end;
    FixupReferences;
  finally
    EndReferences;
  end;
end;

function TReader.ReadRootComponent(ARoot: TComponent): TComponent;
var
  Flags: TFilerFlags = [];
  Position: Integer = 0;
  TypeName: string = '';
  Name: string = '';
begin
  FDriver.BeginRootComponent;
  FDriver.BeginComponent(Flags, Position, TypeName, Name);
  if ARoot = nil then Result := FindComponentClass(TypeName).Create(nil) else Result := ARoot;
  BeginReferences;
  try
    Result.SetState([csLoading, csReading], True);
    if not (csDesigning in Result.ComponentState) then Result.Name := UnusedGlobalName(Name, Result);
    FRoot := Result;
    FLookupRoot := Result;
    FOwner := Result;
    ReadStateOf(Result);
    GlobalFixupReferences;
    if GlobalLoaded = nil then NotifyLoaded(FLoaded) else GlobalLoaded.Assign(FLoaded, laOr);
    EndReferences;
  except
    EndReferences;
    DropReferences;
    RemoveFixupReferences(Result, '');
    if ARoot = nil then Result.Free;
    raise;
  end;
end;

function TReader.ReadFloat: Extended;
begin
  Result := TaggedReal(FDriver);
end;

function TReader.ReadSingle: Single;
begin
  Result := ReadFloat;
end;

function TReader.ReadDate: TDateTime;
begin
  Result := ReadFloat;
end;

function TReader.ReadCurrency: Currency;
begin
  if NextValue <> vaCurrency then Exit(ReadFloat);
  ReadValue;
  Result := FDriver.ReadCurrency;
end;

function TReader.ReadIdent: string;
begin
  if not (NextValue in IdentifierTags) then RefuseValue;
  Result := FDriver.ReadIdent(ReadValue);
end;

function TReader.ReadInteger: LongInt;
begin
  Result := LongInt(ReadInt64);
end;

function TReader.ReadInt64: Int64;
begin
  Result := TaggedInteger(FDriver);
end;

function TReader.ReadSet(EnumType: Pointer): Integer;
begin
  CheckValue(vaSet);
  Result := FDriver.ReadSet(EnumType);
end;

procedure TReader.ReadListBegin;
begin
  CheckValue(vaList);
end;

procedure TReader.ReadListEnd;
begin
  CheckValue(vaNull);
end;

procedure TReader.ReadSignature;
begin
  FDriver.ReadSignature;
end;

function TReader.ReadString: string;
begin
  if NextValue in NarrowTags then Result := FDriver.ReadString(ReadValue) else Result := NarrowText(ReadUnicodeString);
end;

function TReader.ReadWideString: WideString;
begin
  Result := ReadUnicodeString;
end;

function TReader.ReadUnicodeString: UnicodeString;
begin
  Result := TaggedText(FDriver);
end;

function TReader.ReadVariant: Variant;
begin
  case NextValue of
    vaNil, vaNull:
      begin
        Result := Unassigned;
        if ReadValue = vaNull then TVarData(Result).VType := varNull;
      end;
    vaInt8, vaInt16, vaInt32: Result := ReadInteger;
    vaInt64: Result := ReadInt64;
    vaQWord: Result := QWord(ReadInt64);
    vaFalse, vaTrue: Result := ReadBoolean;
    vaCurrency: Result := ReadCurrency;
    vaSingle: Result := ReadSingle;
    vaExtended: Result := ReadFloat;
    vaDate: Result := ReadDate;
    vaString, vaLString: Result := ReadString;
  else
    Result := ReadWideString;
  end;
end;

procedure TReader.CopyValue(Writer: TWriter);
begin
  CopyTagged(FDriver, Writer.Driver);
end;
