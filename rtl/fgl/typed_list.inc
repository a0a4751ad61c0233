{ The generic list called GenericList. }

{$ifdef OWNING}
procedure GenericList.CopyItem(Src, Dest: Pointer);
begin
  if PT(Dest)^ <> PT(Src)^ then Deref(Dest);
  PT(Dest)^ := PT(Src)^;
end;

procedure GenericList.Deref(Item: Pointer);
begin
  if FFreeObjects then PT(Item)^.Free;
end;

{$else}
procedure GenericList.CopyItem(Src, Dest: Pointer);
begin
  PT(Dest)^ := PT(Src)^;
end;

procedure GenericList.Deref(Item: Pointer);
begin
  Finalize(PT(Item)^);
end;
{$endif}

function GenericList.Get(Index: Integer): T;
begin
  CheckIndex(Index);
  Result := PT(FList)[Index];
end;

procedure GenericList.Put(Index: Integer; const Item: T);
begin
  inherited Put(Index, @Item);
end;

function GenericList.GetList: PTypeList;
begin
  Result := PTypeList(@FList);
end;

function GenericList.ItemPtrCompare(Item1, Item2: Pointer): Integer;
begin
  Result := FOnCompare(PT(Item1)^, PT(Item2)^);
end;

function GenericList.GetFirst: T;
begin
  if FCount = 0 then Result := Default(T) else Result := Get(0);
end;

function GenericList.GetLast: T;
begin
  if FCount = 0 then Result := Default(T) else Result := Get(FCount - 1);
end;

procedure GenericList.SetFirst(const Value: T);
begin
  Put(0, Value);
end;

procedure GenericList.SetLast(const Value: T);
begin
  Put(FCount - 1, Value);
end;

{$ifdef OWNING}
constructor GenericList.Create(AFreeObjects: Boolean);
begin
  inherited Create(SizeOf(T));
  FFreeObjects := AFreeObjects;
end;

{$else}
constructor GenericList.Create;
begin
  inherited Create(SizeOf(T));
end;
{$endif}

class function GenericList.ItemIsManaged: Boolean;
begin
  Result := IsManagedType(T);
end;

function GenericList.Add(const Item: T): Integer;
begin
  Result := inherited Add(@Item);
end;

function GenericList.Extract(const Item: T): T;
var
  Taken: T;
begin
  inherited Extract(@Item, @Taken);
  Result := Taken;
end;

function GenericList.GetEnumerator: TFPGListEnumeratorSpec;
begin
  Result := TFPGListEnumeratorSpec.Create(Self);
end;

function GenericList.IndexOf(const Item: T): Integer;
var
  Index: Integer;
begin
  for Index := 0 to FCount - 1 do
    if PT(FList)[Index] = Item then Exit(Index);
  Result := -1;
end;

procedure GenericList.Insert(Index: Integer; const Item: T);
begin
  inherited Insert(Index, @Item);
end;

procedure GenericList.Assign(Source: GenericList);
begin
  inherited Assign(Source);
end;

procedure GenericList.AddList(Source: GenericList);
begin
  inherited AddList(Source);
end;

function GenericList.Remove(const Item: T): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then Delete(Result);
end;

procedure GenericList.Sort(Compare: TCompareFunc);
begin
  FOnCompare := Compare;
  inherited Sort(@ItemPtrCompare);
end;
