{ The routines through which System's operators reach this unit. }

{ Null and custom types are beyond VarUtils, and are cast first. }
function NeedsCast(const V: Variant): Boolean;
begin
  if IsPlain(TVarData(V)) then Result := TVarData(V).VType = varNull else Result := VarIsNull(V) or VarIsCustom(V);
end;

function ToInt(const V: Variant): LongInt;
begin
  if NeedsCast(V) then Result := VariantToLongInt(TVarData(VarAsType(V,
    varInteger))) else Result := VariantToLongInt(TVarData(V));
end;

function ToInt64(const V: Variant): Int64;
begin
  if NeedsCast(V) then Result := VariantToInt64(TVarData(VarAsType(V,
    varInt64))) else Result := VariantToInt64(TVarData(V));
end;

function ToQWord(const V: Variant): QWord;
begin
  if NeedsCast(V) then Result := VariantToQWord(TVarData(VarAsType(V,
    varQWord))) else Result := VariantToQWord(TVarData(V));
end;

function ToBoolean(const V: Variant): Boolean;
begin
  if NeedsCast(V) then Result := VariantToBoolean(TVarData(VarAsType(V,
    varBoolean))) else Result := VariantToBoolean(TVarData(V));
end;

function ToReal(const V: Variant): Extended;
begin
  if NeedsCast(V) then Result := VariantToDouble(TVarData(VarAsType(V,
    varDouble))) else Result := VariantToDouble(TVarData(V));
end;

function ToDate(const V: Variant): TDateTime;
begin
  if NeedsCast(V) then Result := VariantToDate(TVarData(VarAsType(V,
    varDate))) else Result := VariantToDate(TVarData(V));
end;

function ToCurrency(const V: Variant): Currency;
begin
  if NeedsCast(V) then Result := VariantToCurrency(TVarData(VarAsType(V,
    varCurrency))) else Result := VariantToCurrency(TVarData(V));
end;

procedure ToAnsi(var S: AnsiString; const V: Variant);
begin
  if NeedsCast(V) then S := VariantToAnsiString(TVarData(VarAsType(V,
    varString))) else S := VariantToAnsiString(TVarData(V));
end;

procedure ToWide(var S: WideString; const V: Variant);
begin
  if NeedsCast(V) then S := VariantToWideString(TVarData(VarAsType(V,
    varOleStr))) else S := VariantToWideString(TVarData(V));
end;

procedure ToShort(var S; const V: Variant);
begin
  ShortString(S) := AnsiString(V);
end;

procedure ToInterface(var Intf: IInterface; const V: Variant);
begin
  Intf := IInterface(TVarData(VarAsType(V, varUnknown)).VUnknown);
end;

procedure ToDispatch(var Disp: IDispatch; const V: Variant);
begin
  Disp := IInterface(TVarData(VarAsType(V, varDispatch)).VDispatch) as IDispatch;
end;

{ Range is the size of the source's type, negated if that has a sign. }
procedure FromInt(var V: Variant; const Source, Range: LongInt);
const
  Types: array[-4..4] of TVarType = (varInteger, 0, varSmallInt, varShortInt, varInteger, varByte, varWord, 0,
    varLongWord);
begin
  Become(V, Types[Range * Ord(PackVarCreation)]);
  TVarData(V).VInteger := Source;
end;

procedure FromBoolean(var V: Variant; const Source: Boolean);
begin
  Become(V, varBoolean);
  TVarData(V).VBoolean := Source;
end;

procedure FromInt64(var V: Variant; const Source: Int64);
begin
  Become(V, varInt64);
  TVarData(V).VInt64 := Source;
end;

procedure FromQWord(var V: Variant; const Source: QWord);
begin
  Become(V, varQWord);
  TVarData(V).VQWord := Source;
end;

procedure FromReal(var V: Variant; const Source: Extended);
begin
  Become(V, varDouble);
  TVarData(V).VDouble := Source;
end;

procedure FromDate(var V: Variant; const Source: TDateTime);
begin
  Become(V, varDate);
  TVarData(V).VDate := Source;
end;

procedure FromCurrency(var V: Variant; const Source: Currency);
begin
  Become(V, varCurrency);
  TVarData(V).VCurrency := Source;
end;

{ Source may be what V holds, so it is copied before V is cleared. }
procedure FromCounted(var V: Variant; AType: TVarType; Source: Pointer);
var
  Borrowed: TVarData;
begin
  Borrowed := Default(TVarData);
  Borrowed.VType := AType;
  Borrowed.VPointer := Source;
  CopyData(TVarData(V), Borrowed);
end;

procedure FromAnsi(var V: Variant; const Source: AnsiString);
begin
  FromCounted(V, varString, Pointer(Source));
end;

procedure FromShort(var V: Variant; const Source: ShortString);
begin
  FromAnsi(V, Source);
end;

procedure FromWide(var V: Variant; const Source: WideString);
begin
  FromCounted(V, varOleStr, Pointer(Source));
end;

procedure FromInterface(var V: Variant; const Source: IInterface);
begin
  FromCounted(V, varUnknown, Pointer(Source));
end;

procedure FromDispatch(var V: Variant; const Source: IDispatch);
begin
  FromCounted(V, varDispatch, Pointer(Source));
end;

procedure OleFromAnsi(var V: OleVariant; const Source: AnsiString);
begin
  FromWide(Variant(TVarData(V)), WideString(Source));
end;

procedure OleFromShort(var V: OleVariant; const Source: ShortString);
begin
  OleFromAnsi(V, Source);
end;

procedure OleFromVariant(var V: OleVariant; const Source: Variant);
var
  Index: LongInt;
begin
  case VarTypeDeRef(Source) of
    varShortInt, varByte, varWord: CastData(TVarData(V), TVarData(Source), varInteger);
    varLongWord: CastData(TVarData(V), TVarData(Source), IfThen(Int64(Source) <= MaxInt, varInteger,
      IfThen(OleVariantInt64AsDouble, varDouble, varInt64)));
    varInt64, varQWord: CastData(TVarData(V), TVarData(Source), IfThen(OleVariantInt64AsDouble, varDouble,
      VarTypeDeRef(Source)));
    varString, varUString: CastData(TVarData(V), TVarData(Source), varOleStr);
  else
    if VarIsCustom(Source) then HandlerOf(FindVarData(Source)^).CastToOle(TVarData(V),
      FindVarData(Source)^) else CopyData(TVarData(V), VariantValue(TVarData(Source)));
  end;
  if (TVarData(V).VType = varArray or varVariant) and (TVarData(V).VArray^.DimCount = 1) then
    with TVarData(V).VArray^ do
      for Index := 0 to Bounds[0].ElementCount - 1 do OleFromVariant(POleVariant(Data)[Index], PVariant(Data)[Index]);
end;

procedure OleFromInt(var V: OleVariant; const Source: Int64; const Range: ShortInt);
begin
  if Range = 8 then OleFromVariant(V, QWord(Source))
  else if Range = -8 then OleFromVariant(V, Source)
  else OleFromVariant(V, LongInt(Source));
end;

procedure InitVariant(var V: Variant);
begin
  VariantInit(TVarData(V));
end;

procedure ClearVariant(var V: Variant);
begin
  ClearData(TVarData(V));
end;

procedure CopyVariant(var V: Variant; const Source: Variant);
begin
  CopyData(TVarData(V), TVarData(Source));
end;

{ V is a copy of another variant's bytes, and is to own its value. }
procedure AddRefData(var V: TVarData);
var
  Borrowed: TVarData;
begin
  Borrowed := V;
  VariantInit(V);
  CopyData(V, Borrowed);
end;

procedure AddRefVariant(var V: Variant);
begin
  AddRefData(TVarData(V));
end;

procedure CastVariant(var V: Variant; const Source: Variant; AType: LongInt);
begin
  CastData(TVarData(V), TVarData(Source), AType);
end;

procedure CastOle(var V: Variant; const Source: Variant; AType: LongInt);
begin
  if (AType = varString) or (AType = varAny) then VarCastErrorOle(VarType(Source)) else CastVariant(V, Source, AType);
end;

procedure DataToAnsi(var S: AnsiString; const Source: TVarData);
begin
  ToAnsi(S, Variant(Source));
end;

procedure DataToWide(var S: WideString; const Source: TVarData);
begin
  ToWide(S, Variant(Source));
end;

procedure InvokeLate(Dest: PVarData; var Source: TVarData; CallDesc: PCallDesc; Params: Pointer); cdecl;
var
  Target: PVarData;
begin
  Target := FindVarData(Variant(Source));
  if HandlerOf(Target^) <> nil then HandlerOf(Target^).DispInvoke(Dest, Target^, CallDesc, Params)
  else if (VarTypeDeRef(Source) in [varDispatch, varUnknown]) and Assigned(VarDispProc) then
    VarDispProc(PVariant(Dest), Variant(Target^), CallDesc, Params)
  else VarInvalidOp;
end;

function WriteWide(var F: Text; const V: Variant; Width: LongInt): Pointer;
begin
  Write(F, VarToStr(V): Width);
  Result := nil;
end;

function WritePlain(var F: Text; const V: Variant): Pointer;
begin
  Result := WriteWide(F, V, 0);
end;

procedure InstallManager;
const
  Manager: TVariantManager = (
    VarToInt: @ToInt; VarToInt64: @ToInt64; VarToWord64: @ToQWord; VarToBool: @ToBoolean; VarToReal: @ToReal;
    VarToTDateTime: @ToDate; VarToCurr: @ToCurrency; VarToPStr: @ToShort; VarToLStr: @ToAnsi; VarToWStr: @ToWide;
    VarToIntf: @ToInterface; VarToDisp: @ToDispatch; VarToDynArray: @DynArrayFromVariant;
    VarFromBool: @FromBoolean; VarFromInt: @FromInt; VarFromInt64: @FromInt64; VarFromWord64: @FromQWord;
    VarFromReal: @FromReal; VarFromTDateTime: @FromDate; VarFromCurr: @FromCurrency; VarFromPStr: @FromShort;
    VarFromLStr: @FromAnsi; VarFromWStr: @FromWide; VarFromIntf: @FromInterface; VarFromDisp: @FromDispatch;
    VarFromDynArray: @DynArrayToVariant; OleVarFromPStr: @OleFromShort; OleVarFromLStr: @OleFromAnsi;
    OleVarFromVar: @OleFromVariant; OleVarFromInt: @OleFromInt; VarOp: @Operate; CmpOp: @Holds; VarNeg: @Negate;
    VarNot: @Invert; VarInit: @InitVariant; VarClear: @ClearVariant; VarAddRef: @AddRefVariant; VarCopy: @CopyVariant;
    VarCast: @CastVariant; VarCastOle: @CastOle; DispInvoke: @InvokeLate; VarArrayRedim: @Redimension;
    VarArrayGet: @GetElement; VarArrayPut: @PutElement; WriteVariant: @WriteWide; Write0Variant: @WritePlain);
begin
  SetVariantManager(Manager);
  VarClearProc := @ClearData;
  VarAddRefProc := @AddRefData;
  VarCopyProc := @CopyData;
  VarToLStrProc := @DataToAnsi;
  VarToWStrProc := @DataToWide;
end;
