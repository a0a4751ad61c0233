{ The fields of Format: reading '%[index:][-][width][.precision]kind' and writing numbers. }

type
  { Walks the pattern of a call to Format, whose characters are one or two bytes wide, and its arguments. }
  TFormatReader = record
    Pattern: PByte;
    CharacterSize, Position, Size: SizeInt;
    Arguments: PVarRec;
    ArgumentCount, NextArgument: SizeInt;
    Kind: Char;
    LeftAligned: Boolean;
    Width, Precision: LongInt;
    procedure Start(Text: Pointer; TextLength, ACharacterSize: SizeInt; const Args: array of const);
    procedure Refuse(const Reason: string);
    function Current: Char;
    function Accept(Symbol: Char): Boolean;
    function TakeArgument: PVarRec;
    function ReadNumber(out Value: LongInt): Boolean;
    { Reads the field whose percent sign is at Position. }
    procedure ReadField;
    function IntegerText(const Argument: TVarRec): string;
    function RealText(const Argument: TVarRec; Form: TFloatFormat; const Settings: TFormatSettings): string;
    { The text of a field of any kind but S. }
    function NumberText(const Settings: TFormatSettings): string;
  end;

procedure TFormatReader.Start(Text: Pointer; TextLength, ACharacterSize: SizeInt; const Args: array of const);
begin
  Pattern := Text;
  Size := TextLength;
  CharacterSize := ACharacterSize;
  Position := 0;
  Arguments := @Args;
  ArgumentCount := Length(Args);
  NextArgument := 0;
end;

procedure TFormatReader.Refuse(const Reason: string);
begin
  if CharacterSize = 1 then ConvertError(Reason, PChar(Pattern)) else ConvertError(Reason, string(PWideChar(Pattern)));
end;

function TFormatReader.Current: Char;
begin
  if Position > Size then Refuse(SInvalidFormat);
  if CharacterSize = 1 then Result := Chr(Pattern[Position]) else Result := Chr(Smaller(PWord(Pattern)[Position], 255));
end;

function TFormatReader.Accept(Symbol: Char): Boolean;
begin
  Result := Current = Symbol;
  Inc(Position, Ord(Result));
end;

function TFormatReader.TakeArgument: PVarRec;
begin
  if (NextArgument < 0) or (NextArgument >= ArgumentCount) then Refuse(SInvalidArgIndex);
  Result := Arguments + NextArgument;
  Inc(NextArgument);
end;

function TFormatReader.ReadNumber(out Value: LongInt): Boolean;
begin
  Value := 0;
  Result := Current in ['0'..'9', '*'];
  if Accept('*') then
    with TakeArgument^ do
      case VType of
        vtInteger: Value := VInteger;
        vtInt64, vtQWord: Value := VInt64^;
      else
        Refuse(SInvalidFormat);
      end
  else
    while Current in ['0'..'9'] do
    begin
      if Value >= High(Value) div 10 then Refuse(SInvalidFormat);
      Value := Value * 10 + Ord(Current) - Ord('0');
      Inc(Position);
    end;
end;

procedure TFormatReader.ReadField;
var
  HasWidth: Boolean;
begin
  Inc(Position);
  HasWidth := ReadNumber(Width);
  if Accept(':') then
  begin
    NextArgument := Width;
    HasWidth := False;
  end;
  LeftAligned := Accept('-');
  if not HasWidth then ReadNumber(Width);
  if Width < 0 then LeftAligned := True;
  Width := Abs(Width);
  Precision := -1;
  if Accept('.') then ReadNumber(Precision);
  Kind := UpCase(Current);
  Inc(Position);
end;

function TFormatReader.IntegerText(const Argument: TVarRec): string;
var
  Value: Int64;
begin
  case Argument.VType of
    vtInteger: if Kind = 'D' then Value := Argument.VInteger else Value := Cardinal(Argument.VInteger);
    vtInt64, vtQWord: Value := Argument.VInt64^;
  else
    Refuse(SInvalidArgIndex);
  end;
  if Kind = 'X' then Result := IntToHex(Value, Precision)
  else if (Kind = 'D') and (Value < 0) and (Argument.VType <> vtQWord) then
    Result := '-' + ZeroPadded(QWord(-Value), Precision)
  else Result := ZeroPadded(QWord(Value), Precision);
end;

function TFormatReader.RealText(const Argument: TVarRec; Form: TFloatFormat; const Settings: TFormatSettings): string;
var
  Digits: Integer;
begin
  if Form in [ffGeneral, ffExponent] then Digits := 3 else Digits := Precision;
  case Argument.VType of
    vtExtended: Result := FloatText(Argument.VExtended^, fvExtended, Form, Precision, Digits, Settings);
    vtCurrency: Result := FloatText(Argument.VCurrency^, fvCurrency, Form, Precision, Digits, Settings);
  else
    Refuse(SInvalidArgIndex);
  end;
end;

function TFormatReader.NumberText(const Settings: TFormatSettings): string;
begin
  case Kind of
    'D', 'U', 'X': Result := IntegerText(TakeArgument^);
    'E': Result := RealText(TakeArgument^, ffExponent, Settings);
    'F': Result := RealText(TakeArgument^, ffFixed, Settings);
    'G': Result := RealText(TakeArgument^, ffGeneral, Settings);
    'N': Result := RealText(TakeArgument^, ffNumber, Settings);
    'M': Result := RealText(TakeArgument^, ffCurrency, Settings);
    'P': with TakeArgument^ do if VType = vtPointer then Result := HexStr(VPointer) else Refuse(SInvalidArgIndex);
    '%': Result := '%';
  else
    Result := '';
  end;
end;
