{ Points, rectangles and text. }

function Point(AX, AY: Integer): TPoint;
begin
  Result := Types.Point(AX, AY);
end;

function SmallPoint(AX, AY: SmallInt): TSmallPoint;
begin
  Result.X := AX;
  Result.Y := AY;
end;

function Rect(ALeft, ATop, ARight, ABottom: Integer): TRect;
begin
  Result := Types.Rect(ALeft, ATop, ARight, ABottom);
end;

function Bounds(ALeft, ATop, AWidth, AHeight: Integer): TRect;
begin
  Result := Types.Bounds(ALeft, ATop, AWidth, AHeight);
end;

function PointsEqual(const P1, P2: TPoint): Boolean;
begin
  Result := P1 = P2;
end;

function PointsEqual(const P1, P2: TSmallPoint): Boolean;
begin
  Result := (P1.X = P2.X) and (P1.Y = P2.Y);
end;

function InvalidPoint(X, Y: Integer): Boolean;
begin
  Result := (X = -1) and (Y = -1);
end;

function InvalidPoint(const At: TPoint): Boolean;
begin
  Result := InvalidPoint(At.X, At.Y);
end;

function InvalidPoint(const At: TSmallPoint): Boolean;
begin
  Result := InvalidPoint(At.X, At.Y);
end;

function LineStart(Buffer, BufPos: PChar): PChar;
begin
  Result := BufPos;
  while (Result > Buffer) and (Result[-1] <> #10) do Dec(Result);
end;

procedure BinToHex(BinValue, HexValue: PChar; BinBufSize: Integer);
const
  Digits: array[0..15] of Char = '0123456789ABCDEF';
var
  Index: SizeInt;
begin
  for Index := 0 to 2 * SizeInt(BinBufSize) - 1 do
    HexValue[Index] := Digits[(Ord(BinValue[Index div 2]) shr (4 * Ord(not Odd(Index)))) and 15];
end;

function HexToBin(HexValue, BinValue: PChar; BinBufSize: Integer): Integer;
begin
  Result := 0;
  while (Result < BinBufSize) and (HexValue[0] in HexCharacters) and (HexValue[1] in HexCharacters) do
  begin
    BinValue[Result] := Chr(HexDigitValue(HexValue[0]) * 16 + HexDigitValue(HexValue[1]));
    Inc(HexValue, 2);
    Inc(Result);
  end;
end;

function ExtractStrings(Separators, WhiteSpace: TSysCharSet; Content: PChar; Strings: TStrings;
  AddEmptyStrings: Boolean): Integer;
var
  First: PChar;
  Quote: Char = #0;
  Field: string;
begin
  Result := 0;
  while (Content <> nil) and (Content^ <> #0) do
  begin
    while Content^ in WhiteSpace - [#0] do Inc(Content);
    First := Content;
    while (Content^ <> #0) and ((Quote <> #0) or not (Content^ in Separators + [#10, #13])) do
    begin
      if Content^ = Quote then Quote := #0
      else if (Quote = #0) and (Content^ in ['''', '"']) then Quote := Content^;
      Inc(Content);
    end;
    SetString(Field, First, Content - First);
    Inc(Content, Ord(Content^ <> #0));
    if (Field = '') and not AddEmptyStrings then Continue;
    if Strings <> nil then Strings.Add(Field);
    Inc(Result);
  end;
end;
