{ TStringList: strings and their objects in an array, sorted if wished. }

type
  TStringItems = record
    List: TStringList;
    Order: TStringListSortCompare;
    function Compare(A, B: SizeInt): Integer; inline;
    procedure Exchange(A, B: SizeInt); inline;
  end;

function TStringItems.Compare(A, B: SizeInt): Integer;
begin
  Result := Order(List, A, B);
end;

procedure TStringItems.Exchange(A, B: SizeInt);
begin
  List.ExchangeItems(A, B);
end;

type
  TStringSorter = specialize TSorter<TStringItems>;

function NaturalOrder(List: TStringList; Index1, Index2: Integer): Integer;
begin
  Result := List.CompareStrings(List.FList[Index1].FString, List.FList[Index2].FString);
end;

function TStringList.GetSorted: Boolean;
begin
  Result := FSortStyle <> sslNone;
end;

procedure TStringList.SetSorted(Value: Boolean);
begin
  if Value then SetSortStyle(sslAuto) else SetSortStyle(sslNone);
end;

procedure TStringList.SetSortStyle(Value: TStringsSortStyle);
begin
  if (Value = sslAuto) and (FSortStyle <> sslAuto) then Sort;
  FSortStyle := Value;
end;

procedure TStringList.SetCaseSensitive(Value: Boolean);
begin
  if Value = FCaseSensitive then Exit;
  FCaseSensitive := Value;
  if FSortStyle <> sslAuto then Exit;
  FSortStyle := sslNone;
  SetSortStyle(sslAuto);
end;

procedure TStringList.Truncate(NewCount: Integer);
begin
  while FCount > NewCount do
  begin
    Dec(FCount);
    FList[FCount].FString := '';
    if FOwnsObjects then FList[FCount].FObject.Free;
  end;
end;

procedure TStringList.RefuseIndex(Index: Integer);
begin
  Error(SListIndexError, Index);
end;

procedure TStringList.CheckUnsorted;
begin
  if FSortStyle = sslAuto then Error(SSortedListError, 0);
end;

procedure TStringList.CheckIndex(AIndex: Integer);
begin
  if Cardinal(AIndex) >= Cardinal(FCount) then RefuseIndex(AIndex);
end;

procedure TStringList.ExchangeItems(Index1, Index2: Integer);
type
  { A TStringItem whose string is not counted. }
  TRawItem = array[0..1] of Pointer;
var
  Item: TRawItem;
begin
  Item := TRawItem(FList[Index1]);
  TRawItem(FList[Index1]) := TRawItem(FList[Index2]);
  TRawItem(FList[Index2]) := Item;
end;

procedure TStringList.Changed;
begin
  if FUpdateCount > 0 then Exit;
  if Assigned(FOnChange) then FOnChange(Self);
  FPONotifyObservers(Self, ooChange, nil);
end;

procedure TStringList.Changing;
begin
  if (FUpdateCount = 0) and Assigned(FOnChanging) then FOnChanging(Self);
end;

function TStringList.Get(Index: Integer): string;
begin
  CheckIndex(Index);
  Result := FList[Index].FString;
end;

function TStringList.GetCapacity: Integer;
begin
  Result := FCapacity;
end;

function TStringList.GetCount: Integer;
begin
  Result := FCount;
end;

function TStringList.GetObject(Index: Integer): TObject;
begin
  CheckIndex(Index);
  Result := FList[Index].FObject;
end;

procedure TStringList.Put(Index: Integer; const S: string);
begin
  if Sorted then Error(SSortedListError, 0);
  CheckIndex(Index);
  Changing;
  FList[Index].FString := S;
  Changed;
end;

procedure TStringList.PutObject(Index: Integer; AObject: TObject);
begin
  CheckIndex(Index);
  Changing;
  FList[Index].FObject := AObject;
  Changed;
end;

