{ Read, ReadLn and ReadStr. A line ends with LF, CR or both. }

const
  EndOfText = -1;
  ControlZ = 26;

function RefillBuffer(var F: TextRec): Boolean;
begin
  { A prompt must be out before the program waits for its answer. }
  if (F.Handle = StdInputHandle) and (TextRec(Output).BufPos > 0)
    and (TextRec(Output).Mode = fmOutput) then
    Flush(Output);
  TTextDriver(F.InOutFunc)(F);
  Result := F.BufPos < F.BufEnd;
end;

{ The next byte, which is not taken, or EndOfText. }
function PeekText(var F: TextRec): SizeInt; inline;
begin
  if (F.BufPos >= F.BufEnd) and not RefillBuffer(F) then
    Exit(EndOfText);
  Result := Ord(BufferedText(F)^);
  if (Result = ControlZ) and CtrlZMarksEOF then
    Result := EndOfText;
end;

function IsLineEnd(Next: SizeInt): Boolean; inline;
begin
  Result := (Next = 10) or (Next = 13) or (Next = EndOfText);
end;

{ The number of characters of the current line that are in the buffer. Zero at the line's end. }
function BufferedLineLength(var F: TextRec): SizeInt;
var
  Characters: PChar;
  Limit: SizeInt;
begin
  Result := 0;
  if PeekText(F) = EndOfText then
    Exit;
  Characters := BufferedText(F);
  Limit := F.BufEnd - F.BufPos;
  while (Result < Limit) and ((Characters[Result] > Chr(ControlZ))
    or not IsLineEnd(Ord(Characters[Result]))
    and not (CtrlZMarksEOF and (Ord(Characters[Result]) = ControlZ))) do
    Inc(Result);
end;

{ Reads up to the end of the line, or Capacity characters. Returns their number. }
function ReadCharacters(var F: TextRec; Target: PChar; Capacity: SizeInt): SizeInt;
var
  Count: SizeInt;
begin
  Result := 0;
  if ReadyToRead(F) then
    while Result < Capacity do
    begin
      Count := Smaller(BufferedLineLength(F), Capacity - Result);
      if Count = 0 then
        Exit;
      Move(BufferedText(F)^, Target[Result], Count);
      Inc(F.BufPos, Count);
      Inc(Result, Count);
    end;
end;

procedure pxx_read_short(var F: Text; var Destination: ShortString; Capacity: SizeInt);
begin
  Destination[0] := Chr(ReadCharacters(TextRec(F), CharactersOf(Destination), Capacity));
end;

procedure pxx_read_pchar(var F: Text; Destination: PChar);
begin
  Destination[ReadCharacters(TextRec(F), Destination, High(SizeInt))] := #0;
end;

procedure pxx_read_chars(var F: Text; Destination: PChar; Capacity: SizeInt; ZeroBased: Boolean);
var
  Count: SizeInt;
begin
  Count := ReadCharacters(TextRec(F), Destination, Capacity);
  if Count < Capacity then
    Destination[Count] := #0;
end;

procedure pxx_read_ansi(var F: Text; var Destination: Pointer; CodePage: Word);
var
  Start, Count: SizeInt;
begin
  pxx_ansi_release(Destination);
  if not ReadyToRead(TextRec(F)) then
    Exit;
  Count := BufferedLineLength(TextRec(F));
  while Count > 0 do
  begin
    Start := LengthOf(Destination);
    pxx_ansi_set_length(Destination, Start + Count, TextRec(F).CodePage);
    Move(BufferedText(TextRec(F))^, PChar(Destination)[Start], Count);
    Inc(TextRec(F).BufPos, Count);
    Count := BufferedLineLength(TextRec(F));
  end;
  pxx_ansi_from_ansi(Destination, Destination, CodePage);
end;

procedure pxx_read_unicode(var F: Text; var Destination: Pointer);
var
  Line: Pointer;
begin
  Line := nil;
  pxx_read_ansi(F, Line, CP_NONE);
  pxx_unicode_from_ansi(Destination, Line);
  pxx_ansi_release(Line);
end;

function pxx_read_char(var F: Text): Char;
begin
  if not ReadyToRead(TextRec(F)) then
    Exit(#0);
  if PeekText(TextRec(F)) = EndOfText then
    Exit(Chr(ControlZ));
  Result := BufferedText(TextRec(F))^;
  Inc(TextRec(F).BufPos);
end;

function pxx_read_widechar(var F: Text): WideChar;
var
  Bytes: array[0..3] of Char;
  Count: SizeInt;
  Converted: Pointer;
begin
  Bytes[0] := pxx_read_char(F);
  Count := 1;
  if EncodingOf(TextRec(F).CodePage) = CP_UTF8 then
    while (Count < Utf8SequenceSize(Ord(Bytes[0]))) and (PeekText(TextRec(F)) and $1C0 = $80) do
    begin
      Bytes[Count] := pxx_read_char(F);
      Inc(Count);
    end;
  Converted := nil;
  SetWideFromAnsi(Converted, @Bytes[0], Count, TextRec(F).CodePage);
  Result := PWideChar(pxx_string_characters(Converted))^;
  pxx_ansi_release(Converted);
end;

procedure pxx_read_line(var F: Text);
var
  Next: SizeInt;
begin
  if not ReadyToRead(TextRec(F)) then
    Exit;
  repeat
    Next := PeekText(TextRec(F));
    if Next = EndOfText then
      Exit;
    Inc(TextRec(F).BufPos);
  until IsLineEnd(Next);
  if (Next = 13) and (PeekText(TextRec(F)) = 10) then
    Inc(TextRec(F).BufPos);
end;

{ Skips blanks, line ends and other control characters, and reads up to the next one. }
function ReadWord(var F: TextRec): ShortString;
var
  Next: SizeInt;
begin
  Result := '';
  if not ReadyToRead(F) then
    Exit;
  repeat
    Next := PeekText(F);
    if (Next = EndOfText) or (Next <= Ord(' ')) and (Length(Result) > 0) then
      Exit;
    if Next > Ord(' ') then
      AppendCharacter(Result, Chr(Next));
    Inc(F.BufPos);
  until Length(Result) = High(Result);
end;

procedure CheckParsed(Code: SizeInt);
begin
  if (Code <> 0) and (InOutRes = 0) then
    InOutRes := ErrorInvalidNumber;
end;

{ At the end of the file an integer is zero, where a real is an error; so it is in FPC. }
function ReadInteger(var F: TextRec; Signed: Boolean): Int64;
var
  Token: ShortString;
  Code: SizeInt;
begin
  Token := ReadWord(F);
  if Length(Token) = 0 then
    Exit(0);
  Result := ScanInteger(CharactersOf(Token), Length(Token), SizeOf(Int64), Signed, Code);
  CheckParsed(Code);
end;

function pxx_read_signed(var F: Text): Int64;
begin
  Result := ReadInteger(TextRec(F), True);
end;

function pxx_read_unsigned(var F: Text): QWord;
begin
  Result := QWord(ReadInteger(TextRec(F), False));
end;

function pxx_read_real(var F: Text): ValReal;
var
  Token: ShortString;
  Code: SizeInt;
begin
  Token := ReadWord(TextRec(F));
  Result := pxx_val_real(CharactersOf(Token), Length(Token), Code);
  CheckParsed(Code);
end;

function pxx_read_currency(var F: Text): Currency;
var
  Token: ShortString;
  Code: SizeInt;
begin
  Token := ReadWord(TextRec(F));
  Result := pxx_val_currency(CharactersOf(Token), Length(Token), Code);
  CheckParsed(Code);
end;

function pxx_read_enum(var F: Text; Names: PPxxEnumName): LongInt;
var
  Token: ShortString;
  Code: SizeInt;
begin
  Token := ReadWord(TextRec(F));
  Result := pxx_val_enum(CharactersOf(Token), Length(Token), Names, Code);
  CheckParsed(Code);
end;

function Eof(var F: Text): Boolean;
begin
  Result := not ReadyToRead(TextRec(F)) or (PeekText(TextRec(F)) = EndOfText);
end;

function Eoln(var F: Text): Boolean;
begin
  Result := not ReadyToRead(TextRec(F)) or IsLineEnd(PeekText(TextRec(F)));
end;

function SeekEoln(var F: Text): Boolean;
begin
  while not Eof(F) and (BufferedText(TextRec(F))^ in [' ', #9]) do
    Inc(TextRec(F).BufPos);
  Result := Eoln(F);
end;

function SeekEof(var F: Text): Boolean;
begin
  while not Eof(F) and (BufferedText(TextRec(F))^ in [' ', #9, #10, #13]) do
    Inc(TextRec(F).BufPos);
  Result := Eof(F);
end;

function Eof: Boolean;
begin
  Result := Eof(Input);
end;

function Eoln: Boolean;
begin
  Result := Eoln(Input);
end;

function SeekEof: Boolean;
begin
  Result := SeekEof(Input);
end;

function SeekEoln: Boolean;
begin
  Result := SeekEoln(Input);
end;

{ The driver of ReadStr: the string is the buffer, and there is no more. }
procedure ReadNothing(var F: TextRec);
begin
end;

procedure pxx_readstr_begin(var F: Text; Source: Pointer);
begin
  ClearText(TextRec(F));
  TextRec(F).Mode := fmInput;
  TextRec(F).InOutFunc := @ReadNothing;
  TextRec(F).BufPtr := Source;
  TextRec(F).BufEnd := LengthOf(Source);
  TextRec(F).CodePage := CodePageOf(Source);
end;
