{ TComponent: named objects that own others. }

constructor TComponentEnumerator.Create(AItems: TComponent);
begin
  FItems := AItems;
  FPosition := -1;
end;

function TComponentEnumerator.GetCurrent: TComponent;
begin
  Result := FItems.Components[FPosition];
end;

function TComponentEnumerator.MoveNext: Boolean;
begin
  Inc(FPosition);
  Result := FPosition < FItems.ComponentCount;
end;

function TComponent.GetComObject: IUnknown;
begin
  if (FVCLComObject = nil) and Assigned(CreateVCLComObjectProc) then CreateVCLComObjectProc(Self);
  if FVCLComObject = nil then raise EComponentError.CreateFmt(SNoComSupport, [Name]);
  IVCLComObject(FVCLComObject).QueryInterface(IUnknown, Result);
end;

function TComponent.GetComponent(AIndex: Integer): TComponent;
begin
  if FComponents = nil then Result := nil else Result := TComponent(FComponents[AIndex]);
end;

function TComponent.GetComponentCount: Integer;
begin
  if FComponents = nil then Result := 0 else Result := FComponents.Count;
end;

function TComponent.GetComponentIndex: Integer;
begin
  if FOwner = nil then Result := -1 else Result := FOwner.FComponents.IndexOf(Self);
end;

procedure TComponent.SetComponentIndex(Value: Integer);
begin
  if FOwner <> nil then FOwner.FComponents.Move(ComponentIndex, Smaller(Larger(Value, 0), FOwner.ComponentCount - 1));
end;

procedure TComponent.ReadLeft(Reader: TReader);
begin
  LongRec(FDesignInfo).Lo := Reader.ReadInteger;
end;

procedure TComponent.ReadTop(Reader: TReader);
begin
  LongRec(FDesignInfo).Hi := Reader.ReadInteger;
end;

procedure TComponent.WriteLeft(Writer: TWriter);
begin
  Writer.WriteInteger(LongRec(FDesignInfo).Lo);
end;

procedure TComponent.WriteTop(Writer: TWriter);
begin
  Writer.WriteInteger(LongRec(FDesignInfo).Hi);
end;

procedure TComponent.SetState(States: TComponentState; Value: Boolean);
begin
  if Value then FComponentState := FComponentState + States else FComponentState := FComponentState - States;
end;

procedure TComponent.Forget(AComponent: TComponent);
begin
  if FFreeNotifies = nil then Exit;
  FFreeNotifies.Remove(AComponent);
  SetState([csFreeNotification], FFreeNotifies.Count > 0);
end;

procedure TComponent.SetReference(Value: TComponent);
var
  Field: ^TComponent = nil;
begin
  if (FOwner <> nil) and (FName <> '') then Field := FOwner.FieldAddress(FName);
  if Field <> nil then Field^ := Value;
end;

procedure TComponent.ChangeName(const NewName: TComponentName);
begin
  FName := NewName;
end;

procedure TComponent.DefineProperties(Filer: TFiler);
var
  Before: LongInt = 0;
begin
  if Filer.Ancestor is TComponent then Before := TComponent(Filer.Ancestor).FDesignInfo;
  Filer.DefineProperty('Left', @ReadLeft, @WriteLeft, LongRec(FDesignInfo).Lo <> LongRec(Before).Lo);
  Filer.DefineProperty('Top', @ReadTop, @WriteTop, LongRec(FDesignInfo).Hi <> LongRec(Before).Hi);
end;

procedure TComponent.GetChildren(Proc: TGetChildProc; Root: TComponent);
begin
end;

function TComponent.GetChildOwner: TComponent;
begin
  Result := nil;
end;

function TComponent.GetChildParent: TComponent;
begin
  Result := Self;
end;

function TComponent.GetOwner: TPersistent;
begin
  Result := FOwner;
end;

procedure TComponent.Loaded;
begin
  Exclude(FComponentState, csLoading);
end;

procedure TComponent.Loading;
begin
  Include(FComponentState, csLoading);
end;

procedure TComponent.Notification(AComponent: TComponent; Operation: TOperation);
var
  Index: Integer;
begin
  if Operation = opRemove then RemoveFreeNotification(AComponent);
  for Index := ComponentCount - 1 downto 0 do
    if Index < ComponentCount then Components[Index].Notification(AComponent, Operation);
end;

procedure TComponent.PaletteCreated;
begin
end;

procedure TComponent.ReadState(Reader: TReader);
begin
  Reader.ReadData(Self);
end;

procedure TComponent.SetAncestor(Value: Boolean);
var
  Child: TComponent;
begin
  SetState([csAncestor], Value);
  for Child in Self do Child.SetAncestor(Value);
end;

procedure TComponent.SetDesigning(Value: Boolean; SetChildren: Boolean);
var
  Child: TComponent;
