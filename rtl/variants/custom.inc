{ Variant types that programs define. }

var
  { By type code from CMinVarType on. A code that was given up holds InvalidCustomVariantType and is not used again. }
  CustomTypes: array of TCustomVariantType;

function Satisfies(Order: Integer; Operation: TVarOp): Boolean;
begin
  case Operation of
    opCmpEq: Result := Order = 0;
    opCmpNe: Result := Order <> 0;
    opCmpLt: Result := Order < 0;
    opCmpLe: Result := Order <= 0;
    opCmpGt: Result := Order > 0;
  else
    Result := Order >= 0;
  end;
end;

{ Borrows the next argument of a late-bound call, whose type code is Code, and steps over it. }
function NextArgument(Code: Byte; var Params: PByte): TVarData;
const
  ByReference = $80;
begin
  Result := Default(TVarData);
  case Code and not ByReference of
    varStrArg: Result.VType := varString;
    varUStrArg: Result.VType := varUString;
  else
    Result.VType := Code and not ByReference;
  end;
  if (Code and ByReference <> 0) or (Result.VType = varVariant) then Inc(Result.VType, varByRef);
  if Result.VType in [varDouble, varCurrency, varDate, varInt64, varQWord] then
  begin
    Move(Params^, Result.VInt64, SizeOf(Int64));
    Inc(Params, SizeOf(Int64));
  end
  else if Result.VType = varError then Result.VError := VAR_PARAMNOTFOUND
  else
  begin
    Move(Params^, Result.VPointer, SizeOf(Pointer));
    Inc(Params, SizeOf(Pointer));
  end;
  if Code = varVariant then Result := PVarData(Result.VPointer)^;
end;

function TCustomVariantType.QueryInterface(constref IID: TGUID; out Obj): HResult; cdecl;
begin
  if GetInterface(IID, Obj) then Result := S_OK else Result := E_NOINTERFACE;
end;

function TCustomVariantType._AddRef: LongInt; cdecl;
begin
  Result := -1;
end;

function TCustomVariantType._Release: LongInt; cdecl;
begin
  Result := -1;
end;

procedure TCustomVariantType.SimplisticClear(var V: TVarData);
begin
  VariantInit(V);
end;

procedure TCustomVariantType.SimplisticCopy(var Dest: TVarData; const Source: TVarData; const Indirect: Boolean);
begin
  if Indirect then Dest := VariantValue(Source) else Dest := Source;
end;

procedure TCustomVariantType.RaiseInvalidOp;
begin
  VarInvalidOp;
end;

procedure TCustomVariantType.RaiseCastError;
begin
  VarCastError;
end;

procedure TCustomVariantType.RaiseDispError;
begin
  raise EVariantDispatchError.Create(SDispatchError);
end;

function TCustomVariantType.LeftPromotion(const V: TVarData; const Operation: TVarOp;
  out RequiredVarType: TVarType): Boolean;
begin
  RequiredVarType := VarType;
  Result := True;
end;

function TCustomVariantType.RightPromotion(const V: TVarData; const Operation: TVarOp;
  out RequiredVarType: TVarType): Boolean;
begin
  RequiredVarType := VarType;
  Result := True;
end;

function TCustomVariantType.OlePromotion(const V: TVarData; out RequiredVarType: TVarType): Boolean;
begin
  RequiredVarType := varOleStr;
  Result := True;
end;

procedure TCustomVariantType.DispInvoke(Dest: PVarData; var Source: TVarData; CallDesc: PCallDesc; Params: Pointer);
begin
  RaiseDispError;
end;

procedure TCustomVariantType.VarDataInit(var Dest: TVarData);
begin
  VariantInit(Dest);
end;

procedure TCustomVariantType.VarDataClear(var Dest: TVarData);
begin
  ClearData(Dest);
end;

procedure TCustomVariantType.VarDataCopy(var Dest: TVarData; const Source: TVarData);
begin
  CopyData(Dest, Source);
end;

procedure TCustomVariantType.VarDataCopyNoInd(var Dest: TVarData; const Source: TVarData);
begin
  CopyData(Dest, VariantValue(Source));
end;

