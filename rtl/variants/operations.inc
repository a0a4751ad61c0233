{ Arithmetic and comparison. Both operands are brought to the domain that suits the pair. }

type
  { Of two different domains the later one wins, with the exceptions in SharedDomain. }
  TDomain = (doEmpty, doString, doWideString, doBoolean, doInteger, doInt64, doFloat, doCurrency, doDate, doNull,
    doOther);

const
  TextDomains = [doString, doWideString];
  BitOperations = [opIntDivide, opModulus, opShiftLeft, opShiftRight, opAnd, opOr, opXor];

function DomainOf(const V: Variant): TDomain;
begin
  case VarTypeDeRef(V) of
    varEmpty: Result := doEmpty;
    varNull: Result := doNull;
    varString: Result := doString;
    varOleStr, varUString: Result := doWideString;
    varBoolean: Result := doBoolean;
    varShortInt, varSmallInt, varInteger, varByte, varWord: Result := doInteger;
    varLongWord, varInt64, varQWord: Result := doInt64;
    varSingle, varDouble: Result := doFloat;
    varCurrency: Result := doCurrency;
    varDate: Result := doDate;
  else
    Result := doOther;
  end;
end;

function SharedDomain(const Left, Right: Variant): TDomain;
begin
  Result := TDomain(Max(Ord(DomainOf(Left)), Ord(DomainOf(Right))));
  if (Result in [doInteger, doInt64]) and ((DomainOf(Left) in TextDomains) or
    (DomainOf(Right) in TextDomains)) then Result := doFloat;
  if (DomainOf(Left) = doInteger) and (DomainOf(Right) = doBoolean) then Result := doBoolean;
end;

{ The handler that is to do the work. As in FPC, it gets the operands as they are, and is not asked for promotions. }
function HandlerOfEither(const Left, Right: Variant; Operation: TVarOp): TCustomVariantType;
begin
  Result := HandlerOf(TVarData(Left));
  if Result = nil then Result := HandlerOf(TVarData(Right));
  if Result = nil then VarInvalidOp(VarType(Left), VarType(Right), Operation);
end;

procedure OperateCustom(var Left: Variant; Right: Variant; Operation: TVarOp);
begin
  VarCopyNoInd(Left, Left);
  VarCopyNoInd(Right, Right);
  HandlerOfEither(Left, Right, Operation).BinaryOp(TVarData(Left), TVarData(Right), Operation);
end;

function CompareCustom(Left, Right: Variant; Operation: TVarOp): Boolean;
begin
  VarCopyNoInd(Left, Left);
  VarCopyNoInd(Right, Right);
  Result := HandlerOfEither(Left, Right, opCompare).CompareOp(TVarData(Left), TVarData(Right), Operation);
end;

function RealResult(A, B: Double; Operation: TVarOp): Double;
begin
  case Operation of
    opAdd: Result := A + B;
    opSubtract: Result := A - B;
    opMultiply: Result := A * B;
    opDivide: Result := A / B;
  else
    Result := Power(A, B);
  end;
end;

{ A result that does not fit 32 bits becomes an Int64, and one that does not fit 64, a Double. }
function IntegerResult(A, B: Int64; Operation: TVarOp; Narrow: Boolean): Variant;
var
  Value: Int64;
begin
  if (Operation in [opAdd, opSubtract, opMultiply, opPower]) and
    (Abs(RealResult(A, B, Operation)) > 9223372036854775808.0) then Exit(RealResult(A, B, Operation));
  case Operation of
    opAdd: Value := A + B;
    opSubtract: Value := A - B;
    opMultiply: Value := A * B;
    opPower: Value := A ** B;
    opIntDivide: Value := A div B;
    opModulus: Value := A mod B;
    opShiftLeft: if Narrow then Value := LongInt(LongInt(A) shl B) else Value := A shl B;
    opShiftRight: if Narrow then Value := LongInt(LongWord(A) shr B) else Value := A shr B;
    opAnd: Value := A and B;
    opOr: Value := A or B;
  else
    Value := A xor B;
  end;
  if (Operation in [opAdd, opSubtract, opMultiply, opPower]) and
    (Sign(RealResult(A, B, Operation)) = -Sign(Value)) and (Abs(Value shr 1) > MaxInt) then
    Result := RealResult(A, B, Operation)
  else if Narrow and (Value = LongInt(Value)) then Result := LongInt(Value)
  else Result := Value;
end;

function LogicalResult(A, B: Boolean; Operation: TVarOp): Boolean;
begin
  case Operation of
    opAnd: Result := A and B;
    opOr: Result := A or B;
  else
    Result := A xor B;
  end;