procedure TStringList.SetCapacity(NewCapacity: Integer);
begin
  if NewCapacity < 0 then Error(SListCapacityError, NewCapacity);
  Truncate(NewCapacity);
  ReallocMem(FList, SizeInt(NewCapacity) * SizeOf(TStringItem));
  FCapacity := NewCapacity;
end;

procedure TStringList.SetUpdateState(Updating: Boolean);
begin
  if Updating then Changing else Changed;
end;

procedure TStringList.InsertItem(Index: Integer; const S: string);
begin
  InsertItem(Index, S, nil);
end;

procedure TStringList.InsertItem(Index: Integer; const S: string; O: TObject);
var
  Added: string;
begin
  Added := S;
  Changing;
  if FCount = FCapacity then SetCapacity(NextCapacity(FCapacity));
  if Index < FCount then System.Move(FList[Index], FList[Index + 1], SizeInt(FCount - Index) * SizeOf(TStringItem));
  Pointer(FList[Index].FString) := Pointer(Added);
  Pointer(Added) := nil;
  FList[Index].FObject := O;
  Inc(FCount);
  Changed;
end;

function TStringList.DoCompareText(const S1, S2: string): PtrInt;
begin
  if not FCaseSensitive then Result := inherited DoCompareText(S1, S2)
  else if soUseLocale in FOptions then Result := AnsiCompareStr(S1, S2)
  else Result := CompareStr(S1, S2);
end;

destructor TStringList.Destroy;
begin
  Truncate(0);
  FreeMem(FList);
  inherited Destroy;
end;

function TStringList.Add(const S: string): Integer;
begin
  Result := FCount;
  if (FSortStyle = sslAuto) and Find(S, Result) then
    case FDuplicates of
      dupIgnore: Exit;
      dupError: Error(SDuplicateString, 0);
    end;
  InsertItem(Result, S);
end;

procedure TStringList.Clear;
begin
  if FCount = 0 then Exit;
  Changing;
  SetCapacity(0);
  Changed;
end;

procedure TStringList.Delete(Index: Integer);
begin
  CheckIndex(Index);
  Changing;
  FList[Index].FString := '';
  if FOwnsObjects then FreeAndNil(FList[Index].FObject);
  Dec(FCount);
  System.Move(FList[Index + 1], FList[Index], SizeInt(FCount - Index) * SizeOf(TStringItem));
  Changed;
end;

procedure TStringList.Exchange(Index1, Index2: Integer);
begin
  CheckIndex(Index1);
  CheckIndex(Index2);
  Changing;
  ExchangeItems(Index1, Index2);
  Changed;
end;

function TStringList.Find(const S: string; out Index: Integer): Boolean;
var
  Beyond, Middle, Order: PtrInt;
begin
  if not Sorted then raise EListError.Create(SErrFindNeedsSortedList);
  Result := False;
  Index := 0;
  Beyond := FCount;
  while Index < Beyond do
  begin
    Middle := (Index + Beyond - 1) shr 1;
    Order := DoCompareText(S, FList[Middle].FString);
    if Order > 0 then Index := Middle + 1 else Beyond := Middle;
    if Order <> 0 then Continue;
    Result := True;
    if FDuplicates <> dupAccept then Index := Middle;
  end;
end;

function TStringList.IndexOf(const S: string): Integer;
begin
  if not Sorted then Result := inherited IndexOf(S)
  else if not Find(S, Result) then Result := -1;
end;

procedure TStringList.Insert(Index: Integer; const S: string);
begin
  CheckUnsorted;
  if Index <> FCount then CheckIndex(Index);
  InsertItem(Index, S);
end;

procedure TStringList.Sort;
begin
  CustomSort(@NaturalOrder);
end;

procedure TStringList.CustomSort(CompareFn: TStringListSortCompare);
var
  Items: TStringItems;
begin
  if (FCount < 2) or (FSortStyle = sslAuto) then Exit;
  Changing;
  Items.List := Self;
  Items.Order := CompareFn;
  TStringSorter.Sort(Items, 0, FCount - 1);
  Changed;
end;
