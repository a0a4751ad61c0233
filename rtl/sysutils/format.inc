{ Format for a TextString. }

procedure TakeText(var Reader: TFormatReader; out Text: TextString); overload;
begin
  with Reader.TakeArgument^ do
    case VType of
      vtChar: Text := TextString(VChar);
      vtWideChar: Text := TextString(VWideChar);
      vtString: Text := TextString(VString^);
      vtPChar: Text := TextString(AnsiString(VPChar));
      vtPWideChar: Text := TextString(UnicodeString(VPWideChar));
      vtAnsiString: Text := TextString(AnsiString(VAnsiString));
      vtWideString: Text := TextString(WideString(VWideString));
      vtUnicodeString: Text := TextString(UnicodeString(VUnicodeString));
      vtVariant: Text := TextString(VVariant^);
    else
      Reader.Refuse(SInvalidArgIndex);
    end;
  if (Reader.Precision >= 0) and (Reader.Precision < Length(Text)) then SetLength(Text, Reader.Precision);
end;

{ Adds Count characters, or spaces if Source is nil, to the first Used characters of Output. }
procedure AppendTo(var Output: TextString; var Used: SizeInt; Source: PTextChar; Count: SizeInt); overload;
var
  Index: SizeInt;
begin
  if Count <= 0 then Exit;
  if Used + Count > Length(Output) then SetLength(Output, 2 * Used + Count + 32);
  if Source <> nil then Move(Source^, PTextChar(Pointer(Output))[Used], Count * SizeOf(TextChar))
  else for Index := Used to Used + Count - 1 do PTextChar(Pointer(Output))[Index] := ' ';
  Inc(Used, Count);
end;

function TextFormat(const Fmt: TextString; const Args: array of const): TextString;
begin
  Result := TextFormat(Fmt, Args, DefaultFormatSettings);
end;

function TextFormat(const Fmt: TextString; const Args: array of const;
  const FormatSettings: TFormatSettings): TextString;
var
  Reader: TFormatReader;
  Output: TextString = '';
  Field: TextString;
  Used, First: SizeInt;
begin
  Reader.Start(Pointer(Fmt), Length(Fmt), SizeOf(TextChar), Args);
  Used := 0;
  repeat
    First := Reader.Position;
    while (Reader.Position < Length(Fmt)) and (Fmt[Reader.Position + 1] <> '%') do Inc(Reader.Position);
    AppendTo(Output, Used, PTextChar(Pointer(Fmt)) + First, Reader.Position - First);
    if Reader.Position >= Length(Fmt) then Break;
    Reader.ReadField;
    if Reader.Kind = 'S' then TakeText(Reader, Field) else Field := TextString(Reader.NumberText(FormatSettings));
    if not Reader.LeftAligned then AppendTo(Output, Used, nil, Reader.Width - Length(Field));
    AppendTo(Output, Used, Pointer(Field), Length(Field));
    if Reader.LeftAligned then AppendTo(Output, Used, nil, Reader.Width - Length(Field));
  until False;
  SetLength(Output, Used);
  Result := Output;
end;

procedure TextFmtStr(var Res: TextString; const Fmt: TextString; const Args: array of const);
begin
  Res := TextFormat(Fmt, Args);
end;

procedure TextFmtStr(var Res: TextString; const Fmt: TextString; const Args: array of const;
  const FormatSettings: TFormatSettings);
begin
  Res := TextFormat(Fmt, Args, FormatSettings);
end;

function TextFormatBuf(var Buffer; BufLen: Cardinal; const Fmt; FmtLen: Cardinal; const Args: array of const): Cardinal;
begin
  Result := TextFormatBuf(Buffer, BufLen, Fmt, FmtLen, Args, DefaultFormatSettings);
end;

function TextFormatBuf(var Buffer; BufLen: Cardinal; const Fmt; FmtLen: Cardinal; const Args: array of const;
  const FormatSettings: TFormatSettings): Cardinal;
var
  Text: TextString;
begin
  SetString(Text, PTextChar(@Fmt), FmtLen);
  Text := TextFormat(Text, Args, FormatSettings);
  if SizeUInt(Length(Text)) < BufLen then Result := Length(Text) else Result := BufLen;
  Move(Pointer(Text)^, Buffer, Result * SizeOf(TextChar));
end;
