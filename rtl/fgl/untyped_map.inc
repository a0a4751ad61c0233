{ A list whose items are a key followed by its data. }

procedure TFPSMap.SetSorted(Value: Boolean);
begin
  if Value and not FSorted then Sort;
  FSorted := Value;
end;

procedure TFPSMap.CheckUnsorted;
begin
  if FSorted then Error(SSortedListError, 0);
end;

function TFPSMap.BinaryCompareKey(Key1, Key2: Pointer): Integer;
begin
  Result := CompareByte(Key1^, Key2^, FKeySize);
end;

function TFPSMap.BinaryCompareData(Data1, Data2: Pointer): Integer;
begin
  Result := CompareByte(Data1^, Data2^, FDataSize);
end;

procedure TFPSMap.SetOnKeyPtrCompare(Proc: TFPSListCompareFunc);
begin
  if Assigned(Proc) then FOnKeyPtrCompare := Proc else FOnKeyPtrCompare := @BinaryCompareKey;
end;

procedure TFPSMap.SetOnDataPtrCompare(Proc: TFPSListCompareFunc);
begin
  if Assigned(Proc) then FOnDataPtrCompare := Proc else FOnDataPtrCompare := @BinaryCompareData;
end;

procedure TFPSMap.InitOnPtrCompare;
begin
  SetOnKeyPtrCompare(nil);
  SetOnDataPtrCompare(nil);
end;

procedure TFPSMap.CopyKey(Src, Dest: Pointer);
begin
  System.Move(Src^, Dest^, FKeySize);
end;

procedure TFPSMap.CopyData(Src, Dest: Pointer);
begin
  System.Move(Src^, Dest^, FDataSize);
end;

function TFPSMap.GetKey(Index: Integer): Pointer;
begin
  Result := Get(Index);
end;

function TFPSMap.GetData(Index: Integer): Pointer;
begin
  Result := Get(Index) + FDataOffset;
end;

function TFPSMap.GetKeyData(AKey: Pointer): Pointer;
var
  Index: Integer;
begin
  Index := IndexOf(AKey);
  if Index < 0 then Error(SMapKeyError, PtrInt(AKey));
  Result := GetData(Index);
end;

function TFPSMap.LinearIndexOf(AKey: Pointer): Integer;
var
  Index: Integer;
begin
  for Index := 0 to FCount - 1 do
    if FOnKeyPtrCompare(InternalGet(Index), AKey) = 0 then Exit(Index);
  Result := -1;
end;

procedure TFPSMap.PutKey(Index: Integer; AKey: Pointer);
begin
  CheckUnsorted;
  CopyKey(AKey, Get(Index));
end;

procedure TFPSMap.PutData(Index: Integer; AData: Pointer);
begin
  CopyData(AData, GetData(Index));
end;

procedure TFPSMap.PutKeyData(AKey: Pointer; NewData: Pointer);
var
  Index: Integer;
begin
  Index := IndexOf(AKey);
  if Index < 0 then Add(AKey, NewData) else PutData(Index, NewData);
end;

constructor TFPSMap.Create(AKeySize: Integer; ADataSize: Integer);
begin
  inherited Create(AKeySize + ADataSize);
  FKeySize := AKeySize;
  FDataSize := ADataSize;
  FDataOffset := AKeySize;
  InitOnPtrCompare;
end;

function TFPSMap.Add(AKey, AData: Pointer): Integer;
begin
  Result := Add(AKey);
  PutData(Result, AData);
end;

function TFPSMap.Add(AKey: Pointer): Integer;
begin
  Result := FCount;
  if FSorted and Find(AKey, Result) then
    case FDuplicates of
      dupIgnore: Exit;
      dupError: Error(SDuplicateItem, 0);
    end;
  CopyKey(AKey, inherited Insert(Result));
end;

function TFPSMap.Find(AKey: Pointer; out Index: Integer): Boolean;
var
  Beyond, Middle, Order: Integer;
begin
  if not FSorted then raise EListError.Create(SErrFindNeedsSortedList);
  Result := False;
  Index := 0;
  Beyond := FCount;
  while Index < Beyond do
  begin
    Middle := (Index + Beyond - 1) shr 1;
    Order := FOnKeyPtrCompare(InternalGet(Middle), AKey);
    Result := Result or (Order = 0);
    if Order < 0 then Index := Middle + 1 else Beyond := Middle;
    if (Order = 0) and (FDuplicates <> dupAccept) then Index := Middle;
  end;
end;

function TFPSMap.IndexOf(AKey: Pointer): Integer;
begin
  if not FSorted then Exit(LinearIndexOf(AKey));
  if not Find(AKey, Result) then Result := -1;
end;

function TFPSMap.IndexOfData(AData: Pointer): Integer;
var
  Index: Integer;
begin
  for Index := 0 to FCount - 1 do
    if FOnDataPtrCompare(GetData(Index), AData) = 0 then Exit(Index);
  Result := -1;
end;

function TFPSMap.Insert(Index: Integer): Pointer;
begin
  CheckUnsorted;
  Result := inherited Insert(Index);
end;

procedure TFPSMap.Insert(Index: Integer; out AKey, AData: Pointer);
begin
  AKey := Insert(Index);
  AData := AKey + FDataOffset;
end;

procedure TFPSMap.InsertKey(Index: Integer; AKey: Pointer);
begin
  CopyKey(AKey, Insert(Index));
end;

procedure TFPSMap.InsertKeyData(Index: Integer; AKey, AData: Pointer);
begin
  InsertKey(Index, AKey);
  PutData(Index, AData);
end;

function TFPSMap.Remove(AKey: Pointer): Integer;
begin
  Result := IndexOf(AKey);
  if Result >= 0 then Delete(Result);
end;

procedure TFPSMap.Sort;
begin
  inherited Sort(FOnKeyPtrCompare);
end;
