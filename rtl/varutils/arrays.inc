{ Safe arrays. Their bounds are stored last dimension first, and the first index varies fastest. }

function BoundsOf(Psa: PVarArray): PVarArrayBound;
begin
  Result := @Psa^.Bounds[0];
end;

function ElementCount(Psa: PVarArray): SizeInt;
var
  Index: Integer;
begin
  Result := 1;
  for Index := 0 to Psa^.DimCount - 1 do
    if (Result > 0) and (BoundsOf(Psa)[Index].ElementCount > High(SizeInt) div 32 div Result) then OutOfMemoryError
    else Result := Result * BoundsOf(Psa)[Index].ElementCount;
end;

{ Copies one element over another that is valid, or clears Target if Source is nil. }
procedure CopyElement(Psa: PVarArray; Source, Target: Pointer);
const
  Nothing: TVarData = (VType: varEmpty);
begin
  if Source = nil then Source := @Nothing;
  if Psa^.Flags and ARR_VARIANT <> 0 then VarCopyProc(PVarData(Target)^, PVarData(Source)^)
  else if Psa^.Flags and ARR_OLESTR <> 0 then PWideString(Target)^ := PWideString(Source)^
  else if Psa^.Flags and (ARR_UNKNOWN or ARR_DISPATCH) <> 0 then IUnknown(Target^) := IUnknown(Source^)
  else Move(Source^, Target^, Psa^.ElementSize);
end;

procedure ClearElements(Psa: PVarArray; First: SizeInt);
var
  Index: SizeInt;
begin
  if (Psa^.Data <> nil) and (Psa^.Flags and not ARR_FIXEDSIZE <> 0) then
    for Index := First to ElementCount(Psa) - 1 do CopyElement(Psa, nil, Psa^.Data + Index * Psa^.ElementSize);
end;

function SafeArrayAllocDescriptor(DimCount: LongWord; var Psa: PVarArray): HResult; stdcall;
begin
  Psa := AllocMem(SizeOf(TVarArray) + DimCount * SizeOf(TVarArrayBound));
  Psa^.DimCount := DimCount;
  Result := VAR_OK;
end;

function SafeArrayAllocData(Psa: PVarArray): HResult; stdcall;
begin
  Psa^.Data := AllocMem(ElementCount(Psa) * Psa^.ElementSize);
  Result := VAR_OK;
end;

function SafeArrayCreate(VarType, Dim: DWord; const Bounds: TVarArrayBoundArray): PVarArray; stdcall;
var
  Index: Integer;
begin
  Result := nil;
  if (VarType > varQWord) or (CVarTypeToElementInfo[VarType].Size = 0) then Exit;
  for Index := 0 to Dim - 1 do
    if PVarArrayBound(@Bounds)[Index].ElementCount < 0 then Exit;
  SafeArrayAllocDescriptor(Dim, Result);
  Result^.Flags := CVarTypeToElementInfo[VarType].Flags;
  Result^.ElementSize := CVarTypeToElementInfo[VarType].Size;
  for Index := 0 to Dim - 1 do BoundsOf(Result)[Dim - 1 - Index] := PVarArrayBound(@Bounds)[Index];
  SafeArrayAllocData(Result);
end;

function SafeArrayDestroyData(Psa: PVarArray): HResult; stdcall;
begin
  if Psa^.LockCount > 0 then Exit(VAR_ARRAYISLOCKED);
  ClearElements(Psa, 0);
  FreeMemAndNil(Psa^.Data);
  Result := VAR_OK;
end;

function SafeArrayDestroyDescriptor(Psa: PVarArray): HResult; stdcall;
begin
  if Psa^.LockCount > 0 then Exit(VAR_ARRAYISLOCKED);
  FreeMem(Psa);
  Result := VAR_OK;
end;

function SafeArrayDestroy(Psa: PVarArray): HResult; stdcall;
begin
  if Psa = nil then Exit(VAR_OK);
  Result := SafeArrayDestroyData(Psa);
  if Result = VAR_OK then Result := SafeArrayDestroyDescriptor(Psa);
end;

function SafeArrayCopyData(Psa, PsaOut: PVarArray): HResult; stdcall;
var
  Index: SizeInt;
begin
  if (ElementCount(Psa) <> ElementCount(PsaOut)) or (Psa^.ElementSize <> PsaOut^.ElementSize) then Exit(VAR_INVALIDARG);
  for Index := 0 to ElementCount(Psa) - 1 do
    CopyElement(Psa, Psa^.Data + Index * Psa^.ElementSize, PsaOut^.Data + Index * Psa^.ElementSize);
  Result := VAR_OK;
end;

