{ Lists of pointers. }

type
  TPointerItems = record
    Items: PPointer;
    Order: TListSortCompare;
    function Compare(A, B: SizeInt): Integer; inline;
    procedure Exchange(A, B: SizeInt); inline;
  end;

function TPointerItems.Compare(A, B: SizeInt): Integer;
begin
  Result := Order(Items[A], Items[B]);
end;

procedure TPointerItems.Exchange(A, B: SizeInt);
var
  Item: Pointer;
begin
  Item := Items[A];
  Items[A] := Items[B];
  Items[B] := Item;
end;

type
  TPointerSorter = specialize TSorter<TPointerItems>;

{ Adds the items of Source that are, or are not, in Other. }
procedure AddFiltered(Target, Source, Other: TFPList; Present: Boolean);
var
  Index: Integer;
begin
  for Index := 0 to Source.Count - 1 do
    if (Other.IndexOf(Source[Index]) >= 0) = Present then Target.Add(Source[Index]);
end;

function Combined(A: TFPList; Operation: TListAssignOp; B: TFPList): TFPList;
begin
  Result := TFPList.Create;
  case Operation of
    laCopy: Result.AddList(B);
    laAnd: AddFiltered(Result, A, B, True);
    laOr: Result.AddList(A);
    laXor, laSrcUnique: AddFiltered(Result, A, B, False);
  end;
  if Operation in [laOr, laXor, laDestUnique] then AddFiltered(Result, B, A, False);
end;

constructor TFPListEnumerator.Create(AItems: TFPList);
begin
  FItems := AItems;
  FPosition := -1;
end;

function TFPListEnumerator.GetCurrent: Pointer;
begin
  Result := FItems[FPosition];
end;

function TFPListEnumerator.MoveNext: Boolean;
begin
  Inc(FPosition);
  Result := FPosition < FItems.Count;
end;

constructor TListEnumerator.Create(AItems: TList);
begin
  FItems := AItems;
  FPosition := -1;
end;

function TListEnumerator.GetCurrent: Pointer;
begin
  Result := FItems[FPosition];
end;

function TListEnumerator.MoveNext: Boolean;
begin
  Inc(FPosition);
  Result := FPosition < FItems.Count;
end;

procedure TFPList.RaiseIndexError(Index: Integer);
begin
  Error(SListIndexError, Index);
end;

procedure TFPList.CheckIndex(AIndex: Integer);
begin
  if Cardinal(AIndex) >= Cardinal(FCount) then RaiseIndexError(AIndex);
end;

function TFPList.Get(Index: Integer): Pointer;
begin
  CheckIndex(Index);
  Result := FList^[Index];
end;

procedure TFPList.Put(Index: Integer; Item: Pointer);
begin
  CheckIndex(Index);
  FList^[Index] := Item;
end;

procedure TFPList.SetCapacity(NewCapacity: Integer);
begin
  if (NewCapacity < FCount) or (NewCapacity > MaxListSize) then Error(SListCapacityError, NewCapacity);
  ReallocMem(FList, SizeInt(NewCapacity) * SizeOf(Pointer));
  FCapacity := NewCapacity;
end;

procedure TFPList.SetCount(NewCount: Integer);
begin
  if (NewCount < 0) or (NewCount > MaxListSize) then Error(SListCountError, NewCount);
  if NewCount > FCapacity then SetCapacity(NewCount);
  if NewCount > FCount then FillChar(FList^[FCount], SizeInt(NewCount - FCount) * SizeOf(Pointer), 0);
  FCount := NewCount;
end;

destructor TFPList.Destroy;
begin
  Clear;
end;

class procedure TFPList.Error(const Msg: string; Data: PtrInt);
begin
  raise EListError.CreateFmt(Msg, [Data]);
end;

function TFPList.Expand: TFPList;
begin
  if FCount = FCapacity then SetCapacity(NextCapacity(FCapacity));
  Result := Self;
end;

function TFPList.Add(Item: Pointer): Integer;
begin
  if FCount = FCapacity then Expand;
  Result := FCount;
  FList^[Result] := Item;
  FCount := Result + 1;
end;

procedure TFPList.AddList(AList: TFPList);
var
  Index: Integer;
begin
  for Index := 0 to AList.Count - 1 do Add(AList[Index]);
end;

procedure TFPList.Clear;
begin
  FCount := 0;
  SetCapacity(0);
end;

procedure TFPList.Delete(Index: Integer);
begin
  CheckIndex(Index);
  Dec(FCount);
  System.Move(FList^[Index + 1], FList^[Index], SizeInt(FCount - Index) * SizeOf(Pointer));
  if (FCapacity > 256) and (FCount < FCapacity div 4) then SetCapacity(FCapacity div 2);
