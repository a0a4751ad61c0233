{ Text routines that follow the locale, through WideStringManager. }

function IsAscii(const S: string): Boolean;
var
  Index: SizeInt;
begin
  for Index := 1 to Length(S) do
    if S[Index] > #127 then Exit(False);
  Result := True;
end;

{ Text that does not survive the way through UTF-16, such as invalid UTF-8, is treated as ASCII. }
function HasLetters(const S: string): Boolean;
begin
  Result := not IsAscii(S) and (string(UnicodeString(S)) = S);
end;

function PlainUpperCase(const S: string): string;
begin
  if HasLetters(S) then Result := string(UnicodeUpperCase(UnicodeString(S))) else Result := UpperCase(S);
end;

function PlainLowerCase(const S: string): string;
begin
  if HasLetters(S) then Result := string(UnicodeLowerCase(UnicodeString(S))) else Result := LowerCase(S);
end;

function PlainCompareStr(const S1, S2: string): PtrInt;
begin
  Result := Order(CompareStr(S1, S2), 0);
end;

function CompareLowered(const S1, S2: string): PtrInt;
begin
  Result := PlainCompareStr(PlainLowerCase(S1), PlainLowerCase(S2));
end;

function PlainCompareText(const S1, S2: string): PtrInt;
var
  Index: SizeInt;
begin
  for Index := 1 to Smaller(Length(S1), Length(S2)) do
    if S1[Index] <> S2[Index] then
    begin
      if (S1[Index] > #127) and (S2[Index] > #127) then Exit(CompareLowered(S1, S2));
      Result := Order(LowerCode(Ord(S1[Index])), LowerCode(Ord(S2[Index])));
      if Result <> 0 then Exit;
    end;
  Result := Order(Length(S1), Length(S2));
end;

{ As in FPC, a zero that both texts have does not end them. }
function ComparePrefixes(S1, S2: PChar; MaxLen: PtrUInt; IgnoreCase: Boolean): PtrInt;
begin
  if (S1 = nil) or (S2 = nil) then Exit(Ord(S1 <> nil) - Ord(S2 <> nil));
  Result := 0;
  while (Result = 0) and (MaxLen > 0) do
  begin
    if IgnoreCase then Result := LowerCode(Ord(S1^)) - LowerCode(Ord(S2^)) else Result := Ord(S1^) - Ord(S2^);
    Inc(S1);
    Inc(S2);
    Dec(MaxLen);
  end;
end;

function PlainStrComp(S1, S2: PChar): PtrInt;
begin
  Result := PlainCompareStr(S1, S2);
end;

function PlainStrIComp(S1, S2: PChar): PtrInt;
begin
  Result := PlainCompareText(S1, S2);
end;

function PlainStrLComp(S1, S2: PChar; MaxLen: PtrUInt): PtrInt;
begin
  Result := ComparePrefixes(S1, S2, MaxLen, False);
end;

function PlainStrLIComp(S1, S2: PChar; MaxLen: PtrUInt): PtrInt;
begin
  Result := ComparePrefixes(S1, S2, MaxLen, True);
end;

function PlainStrLower(Str: PChar): PChar;
begin
  Result := StrLower(Str);
end;

function PlainStrUpper(Str: PChar): PChar;
begin
  Result := StrUpper(Str);
end;

{ Orders by code, as the C locale does. A manager that a unit installed earlier stays. }
procedure InstallLocale;
begin
  with WideStringManager do
  begin
    if Assigned(UpperAnsiStringProc) then Exit;
    UpperAnsiStringProc := @PlainUpperCase;
    LowerAnsiStringProc := @PlainLowerCase;
    CompareStrAnsiStringProc := @PlainCompareStr;
    CompareTextAnsiStringProc := @PlainCompareText;
    StrCompAnsiStringProc := @PlainStrComp;
    StrICompAnsiStringProc := @PlainStrIComp;
    StrLCompAnsiStringProc := @PlainStrLComp;
    StrLICompAnsiStringProc := @PlainStrLIComp;
    StrLowerAnsiStringProc := @PlainStrLower;
    StrUpperAnsiStringProc := @PlainStrUpper;
  end;
end;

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
  if not FileNameCaseSensitive then Exit(AnsiCompareText(S1, S2));
  Result := CompareStr(S1, S2);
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
