{ A growing array of bits. Those beyond its size are always clear. }

procedure TBits.SetBit(Bit: LongInt; Value: Boolean);
begin
  if Value then SetOn(Bit) else Clear(Bit);
end;

procedure TBits.SetSize(Value: LongInt);
begin
  CheckBitIndex(Value, False);
  SetLength(FWords, (Value + Mask) shr BitShift);
  if Value and Mask <> 0 then FWords[High(FWords)] := FWords[High(FWords)] and Cardinal((1 shl (Value and Mask)) - 1);
  FSize := Value;
end;

function TBits.WordAt(Index: SizeInt): Cardinal;
begin
  if Index < Length(FWords) then Result := FWords[Index] else Result := 0;
end;

function TBits.Search(From, Step: LongInt): LongInt;
begin
  Result := From;
  while (Result >= 0) and (Result < FSize) and (Get(Result) <> FSought) do Inc(Result, Step);
  if Result >= FSize then Result := -1;
  if Result >= 0 then FFound := Result;
end;

procedure TBits.CheckBitIndex(Bit: LongInt; CurrentSize: Boolean);
begin
  if (Bit < 0) or CurrentSize and (Bit >= FSize) then raise EBitsError.CreateFmt(SErrInvalidBitIndex, [Bit]);
  if Bit >= MaxBitFlags then raise EBitsError.CreateFmt(SErrIndexTooLarge, [Bit]);
end;

constructor TBits.Create(TheSize: LongInt);
begin
  FFound := -1;
  FSought := True;
  Grow(TheSize);
end;

function TBits.GetFSize: LongInt;
begin
  Result := Length(FWords);
end;

procedure TBits.SetOn(Bit: LongInt);
begin
  CheckBitIndex(Bit, False);
  Grow(Bit + 1);
  FWords[Bit shr BitShift] := FWords[Bit shr BitShift] or (Cardinal(1) shl (Bit and Mask));
end;

procedure TBits.Clear(Bit: LongInt);
begin
  CheckBitIndex(Bit, False);
  Grow(Bit + 1);
  FWords[Bit shr BitShift] := FWords[Bit shr BitShift] and not (Cardinal(1) shl (Bit and Mask));
end;

procedure TBits.ClearAll;
begin
  FillDWord(Pointer(FWords)^, Length(FWords), 0);
end;

procedure TBits.CopyBits(BitSet: TBits);
begin
  FWords := Copy(BitSet.FWords);
  FSize := BitSet.FSize;
end;

procedure TBits.AndBits(BitSet: TBits);
var
  Index: SizeInt;
begin
  for Index := 0 to High(FWords) do FWords[Index] := FWords[Index] and BitSet.WordAt(Index);
end;

procedure TBits.OrBits(BitSet: TBits);
var
  Index: SizeInt;
begin
  Grow(BitSet.Size);
  for Index := 0 to High(FWords) do FWords[Index] := FWords[Index] or BitSet.WordAt(Index);
end;

procedure TBits.XorBits(BitSet: TBits);
var
  Index: SizeInt;
begin
  Grow(BitSet.Size);
  for Index := 0 to High(FWords) do FWords[Index] := FWords[Index] xor BitSet.WordAt(Index);
end;

procedure TBits.NotBits(BitSet: TBits);
var
  Index: SizeInt;
begin
  for Index := 0 to High(FWords) do FWords[Index] := FWords[Index] and not BitSet.WordAt(Index);
end;

function TBits.Get(Bit: LongInt): Boolean;
begin
  CheckBitIndex(Bit, True);
  Result := Odd(FWords[Bit shr BitShift] shr (Bit and Mask));
end;

procedure TBits.Grow(NBit: LongInt);
begin
  if NBit > FSize then SetSize(NBit);
end;

function TBits.Equals(Obj: TObject): Boolean;
begin
  Result := (Obj is TBits) and Equals(TBits(Obj));
end;

function TBits.Equals(BitSet: TBits): Boolean;
var
  Index: SizeInt;
begin
  for Index := 0 to Larger(High(FWords), High(BitSet.FWords)) do
    if WordAt(Index) <> BitSet.WordAt(Index) then Exit(False);
  Result := True;
end;

procedure TBits.SetIndex(Index: LongInt);
begin
  CheckBitIndex(Index, True);
  FFound := Index;
end;

function TBits.FindFirstBit(State: Boolean): LongInt;
begin
  FSought := State;
  FFound := -1;
  Result := Search(0, 1);
end;

function TBits.FindNextBit: LongInt;
begin
  if FFound < 0 then Result := -1 else Result := Search(FFound + 1, 1);
end;

function TBits.FindPrevBit: LongInt;
begin
  if FFound < 0 then Result := -1 else Result := Search(FFound - 1, -1);
end;

function TBits.OpenBit: LongInt;
var
  Index: SizeInt = 0;
begin
  while WordAt(Index) = High(Cardinal) do Inc(Index);
  Result := Index shl BitShift + BsfDWord(not WordAt(Index));
end;
