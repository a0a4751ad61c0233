{ TWriter: stores what components hold that differs from their defaults, or from an ancestor. }

{ The name by which a stream with this Root refers to Target. }
function ReferencePath(Target, Root: TComponent): string;
begin
  if Target = nil then Result := 'nil'
  else if Target = Root then Result := BoolToStr(Root.Name = '', 'Owner', Root.Name)
  else if Target.Name = '' then Result := ''
  else if Target.Owner = Root then Result := Target.Name
  else if Target.Owner = nil then Result := Target.Name + '.Owner'
  else if (Target.Owner.Owner = nil) or (FindGlobalComponent(Target.Owner.Name) = Target.Owner) then
    Result := Target.Owner.Name + '.' + Target.Name
  else Result := ReferencePath(Target.Owner, Root) + '.' + Target.Name;
end;

function ReferredComponent(Instance: TPersistent; Info: PPropInfo): TComponent;
begin
  if Instance = nil then Result := nil
  else if Info^.PropType^.Kind = tkInterface then Result := ComponentBehind(GetInterfaceProp(Instance, Info))
  else Result := TComponent(GetObjectProp(Instance, Info, TComponent));
end;

function StreamedCollection(Collection: TCollection; Owner: TComponent): RawByteString;
var
  Stream: TRawByteStringStream;
  Writer: TWriter;
begin
  Stream := TRawByteStringStream.Create;
  Writer := TWriter.Create(Stream, 1024);
  try
    Writer.Root := Owner;
    Writer.WriteCollection(Collection);
    Writer.FlushBuffer;
    Result := Stream.DataString;
  finally
    Writer.Free;
    Stream.Free;
  end;
end;

procedure TWriter.AddAncestor(Component: TComponent);
begin
  FAncestors.Add(Component);
end;

function TWriter.AncestorIndex(Component: TComponent): Integer;
begin
  if FAncestors = nil then Exit(-1);
  Result := FAncestors.Count - 1;
  while (Result >= 0) and not SameText(TComponent(FAncestors[Result]).Name, Component.Name) do Dec(Result);
end;

procedure TWriter.ChooseAncestor(Component: TComponent);
begin
  if Component <> FLookupRoot then
    if AncestorIndex(Component) < 0 then
      FAncestor := nil else FAncestor := TComponent(FAncestors[AncestorIndex(Component)]);
  if Assigned(FOnFindAncestor) and ((FAncestor = nil) or (FAncestor is TComponent)) then
    FOnFindAncestor(Self, Component, Component.Name, TComponent(FAncestor), FRootAncestor);
end;

procedure TWriter.WriteComponentData(Instance: TComponent);
var
  Flags: TFilerFlags = [];
begin
  if (csInline in Instance.ComponentState) and ((FAncestor = nil) or (AncestorIndex(Instance) < 0)) then
    Flags := [ffInline]
  else if FAncestor <> nil then Flags := [ffInherited];
  if (FAncestors <> nil) and (FPosition < FAncestors.Count) and (AncestorIndex(Instance) <> FPosition) then
    Include(Flags, ffChildPos);
  FDriver.BeginComponent(Instance, Flags, FPosition);
  Inc(FPosition);
  WriteProperties(Instance);
  WriteListEnd;
  if not IgnoreChildren then WriteChildren(Instance);
  WriteListEnd;
end;

procedure TWriter.BeginProperty(Info: PPropInfo);
begin
  FDriver.BeginProperty(FPropPath + Info^.Name);
end;

procedure TWriter.WriteOrdinalProperty(Instance, Before: TPersistent; Info: PPropInfo);
var
  Value: Int64;
  Name: string = '';
begin
  Value := GetOrdProp(Instance, Info);
  if (Before <> nil) and (Value = GetOrdProp(Before, Info)) then Exit;
  if (Before = nil) and (Value = Info^.Default) and (Value <> Low(LongInt)) then Exit;
  BeginProperty(Info);
  case Info^.PropType^.Kind of
    tkBool: WriteBoolean(Value <> 0);
    tkChar: WriteChar(Chr(Value));
    tkWChar, tkUChar: WriteWideChar(WideChar(Value));
    tkSet: WriteSet(Value, GetTypeData(Info^.PropType)^.CompType);
    tkEnumeration: WriteIdent(GetEnumName(Info^.PropType, Value));
  else
    if Assigned(FindIntToIdent(Info^.PropType)) and FindIntToIdent(Info^.PropType)(Value, Name) then
      WriteIdent(Name) else WriteInteger(Value);
  end;
  FDriver.EndProperty;
