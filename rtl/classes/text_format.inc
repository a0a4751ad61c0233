{ The text form of components, to and from the binary one. }

type
  TTextPrinter = record
    Source: TBinaryObjectReader;
    Output: TStream;
    Encoding: TObjectTextEncoding;
    procedure Put(const Text: string);
    { Characters above Highest, and control characters, are written as numbers. }
    procedure PutQuoted(const Text: UnicodeString; Highest: Word);
    procedure PutBytes(const Text: string);
    procedure PutReal(const Suffix: string);
    procedure PutBinary(const Data, Indent: string);
    procedure PutSet;
    procedure PutList(const Indent: string);
    procedure PutCollection(const Indent: string);
    procedure PutValue(const Indent: string);
    procedure PutProperties(const Indent: string);
    procedure PutComponent(const Indent: string);
  end;

procedure TTextPrinter.Put(const Text: string);
begin
  WriteText(Output, Text);
end;

procedure TTextPrinter.PutQuoted(const Text: UnicodeString; Highest: Word);
var
  Quoted: Boolean = False;
  Line: string = '';
  Symbol: WideChar;
begin
  for Symbol in Text do
  begin
    if Quoted <> ((Symbol >= ' ') and (Ord(Symbol) <= Highest)) then
    begin
      Quoted := not Quoted;
      Line := Line + '''';
    end;
    if Quoted then Line := Line + StringOfChar(Chr(Ord(Symbol)),
      1 + Ord(Symbol = '''')) else Line := Line + '#' + IntToStr(Ord(Symbol));
  end;
  Put(Line + StringOfChar('''', Ord(Quoted) + 2 * Ord(Text = '')));
end;

procedure TTextPrinter.PutBytes(const Text: string);
var
  Wide: UnicodeString = '';
  Index: SizeInt;
begin
  SetLength(Wide, Length(Text));
  for Index := 1 to Length(Text) do Wide[Index] := WideChar(Ord(Text[Index]));
  PutQuoted(Wide, 127 + 128 * Ord(Encoding = oteLFM));
end;

procedure TTextPrinter.PutReal(const Suffix: string);
var
  Text: string;
begin
  Str(TaggedReal(Source), Text);
  Put(Text + Suffix);
end;

procedure TTextPrinter.PutBinary(const Data, Indent: string);
var
  Line: string = '';
  Index: SizeInt;
begin
  Put('{' + LineEnding);
  for Index := 0 to (Length(Data) + 31) div 32 - 1 do
  begin
    SetLength(Line, 2 * Smaller(Length(Data) - 32 * Index, 32));
    BinToHex(PChar(Data) + 32 * Index, PChar(Line), Length(Line) div 2);
    Put(Indent + '  ' + Line + LineEnding);
  end;
  Put(Indent + '}');
end;

procedure TTextPrinter.PutSet;
var
  Name, Separator: string;
begin
  Source.ReadValue;
  Put('[');
  Separator := '';
  repeat
    Name := Source.ReadStr;
    if Name <> '' then Put(Separator + Name);
    Separator := ', ';
  until Name = '';
  Put(']');
end;

procedure TTextPrinter.PutList(const Indent: string);
begin
  Source.ReadValue;
  Put('(');
  if Source.NextValue <> vaNull then Put(LineEnding);
  while MoreItems(Source) do
  begin
    Put(Indent + '  ');
    PutValue(Indent + '  ');
  end;
  Put(Indent + ')');
end;

procedure TTextPrinter.PutCollection(const Indent: string);
begin
  Source.ReadValue;
  Put('<');
  while MoreItems(Source) do
  begin
    Put(Indent + LineEnding + Indent + '  item');
    if Source.NextValue in IntegerTags then Put('[' + IntToStr(TaggedInteger(Source)) + ']');
    Put(LineEnding);
    Source.ReadValue;
    PutProperties(Indent + '    ');
    Put(Indent + '  end');
  end;
  Put('>');
end;

procedure TTextPrinter.PutValue(const Indent: string);
begin
  case Source.NextValue of
    vaInt8, vaInt16, vaInt32, vaInt64: Put(IntToStr(TaggedInteger(Source)));
    vaQWord: Put(IntToStr(QWord(TaggedInteger(Source))));
    vaExtended: PutReal('');
    vaSingle: PutReal('s');
    vaDate: PutReal('d');
    vaCurrency: Put(IntToStr(Round(TaggedReal(Source) * 10000)) + 'c');
    vaString, vaLString: PutBytes(Source.ReadString(Source.ReadValue));
    vaWString, vaUString, vaUTF8String: PutQuoted(TaggedText(Source), 127);
    vaIdent, vaNil, vaFalse, vaTrue, vaNull: Put(Source.ReadIdent(Source.ReadValue));
    vaBinary: PutBinary(TaggedBinary(Source), Indent);
    vaSet: PutSet;
    vaList: PutList(Indent);
    vaCollection: PutCollection(Indent);
  else
    RefuseValue;
  end;
  Put(LineEnding);
end;

procedure TTextPrinter.PutProperties(const Indent: string);
begin
  while MoreItems(Source) do
  begin
    Put(Indent + Source.BeginProperty + ' = ');
    PutValue(Indent);
  end;
end;

procedure TTextPrinter.PutComponent(const Indent: string);
var
  Flags: TFilerFlags = [];
  Position: Integer = 0;
  TypeName: string = '';
  Name: string = '';
begin
  Source.BeginComponent(Flags, Position, TypeName, Name);
  if ffInherited in Flags then Put(Indent + 'inherited ')
  else if ffInline in Flags then Put(Indent + 'inline ')
  else Put(Indent + 'object ');
  if Name <> '' then Put(Name + ': ');
  Put(TypeName);
  if ffChildPos in Flags then Put('[' + IntToStr(Position) + ']');
  Put(LineEnding);
  PutProperties(Indent + '  ');
  while MoreItems(Source) do PutComponent(Indent + '  ');
  Put(Indent + 'end' + LineEnding);
end;

type
  TTextTranslator = record
    Parser: TParser;
    Target: TBinaryObjectWriter;
    function Accept(Token: Char): Boolean;
    function AcceptWord(const Keyword: string): Boolean;
    procedure Expect(Token: Char);
    function TakeName: string;
    function TakeIndex(out Index: Integer): Boolean;
    procedure TranslateText;
    procedure TranslateNumber;
    procedure TranslateSet;
    procedure TranslateCollection;
    procedure TranslateBinary;
    procedure TranslateValue;
    procedure TranslateProperty;
    function AtComponent: Boolean;
    procedure TranslateComponent;
  end;

function TTextTranslator.Accept(Token: Char): Boolean;
begin
  Result := Parser.Token = Token;
  if Result then Parser.NextToken;
end;

function TTextTranslator.AcceptWord(const Keyword: string): Boolean;
begin
  Result := Parser.TokenSymbolIs(Keyword) and Accept(toSymbol);
end;

procedure TTextTranslator.Expect(Token: Char);
begin
  Parser.CheckToken(Token);
  Parser.NextToken;
end;

function TTextTranslator.TakeName: string;
begin
  Result := Parser.TokenComponentIdent;
  Parser.NextToken;
end;

function TTextTranslator.TakeIndex(out Index: Integer): Boolean;
begin
  Result := Accept('[');
  if not Result then Exit;
  Index := Parser.TokenInt;
  Expect(Classes.toInteger);
  Expect(']');
end;

procedure TTextTranslator.TranslateText;
var
  Narrow: string = '';
  Wide: WideString = '';
  IsWide: Boolean = False;
begin
  repeat
    if Parser.Token = toWString then IsWide := True else Parser.CheckToken(Classes.toString);
    Narrow := Narrow + Parser.TokenString;
    Wide := Wide + Parser.TokenWideString;
    Parser.NextToken;
  until not Accept('+');
  if IsWide then Target.WriteWideString(Wide) else Target.WriteString(Narrow);
end;

procedure TTextTranslator.TranslateNumber;
begin
  if Parser.Token = Classes.toInteger then Target.WriteInteger(Parser.TokenInt)
  else
    case UpCase(Parser.FloatType) of
      'S': Target.WriteSingle(Parser.TokenFloat);
      'D': Target.WriteDate(Parser.TokenFloat);
      'C': Target.WriteCurrency(Parser.TokenFloat / 10000);
    else
      Target.WriteFloat(Parser.TokenFloat);
    end;
  Parser.NextToken;
end;

procedure TTextTranslator.TranslateSet;
begin
  Target.WriteValue(vaSet);
  if Parser.Token <> ']' then
    repeat
      Target.WriteStr(Parser.TokenString);
      if not Accept(Classes.toInteger) then Expect(toSymbol);
    until not Accept(',');
  Expect(']');
  Target.WriteStr('');
end;

procedure TTextTranslator.TranslateCollection;
var
  Index: Integer;
begin
  Target.BeginCollection;
  while not Accept('>') do
  begin
    Parser.CheckTokenSymbol('item');
    Parser.NextToken;
    if TakeIndex(Index) then Target.WriteInteger(Index);
    Target.BeginList;
    while not AcceptWord('end') do TranslateProperty;
    Target.EndList;
  end;
  Target.EndList;
end;

procedure TTextTranslator.TranslateBinary;
var
  Data: TMemoryStream;
begin
  Data := TMemoryStream.Create;
  try
    Parser.HexToBinary(Data);
    Expect('}');
    Target.WriteBinary(Data.Memory^, Data.Size);
  finally
    Data.Free;
  end;
end;

procedure TTextTranslator.TranslateValue;
begin
  if Parser.Token in [Classes.toInteger, toFloat] then TranslateNumber
  else if Parser.Token in [Classes.toString, toWString] then TranslateText
  else if Parser.Token = toSymbol then Target.WriteIdent(TakeName)
  else if Parser.Token = '{' then TranslateBinary
  else if Accept('[') then TranslateSet
  else if Accept('<') then TranslateCollection
  else if Accept('(') then
  begin
    Target.BeginList;
    while not Accept(')') do TranslateValue;
    Target.EndList;
  end
  else Parser.Error(SInvalidProperty);
end;

procedure TTextTranslator.TranslateProperty;
begin
  Target.BeginProperty(TakeName);
  Expect('=');
  TranslateValue;
end;

function TTextTranslator.AtComponent: Boolean;
begin
  Result := Parser.TokenSymbolIs('object') or Parser.TokenSymbolIs('inherited') or Parser.TokenSymbolIs('inline');
end;

procedure TTextTranslator.TranslateComponent;
var
  Flags: TFilerFlags = [];
  Position: Integer = 0;
  Name: string = '';
  TypeName: string;
begin
  if Parser.TokenSymbolIs('inherited') then Flags := [ffInherited]
  else if Parser.TokenSymbolIs('inline') then Flags := [ffInline]
  else Parser.CheckTokenSymbol('object');
  Parser.NextToken;
  TypeName := TakeName;
  if Accept(':') then
  begin
    Name := TypeName;
    TypeName := TakeName;
  end;
  if TakeIndex(Position) then Include(Flags, ffChildPos);
  WriteComponentHeader(Target, Flags, Position, TypeName, Name);
  while not AtComponent and not Parser.TokenSymbolIs('end') do TranslateProperty;
  Target.EndList;
  while not AcceptWord('end') do TranslateComponent;
  Target.EndList;
end;

procedure ObjectBinaryToText(Input, Output: TStream; Encoding: TObjectTextEncoding);
var
  Printer: TTextPrinter;
begin
  Printer.Output := Output;
  Printer.Encoding := Encoding;
  Printer.Source := TBinaryObjectReader.Create(Input, FilerBufferSize);
  try
    Printer.Source.ReadSignature;
    Printer.PutComponent('');
  finally
    Printer.Source.Free;
  end;
end;

procedure ObjectBinaryToText(Input, Output: TStream);
begin
  ObjectBinaryToText(Input, Output, oteDFM);
end;

procedure ObjectTextToBinary(Input, Output: TStream);
var
  Translator: TTextTranslator;
begin
  Translator.Parser := nil;
  Translator.Target := TBinaryObjectWriter.Create(Output, FilerBufferSize);
  try
    Translator.Parser := TParser.Create(Input);
    Translator.Target.WriteSignature;
    Translator.TranslateComponent;
  finally
    Translator.Parser.Free;
    Translator.Target.Free;
  end;
end;

procedure ObjectResourceToText(Input, Output: TStream);
begin
  Input.ReadResHeader;
  ObjectBinaryToText(Input, Output);
end;

procedure ObjectTextToResource(Input, Output: TStream);
var
  Binary: TMemoryStream;
  Reader: TBinaryObjectReader;
  Flags: TFilerFlags = [];
  Start: LongInt = 0;
  TypeName: string = '';
  Name: string = '';
begin
  Binary := TMemoryStream.Create;
  Reader := TBinaryObjectReader.Create(Binary, FilerBufferSize);
  try
    ObjectTextToBinary(Input, Binary);
    Binary.Position := SizeOf(FilerSignature);
    Reader.BeginComponent(Flags, Start, TypeName, Name);
    Output.WriteResourceHeader(TypeName, Start);
    Binary.SaveToStream(Output);
    Output.FixupResourceHeader(Start);
  finally
    Reader.Free;
    Binary.Free;
  end;
end;

function CollectionsEqual(C1, C2: TCollection): Boolean;
begin
  Result := CollectionsEqual(C1, C2, nil, nil);
end;

function CollectionsEqual(C1, C2: TCollection; Owner1, Owner2: TComponent): Boolean;
begin
  Result := (C1.ClassType = C2.ClassType) and (C1.Count = C2.Count) and
    (StreamedCollection(C1, Owner1) = StreamedCollection(C2, Owner2));
end;