end;

function MoneyResult(const Left, Right: Variant; Operation: TVarOp): Variant;
begin
  case Operation of
    opAdd: Result := Currency(Left) + Currency(Right);
    opSubtract: Result := Currency(Left) - Currency(Right);
  else
    Result := RealResult(Left, Right, Operation);
    if (DomainOf(Left) = doCurrency) or (Operation = opMultiply) then Result := VarAsType(Result, varCurrency);
  end;
end;

{ Null is unknown: only False decides an And, and only True an Or. }
function NullResult(const Known: Variant; Operation: TVarOp): Variant;
begin
  if (Operation in [opAnd, opOr]) and not VarIsNull(Known) and (Boolean(Known) = (Operation = opOr)) then
    Result := Known else Result := Null;
end;

procedure OperateInDomain(var Left: Variant; const Right: Variant; Operation: TVarOp);
var
  Domain: TDomain;
begin
  Domain := SharedDomain(Left, Right);
  if Domain = doOther then OperateCustom(Left, Right, Operation)
  else if VarIsNull(Left) then Left := NullResult(Right, Operation)
  else if Domain = doNull then Left := NullResult(Left, Operation)
  else if VarIsEmpty(Left) or VarIsEmpty(Right) then VarClear(Left)
  else if (Domain = doString) and (Operation = opAdd) then Left := AnsiString(Left) + AnsiString(Right)
  else if (Domain = doWideString) and (Operation = opAdd) then Left := WideString(Left) + WideString(Right)
  else if (Domain = doBoolean) and (Operation in [opAnd, opOr, opXor]) then
    Left := LogicalResult(Left, Right, Operation)
  else if (Operation in BitOperations) or (Domain in [doInteger, doInt64]) and (Operation <> opDivide) then
    Left := IntegerResult(Left, Right, Operation, Domain <> doInt64)
  else if Domain = doCurrency then Left := MoneyResult(Left, Right, Operation)
  else if (Domain = doDate) and ((Operation = opAdd) or
    (Operation = opSubtract) and (DomainOf(Left) <> DomainOf(Right))) then
    Left := VarFromDateTime(RealResult(TDateTime(Left), TDateTime(Right), Operation))
  else Left := RealResult(Left, Right, Operation);
end;

{ Reads the integers of at most 32 bits, whose sums and products always fit an Int64. }
function IsSmallInteger(const V: TVarData; out Value: Int64): Boolean; inline;
begin
  Result := True;
  case V.VType of
    varInteger: Value := V.VInteger;
    varShortInt: Value := V.VShortInt;
    varSmallInt: Value := V.VSmallInt;
    varByte: Value := V.VByte;
    varWord: Value := V.VWord;
    varInt64:
      begin
        Value := V.VInt64;
        Result := Value = LongInt(Value);
      end;
  else
    Result := False;
  end;
end;

{ The commonest arithmetic needs none of the temporaries that OperateInDomain must set up and release. }
procedure Operate(var Left: Variant; const Right: Variant; Operation: TVarOp);
var
  L: TVarData absolute Left;
  R: TVarData absolute Right;
  A, B: Int64;
begin
  if (Operation in [opAdd..opDivide]) and (L.VType = varDouble) and (R.VType = varDouble) then
    L.VDouble := RealResult(L.VDouble, R.VDouble, Operation)
  else if (Operation in [opAdd..opMultiply]) and IsSmallInteger(L, A) and IsSmallInteger(R, B) then
  begin
    if Operation = opAdd then A := A + B else if Operation = opSubtract then A := A - B else A := A * B;
    if (L.VType = varInt64) or (R.VType = varInt64) or (A <> LongInt(A)) then Left := A else Left := LongInt(A);
  end
  else OperateInDomain(Left, Right, Operation);
end;

procedure Negate(var V: Variant);
begin
  case DomainOf(V) of
    doOther: if VarIsCustom(V) then HandlerOf(TVarData(V)).UnaryOp(TVarData(V), opNegate) else VarInvalidOp(VarType(V),
      opNegate);
    doNull: ;
    doEmpty, doBoolean, doInteger, doInt64:
      if VarTypeDeRef(V) in [varShortInt, varSmallInt] then V := VarAsType(-Int64(V), VarTypeDeRef(V))
      else V := IntegerResult(0, V, opSubtract, DomainOf(V) <> doInt64);
    doCurrency: V := -Currency(V);
    doDate: V := VarFromDateTime(-Double(V));
  else
    V := -Double(V);
  end;
