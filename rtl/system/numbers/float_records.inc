{ TSingleRec, TDoubleRec, TExtended80Rec and Real48. }

function ClassifyReal(Negative, LowestExponent, HighestExponent, HasFraction: Boolean): TFloatSpecial;
begin
  if HighestExponent and HasFraction then
    Exit(fsNaN);
  if HighestExponent then
    Result := fsInf
  else if not LowestExponent then
    Result := fsPositive
  else if HasFraction then
    Result := fsDenormal
  else
    Result := fsZero;
  if Negative then
    Inc(Result);
end;

function TSingleRec.GetSign: Boolean;
begin
  Result := Words[1] >= $8000;
end;

procedure TSingleRec.SetSign(Negative: Boolean);
begin
  Words[1] := Words[1] and $7FFF or Ord(Negative) shl 15;
end;

function TSingleRec.GetExp: QWord;
begin
  Result := Words[1] shr 7 and $FF;
end;

procedure TSingleRec.SetExp(Bits: QWord);
begin
  Words[1] := Words[1] and $807F or Word(Bits and $FF) shl 7;
end;

function TSingleRec.GetFrac: QWord;
begin
  Result := Data and $7FFFFF;
end;

procedure TSingleRec.SetFrac(Bits: QWord);
begin
  Data := Data shr 23 shl 23 or Bits and $7FFFFF;
end;

function TSingleRec.Mantissa(IncludeHiddenBit: Boolean): QWord;
begin
  Result := GetFrac;
  if IncludeHiddenBit and (GetExp <> 0) and (GetExp <> $FF) then
    Inc(Result, QWord(1) shl 23);
end;

function TSingleRec.Fraction: ValReal;
begin
  Result := System.Frac(Value);
end;

function TSingleRec.Exponent: LongInt;
begin
  if GetExp = $FF then
    Result := 0
  else if GetExp <> 0 then
    Result := LongInt(GetExp) - 127
  else if Mantissa(False) <> 0 then
    Result := -126
  else
    Result := 0;
end;

function TSingleRec.SpecialType: TFloatSpecial;
begin
  Result := ClassifyReal(GetSign, GetExp = 0, GetExp = $FF, Mantissa(False) <> 0);
end;

procedure TSingleRec.BuildUp(const Negative: Boolean; const Significand: QWord;
  const Power: LongInt);
begin
  Data := 0;
  SetFrac(Significand);
  SetSign(Negative);
  if (Significand <> 0) or (Power <> 0) then
    SetExp(QWord(Power + 127));
end;

function TDoubleRec.GetSign: Boolean;
begin
  Result := Words[3] >= $8000;
end;

procedure TDoubleRec.SetSign(Negative: Boolean);
begin
  Words[3] := Words[3] and $7FFF or Ord(Negative) shl 15;
end;

function TDoubleRec.GetExp: QWord;
begin
  Result := Words[3] shr 4 and $7FF;
end;

procedure TDoubleRec.SetExp(Bits: QWord);
begin
  Words[3] := Words[3] and $800F or Word(Bits and $7FF) shl 4;
end;

function TDoubleRec.GetFrac: QWord;
begin
  Result := Data and $FFFFFFFFFFFFF;
end;

procedure TDoubleRec.SetFrac(Bits: QWord);
begin
  Data := Data shr 52 shl 52 or Bits and $FFFFFFFFFFFFF;
end;

function TDoubleRec.Mantissa(IncludeHiddenBit: Boolean): QWord;
begin
  Result := GetFrac;
  if IncludeHiddenBit and (GetExp <> 0) and (GetExp <> $7FF) then
    Inc(Result, QWord(1) shl 52);
end;

function TDoubleRec.Fraction: ValReal;
begin
  Result := System.Frac(Value);
end;

function TDoubleRec.Exponent: LongInt;
begin
  if GetExp = $7FF then
    Result := 0
  else if GetExp <> 0 then
    Result := LongInt(GetExp) - 1023
  else if Mantissa(False) <> 0 then
    Result := -1022
  else
    Result := 0;
end;

function TDoubleRec.SpecialType: TFloatSpecial;
begin
  Result := ClassifyReal(GetSign, GetExp = 0, GetExp = $7FF, Mantissa(False) <> 0);
end;

procedure TDoubleRec.BuildUp(const Negative: Boolean; const Significand: QWord;
  const Power: LongInt);
begin
  Data := 0;
  SetFrac(Significand);
  SetSign(Negative);
  if (Significand <> 0) or (Power <> 0) then
    SetExp(QWord(Power + 1023));
end;

{$ifdef FPC_HAS_TYPE_EXTENDED}
function TExtended80Rec.GetSign: Boolean;
begin
  Result := _Exp >= $8000;
end;

procedure TExtended80Rec.SetSign(Negative: Boolean);
begin
  _Exp := _Exp and $7FFF or Ord(Negative) shl 15;
end;

function TExtended80Rec.GetExp: QWord;
begin
  Result := _Exp and $7FFF;
end;

procedure TExtended80Rec.SetExp(Bits: QWord);
begin
  _Exp := _Exp and $8000 or Word(Bits and $7FFF);
end;

function TExtended80Rec.Mantissa(IncludeHiddenBit: Boolean): QWord;
begin
  Result := Frac;
  if not IncludeHiddenBit then
    Result := Result and $7FFFFFFFFFFFFFFF;
end;

function TExtended80Rec.Fraction: ValReal;
begin
  Result := System.Frac(Value);
end;

function TExtended80Rec.Exponent: LongInt;
begin
  if GetExp = $7FFF then
    Result := 0
  else if GetExp <> 0 then
    Result := LongInt(GetExp) - 16383
  else if Mantissa(False) <> 0 then
    Result := -16382
  else
    Result := 0;
end;

function TExtended80Rec.SpecialType: TFloatSpecial;
begin
  if (GetExp <> 0) and (Frac shr 63 = 0) then
    Exit(fsInvalidOp);
  Result := ClassifyReal(GetSign, GetExp = 0, GetExp = $7FFF, Mantissa(False) <> 0);
end;

procedure TExtended80Rec.BuildUp(const Negative: Boolean; const Significand: QWord;
  const Power: LongInt);
begin
  Frac := Significand;
  _Exp := 0;
  SetSign(Negative);
  if (Significand <> 0) or (Power <> 0) then
    SetExp(QWord(Power + 16383));
end;
{$endif}

{ An exponent biased by 129, then 39 bits of fraction from the lowest up, then the sign. }
function Real2Double(X: Real48): Double;
var
  Parts: TDoubleRec;
  Fraction: QWord;
begin
  Parts.Data := 0;
  if X[0] <> 0 then
  begin
    Fraction := 0;
    Move(X[1], Fraction, 5);
    Parts.Frac := Fraction shl 13;
    Parts.Exp := X[0] + (1023 - 129);
    Parts.Sign := X[5] >= $80;
  end;
  Result := Parts.Value;
end;

operator := (X: Real48): Double;
begin
  Result := Real2Double(X);
end;

{$ifdef FPC_HAS_TYPE_EXTENDED}
operator := (X: Real48): Extended;
begin
  Result := Real2Double(X);
end;
{$endif}
