{ Crt's screen. Coordinates here count from 1 and from the screen's corner, not the window's. }

const
  LargestSide = High(TCrtCoord);
  TabWidth = 8;

var
  Cells: array[0..LargestSide * LargestSide - 1] of TCharAttr;
  CursorX, CursorY: LongInt;
  { What the terminal has been told, and what it is about to be. }
  ShownX, ShownY: LongInt;
  ShownAttribute: Byte = LightGray;
  Unsent: ShortString;

procedure SendAll;
begin
  if Unsent <> '' then
    FpWrite(StdOutputHandle, Unsent[1], Length(Unsent));
  Unsent := '';
end;

procedure Send(const Text: ShortString);
begin
  if Length(Unsent) + Length(Text) > High(Unsent) then
    SendAll;
  Unsent := Unsent + Text;
end;

procedure Command(const Sequence: ShortString);
begin
  if HasScreen then
    Send(Escape + '[' + Sequence);
end;

procedure ShowAttribute(Attribute: Byte);
const
  AnsiColors: array[Black..LightGray] of Char = '04261537';
var
  Sequence: ShortString;
begin
  if Attribute = ShownAttribute then
    Exit;
  ShownAttribute := Attribute;
  Sequence := '0';
  if Attribute and DarkGray <> 0 then
    Sequence := Sequence + ';1';
  if Attribute and Blink <> 0 then
    Sequence := Sequence + ';5';
  if Attribute and 7 <> LightGray then
    Sequence := Sequence + ';3' + AnsiColors[Attribute and 7];
  if Attribute shr 4 and 7 <> Black then
    Sequence := Sequence + ';4' + AnsiColors[Attribute shr 4 and 7];
  Command(Sequence + 'm');
end;

procedure ShowCursorAt(X, Y: LongInt);
var
  Sequence: ShortString;
begin
  if (X = ShownX) and (Y = ShownY) then
    Exit;
  ShownX := X;
  ShownY := Y;
  WriteStr(Sequence, Y, ';', X, 'H');
  Command(Sequence);
end;

procedure Present;
begin
  ShowCursorAt(CursorX, CursorY);
  SendAll;
end;

function CellIndex(X, Y: LongInt): SizeInt;
begin
  Result := (Y - 1) * ScreenWidth + X - 1;
end;

procedure ShowCell(X, Y: LongInt);
begin
  ShowCursorAt(X, Y);
  ShowAttribute(Cells[CellIndex(X, Y)].Attr);
  Send(Cells[CellIndex(X, Y)].Ch);
  Inc(ShownX);
end;

{ From column Left to the window's right edge. }
procedure BlankCells(Left, Top, Bottom: LongInt);
var
  Y: LongInt;
begin
  for Y := Top to Bottom do
    FillWord(Cells[CellIndex(Left, Y)], LongInt(WindMaxX) - Left + 1, Ord(' ') or TextAttr shl 8);
end;

procedure Redraw(Left, Top, Bottom: LongInt);
var
  X, Y: LongInt;
begin
  if HasScreen then
    for Y := Top to Bottom do
      for X := Left to WindMaxX do
        ShowCell(X, Y);
end;

procedure CopyRow(Source, Target: LongInt);
begin
  Move(Cells[CellIndex(WindMinX, Source)], Cells[CellIndex(WindMinX, Target)],
    (WindMaxX - WindMinX + 1) * SizeOf(TCharAttr));
end;

procedure RemoveRow(Row: LongInt);
var
  Y: LongInt;
begin
  for Y := Row + 1 to WindMaxY do
    CopyRow(Y, Y - 1);
  BlankCells(WindMinX, WindMaxY, WindMaxY);
end;

function WindowIsScreen: Boolean;
begin
  Result := (WindMinX = 1) and (WindMinY = 1) and (WindMaxX = ScreenWidth)
    and (WindMaxY = ScreenHeight);
end;

{ Where it can, the terminal does the scrolling, and so keeps what leaves the screen. }
procedure NextLine;
begin
  CursorX := WindMinX;
  if CursorY < WindMaxY then
  begin
    Inc(CursorY);
    Exit;
  end;
  RemoveRow(WindMinY);
  if HasScreen and WindowIsScreen then
  begin
    ShowCursorAt(CursorX, CursorY);
    ShowAttribute(TextAttr);
    Send(#10);
  end
  else
    Redraw(WindMinX, WindMinY, WindMaxY);
end;

procedure PutVisible(Character: Char);
begin
  Cells[CellIndex(CursorX, CursorY)].Ch := Character;
  Cells[CellIndex(CursorX, CursorY)].Attr := TextAttr;
  if HasScreen then
    ShowCell(CursorX, CursorY);
  Inc(CursorX);
  if CursorX > WindMaxX then
    NextLine;
end;

procedure PutCharacter(Character: Char);
begin
  { A bell, and the later bytes of a UTF-8 sequence, take no cell. }
  if not HasScreen or (Character in [#7, #$80..#$BF]) then
    Send(Character);
  case Character of
    #7, #$80..#$BF: ;
    #8: Dec(CursorX, Ord(CursorX > WindMinX));
    #9:
      repeat
        PutVisible(' ');
      until WhereX mod TabWidth = 1;
    #10: NextLine;
    #13: CursorX := WindMinX;
  else
    PutVisible(Character);
  end;
end;

procedure PutText(const Text: ShortString);
var
  Character: Char;
begin
  for Character in Text do
    PutCharacter(Character);
  Present;
end;

procedure SetWindow(Left, Top, Right, Bottom: Byte);
begin
  WindMinX := Left;
  WindMinY := Top;
  WindMaxX := Right;
  WindMaxY := Bottom;
  WindMin := (Top - 1) shl 8 or (Left - 1);
  WindMax := (Bottom - 1) shl 8 or (Right - 1);
  CursorX := Left;
  CursorY := Top;
end;

function Side(Reported: Word; Usual: LongInt): LongInt;
begin
  if Reported = 0 then
    Result := Usual
  else if Reported > LargestSide then
    Result := LargestSide
  else
    Result := Reported;
end;

procedure OpenScreen;
var
  Size: TWinSize;
begin
  if FpIOCtl(StdOutputHandle, TIOCGWINSZ, @Size) = 0 then
  begin
    ScreenWidth := Side(Size.ws_col, ScreenWidth);
    ScreenHeight := Side(Size.ws_row, ScreenHeight);
  end;
  ConsoleBuf := PConsoleBuf(@Cells);
  SetWindow(1, 1, ScreenWidth, ScreenHeight);
  BlankCells(1, 1, ScreenHeight);
  ShownX := 1;
  ShownY := 1;
end;

procedure Window(Left, Top, Right, Bottom: Byte);
begin
  if (Left < 1) or (Top < 1) or (Left > Right) or (Top > Bottom) or (Right > ScreenWidth)
    or (Bottom > ScreenHeight) then
    Exit;
  SetWindow(Left, Top, Right, Bottom);
  Present;
end;

procedure GotoXY(X, Y: TCrtCoord);
begin
  if (Byte(X) = 0) or (Byte(Y) = 0) or (WindMinX + X - 1 > WindMaxX)
    or (WindMinY + Y - 1 > WindMaxY) then
    Exit;
  CursorX := WindMinX + X - 1;
  CursorY := WindMinY + Y - 1;
  Present;
end;

function WhereX: TCrtCoord;
begin
  Result := CursorX - WindMinX + 1;
end;

function WhereY: TCrtCoord;
begin
  Result := CursorY - WindMinY + 1;
end;

procedure ClrScr;
begin
  BlankCells(WindMinX, WindMinY, WindMaxY);
  ShowAttribute(TextAttr);
  if WindowIsScreen then
    Command('2J')
  else
    Redraw(WindMinX, WindMinY, WindMaxY);
  ShownX := 0;
  GotoXY(1, 1);
end;

procedure ClrEol;
begin
  BlankCells(CursorX, CursorY, CursorY);
  Redraw(CursorX, CursorY, CursorY);
  Present;
end;

procedure InsLine;
var
  Y: LongInt;
begin
  for Y := WindMaxY downto CursorY + 1 do
    CopyRow(Y - 1, Y);
  BlankCells(WindMinX, CursorY, CursorY);
  Redraw(WindMinX, CursorY, WindMaxY);
  Present;
end;

procedure DelLine;
begin
  RemoveRow(CursorY);
  Redraw(WindMinX, CursorY, WindMaxY);
  Present;
end;

procedure TextMode(Mode: Word);
begin
  LastMode := Mode;
  NormVideo;
  SetWindow(1, 1, ScreenWidth, ScreenHeight);
  ClrScr;
end;

procedure TextColor(Color: Byte);
begin
  TextAttr := TextAttr and $70 or Color and White or Blink * Ord(Color > White);
end;

procedure TextBackground(Color: Byte);
begin
  TextAttr := TextAttr and $8F or (Color and 7) shl 4;
end;

procedure LowVideo;
begin
  TextAttr := TextAttr and not DarkGray;
end;

procedure HighVideo;
begin
  TextAttr := TextAttr or DarkGray;
end;

procedure NormVideo;
begin
  TextAttr := LightGray;
end;

procedure CursorOn;
begin
  Command('?25h');
  SendAll;
end;

procedure CursorOff;
begin
  Command('?25l');
  SendAll;
end;

procedure CursorBig;
begin
  Command('2 q');
  CursorOn;
end;