begin
  SetState([csDesigning], Value);
  if SetChildren then
    for Child in Self do Child.SetDesigning(Value);
end;

procedure TComponent.SetDesignInstance(Value: Boolean);
begin
  SetState([csDesignInstance], Value);
end;

procedure TComponent.SetInline(Value: Boolean);
begin
  SetState([csInline], Value);
end;

procedure TComponent.SetName(const NewName: TComponentName);
begin
  if NewName = FName then Exit;
  if (NewName <> '') and not IsValidIdent(NewName) then raise EComponentError.CreateFmt(SInvalidName, [NewName]);
  if FOwner = nil then ValidateRename(nil, FName, NewName) else FOwner.ValidateRename(Self, FName, NewName);
  SetReference(nil);
  ChangeName(NewName);
  SetReference(Self);
end;

procedure TComponent.SetChildOrder(Child: TComponent; Order: Integer);
begin
end;

procedure TComponent.SetParentComponent(Value: TComponent);
begin
end;

procedure TComponent.Updating;
begin
  Include(FComponentState, csUpdating);
end;

procedure TComponent.Updated;
begin
  Exclude(FComponentState, csUpdating);
end;

class procedure TComponent.UpdateRegistry(Register: Boolean; const ClassID, ProgID: string);
begin
end;

procedure TComponent.ValidateRename(AComponent: TComponent; const CurName, NewName: string);
begin
  if (AComponent <> nil) and (AComponent.Owner = Self) and not SameText(CurName, NewName) and
    (FindComponent(NewName) <> nil) then
    raise EComponentError.CreateFmt(SDuplicateName, [NewName]);
  if (FOwner <> nil) and (csDesigning in FComponentState) then FOwner.ValidateRename(AComponent, CurName, NewName);
end;

procedure TComponent.ValidateContainer(AComponent: TComponent);
begin
  AComponent.ValidateInsert(Self);
end;

procedure TComponent.ValidateInsert(AComponent: TComponent);
begin
end;

function TComponent.QueryInterface(constref IID: TGUID; out Obj): HResult; cdecl;
begin
  if FVCLComObject <> nil then Result := IVCLComObject(FVCLComObject).QueryInterface(IID, Obj)
  else if GetInterface(IID, Obj) then Result := S_OK
  else Result := E_NOINTERFACE;
end;

function TComponent._AddRef: LongInt; cdecl;
begin
  if FVCLComObject = nil then Result := -1 else Result := IVCLComObject(FVCLComObject)._AddRef;
end;

function TComponent._Release: LongInt; cdecl;
begin
  if FVCLComObject = nil then Result := -1 else Result := IVCLComObject(FVCLComObject)._Release;
end;

function TComponent.iicrGetComponent: TComponent;
begin
  Result := Self;
end;

function TComponent.GetTypeInfoCount(out Count: Integer): HResult; stdcall;
begin
  if FVCLComObject = nil then Result := E_NOTIMPL else Result := IVCLComObject(FVCLComObject).GetTypeInfoCount(Count);
end;

function TComponent.GetTypeInfo(Index, LocaleID: Integer; out TypeInfo): HResult; stdcall;
begin
  if FVCLComObject = nil then Result := E_NOTIMPL else Result := IVCLComObject(FVCLComObject).GetTypeInfo(Index,
    LocaleID, TypeInfo);
end;

function TComponent.GetIDsOfNames(const IID: TGUID; Names: Pointer; NameCount, LocaleID: Integer;
  DispIDs: Pointer): HResult; stdcall;
begin
  if FVCLComObject = nil then Result := E_NOTIMPL else Result := IVCLComObject(FVCLComObject).GetIDsOfNames(IID, Names,
    NameCount, LocaleID, DispIDs);
end;

function TComponent.Invoke(DispID: Integer; const IID: TGUID; LocaleID: Integer; Flags: Word; var Params;
  VarResult, ExcepInfo, ArgErr: Pointer): HResult; stdcall;
begin
  if FVCLComObject = nil then Exit(E_NOTIMPL);
  Result := IVCLComObject(FVCLComObject).Invoke(DispID, IID, LocaleID, Flags, Params, VarResult, ExcepInfo, ArgErr);
end;

constructor TComponent.Create(AOwner: TComponent);
begin
  FComponentStyle := [csInheritable];
  if AOwner <> nil then AOwner.InsertComponent(Self);
end;

destructor TComponent.Destroy;
var
  Watcher: TComponent;
begin
  Destroying;
  while (FFreeNotifies <> nil) and (FFreeNotifies.Count > 0) do
  begin
    Watcher := TComponent(FFreeNotifies.Last);
    FFreeNotifies.Delete(FFreeNotifies.Count - 1);
    Watcher.Notification(Self, opRemove);
  end;
  FreeAndNil(FFreeNotifies);
  DestroyComponents;
  if FOwner <> nil then FOwner.RemoveComponent(Self);
  RemoveFixups(Self);
  inherited Destroy;
