{ Clearing, copying and converting variants that hold no custom type. }

function VariantValue(const V: TVarData): TVarData;
begin
  if V.VType and varByRef = 0 then Exit(V);
  if V.VType = varByRef or varVariant then Exit(VariantValue(PVarData(V.VPointer)^));
  Result := Default(TVarData);
  Result.VType := V.VType and not varByRef;
  if Result.VType > varQWord then Result.VPointer := PPointer(V.VPointer)^ else Move(V.VPointer^, Result.VInt64,
    CVarTypeToElementInfo[Result.VType].Size);
end;

procedure VariantInit(var Varg: TVarData); stdcall;
begin
  Varg := Default(TVarData);
end;

function VariantClear(var Varg: TVarData): HResult; stdcall;
begin
  Result := VAR_OK;
  case Varg.VType of
    varString: AnsiString(Varg.VString) := '';
    varOleStr: WideString(Varg.VPointer) := '';
    varUString: UnicodeString(Varg.VUString) := '';
    varDispatch, varUnknown: IUnknown(Varg.VUnknown) := nil;
    varArray..varByRef - 1: Result := SafeArrayDestroy(Varg.VArray);
  end;
  if Result = VAR_OK then VariantInit(Varg);
end;

function VariantCopy(var VargDest: TVarData; const VargSrc: TVarData): HResult; stdcall;
var
  Made: TVarData;
begin
  Result := VAR_OK;
  Made := VargSrc;
  if (Made.VType = varString) or (Made.VType = varUString) or
    (Made.VType in [varOleStr, varDispatch, varUnknown]) then Made.VPointer := nil;
  case Made.VType of
    varString: AnsiString(Made.VString) := AnsiString(VargSrc.VString);
    varOleStr: WideString(Made.VPointer) := WideString(VargSrc.VPointer);
    varUString: UnicodeString(Made.VUString) := UnicodeString(VargSrc.VUString);
    varDispatch, varUnknown: IUnknown(Made.VUnknown) := IUnknown(VargSrc.VUnknown);
    varArray..varByRef - 1: Result := SafeArrayCopy(VargSrc.VArray, Made.VArray);
  end;
  if Result <> VAR_OK then Exit;
  Result := VariantClear(VargDest);
  if Result = VAR_OK then VargDest := Made else VariantClear(Made);
end;

function VariantCopyInd(var VargDest: TVarData; const VargSrc: TVarData): HResult; stdcall;
begin
  Result := VariantCopy(VargDest, VariantValue(VargSrc));
end;

procedure Mismatch; noreturn;
begin
  raise EVariantError.CreateCode(VAR_TYPEMISMATCH);
end;

function IsText(const V: TVarData): Boolean;
begin
  Result := (V.VType = varString) or (V.VType = varOleStr) or (V.VType = varUString);
end;

function IsReal(const V: TVarData): Boolean;
begin
  Result := V.VType in [varSingle, varDouble, varCurrency, varDate];
end;

function RealOf(const Source: TVarData): Extended;
var
  V: TVarData;
begin
  V := VariantValue(Source);
  case V.VType of
    varSingle: Result := V.VSingle;
    varDouble, varDate: Result := V.VDouble;
    varCurrency: Result := V.VCurrency;
    varQWord: Result := V.VQWord;
  else
    if not IsText(V) then Result := VariantToInt64(V)
    else if not TryStrToFloat(StringReplace(VariantToAnsiString(V), FormatSettings.ThousandSeparator, '',
      [rfReplaceAll]), Result) then Mismatch;
  end;
end;

function VariantToInt64(const VargSrc: TVarData): Int64;
var
  V: TVarData;
begin
  V := VariantValue(VargSrc);
  case V.VType of
    varEmpty: Result := 0;
    varShortInt: Result := V.VShortInt;
    varSmallInt, varBoolean: Result := V.VSmallInt;
    varInteger: Result := V.VInteger;
    varByte: Result := V.VByte;
    varWord: Result := V.VWord;
    varLongWord: Result := V.VLongWord;
    varInt64, varQWord: Result := V.VInt64;
  else
    if IsReal(V) then Result := Round(RealOf(V))
    else if not IsText(V) or not TryStrToInt64(VariantToAnsiString(V), Result) then Mismatch;
  end;
end;

function VariantToQWord(const VargSrc: TVarData): QWord;
begin
  if not IsText(VariantValue(VargSrc)) or not TryStrToQWord(VariantToAnsiString(VargSrc), Result) then
    Result := QWord(VariantToInt64(VargSrc));
end;

function VariantToShortInt(const VargSrc: TVarData): ShortInt;
begin
  Result := ShortInt(VariantToInt64(VargSrc));
end;

function VariantToSmallInt(const VargSrc: TVarData): SmallInt;
begin
  Result := SmallInt(VariantToInt64(VargSrc));
end;

