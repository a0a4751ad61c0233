{ What can go wrong with variants. }

function VarTypeAsText(const AType: TVarType): string;
const
  Names: array[varEmpty..varQWord] of string = ('Empty', 'Null', 'Smallint', 'Integer', 'Single', 'Double', 'Currency',
    'Date', 'OleStr', 'Dispatch', 'Error', 'Boolean', 'Variant', 'Unknown', 'Decimal', '???', 'ShortInt', 'Byte',
    'Word', 'DWord', 'Int64', 'QWord');
var
  Custom: TCustomVariantType;
begin
  case AType and varTypeMask of
    varEmpty..varQWord: Result := Names[AType and varTypeMask];
    varString: Result := 'String';
    varAny: Result := 'Any';
    varUString: Result := 'UString';
  else
    if FindCustomVariantType(AType and varTypeMask, Custom) then
      Result := Copy(Custom.ClassName, 2, MaxInt) else Result := '$' + IntToHex(AType and varTypeMask, 4);
  end;
  if AType and varArray <> 0 then Result := 'Array of ' + Result;
  if AType and varByRef <> 0 then Result := 'Ref to ' + Result;
end;

procedure VarCastError;
begin
  raise EVariantTypeCastError.Create(SInvalidVarCast);
end;

procedure VarInvalidOp;
begin
  raise EVariantInvalidOpError.Create(SInvalidVarOp);
end;

procedure VarInvalidNullOp;
begin
  raise EVariantInvalidNullOpError.Create(SInvalidVarNullOp);
end;

procedure VarBadTypeError;
begin
  raise EVariantBadVarTypeError.Create(SVarBadType);
end;

procedure VarOverflowError;
begin
  raise EVariantOverflowError.Create(SVarOverflow);
end;

procedure VarBadIndexError;
begin
  raise EVariantBadIndexError.Create(SVarArrayBounds);
end;

procedure VarArrayLockedError;
begin
  raise EVariantArrayLockedError.Create(SVarArrayLocked);
end;

procedure VarNotImplError;
begin
  raise EVariantNotImplError.Create(SVarNotImplemented);
end;

procedure VarOutOfMemoryError;
begin
  raise EVariantOutOfMemoryError.Create(SOutOfMemory);
end;

procedure VarInvalidArgError;
begin
  raise EVariantInvalidArgError.Create(SVarInvalid);
end;

procedure VarUnexpectedError;
begin
  raise EVariantUnexpectedError.Create(SVarUnexpected);
end;

procedure VarArrayCreateError;
begin
  raise EVariantArrayCreateError.Create(SVarArrayCreate);
end;

procedure VarCastError(const ASourceType, ADestType: TVarType);
begin
  raise EVariantTypeCastError.CreateFmt(SVarTypeCouldNotConvert, [VarTypeAsText(ASourceType),
    VarTypeAsText(ADestType)]);
end;

procedure VarCastErrorOle(const ASourceType: TVarType);
begin
  raise EVariantTypeCastError.CreateFmt(SVarTypeCouldNotConvert, [VarTypeAsText(ASourceType), '(OleVariant)']);
end;

procedure VarInvalidOp(const ALeft, ARight: TVarType; AOpCode: TVarOp);
begin
  raise EVariantInvalidOpError.CreateFmt(SInvalidBinaryVarOp, [VarTypeAsText(ALeft), VarOpAsText[AOpCode],
    VarTypeAsText(ARight)]);
end;

procedure VarInvalidOp(const ARight: TVarType; AOpCode: TVarOp);
begin
  raise EVariantInvalidOpError.CreateFmt(SInvalidUnaryVarOp, [VarOpAsText[AOpCode], VarTypeAsText(ARight)]);
end;

procedure VarOverflowError(const ASourceType, ADestType: TVarType);
begin
  raise EVariantOverflowError.CreateFmt(SVarTypeConvertOverflow, [VarTypeAsText(ASourceType),
    VarTypeAsText(ADestType)]);
end;

procedure VarInvalidArgError(AType: TVarType);
begin
  raise EVariantInvalidArgError.CreateFmt(SVarInvalid1, [VarTypeAsText(AType)]);
end;

procedure VarRangeCheckError(const AType: TVarType);
begin
  raise EVariantOverflowError.CreateFmt(SVarTypeRangeCheck1, [VarTypeAsText(AType)]);
end;

procedure VarRangeCheckError(const ASourceType, ADestType: TVarType);
begin
  if ASourceType = ADestType then VarRangeCheckError(ASourceType);
  raise EVariantOverflowError.CreateFmt(SVarTypeRangeCheck2, [VarTypeAsText(ASourceType), VarTypeAsText(ADestType)]);
end;

procedure VarResultCheck(AResult: HResult);
begin
  case AResult of
    VAR_OK: ;
    VAR_PARAMNOTFOUND: raise EVariantParamNotFoundError.Create(SVarParamNotFound);
    VAR_TYPEMISMATCH: VarCastError;
    VAR_BADVARTYPE: VarBadTypeError;
    VAR_EXCEPTION: VarInvalidOp;
    VAR_OVERFLOW: VarOverflowError;
    VAR_BADINDEX: VarBadIndexError;
    VAR_ARRAYISLOCKED: VarArrayLockedError;
    VAR_NOTIMPL: VarNotImplError;
    VAR_OUTOFMEMORY: VarOutOfMemoryError;
    VAR_INVALIDARG: VarInvalidArgError;
    VAR_UNEXPECTED: VarUnexpectedError;
  else
    raise EVariantError.CreateFmt(SInvalidVarOpWithHResultWithPrefix, ['$', AResult, '']);
  end;
end;

procedure VarResultCheck(AResult: HResult; ASourceType, ADestType: TVarType);
begin
  case AResult of
    VAR_TYPEMISMATCH: VarCastError(ASourceType, ADestType);
    VAR_OVERFLOW: VarOverflowError(ASourceType, ADestType);
  else
    VarResultCheck(AResult);
  end;
end;

procedure HandleConversionException(const ASourceType, ADestType: TVarType);
begin
  if ExceptObject is EConvertError then VarCastError(ASourceType, ADestType);
  if ExceptObject is ERangeError then VarRangeCheckError(ASourceType, ADestType);
  if ExceptObject is EOverflow then VarOverflowError(ASourceType, ADestType);
  raise TObject(AcquireExceptionObject);
end;