procedure TCustomVariantType.VarDataCast(var Dest: TVarData; const Source: TVarData);
begin
  CastData(Dest, Source, VarType);
end;

procedure TCustomVariantType.VarDataCastTo(var Dest: TVarData; const Source: TVarData; const AVarType: TVarType);
begin
  CastData(Dest, Source, AVarType);
end;

procedure TCustomVariantType.VarDataCastTo(var Dest: TVarData; const AVarType: TVarType);
begin
  CastData(Dest, Dest, AVarType);
end;

procedure TCustomVariantType.VarDataCastToOleStr(var Dest: TVarData);
begin
  CastData(Dest, Dest, varOleStr);
end;

procedure TCustomVariantType.VarDataFromStr(var V: TVarData; const Value: string);
begin
  Variant(V) := Value;
end;

procedure TCustomVariantType.VarDataFromOleStr(var V: TVarData; const Value: WideString);
begin
  Variant(V) := Value;
end;

function TCustomVariantType.VarDataToStr(const V: TVarData): string;
begin
  Result := Variant(V);
end;

function TCustomVariantType.VarDataIsEmptyParam(const V: TVarData): Boolean;
begin
  Result := VarIsEmptyParam(Variant(V));
end;

function TCustomVariantType.VarDataIsByRef(const V: TVarData): Boolean;
begin
  Result := VarIsByRef(Variant(V));
end;

function TCustomVariantType.VarDataIsArray(const V: TVarData): Boolean;
begin
  Result := VarIsArray(Variant(V));
end;

function TCustomVariantType.VarDataIsOrdinal(const V: TVarData): Boolean;
begin
  Result := VarIsOrdinal(Variant(V));
end;

function TCustomVariantType.VarDataIsFloat(const V: TVarData): Boolean;
begin
  Result := VarIsFloat(Variant(V));
end;

function TCustomVariantType.VarDataIsNumeric(const V: TVarData): Boolean;
begin
  Result := VarIsNumeric(Variant(V));
end;

function TCustomVariantType.VarDataIsStr(const V: TVarData): Boolean;
begin
  Result := VarIsStr(Variant(V));
end;

constructor TCustomVariantType.Create;
begin
  Create(Max(CFirstUserType, CMinVarType + Length(CustomTypes)));
end;

constructor TCustomVariantType.Create(RequestedVarType: TVarType);
var
  Other: TCustomVariantType;
begin
  if (RequestedVarType < CFirstUserType) or (RequestedVarType > CMaxVarType) then
    raise EVariantError.CreateFmt(SVarTypeOutOfRangeWithPrefix, ['$', RequestedVarType]);
  if FindCustomVariantType(RequestedVarType, Other) then
    raise EVariantError.CreateFmt(SVarTypeAlreadyUsedWithPrefix, ['$', RequestedVarType, Other.ClassName]);
  SetLength(CustomTypes, Max(Length(CustomTypes), RequestedVarType - CMinVarType + 1));
  if CustomTypes[RequestedVarType - CMinVarType] <> nil then
    raise EVariantError.CreateFmt(SVarTypeNotUsableWithPrefix, ['$', RequestedVarType]);
  CustomTypes[RequestedVarType - CMinVarType] := Self;
  FVarType := RequestedVarType;
end;

destructor TCustomVariantType.Destroy;
begin
  if FVarType <> 0 then CustomTypes[FVarType - CMinVarType] := InvalidCustomVariantType;
end;

function TCustomVariantType.IsClear(const V: TVarData): Boolean;
begin
  Result := False;
end;

procedure TCustomVariantType.Cast(var Dest: TVarData; const Source: TVarData);
begin
  VarCastError(Source.VType, VarType);
end;

procedure TCustomVariantType.CastTo(var Dest: TVarData; const Source: TVarData; const AVarType: TVarType);
var
  Other: TCustomVariantType;
begin
  if (AVarType <> VarType) and FindCustomVariantType(AVarType, Other) then
    Other.Cast(Dest, Source) else VarCastError(Source.VType, AVarType);
end;

procedure TCustomVariantType.CastToOle(var Dest: TVarData; const Source: TVarData);
var
  Required: TVarType;
