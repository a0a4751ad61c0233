{ Variant arrays, and dynamic arrays to and from them. }

function VarTypeIsValidArrayType(const AVarType: TVarType): Boolean;
begin
  Result := (AVarType <= varQWord) and (CVarTypeToElementInfo[AVarType].Size > 0);
end;

function VarTypeIsValidElementType(const AVarType: TVarType): Boolean;
var
  Custom: TCustomVariantType;
begin
  Result := (AVarType and not (varByRef or varArray) in [varEmpty..varUnknown, varShortInt..varQWord]) or
    FindCustomVariantType(AVarType, Custom);
end;

function VarArrayCreate(const Bounds: PVarArrayBoundArray; Dims: SizeInt; AVarType: TVarType): Variant;
var
  Made: PVarArray;
begin
  Made := SafeArrayCreate(AVarType, Dims, Bounds^);
  if Made = nil then VarArrayCreateError;
  Become(Result, AVarType or varArray);
  TVarData(Result).VArray := Made;
end;

function VarArrayCreate(const Bounds: array of SizeInt; AVarType: TVarType): Variant;
var
  Ranges: array of TVarArrayBound = nil;
  Index: Integer;
begin
  if Odd(Length(Bounds)) or (Length(Bounds) = 0) then VarArrayCreateError;
  SetLength(Ranges, Length(Bounds) div 2);
  for Index := 0 to High(Ranges) do
  begin
    Ranges[Index].LowBound := Bounds[2 * Index];
    Ranges[Index].ElementCount := Bounds[2 * Index + 1] - Bounds[2 * Index] + 1;
  end;
  Result := VarArrayCreate(PVarArrayBoundArray(Ranges), Length(Ranges), AVarType);
end;

function VarArrayOf(const Values: array of Variant): Variant;
var
  Made: Variant;
  Index: Integer;
begin
  Made := VarArrayCreate([0, High(Values)], varVariant);
  for Index := 0 to High(Values) do PVariant(TVarData(Made).VArray^.Data)[Index] := Values[Index];
  Install(TVarData(Result), TVarData(Made));
  VariantInit(TVarData(Made));
end;

function VarIsArray(const A: Variant): Boolean;
begin
  Result := VarIsArray(A, True);
end;

function VarIsArray(const A: Variant; AResolveByRef: Boolean): Boolean;
begin
  Result := (VarType(A) and varArray <> 0) or AResolveByRef and (VarTypeDeRef(A) and varArray <> 0);
end;

function VarArrayAsPSafeArray(const A: Variant): PVarArray;
begin
  if not VarIsArray(A) then VarInvalidArgError;
  Result := VariantValue(TVarData(A)).VArray;
end;

function VarArrayDimCount(const A: Variant): LongInt;
begin
  if VarIsArray(A) then Result := VarArrayAsPSafeArray(A)^.DimCount else Result := 0;
end;

function VarArrayLowBound(const A: Variant; Dim: LongInt): LongInt;
begin
  Result := 0;
  VarResultCheck(SafeArrayGetLBound(VarArrayAsPSafeArray(A), Dim, Result));
end;

function VarArrayHighBound(const A: Variant; Dim: LongInt): LongInt;
begin
  Result := 0;
  VarResultCheck(SafeArrayGetUBound(VarArrayAsPSafeArray(A), Dim, Result));
end;

function VarArrayLock(const A: Variant): Pointer;
begin
  Result := nil;
  VarResultCheck(SafeArrayAccessData(VarArrayAsPSafeArray(A), Result));
end;

procedure VarArrayUnlock(const A: Variant);
begin
  VarResultCheck(SafeArrayUnaccessData(VarArrayAsPSafeArray(A)));
end;

function VarArrayRef(const A: Variant): Variant;
begin
  if not VarIsArray(A) then VarInvalidArgError;
  if VarIsByRef(A) then Exit(A);
  Become(Result, VarType(A) or varByRef);
  TVarData(Result).VPointer := @TVarData(A).VArray;
end;

{ A variant that refers to one element. }
function ElementOf(const A: Variant; Count: SizeInt; Indices: PLongInt): TVarData;
begin
  if Count <> VarArrayAsPSafeArray(A)^.DimCount then VarInvalidArgError;
  Result := Default(TVarData);
  Result.VType := VarTypeDeRef(A) and varTypeMask or varByRef;
  VarResultCheck(SafeArrayPtrOfIndex(VarArrayAsPSafeArray(A), PVarArrayCoorArray(Indices), Result.VPointer));
end;

{ Sets what the variant Place refers to. }
procedure StoreThrough(const Place: TVarData; const Value: Variant);
var
  Cast: Variant;
begin
  case Place.VType and not varByRef of
    varVariant: PVariant(Place.VPointer)^ := Value;
    varString: PAnsiString(Place.VPointer)^ := Value;
    varOleStr: PWideString(Place.VPointer)^ := Value;
    varUString: PUnicodeString(Place.VPointer)^ := Value;
  else
    Cast := VarAsType(Value, Place.VType and not varByRef);
    if VarType(Cast) in [varUnknown, varDispatch] then IUnknown(Place.VPointer^) := IUnknown(TVarData(Cast).VUnknown)
    else Move(TVarData(Cast).VInt64, Place.VPointer^, CVarTypeToElementInfo[VarType(Cast)].Size);
  end;
