{ Collections: lists of pointers that own what they point to. }

constructor TCollection.Init(ALimit, ADelta: Sw_Integer);
begin
  inherited Init;
  Delta := ADelta;
  SetLimit(ALimit);
end;

constructor TCollection.Load(var S: TStream);
var
  Stored: Sw_Integer;
begin
  Stored := ReadNumber(S);
  SetLimit(Larger(ReadNumber(S), Stored));
  Delta := ReadNumber(S);
  while (Count < Smaller(Stored, Limit)) and (S.Status = stOk) do
    AtInsert(Count, GetItem(S));
end;

procedure TCollection.Store(var S: TStream);
var
  Index: Sw_Integer;
begin
  WriteNumber(S, Count);
  WriteNumber(S, Limit);
  WriteNumber(S, Delta);
  for Index := 0 to Count - 1 do
    PutItem(S, Items^[Index]);
end;

destructor TCollection.Done;
begin
  FreeAll;
  SetLimit(0);
end;

function TCollection.At(Index: Sw_Integer): Pointer;
begin
  Result := nil;
  if IsIndex(Index, Count - 1) then
    Result := Items^[Index];
end;

procedure TCollection.AtPut(Index: Sw_Integer; Item: Pointer);
begin
  if IsIndex(Index, Count - 1) then
    Items^[Index] := Item;
end;

procedure TCollection.AtInsert(Index: Sw_Integer; Item: Pointer);
begin
  if not IsIndex(Index, Count) then
    Exit;
  if Count = Limit then
    SetLimit(Limit + Delta);
  if Count = Limit then
  begin
    Error(coOverflow, Index);
    Exit;
  end;
  Move(Items^[Index], Items^[Index + 1], (Count - Index) * SizeOf(Item));
  Items^[Index] := Item;
  Inc(Count);
end;

procedure TCollection.AtDelete(Index: Sw_Integer);
begin
  if not IsIndex(Index, Count - 1) then
    Exit;
  Dec(Count);
  Move(Items^[Index + 1], Items^[Index], (Count - Index) * SizeOf(Pointer));
end;

procedure TCollection.AtFree(Index: Sw_Integer);
var
  Item: Pointer;
begin
  Item := At(Index);
  AtDelete(Index);
  FreeItem(Item);
end;

function TCollection.IndexOf(Item: Pointer): Sw_Integer;
begin
  Result := 0;
  while (Result < Count) and (Items^[Result] <> Item) do
    Inc(Result);
  if Result = Count then
    Result := -1;
end;

function TCollection.FirstThat(Test: TItemTest): Pointer;
var
  Index: Sw_Integer;
begin
  for Index := 0 to Count - 1 do
    if Test(Items^[Index]) then
      Exit(Items^[Index]);
  Result := nil;
end;

function TCollection.LastThat(Test: TItemTest): Pointer;
var
  Index: Sw_Integer;
begin
  for Index := Count - 1 downto 0 do
    if Test(Items^[Index]) then
      Exit(Items^[Index]);
  Result := nil;
end;

procedure TCollection.ForEach(Action: TItemAction);
var
  Index: Sw_Integer;
begin
  for Index := 0 to Count - 1 do
    Action(Items^[Index]);
end;

procedure TCollection.Insert(Item: Pointer);
begin
  AtInsert(Count, Item);
end;

procedure TCollection.Delete(Item: Pointer);
begin
  AtDelete(IndexOf(Item));
end;

procedure TCollection.Free(Item: Pointer);
begin
  Delete(Item);
  FreeItem(Item);
end;

procedure TCollection.DeleteAll;
begin
  Count := 0;
end;

procedure TCollection.FreeAll;
begin
  while Count > 0 do
    AtFree(Count - 1);
end;

procedure TCollection.Pack;
var
  Index, Kept: Sw_Integer;
begin
  Kept := 0;
  for Index := 0 to Count - 1 do
  begin
    Items^[Kept] := Items^[Index];
    Inc(Kept, Ord(Items^[Kept] <> nil));
  end;
  Count := Kept;
