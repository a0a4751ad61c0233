{ The operators of variants. }

{ The result is built apart, since Destination may be either operand. }
procedure CombineVariants(var Destination: Variant; const Left, Right: Variant; Operation: TVarOp);
var
  Combined: Variant;
begin
  Combined := Left;
  VariantManager^.VarOp(Combined, Right, Operation);
  Destination := Combined;
end;

operator + (const Left, Right: Variant): Variant;
begin
  CombineVariants(Result, Left, Right, opAdd);
end;

operator - (const Left, Right: Variant): Variant;
begin
  CombineVariants(Result, Left, Right, opSubtract);
end;

operator * (const Left, Right: Variant): Variant;
begin
  CombineVariants(Result, Left, Right, opMultiply);
end;

operator / (const Left, Right: Variant): Variant;
begin
  CombineVariants(Result, Left, Right, opDivide);
end;

operator ** (const Left, Right: Variant): Variant;
begin
  CombineVariants(Result, Left, Right, opPower);
end;

operator div (const Left, Right: Variant): Variant;
begin
  CombineVariants(Result, Left, Right, opIntDivide);
end;

operator mod (const Left, Right: Variant): Variant;
begin
  CombineVariants(Result, Left, Right, opModulus);
end;

operator and (const Left, Right: Variant): Variant;
begin
  CombineVariants(Result, Left, Right, opAnd);
end;

operator or (const Left, Right: Variant): Variant;
begin
  CombineVariants(Result, Left, Right, opOr);
end;

operator xor (const Left, Right: Variant): Variant;
begin
  CombineVariants(Result, Left, Right, opXor);
end;

operator shl (const Left, Right: Variant): Variant;
begin
  CombineVariants(Result, Left, Right, opShiftLeft);
end;

operator shr (const Left, Right: Variant): Variant;
begin
  CombineVariants(Result, Left, Right, opShiftRight);
end;

operator - (const X: Variant): Variant;
begin
  Result := X;
  VariantManager^.VarNeg(Result);
end;

operator not (const X: Variant): Variant;
begin
  Result := X;
  VariantManager^.VarNot(Result);
end;

operator = (const Left, Right: Variant): Boolean;
begin
  Result := VariantManager^.CmpOp(Left, Right, opCmpEq);
end;

operator < (const Left, Right: Variant): Boolean;
begin
  Result := VariantManager^.CmpOp(Left, Right, opCmpLt);
end;

operator <= (const Left, Right: Variant): Boolean;
begin
  Result := VariantManager^.CmpOp(Left, Right, opCmpLe);
end;

operator > (const Left, Right: Variant): Boolean;
begin
  Result := VariantManager^.CmpOp(Left, Right, opCmpGt);
end;

operator >= (const Left, Right: Variant): Boolean;
begin
  Result := VariantManager^.CmpOp(Left, Right, opCmpGe);
end;
