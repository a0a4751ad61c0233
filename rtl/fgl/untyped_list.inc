{ A list of items of one size. The room beyond its items is zero, so that it is valid for any type. }

type
  TUntypedItems = record
    List: TFPSList;
    Order: TFPSListCompareFunc;
    function Compare(A, B: SizeInt): Integer; inline;
    procedure Exchange(A, B: SizeInt); inline;
  end;

function TUntypedItems.Compare(A, B: SizeInt): Integer;
begin
  Result := Order(List.InternalGet(A), List.InternalGet(B));
end;

procedure TUntypedItems.Exchange(A, B: SizeInt);
begin
  List.InternalExchange(A, B);
end;

type
  TUntypedSorter = specialize TSorter<TUntypedItems>;

function IsZeroed(Item: PByte; Size: SizeInt): Boolean;
begin
  Result := (Item^ = 0) and CompareMem(Item, Item + 1, Size - 1);
end;

procedure TFPSList.CloseGap(Index, Size: Integer);
begin
  Dec(FCount, Size);
  System.Move(InternalGet(Index + Size)^, InternalGet(Index)^, SizeInt(FCount - Index) * FItemSize);
  FillChar(InternalGet(FCount)^, SizeInt(Size) * FItemSize, 0);
end;

procedure TFPSList.CopyItem(Src, Dest: Pointer);
begin
  System.Move(Src^, Dest^, FItemSize);
end;

procedure TFPSList.CopyItems(Src, Dest: Pointer; ACount: Integer);
begin
  System.Move(Src^, Dest^, SizeInt(FItemSize) * ACount);
end;

procedure TFPSList.Deref(Item: Pointer);
begin
end;

procedure TFPSList.Deref(FromIndex, ToIndex: Integer);
var
  Index: Integer;
begin
  for Index := FromIndex to ToIndex do Deref(InternalGet(Index));
end;

procedure TFPSList.RaiseIndexError(Index: Integer);
begin
  Error(SListIndexError, Index);
end;

procedure TFPSList.CheckIndex(AIndex: Integer);
begin
  if Cardinal(AIndex) >= Cardinal(FCount) then RaiseIndexError(AIndex);
end;

function TFPSList.InternalGet(Index: Integer): Pointer;
begin
  Result := FList + SizeInt(Index) * FItemSize;
end;

procedure TFPSList.InternalPut(Index: Integer; NewItem: Pointer);
begin
  CopyItem(NewItem, InternalGet(Index));
end;

function TFPSList.Get(Index: Integer): Pointer;
begin
  CheckIndex(Index);
  Result := InternalGet(Index);
end;

procedure TFPSList.Put(Index: Integer; Item: Pointer);
begin
  CopyItem(Item, Get(Index));
end;

procedure TFPSList.InternalExchange(Index1, Index2: Integer);
var
  A, B: PByte;
  Offset: SizeInt;
  Held: PtrUInt;
begin
  A := InternalGet(Index1);
  B := InternalGet(Index2);
  if FItemSize mod SizeOf(Held) = 0 then
    for Offset := 0 to FItemSize div SizeOf(Held) - 1 do
    begin
      Held := PPtrUInt(A)[Offset];
      PPtrUInt(A)[Offset] := PPtrUInt(B)[Offset];
      PPtrUInt(B)[Offset] := Held;
    end
  else
    for Offset := 0 to FItemSize - 1 do
    begin
      Held := A[Offset];
      A[Offset] := B[Offset];
      B[Offset] := Held;
    end;
end;

procedure TFPSList.QuickSort(L, R: Integer; Compare: TFPSListCompareFunc);
var
  Sorted: TUntypedItems;
begin
  Sorted.List := Self;
  Sorted.Order := Compare;
  TUntypedSorter.Sort(Sorted, L, R);
end;

procedure TFPSList.SetCapacity(NewCapacity: Integer);
begin
  if (NewCapacity < FCount) or (NewCapacity > MaxListSize) then Error(SListCapacityError, NewCapacity);
  ReallocMem(FList, SizeInt(NewCapacity) * FItemSize);
  if NewCapacity > FCapacity then FillChar(InternalGet(FCapacity)^, SizeInt(NewCapacity - FCapacity) * FItemSize, 0);
  FCapacity := NewCapacity;
end;

procedure TFPSList.SetCount(NewCount: Integer);
begin
  if (NewCount < 0) or (NewCount > MaxListSize) then Error(SListCountError, NewCount);
  if NewCount > FCapacity then SetCapacity(NewCount);
  if NewCount < FCount then DeleteRange(NewCount, FCount - 1) else FCount := NewCount;
end;

function TFPSList.GetFirst: Pointer;
begin
  if FCount = 0 then Result := nil else Result := FList;
end;

function TFPSList.GetLast: Pointer;
begin
  if FCount = 0 then Result := nil else Result := InternalGet(FCount - 1);
end;

procedure TFPSList.SetFirst(const Value: Pointer);
begin
  Put(0, Value);
end;

procedure TFPSList.SetLast(const Value: Pointer);
begin
  Put(FCount - 1, Value);
