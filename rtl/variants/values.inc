{ Asking what a variant holds, and copying and converting it. }

function HandlerOf(const V: TVarData): TCustomVariantType;
begin
  if not FindCustomVariantType(V.VType, Result) then Result := nil;
end;

function HoldsText(AType: TVarType): Boolean;
begin
  Result := (AType = varString) or (AType = varOleStr) or (AType = varUString);
end;

{ Whether the variant is all in its own bytes. }
function IsPlain(const V: TVarData): Boolean; inline;
begin
  Result := V.VType in [varEmpty..varDate, varError, varBoolean, varShortInt..varQWord];
end;

procedure ReleaseData(var V: TVarData);
begin
  if V.VType = varAny then ClearAnyProc(V)
  else if HandlerOf(V) <> nil then HandlerOf(V).Clear(V)
  else VarResultCheck(VariantClear(V));
end;

procedure ClearData(var V: TVarData);
begin
  if not IsPlain(V) then ReleaseData(V);
  V := Default(TVarData);
end;

{ Hands what Made owns over to Target, which may own what Made was made from. }
procedure Install(var Target: TVarData; const Made: TVarData);
begin
  ClearData(Target);
  Target := Made;
end;

procedure CopyData(var Target: TVarData; const Source: TVarData);
var
  Made: TVarData;
begin
  if @Target = @Source then Exit;
  Made := Default(TVarData);
  if IsPlain(Source) then Made := Source
  else if HandlerOf(Source) <> nil then HandlerOf(Source).Copy(Made, Source, False)
  else VarResultCheck(VariantCopy(Made, Source));
  if Source.VType = varAny then RefAnyProc(Made);
  Install(Target, Made);
end;

{ Makes Target an empty value of AType, whose field the caller sets. }
procedure Become(var Target: Variant; AType: TVarType);
begin
  ClearData(TVarData(Target));
  TVarData(Target).VType := AType;
end;

procedure CastData(var Target: TVarData; const Held: TVarData; AType: TVarType);
var
  Source, Made: TVarData;
  Custom: TCustomVariantType;
begin
  Source := VariantValue(Held);
  Made := Default(TVarData);
  if (Source.VType = AType) or (AType = varVariant) then CopyData(Made, Source)
  else if HandlerOf(Source) <> nil then HandlerOf(Source).CastTo(Made, Source, AType)
  else if FindCustomVariantType(AType, Custom) then Custom.Cast(Made, Source)
  else if (Source.VType = varNull) and not NullStrictConvert then
  begin
    if HoldsText(AType) then Variant(Made) := NullAsStringValue;
    CastData(Made, Made, AType);
  end
  else if (AType <> varEmpty) or (Source.VType = varNull) then
    VarResultCheck(VariantChangeTypeEx(Made, Source, VAR_LOCALE_USER_DEFAULT, 0, AType), Source.VType, AType);
  Install(Target, Made);
end;

function FindVarData(const V: Variant): PVarData;
begin
  Result := @TVarData(V);
  while Result^.VType = varByRef or varVariant do Result := Result^.VPointer;
end;

function VarType(const V: Variant): TVarType;
begin
  Result := TVarData(V).VType;
end;

function VarTypeDeRef(const V: Variant): TVarType;
begin
  Result := VarTypeDeRef(TVarData(V));
end;

function VarTypeDeRef(const V: TVarData): TVarType;
begin
  if V.VType and varByRef = 0 then Result := V.VType else Result := VariantValue(V).VType;
end;

function VarAsType(const V: Variant; AVarType: TVarType): Variant;
begin
  CastData(TVarData(Result), TVarData(V), AVarType);
end;

function VarIsType(const V: Variant; AVarType: TVarType): Boolean;
begin
  Result := VarType(V) and varTypeMask = AVarType;
end;

function VarIsType(const V: Variant; const AVarTypes: array of TVarType): Boolean;
begin
  Result := IndexWord(AVarTypes, Length(AVarTypes), VarType(V) and varTypeMask) >= 0;
end;

function VarIsByRef(const V: Variant): Boolean;
begin
  Result := VarType(V) and varByRef <> 0;
end;

function VarIsEmpty(const V: Variant): Boolean;
begin
  Result := VarTypeDeRef(V) = varEmpty;
end;

procedure VarCheckEmpty(const V: Variant);
begin
  if VarIsEmpty(V) then raise EVariantError.Create('Variant is empty');
