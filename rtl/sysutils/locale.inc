{ Text routines that follow the locale, through WideStringManager. }

function AnsiUpperCase(const S: string): string;
begin
  Result := WideStringManager.UpperAnsiStringProc(S);
end;

function AnsiLowerCase(const S: string): string;
begin
  Result := WideStringManager.LowerAnsiStringProc(S);
end;

function AnsiCompareStr(const S1, S2: string): Integer;
begin
  Result := WideStringManager.CompareStrAnsiStringProc(S1, S2);
end;

function AnsiCompareText(const S1, S2: string): Integer;
begin
  Result := WideStringManager.CompareTextAnsiStringProc(S1, S2);
end;

function AnsiSameStr(const S1, S2: string): Boolean;
begin
  Result := AnsiCompareStr(S1, S2) = 0;
end;

function AnsiSameText(const S1, S2: string): Boolean;
begin
  Result := AnsiCompareText(S1, S2) = 0;
end;

function AnsiStrComp(S1, S2: PChar): Integer;
begin
  Result := WideStringManager.StrCompAnsiStringProc(S1, S2);
end;

function AnsiStrIComp(S1, S2: PChar): Integer;
begin
  Result := WideStringManager.StrICompAnsiStringProc(S1, S2);
end;

function AnsiStrLComp(S1, S2: PChar; MaxLen: SizeUInt): Integer;
begin
  Result := WideStringManager.StrLCompAnsiStringProc(S1, S2, MaxLen);
end;

function AnsiStrLIComp(S1, S2: PChar; MaxLen: SizeUInt): Integer;
begin
  Result := WideStringManager.StrLICompAnsiStringProc(S1, S2, MaxLen);
end;

function AnsiStrLower(Str: PChar): PChar;
begin
  Result := WideStringManager.StrLowerAnsiStringProc(Str);
end;

function AnsiStrUpper(Str: PChar): PChar;
begin
  Result := WideStringManager.StrUpperAnsiStringProc(Str);
end;

function AnsiLastChar(const S: string): PChar;
begin
  Result := PChar(S) + Larger(Length(S) - 1, 0);
end;

function AnsiStrLastChar(Str: PChar): PChar;
begin
  Result := StrEnd(Str) - 1;
end;

function AnsiPos(const SubStr, S: string): SizeInt;
begin
  Result := Pos(SubStr, S);
end;

function AnsiStrPos(Str, SubStr: PChar): PChar;
begin
  Result := StrPos(Str, SubStr);
end;

function AnsiStrScan(Str: PChar; Chr: Char): PChar;
begin
  Result := StrScan(Str, Chr);
end;

function AnsiStrRScan(Str: PChar; Chr: Char): PChar;
begin
  Result := StrRScan(Str, Chr);
end;

function AnsiCompareFileName(const S1, S2: string): SizeInt;
begin
  if FileNameCaseSensitive then Result := AnsiCompareStr(S1, S2) else Result := AnsiCompareText(S1, S2);
end;

function SameFileName(const S1, S2: string): Boolean;
begin
  Result := AnsiCompareFileName(S1, S2) = 0;
end;

function AnsiLowerCaseFileName(const S: string): string;
begin
  Result := AnsiLowerCase(S);
end;

function AnsiUpperCaseFileName(const S: string): string;
begin
  Result := AnsiUpperCase(S);
end;

function UpperCase(const S: string; LocaleOptions: TLocaleOptions): string;
begin
  if LocaleOptions = loUserLocale then Result := AnsiUpperCase(S) else Result := UpperCase(S);
end;

function LowerCase(const S: string; LocaleOptions: TLocaleOptions): string;
begin
  if LocaleOptions = loUserLocale then Result := AnsiLowerCase(S) else Result := LowerCase(S);
end;

function CompareStr(const S1, S2: string; LocaleOptions: TLocaleOptions): Integer;
begin
  if LocaleOptions = loUserLocale then Result := AnsiCompareStr(S1, S2) else Result := CompareStr(S1, S2);
