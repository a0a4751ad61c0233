{ The conversions of OleVariant, which holds only what OLE automation can. }

operator := (const X: Byte): OleVariant;
begin
  VariantManager^.OleVarFromInt(Result, X, 1);
end;

operator := (const X: ShortInt): OleVariant;
begin
  VariantManager^.OleVarFromInt(Result, X, -1);
end;

operator := (const X: Word): OleVariant;
begin
  VariantManager^.OleVarFromInt(Result, X, 2);
end;

operator := (const X: SmallInt): OleVariant;
begin
  VariantManager^.OleVarFromInt(Result, X, -2);
end;

operator := (const X: DWord): OleVariant;
begin
  VariantManager^.OleVarFromInt(Result, X, 4);
end;

operator := (const X: LongInt): OleVariant;
begin
  VariantManager^.OleVarFromInt(Result, X, -4);
end;

operator := (const X: QWord): OleVariant;
begin
  VariantManager^.VarFromWord64(PVariant(@Result)^, X);
end;

operator := (const X: Int64): OleVariant;
begin
  VariantManager^.VarFromInt64(PVariant(@Result)^, X);
end;

operator := (const X: Boolean): OleVariant;
begin
  VariantManager^.VarFromBool(PVariant(@Result)^, X);
end;

operator := (const X: WordBool): OleVariant;
begin
  VariantManager^.VarFromBool(PVariant(@Result)^, X);
end;

operator := (const X: LongBool): OleVariant;
begin
  VariantManager^.VarFromBool(PVariant(@Result)^, X);
end;

operator := (const X: Char): OleVariant;
begin
  VariantManager^.OleVarFromPStr(Result, X);
end;

operator := (const X: ShortString): OleVariant;
begin
  VariantManager^.OleVarFromPStr(Result, X);
end;

operator := (const X: AnsiString): OleVariant;
begin
  VariantManager^.OleVarFromLStr(Result, X);
end;

operator := (const X: WideChar): OleVariant;
begin
  VariantManager^.VarFromWStr(PVariant(@Result)^, X);
end;

operator := (const X: UnicodeString): OleVariant;
begin
  VariantManager^.VarFromWStr(PVariant(@Result)^, X);
end;

operator := (const X: Single): OleVariant;
begin
  VariantManager^.VarFromReal(PVariant(@Result)^, X);
end;

operator := (const X: Double): OleVariant;
begin
  VariantManager^.VarFromReal(PVariant(@Result)^, X);
end;

operator := (const X: Real): OleVariant;
begin
  VariantManager^.VarFromReal(PVariant(@Result)^, X);
end;

operator := (const X: Currency): OleVariant;
begin
  VariantManager^.VarFromCurr(PVariant(@Result)^, X);
end;

operator := (const X: TDateTime): OleVariant;
begin
  VariantManager^.VarFromTDateTime(PVariant(@Result)^, X);
end;

operator := (const X: TError): OleVariant;
begin
  pxx_variant_release(@Result);
  TVarData(Result).VType := varError;
  TVarData(Result).VError := X;
end;

operator := (const X: OleVariant): Byte;
begin
  Result := VariantManager^.VarToInt(PVariant(@X)^);
end;

operator := (const X: OleVariant): ShortInt;
begin
  Result := VariantManager^.VarToInt(PVariant(@X)^);
end;

operator := (const X: OleVariant): Word;
begin
  Result := VariantManager^.VarToInt(PVariant(@X)^);
end;

operator := (const X: OleVariant): SmallInt;
begin
  Result := VariantManager^.VarToInt(PVariant(@X)^);
end;

operator := (const X: OleVariant): LongInt;
begin
  Result := VariantManager^.VarToInt(PVariant(@X)^);
end;

operator := (const X: OleVariant): TError;
begin
  Result := VariantManager^.VarToInt(PVariant(@X)^);
end;

operator := (const X: OleVariant): DWord;
begin
  Result := VariantManager^.VarToInt64(PVariant(@X)^);
end;

operator := (const X: OleVariant): Int64;
begin
  Result := VariantManager^.VarToInt64(PVariant(@X)^);
end;

operator := (const X: OleVariant): QWord;
begin
  Result := VariantManager^.VarToWord64(PVariant(@X)^);
end;

operator := (const X: OleVariant): Boolean;
begin
  Result := VariantManager^.VarToBool(PVariant(@X)^);
end;

operator := (const X: OleVariant): WordBool;
begin
  Result := VariantManager^.VarToBool(PVariant(@X)^);
end;

operator := (const X: OleVariant): LongBool;
begin
  Result := VariantManager^.VarToBool(PVariant(@X)^);
end;

operator := (const X: OleVariant): Char;
var
  S: AnsiString;
begin
  VariantManager^.VarToLStr(S, PVariant(@X)^);
  Result := PChar(S)^;
end;

operator := (const X: OleVariant): WideChar;
begin
  Result := PWideChar(VariantText(PVariant(@X)^))^;
end;

operator := (const X: OleVariant): ShortString;
begin
  VariantManager^.VarToPStr(Result, PVariant(@X)^);
end;

operator := (const X: OleVariant): AnsiString;
begin
  VariantManager^.VarToLStr(Result, PVariant(@X)^);
end;

operator := (const X: OleVariant): UnicodeString;
begin
  VariantManager^.VarToWStr(Result, PVariant(@X)^);
end;

operator := (const X: OleVariant): Single;
begin
  Result := VariantManager^.VarToReal(PVariant(@X)^);
end;

operator := (const X: OleVariant): Double;
begin
  Result := VariantManager^.VarToReal(PVariant(@X)^);
end;

operator := (const X: OleVariant): Real;
begin
  Result := VariantManager^.VarToReal(PVariant(@X)^);
end;

operator := (const X: OleVariant): Currency;
begin
  Result := VariantManager^.VarToCurr(PVariant(@X)^);
end;

operator := (const X: OleVariant): TDateTime;
begin
  Result := VariantManager^.VarToTDateTime(PVariant(@X)^);
end;

{$ifdef FPC_HAS_TYPE_EXTENDED}
operator := (const X: Extended): OleVariant;
begin
  VariantManager^.VarFromReal(PVariant(@Result)^, X);
end;

operator := (const X: OleVariant): Extended;
begin
  Result := VariantManager^.VarToReal(PVariant(@X)^);
end;

operator := (const X: Comp): OleVariant;
begin
  VariantManager^.VarFromReal(PVariant(@Result)^, X);
end;

operator := (const X: OleVariant): Comp;
begin
  Result := VariantManager^.VarToInt64(PVariant(@X)^);
end;
{$endif}