begin
  if OlePromotion(Source, Required) then CastData(Dest, Source, Required) else VarCastErrorOle(Source.VType);
end;

procedure TCustomVariantType.BinaryOp(var Left: TVarData; const Right: TVarData; const Operation: TVarOp);
begin
  RaiseInvalidOp;
end;

procedure TCustomVariantType.UnaryOp(var Right: TVarData; const Operation: TVarOp);
begin
  RaiseInvalidOp;
end;

function TCustomVariantType.CompareOp(const Left, Right: TVarData; const Operation: TVarOp): Boolean;
var
  Relationship: TVarCompareResult = crEqual;
begin
  Compare(Left, Right, Relationship);
  Result := Satisfies(Ord(Relationship) - Ord(crEqual), Operation);
end;

procedure TCustomVariantType.Compare(const Left, Right: TVarData; var Relationship: TVarCompareResult);
begin
  RaiseInvalidOp;
end;

procedure TInvokeableVariantType.DispInvoke(Dest: PVarData; var Source: TVarData; CallDesc: PCallDesc; Params: Pointer);
const
  PropertyPut = 4;
var
  Arguments: TVarDataArray = nil;
  Discarded: Variant;
  Name: string;
  Index: Integer;
  Done: Boolean;
begin
  Name := PChar(@CallDesc^.ArgTypes[CallDesc^.ArgCount]);
  SetLength(Arguments, CallDesc^.ArgCount);
  { The description lists the last argument first. }
  for Index := 0 to High(Arguments) do
    Arguments[High(Arguments) - Index] := NextArgument(CallDesc^.ArgTypes[Index], PByte(Params));
  if Dest <> nil then ClearData(Dest^);
  if CallDesc^.CallType = PropertyPut then Done := (Length(Arguments) = 1) and SetProperty(Source, Name, Arguments[0])
  else if Dest = nil then Done := DoProcedure(Source, Name, Arguments) or
    DoFunction(TVarData(Discarded), Source, Name, Arguments)
  else Done := (Arguments = nil) and GetProperty(Dest^, Source, Name) or DoFunction(Dest^, Source, Name, Arguments);
  if not Done then RaiseDispError;
end;

function TInvokeableVariantType.DoFunction(var Dest: TVarData; const V: TVarData; const Name: string;
  const Arguments: TVarDataArray): Boolean;
begin
  Result := False;
end;

function TInvokeableVariantType.DoProcedure(const V: TVarData; const Name: string;
  const Arguments: TVarDataArray): Boolean;
begin
  Result := False;
end;

function TInvokeableVariantType.GetProperty(var Dest: TVarData; const V: TVarData; const Name: string): Boolean;
begin
  Result := False;
end;

function TInvokeableVariantType.SetProperty(var V: TVarData; const Name: string; const Value: TVarData): Boolean;
begin
  Result := False;
end;

function TPublishableVariantType.GetProperty(var Dest: TVarData; const V: TVarData; const Name: string): Boolean;
begin
  Variant(Dest) := TypInfo.GetPropValue(GetInstance(V), Name);
  Result := True;
end;

function TPublishableVariantType.SetProperty(var V: TVarData; const Name: string; const Value: TVarData): Boolean;
begin
  TypInfo.SetPropValue(GetInstance(V), Name, Variant(Value));
  Result := True;
end;

function FindCustomVariantType(const AVarType: TVarType; out CustomVariantType: TCustomVariantType): Boolean;
begin
  if (AVarType < CMinVarType) or (AVarType - CMinVarType >= Length(CustomTypes)) then Exit(False);
  CustomVariantType := CustomTypes[AVarType - CMinVarType];
  Result := (CustomVariantType <> nil) and (CustomVariantType <> InvalidCustomVariantType);
end;

function FindCustomVariantType(const TypeName: string; out CustomVariantType: TCustomVariantType): Boolean;
var
  Index: Integer;
begin
  for Index := 0 to High(CustomTypes) do
    if FindCustomVariantType(CMinVarType + Index, CustomVariantType) and
      CustomVariantType.ClassNameIs(TypeName) then Exit(True);
  Result := False;
end;