end;

procedure TFPList.Exchange(Index1, Index2: Integer);
var
  Item: Pointer;
begin
  Item := Get(Index1);
  FList^[Index1] := Get(Index2);
  FList^[Index2] := Item;
end;

function TFPList.Extract(Item: Pointer): Pointer;
begin
  if Remove(Item) < 0 then Result := nil else Result := Item;
end;

function TFPList.First: Pointer;
begin
  if FCount = 0 then Result := nil else Result := FList^[0];
end;

function TFPList.Last: Pointer;
begin
  if FCount = 0 then Result := nil else Result := FList^[FCount - 1];
end;

function TFPList.GetEnumerator: TFPListEnumerator;
begin
  Result := TFPListEnumerator.Create(Self);
end;

function TFPList.IndexOf(Item: Pointer): Integer;
begin
  Result := IndexOfPointer(PPointer(FList), FCount, Item);
end;

function TFPList.IndexOfItem(Item: Pointer; Direction: TDirection): Integer;
begin
  if Direction = TDirection.FromBeginning then Exit(IndexOf(Item));
  Result := FCount - 1;
  while (Result >= 0) and (FList^[Result] <> Item) do Dec(Result);
end;

procedure TFPList.Insert(Index: Integer; Item: Pointer);
begin
  if Cardinal(Index) > Cardinal(FCount) then RaiseIndexError(Index);
  Expand;
  System.Move(FList^[Index], FList^[Index + 1], SizeInt(FCount - Index) * SizeOf(Pointer));
  FList^[Index] := Item;
  Inc(FCount);
end;

procedure TFPList.Move(CurIndex, NewIndex: Integer);
var
  Item: Pointer;
begin
  Item := Get(CurIndex);
  CheckIndex(NewIndex);
  if CurIndex < NewIndex then System.Move(FList^[CurIndex + 1], FList^[CurIndex],
    SizeInt(NewIndex - CurIndex) * SizeOf(Pointer))
  else System.Move(FList^[NewIndex], FList^[NewIndex + 1], SizeInt(CurIndex - NewIndex) * SizeOf(Pointer));
  FList^[NewIndex] := Item;
end;

procedure TFPList.Assign(ListA: TFPList; AOperator: TListAssignOp; ListB: TFPList);
var
  Outcome: TFPList;
begin
  if ListB = nil then Outcome := Combined(Self, AOperator, ListA) else Outcome := Combined(ListA, AOperator, ListB);
  FCount := 0;
  AddList(Outcome);
  Outcome.Free;
end;

function TFPList.Remove(Item: Pointer): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then Delete(Result);
end;

procedure TFPList.Pack;
var
  Index, Kept: Integer;
begin
  Kept := 0;
  for Index := 0 to FCount - 1 do
  begin
    FList^[Kept] := FList^[Index];
    Inc(Kept, Ord(FList^[Index] <> nil));
  end;
  FCount := Kept;
end;

procedure TFPList.Sort(Compare: TListSortCompare);
var
  Sorted: TPointerItems;
begin
  Sorted.Items := PPointer(FList);
  Sorted.Order := Compare;
  TPointerSorter.Sort(Sorted, 0, FCount - 1);
end;

procedure TFPList.ForEachCall(Proc2Call: TListCallback; Arg: Pointer);
var
  Index: Integer;
begin
  for Index := 0 to FCount - 1 do
    if FList^[Index] <> nil then Proc2Call(FList^[Index], Arg);
end;

procedure TFPList.ForEachCall(Proc2Call: TListStaticCallback; Arg: Pointer);
var
  Index: Integer;
begin
  for Index := 0 to FCount - 1 do
    if FList^[Index] <> nil then Proc2Call(FList^[Index], Arg);
end;

procedure TList.Report(Item: Pointer; Action: TListNotification);
begin
  if Item <> nil then Notify(Item, Action);
end;

function TList.Get(Index: Integer): Pointer;
begin
  Result := FList[Index];
end;

procedure TList.Put(Index: Integer; Item: Pointer);
var
  Old: Pointer;
begin
  Old := FList[Index];
  FList[Index] := Item;
  Report(Old, lnDeleted);
  Report(Item, lnAdded);
end;

procedure TList.Grow;
begin
  FList.Expand;
end;

procedure TList.Notify(Ptr: Pointer; Action: TListNotification);
begin
  if Action = lnAdded then FObservers.Notify(Self, ooAddItem, Ptr) else FObservers.Notify(Self, ooDeleteItem, Ptr);
end;

function TList.GetCapacity: Integer;
begin
  Result := FList.Capacity;
end;