end;

function GetElement(const A: Variant; Count: SizeInt; Indices: PLongInt): Variant; cdecl;
begin
  CopyData(TVarData(Result), VariantValue(ElementOf(A, Count, Indices)));
end;

procedure PutElement(var A: Variant; const Value: Variant; Count: SizeInt; Indices: PLongInt); cdecl;
begin
  StoreThrough(ElementOf(A, Count, Indices), Value);
end;

procedure Redimension(var A: Variant; HighBound: SizeInt);
var
  Bound: TVarArrayBound;
begin
  Bound.LowBound := VarArrayLowBound(A, VarArrayDimCount(A));
  Bound.ElementCount := HighBound - Bound.LowBound + 1;
  VarResultCheck(SafeArrayRedim(VarArrayAsPSafeArray(A), Bound));
end;

function VarTypeFor(Info: PTypeInfo): TVarType;
const
  Ordinals: array[TOrdType] of TVarType = (varShortInt, varByte, varSmallInt, varWord, varInteger, varLongWord,
    varInt64, varQWord);
  Reals: array[TFloatType] of TVarType = (varSingle, varDouble, varEmpty, varInt64, varCurrency);
begin
  case Info^.Kind of
    tkInteger, tkInt64, tkQWord, tkEnumeration, tkChar, tkWChar, tkBool: Result := Ordinals[GetTypeData(Info)^.OrdType];
    tkFloat: Result := Reals[GetTypeData(Info)^.FloatType];
    tkAString: Result := varString;
    tkWString: Result := varOleStr;
    tkUString: Result := varUString;
    tkVariant: Result := varVariant;
    tkInterface: Result := varUnknown;
  else
    Result := varEmpty;
  end;
  if Result = varEmpty then VarCastError;
end;

{ Copies the elements of the dynamic array Items, and those of the arrays in it, to or from the variant array A. }
procedure Transfer(var Items: Pointer; Info: PTypeInfo; const A: Variant; var Indices: array of LongInt;
  Depth: Integer; ToVariant: Boolean);
var
  Item: TVarData;
  Index, Count: SizeInt;
  Inner: PTypeInfo;
begin
  Count := VarArrayHighBound(A, Depth + 1) - VarArrayLowBound(A, Depth + 1) + 1;
  if not ToVariant then DynArraySetLength(Items, Info, 1, @Count)
  else if DynArraySize(Items) <> Count then VarBadIndexError;
  Inner := GetTypeData(Info)^.ElType2;
  if (Inner^.Kind = tkDynArray) <> (Depth < High(Indices)) then VarCastError;
  for Index := 0 to Count - 1 do
  begin
    Indices[Depth] := VarArrayLowBound(A, Depth + 1) + Index;
    Item.VPointer := Items + Index * GetTypeData(Info)^.ElSize;
    if Inner^.Kind = tkDynArray then
    begin
      Transfer(PPointer(Item.VPointer)^, Inner, A, Indices, Depth + 1, ToVariant);
      Continue;
    end;
    Item.VType := VarTypeFor(Inner) or varByRef;
    if ToVariant then StoreThrough(ElementOf(A, Length(Indices), @Indices[0]), Variant(VariantValue(Item)))
    else if Inner^.Kind = tkBool then StoreThrough(Item, Ord(Boolean(VarArrayGet(A, Indices))))
    else StoreThrough(Item, VarArrayGet(A, Indices));
  end;
end;

procedure DynArrayToVariant(var V: Variant; const DynArray: Pointer; TypeInfo: Pointer);
var
  Bounds: array of SizeInt = nil;
  Indices: array of LongInt = nil;
  Items: Pointer;
  Inner: PTypeInfo;
begin
  Items := DynArray;
  Inner := TypeInfo;
  while Inner^.Kind = tkDynArray do
  begin
    Insert([0, DynArraySize(Items) - 1], Bounds, Length(Bounds));
    Inner := GetTypeData(Inner)^.ElType2;
    if (Inner^.Kind = tkDynArray) and (Items <> nil) then Items := PPointer(Items)^;
  end;
  if Inner^.Kind = tkBool then V := VarArrayCreate(Bounds, varBoolean)
  else if HoldsText(VarTypeFor(Inner)) then V := VarArrayCreate(Bounds, varOleStr)
  else V := VarArrayCreate(Bounds, VarTypeFor(Inner));
  SetLength(Indices, Length(Bounds) div 2);
  Items := DynArray;
  Transfer(Items, TypeInfo, V, Indices, 0, True);
end;

procedure DynArrayFromVariant(var DynArray: Pointer; const V: Variant; TypeInfo: Pointer);
var
  Indices: array of LongInt = nil;
begin
  DynArrayClear(DynArray, TypeInfo);
  if VarIsEmpty(V) then Exit;
  SetLength(Indices, VarArrayDimCount(V));
  Transfer(DynArray, TypeInfo, V, Indices, 0, False);
end;
