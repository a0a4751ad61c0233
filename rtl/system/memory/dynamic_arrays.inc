{ Dynamic arrays. Assignment shares one; whatever changes its length makes it unique first. }

function ArrayHeader(Value: Pointer): PPxxArrayHeader; inline;
begin
  Result := PPxxArrayHeader(Value) - 1;
end;

function DynArraySize(A: Pointer): TDynArrayIndex;
begin
  if A = nil then
    Result := 0
  else
    Result := ArrayHeader(A)^.High + 1;
end;

function ElementAt(Value: Pointer; Data: PDynamicArrayData; Index: SizeInt): PByte; inline;
begin
  Result := PByte(Value) + Index * Data^.ElementSize;
end;

function ArrayBlockSize(Data: PDynamicArrayData; Count: SizeInt): SizeUInt;
const
  SurelySmall = SizeInt(1) shl (4 * SizeOf(SizeInt) - 1);
begin
  if Count < 0 then
    pxx_range_error;
  if (Count or Data^.ElementSize >= SurelySmall) and (Data^.ElementSize > 0)
    and (Count > High(SizeInt) div Data^.ElementSize) then
    pxx_runtime_error(ErrorOutOfMemory);
  Result := SizeOf(TPxxArrayHeader) + SizeUInt(Count * Data^.ElementSize);
end;

function OpenArrayBlock(Header: PPxxArrayHeader; Count: SizeInt): Pointer;
begin
  if Header = nil then
    pxx_runtime_error(ErrorOutOfMemory);
  Header^.References := 1;
  Header^.High := Count - 1;
  Result := Header + 1;
end;

{ Its elements hold rubbish. }
function NewArray(Data: PDynamicArrayData; Count: SizeInt): Pointer;
begin
  if Count = 0 then
    Exit(nil);
  Result := OpenArrayBlock(GetMem(ArrayBlockSize(Data, Count)), Count);
end;

{ Copies Count elements over rubbish. }
procedure CloneElements(Target, Source: PByte; Data: PDynamicArrayData; Count: SizeInt);
begin
  Move(Source^, Target^, Count * Data^.ElementSize);
  if Data^.ManagedElement <> nil then
    pxx_add_reference_many(Target, Data^.ManagedElement^, Count);
end;

{ Zeros are a fresh value already, unless a management operator wants a say. }
procedure InitialiseZeroedElements(First: PByte; Data: PDynamicArrayData; Count: SizeInt);
begin
  if (Data^.ManagedElement <> nil) and (KindOf(Data^.ManagedElement^) in CompositeKinds) then
    pxx_initialize_many(First, Data^.ManagedElement^, Count);
end;

procedure FinaliseElements(First: PByte; Data: PDynamicArrayData; Count: SizeInt);
begin
  if Data^.ManagedElement <> nil then
    pxx_finalize_many(First, Data^.ManagedElement^, Count);
end;

procedure pxx_array_add_reference(Value: Pointer);
begin
  if Value <> nil then
    CountReference(ArrayHeader(Value)^.References);
end;