end;

procedure TWriter.WriteFloatProperty(Instance, Before: TPersistent; Info: PPropInfo);
var
  Usual: Extended = 0;
begin
  if Before <> nil then Usual := GetFloatProp(Before, Info)
  else if Info^.Default <> Low(LongInt) then Usual := Single(TSingleRec(Info^.Default));
  if GetFloatProp(Instance, Info) = Usual then Exit;
  BeginProperty(Info);
  WriteFloat(GetFloatProp(Instance, Info));
  FDriver.EndProperty;
end;

procedure TWriter.WriteTextProperty(Instance, Before: TPersistent; Info: PPropInfo);
var
  Text: string;
begin
  { Under `nodefault` an empty string is written too. }
  if (Before = nil) and (Info^.Default <> Low(LongInt)) and (GetUnicodeStrProp(Instance, Info) = '') or
    (Before <> nil) and (GetUnicodeStrProp(Instance, Info) = GetUnicodeStrProp(Before, Info)) then Exit;
  BeginProperty(Info);
  case Info^.PropType^.Kind of
    tkWString: WriteWideString(GetWideStrProp(Instance, Info));
    tkUString: WriteUnicodeString(GetUnicodeStrProp(Instance, Info));
  else
    Text := GetStrProp(Instance, Info);
    if Assigned(FOnWriteStringProperty) then FOnWriteStringProperty(Self, Instance, Info, Text);
    WriteString(Text);
  end;
  FDriver.EndProperty;
end;

procedure TWriter.WriteMethodProperty(Instance, Before: TPersistent; Info: PPropInfo);
var
  Usual: TMethod = (Code: nil; Data: nil);
  Method: TMethod;
  Handled: Boolean = False;
  Name: string = '';
begin
  Method := GetMethodProp(Instance, Info);
  if Before <> nil then Usual := GetMethodProp(Before, Info);
  if Assigned(FOnWriteMethodProperty) then FOnWriteMethodProperty(Self, Instance, Info, Method, Usual, Handled);
  if (Method.Code <> nil) and (FLookupRoot <> nil) then Name := FLookupRoot.MethodName(Method.Code);
  if Handled or (Method.Code = Usual.Code) or (Method.Code <> nil) and (Name = '') then Exit;
  BeginProperty(Info);
  FDriver.WriteMethodName(Name);
  FDriver.EndProperty;
end;

procedure TWriter.WriteVariantProperty(Info: PPropInfo; const Value: Variant);
begin
  if TVarData(Value).VType = varEmpty then Exit;
  BeginProperty(Info);
  WriteVariant(Value);
  FDriver.EndProperty;
end;

procedure TWriter.WriteReference(Instance, Before: TPersistent; Info: PPropInfo);
var
  Target, Usual: TComponent;
begin
  Target := ReferredComponent(Instance, Info);
  Usual := ReferredComponent(Before, Info);
  if (Target = Usual) or not IsWriteableProp(Info) or (ReferencePath(Target, FLookupRoot) = '') then Exit;
  if (Target <> nil) and ((csTransient in Target.ComponentStyle) or
    (Usual <> nil) and (Usual.Owner = FRootAncestor) and (Target.Owner = FRoot) and
    SameText(Target.Name, Usual.Name)) then Exit;
  BeginProperty(Info);
  WriteIdent(ReferencePath(Target, FLookupRoot));
  FDriver.EndProperty;
end;

procedure TWriter.WriteObjectProperty(Instance, Before: TPersistent; Info: PPropInfo);
var
  Value, OuterAncestor: TPersistent;
  OuterPath: string;
