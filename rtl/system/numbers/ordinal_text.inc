{ Integers, booleans and enumerations to text and back. }

{ Stores Count characters, right-aligned in Width. }
procedure SetPadded(var Destination: ShortString; Capacity: SizeInt; Characters: PChar;
  Count, Width: SizeInt);
var
  Padding: SizeInt;
begin
  Padding := Smaller(Larger(Smaller(Width, High(ShortString)) - Count, 0), Capacity);
  Count := Smaller(Count, Capacity - Padding);
  FillChar(Destination[1], Padding, ' ');
  Move(Characters^, CharactersOf(Destination)[Padding], Count);
  Destination[0] := Chr(Padding + Count);
end;

type
  { The characters run from Start to the end. }
  TIntegerText = record
    Start: SizeInt;
    Characters: array[0..23] of Char;
  end;

procedure FormatInteger(out Text: TIntegerText; Magnitude: QWord; Negative: Boolean);
var
  Start: SizeInt;
  Rest: QWord;
begin
  Start := Length(Text.Characters);
  repeat
    Rest := Magnitude div 10;
    Dec(Start);
    Text.Characters[Start] := Chr(Ord('0') + Byte(Magnitude - Rest * 10));
    Magnitude := Rest;
  until Magnitude = 0;
  if Negative then
  begin
    Dec(Start);
    Text.Characters[Start] := '-';
  end;
  Text.Start := Start;
end;

function MagnitudeOf(Value: Int64): QWord; inline;
begin
  if Value < 0 then
    Result := QWord(-Value)
  else
    Result := QWord(Value);
end;

procedure SetInteger(var Destination: ShortString; Capacity: SizeInt; Magnitude: QWord;
  Negative: Boolean; Width: SizeInt);
var
  Text: TIntegerText;
begin
  FormatInteger(Text, Magnitude, Negative);
  SetPadded(Destination, Capacity, @Text.Characters[Text.Start],
    Length(Text.Characters) - Text.Start, Width);
end;

procedure pxx_str_signed(var Destination: ShortString; Capacity: SizeInt; Value: Int64;
  Width: LongInt);
begin
  SetInteger(Destination, Capacity, MagnitudeOf(Value), Value < 0, Width);
end;

procedure pxx_str_unsigned(var Destination: ShortString; Capacity: SizeInt; Value: QWord;
  Width: LongInt);
begin
  SetInteger(Destination, Capacity, Value, False, Width);
end;

const
  BooleanNames: array[Boolean] of PChar = ('FALSE', 'TRUE');

procedure pxx_str_boolean(var Destination: ShortString; Capacity: SizeInt; Value: Boolean;
  Width: LongInt);
begin
  SetPadded(Destination, Capacity, BooleanNames[Ord(Value) <> 0], 4 + Ord(Ord(Value) = 0), Width);
end;

function FindEnumName(Value: LongInt; Names: PPxxEnumName): PShortString;
begin
  while (Names^.Name <> nil) and (Names^.Value <> Value) do
    Inc(Names);
  Result := Names^.Name;
end;

{ Unlike everything else, a name is aligned to the left. }
procedure pxx_str_enum(var Destination: ShortString; Capacity: SizeInt; Value: LongInt;
  Names: PPxxEnumName; Width: LongInt);
var
  Name: PShortString;
begin
  Name := FindEnumName(Value, Names);
  if Name = nil then
    pxx_runtime_error(ErrorInvalidEnumeration);
  pxx_short_concat(Destination, Capacity, Name^,
    Space(Larger(Smaller(Width, High(ShortString)) - Length(Name^), 0)));
end;

function InPowerOfTwoBase(Value: QWord; Digits: Byte; BitsPerDigit: SizeInt): ShortString;
const
  Symbols: array[0..15] of Char = '0123456789ABCDEF';
var
  Index: SizeInt;
begin
  Result[0] := Chr(Digits);
  for Index := Digits downto 1 do
  begin
    Result[Index] := Symbols[Byte(Value) and (1 shl BitsPerDigit - 1)];
    Value := Value shr BitsPerDigit;
  end;
end;

function HexStr(Value: LongInt; Digits: Byte): ShortString;
begin
  Result := InPowerOfTwoBase(DWord(Value), Digits, 4);
end;

function HexStr(Value: Int64; Digits: Byte): ShortString;
begin
  Result := InPowerOfTwoBase(QWord(Value), Digits, 4);
end;

function HexStr(Value: QWord; Digits: Byte): ShortString;
begin
  Result := InPowerOfTwoBase(Value, Digits, 4);
end;

function OctStr(Value: LongInt; Digits: Byte): ShortString;
begin
  Result := InPowerOfTwoBase(DWord(Value), Digits, 3);
end;

function OctStr(Value: Int64; Digits: Byte): ShortString;
begin
  Result := InPowerOfTwoBase(QWord(Value), Digits, 3);
end;

function OctStr(Value: QWord; Digits: Byte): ShortString;
begin
  Result := InPowerOfTwoBase(Value, Digits, 3);
end;

function BinStr(Value: LongInt; Digits: Byte): ShortString;
begin
  Result := InPowerOfTwoBase(DWord(Value), Digits, 1);
end;

function BinStr(Value: Int64; Digits: Byte): ShortString;
begin
  Result := InPowerOfTwoBase(QWord(Value), Digits, 1);
end;