end;

procedure Invert(var V: Variant);
begin
  case DomainOf(V) of
    doOther: if VarIsCustom(V) then HandlerOf(TVarData(V)).UnaryOp(TVarData(V), opNot) else VarInvalidOp(VarType(V),
      opNot);
    doNull: ;
    doEmpty, doBoolean: V := not Boolean(V);
    doInteger, doInt64: V := VarAsType(not Int64(V), VarTypeDeRef(V));
  else
    if VarIsStr(V) and IsNan(StrToFloatDef(V, NaN)) then
      V := not Boolean(V) else V := IntegerResult(V, -1, opXor, True);
  end;
end;

function CompareWithNull(const Left, Right: Variant; Operation: TVarOp): Boolean;
var
  Rule: TNullCompareRule;
begin
  if Operation in [opCmpEq, opCmpNe] then Rule := NullEqualityRule else Rule := NullMagnitudeRule;
  if Rule = ncrError then VarInvalidNullOp;
  Result := (Rule = ncrLoose) and Satisfies(Ord(VarIsNull(Right)) - Ord(VarIsNull(Left)), Operation);
end;

function CompareArrays(const Left, Right: Variant): Integer;
var
  Index: LongInt;
begin
  for Index := 0 to Min(VarArrayHighBound(Left, 1) - VarArrayLowBound(Left, 1), VarArrayHighBound(Right,
    1) - VarArrayLowBound(Right, 1)) do
    case VarCompareValue(Left[VarArrayLowBound(Left, 1) + Index], Right[VarArrayLowBound(Right, 1) + Index]) of
      vrLessThan: Exit(-1);
      vrGreaterThan, vrNotEqual: Exit(1);
    end;
  Result := CompareValue(VarArrayHighBound(Left, 1) - VarArrayLowBound(Left, 1), VarArrayHighBound(Right,
    1) - VarArrayLowBound(Right, 1));
end;

function IsHuge(const V: Variant): Boolean;
begin
  Result := (VarTypeDeRef(V) = varQWord) and (Int64(V) < 0);
end;

function Holds(const Left, Right: Variant; const Operation: TVarOp): Boolean;
var
  Order: Integer;
begin
  if VarIsNull(Left) or VarIsNull(Right) then Exit(CompareWithNull(Left, Right, Operation));
  if VarIsEmpty(Left) or VarIsEmpty(Right) then
    Exit(Satisfies(Ord(VarIsEmpty(Right)) - Ord(VarIsEmpty(Left)), Operation));
  case SharedDomain(Left, Right) of
    doString: Order := CompareStr(Left, Right);
    doWideString: Order := WideCompareStr(Left, Right);
    doBoolean: if VarIsStr(Left) or VarIsStr(Right) then
      Order := CompareStr(Left, Right) else Order := Ord(Boolean(Left)) - Ord(Boolean(Right));
    doInteger, doInt64: if IsHuge(Left) <> IsHuge(Right) then
      Order := Ord(IsHuge(Left)) - Ord(IsHuge(Right)) else Order := CompareValue(Int64(Left), Int64(Right));
    doCurrency: Order := Ord(Currency(Left) > Currency(Right)) - Ord(Currency(Left) < Currency(Right));
    doDate: Order := CompareValue(TDateTime(Left), TDateTime(Right));
    doFloat: Order := CompareValue(Double(Left), Double(Right));
  else
    if VarIsArray(Left) and VarIsArray(Right) then
      Order := CompareArrays(Left, Right) else Exit(CompareCustom(Left, Right, Operation));
  end;
  Result := Satisfies(Order, Operation);
end;

function VarInRange(const AValue, AMin, AMax: Variant): Boolean;
begin
  Result := (AValue >= AMin) and (AValue <= AMax);
end;

function VarEnsureRange(const AValue, AMin, AMax: Variant): Variant;
begin
  if AValue > AMax then Exit(AMax);
  if AValue < AMin then Exit(AMin);
  Result := AValue;
end;

function VarSameValue(const A, B: Variant): Boolean;
begin
  Result := VarCompareValue(A, B) = vrEqual;
end;

function VarCompareValue(const A, B: Variant): TVariantRelationship;
begin
  if (DomainOf(A) in [doEmpty, doNull]) or (DomainOf(B) in [doEmpty, doNull]) then
    if DomainOf(A) = DomainOf(B) then Result := vrEqual else Result := vrNotEqual
  else if A = B then Result := vrEqual
  else if A > B then Result := vrGreaterThan
  else Result := vrLessThan;
end;
