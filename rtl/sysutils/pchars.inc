{ Zero-terminated strings of TextChar. }

function StrLen(P: PTextChar): SizeInt;
begin
  Result := Length(P);
end;

function StrEnd(P: PTextChar): PTextChar;
begin
  Result := P + Length(P);
end;

function StrPas(Str: PTextChar): TextString;
begin
  Result := Str;
end;

function StrMove(Dest, Source: PTextChar; L: SizeInt): PTextChar;
begin
  Move(Source^, Dest^, L * SizeOf(TextChar));
  Result := Dest;
end;

function StrCopy(Dest, Source: PTextChar): PTextChar;
begin
  Result := StrLCopy(Dest, Source, Length(Source));
end;

function StrECopy(Dest, Source: PTextChar): PTextChar;
begin
  Result := StrEnd(StrCopy(Dest, Source));
end;

function StrLCopy(Dest, Source: PTextChar; MaxLen: SizeInt): PTextChar;
var
  Count: SizeInt = 0;
begin
  while (Count < MaxLen) and (Source[Count] <> #0) do Inc(Count);
  Result := StrMove(Dest, Source, Count);
  Dest[Count] := #0;
end;

function StrPCopy(Dest: PTextChar; const Source: TextString): PTextChar;
begin
  Result := StrMove(Dest, PTextChar(Source), Length(Source) + 1);
end;

function StrPLCopy(Dest: PTextChar; const Source: TextString; MaxLen: SizeUInt): PTextChar;
begin
  if MaxLen > SizeUInt(Length(Source)) then MaxLen := Length(Source);
  Result := StrMove(Dest, PTextChar(Source), MaxLen);
  Dest[MaxLen] := #0;
end;

function StrCat(Dest, Source: PTextChar): PTextChar;
begin
  StrCopy(StrEnd(Dest), Source);
  Result := Dest;
end;

function StrLCat(Dest, Source: PTextChar; L: SizeInt): PTextChar;
begin
  StrLCopy(StrEnd(Dest), Source, L - Length(Dest));
  Result := Dest;
end;

function StrComp(Str1, Str2: PTextChar): SizeInt;
begin
  { Two characters a turn, since a taken branch costs as much as the comparison. }
  repeat
    if (Str1[0] <> Str2[0]) or (Str1[0] = #0) then Exit(Ord(Str1[0]) - Ord(Str2[0]));
    Inc(Str1, 2);
    Inc(Str2, 2);
  until (Str1[-1] <> Str2[-1]) or (Str1[-1] = #0);
  Result := Ord(Str1[-1]) - Ord(Str2[-1]);
end;

function StrIComp(Str1, Str2: PTextChar): SizeInt;
begin
  Result := StrLIComp(Str1, Str2, High(SizeInt));
end;

function StrLComp(Str1, Str2: PTextChar; L: SizeInt): SizeInt;
var
  Index: SizeInt;
begin
  Result := 0;
  for Index := 0 to L - 1 do
    if (Str1[Index] <> Str2[Index]) or (Str1[Index] = #0) then Exit(Ord(Str1[Index]) - Ord(Str2[Index]));
end;

function StrLIComp(Str1, Str2: PTextChar; L: SizeInt): SizeInt;
var
  Index: SizeInt;
begin
  Result := 0;
  for Index := 0 to L - 1 do
  begin
    Result := UpperCode(Ord(Str1[Index])) - UpperCode(Ord(Str2[Index]));
    if (Result <> 0) or (Str1[Index] = #0) then Exit;
  end;
end;

function StrScan(P: PTextChar; C: TextChar): PTextChar;
begin
  Result := P;
  if P <> nil then
    while Result^ <> C do
      if Result^ = #0 then Exit(nil) else Inc(Result);
end;

function StrRScan(P: PTextChar; C: TextChar): PTextChar;
begin
  Result := StrEnd(P);
  if P <> nil then
    while Result^ <> C do
      if Result = P then Exit(nil) else Dec(Result);
end;

function StrPos(Str1, Str2: PTextChar): PTextChar;
var
  Count: SizeInt;
begin
  if Str2 = nil then Exit(nil);
  Count := Length(Str2);
  Result := StrScan(Str1, Str2^);
  while (Result <> nil) and (StrLComp(Result, Str2, Count) <> 0) do Result := StrScan(Result + 1, Str2^);
end;

function StrLower(P: PTextChar): PTextChar;
var
  Index: SizeInt;
begin
  for Index := 0 to Length(P) - 1 do P[Index] := TextChar(LowerCode(Ord(P[Index])));
  Result := P;
end;

function StrUpper(P: PTextChar): PTextChar;
var
  Index: SizeInt;
begin
  for Index := 0 to Length(P) - 1 do P[Index] := TextChar(UpperCode(Ord(P[Index])));
  Result := P;
end;

function TextAlloc(Size: Cardinal): PTextChar;
var
  Block: PCardinal;
begin
  Block := GetMem(SizeUInt(Size) * SizeOf(TextChar) + SizeOf(Cardinal));
  Block^ := Size * SizeOf(TextChar) + SizeOf(Cardinal);
  Result := PTextChar(Block + 1);
end;

function StrBufSize(Str: PTextChar): Cardinal;
begin
  if Str = nil then Result := 0 else Result := PCardinal(Str)[-1] - SizeOf(Cardinal);
end;

procedure StrDispose(Str: PTextChar);
begin
  if Str <> nil then FreeMem(PCardinal(Str) - 1);
end;

function StrNew(P: PTextChar): PTextChar;
begin
  if Length(P) = 0 then Result := nil else Result := StrCopy(TextAlloc(Length(P) + 1), P);
end;