function BinStr(Value: QWord; Digits: Byte): ShortString;
begin
  Result := InPowerOfTwoBase(Value, Digits, 1);
end;

function HexStr(Value: Pointer): ShortString;
begin
  Result := InPowerOfTwoBase(PtrUInt(Value), 2 * SizeOf(Value), 4);
end;

type
  { Text that Val is reading. Position counts the characters taken. }
  TScanner = record
    Characters: PChar;
    Count, Position: SizeInt;
  end;

{ Returns #0 at the end. }
function Peek(const Scanner: TScanner): Char; inline;
begin
  if Scanner.Position < Scanner.Count then
    Result := Scanner.Characters[Scanner.Position]
  else
    Result := #0;
end;

{ Takes the next character if it is Wanted, in either case. }
function Accept(var Scanner: TScanner; Wanted: Char): Boolean;
begin
  Result := UpCase(Peek(Scanner)) = Wanted;
  Inc(Scanner.Position, Ord(Result));
end;

procedure StartScanner(out Scanner: TScanner; Source: PChar; Count: SizeInt);
begin
  Scanner.Characters := Source;
  Scanner.Count := Count;
  Scanner.Position := 0;
  while Peek(Scanner) = ' ' do
    Inc(Scanner.Position);
end;

{ Returns True for a minus. }
function ScanSign(var Scanner: TScanner): Boolean;
begin
  Result := not Accept(Scanner, '+') and Accept(Scanner, '-');
end;

function ScanBase(var Scanner: TScanner): Byte;
begin
  if (Peek(Scanner) = '0') and (Scanner.Position + 1 < Scanner.Count)
    and (UpCase(Scanner.Characters[Scanner.Position + 1]) = 'X') then
    Inc(Scanner.Position);
  case Peek(Scanner) of
    '$', 'x', 'X': Result := 16;
    '%': Result := 2;
    '&': Result := 8;
  else
    Exit(10);
  end;
  Inc(Scanner.Position);
end;

function DigitValue(Digit: Char): Byte; inline;
begin
  case Digit of
    '0'..'9': Result := Ord(Digit) - Ord('0');
    'a'..'f': Result := Ord(Digit) - Ord('a') + 10;
    'A'..'F': Result := Ord(Digit) - Ord('A') + 10;
  else
    Result := High(Byte);
  end;
end;

{ Reads digits up to the end or a zero character. On a fault, Position is left at it. }
function ScanMagnitude(var Scanner: TScanner; Base: Byte; Limit: QWord; out Value: QWord): Boolean;
var
  Digit: Byte;
begin
  Value := 0;
  repeat
    Digit := DigitValue(Peek(Scanner));
    if (Digit >= Base) or (Value > Limit shr 5) and (Value > (Limit - Digit) div Base) then
      Exit(False);
    Value := Value * Base + Digit;
    Inc(Scanner.Position);
  until Peek(Scanner) = #0;
  Result := True;
end;

{ As in FPC, only the limits of 64 bits make a fault. Outside base ten, a number may set the sign
  bit of its Size. }
function ScanInteger(Source: PChar; Count, Size: SizeInt; Signed: Boolean;
  out Code: SizeInt): Int64;
var
  Scanner: TScanner;
  Negative: Boolean;
  Base: Byte;
  Limit, Magnitude: QWord;
begin
  StartScanner(Scanner, Source, Count);
  while Peek(Scanner) in [' ', #9] do
    Inc(Scanner.Position);
  Negative := ScanSign(Scanner);
  Base := ScanBase(Scanner);
  { As in FPC, a number need only fit a machine word, whatever narrower variable receives it. }
  Limit := High(QWord) shr (64 - 8 * Larger(Size, SizeOf(Pointer)));
  if Signed and (Base = 10) then
    Limit := Limit shr 1 + QWord(Ord(Negative));
  if Negative and not Signed or not ScanMagnitude(Scanner, Base, Limit, Magnitude) then
  begin
    Code := Scanner.Position + 1;
    Exit(0);
  end;
  Code := 0;
  Result := Int64(Magnitude);
  if Negative then
    Result := -Result
  else if Signed and (Base <> 10) then
    Result := SarInt64(Result shl (64 - 8 * Size), 64 - 8 * Size);
end;

function pxx_val_signed(Source: PChar; Count, Size: SizeInt; out Code: SizeInt): Int64;
begin
  Result := ScanInteger(Source, Count, Size, True, Code);
end;

function pxx_val_unsigned(Source: PChar; Count, Size: SizeInt; out Code: SizeInt): QWord;
begin
  Result := QWord(ScanInteger(Source, Count, Size, False, Code));
end;

{ A fault lies just past the longest beginning that some name shares. }
function pxx_val_enum(Source: PChar; Count: SizeInt; Names: PPxxEnumName;
  out Code: SizeInt): LongInt;
var
  Scanner: TScanner;
  Index: SizeInt;
begin
  Code := 1;
  while Names^.Name <> nil do
  begin
    StartScanner(Scanner, Source, Count);
    Index := 1;
    while (Index <= Length(Names^.Name^)) and Accept(Scanner, UpCase(Names^.Name^[Index])) do
      Inc(Index);
    if (Index > Length(Names^.Name^)) and (Scanner.Position = Count) then
    begin
      Code := 0;
      Exit(Names^.Value);
    end;
    Code := Larger(Code, Scanner.Position + 1);
    Inc(Names);
  end;
  Result := 0;
end;
