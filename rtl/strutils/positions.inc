{ Positions in a TextString, and in a list of them. }

function PosEx(const SubStr, S: TextString; Offset: SizeUInt): SizeInt;
begin
  Result := Pos(SubStr, S, SizeInt(Offset));
end;

function PosEx(const SubStr, S: TextString): SizeInt;
begin
  Result := Pos(SubStr, S);
end;

function PosEx(C: TextChar; const S: TextString; Offset: SizeUInt): SizeInt;
begin
  Result := Pos(C, S, SizeInt(Offset));
end;

function RPos(C: TextChar; const S: TextString): SizeInt;
begin
  Result := RPosEx(C, S, Length(S));
end;

function RPos(const SubStr, Source: TextString): SizeInt;
begin
  Result := RPosEx(SubStr, Source, Length(Source));
end;

function RPosEx(C: TextChar; const S: TextString; Offs: Cardinal): SizeInt;
begin
  if Offs > Length(S) then Exit(0);
  Result := Offs;
  while (Result > 0) and (S[Result] <> C) do Dec(Result);
end;

function RPosEx(const SubStr, Source: TextString; Offs: Cardinal): SizeInt;
var
  Index: SizeInt;
begin
  if (SubStr <> '') and (Offs <= Length(Source)) then
    for Index := SizeInt(Offs) - Length(SubStr) + 1 downto 1 do
      if (Source[Index] = SubStr[1]) and
        CompareMem(@Source[Index], Pointer(SubStr), Length(SubStr) * SizeOf(TextChar)) then Exit(Index);
  Result := 0;
end;

function IndexStr(const AText: TextString; const AValues: array of TextString): Integer;
var
  Index: Integer;
begin
  for Index := 0 to High(AValues) do
    if AValues[Index] = AText then Exit(Index);
  Result := -1;
end;

function IndexText(const AText: TextString; const AValues: array of TextString): Integer;
var
  Index: Integer;
begin
  for Index := 0 to High(AValues) do
    if SameLetters(AValues[Index], AText) then Exit(Index);
  Result := -1;
end;

function MatchStr(const AText: TextString; const AValues: array of TextString): Boolean;
begin
  Result := IndexStr(AText, AValues) >= 0;
end;

function MatchText(const AText: TextString; const AValues: array of TextString): Boolean;
begin
  Result := IndexText(AText, AValues) >= 0;
end;

operator in(const AText: TextString; const AValues: array of TextString): Boolean;
begin
  Result := MatchStr(AText, AValues);
end;

function LeftStr(const AText: TextString; const ACount: SizeInt): TextString;
begin
  Result := Copy(AText, 1, ACount);
end;

function RightStr(const AText: TextString; const ACount: SizeInt): TextString;
begin
  Result := Copy(AText, Length(AText) - Min(ACount, Length(AText)) + 1, ACount);
end;

function MidStr(const AText: TextString; const AStart, ACount: SizeInt): TextString;
begin
  Result := Copy(AText, AStart, ACount);
end;
