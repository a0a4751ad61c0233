{ Objects that can be assigned and streamed, and collections of them. }

procedure TPersistent.AssignTo(Dest: TPersistent);
begin
  raise EConvertError.CreateFmt(SAssignError, [ClassName, Dest.ClassName]);
end;

procedure TPersistent.DefineProperties(Filer: TFiler);
begin
end;

function TPersistent.GetOwner: TPersistent;
begin
  Result := nil;
end;

destructor TPersistent.Destroy;
begin
  FObservers.Notify(Self, ooFree, nil);
end;

procedure TPersistent.Assign(Source: TPersistent);
begin
  if Source = nil then raise EConvertError.CreateFmt(SAssignError, ['Nil', ClassName]);
  Source.AssignTo(Self);
end;

procedure TPersistent.FPOAttachObserver(AObserver: TObject);
begin
  FObservers.Attach(AObserver);
end;

procedure TPersistent.FPODetachObserver(AObserver: TObject);
begin
  FObservers.Detach(AObserver);
end;

procedure TPersistent.FPONotifyObservers(ASender: TObject; AOperation: TFPObservedOperation; Data: Pointer);
begin
  FObservers.Notify(ASender, AOperation, Data);
end;

function TPersistent.GetNamePath: string;
begin
  Result := ClassName;
  if (GetOwner <> nil) and (GetOwner.GetNamePath <> '') then Result := GetOwner.GetNamePath + '.' + Result;
end;

function TInterfacedPersistent._AddRef: LongInt; cdecl;
begin
  if FOwnerInterface = nil then Result := -1 else Result := FOwnerInterface._AddRef;
end;

function TInterfacedPersistent._Release: LongInt; cdecl;
begin
  if FOwnerInterface = nil then Result := -1 else Result := FOwnerInterface._Release;
end;

function TInterfacedPersistent.QueryInterface(constref IID: TGUID; out Obj): HResult; cdecl;
begin
  if GetInterface(IID, Obj) then Result := S_OK else Result := E_NOINTERFACE;
end;

procedure TInterfacedPersistent.AfterConstruction;
begin
  if GetOwner <> nil then GetOwner.GetInterface(IUnknown, FOwnerInterface);
end;

constructor TRecall.Create(AStorage, AReference: TPersistent);
begin
  FStorage := AStorage;
  FReference := AReference;
  Store;
end;

destructor TRecall.Destroy;
begin
  if FReference <> nil then FReference.Assign(FStorage);
  Forget;
end;

procedure TRecall.Store;
begin
  if FStorage <> nil then FStorage.Assign(FReference);
end;

procedure TRecall.Forget;
begin
  FReference := nil;
  FreeAndNil(FStorage);
end;

function TCollectionItem.GetIndex: Integer;
begin
  if FCollection = nil then Result := -1 else Result := FCollection.FItems.IndexOf(Self);
end;

procedure TCollectionItem.SetCollection(Value: TCollection);
begin
  if Value = FCollection then Exit;
  if FCollection <> nil then FCollection.RemoveItem(Self);
  if Value <> nil then Value.InsertItem(Self);
end;

procedure TCollectionItem.Changed(AllItems: Boolean);
begin
  if (FCollection = nil) or (FCollection.UpdateCount > 0) then Exit;
  if AllItems then FCollection.Update(nil) else FCollection.Update(Self);
end;

function TCollectionItem.GetOwner: TPersistent;
begin
  Result := FCollection;
end;

function TCollectionItem.GetDisplayName: string;
begin
  Result := ClassName;
end;

procedure TCollectionItem.SetIndex(Value: Integer);
begin
  if (FCollection = nil) or (Index = Value) then Exit;
  FCollection.FItems.Move(Index, Value);
  Changed(True);
end;

procedure TCollectionItem.SetDisplayName(const Value: string);
begin
  Changed(False);
end;

constructor TCollectionItem.Create(ACollection: TCollection);
begin
  SetCollection(ACollection);
end;

destructor TCollectionItem.Destroy;
begin
  SetCollection(nil);
  inherited Destroy;
end;

function TCollectionItem.GetNamePath: string;
begin
  if FCollection = nil then Result := ClassName else Result := FCollection.GetNamePath + '[' + IntToStr(Index) + ']';
end;

constructor TCollectionEnumerator.Create(AItems: TCollection);
begin
  FItems := AItems;
  FPosition := -1;
end;

function TCollectionEnumerator.GetCurrent: TCollectionItem;
begin
  Result := FItems.Items[FPosition];
end;

function TCollectionEnumerator.MoveNext: Boolean;
begin
  Inc(FPosition);
  Result := FPosition < FItems.Count;
end;

function TCollection.GetCount: Integer;
begin
  if FItems = nil then Result := 0 else Result := FItems.Count;
end;

function TCollection.GetPropName: string;
begin
  SetPropName;
  Result := FPropName;
end;