end;

procedure TComponent.WriteState(Writer: TWriter);
begin
  Writer.WriteComponentData(Self);
end;

procedure TComponent.BeforeDestruction;
begin
  Destroying;
end;

procedure TComponent.DestroyComponents;
var
  Child: TComponent;
begin
  while ComponentCount > 0 do
  begin
    Child := Components[ComponentCount - 1];
    FComponents.Delete(ComponentCount - 1);
    Child.FOwner := nil;
    Child.Destroy;
  end;
  FreeAndNil(FComponents);
end;

procedure TComponent.Destroying;
var
  Index: Integer;
begin
  if csDestroying in FComponentState then Exit;
  Include(FComponentState, csDestroying);
  for Index := 0 to ComponentCount - 1 do Components[Index].Destroying;
end;

function TComponent.ExecuteAction(Action: TBasicAction): Boolean;
begin
  Result := Action.HandlesTarget(Self);
  if Result then Action.ExecuteTarget(Self);
end;

function TComponent.UpdateAction(Action: TBasicAction): Boolean;
begin
  Result := Action.HandlesTarget(Self);
  if Result then Action.UpdateTarget(Self);
end;

function TComponent.FindComponent(const AName: string): TComponent;
var
  Index: Integer;
begin
  if AName <> '' then
    for Index := 0 to ComponentCount - 1 do
      if SameText(Components[Index].FName, AName) then Exit(Components[Index]);
  Result := nil;
end;

procedure TComponent.FreeNotification(AComponent: TComponent);
begin
  if (FOwner <> nil) and (AComponent = FOwner) then Exit;
  if csDestroying in FComponentState then
  begin
    AComponent.Notification(Self, opRemove);
    Exit;
  end;
  if FFreeNotifies = nil then FFreeNotifies := TFPList.Create;
  if FFreeNotifies.IndexOf(AComponent) >= 0 then Exit;
  FFreeNotifies.Add(AComponent);
  Include(FComponentState, csFreeNotification);
  AComponent.FreeNotification(Self);
end;

procedure TComponent.RemoveFreeNotification(AComponent: TComponent);
begin
  Forget(AComponent);
  AComponent.Forget(Self);
end;

procedure TComponent.FreeOnRelease;
begin
  if FVCLComObject <> nil then IVCLComObject(FVCLComObject).FreeOnRelease;
end;

function TComponent.GetEnumerator: TComponentEnumerator;
begin
  Result := TComponentEnumerator.Create(Self);
end;

function TComponent.GetNamePath: string;
begin
  Result := FName;
end;

function TComponent.GetParentComponent: TComponent;
begin
  Result := nil;
end;

function TComponent.HasParent: Boolean;
begin
  Result := False;
end;

procedure TComponent.InsertComponent(AComponent: TComponent);
begin
  AComponent.ValidateContainer(Self);
  if AComponent.FOwner <> nil then AComponent.FOwner.RemoveComponent(AComponent);
  ValidateRename(AComponent, '', AComponent.FName);
  if FComponents = nil then FComponents := TFPList.Create;
  FComponents.Add(AComponent);
  AComponent.FOwner := Self;
  AComponent.SetReference(AComponent);
  if csDesigning in FComponentState then AComponent.SetDesigning(True);
  Notification(AComponent, opInsert);
end;

procedure TComponent.RemoveComponent(AComponent: TComponent);
begin
  Notification(AComponent, opRemove);
  AComponent.SetReference(nil);
  AComponent.FOwner := nil;
  if FComponents <> nil then FComponents.Remove(AComponent);
  AComponent.SetDesigning(False);
  ValidateRename(AComponent, AComponent.FName, '');
end;

function TComponent.SafeCallException(ExceptObject: TObject; ExceptAddr: CodePointer): HResult;
begin
  if FVCLComObject = nil then Exit(inherited SafeCallException(ExceptObject, ExceptAddr));
  Result := IVCLComObject(FVCLComObject).SafeCallException(ExceptObject, ExceptAddr);
end;

procedure TComponent.SetSubComponent(ASubComponent: Boolean);
begin
  if ASubComponent then Include(FComponentStyle, csSubComponent) else Exclude(FComponentStyle, csSubComponent);
end;

function TComponent.IsImplementorOf(const Intf: IInterface): Boolean;
begin
  Result := ComponentBehind(Intf) = Self;
end;

procedure TComponent.ReferenceInterface(const Intf: IInterface; Op: TOperation);
begin
  if ComponentBehind(Intf) = nil then Exit;
  if Op = opInsert then ComponentBehind(Intf).FreeNotification(Self) else
    ComponentBehind(Intf).RemoveFreeNotification(Self);
end;