end;

procedure TCollection.SetLimit(ALimit: Sw_Integer);
begin
  Limit := Smaller(Larger(ALimit, Count), MaxCollectionSize);
  ReAllocMem(Items, Limit * SizeOf(Pointer));
end;

procedure TCollection.Error(Code, Info: Integer);
begin
  RunError(212 - Code);
end;

function TCollection.GetItem(var S: TStream): Pointer;
begin
  Result := S.Get;
end;

procedure TCollection.PutItem(var S: TStream; Item: Pointer);
begin
  S.Put(Item);
end;

procedure TCollection.FreeItem(Item: Pointer);
begin
  if Item <> nil then
    PObject(Item)^.Free;
end;

function TCollection.IsIndex(Index, Last: Sw_Integer): Boolean;
begin
  Result := (Index >= 0) and (Index <= Last);
  if not Result then
    Error(coIndexError, Index);
end;

constructor TSortedCollection.Init(ALimit, ADelta: Sw_Integer);
begin
  inherited Init(ALimit, ADelta);
end;

constructor TSortedCollection.Load(var S: TStream);
begin
  inherited Load(S);
  S.Read(Duplicates, SizeOf(Duplicates));
end;

procedure TSortedCollection.Store(var S: TStream);
begin
  inherited Store(S);
  S.Write(Duplicates, SizeOf(Duplicates));
end;

function TSortedCollection.KeyOf(Item: Pointer): Pointer;
begin
  Result := Item;
end;

function TSortedCollection.Compare(Key1, Key2: Pointer): Sw_Integer;
begin
  Abstract;
  Result := 0;
end;

function TSortedCollection.Search(Key: Pointer; var Index: Sw_Integer): Boolean;
var
  Past, Middle: Sw_Integer;
begin
  Index := 0;
  Past := Count;
  while Index < Past do
  begin
    Middle := (Index + Past) div 2;
    if Compare(KeyOf(Items^[Middle]), Key) < 0 then
      Index := Middle + 1
    else
      Past := Middle;
  end;
  Result := (Index < Count) and (Compare(KeyOf(Items^[Index]), Key) = 0);
end;

function TSortedCollection.IndexOf(Item: Pointer): Sw_Integer;
begin
  if not Search(KeyOf(Item), Result) then
    Exit(-1);
  while Duplicates and (Result < Count) and (Items^[Result] <> Item) do
    Inc(Result);
  if Result = Count then
    Result := -1;
end;

procedure TSortedCollection.Insert(Item: Pointer);
var
  Index: Sw_Integer;
begin
  if not Search(KeyOf(Item), Index) or Duplicates then
    AtInsert(Index, Item);
end;

function TStringCollection.Compare(Key1, Key2: Pointer): Sw_Integer;
begin
  Result := Ord(PString(Key1)^ > PString(Key2)^) - Ord(PString(Key1)^ < PString(Key2)^);
end;

function TStringCollection.GetItem(var S: TStream): Pointer;
begin
  Result := S.ReadStr;
end;

procedure TStringCollection.PutItem(var S: TStream; Item: Pointer);
begin
  S.WriteStr(Item);
end;

procedure TStringCollection.FreeItem(Item: Pointer);
begin
  DisposeStr(Item);
end;

function TStrCollection.Compare(Key1, Key2: Pointer): Sw_Integer;
begin
  Result := CompareChar0(Key1^, Key2^, High(SizeInt));
end;

function TStrCollection.GetItem(var S: TStream): Pointer;
begin
  Result := S.StrRead;
end;

procedure TStrCollection.PutItem(var S: TStream; Item: Pointer);
begin
  S.StrWrite(Item);
end;

procedure TStrCollection.FreeItem(Item: Pointer);
begin
  FreeMem(Item);
end;

procedure TUnSortedStrCollection.Insert(Item: Pointer);
begin
  AtInsert(Count, Item);
end;
