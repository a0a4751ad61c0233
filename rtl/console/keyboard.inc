{ Crt's keyboard: turns a terminal's escape sequences into the IBM PC's scan codes. }

const
  EndOfInput = #26;
  { A lone Escape is told from the start of a sequence by the pause after it. }
  SequencePause = 20;

var
  Unread: ShortString;
  KeyboardClosed: Boolean;
  PendingScanCode: Byte;

{ Waits up to Timeout milliseconds, or for ever if it is negative, for more bytes. }
function AwaitInput(Timeout: LongInt): Boolean;
var
  Poll: TPollFd;
  Count: TSSize;
begin
  Poll.fd := StdInputHandle;
  Poll.events := POLLIN;
  repeat
    Count := FpPoll(@Poll, 1, Timeout);
  until (Count >= 0) or (errno <> ESysEINTR);
  if (Count <= 0) or (Length(Unread) = High(Unread)) then
    Exit(False);
  Count := FpRead(StdInputHandle, Unread[Length(Unread) + 1], High(Unread) - Length(Unread));
  Result := Count > 0;
  KeyboardClosed := not Result;
  if Result then
    SetLength(Unread, Length(Unread) + Count);
end;

function HasByte(Timeout: LongInt): Boolean;
begin
  Result := (Unread <> '') or AwaitInput(Timeout);
end;

function TakeByte: Char;
begin
  Result := Unread[1];
  Delete(Unread, 1, 1);
end;

{ Reads what follows `Escape [` or `Escape O`: up to two numbers, and the final character. }
function ReadSequence(out First, Second: Word): Char;
var
  Number: PWord;
begin
  First := 0;
  Second := 0;
  Number := @First;
  repeat
    if not HasByte(SequencePause) then
      Exit(#0);
    Result := TakeByte;
    if Result = ';' then
      Number := @Second
    else if Result in ['0'..'9'] then
      Number^ := Word(Number^ * 10 + Ord(Result) - Ord('0'));
  until Result >= '@';
end;

{ Zero for a key that the PC lacks. }
function ScanCodeOfSequence: Byte;
const
  Finals = 'ABCDHFPQRSZ';
  ByFinal: array[0..Length(Finals)] of Byte = (0, 72, 80, 77, 75, 71, 79, 59, 60, 61, 62, 15);
  ByNumber: array[0..24] of Byte = (0, 71, 82, 83, 79, 73, 81, 71, 79, 0, 0, 59, 60, 61, 62, 63, 0,
    64, 65, 66, 67, 68, 0, 133, 134);
var
  Last: Char;
  Number, Modifiers: Word;
begin
  Last := ReadSequence(Number, Modifiers);
  if (Last = '~') and (Number <= High(ByNumber)) then
    Result := ByNumber[Number]
  else
    Result := ByFinal[Pos(Last, Finals)];
end;

function ScanCodeWithAlt(Key: Char): Byte;
const
  Rows = 'QWERTYUIOP    ASDFGHJKL     ZXCVBNM';
  Digits = '1234567890-=';
begin
  Result := 0;
  if UpCase(Key) in ['A'..'Z'] then
    Result := 15 + Pos(UpCase(Key), Rows)
  else if Pos(Key, Digits) > 0 then
    Result := 119 + Pos(Key, Digits);
end;

function KeyPressed: Boolean;
begin
  Result := (PendingScanCode <> 0) or HasByte(0);
end;

function ReadKey: Char;
begin
  if PendingScanCode <> 0 then
  begin
    Result := Chr(PendingScanCode);
    PendingScanCode := 0;
    Exit;
  end;
  repeat
    if not HasByte(-1) then
      Exit(EndOfInput);
    Result := TakeByte;
    if Result = #127 then
      Exit(#8);
    if (Result <> Escape) or not HasByte(SequencePause) or (Unread[1] = Escape) then
      Exit;
    Result := TakeByte;
    if Result in ['[', 'O'] then
      PendingScanCode := ScanCodeOfSequence
    else
      PendingScanCode := ScanCodeWithAlt(Result);
  until PendingScanCode <> 0;
  Result := #0;
end;

{ The terminal answers with `Escape [ row ; column R`. Keys typed before that are kept. }
procedure AskForCursor;
const
  Patience = 200;
var
  TypedAhead: ShortString;
  Row, Column: Word;
begin
  Command('6n');
  SendAll;
  while Pos(Escape + '[', Unread) = 0 do
    if not AwaitInput(Patience) then
      Exit;
  TypedAhead := Copy(Unread, 1, Pos(Escape + '[', Unread) - 1);
  Delete(Unread, 1, Length(TypedAhead) + 2);
  if (ReadSequence(Row, Column) = 'R') and (Row in [1..ScreenHeight])
    and (Column in [1..ScreenWidth]) then
  begin
    CursorX := Column;
    CursorY := Row;
    ShownX := Column;
    ShownY := Row;
  end;
  Unread := TypedAhead + Unread;
end;
