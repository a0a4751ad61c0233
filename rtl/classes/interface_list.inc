{ A list of counted interfaces that threads may share. }

type
  { Holds a reference to each of its items. }
  TCountingList = class(TList)
  protected
    procedure Notify(Ptr: Pointer; Action: TListNotification); override;
  end;

procedure TCountingList.Notify(Ptr: Pointer; Action: TListNotification);
begin
  if Action = lnAdded then IUnknown(Ptr)._AddRef else IUnknown(Ptr)._Release;
end;

constructor TInterfaceListEnumerator.Create(AItems: TInterfaceList);
begin
  FItems := AItems;
  FPosition := -1;
end;

function TInterfaceListEnumerator.GetCurrent: IUnknown;
begin
  Result := FItems[FPosition];
end;

function TInterfaceListEnumerator.MoveNext: Boolean;
begin
  Inc(FPosition);
  Result := FPosition < FItems.Count;
end;

function TInterfaceList.Get(I: Integer): IUnknown;
begin
  Lock;
  try
    Result := IUnknown(FList[I]);
  finally
    Unlock;
  end;
end;

procedure TInterfaceList.Put(I: Integer; Item: IUnknown);
begin
  Lock;
  try
    FList[I] := Pointer(Item);
  finally
    Unlock;
  end;
end;

function TInterfaceList.GetCapacity: Integer;
begin
  Result := FList.Capacity;
end;

function TInterfaceList.GetCount: Integer;
begin
  Result := FList.Count;
end;

procedure TInterfaceList.SetCapacity(NewCapacity: Integer);
begin
  Lock;
  try
    FList.Capacity := NewCapacity;
  finally
    Unlock;
  end;
end;

procedure TInterfaceList.SetCount(NewCount: Integer);
begin
  Lock;
  try
    FList.Count := NewCount;
  finally
    Unlock;
  end;
end;

constructor TInterfaceList.Create;
begin
  InitCriticalSection(FLock);
  FList := TCountingList.Create;
end;

destructor TInterfaceList.Destroy;
begin
  FList.Free;
  DoneCriticalSection(FLock);
end;

procedure TInterfaceList.Lock;
begin
  EnterCriticalSection(FLock);
end;

procedure TInterfaceList.Unlock;
begin
  LeaveCriticalSection(FLock);
end;

procedure TInterfaceList.Clear;
begin
  SetCount(0);
end;

procedure TInterfaceList.Delete(Index: Integer);
begin
  Lock;
  try
    FList.Delete(Index);
  finally
    Unlock;
  end;
end;

procedure TInterfaceList.Exchange(Index1, Index2: Integer);
begin
  Lock;
  try
    FList.Exchange(Index1, Index2);
  finally
    Unlock;
  end;
end;

function TInterfaceList.First: IUnknown;
begin
  Result := Get(0);
end;

function TInterfaceList.Last: IUnknown;
begin
  Lock;
  Result := IUnknown(FList.Last);
  Unlock;
end;

function TInterfaceList.GetEnumerator: TInterfaceListEnumerator;
begin
  Result := TInterfaceListEnumerator.Create(Self);
end;

function TInterfaceList.IndexOf(const Item: IUnknown): Integer;
begin
  Lock;
  Result := FList.IndexOf(Pointer(Item));
  Unlock;
end;

function TInterfaceList.Add(Item: IUnknown): Integer;
begin
  Lock;
  try
    Result := FList.Add(Pointer(Item));
  finally
    Unlock;
  end;
end;

procedure TInterfaceList.Insert(I: Integer; Item: IUnknown);
begin
  Lock;
  try
    FList.Insert(I, Pointer(Item));
  finally
    Unlock;
  end;
end;

function TInterfaceList.Remove(Item: IUnknown): Integer;
begin
  Lock;
  try
    Result := FList.Remove(Pointer(Item));
  finally
    Unlock;
  end;
end;

function TInterfaceList.Expand: TInterfaceList;
begin
  Lock;
  try
    FList.Expand;
    Result := Self;
  finally
    Unlock;
  end;
end;
