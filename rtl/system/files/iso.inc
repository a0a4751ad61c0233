{ Reading and writing as standard Pascal has them, for the modes iso and extendedpascal. }

procedure pxx_iso_write_text(var F: Text; const Value: RawByteString; Width: LongInt);
begin
  if (Width >= 0) and (Width < Length(Value)) then
    pxx_write_chars(F, PChar(Value), Width, False, 0)
  else
    pxx_write_ansi(F, Pointer(Value), Width);
end;

procedure pxx_iso_write_boolean(var F: Text; Value: Boolean; Width: LongInt);
begin
  if Value then
    pxx_iso_write_text(F, 'true', Width)
  else
    pxx_iso_write_text(F, 'false', Width);
end;

procedure pxx_iso_write_real(var F: Text; Value: ValReal; Kind: TPxxRealKind;
  Width, Decimals: LongInt);
var
  Digits: ShortString;
  Exponent: SizeInt;
begin
  pxx_str_real(Digits, High(Digits), Value, Kind, Width, Decimals);
  Exponent := Pos('E', Digits);
  if Exponent > 0 then
    Digits[Exponent] := 'e';
  pxx_write_short(F, Digits, Width);
end;

{ The end of a line reads as one space. }
function pxx_iso_read_char(var F: Text): Char;
begin
  if not ReadyToRead(TextRec(F)) or not IsLineEnd(PeekText(TextRec(F))) then
    Exit(pxx_read_char(F));
  pxx_read_line(F);
  Result := ' ';
end;

type
  TNumberCharacters = set of Char;

{ Moves at most Limit characters of the allowed ones to Number. Returns whether there were any. }
function TakeCharacters(var F: Text; var Number: ShortString; const Allowed: TNumberCharacters;
  Limit: SizeInt = High(ShortString)): Boolean;
begin
  Result := False;
  while (Limit > 0) and (PeekText(TextRec(F)) <> EndOfText)
    and (Chr(PeekText(TextRec(F))) in Allowed) do
  begin
    Number := Number + pxx_read_char(F);
    Dec(Limit);
    Result := True;
  end;
end;

{ Passes blanks and takes a sign. A number then ends at the first character that cannot go on
  with it, and not only at a blank. }
function StartNumber(var F: Text; out Number: ShortString): Boolean;
begin
  Number := '';
  Result := ReadyToRead(TextRec(F));
  if Result then
  begin
    while (PeekText(TextRec(F)) <> EndOfText) and (PeekText(TextRec(F)) <= Ord(' ')) do
      Inc(TextRec(F).BufPos);
    TakeCharacters(F, Number, ['+', '-'], 1);
  end;
end;

function ReadInteger(var F: Text): ShortString;
begin
  if not StartNumber(F, Result) then
    Exit('0');
  TakeCharacters(F, Result, ['0'], 1);
  if TakeCharacters(F, Result, ['$', 'x', 'X'], 1) then
    TakeCharacters(F, Result, ['0'..'9', 'a'..'f', 'A'..'F'])
  else if TakeCharacters(F, Result, ['%'], 1) then
    TakeCharacters(F, Result, ['0', '1'])
  else if TakeCharacters(F, Result, ['&'], 1) then
    TakeCharacters(F, Result, ['0'..'7'])
  else
    TakeCharacters(F, Result, ['0'..'9']);
end;

procedure CheckNumber(Fault: SizeInt);
const
  InvalidNumericFormat = 106;
begin
  if Fault <> 0 then
    InOutRes := InvalidNumericFormat;
end;

function pxx_iso_read_signed(var F: Text): Int64;
var
  Fault: SizeInt;
begin
  Val(ReadInteger(F), Result, Fault);
  CheckNumber(Fault);
end;

function pxx_iso_read_unsigned(var F: Text): QWord;
var
  Fault: SizeInt;
begin
  Val(ReadInteger(F), Result, Fault);
  CheckNumber(Fault);
end;

function pxx_iso_read_real(var F: Text): ValReal;
var
  Number: ShortString;
  Fault: SizeInt;
begin
  if not StartNumber(F, Number) then
    Exit(0);
  TakeCharacters(F, Number, ['0'..'9']);
  if TakeCharacters(F, Number, ['.'], 1) then
    TakeCharacters(F, Number, ['0'..'9']);
  if TakeCharacters(F, Number, ['e', 'E'], 1) then
  begin
    TakeCharacters(F, Number, ['+', '-'], 1);
    TakeCharacters(F, Number, ['0'..'9']);
  end;
  Val(Number, Result, Fault);
  CheckNumber(Fault);
end;

{ For a file that is being written, this is a spare byte of the file's record. }
function pxx_iso_text_buffer(var F: Text): PChar;
begin
  Result := @TextRec(F)._Private;
  if (TextRec(F).Mode = fmInput) and (PeekText(TextRec(F)) <> EndOfText) then
    Result^ := BufferedText(TextRec(F))^;
end;

{ The buffer is made at its first use. It shows the next record, which stays unread. }
function pxx_iso_typed_buffer(F: Pointer; Size: SizeInt): Pointer;
var
  Slot: PPointer;
begin
  Slot := @FileRec(F^)._Private;
  if Slot^ = nil then
    Slot^ := AllocMem(Size);
  Result := Slot^;
  if (FileRec(F^).Mode <> fmClosed) and not Eof(File(F^)) then
  begin
    pxx_typed_read(F, Result, Size);
    Seek(File(F^), FilePos(File(F^)) - 1);
  end;
end;
