{ Write, WriteLn and WriteStr. }

function BufferedText(const F: TextRec): PChar; inline;
begin
  Result := PChar(F.BufPtr) + F.BufPos;
end;

procedure PutCharacters(var F: TextRec; Characters: PChar; Count: SizeInt);
var
  Room: SizeInt;
begin
  Room := F.BufSize - F.BufPos;
  while Count > Room do
  begin
    Move(Characters^, BufferedText(F)^, Room);
    Inc(F.BufPos, Room);
    Inc(Characters, Room);
    Dec(Count, Room);
    TTextDriver(F.InOutFunc)(F);
    Room := F.BufSize - F.BufPos;
    if InOutRes <> 0 then
      Exit;
  end;
  Move(Characters^, BufferedText(F)^, Count);
  Inc(F.BufPos, Count);
end;

procedure PutSpaces(var F: TextRec; Count: SizeInt);
const
  Spaces = '                ';
begin
  while Count > 0 do
  begin
    PutCharacters(F, Spaces, Smaller(Count, Length(Spaces)));
    Dec(Count, Length(Spaces));
  end;
end;

procedure WritePadded(var F: Text; Characters: PChar; Count, Width: SizeInt);
begin
  if not ReadyToWrite(TextRec(F)) then
    Exit;
  if Width > Count then
    PutSpaces(TextRec(F), Width - Count);
  PutCharacters(TextRec(F), Characters, Count);
end;

{ Width counts characters, not the bytes that they become. }
procedure WriteWidePadded(var F: Text; Characters: PWideChar; Count, Width: SizeInt);
var
  Converted: Pointer;
begin
  Converted := nil;
  SetAnsiFromWide(Converted, Characters, Count, TextRec(F).CodePage);
  WritePadded(F, Converted, LengthOf(Converted), Width - Count + LengthOf(Converted));
  pxx_ansi_release(Converted);
end;

procedure WriteInteger(var F: Text; Magnitude: QWord; Negative: Boolean; Width: SizeInt);
var
  Text: TIntegerText;
begin
  FormatInteger(Text, Magnitude, Negative);
  WritePadded(F, @Text.Characters[Text.Start], Length(Text.Characters) - Text.Start, Width);
end;

procedure pxx_write_signed(var F: Text; Value: Int64; Width: LongInt);
begin
  WriteInteger(F, MagnitudeOf(Value), Value < 0, Width);
end;

procedure pxx_write_unsigned(var F: Text; Value: QWord; Width: LongInt);
begin
  WriteInteger(F, Value, False, Width);
end;

procedure pxx_write_boolean(var F: Text; Value: Boolean; Width: LongInt);
begin
  pxx_write_pchar(F, BooleanNames[Ord(Value) <> 0], Width);
end;

procedure pxx_write_char(var F: Text; Value: Char; Width: LongInt);
begin
  WritePadded(F, @Value, 1, Width);
end;

procedure pxx_write_widechar(var F: Text; Value: WideChar; Width: LongInt);
begin
  WriteWidePadded(F, @Value, 1, Width);
end;

procedure pxx_write_short(var F: Text; const Value: ShortString; Width: LongInt);
begin
  WritePadded(F, CharactersOf(Value), Length(Value), Width);
end;

procedure pxx_write_ansi(var F: Text; Value: Pointer; Width: LongInt);
var
  Converted: Pointer;
begin
  if SameEncoding(CodePageOf(Value), TextRec(F).CodePage) then
  begin
    WritePadded(F, Value, LengthOf(Value), Width);
    Exit;
  end;
  Converted := nil;
  pxx_ansi_from_ansi(Converted, Value, TextRec(F).CodePage);
  WritePadded(F, Converted, LengthOf(Converted), Width);
  pxx_ansi_release(Converted);
end;

procedure pxx_write_unicode(var F: Text; Value: Pointer; Width: LongInt);
begin
  WriteWidePadded(F, Value, LengthOf(Value), Width);
end;

procedure pxx_write_pchar(var F: Text; Value: PChar; Width: LongInt);
begin
  WritePadded(F, Value, pxx_pchar_length(Value), Width);
end;

procedure pxx_write_pwidechar(var F: Text; Value: PWideChar; Width: LongInt);
begin
  WriteWidePadded(F, Value, pxx_pwidechar_length(Value), Width);
end;

procedure pxx_write_chars(var F: Text; Value: PChar; Count: SizeInt; ZeroBased: Boolean;
  Width: LongInt);
begin
  WritePadded(F, Value, CharsLength(Value, Count, ZeroBased), Width);
end;

procedure pxx_write_enum(var F: Text; Value: LongInt; Names: PPxxEnumName; Width: LongInt);
var
  Name: PShortString;
begin
  if not ReadyToWrite(TextRec(F)) then
    Exit;
  Name := FindEnumName(Value, Names);
  if Name = nil then
    InOutRes := ErrorInvalidEnumeration
  else
  begin
    PutCharacters(TextRec(F), CharactersOf(Name^), Length(Name^));
    PutSpaces(TextRec(F), Width - Length(Name^));
  end;
end;

procedure pxx_write_real(var F: Text; Value: ValReal; Kind: TPxxRealKind;
  Width, Decimals: LongInt);
var
  Formatted: ShortString;
begin
  pxx_str_real(Formatted, High(Formatted), Value, Kind, Width, Decimals);
  pxx_write_short(F, Formatted, Width);
end;

procedure pxx_write_currency(var F: Text; Value: Currency; Width, Decimals: LongInt);
var
  Formatted: ShortString;
begin
  pxx_str_currency(Formatted, High(Formatted), Value, Width, Decimals);
  pxx_write_short(F, Formatted, Width);
end;

procedure pxx_write_end(var F: Text);
begin
  if (TextRec(F).FlushFunc <> nil) and (InOutRes = 0) then
    TTextDriver(TextRec(F).FlushFunc)(TextRec(F));
end;

procedure pxx_write_line(var F: Text);
begin
  WritePadded(F, @TextRec(F).LineEnd[1], Length(TextRec(F).LineEnd), 0);
  pxx_write_end(F);
end;

{ The driver of WriteStr. UserData holds the address of the string. }
procedure WriteToString(var F: TextRec);
var
  Target: PPointer;
  Start: SizeInt;
begin
  Target := PPointer(@F.UserData)^;
  Start := LengthOf(Target^);
  pxx_ansi_set_length(Target^, Start + F.BufPos, CP_ACP);
  Move(F.BufPtr^, PChar(Target^)[Start], F.BufPos);
  F.BufPos := 0;
end;

procedure pxx_writestr_begin(var F: Text; var Buffer: Pointer);
begin
  pxx_ansi_release(Buffer);
  ClearText(TextRec(F));
  TextRec(F).Mode := fmOutput;
  TextRec(F).InOutFunc := @WriteToString;
  TextRec(F).FlushFunc := @WriteToString;
  PPointer(@TextRec(F).UserData)^ := @Buffer;
end;