end;

function VarIsNull(const V: Variant): Boolean;
begin
  Result := VarTypeDeRef(V) = varNull;
end;

function VarIsClear(const V: Variant): Boolean;
begin
  if VarIsCustom(V) then Result := HandlerOf(FindVarData(V)^).IsClear(FindVarData(V)^)
  else Result := VarIsEmpty(V) or (VarTypeDeRef(V) in [varDispatch, varUnknown]) and
    (VariantValue(TVarData(V)).VUnknown = nil);
end;

function VarIsCustom(const V: Variant): Boolean;
begin
  Result := HandlerOf(FindVarData(V)^) <> nil;
end;

function VarIsOrdinal(const V: Variant): Boolean;
begin
  Result := VarTypeDeRef(V) in OrdinalVarTypes;
end;

function VarIsFloat(const V: Variant): Boolean;
begin
  Result := VarTypeDeRef(V) in FloatVarTypes;
end;

function VarIsNumeric(const V: Variant): Boolean;
begin
  Result := VarIsOrdinal(V) or VarIsFloat(V);
end;

function VarIsStr(const V: Variant): Boolean;
begin
  Result := HoldsText(VarTypeDeRef(V));
end;

function VarIsBool(const V: Variant): Boolean;
begin
  Result := VarTypeDeRef(V) = varBoolean;
end;

function VarToStr(const V: Variant): string;
begin
  Result := VarToStrDef(V, NullAsStringValue);
end;

function VarToStrDef(const V: Variant; const ADefault: string): string;
begin
  if VarIsNull(V) then Result := ADefault else Result := V;
end;

function VarToWideStr(const V: Variant): WideString;
begin
  Result := VarToWideStrDef(V, WideString(NullAsStringValue));
end;

function VarToWideStrDef(const V: Variant; const ADefault: WideString): WideString;
begin
  if VarIsNull(V) then Result := ADefault else Result := V;
end;

function VarToUnicodeStr(const V: Variant): UnicodeString;
begin
  Result := VarToUnicodeStrDef(V, UnicodeString(NullAsStringValue));
end;

function VarToUnicodeStrDef(const V: Variant; const ADefault: UnicodeString): UnicodeString;
begin
  if VarIsNull(V) then Result := ADefault else Result := V;
end;

function VarToDateTime(const V: Variant): TDateTime;
begin
  Result := V;
end;

function VarFromDateTime(const DateTime: TDateTime): Variant;
begin
  Become(Result, varDate);
  TVarData(Result).VDate := DateTime;
end;

procedure VarClear(var V: Variant);
begin
  ClearData(TVarData(V));
end;

procedure VarClear(var V: OleVariant);
begin
  ClearData(TVarData(V));
end;

procedure SetClearVarToEmptyParam(var V: TVarData);
begin
  Variant(V) := VarAsError(VAR_PARAMNOTFOUND);
end;

function VarIsEmptyParam(const V: Variant): Boolean;
begin
  Result := VarIsError(V) and (VariantValue(TVarData(V)).VError = VAR_PARAMNOTFOUND);
end;

function VarIsError(const V: Variant): Boolean;
begin
  Result := VarTypeDeRef(V) = varError;
end;

function VarIsError(const V: Variant; out AResult: HResult): Boolean;
begin
  Result := VarIsError(V);
  if Result then AResult := VariantValue(TVarData(V)).VError;
end;

function VarAsError(AResult: HResult): Variant;
begin
  Become(Result, varError);
  TVarData(Result).VError := AResult;
end;

function VarSupports(const V: Variant; const IID: TGUID; out Intf): Boolean;
begin
  Result := (VarTypeDeRef(V) in [varDispatch, varUnknown]) and
    Supports(IInterface(VariantValue(TVarData(V)).VUnknown), IID, Intf);
end;

function VarSupports(const V: Variant; const IID: TGUID): Boolean;
begin
  Result := (VarTypeDeRef(V) in [varDispatch, varUnknown]) and
    Supports(IInterface(VariantValue(TVarData(V)).VUnknown), IID);
end;

procedure VarCopyNoInd(var Dest: Variant; const Source: Variant);
begin
  CopyData(TVarData(Dest), VariantValue(TVarData(Source)));
end;

function Unassigned: Variant;
begin
  Become(Result, varEmpty);
end;

function Null: Variant;
begin
  Become(Result, varNull);
end;