function SafeArrayCopy(Psa: PVarArray; var PsaOut: PVarArray): HResult; stdcall;
begin
  SafeArrayAllocDescriptor(Psa^.DimCount, PsaOut);
  PsaOut^.Flags := Psa^.Flags;
  PsaOut^.ElementSize := Psa^.ElementSize;
  Move(Psa^.Bounds, PsaOut^.Bounds, Psa^.DimCount * SizeOf(TVarArrayBound));
  SafeArrayAllocData(PsaOut);
  Result := SafeArrayCopyData(Psa, PsaOut);
end;

function SafeArrayRedim(Psa: PVarArray; const NewBound: TVarArrayBound): HResult; stdcall;
var
  Before, After: SizeInt;
  OldBound: TVarArrayBound;
begin
  if Psa^.LockCount > 0 then Exit(VAR_ARRAYISLOCKED);
  if NewBound.ElementCount < 0 then Exit(VAR_INVALIDARG);
  Before := ElementCount(Psa);
  OldBound := Psa^.Bounds[0];
  Psa^.Bounds[0] := NewBound;
  After := ElementCount(Psa);
  Psa^.Bounds[0] := OldBound;
  ClearElements(Psa, After);
  ReallocMem(Psa^.Data, After * Psa^.ElementSize);
  if After > Before then FillChar(PByte(Psa^.Data)[Before * Psa^.ElementSize], (After - Before) * Psa^.ElementSize, 0);
  Psa^.Bounds[0] := NewBound;
  Result := VAR_OK;
end;

function SafeArrayGetDim(Psa: PVarArray): HResult; stdcall;
begin
  Result := Psa^.DimCount;
end;

function SafeArrayGetElemSize(Psa: PVarArray): LongWord; stdcall;
begin
  Result := Psa^.ElementSize;
end;

function SafeArrayGetLBound(Psa: PVarArray; Dim: LongWord; var LBound: LongInt): HResult; stdcall;
begin
  if (Dim < 1) or (Dim > Psa^.DimCount) then Exit(VAR_BADINDEX);
  LBound := BoundsOf(Psa)[Psa^.DimCount - Dim].LowBound;
  Result := VAR_OK;
end;

function SafeArrayGetUBound(Psa: PVarArray; Dim: LongWord; var UBound: LongInt): HResult; stdcall;
begin
  Result := SafeArrayGetLBound(Psa, Dim, UBound);
  if Result = VAR_OK then Inc(UBound, BoundsOf(Psa)[Psa^.DimCount - Dim].ElementCount - 1);
end;

function SafeArrayLock(Psa: PVarArray): HResult; stdcall;
begin
  InterlockedIncrement(Psa^.LockCount);
  Result := VAR_OK;
end;

function SafeArrayUnlock(Psa: PVarArray): HResult; stdcall;
begin
  if Psa^.LockCount = 0 then Exit(VAR_UNEXPECTED);
  InterlockedDecrement(Psa^.LockCount);
  Result := VAR_OK;
end;

function SafeArrayAccessData(Psa: PVarArray; var Data: Pointer): HResult; stdcall;
begin
  Data := Psa^.Data;
  Result := SafeArrayLock(Psa);
end;

function SafeArrayUnaccessData(Psa: PVarArray): HResult; stdcall;
begin
  Result := SafeArrayUnlock(Psa);
end;

function SafeArrayPtrOfIndex(Psa: PVarArray; Indices: PVarArrayCoorArray; var Address: Pointer): HResult; stdcall;
var
  Offset: SizeInt = 0;
  Step: Int64;
  Index: Integer;
begin
  for Index := 0 to Psa^.DimCount - 1 do
  begin
    Step := Int64(PLongInt(Indices)[Psa^.DimCount - 1 - Index]) - BoundsOf(Psa)[Index].LowBound;
    if (Step < 0) or (Step >= BoundsOf(Psa)[Index].ElementCount) then Exit(VAR_BADINDEX);
    Offset := Offset * BoundsOf(Psa)[Index].ElementCount + Step;
  end;
  Address := Psa^.Data + Offset * Psa^.ElementSize;
  Result := VAR_OK;
end;

function SafeArrayGetElement(Psa: PVarArray; Indices: PVarArrayCoorArray; Data: Pointer): HResult; stdcall;
var
  Element: Pointer = nil;
begin
  Result := SafeArrayPtrOfIndex(Psa, Indices, Element);
  if Result = VAR_OK then CopyElement(Psa, Element, Data);
end;

function SafeArrayPutElement(Psa: PVarArray; Indices: PVarArrayCoorArray; const Data: Pointer): HResult; stdcall;
var
  Element: Pointer = nil;
begin
  Result := SafeArrayPtrOfIndex(Psa, Indices, Element);
  if Result <> VAR_OK then Exit;
  if Psa^.Flags and (ARR_OLESTR or ARR_UNKNOWN or ARR_DISPATCH) <> 0 then
    CopyElement(Psa, @Data, Element) else CopyElement(Psa, Data, Element);
end;
