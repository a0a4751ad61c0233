{ The conversions of OleVariant, which holds only what OLE automation can. }

operator := (const X: Byte): OleVariant;
begin
  Variants^.OleVarFromInt(Result, X, 1);
end;

operator := (const X: ShortInt): OleVariant;
begin
  Variants^.OleVarFromInt(Result, X, -1);
end;

operator := (const X: Word): OleVariant;
begin
  Variants^.OleVarFromInt(Result, X, 2);
end;

operator := (const X: SmallInt): OleVariant;
begin
  Variants^.OleVarFromInt(Result, X, -2);
end;

operator := (const X: DWord): OleVariant;
begin
  Variants^.OleVarFromInt(Result, X, 4);
end;

operator := (const X: LongInt): OleVariant;
begin
  Variants^.OleVarFromInt(Result, X, -4);
end;

operator := (const X: QWord): OleVariant;
begin
  Variants^.VarFromWord64(PVariant(@Result)^, X);
end;

operator := (const X: Int64): OleVariant;
begin
  Variants^.VarFromInt64(PVariant(@Result)^, X);
end;

operator := (const X: Boolean): OleVariant;
begin
  Variants^.VarFromBool(PVariant(@Result)^, X);
end;

operator := (const X: WordBool): OleVariant;
begin
  Variants^.VarFromBool(PVariant(@Result)^, X);
end;

operator := (const X: LongBool): OleVariant;
begin
  Variants^.VarFromBool(PVariant(@Result)^, X);
end;

operator := (const X: Char): OleVariant;
begin
  Variants^.OleVarFromPStr(Result, X);
end;

operator := (const X: ShortString): OleVariant;
begin
  Variants^.OleVarFromPStr(Result, X);
end;

operator := (const X: AnsiString): OleVariant;
begin
  Variants^.OleVarFromLStr(Result, X);
end;

operator := (const X: WideChar): OleVariant;
begin
  Variants^.VarFromWStr(PVariant(@Result)^, X);
end;

operator := (const X: UnicodeString): OleVariant;
begin
  Variants^.VarFromWStr(PVariant(@Result)^, X);
end;

operator := (const X: Single): OleVariant;
begin
  Variants^.VarFromReal(PVariant(@Result)^, X);
end;

operator := (const X: Double): OleVariant;
begin
  Variants^.VarFromReal(PVariant(@Result)^, X);
end;

operator := (const X: Real): OleVariant;
begin
  Variants^.VarFromReal(PVariant(@Result)^, X);
end;

operator := (const X: Currency): OleVariant;
begin
  Variants^.VarFromCurr(PVariant(@Result)^, X);
end;

operator := (const X: TDateTime): OleVariant;
begin
  Variants^.VarFromTDateTime(PVariant(@Result)^, X);
end;

operator := (const X: TError): OleVariant;
begin
  pxx_variant_release(@Result);
  TVarData(Result).VType := varError;
  TVarData(Result).VError := X;
end;

operator := (const X: OleVariant): Byte;
begin
  Result := Variants^.VarToInt(PVariant(@X)^);
end;

operator := (const X: OleVariant): ShortInt;
begin
  Result := Variants^.VarToInt(PVariant(@X)^);
end;

operator := (const X: OleVariant): Word;
begin
  Result := Variants^.VarToInt(PVariant(@X)^);
end;

operator := (const X: OleVariant): SmallInt;
begin
  Result := Variants^.VarToInt(PVariant(@X)^);
end;

operator := (const X: OleVariant): LongInt;
begin
  Result := Variants^.VarToInt(PVariant(@X)^);
end;

operator := (const X: OleVariant): TError;
begin
  Result := Variants^.VarToInt(PVariant(@X)^);
end;

operator := (const X: OleVariant): DWord;
begin
  Result := Variants^.VarToInt64(PVariant(@X)^);
end;

operator := (const X: OleVariant): Int64;
begin
  Result := Variants^.VarToInt64(PVariant(@X)^);
end;

operator := (const X: OleVariant): QWord;
begin
  Result := Variants^.VarToWord64(PVariant(@X)^);
end;

operator := (const X: OleVariant): Boolean;
begin
  Result := Variants^.VarToBool(PVariant(@X)^);
end;

operator := (const X: OleVariant): WordBool;
begin
  Result := Variants^.VarToBool(PVariant(@X)^);
end;

operator := (const X: OleVariant): LongBool;
begin
  Result := Variants^.VarToBool(PVariant(@X)^);
end;

operator := (const X: OleVariant): Char;
var
  S: AnsiString;
begin
  Variants^.VarToLStr(S, PVariant(@X)^);
  Result := PChar(S)^;
end;

operator := (const X: OleVariant): WideChar;
begin
  Result := PWideChar(VariantText(PVariant(@X)^))^;
end;

operator := (const X: OleVariant): ShortString;
begin
  Variants^.VarToPStr(Result, PVariant(@X)^);
end;

operator := (const X: OleVariant): AnsiString;
begin
  Variants^.VarToLStr(Result, PVariant(@X)^);
end;

operator := (const X: OleVariant): UnicodeString;
begin
  Variants^.VarToWStr(Result, PVariant(@X)^);
end;

operator := (const X: OleVariant): Single;
begin
  Result := Variants^.VarToReal(PVariant(@X)^);
end;

operator := (const X: OleVariant): Double;
begin
  Result := Variants^.VarToReal(PVariant(@X)^);
end;

operator := (const X: OleVariant): Real;
begin
  Result := Variants^.VarToReal(PVariant(@X)^);
end;

operator := (const X: OleVariant): Currency;
begin
  Result := Variants^.VarToCurr(PVariant(@X)^);
end;

operator := (const X: OleVariant): TDateTime;
begin
  Result := Variants^.VarToTDateTime(PVariant(@X)^);
end;

{$ifdef FPC_HAS_TYPE_EXTENDED}
operator := (const X: Extended): OleVariant;
begin
  Variants^.VarFromReal(PVariant(@Result)^, X);
end;

operator := (const X: OleVariant): Extended;
begin
  Result := Variants^.VarToReal(PVariant(@X)^);
end;

operator := (const X: Comp): OleVariant;
begin
  Variants^.VarFromReal(PVariant(@Result)^, X);
end;

operator := (const X: OleVariant): Comp;
begin
  Result := Variants^.VarToInt64(PVariant(@X)^);
end;
{$endif}
