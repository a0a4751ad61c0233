{ The generic map called GenericMap. }

{$ifdef OWNING}
procedure GenericMap.CopyData(Src, Dest: Pointer);
begin
  if FFreeObjects and (TObject(Dest^) <> TObject(Src^)) then TObject(Dest^).Free;
  TData(Dest^) := TData(Src^);
end;

procedure GenericMap.Deref(Item: Pointer);
begin
  if FFreeObjects then PEntry(Item)^.EntryData.Free;
  Finalize(PEntry(Item)^);
end;

{$else}
procedure GenericMap.CopyData(Src, Dest: Pointer);
begin
  TData(Dest^) := TData(Src^);
end;

procedure GenericMap.Deref(Item: Pointer);
begin
  Finalize(PEntry(Item)^);
end;
{$endif}

procedure GenericMap.CopyItem(Src, Dest: Pointer);
begin
  CopyKey(Src, Dest);
  CopyData(Src + FDataOffset, Dest + FDataOffset);
end;

procedure GenericMap.CopyKey(Src, Dest: Pointer);
begin
  PKey(Dest)^ := PKey(Src)^;
end;

procedure GenericMap.InitOnPtrCompare;
begin
  SetOnKeyCompare(nil);
  SetOnDataCompare(nil);
end;

function GenericMap.GetKey(Index: Integer): TKey;
begin
  Result := PEntry(Get(Index))^.EntryKey;
end;

function GenericMap.GetData(Index: Integer): TData;
begin
  Result := PEntry(Get(Index))^.EntryData;
end;

function GenericMap.GetKeyData(const AKey: TKey): TData;
begin
  Result := TData(inherited GetKeyData(@AKey)^);
end;

function GenericMap.KeyCompare(Key1, Key2: Pointer): Integer;
begin
  if PKey(Key1)^ < PKey(Key2)^ then Result := -1 else Result := Ord(PKey(Key1)^ > PKey(Key2)^);
end;

function GenericMap.KeyCustomCompare(Key1, Key2: Pointer): Integer;
begin
  Result := FOnKeyCompare(PKey(Key1)^, PKey(Key2)^);
end;

function GenericMap.DataCustomCompare(Data1, Data2: Pointer): Integer;
begin
  Result := FOnDataCompare(TData(Data1^), TData(Data2^));
end;

procedure GenericMap.PutKey(Index: Integer; const NewKey: TKey);
begin
  inherited PutKey(Index, @NewKey);
end;

procedure GenericMap.PutData(Index: Integer; const NewData: TData);
begin
  inherited PutData(Index, @NewData);
end;

procedure GenericMap.PutKeyData(const AKey: TKey; const NewData: TData);
begin
  inherited PutKeyData(@AKey, @NewData);
end;

procedure GenericMap.SetOnKeyCompare(NewCompare: TKeyCompareFunc);
begin
  FOnKeyCompare := NewCompare;
  if Assigned(NewCompare) then OnKeyPtrCompare := @KeyCustomCompare else OnKeyPtrCompare := @KeyCompare;
end;

procedure GenericMap.SetOnDataCompare(NewCompare: TDataCompareFunc);
begin
  FOnDataCompare := NewCompare;
  if Assigned(NewCompare) then OnDataPtrCompare := @DataCustomCompare else OnDataPtrCompare := nil;
end;

constructor GenericMap.Create;
begin
  inherited Create(SizeOf(TKey), SizeOf(TData));
  FItemSize := SizeOf(TEntry);
  FDataOffset := PtrUInt(@PEntry(nil)^.EntryData);
{$ifdef OWNING}
  FFreeObjects := True;
{$endif}
end;

{$ifdef OWNING}
constructor GenericMap.Create(AFreeObjects: Boolean);
begin
  Create;
  FFreeObjects := AFreeObjects;
end;
{$endif}

function GenericMap.Add(const AKey: TKey; const AData: TData): Integer;
begin
  Result := inherited Add(@AKey, @AData);
end;

function GenericMap.Add(const AKey: TKey): Integer;
begin
  Result := inherited Add(@AKey);
end;

function GenericMap.Find(const AKey: TKey; out Index: Integer): Boolean;
begin
  Result := inherited Find(@AKey, Index);
end;

function GenericMap.TryGetData(const AKey: TKey; out AData: TData): Boolean;
var
  Index: Integer;
begin
  Index := IndexOf(AKey);
  Result := Index >= 0;
  if Result then AData := GetData(Index) else AData := Default(TData);
end;

procedure GenericMap.AddOrSetData(const AKey: TKey; const AData: TData);
begin
  PutKeyData(AKey, AData);
end;

function GenericMap.IndexOf(const AKey: TKey): Integer;
begin
  Result := inherited IndexOf(@AKey);
end;

function GenericMap.IndexOfData(const AData: TData): Integer;
begin
  Result := inherited IndexOfData(@AData);
end;

procedure GenericMap.InsertKey(Index: Integer; const AKey: TKey);
begin
  inherited InsertKey(Index, @AKey);
end;

procedure GenericMap.InsertKeyData(Index: Integer; const AKey: TKey; const AData: TData);
begin
  inherited InsertKeyData(Index, @AKey, @AData);
end;

function GenericMap.Remove(const AKey: TKey): Integer;
begin
  Result := inherited Remove(@AKey);
end;
