{ Resource files, which store objects by name, and lists of numbered strings. }

type
  PResourceItem = ^TResourceItem;
  TResourceItem = record
    Offset, Size: LongInt;
    Key: ShortString;
  end;

  { Starts a resource file. Size counts what follows that field; offsets are from Magic. }
  TResourceHeader = record
    Magic, Size, IndexOffset: LongInt;
  end;

const
  ResourceMagic = $52504246;
  ResourceItemHead = 2 * SizeOf(LongInt);

function TResourceCollection.KeyOf(Item: Pointer): Pointer;
begin
  Result := @PResourceItem(Item)^.Key;
end;

function TResourceCollection.GetItem(var S: TStream): Pointer;
begin
  Result := GetMem(SizeOf(TResourceItem));
  S.Read(Result^, ResourceItemHead + 1);
  S.Read(PResourceItem(Result)^.Key[1], Length(PResourceItem(Result)^.Key));
end;

procedure TResourceCollection.PutItem(var S: TStream; Item: Pointer);
begin
  S.Write(Item^, ResourceItemHead + 1 + Length(PResourceItem(Item)^.Key));
end;

procedure TResourceCollection.FreeItem(Item: Pointer);
begin
  FreeMem(Item);
end;

constructor TResourceFile.Init(AStream: PStream);
var
  Header: TResourceHeader;
begin
  inherited Init;
  Stream := AStream;
  BasePos := Stream^.GetPos;
  Header.Magic := 0;
  if Stream^.GetSize - BasePos >= SizeOf(Header) then
    Stream^.Read(Header, SizeOf(Header));
  if Header.Magic = ResourceMagic then
  begin
    IndexPos := Header.IndexOffset;
    Stream^.Seek(BasePos + IndexPos);
    Index.Load(Stream^);
    Exit;
  end;
  BasePos := Stream^.GetSize;
  IndexPos := SizeOf(Header);
  Index.Init(0, 8);
  WriteHeader(IndexPos);
end;

destructor TResourceFile.Done;
begin
  Flush;
  Index.Done;
  Stream^.Free;
end;

function TResourceFile.Count: Sw_Integer;
begin
  Result := Index.Count;
end;

function TResourceFile.KeyAt(Place: Sw_Integer): ShortString;
begin
  Result := PResourceItem(Index.At(Place))^.Key;
end;

function TResourceFile.Get(Key: ShortString): PObject;
var
  Place: Sw_Integer;
begin
  if not Index.Search(@Key, Place) then
    Exit(nil);
  Stream^.Seek(BasePos + PResourceItem(Index.At(Place))^.Offset);
  Result := Stream^.Get;
end;

procedure TResourceFile.Put(Item: PObject; Key: ShortString);
var
  Entry: PResourceItem;
begin
  Delete(Key);
  New(Entry);
  Entry^.Key := Key;
  Entry^.Offset := IndexPos;
  Stream^.Seek(BasePos + IndexPos);
  Stream^.Put(Item);
  IndexPos := Stream^.GetPos - BasePos;
  Entry^.Size := IndexPos - Entry^.Offset;
  Index.Insert(Entry);
  Modified := True;
end;

procedure TResourceFile.Delete(Key: ShortString);
var
  Place: Sw_Integer;
begin
  if not Index.Search(@Key, Place) then
    Exit;
  Index.AtFree(Place);
  Modified := True;
end;

procedure TResourceFile.Flush;
begin
  if not Modified then
    Exit;
  Stream^.Seek(BasePos + IndexPos);
  Index.Store(Stream^);
  WriteHeader(Stream^.GetPos - BasePos);
  Stream^.Flush;
  Modified := False;
end;

function TResourceFile.SwitchTo(AStream: PStream; Pack: Boolean): PStream;
var
  OldBase, Place: LongInt;
  Entry: PResourceItem;
begin
  Result := Stream;
  OldBase := BasePos;
  Stream := AStream;
  BasePos := Stream^.GetPos;
  WriteHeader(0);
  Result^.Seek(OldBase + SizeOf(TResourceHeader));
  if not Pack then
    Stream^.CopyFrom(Result^, IndexPos - SizeOf(TResourceHeader))
  else
    for Place := 0 to Count - 1 do
    begin
      Entry := Index.At(Place);
      Result^.Seek(OldBase + Entry^.Offset);
      Entry^.Offset := Stream^.GetPos - BasePos;
      Stream^.CopyFrom(Result^, Entry^.Size);
    end;
  IndexPos := Stream^.GetPos - BasePos;
  Modified := True;
end;

procedure TResourceFile.WriteHeader(TotalSize: LongInt);
var
  Header: TResourceHeader;
begin
  Header.Magic := ResourceMagic;
  Header.Size := TotalSize - 2 * SizeOf(LongInt);
  Header.IndexOffset := IndexPos;
  Stream^.Seek(BasePos);
  Stream^.Write(Header, SizeOf(Header));
end;

constructor TStringList.Load(var S: TStream);
var
  Size: Sw_Word;
begin
  Stream := @S;
  S.Read(Size, SizeOf(Size));
  BasePos := S.GetPos;
  S.Seek(BasePos + Size);
  S.Read(Size, SizeOf(Size));
  SetLength(Index, Size);
  S.Read(Pointer(Index)^, Size * SizeOf(TStrIndexRec));
end;

destructor TStringList.Done;
begin
  Index := nil;
end;

function TStringList.Get(Key: Sw_Word): ShortString;
var
  Run: TStrIndexRec;
  Passed: Sw_Word;
begin
  Result := '';
  for Run in Index do
    if (Key >= Run.Key) and (Key < Run.Key + Run.Count) then
    begin
      Stream^.Seek(BasePos + Run.Offset);
      for Passed := Run.Key to Key do
      begin
        Stream^.Read(Result[0], 1);
        Stream^.Read(Result[1], Length(Result));
      end;
      Exit;
    end;
end;

constructor TStrListMaker.Init(AStrSize, AIndexSize: Sw_Word);
begin
  inherited Init;
end;

destructor TStrListMaker.Done;
begin
  Strings := '';
  Index := nil;
end;

procedure TStrListMaker.Put(Key: Sw_Word; S: ShortString);
begin
  if (Index = nil) or (Key <> Index[High(Index)].Key + Index[High(Index)].Count) then
  begin
    SetLength(Index, Length(Index) + 1);
    Index[High(Index)].Key := Key;
    Index[High(Index)].Offset := Length(Strings);
  end;
  Inc(Index[High(Index)].Count);
  Strings := Strings + S[0] + S;
end;

procedure TStrListMaker.Store(var S: TStream);
var
  Size: Sw_Word;
begin
  Size := Length(Strings);
  S.Write(Size, SizeOf(Size));
  S.Write(Pointer(Strings)^, Size);
  Size := Length(Index);
  S.Write(Size, SizeOf(Size));
  S.Write(Pointer(Index)^, Size * SizeOf(TStrIndexRec));
end;
