{ TStrings as one text: lines, delimited fields, files and streams. }

{ Reads the field at Index and leaves Index at what ends it. }
function ReadField(const Text: string; var Index: SizeInt; Quote: Char; const Enders: TSysCharSet): string;
var
  First: SizeInt;
begin
  First := Index;
  if (Index > Length(Text)) or (Text[Index] <> Quote) or (Quote = #0) then
  begin
    while (Index <= Length(Text)) and not (Text[Index] in Enders) do Inc(Index);
    Exit(Copy(Text, First, Index - First));
  end;
  Inc(Index);
  while (Index <= Length(Text)) and ((Text[Index] <> Quote) or (PChar(Text)[Index] = Quote)) do
    Inc(Index, 1 + Ord(Text[Index] = Quote));
  Result := StringReplace(Copy(Text, First + 1, Index - First - 1), Quote + Quote, Quote, [rfReplaceAll]);
  Inc(Index);
end;

function TStrings.GetCommaText: string;
begin
  Result := Joined(',', '"', False);
end;

procedure TStrings.SetCommaText(const Value: string);
begin
  AddFields(Value, ',', '"', StrictDelimiter, True);
end;

function TStrings.Joined(Separator, Quote: Char; IsStrict: Boolean): string;
var
  Special: TSysCharSet;
  Field, Output: string;
  Index, Plain: SizeInt;
begin
  Special := [#0, Separator, Quote];
  if not IsStrict then Special := Special + [#0..' '];
  Output := '';
  for Index := 0 to Count - 1 do
  begin
    Field := Strings[Index];
    Plain := 0;
    while not (PChar(Field)[Plain] in Special) do Inc(Plain);
    if (Quote <> #0) and (FAlwaysQuote or (Plain < Length(Field)) or (Field = '') and (Count = 1)) then
      Field := AnsiQuotedStr(Field, Quote);
    if Index = 0 then Output := Field else Output := Output + Separator + Field;
  end;
  Result := Output;
end;

procedure TStrings.SplitFields(const Text: string; Separator, Quote: Char; const Blanks: TSysCharSet);
var
  Index: SizeInt = 1;

  procedure SkipBlanks;
  begin
    while (Index <= Length(Text)) and (Text[Index] in Blanks) do Inc(Index);
  end;

begin
  SkipBlanks;
  if Index > Length(Text) then Exit;
  repeat
    SkipBlanks;
    Add(ReadField(Text, Index, Quote, Blanks + [Separator]));
    SkipBlanks;
    if Index > Length(Text) then Exit;
    if Text[Index] = Separator then Inc(Index);
  until False;
end;

procedure TStrings.AddFields(const Text: string; Separator, Quote: Char; IsStrict, ClearFirst: Boolean);
begin
  BeginUpdate;
  try
    if ClearFirst then Clear;
    if IsStrict then SplitFields(Text, Separator, Quote, []) else SplitFields(Text, Separator, Quote, [#0..' ']);
  finally
    EndUpdate;
  end;
end;

procedure TStrings.AddLines(const Text: string; ClearFirst: Boolean);
var
  Line: string = '';
  Position: SizeInt = 1;
begin
  BeginUpdate;
  try
    if ClearFirst then Clear;
    if FLineBreak = sLineBreak then while GetNextLine(Text, Line, Position) do Add(Line)
    else while GetNextLineBreak(Text, Line, Position) do Add(Line);
  finally
    EndUpdate;
  end;
end;

function TStrings.GetTextStr: string;
var
  Ending, Line, Output: string;
  Index: Integer;
  Used: SizeInt = 0;
begin
  if FLineBreak = sLineBreak then Ending := LineBreakTexts[FLineBreakStyle] else Ending := FLineBreak;
  Output := '';
  for Index := 0 to Count - 1 do
  begin
    Line := Strings[Index];
    if Used + Length(Line) + Length(Ending) > Length(Output) then
      SetLength(Output, 2 * Used + Length(Line) + Length(Ending));
    System.Move(Pointer(Line)^, PChar(Output)[Used], Length(Line));
    System.Move(Pointer(Ending)^, PChar(Output)[Used + Length(Line)], Length(Ending));
    Inc(Used, Length(Line) + Length(Ending));
  end;
  if not TrailingLineBreak then Used := Larger(Used - Length(Ending), 0);
  SetLength(Output, Used);
  Result := Output;
end;

procedure TStrings.SetTextStr(const Value: string);
begin
  AddLines(Value, True);
end;

function TStrings.GetDelimitedText: string;
begin
  Result := Joined(FDelimiter, FQuoteChar, StrictDelimiter);
end;

procedure TStrings.SetDelimitedText(const AValue: string);
begin
  AddFields(AValue, FDelimiter, FQuoteChar, StrictDelimiter, True);
end;

class function TStrings.GetNextLine(const Value: string; var S: string; var P: SizeInt): Boolean;
var
  Last: SizeInt;
begin
  Last := P;
  while (Last <= Length(Value)) and not (Value[Last] in [#10, #13]) do Inc(Last);
  Result := P <= Length(Value);
  S := Copy(Value, P, Last - P);
  P := Last + Ord(Last <= Length(Value)) + Ord((Last < Length(Value)) and (Value[Last] = #13) and
    (Value[Last + 1] = #10));
end;

function TStrings.GetNextLineBreak(const Value: string; var S: string; var P: SizeInt): Boolean;
var
  Last: SizeInt;
begin
  Last := Pos(FLineBreak, Value, P);
  if Last = 0 then Last := Length(Value) + 1;
  Result := P <= Length(Value);
  S := Copy(Value, P, Last - P);
  P := Last + Length(FLineBreak);
end;

procedure TStrings.AddText(const S: string);
begin
  AddLines(S, False);
end;

procedure TStrings.AddCommaText(const S: string);
begin
  AddFields(S, ',', '"', StrictDelimiter, False);
end;

procedure TStrings.AddDelimitedText(const S: string; ADelimiter: Char; AStrictDelimiter: Boolean);
begin
  AddFields(S, ADelimiter, FQuoteChar, AStrictDelimiter, False);
end;

procedure TStrings.AddDelimitedText(const S: string);
begin
  AddDelimitedText(S, FDelimiter, StrictDelimiter);
end;

function TStrings.GetText: PChar;
begin
  Result := StrNew(PChar(Text));
end;

procedure TStrings.SetText(TheText: PChar);
begin
  AddLines(TheText, True);
end;

procedure TStrings.LoadFromFile(const FileName: string);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmOpenRead or fmShareDenyWrite);
  try
    LoadFromStream(Stream);
  finally
    Stream.Free;
  end;
end;

procedure TStrings.LoadFromFile(const FileName: string; IgnoreEncoding: Boolean);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmOpenRead or fmShareDenyWrite);
  try
    LoadFromStream(Stream, IgnoreEncoding);
  finally
    Stream.Free;
  end;
end;

procedure TStrings.LoadFromFile(const FileName: string; AEncoding: TEncoding);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmOpenRead or fmShareDenyWrite);
  try
    LoadFromStream(Stream, AEncoding);
  finally
    Stream.Free;
  end;
end;

procedure TStrings.LoadFromStream(Stream: TStream);
begin
  LoadFromStream(Stream, False);
end;

procedure TStrings.LoadFromStream(Stream: TStream; IgnoreEncoding: Boolean);
begin
  if IgnoreEncoding then SetTextStr(TextOf(RemainingBytes(Stream))) else LoadFromStream(Stream, TEncoding(nil));
end;

procedure TStrings.LoadFromStream(Stream: TStream; AEncoding: TEncoding);
var
  Bytes: TBytes;
  Preamble: Integer;
begin
  Bytes := RemainingBytes(Stream);
  Preamble := TEncoding.GetBufferEncoding(Bytes, AEncoding, DefaultEncoding);
  if soPreserveBOM in FOptions then WriteBOM := Preamble > 0;
  ReplaceEncoding(FEncoding, AEncoding);
  SetTextStr(AEncoding.GetAnsiString(Bytes, Preamble, Length(Bytes) - Preamble));
end;

procedure TStrings.SaveToFile(const FileName: string);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmCreate);
  try
    SaveToStream(Stream);
  finally
    Stream.Free;
  end;
end;

procedure TStrings.SaveToFile(const FileName: string; IgnoreEncoding: Boolean);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmCreate);
  try
    SaveToStream(Stream, IgnoreEncoding);
  finally
    Stream.Free;
  end;
end;

procedure TStrings.SaveToFile(const FileName: string; AEncoding: TEncoding);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmCreate);
  try
    SaveToStream(Stream, AEncoding);
  finally
    Stream.Free;
  end;
end;

procedure TStrings.SaveToStream(Stream: TStream);
begin
  SaveToStream(Stream, False);
end;

procedure TStrings.SaveToStream(Stream: TStream; IgnoreEncoding: Boolean);
begin
  if IgnoreEncoding then WriteText(Stream, Text) else SaveToStream(Stream, FEncoding);
end;

procedure TStrings.SaveToStream(Stream: TStream; AEncoding: TEncoding);
begin
  if AEncoding = nil then AEncoding := DefaultEncoding;
  if WriteBOM then WriteBytes(Stream, AEncoding.GetPreamble);
  WriteBytes(Stream, AEncoding.GetAnsiBytes(Text));
end;