function VariantToLongInt(const VargSrc: TVarData): LongInt;
begin
  Result := LongInt(VariantToInt64(VargSrc));
end;

function VariantToByte(const VargSrc: TVarData): Byte;
begin
  Result := Byte(VariantToInt64(VargSrc));
end;

function VariantToCardinal(const VargSrc: TVarData): Cardinal;
begin
  Result := Cardinal(VariantToInt64(VargSrc));
end;

function VariantToSingle(const VargSrc: TVarData): Single;
begin
  Result := RealOf(VargSrc);
end;

function VariantToDouble(const VargSrc: TVarData): Double;
begin
  Result := RealOf(VargSrc);
end;

function VariantToCurrency(const VargSrc: TVarData): Currency;
begin
  if VariantValue(VargSrc).VType = varCurrency then
    Result := VariantValue(VargSrc).VCurrency else Result := FloatToCurr(RealOf(VargSrc));
end;

function VariantToDate(const VargSrc: TVarData): TDateTime;
begin
  if not IsText(VariantValue(VargSrc)) then Result := FloatToDateTime(RealOf(VargSrc))
  else if not TryStrToDateTime(VariantToAnsiString(VargSrc), Result) then Mismatch;
end;

function VariantToBoolean(const VargSrc: TVarData): Boolean;
begin
  if not IsText(VariantValue(VargSrc)) then Result := RealOf(VargSrc) <> 0
  else if not TryStrToBool(VariantToAnsiString(VargSrc), Result) then Mismatch;
end;

function VariantToAnsiString(const VargSrc: TVarData): AnsiString;
var
  V: TVarData;
begin
  V := VariantValue(VargSrc);
  case V.VType of
    varEmpty: Result := '';
    varString: Result := AnsiString(V.VString);
    varOleStr, varUString: Result := AnsiString(VariantToWideString(V));
    varBoolean: Result := BoolToStr(V.VBoolean, True);
    varSingle: Result := FloatToStr(V.VSingle);
    varDouble: Result := FloatToStr(V.VDouble);
    varCurrency: Result := FloatToStr(V.VCurrency);
    varDate: if Trunc(V.VDate) = 0 then Result := TimeToStr(V.VDate) else Result := DateTimeToStr(V.VDate);
    varQWord: Result := IntToStr(V.VQWord);
  else
    Result := IntToStr(VariantToInt64(V));
  end;
end;

function VariantToWideString(const VargSrc: TVarData): WideString;
var
  V: TVarData;
begin
  V := VariantValue(VargSrc);
  case V.VType of
    varOleStr: Result := WideString(V.VPointer);
    varUString: Result := UnicodeString(V.VUString);
  else
    Result := WideString(VariantToAnsiString(V));
  end;
end;

function VariantToShortString(const VargSrc: TVarData): ShortString;
begin
  Result := VariantToAnsiString(VargSrc);
end;

{ Fills the empty Target with Source as a value of VarType. }
procedure Convert(var Target: TVarData; const Source: TVarData; VarType: Word);
begin
  case VarType of
    varShortInt, varSmallInt, varInteger, varByte, varWord, varLongWord, varInt64,
      varError: Target.VInt64 := VariantToInt64(Source);
    varQWord: Target.VQWord := VariantToQWord(Source);
    varSingle: Target.VSingle := VariantToSingle(Source);
    varDouble: Target.VDouble := VariantToDouble(Source);
    varCurrency: Target.VCurrency := VariantToCurrency(Source);
    varDate: Target.VDate := VariantToDate(Source);
    varBoolean: Target.VBoolean := VariantToBoolean(Source);
    varString: AnsiString(Target.VString) := VariantToAnsiString(Source);
    varOleStr: WideString(Target.VPointer) := VariantToWideString(Source);
    varUString: UnicodeString(Target.VUString) := VariantToWideString(Source);
    varUnknown, varDispatch:
      if Source.VType in [varUnknown, varDispatch] then IUnknown(Target.VUnknown) := IUnknown(Source.VUnknown)
      else if Source.VType <> varEmpty then Mismatch;
    varNull: ;
  else
    Mismatch;
  end;
  Target.VType := VarType;
end;

function VariantChangeTypeEx(var VargDest: TVarData; const VargSrc: TVarData; LCID: Integer;
  Flags, VarType: Word): HResult; stdcall;
var
  Made: TVarData;
begin
  if (VariantValue(VargSrc).VType = VarType) or (VarType = varVariant) then Exit(VariantCopyInd(VargDest, VargSrc));
  Made := Default(TVarData);
  try
    Convert(Made, VariantValue(VargSrc), VarType);
  except
    on Failure: EVariantError do Exit(Failure.ErrCode);
    on EConvertError do Exit(VAR_TYPEMISMATCH);
    on EMathError do Exit(VAR_OVERFLOW);
  end;
  Result := VariantClear(VargDest);
  if Result = VAR_OK then VargDest := Made else VariantClear(Made);
end;