end;

function CompareText(const S1, S2: string; LocaleOptions: TLocaleOptions): Integer;
begin
  if LocaleOptions = loUserLocale then Result := AnsiCompareText(S1, S2) else Result := CompareText(S1, S2);
end;

function SameStr(const S1, S2: string; LocaleOptions: TLocaleOptions): Boolean;
begin
  if LocaleOptions = loUserLocale then Result := AnsiSameStr(S1, S2) else Result := SameStr(S1, S2);
end;

function SameText(const S1, S2: string; LocaleOptions: TLocaleOptions): Boolean;
begin
  if LocaleOptions = loUserLocale then Result := AnsiSameText(S1, S2) else Result := SameText(S1, S2);
end;

function WideUpperCase(const S: WideString): WideString;
begin
  Result := WideStringManager.UpperWideStringProc(S);
end;

function WideLowerCase(const S: WideString): WideString;
begin
  Result := WideStringManager.LowerWideStringProc(S);
end;

function WideCompareStr(const S1, S2: WideString): PtrInt;
begin
  Result := WideStringManager.CompareWideStringProc(S1, S2, []);
end;

function WideCompareText(const S1, S2: WideString): PtrInt;
begin
  Result := WideStringManager.CompareWideStringProc(S1, S2, [coIgnoreCase]);
end;

function WideSameStr(const S1, S2: WideString): Boolean;
begin
  Result := WideCompareStr(S1, S2) = 0;
end;

function WideSameText(const S1, S2: WideString): Boolean;
begin
  Result := WideCompareText(S1, S2) = 0;
end;

function UnicodeUpperCase(const S: UnicodeString): UnicodeString;
begin
  Result := WideStringManager.UpperUnicodeStringProc(S);
end;

function UnicodeLowerCase(const S: UnicodeString): UnicodeString;
begin
  Result := WideStringManager.LowerUnicodeStringProc(S);
end;

function UnicodeCompareStr(const S1, S2: UnicodeString): PtrInt;
begin
  Result := WideStringManager.CompareUnicodeStringProc(S1, S2, []);
end;

function UnicodeCompareText(const S1, S2: UnicodeString): PtrInt;
begin
  Result := WideStringManager.CompareUnicodeStringProc(S1, S2, [coIgnoreCase]);
end;

function UnicodeSameStr(const S1, S2: UnicodeString): Boolean;
begin
  Result := UnicodeCompareStr(S1, S2) = 0;
end;

function UnicodeSameText(const S1, S2: UnicodeString): Boolean;
begin
  Result := UnicodeCompareText(S1, S2) = 0;
end;

function ByteType(const S: string; Index: SizeUInt): TMbcsByteType;
begin
  Result := mbSingleByte;
end;

function StrByteType(Str: PChar; Index: SizeUInt): TMbcsByteType;
begin
  Result := mbSingleByte;
end;

function ByteToCharLen(const S: string; MaxLen: SizeInt): SizeInt;
begin
  Result := Smaller(Length(S), MaxLen);
end;

function CharToByteLen(const S: string; MaxLen: SizeInt): SizeInt;
begin
  Result := Smaller(Length(S), MaxLen);
end;

function ByteToCharIndex(const S: string; Index: SizeInt): SizeInt;
begin
  Result := Index;
end;

function StrCharLength(const Str: PChar): SizeInt;
begin
  Result := WideStringManager.CharLengthPCharProc(Str);
end;

function StrNextChar(const Str: PChar): PChar;
begin
  Result := Str + StrCharLength(Str);
end;

function IsLeadChar(C: AnsiChar): Boolean;
begin
  Result := C in LeadBytes;
end;

function IsLeadChar(B: Byte): Boolean;
begin
  Result := Chr(B) in LeadBytes;
end;

function IsLeadChar(Ch: WideChar): Boolean;
begin
  Result := (Ord(Ch) >= $D800) and (Ord(Ch) <= $DFFF);
end;