end;

constructor TFPSList.Create(AItemSize: Integer);
begin
  FItemSize := AItemSize;
end;

destructor TFPSList.Destroy;
begin
  Clear;
end;

class function TFPSList.ItemIsManaged: Boolean;
begin
  Result := False;
end;

class procedure TFPSList.Error(const Msg: string; Data: PtrInt);
begin
  raise EListError.CreateFmt(Msg, [Data]);
end;

function TFPSList.Expand: TFPSList;
begin
  if FCount = FCapacity then SetCapacity(FCapacity + FCapacity div 2 + 4);
  Result := Self;
end;

function TFPSList.Add(Item: Pointer): Integer;
begin
  Result := FCount;
  if Result = FCapacity then Insert(Result, Item)
  else
  begin
    CopyItem(Item, InternalGet(Result));
    FCount := Result + 1;
  end;
end;

procedure TFPSList.Clear;
begin
  SetCount(0);
  SetCapacity(0);
end;

procedure TFPSList.Delete(Index: Integer);
begin
  DeleteRange(Index, Index);
end;

procedure TFPSList.DeleteRange(IndexFrom, IndexTo: Integer);
begin
  CheckIndex(IndexFrom);
  CheckIndex(IndexTo);
  Deref(IndexFrom, IndexTo);
  if IndexFrom <= IndexTo then CloseGap(IndexFrom, IndexTo - IndexFrom + 1);
end;

procedure TFPSList.Exchange(Index1, Index2: Integer);
begin
  CheckIndex(Index1);
  CheckIndex(Index2);
  InternalExchange(Index1, Index2);
end;

procedure TFPSList.Extract(Item: Pointer; ResultPtr: Pointer);
var
  Index: Integer;
begin
  Index := IndexOf(Item);
  if Index < 0 then FillChar(ResultPtr^, FItemSize, 0)
  else
  begin
    System.Move(InternalGet(Index)^, ResultPtr^, FItemSize);
    CloseGap(Index, 1);
  end;
end;

function TFPSList.IndexOf(Item: Pointer): Integer;
var
  Index: Integer;
begin
  for Index := 0 to FCount - 1 do
    if CompareMem(InternalGet(Index), Item, FItemSize) then Exit(Index);
  Result := -1;
end;

function TFPSList.Insert(Index: Integer): Pointer;
begin
  if Index <> FCount then CheckIndex(Index);
  if FCount = FCapacity then Expand;
  Result := InternalGet(Index);
  Inc(FCount);
  if Index = FCount - 1 then Exit;
  System.Move(Result^, InternalGet(Index + 1)^, SizeInt(FCount - 1 - Index) * FItemSize);
  FillChar(Result^, FItemSize, 0);
end;

procedure TFPSList.Insert(Index: Integer; Item: Pointer);
var
  Offset: PtrUInt;
begin
  Offset := PtrUInt(Item) - PtrUInt(FList);
  if Offset >= PtrUInt(FCount) * PtrUInt(FItemSize) then CopyItem(Item, Insert(Index))
  else
  begin
    Insert(Index);
    CopyItem(FList + Offset + FItemSize * Ord(Offset div FItemSize >= Index), InternalGet(Index));
  end;
end;

procedure TFPSList.Move(CurIndex, NewIndex: Integer);
var
  Held: TBytes = nil;
begin
  CheckIndex(NewIndex);
  SetLength(Held, FItemSize);
  System.Move(Get(CurIndex)^, Held[0], FItemSize);
  CloseGap(CurIndex, 1);
  System.Move(Held[0], Insert(NewIndex)^, FItemSize);
end;

procedure TFPSList.Assign(Obj: TFPSList);
begin
  if Obj = Self then Exit;
  if Obj.ItemSize <> FItemSize then Error(SListItemSizeError, 0);
  Clear;
  AddList(Obj);
end;

procedure TFPSList.AddList(Obj: TFPSList);
var
  Index: Integer;
begin
  if Obj.ItemSize <> FItemSize then Error(SListItemSizeError, 0);
  for Index := 0 to Obj.Count - 1 do Add(Obj[Index]);
end;

function TFPSList.Remove(Item: Pointer): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then Delete(Result);
end;

procedure TFPSList.Pack;
var
  Index, Kept: Integer;
begin
  Kept := 0;
  for Index := 0 to FCount - 1 do
    if not IsZeroed(InternalGet(Index), FItemSize) then
    begin
      InternalExchange(Kept, Index);
      Inc(Kept);
    end;
  FCount := Kept;
end;

procedure TFPSList.Sort(Compare: TFPSListCompareFunc);
begin
  QuickSort(0, FCount - 1, Compare);
end;

function TFPGListEnumerator.GetCurrent: T;
begin
  Result := T(FList[FPosition]^);
end;

constructor TFPGListEnumerator.Create(AList: TFPSList);
begin
  FList := AList;
  FPosition := -1;
end;

function TFPGListEnumerator.MoveNext: Boolean;
begin
  Inc(FPosition);
  Result := FPosition < FList.Count;
end;