{ Takes over the caller's reference to Value. }
procedure ReplaceArray(var Destination: Pointer; Value, TypeInfo: Pointer);
var
  Old: Pointer;
begin
  Old := Destination;
  Destination := Value;
  if (Old <> nil) and DropReference(ArrayHeader(Old)^.References) then
  begin
    FinaliseElements(Old, TypeData(TypeInfo), ArrayHeader(Old)^.High + 1);
    FreeMem(ArrayHeader(Old));
  end;
end;

procedure pxx_array_release(var Value: Pointer; TypeInfo: Pointer);
begin
  if Value <> nil then
    ReplaceArray(Value, nil, TypeInfo);
end;

procedure pxx_array_assign(var Destination: Pointer; Source, TypeInfo: Pointer);
begin
  pxx_array_add_reference(Source);
  ReplaceArray(Destination, Source, TypeInfo);
end;

{ Value is unique. Added elements hold rubbish, and dropped ones must be finalised already. }
procedure ResizeArrayBlock(var Value: Pointer; Data: PDynamicArrayData; Count: SizeInt);
var
  Block: Pointer;
begin
  Block := ArrayHeader(Value);
  ResizeBlock(Block, ArrayBlockSize(Data, Count));
  Value := nil;
  Value := OpenArrayBlock(Block, Count);
end;

procedure pxx_array_set_length(var Value: Pointer; TypeInfo: Pointer; Count: SizeInt);
var
  Data: PDynamicArrayData;
  Kept: SizeInt;
  Fresh: Pointer;
begin
  Data := TypeData(TypeInfo);
  if Count < 0 then
    pxx_range_error;
  Kept := Smaller(DynArraySize(Value), Count);
  if Count = 0 then
    pxx_array_release(Value, TypeInfo)
  else if (Value = nil) or (ArrayHeader(Value)^.References <> 1) then
  begin
    Fresh := OpenArrayBlock(AllocMem(ArrayBlockSize(Data, Count)), Count);
    CloneElements(Fresh, Value, Data, Kept);
    ReplaceArray(Value, Fresh, TypeInfo);
  end
  else
  begin
    FinaliseElements(ElementAt(Value, Data, Kept), Data, DynArraySize(Value) - Kept);
    ResizeArrayBlock(Value, Data, Count);
    FillChar(ElementAt(Value, Data, Kept)^, (Count - Kept) * Data^.ElementSize, 0);
  end;
  InitialiseZeroedElements(ElementAt(Value, Data, Kept), Data, Count - Kept);
end;

procedure pxx_array_set_lengths(var Value: Pointer; TypeInfo: Pointer; Lengths: PSizeInt;
  Dimensions: SizeInt);
var
  Index: SizeInt;
begin
  pxx_array_set_length(Value, TypeInfo, Lengths^);
  if Dimensions > 1 then
    for Index := 0 to Lengths^ - 1 do
      pxx_array_set_lengths(PPointer(Value)[Index],
        PDynamicArrayData(TypeData(TypeInfo))^.ManagedElement^, Lengths + 1, Dimensions - 1);
end;

procedure pxx_array_from_elements(var Destination: Pointer; TypeInfo, Elements: Pointer;
  Count: SizeInt);
var
  Fresh: Pointer;
begin
  Fresh := NewArray(TypeData(TypeInfo), Count);
  CloneElements(Fresh, Elements, TypeData(TypeInfo), Count);
  ReplaceArray(Destination, Fresh, TypeInfo);
end;

procedure pxx_array_copy(var Destination: Pointer; Source, TypeInfo: Pointer;
  Index, Count: SizeInt);
begin
  if (Index < 0) and (Count > 0) then
    Inc(Count, Index);
  Index := Larger(Index, 0);
  Count := Larger(Smaller(Count, DynArraySize(Source) - Index), 0);
  pxx_array_from_elements(Destination, TypeInfo, ElementAt(Source, TypeData(TypeInfo), Index),
    Count);
end;

function IsUniqueAndApart(Value, Elements: Pointer; Data: PDynamicArrayData): Boolean;
begin
  Result := (Value <> nil) and (ArrayHeader(Value)^.References = 1)
    and (OffsetFrom(Value, Elements) >= PtrUInt(DynArraySize(Value) * Data^.ElementSize));
end;

procedure pxx_array_insert(var Destination: Pointer; TypeInfo, Elements: Pointer;
  Count, Index: SizeInt);
var
  Data: PDynamicArrayData;
  Size: SizeInt;
  Fresh: Pointer;
begin
  if Count <= 0 then
    Exit;
  Data := TypeData(TypeInfo);
  Size := DynArraySize(Destination);
  Index := Smaller(Larger(Index, 0), Size);
  if IsUniqueAndApart(Destination, Elements, Data) then
  begin
    ResizeArrayBlock(Destination, Data, Size + Count);
    Move(ElementAt(Destination, Data, Index)^, ElementAt(Destination, Data, Index + Count)^,
      (Size - Index) * Data^.ElementSize);
    CloneElements(ElementAt(Destination, Data, Index), Elements, Data, Count);
    Exit;
  end;
  Fresh := NewArray(Data, Size + Count);
  CloneElements(Fresh, Destination, Data, Index);
  CloneElements(ElementAt(Fresh, Data, Index), Elements, Data, Count);
  CloneElements(ElementAt(Fresh, Data, Index + Count), ElementAt(Destination, Data, Index), Data,
    Size - Index);
  ReplaceArray(Destination, Fresh, TypeInfo);
end;

procedure pxx_array_delete(var Destination: Pointer; TypeInfo: Pointer; Index, Count: SizeInt);
var
  Data: PDynamicArrayData;
  Size: SizeInt;
begin
  Data := TypeData(TypeInfo);
  Size := DynArraySize(Destination);
  if Index < 0 then
    Exit;
  Count := Smaller(Count, Size - Index);
  if Count <= 0 then
    Exit;
  if Count = Size then
  begin
    pxx_array_release(Destination, TypeInfo);
    Exit;
  end;
  pxx_array_set_length(Destination, TypeInfo, Size);
  FinaliseElements(ElementAt(Destination, Data, Index), Data, Count);
  Move(ElementAt(Destination, Data, Index + Count)^, ElementAt(Destination, Data, Index)^,
    (Size - Index - Count) * Data^.ElementSize);
  ResizeArrayBlock(Destination, Data, Size - Count);
end;

procedure pxx_array_concat_many(var Destination: Pointer; TypeInfo: Pointer; Parts: PPointer;
  Count: SizeInt);
var
  Data: PDynamicArrayData;
  Index, Size: SizeInt;
  Fresh: Pointer;
begin
  Data := TypeData(TypeInfo);
  if (Count = 2) and (Parts[0] = Destination) and IsUniqueAndApart(Destination, Parts[1], Data) then
  begin
    pxx_array_insert(Destination, TypeInfo, Parts[1], DynArraySize(Parts[1]), High(SizeInt));
    Exit;
  end;
  Size := 0;
  for Index := 0 to Count - 1 do
    Inc(Size, DynArraySize(Parts[Index]));
  Fresh := NewArray(Data, Size);
  Size := 0;
  for Index := 0 to Count - 1 do
  begin
    CloneElements(ElementAt(Fresh, Data, Size), Parts[Index], Data, DynArraySize(Parts[Index]));
    Inc(Size, DynArraySize(Parts[Index]));
  end;
  ReplaceArray(Destination, Fresh, TypeInfo);
end;

procedure DynArraySetLength(var A: Pointer; TypeInfo: Pointer; Dimensions: SizeInt;
  Lengths: PSizeInt);
begin
  pxx_array_set_lengths(A, TypeInfo, Lengths, Dimensions);
end;

procedure DynArrayClear(var A: Pointer; TypeInfo: Pointer);
begin
  pxx_array_release(A, TypeInfo);
end;

{ The type of the elements if they are dynamic arrays too, else nil. }
function InnerArrayType(TypeInfo: Pointer): Pointer;
var
  Element: PPointer;
begin
  Element := PDynamicArrayData(TypeData(TypeInfo))^.ManagedElement;
  if (Element <> nil) and (KindOf(Element^) = tkDynArray) then
    Result := Element^
  else
    Result := nil;
end;

function DynArrayDim(TypeInfo: Pointer): Integer;
begin
  if (TypeInfo = nil) or (KindOf(TypeInfo) <> tkDynArray) then
    Result := 0
  else
    Result := 1 + DynArrayDim(InnerArrayType(TypeInfo));
end;

function DynArrayBounds(A, TypeInfo: Pointer): TBoundArray;
var
  Index: SizeInt;
begin
  Result := nil;
  SetLength(Result, DynArrayDim(TypeInfo));
  for Index := 0 to High(Result) do
  begin
    Result[Index] := DynArraySize(A) - 1;
    if (A <> nil) and (Index < High(Result)) then
      A := PPointer(A)^;
  end;
end;

function IsDynArrayRectangular(A, TypeInfo: Pointer): Boolean;
var
  Index: SizeInt;
  Inner: Pointer;
begin
  Inner := InnerArrayType(TypeInfo);
  if Inner <> nil then
    for Index := 0 to DynArraySize(A) - 1 do
      if (DynArraySize(PPointer(A)[Index]) <> DynArraySize(PPointer(A)^))
        or not IsDynArrayRectangular(PPointer(A)[Index], Inner) then
        Exit(False);
  Result := True;
end;

function DynArrayIndex(A: Pointer; const Indices: array of SizeInt; TypeInfo: Pointer): Pointer;
var
  Level: SizeInt;
begin
  for Level := 0 to High(Indices) - 1 do
  begin
    A := PPointer(A)[Indices[Level]];
    TypeInfo := InnerArrayType(TypeInfo);
  end;
  Result := ElementAt(A, TypeData(TypeInfo), Indices[High(Indices)]);
end;
