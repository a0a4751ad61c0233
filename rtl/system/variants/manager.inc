{ Variants: every operation is a call through the manager. }

var
  InstalledVariantManager: TVariantManager;

function VariantManager: PVariantManager;
begin
  Result := @InstalledVariantManager;
  if not Assigned(Result^.VarOp) then
    pxx_runtime_error(ErrorInvalidVariantOperation);
end;

procedure pxx_variant_add_reference(Value: Pointer);
begin
  if Assigned(VarAddRefProc) then
    VarAddRefProc(PVarData(Value)^);
end;

procedure pxx_variant_release(Value: Pointer);
begin
  if (PVarData(Value)^.VType > varNull) and Assigned(VarClearProc) then
    VarClearProc(PVarData(Value)^);
  PVarData(Value)^.VType := varEmpty;
end;

procedure pxx_variant_assign(Destination, Source: Pointer);
begin
  if Assigned(VarCopyProc) then
    VarCopyProc(PVarData(Destination)^, PVarData(Source)^)
  else
    PVarData(Destination)^ := PVarData(Source)^;
end;

procedure pxx_variant_from_array(Destination, Source, TypeInfo: Pointer);
begin
  VariantManager^.VarFromDynArray(PVariant(Destination)^, Source, TypeInfo);
end;

procedure pxx_array_from_variant(var Destination: Pointer; Source, TypeInfo: Pointer);
begin
  VariantManager^.VarToDynArray(Destination, PVariant(Source)^, TypeInfo);
end;

procedure pxx_variant_from_interface(Destination, Source: Pointer);
begin
  VariantManager^.VarFromIntf(PVariant(Destination)^, IInterface(Source));
end;

procedure pxx_interface_from_variant(var Destination: Pointer; Source: Pointer);
begin
  VariantManager^.VarToIntf(IInterface(Destination), PVariant(Source)^);
end;

procedure pxx_variant_from_dispatch(Destination, Source: Pointer);
begin
  VariantManager^.VarFromDisp(PVariant(Destination)^, IDispatch(Source));
end;

procedure pxx_dispatch_from_variant(var Destination: Pointer; Source: Pointer);
begin
  VariantManager^.VarToDisp(IDispatch(Destination), PVariant(Source)^);
end;

procedure pxx_variant_get_element(Destination, Source: Pointer; Indices: PLongInt; Count: SizeInt);
begin
  PVariant(Destination)^ := VariantManager^.VarArrayGet(PVariant(Source)^, Count, Indices);
end;

procedure pxx_variant_put_element(Destination, Value: Pointer; Indices: PLongInt; Count: SizeInt);
begin
  VariantManager^.VarArrayPut(PVariant(Destination)^, PVariant(Value)^, Count, Indices);
end;

procedure pxx_variant_invoke(Destination, Source, CallDescription, Arguments: Pointer);
begin
  VariantManager^.DispInvoke(Destination, PVarData(Source)^, CallDescription, Arguments);
end;

procedure pxx_write_variant(var F: Text; Value: Pointer; Width: LongInt);
begin
  if not ReadyToWrite(TextRec(F)) then
    Exit;
  if Width = 0 then
    VariantManager^.Write0Variant(F, PVariant(Value)^)
  else
    VariantManager^.WriteVariant(F, PVariant(Value)^, Width);
end;

procedure GetVariantManager(var Manager: TVariantManager);
begin
  Manager := InstalledVariantManager;
end;

procedure SetVariantManager(const Manager: TVariantManager);
begin
  InstalledVariantManager := Manager;
end;

function Unassigned: Variant;
begin
  pxx_variant_release(@Result);
end;

function Null: Variant;
begin
  pxx_variant_release(@Result);
  TVarData(Result).VType := varNull;
end;

procedure VarCast(var Dest: Variant; const Source: Variant; VarType: LongInt);
begin
  VariantManager^.VarCast(Dest, Source, VarType);
end;

procedure VarArrayRedim(var A: Variant; HighBound: SizeInt);
begin
  VariantManager^.VarArrayRedim(A, HighBound);
end;

function VarArrayGet(const A: Variant; const Indices: array of LongInt): Variant;
begin
  Result := VariantManager^.VarArrayGet(A, Length(Indices), @Indices[0]);
end;

procedure VarArrayPut(var A: Variant; const Value: Variant; const Indices: array of LongInt);
begin
  VariantManager^.VarArrayPut(A, Value, Length(Indices), @Indices[0]);
end;

function VariantText(const V: Variant): UnicodeString;
begin
  VariantManager^.VarToWStr(Result, V);
end;

function Pos(const Part: Char; const S: Variant): SizeInt;
begin
  Result := Pos(UnicodeString(Part), VariantText(S));
end;

function Pos(const Part: Variant; const S: Char): SizeInt;
begin
  Result := Pos(VariantText(Part), UnicodeString(S));
end;

function Pos(const Part: ShortString; const S: Variant): SizeInt;
begin
  Result := Pos(UnicodeString(Part), VariantText(S));
end;

function Pos(const Part: Variant; const S: ShortString): SizeInt;
begin
  Result := Pos(VariantText(Part), UnicodeString(S));
end;

function Pos(const Part: AnsiString; const S: Variant): SizeInt;
begin
  Result := Pos(UnicodeString(Part), VariantText(S));
end;

function Pos(const Part: Variant; const S: AnsiString): SizeInt;
begin
  Result := Pos(VariantText(Part), UnicodeString(S));
end;

function Pos(const Part: UnicodeString; const S: Variant): SizeInt;
begin
  Result := Pos(Part, VariantText(S));
end;

function Pos(const Part: Variant; const S: UnicodeString): SizeInt;
begin
  Result := Pos(VariantText(Part), S);
end;

function Pos(const Part, S: Variant): SizeInt;
begin
  Result := Pos(VariantText(Part), VariantText(S));
end;
