{ Turbo Pascal's unit for the screen and the keyboard, on a terminal that obeys ANSI sequences.

  It keeps a copy of the screen, from which a window is redrawn when it scrolls. Output that is not
  a terminal gets the plain text, and input that is not one is read as it comes. }
unit Crt;

{$mode objfpc}
{$H-}

interface

const
  BW40 = 0; CO40 = 1; BW80 = 2; CO80 = 3; Mono = 7; Font8x8 = 256; C40 = CO40; C80 = CO80;
  Black = 0; Blue = 1; Green = 2; Cyan = 3; Red = 4; Magenta = 5; Brown = 6; LightGray = 7;
  DarkGray = 8; LightBlue = 9; LightGreen = 10; LightCyan = 11; LightRed = 12; LightMagenta = 13;
  Yellow = 14; White = 15; Blink = 128;
  Flushing = False; ConsoleMaxX = 1024; ConsoleMaxY = 1024;

type
  TCrtCoord = 1..255;
  TCharAttr = packed record
    Ch: Char;
    Attr: Byte;
  end;
  TConsoleBuf = array[0..ConsoleMaxX * ConsoleMaxY - 1] of TCharAttr;
  PConsoleBuf = ^TConsoleBuf;

var
  CheckBreak, CheckEOF, CheckSnow, DirectVideo: Boolean;
  LastMode: Word = CO80;
  TextAttr: Byte = LightGray;
  WindMin, WindMax: Word;
  WindMinX, WindMinY, WindMaxX, WindMaxY: DWord;
  ScreenWidth: LongInt = 80;
  ScreenHeight: LongInt = 25;
  ConsoleBuf: PConsoleBuf;

procedure AssignCrt(var F: Text);
function KeyPressed: Boolean;
{ A special key gives #0 and then its scan code on the IBM PC. }
function ReadKey: Char;
procedure TextMode(Mode: Word);
procedure Window(Left, Top, Right, Bottom: Byte);
procedure GotoXY(X, Y: TCrtCoord);
function WhereX: TCrtCoord;
function WhereY: TCrtCoord;
procedure ClrScr;
procedure ClrEol;
procedure InsLine;
procedure DelLine;
procedure TextColor(Color: Byte);
procedure TextBackground(Color: Byte);
procedure LowVideo;
procedure HighVideo;
procedure NormVideo;
procedure CursorOn;
procedure CursorOff;
procedure CursorBig;
procedure Delay(Milliseconds: Word);
{ A terminal has no tone generator, so these are silent. }
procedure Sound(Hertz: Word);
procedure NoSound;

implementation

uses
  BaseUnix, Termio;

const
  Escape = #27;

var
  HasScreen, HasKeyboard: Boolean;
  OriginalSettings: Termios;

{$i screen.inc}
{$i keyboard.inc}

procedure Delay(Milliseconds: Word);
var
  Time: TTimeSpec;
begin
  Time.tv_sec := Milliseconds div 1000;
  Time.tv_nsec := Milliseconds mod 1000 * 1000000;
  while (FpNanoSleep(@Time, @Time) < 0) and (errno = ESysEINTR) do
    ;
end;

procedure Sound(Hertz: Word);
begin
end;

procedure NoSound;
begin
end;

procedure WriteBuffer(var F: TextRec);
var
  Index: SizeInt;
begin
  for Index := 0 to F.BufPos - 1 do
    PutCharacter(PChar(F.BufPtr)[Index]);
  F.BufPos := 0;
  Present;
end;

{ Reads a line from the keyboard, showing it as it is typed. }
procedure EditLine(var F: TextRec);
var
  Key: Char;
begin
  repeat
    Key := ReadKey;
    if Key = #0 then
      ReadKey
    else if (Key = #8) and (F.BufEnd > 0) then
    begin
      Dec(F.BufEnd);
      PutText(#8' '#8);
    end
    else if (Key = #13) or (Key >= ' ') and (F.BufEnd < F.BufSize - 1) then
    begin
      if Key = #13 then
        Key := #10;
      PChar(F.BufPtr)[F.BufEnd] := Key;
      Inc(F.BufEnd);
      PutText(Key);
    end;
  until (Key = #10) or (Key = EndOfInput) and (CheckEOF or KeyboardClosed);
end;

procedure ReadBuffer(var F: TextRec);
begin
  F.BufPos := 0;
  F.BufEnd := 0;
  if HasKeyboard then
    EditLine(F)
  else if KeyPressed or AwaitInput(-1) then
    repeat
      PChar(F.BufPtr)[F.BufEnd] := TakeByte;
      Inc(F.BufEnd);
    until (Unread = '') or (F.BufEnd = F.BufSize);
end;

procedure OpenConsole(var F: TextRec);
begin
  F.CloseFunc := nil;
  F.FlushFunc := nil;
  F.InOutFunc := @ReadBuffer;
  F.Handle := StdInputHandle;
  if F.Mode = fmInput then
    Exit;
  F.Mode := fmOutput;
  F.Handle := StdOutputHandle;
  F.InOutFunc := @WriteBuffer;
  F.FlushFunc := @WriteBuffer;
end;

procedure AssignCrt(var F: Text);
begin
  Assign(F, '');
  TextRec(F).OpenFunc := @OpenConsole;
end;

procedure OpenTerminal;
var
  Settings: Termios;
begin
  HasScreen := IsATTY(StdOutputHandle) = 1;
  HasKeyboard := TCGetAttr(StdInputHandle, OriginalSettings) = 0;
  if HasKeyboard then
  begin
    Settings := OriginalSettings;
    CFMakeRaw(Settings);
    Settings.c_oflag := OriginalSettings.c_oflag;
    TCSetAttr(StdInputHandle, TCSANOW, Settings);
  end;
  OpenScreen;
  if HasScreen and HasKeyboard then
    AskForCursor;
  Flush(Output);
  AssignCrt(Output);
  Rewrite(Output);
  AssignCrt(Input);
  Reset(Input);
end;

procedure CloseTerminal;
begin
  NormVideo;
  ShowAttribute(TextAttr);
  CursorOn;
  if HasKeyboard then
    TCSetAttr(StdInputHandle, TCSANOW, OriginalSettings);
end;

initialization
  OpenTerminal;
finalization
  CloseTerminal;
end.
