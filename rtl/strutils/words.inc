{ Cutting, padding and trimming, and text as words. }

function IfThen(AValue: Boolean; const ATrue: string; const AFalse: string): string;
begin
  Result := BoolToStr(AValue, ATrue, AFalse);
end;

function RandomFrom(const AValues: array of string): string;
begin
  if Length(AValues) = 0 then Result := '' else Result := AValues[Random(Length(AValues))];
end;

function DupeString(const AText: string; ACount: Integer): string;
var
  Output: string = '';
  Index: SizeInt;
begin
  SetLength(Output, Length(AText) * Max(ACount, 0));
  for Index := 0 to ACount - 1 do Move(Pointer(AText)^, PChar(Output)[Index * Length(AText)], Length(AText));
  Result := Output;
end;

function ReverseString(const AText: string): string;
var
  Output: string = '';
  Index: SizeInt;
begin
  SetLength(Output, Length(AText));
  for Index := 1 to Length(AText) do PChar(Pointer(Output))[Length(AText) - Index] := AText[Index];
  Result := Output;
end;

function AnsiReverseString(const AText: AnsiString): AnsiString;
begin
  Result := ReverseString(AText);
end;

function StuffString(const AText: string; AStart, ALength: Cardinal; const ASubText: string): string;
begin
  Result := Copy(AText, 1, Int64(AStart) - 1) + ASubText + Copy(AText, Min(Int64(AStart) + ALength,
    Int64(Length(AText) + 1)), Length(AText));
end;

function SplitString(const S, Delimiters: string): TStringDynArray;
begin
  Result := S.Split([Delimiters]);
end;

function LeftBStr(const AText: AnsiString; const AByteCount: SizeInt): AnsiString;
begin
  Result := LeftStr(AText, AByteCount);
end;

function RightBStr(const AText: AnsiString; const AByteCount: SizeInt): AnsiString;
begin
  Result := RightStr(AText, AByteCount);
end;

function MidBStr(const AText: AnsiString; const AByteStart, AByteCount: SizeInt): AnsiString;
begin
  Result := Copy(AText, AByteStart, AByteCount);
end;

function AnsiLeftStr(const AText: AnsiString; const ACount: SizeInt): AnsiString;
begin
  Result := LeftStr(AText, ACount);
end;

function AnsiRightStr(const AText: AnsiString; const ACount: SizeInt): AnsiString;
begin
  Result := RightStr(AText, ACount);
end;

function AnsiMidStr(const AText: AnsiString; const AStart, ACount: SizeInt): AnsiString;
begin
  Result := Copy(AText, AStart, ACount);
end;

