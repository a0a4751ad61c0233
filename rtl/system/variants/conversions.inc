{ Conversions between Variant and the simple types. }

operator := (const X: Byte): Variant;
begin
  Variants^.VarFromInt(Result, X, 1);
end;

operator := (const X: ShortInt): Variant;
begin
  Variants^.VarFromInt(Result, X, -1);
end;

operator := (const X: Word): Variant;
begin
  Variants^.VarFromInt(Result, X, 2);
end;

operator := (const X: SmallInt): Variant;
begin
  Variants^.VarFromInt(Result, X, -2);
end;

operator := (const X: DWord): Variant;
begin
  Variants^.VarFromInt(Result, LongInt(X), 4);
end;

operator := (const X: LongInt): Variant;
begin
  Variants^.VarFromInt(Result, X, -4);
end;

operator := (const X: QWord): Variant;
begin
  Variants^.VarFromWord64(Result, X);
end;

operator := (const X: Int64): Variant;
begin
  Variants^.VarFromInt64(Result, X);
end;

operator := (const X: Boolean): Variant;
begin
  Variants^.VarFromBool(Result, X);
end;

operator := (const X: WordBool): Variant;
begin
  Variants^.VarFromBool(Result, X);
end;

operator := (const X: LongBool): Variant;
begin
  Variants^.VarFromBool(Result, X);
end;

operator := (const X: Char): Variant;
begin
  Variants^.VarFromPStr(Result, X);
end;

operator := (const X: ShortString): Variant;
begin
  Variants^.VarFromPStr(Result, X);
end;

operator := (const X: AnsiString): Variant;
begin
  Variants^.VarFromLStr(Result, X);
end;

operator := (const X: WideChar): Variant;
begin
  Variants^.VarFromWStr(Result, X);
end;

operator := (const X: UnicodeString): Variant;
begin
  Variants^.VarFromWStr(Result, X);
end;

operator := (const X: UTF8String): Variant;
begin
  Variants^.VarFromWStr(Result, UTF8Decode(X));
end;

operator := (const X: UCS4String): Variant;
begin
  Variants^.VarFromWStr(Result, UCS4StringToWideString(X));
end;

operator := (const X: Single): Variant;
begin
  Variants^.VarFromReal(Result, X);
end;

operator := (const X: Double): Variant;
begin
  Variants^.VarFromReal(Result, X);
end;

operator := (const X: Real): Variant;
begin
  Variants^.VarFromReal(Result, X);
end;

operator := (const X: Currency): Variant;
begin
  Variants^.VarFromCurr(Result, X);
end;

operator := (const X: TDateTime): Variant;
begin
  Variants^.VarFromTDateTime(Result, X);
end;

operator := (const X: TError): Variant;
begin
  pxx_variant_release(@Result);
  TVarData(Result).VType := varError;
  TVarData(Result).VError := X;
end;

operator := (const X: Variant): Byte;
begin
  Result := Variants^.VarToInt(X);
end;

operator := (const X: Variant): ShortInt;
begin
  Result := Variants^.VarToInt(X);
end;

operator := (const X: Variant): Word;
begin
  Result := Variants^.VarToInt(X);
end;

operator := (const X: Variant): SmallInt;
begin
  Result := Variants^.VarToInt(X);
end;

operator := (const X: Variant): LongInt;
begin
  Result := Variants^.VarToInt(X);
end;

operator := (const X: Variant): TError;
begin
  Result := Variants^.VarToInt(X);
end;

operator := (const X: Variant): DWord;
begin
  Result := Variants^.VarToInt64(X);
end;

operator := (const X: Variant): Int64;
begin
  Result := Variants^.VarToInt64(X);
end;

operator := (const X: Variant): QWord;
begin
  Result := Variants^.VarToWord64(X);
end;

operator := (const X: Variant): Boolean;
begin
  Result := Variants^.VarToBool(X);
end;

operator := (const X: Variant): WordBool;
begin
  Result := Variants^.VarToBool(X);
end;

operator := (const X: Variant): LongBool;
begin
  Result := Variants^.VarToBool(X);
end;

operator := (const X: Variant): Char;
var
  S: AnsiString;
begin
  Variants^.VarToLStr(S, X);
  Result := PChar(S)^;
end;

operator := (const X: Variant): WideChar;
begin
  Result := PWideChar(VariantText(X))^;
end;

operator := (const X: Variant): ShortString;
begin
  Variants^.VarToPStr(Result, X);
end;

operator := (const X: Variant): AnsiString;
begin
  Variants^.VarToLStr(Result, X);
end;

operator := (const X: Variant): UnicodeString;
begin
  Variants^.VarToWStr(Result, X);
end;

operator := (const X: Variant): UTF8String;
begin
  Result := UTF8Encode(VariantText(X));
end;

operator := (const X: Variant): OleVariant;
begin
  Variants^.OleVarFromVar(Result, X);
end;

operator := (const X: Variant): Single;
begin
  Result := Variants^.VarToReal(X);
end;

operator := (const X: Variant): Double;
begin
  Result := Variants^.VarToReal(X);
end;

operator := (const X: Variant): Real;
begin
  Result := Variants^.VarToReal(X);
end;

operator := (const X: Variant): Currency;
begin
  Result := Variants^.VarToCurr(X);
end;

operator := (const X: Variant): TDateTime;
begin
  Result := Variants^.VarToTDateTime(X);
end;

{$ifdef FPC_HAS_TYPE_EXTENDED}
operator := (const X: Extended): Variant;
begin
  Variants^.VarFromReal(Result, X);
end;

operator := (const X: Variant): Extended;
begin
  Result := Variants^.VarToReal(X);
end;

operator := (const X: Comp): Variant;
begin
  Variants^.VarFromReal(Result, X);
end;

operator := (const X: Variant): Comp;
begin
  Result := Variants^.VarToInt64(X);
end;
{$endif}
