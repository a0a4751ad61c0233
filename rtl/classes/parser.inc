{ TParser: the tokens of the text form of components. }

function TokenName(Token: Char): string;
const
  Names: array[toEOF..toWString] of string = ('EOF', 'Symbol', 'String', 'Integer', 'Float', 'WideString');
begin
  if Token <= toWString then Result := Names[Token] else Result := Token;
end;

procedure TParser.SkipWhiteSpace;
begin
  while FCursor^ in [#9, #10, #13, ' '] do
  begin
    Inc(FCursor);
    if (FCursor[-1] <> #10) and ((FCursor[-1] <> #13) or (FCursor^ = #10)) then Continue;
    Inc(FSourceLine);
    FLineStart := FCursor;
  end;
end;

function TParser.Take(const Allowed: TSysCharSet): string;
var
  First: PChar;
begin
  First := FCursor;
  while FCursor^ in Allowed do Inc(FCursor);
  SetString(Result, First, FCursor - First);
end;

function TParser.TakeOne(const Allowed: TSysCharSet): string;
begin
  if not (FCursor^ in Allowed) then Exit('');
  Inc(FCursor);
  Result := FCursor[-1];
end;

function TParser.ScanNumber: Char;
var
  Rest: string;
begin
  FText := TakeOne(['-']);
  FText := FText + Take(['0'..'9']);
  Rest := Take(['0'..'9', '.', 'e', 'E']);
  if FCursor[-1] in ['e', 'E'] then Rest := Rest + TakeOne(['+', '-']);
  Rest := Rest + Take(['0'..'9']);
  FText := FText + Rest;
  FFloatType := PChar(TakeOne(['c', 'C', 'd', 'D', 's', 'S']))^;
  if (Rest = '') and (FFloatType = #0) then Result := Classes.toInteger else Result := toFloat;
end;

function TParser.ScanString: Char;
var
  Code: LongInt;
  Symbol: Char;
begin
  Result := Classes.toString;
  while FCursor^ in ['#', ''''] do
    if TakeOne(['#', '''']) = '#' then
    begin
      Code := StrToIntDef(Take(['0'..'9']), 0);
      if Code > 127 then Result := toWString;
      FWideText := FWideText + WideChar(Code);
    end
    else
    begin
      for Symbol in Take([#1..#255] - [#10, #13, '''']) do FWideText := FWideText + WideChar(Ord(Symbol));
      if TakeOne(['''']) = '' then ErrorStr(SParUnterminatedString);
      if FCursor^ = '''' then FWideText := FWideText + '''';
    end;
  FText := NarrowText(FWideText);
end;

constructor TParser.Create(Stream: TStream);
begin
  FSource := TextOf(RemainingBytes(Stream));
  FCursor := PChar(FSource) + 3 * Ord(FSource.StartsWith(#$EF#$BB#$BF));
  FLineStart := FCursor;
  FSourceLine := 1;
  NextToken;
end;

procedure TParser.CheckToken(T: Char);
begin
  if FToken <> T then ErrorFmt(SParWrongTokenType, [TokenName(T), TokenName(FToken)]);
end;

procedure TParser.CheckTokenSymbol(const S: string);
begin
  CheckToken(toSymbol);
  if not TokenSymbolIs(S) then ErrorFmt(SParWrongTokenSymbol, [S, FText]);
end;

procedure TParser.Error(const Ident: string);
begin
  ErrorStr(Ident);
end;

procedure TParser.ErrorFmt(const Ident: string; const Args: array of const);
begin
  ErrorStr(Format(Ident, Args));
end;

procedure TParser.ErrorStr(const Message: string);
begin
  raise EParserError.Create(Message + Format(SParLocInfo, [FSourceLine, FCursor - FLineStart + 1, SourcePos]));
end;

procedure TParser.HexToBinary(Stream: TStream);
var
  Digits: string;
begin
  repeat
    SkipWhiteSpace;
    Digits := Take(HexCharacters);
    if Odd(Length(Digits)) then ErrorStr(SParUnterminatedBinValue);
    Stream.WriteBuffer(PChar(Digits)^, HexToBin(PChar(Digits), PChar(Digits), Length(Digits) div 2));
  until Digits = '';
  NextToken;
end;

function TParser.NextToken: Char;
begin
  SkipWhiteSpace;
  FText := '';
  FWideText := '';
  FToken := FCursor^;
  if FToken in ['A'..'Z', 'a'..'z', '_'] then
  begin
    FText := Take(['A'..'Z', 'a'..'z', '_', '0'..'9']);
    FToken := toSymbol;
  end
  else if FToken = '$' then
  begin
    FText := Take(HexCharacters + ['$']);
    FToken := Classes.toInteger;
  end
  else if (FToken in ['0'..'9']) or (FToken = '-') and (FCursor[1] in ['0'..'9']) then FToken := ScanNumber
  else if FToken in ['#', ''''] then FToken := ScanString
  else FText := TakeOne([#1..#255]);
  Result := FToken;
end;

function TParser.SourcePos: LongInt;
begin
  Result := FCursor - PChar(FSource);
end;

function TParser.TokenComponentIdent: string;
begin
  CheckToken(toSymbol);
  FText := FText + Take(['A'..'Z', 'a'..'z', '_', '0'..'9', '.']);
  Result := FText;
end;

function TParser.TokenFloat: Extended;
var
  ErrorAt: Integer;
begin
  Val(FText, Result, ErrorAt);
  if ErrorAt <> 0 then ErrorFmt(SParInvalidFloat, [FText]);
end;

function TParser.TokenInt: Int64;
begin
  if not TryStrToInt64(FText, Result) and not TryStrToQWord(FText, QWord(Result)) then
    ErrorFmt(SParInvalidInteger, [FText]);
end;

function TParser.TokenString: string;
begin
  Result := FText;
  if (FToken = toFloat) and (FFloatType <> #0) then Result := Result + FFloatType;
end;

function TParser.TokenWideString: WideString;
begin
  if FToken = toWString then Result := FWideText else Result := WideString(FText);
end;

function TParser.TokenSymbolIs(const S: string): Boolean;
begin
  Result := (FToken = toSymbol) and SameText(FText, S);
end;