function IsEmptyStr(const S: string; const EmptyChars: TSysCharSet): Boolean;
begin
  Result := PosSet([#0..#255] - EmptyChars, S) = 0;
end;

function DelChars(const S: string; Chr: Char): string;
begin
  Result := ReplaceStr(S, Chr, '');
end;

function DelSpace(const S: string): string;
begin
  Result := DelChars(S, ' ');
end;

function DelSpace1(const S: string): string;
begin
  Result := S;
  while Pos('  ', Result) > 0 do Result := ReplaceStr(Result, '  ', ' ');
end;

function Tab2Space(const S: string; Numb: Byte): string;
begin
  Result := ReplaceStr(S, #9, StringOfChar(' ', Numb));
end;

function AddChar(C: Char; const S: string; N: Integer): string;
begin
  Result := S.PadLeft(N, C);
end;

function AddCharR(C: Char; const S: string; N: Integer): string;
begin
  Result := S.PadRight(N, C);
end;

function PadLeft(const S: string; N: Integer): string;
begin
  Result := S.PadLeft(N);
end;

function PadRight(const S: string; N: Integer): string;
begin
  Result := S.PadRight(N);
end;

function PadCenter(const S: string; Len: SizeInt): string;
begin
  Result := S.PadLeft(Length(S) + Len div 2 - Length(S) div 2).PadRight(Len);
end;

function Copy2Symb(const S: string; Symb: Char): string;
begin
  Result := Copy(S, 1, Pos(Symb, S + Symb) - 1);
end;

function Copy2SymbDel(var S: string; Symb: Char): string;
var
  Head: string;
begin
  Head := Copy2Symb(S, Symb);
  Delete(S, 1, Length(Head) + 1);
  Result := Head;
end;

function Copy2Space(const S: string): string;
begin
  Result := Copy2Symb(S, ' ');
end;

function Copy2SpaceDel(var S: string): string;
begin
  Result := Copy2SymbDel(S, ' ');
end;

function StartsWord(const S: string; Index: SizeInt; const Delimiters: TSysCharSet): Boolean;
begin
  Result := not (S[Index] in Delimiters) and ((Index = 1) or (S[Index - 1] in Delimiters));
end;

function FieldAt(const S: string; First: SizeInt; const Delimiters: TSysCharSet): string;
var
  Last: SizeInt;
begin
  if First < 1 then Exit('');
  Last := First;
  while (Last <= Length(S)) and not (S[Last] in Delimiters) do Inc(Last);
  Result := Copy(S, First, Last - First);
end;

function AnsiProperCase(const S: string; const WordDelims: TSysCharSet): string;
var
  Index: SizeInt;
begin
  Result := AnsiLowerCase(S);
  for Index := 1 to Length(Result) do
    if StartsWord(Result, Index, WordDelims) then Result[Index] := UpCase(Result[Index]);
end;

function WordCount(const S: string; const WordDelims: TSysCharSet): SizeInt;
var
  Index: SizeInt;
begin
  Result := 0;
  for Index := 1 to Length(S) do Inc(Result, Ord(StartsWord(S, Index, WordDelims)));
end;

function WordPosition(const N: Integer; const S: string; const WordDelims: TSysCharSet): SizeInt;
var
  Index, Count: SizeInt;
begin
  Count := 0;
  for Index := 1 to Length(S) do
    if StartsWord(S, Index, WordDelims) then
    begin
      Inc(Count);
      if Count = N then Exit(Index);
    end;
  Result := 0;
end;

function ExtractWord(N: Integer; const S: string; const WordDelims: TSysCharSet): string;
begin
  Result := FieldAt(S, WordPosition(N, S, WordDelims), WordDelims);
end;

function ExtractWordPos(N: Integer; const S: string; const WordDelims: TSysCharSet; out Pos: Integer): string;
begin
  Pos := WordPosition(N, S, WordDelims);
  Result := FieldAt(S, Pos, WordDelims);
end;

function ExtractDelimited(N: Integer; const S: string; const Delims: TSysCharSet): string;
var
  First: SizeInt = 1;
  Step: Integer;
begin
  for Step := 2 to N do
  begin
    First := PosSetEx(Delims, S, First) + 1;
    if First = 1 then Exit('');
  end;
  Result := FieldAt(S, First * Ord(N > 0), Delims);
end;

function ExtractSubstr(const S: string; var Pos: Integer; const Delims: TSysCharSet): string;
begin
  Result := FieldAt(S, Pos, Delims);
  Inc(Pos, Length(Result));
  while (Pos <= Length(S)) and (S[Pos] in Delims) do Inc(Pos);
end;

{$ifdef CPU64}
function ExtractWordPos(N: Integer; const S: string; const WordDelims: TSysCharSet; out Pos: SizeInt): string;
begin
  Pos := WordPosition(N, S, WordDelims);
  Result := FieldAt(S, Pos, WordDelims);
end;

function ExtractSubstr(const S: string; var Pos: SizeInt; const Delims: TSysCharSet): string;
begin
  Result := FieldAt(S, Pos, Delims);
  Inc(Pos, Length(Result));
  while (Pos <= Length(S)) and (S[Pos] in Delims) do Inc(Pos);
end;
{$endif}

function IsWordPresent(const W, S: string; const WordDelims: TSysCharSet): Boolean;
var
  Index: SizeInt;
begin
  for Index := 1 to Length(S) do
    if StartsWord(S, Index, WordDelims) and (FieldAt(S, Index, WordDelims) = W) then Exit(True);
  Result := False;
end;

function TrimLeftSet(const S: string; const CSet: TSysCharSet): string;
begin
  if IsEmptyStr(S, CSet) then Result := '' else Result := Copy(S, PosSet([#0..#255] - CSet, S), Length(S));
end;

function TrimRightSet(const S: string; const CSet: TSysCharSet): string;
var
  Last: SizeInt;
begin
  Last := Length(S);
  while (Last > 0) and (S[Last] in CSet) do Dec(Last);
  Result := Copy(S, 1, Last);
end;

function TrimSet(const S: string; const CSet: TSysCharSet): string;
begin
  Result := TrimLeftSet(TrimRightSet(S, CSet), CSet);
end;

procedure RemoveLeadingChars(var S: AnsiString; const CSet: TSysCharSet);
begin
  S := TrimLeftSet(S, CSet);
end;

procedure RemoveTrailingChars(var S: AnsiString; const CSet: TSysCharSet);
begin
  S := TrimRightSet(S, CSet);
end;

procedure RemovePadChars(var S: AnsiString; const CSet: TSysCharSet);
begin
  S := TrimSet(S, CSet);
end;

function GetCmdLineArg(const Switch: string; SwitchChars: TSysCharSet): string;
var
  Index: Integer;
begin
  for Index := 1 to ParamCount do
    if ((SwitchChars = []) or (PChar(ParamStr(Index))^ in SwitchChars)) and
      AnsiSameText(Copy(ParamStr(Index), 1 + Ord(SwitchChars <> []), MaxInt), Switch) then Exit(ParamStr(Index + 1));
  Result := '';
end;

function SplitCommandLine(S: RawByteString): TRawByteStringArray;
var
  Cursor: PChar;
  Argument: string;
begin
  Result := nil;
  Cursor := PChar(S);
  repeat
    while Cursor^ in [#1..' '] do Inc(Cursor);
    if Cursor^ = #0 then Exit;
    if Cursor^ in ['''', '"'] then Argument := AnsiExtractQuotedStr(Cursor, Cursor^)
    else
    begin
      Argument := FieldAt(S, Cursor - PChar(S) + 1, [#0..' ']);
      Inc(Cursor, Length(Argument));
    end;
    Insert(RawByteString(Argument), Result, Length(Result));
  until False;
end;

function SplitCommandLine(S: UnicodeString): TUnicodeStringArray;
var
  Argument: RawByteString;
begin
  Result := nil;
  for Argument in SplitCommandLine(UTF8Encode(S)) do Insert(UTF8Decode(Argument), Result, Length(Result));
end;