begin
  Value := TPersistent(GetObjectProp(Instance, Info, TPersistent));
  if (Value = nil) or (Value is TComponent) and not ((csSubComponent in TComponent(Value).ComponentStyle) and
    ((TComponent(Value).Owner = nil) or (TComponent(Value).Owner = Instance))) then
  begin
    WriteReference(Instance, Before, Info);
    Exit;
  end;
  OuterAncestor := FAncestor;
  OuterPath := FPropPath;
  try
    if Before = nil then FAncestor := nil else FAncestor := TPersistent(GetObjectProp(Before, Info));
    FPropPath := OuterPath + Info^.Name + '.';
    WriteProperties(Value);
    if not (Value is TCollection) or (FAncestor is TCollection) and
      CollectionsEqual(TCollection(Value), TCollection(FAncestor), FRoot, FRootAncestor) then Exit;
    FDriver.BeginProperty(OuterPath + Info^.Name);
    FPropPath := '';
    WriteCollection(TCollection(Value));
    FDriver.EndProperty;
  finally
    FAncestor := OuterAncestor;
    FPropPath := OuterPath;
  end;
end;

procedure TWriter.SetRoot(ARoot: TComponent);
begin
  FRoot := ARoot;
  FLookupRoot := ARoot;
end;

procedure TWriter.WriteBinary(AWriteData: TStreamProc);
var
  Data: TMemoryStream;
begin
  Data := TMemoryStream.Create;
  try
    AWriteData(Data);
    FDriver.WriteBinary(Data.Memory^, Data.Size);
  finally
    Data.Free;
  end;
end;

procedure TWriter.WriteProperty(Instance: TPersistent; PropInfo: Pointer);
var
  Info: PPropInfo absolute PropInfo;
  Before: TPersistent = nil;
begin
  if not IsReadableProp(Info) or not IsWriteableProp(Info) and (Info^.PropType^.Kind <> tkClass) then Exit;
  if (FAncestor <> nil) and (Instance is FAncestor.ClassType) and (GetPropInfo(FAncestor, Info^.Name) <> nil) then
    Before := FAncestor;
  case Info^.PropType^.Kind of
    tkInteger, tkInt64, tkQWord, tkBool, tkChar, tkWChar, tkUChar, tkSet, tkEnumeration: WriteOrdinalProperty(Instance,
      Before, Info);
    tkFloat: WriteFloatProperty(Instance, Before, Info);
    tkSString, tkLString, tkAString, tkWString, tkUString: WriteTextProperty(Instance, Before, Info);
    tkMethod: WriteMethodProperty(Instance, Before, Info);
    tkVariant: WriteVariantProperty(Info, GetVariantProp(Instance, Info));
    tkClass: WriteObjectProperty(Instance, Before, Info);
    tkInterface: WriteReference(Instance, Before, Info);
  end;
end;

procedure TWriter.WriteProperties(Instance: TPersistent);
var
  Info: PPropInfo;
begin
  for Info in PropertiesOf(Instance) do
    if IsStoredProp(Instance, Info) then WriteProperty(Instance, Info);
  Instance.DefineProperties(Self);
end;

procedure TWriter.WriteChildren(Component: TComponent);
var
  OuterRoot, OuterRootAncestor: TComponent;
  OuterAncestors: TFPList;
  OuterPosition: Integer;
begin
  OuterRoot := FRoot;
  OuterRootAncestor := FRootAncestor;
  OuterAncestors := FAncestors;
  OuterPosition := FPosition;
  FAncestors := TFPList.Create;
  FPosition := 0;
  try
    if csInline in Component.ComponentState then FRoot := Component;
    if FAncestor is TComponent then
    begin
      if FRoot = Component then FRootAncestor := TComponent(FAncestor);
      TComponent(FAncestor).GetChildren(@AddAncestor, FRootAncestor);
    end;
    Component.GetChildren(@WriteComponent, FRoot);
  finally
    FAncestors.Free;
    FAncestors := OuterAncestors;
    FPosition := OuterPosition;
    FRoot := OuterRoot;
    FRootAncestor := OuterRootAncestor;
  end;
end;

function TWriter.CreateDriver(Stream: TStream; BufSize: Integer): TAbstractObjectWriter;
begin
  Result := TBinaryObjectWriter.Create(Stream, BufSize);
end;

constructor TWriter.Create(ADriver: TAbstractObjectWriter);
begin
  FDriver := ADriver;
end;

constructor TWriter.Create(Stream: TStream; BufSize: Integer);
begin
  FDriver := CreateDriver(Stream, BufSize);
  FOwnsDriver := True;
end;

destructor TWriter.Destroy;
begin
  if FOwnsDriver then FDriver.Free;
end;

