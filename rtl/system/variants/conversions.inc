{ Conversions between Variant and the simple types. }

operator := (const X: Byte): Variant;
begin
  VariantManager^.VarFromInt(Result, X, 1);
end;

operator := (const X: ShortInt): Variant;
begin
  VariantManager^.VarFromInt(Result, X, -1);
end;

operator := (const X: Word): Variant;
begin
  VariantManager^.VarFromInt(Result, X, 2);
end;

operator := (const X: SmallInt): Variant;
begin
  VariantManager^.VarFromInt(Result, X, -2);
end;

operator := (const X: DWord): Variant;
begin
  VariantManager^.VarFromInt(Result, LongInt(X), 4);
end;

operator := (const X: LongInt): Variant;
begin
  VariantManager^.VarFromInt(Result, X, -4);
end;

operator := (const X: QWord): Variant;
begin
  VariantManager^.VarFromWord64(Result, X);
end;

operator := (const X: Int64): Variant;
begin
  VariantManager^.VarFromInt64(Result, X);
end;

operator := (const X: Boolean): Variant;
begin
  VariantManager^.VarFromBool(Result, X);
end;

operator := (const X: WordBool): Variant;
begin
  VariantManager^.VarFromBool(Result, X);
end;

operator := (const X: LongBool): Variant;
begin
  VariantManager^.VarFromBool(Result, X);
end;

operator := (const X: Char): Variant;
begin
  VariantManager^.VarFromPStr(Result, X);
end;

operator := (const X: ShortString): Variant;
begin
  VariantManager^.VarFromPStr(Result, X);
end;

operator := (const X: AnsiString): Variant;
begin
  VariantManager^.VarFromLStr(Result, X);
end;

operator := (const X: WideChar): Variant;
begin
  VariantManager^.VarFromWStr(Result, X);
end;

operator := (const X: UnicodeString): Variant;
begin
  VariantManager^.VarFromWStr(Result, X);
end;

operator := (const X: UTF8String): Variant;
begin
  VariantManager^.VarFromWStr(Result, UTF8Decode(X));
end;

operator := (const X: UCS4String): Variant;
begin
  VariantManager^.VarFromWStr(Result, UCS4StringToWideString(X));
end;

operator := (const X: Single): Variant;
begin
  VariantManager^.VarFromReal(Result, X);
end;

operator := (const X: Double): Variant;
begin
  VariantManager^.VarFromReal(Result, X);
end;

operator := (const X: Real): Variant;
begin
  VariantManager^.VarFromReal(Result, X);
end;

operator := (const X: Currency): Variant;
begin
  VariantManager^.VarFromCurr(Result, X);
end;

operator := (const X: TDateTime): Variant;
begin
  VariantManager^.VarFromTDateTime(Result, X);
end;

operator := (const X: TError): Variant;
begin
  pxx_variant_release(@Result);
  TVarData(Result).VType := varError;
  TVarData(Result).VError := X;
end;

operator := (const X: Variant): Byte;
begin
  Result := VariantManager^.VarToInt(X);
end;

operator := (const X: Variant): ShortInt;
begin
  Result := VariantManager^.VarToInt(X);
end;

operator := (const X: Variant): Word;
begin
  Result := VariantManager^.VarToInt(X);
end;

operator := (const X: Variant): SmallInt;
begin
  Result := VariantManager^.VarToInt(X);
end;

operator := (const X: Variant): LongInt;
begin
  Result := VariantManager^.VarToInt(X);
end;

operator := (const X: Variant): TError;
begin
  Result := VariantManager^.VarToInt(X);
end;

operator := (const X: Variant): DWord;
begin
  Result := VariantManager^.VarToInt64(X);
end;

operator := (const X: Variant): Int64;
begin
  Result := VariantManager^.VarToInt64(X);
end;

operator := (const X: Variant): QWord;
begin
  Result := VariantManager^.VarToWord64(X);
end;

operator := (const X: Variant): Boolean;
begin
  Result := VariantManager^.VarToBool(X);
end;

operator := (const X: Variant): WordBool;
begin
  Result := VariantManager^.VarToBool(X);
end;

operator := (const X: Variant): LongBool;
begin
  Result := VariantManager^.VarToBool(X);
end;

operator := (const X: Variant): Char;
var
  S: AnsiString;
begin
  VariantManager^.VarToLStr(S, X);
  Result := PChar(S)^;
end;

operator := (const X: Variant): WideChar;
begin
  Result := PWideChar(VariantText(X))^;
end;

operator := (const X: Variant): ShortString;
begin
  VariantManager^.VarToPStr(Result, X);
end;

operator := (const X: Variant): AnsiString;
begin
  VariantManager^.VarToLStr(Result, X);
end;

operator := (const X: Variant): UnicodeString;
begin
  VariantManager^.VarToWStr(Result, X);
end;

operator := (const X: Variant): UTF8String;
begin
  Result := UTF8Encode(VariantText(X));
end;

operator := (const X: Variant): OleVariant;
begin
  VariantManager^.OleVarFromVar(Result, X);
end;

operator := (const X: Variant): Single;
begin
  Result := VariantManager^.VarToReal(X);
end;

operator := (const X: Variant): Double;
begin
  Result := VariantManager^.VarToReal(X);
end;

operator := (const X: Variant): Real;
begin
  Result := VariantManager^.VarToReal(X);
end;

operator := (const X: Variant): Currency;
begin
  Result := VariantManager^.VarToCurr(X);
end;

operator := (const X: Variant): TDateTime;
begin
  Result := VariantManager^.VarToTDateTime(X);
end;

{$ifdef FPC_HAS_TYPE_EXTENDED}
operator := (const X: Extended): Variant;
begin
  VariantManager^.VarFromReal(Result, X);
end;

operator := (const X: Variant): Extended;
begin
  Result := VariantManager^.VarToReal(X);
end;

operator := (const X: Comp): Variant;
begin
  VariantManager^.VarFromReal(Result, X);
end;

operator := (const X: Variant): Comp;
begin
  Result := VariantManager^.VarToInt64(X);
end;
{$endif}