procedure TList.SetCapacity(NewCapacity: Integer);
begin
  FList.Capacity := NewCapacity;
end;

function TList.GetCount: Integer;
begin
  Result := FList.Count;
end;

procedure TList.SetCount(NewCount: Integer);
begin
  while (NewCount >= 0) and (Count > NewCount) do Delete(Count - 1);
  FList.Count := NewCount;
end;

function TList.GetList: PPointerList;
begin
  Result := FList.List;
end;

constructor TList.Create;
begin
  FList := TFPList.Create;
end;

destructor TList.Destroy;
begin
  if FList <> nil then Clear;
  FObservers.Notify(Self, ooFree, nil);
  FreeAndNil(FList);
end;

procedure TList.FPOAttachObserver(AObserver: TObject);
begin
  FObservers.Attach(AObserver);
end;

procedure TList.FPODetachObserver(AObserver: TObject);
begin
  FObservers.Detach(AObserver);
end;

procedure TList.FPONotifyObservers(ASender: TObject; AOperation: TFPObservedOperation; Data: Pointer);
begin
  FObservers.Notify(ASender, AOperation, Data);
end;

function TList.Add(Item: Pointer): Integer;
begin
  Result := FList.Add(Item);
  Report(Item, lnAdded);
end;

procedure TList.AddList(AList: TList);
var
  Index: Integer;
begin
  for Index := 0 to AList.Count - 1 do Add(AList[Index]);
end;

procedure TList.Clear;
begin
  SetCount(0);
end;

procedure TList.Delete(Index: Integer);
var
  Old: Pointer;
begin
  Old := FList[Index];
  FList.Delete(Index);
  Report(Old, lnDeleted);
end;

class procedure TList.Error(const Msg: string; Data: PtrInt);
begin
  TFPList.Error(Msg, Data);
end;

procedure TList.Exchange(Index1, Index2: Integer);
begin
  FList.Exchange(Index1, Index2);
  FObservers.Notify(Self, ooChange, nil);
end;

function TList.Expand: TList;
begin
  FList.Expand;
  Result := Self;
end;

function TList.Extract(Item: Pointer): Pointer;
begin
  Result := FList.Extract(Item);
  Report(Result, lnExtracted);
end;

function TList.First: Pointer;
begin
  Result := FList.First;
end;

function TList.Last: Pointer;
begin
  Result := FList.Last;
end;

function TList.GetEnumerator: TListEnumerator;
begin
  Result := TListEnumerator.Create(Self);
end;

function TList.IndexOf(Item: Pointer): Integer;
begin
  Result := FList.IndexOf(Item);
end;

procedure TList.Insert(Index: Integer; Item: Pointer);
begin
  FList.Insert(Index, Item);
  Report(Item, lnAdded);
end;

procedure TList.Move(CurIndex, NewIndex: Integer);
begin
  FList.Move(CurIndex, NewIndex);
end;

procedure TList.Assign(ListA: TList; AOperator: TListAssignOp; ListB: TList);
var
  Old: TFPList;
  Item: Pointer;
begin
  Old := FList;
  if ListB = nil then FList := Combined(Old, AOperator, ListA.FList) else FList := Combined(ListA.FList, AOperator,
    ListB.FList);
  try
    for Item in Old do
      if FList.IndexOf(Item) < 0 then Report(Item, lnDeleted);
    for Item in FList do
      if Old.IndexOf(Item) < 0 then Report(Item, lnAdded);
  finally
    Old.Free;
  end;
end;

function TList.Remove(Item: Pointer): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then Delete(Result);
end;

procedure TList.Pack;
begin
  FList.Pack;
end;

procedure TList.Sort(Compare: TListSortCompare);
begin
  FList.Sort(Compare);
end;

constructor TThreadList.Create;
begin
  InitCriticalSection(FLock);
  FList := TList.Create;
end;

destructor TThreadList.Destroy;
begin
  FList.Free;
  DoneCriticalSection(FLock);
end;

procedure TThreadList.Add(Item: Pointer);
begin
  LockList;
  try
    if (FDuplicates = dupAccept) or (FList.IndexOf(Item) < 0) then FList.Add(Item)
    else if FDuplicates = dupError then FList.Error(SDuplicateItem, PtrInt(Item));
  finally
    UnlockList;
  end;
end;

procedure TThreadList.Clear;
begin
  LockList.Clear;
  UnlockList;
end;

procedure TThreadList.Remove(Item: Pointer);
begin
  LockList.Remove(Item);
  UnlockList;
end;

function TThreadList.LockList: TList;
begin
  EnterCriticalSection(FLock);
  Result := FList;
end;

procedure TThreadList.UnlockList;
begin
  LeaveCriticalSection(FLock);
end;