procedure TWriter.FlushBuffer;
begin
  FDriver.FlushBuffer;
end;

procedure TWriter.DefineProperty(const Name: string; ReadData: TReaderProc; AWriteData: TWriterProc; HasData: Boolean);
begin
  if not HasData or not Assigned(AWriteData) then Exit;
  FDriver.BeginProperty(FPropPath + Name);
  AWriteData(Self);
  FDriver.EndProperty;
end;

procedure TWriter.DefineBinaryProperty(const Name: string; ReadData, AWriteData: TStreamProc; HasData: Boolean);
begin
  if not HasData or not Assigned(AWriteData) then Exit;
  FDriver.BeginProperty(FPropPath + Name);
  WriteBinary(AWriteData);
  FDriver.EndProperty;
end;

procedure TWriter.Write(const Buffer; Count: LongInt);
begin
  FDriver.Write(Buffer, Count);
end;

procedure TWriter.WriteCollection(Value: TCollection);
var
  Item: TCollectionItem;
  OuterAncestor: TPersistent;
begin
  FDriver.BeginCollection;
  OuterAncestor := FAncestor;
  FAncestor := nil;
  if Value <> nil then
    for Item in Value do
    begin
      WriteListBegin;
      WriteProperties(Item);
      WriteListEnd;
    end;
  FAncestor := OuterAncestor;
  WriteListEnd;
end;

procedure TWriter.WriteComponent(Component: TComponent);
var
  OuterAncestor: TPersistent;
  OuterRootAncestor: TComponent;
begin
  OuterAncestor := FAncestor;
  OuterRootAncestor := FRootAncestor;
  Component.SetState([csWriting], True);
  try
    ChooseAncestor(Component);
    Component.WriteState(Self);
  finally
    Component.SetState([csWriting], False);
    FAncestor := OuterAncestor;
    FRootAncestor := OuterRootAncestor;
  end;
end;

procedure TWriter.WriteDescendent(ARoot, AAncestor: TComponent);
begin
  Root := ARoot;
  FAncestor := AAncestor;
  FRootAncestor := AAncestor;
  WriteSignature;
  WriteComponent(ARoot);
end;

procedure TWriter.WriteRootComponent(ARoot: TComponent);
begin
  WriteDescendent(ARoot, nil);
end;

procedure TWriter.WriteChar(Value: Char);
begin
  WriteString(Value);
end;

procedure TWriter.WriteWideChar(Value: WideChar);
begin
  WriteWideString(Value);
end;

procedure TWriter.WriteInteger(Value: LongInt);
begin
  FDriver.WriteInteger(Value);
end;

procedure TWriter.WriteInteger(Value: Int64);
begin
  FDriver.WriteInteger(Value);
end;

procedure TWriter.WriteSet(Value: LongInt; SetType: Pointer);
begin
  FDriver.WriteSet(Value, SetType);
end;

procedure TWriter.WriteListBegin;
begin
  FDriver.BeginList;
end;

procedure TWriter.WriteListEnd;
begin
  FDriver.EndList;
end;

procedure TWriter.WriteSignature;
begin
  FDriver.WriteSignature;
end;

procedure TWriter.WriteBoolean(const Value: Boolean);
begin
  FDriver.WriteBoolean(Value);
end;

procedure TWriter.WriteFloat(const Value: Extended);
begin
  FDriver.WriteFloat(Value);
end;

procedure TWriter.WriteSingle(const Value: Single);
begin
  FDriver.WriteSingle(Value);
end;

procedure TWriter.WriteDate(const Value: TDateTime);
begin
  FDriver.WriteDate(Value);
end;

procedure TWriter.WriteCurrency(const Value: Currency);
begin
  FDriver.WriteCurrency(Value);
end;

procedure TWriter.WriteIdent(const Value: string);
begin
  FDriver.WriteIdent(Value);
end;

procedure TWriter.WriteString(const Value: string);
begin
  FDriver.WriteString(Value);
end;

procedure TWriter.WriteWideString(const Value: WideString);
begin
  FDriver.WriteWideString(Value);
end;

procedure TWriter.WriteUnicodeString(const Value: UnicodeString);
begin
  FDriver.WriteUnicodeString(Value);
end;

procedure TWriter.WriteVariant(const Value: Variant);
begin
  FDriver.WriteVariant(Value);
end;