procedure TCollection.InsertItem(Item: TCollectionItem);
begin
  if not (Item is FItemClass) then Exit;
  FItems.Add(Item);
  Item.FCollection := Self;
  Item.FID := FNextID;
  Inc(FNextID);
  SetItemName(Item);
  Notify(Item, cnAdded);
  Changed;
end;

procedure TCollection.RemoveItem(Item: TCollectionItem);
begin
  Notify(Item, cnExtracting);
  FItems.Delete(FItems.IndexOfItem(Item, TFPList.TDirection.FromEnd));
  Item.FCollection := nil;
  Changed;
end;

procedure TCollection.FreeItems;
begin
  while Count > 0 do TObject(FItems.Last).Free;
end;

function TCollection.GetAttrCount: Integer;
begin
  Result := 0;
end;

function TCollection.GetAttr(Index: Integer): string;
begin
  Result := '';
end;

function TCollection.GetItemAttr(Index, ItemIndex: Integer): string;
begin
  Result := Items[ItemIndex].DisplayName;
end;

procedure TCollection.Changed;
begin
  if FUpdateCount = 0 then Update(nil);
end;

function TCollection.GetItem(Index: Integer): TCollectionItem;
begin
  Result := TCollectionItem(FItems[Index]);
end;

procedure TCollection.SetItem(Index: Integer; Value: TCollectionItem);
begin
  Items[Index].Assign(Value);
end;

procedure TCollection.SetItemName(Item: TCollectionItem);
begin
end;

procedure TCollection.SetPropName;
var
  Info: PPropInfo;
begin
  if (FPropName <> '') or (Owner = nil) then Exit;
  for Info in PropertiesOf(Owner) do
    if (Info^.PropType^.Kind = tkClass) and IsReadableProp(Info) and (GetObjectProp(Owner, Info) = Self) then
      FPropName := Info^.Name;
end;

procedure TCollection.Update(Item: TCollectionItem);
begin
  FPONotifyObservers(Self, ooChange, Item);
end;

procedure TCollection.Notify(Item: TCollectionItem; Action: TCollectionNotification);
begin
  if Action = cnAdded then FPONotifyObservers(Self, ooAddItem, Item) else FPONotifyObservers(Self, ooDeleteItem, Item);
end;

constructor TCollection.Create(AItemClass: TCollectionItemClass);
begin
  FItemClass := AItemClass;
  FItems := TFPList.Create;
end;

destructor TCollection.Destroy;
begin
  FUpdateCount := 1;
  FreeItems;
  FreeAndNil(FItems);
  inherited Destroy;
end;

function TCollection.Owner: TPersistent;
begin
  Result := GetOwner;
end;

function TCollection.Add: TCollectionItem;
begin
  Result := FItemClass.Create(Self);
end;

procedure TCollection.Assign(Source: TPersistent);
var
  Item: TCollectionItem;
begin
  if not (Source is TCollection) then inherited Assign(Source)
  else if Source <> Self then
  begin
    BeginUpdate;
    try
      Clear;
      for Item in TCollection(Source) do Add.Assign(Item);
    finally
      EndUpdate;
    end;
  end;
end;

procedure TCollection.BeginUpdate;
begin
  Inc(FUpdateCount);
end;

procedure TCollection.EndUpdate;
begin
  Dec(FUpdateCount, Ord(FUpdateCount > 0));
  Changed;
end;

procedure TCollection.Clear;
begin
  if Count = 0 then Exit;
  BeginUpdate;
  try
    FreeItems;
  finally
    EndUpdate;
  end;
end;

procedure TCollection.Delete(Index: Integer);
begin
  Notify(Items[Index], cnDeleting);
  Items[Index].Free;
end;

function TCollection.GetEnumerator: TCollectionEnumerator;
begin
  Result := TCollectionEnumerator.Create(Self);
end;

function TCollection.GetNamePath: string;
begin
  if (Owner <> nil) and (PropName <> '') then Result := Owner.GetNamePath + '.' + PropName else Result := ClassName;
end;

function TCollection.Insert(Index: Integer): TCollectionItem;
begin
  Result := Add;
  Result.Index := Index;
end;

function TCollection.FindItemID(ID: Integer): TCollectionItem;
var
  Item: TCollectionItem;
begin
  for Item in Self do
    if Item.ID = ID then Exit(Item);
  Result := nil;
end;

procedure TCollection.Exchange(const Index1, Index2: Integer);
begin
  FItems.Exchange(Index1, Index2);
  FPONotifyObservers(Self, ooChange, nil);
end;

procedure TCollection.Move(const Index1, Index2: Integer);
begin
  Items[Index1].Index := Index2;
end;

procedure TCollection.Sort(const Compare: TCollectionSortCompare);
begin
  BeginUpdate;
  try
    FItems.Sort(TListSortCompare(Compare));
  finally
    EndUpdate;
  end;
end;

function TOwnedCollection.GetOwner: TPersistent;
begin
  Result := FOwner;
end;

constructor TOwnedCollection.Create(AOwner: TPersistent; AItemClass: TCollectionItemClass);
begin
  FOwner := AOwner;
  inherited Create(AItemClass);
end;
