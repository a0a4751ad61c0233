{ The binary form of components: tagged little-endian values. }

const
  ValueNames: array[0..3] of record Tag: TValueType; Name: string; end = (
    (Tag: vaNil; Name: 'nil'), (Tag: vaFalse; Name: 'False'), (Tag: vaTrue; Name: 'True'), (Tag: vaNull; Name: 'Null'));

type
  { The 80-bit format of streams, which not every target computes in. }
  TStreamedReal = packed record
    Mantissa: QWord;
    SignAndExponent: Word;
  end;

{$ifdef FPC_HAS_TYPE_EXTENDED}
function FromStreamed(const Value: TStreamedReal): Extended;
begin
  Result := Extended(Value);
end;

function ToStreamed(Value: Extended): TStreamedReal;
begin
  Result := TStreamedReal(Value);
end;

{$else}
function FromStreamed(const Value: TStreamedReal): Extended;
var
  Exponent: LongInt;
begin
  Exponent := Value.SignAndExponent and $7FFF - 16383 + 1023;
  TDoubleRec(Result).Data := QWord(Value.SignAndExponent shr 15) shl 63;
  if Exponent <= 0 then Exit;
  TDoubleRec(Result).Exp := Smaller(Exponent, $7FF);
  if (Exponent < $7FF) or (Value.SignAndExponent and $7FFF = $7FFF) then
    TDoubleRec(Result).Frac := (Value.Mantissa shl 1) shr 12;
end;

function ToStreamed(Value: Extended): TStreamedReal;
begin
  Result.Mantissa := 0;
  Result.SignAndExponent := Ord(TDoubleRec(Value).Sign) shl 15;
  if TDoubleRec(Value).Exp = 0 then Exit;
  Result.Mantissa := TDoubleRec(Value).Mantissa(True) shl 11;
  if TDoubleRec(Value).Exp = $7FF then
    Inc(Result.SignAndExponent, $7FFF) else Inc(Result.SignAndExponent, TDoubleRec(Value).Exp + 16383 - 1023);
end;
{$endif}

function TBinaryObjectReader.ReadText(Count: LongInt): string;
var
  Done: SizeInt = 0;
begin
  { The text grows as it arrives, so that a damaged length cannot exhaust memory. }
  Result := '';
  if Count < 0 then raise EReadError.Create(SInvalidImage);
  while Done < Count do
  begin
    SetLength(Result, Smaller(Count, 2 * Done + 65536));
    Read(Result[Done + 1], Length(Result) - Done);
    Done := Length(Result);
  end;
end;

function TBinaryObjectReader.ReadWord: Word;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadDWord: LongWord;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadQWord: QWord;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadExtended: Extended;
var
  Value: TStreamedReal;
begin
  Read(Value, SizeOf(Value));
  Result := FromStreamed(Value);
end;

procedure TBinaryObjectReader.SkipProperty;
begin
  ReadStr;
  SkipValue;
end;

procedure TBinaryObjectReader.SkipSetBody;
begin
  while ReadStr <> '' do;
end;

constructor TBinaryObjectReader.Create(Stream: TStream; BufSize: Integer);
begin
  if Stream = nil then raise EReadError.Create(SEmptyStreamIllegalReader);
  FStream := Stream;
  FBufSize := Larger(BufSize, 1);
  FBuffer := GetMem(FBufSize);
end;

destructor TBinaryObjectReader.Destroy;
begin
  FreeMem(FBuffer);
  if FBufPos < FBufEnd then FStream.Seek(FBufPos - FBufEnd, soCurrent);
end;

function TBinaryObjectReader.NextValue: TValueType;
begin
  Result := ReadValue;
  Dec(FBufPos);
end;

function TBinaryObjectReader.ReadValue: TValueType;
begin
  Result := TValueType(Byte(ReadInt8));
end;

procedure TBinaryObjectReader.BeginRootComponent;
begin
  ReadSignature;
end;

procedure TBinaryObjectReader.BeginComponent(var Flags: TFilerFlags; var AChildPos: Integer;
  var CompClassName, CompName: string);
var
  Prefix: Byte = 0;
  Flag: TFilerFlag;
begin
  if Ord(NextValue) and FlagsPrefix = FlagsPrefix then Prefix := Ord(ReadValue);
  Flags := [];
  for Flag in TFilerFlag do
    if Odd(Prefix shr Ord(Flag)) then Include(Flags, Flag);
  if ffChildPos in Flags then AChildPos := TaggedInteger(Self);
  CompClassName := ReadStr;
  CompName := ReadStr;
end;

function TBinaryObjectReader.BeginProperty: string;
begin
  Result := ReadStr;
end;

procedure TBinaryObjectReader.Read(var Buf; Count: LongInt);
var
  Done, Step: LongInt;
begin
  Done := 0;
  while Done < Count do
  begin
    if FBufPos >= FBufEnd then
    begin
      FBufPos := 0;
      FBufEnd := FStream.Read(FBuffer^, FBufSize);
      if FBufEnd <= 0 then raise EReadError.Create(SReadError);
    end;
    Step := Smaller(Count - Done, FBufEnd - FBufPos);
    Move(PByte(FBuffer)[FBufPos], PByte(@Buf)[Done], Step);
    Inc(FBufPos, Step);
    Inc(Done, Step);
  end;
end;

procedure TBinaryObjectReader.ReadBinary(const DestData: TMemoryStream);
begin
  DestData.Clear;
  WriteText(DestData, ReadText(ReadInt32));
  DestData.Position := 0;
end;

function TBinaryObjectReader.ReadFloat: Extended;
begin
  Result := ReadExtended;
end;

function TBinaryObjectReader.ReadSingle: Single;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadDate: TDateTime;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadCurrency: Currency;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadIdent(ValueType: TValueType): string;
var
  Index: Integer;
begin
  for Index := 0 to High(ValueNames) do
    if ValueNames[Index].Tag = ValueType then Exit(ValueNames[Index].Name);
  Result := ReadStr;
end;

function TBinaryObjectReader.ReadInt8: ShortInt;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadInt16: SmallInt;
begin
  Result := SmallInt(ReadWord);
end;

function TBinaryObjectReader.ReadInt32: LongInt;
begin
  Result := LongInt(ReadDWord);
end;

function TBinaryObjectReader.ReadInt64: Int64;
begin
  Result := Int64(ReadQWord);
end;

function TBinaryObjectReader.ReadSet(EnumType: Pointer): Integer;
var
  Name: string;
  Bit: Integer;
begin
  Result := 0;
  repeat
    Name := ReadStr;
    if Name = '' then Exit;
    if PTypeInfo(EnumType)^.Kind = tkEnumeration then
      Bit := GetEnumValue(EnumType, Name) else Bit := StrToIntDef(Name, -1);
    Result := Result or (1 shl (Bit and 31));
  until Bit < 0;
  SkipSetBody;
  raise EReadError.Create(SInvalidPropertyValue);
end;

procedure TBinaryObjectReader.ReadSignature;
begin
  if ReadText(SizeOf(FilerSignature)) <> FilerSignature then raise EReadError.Create(SInvalidImage);
end;

function TBinaryObjectReader.ReadStr: string;
begin
  Result := ReadText(Byte(ReadInt8));
end;

function TBinaryObjectReader.ReadString(StringType: TValueType): string;
begin
  if StringType = vaString then Result := ReadStr else Result := ReadText(ReadInt32);
end;

function TBinaryObjectReader.ReadWideString: WideString;
begin
  Result := ReadUnicodeString;
end;

function TBinaryObjectReader.ReadUnicodeString: UnicodeString;
begin
  Result := WideStringOf(BytesOf(ReadText(2 * ReadInt32)));
end;

procedure TBinaryObjectReader.SkipComponent(SkipComponentInfos: Boolean);
var
  Flags: TFilerFlags = [];
  Position: Integer = 0;
  Name: string = '';
begin
  if SkipComponentInfos then BeginComponent(Flags, Position, Name, Name);
  while NextValue <> vaNull do SkipProperty;
  ReadValue;
  while NextValue <> vaNull do SkipComponent(True);
  ReadValue;
end;

procedure TBinaryObjectReader.SkipValue;
var
  Sink: TBinaryObjectWriter;
  Discarded: TMemoryStream;
begin
  Discarded := TMemoryStream.Create;
  Sink := TBinaryObjectWriter.Create(Discarded, 256);
  try
    CopyTagged(Self, Sink);
  finally
    Sink.Free;
    Discarded.Free;
  end;
end;

procedure TBinaryObjectWriter.WriteCounted(Tag: TValueType; const Data; Count, ItemSize: LongInt);
begin
  WriteValue(Tag);
  WriteDWord(Count);
  Write(Data, Count * ItemSize);
end;

procedure TBinaryObjectWriter.WriteTagged(Tag: TValueType; const Data; Size: LongInt);
begin
  WriteValue(Tag);
  Write(Data, Size);
end;

procedure TBinaryObjectWriter.WriteWord(Value: Word);
begin
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteDWord(Value: LongWord);
begin
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteQWord(Value: QWord);
begin
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteExtended(Value: Extended);
var
  Streamed: TStreamedReal;
begin
  Streamed := ToStreamed(Value);
  Write(Streamed, SizeOf(Streamed));
end;

procedure TBinaryObjectWriter.WriteValue(Value: TValueType);
begin
  Write(Value, 1);
end;

constructor TBinaryObjectWriter.Create(Stream: TStream; BufSize: Integer);
begin
  if Stream = nil then raise EWriteError.Create(SEmptyStreamIllegalWriter);
  FStream := Stream;
  FBufSize := Larger(BufSize, 1);
  FBuffer := GetMem(FBufSize);
end;

destructor TBinaryObjectWriter.Destroy;
begin
  if FStream <> nil then FlushBuffer;
  FreeMem(FBuffer);
end;

procedure TBinaryObjectWriter.WriteSignature;
begin
  Write(FilerSignature, SizeOf(FilerSignature));
end;

procedure TBinaryObjectWriter.FlushBuffer;
begin
  FStream.WriteBuffer(FBuffer^, FBufPos);
  FBufPos := 0;
end;

procedure TBinaryObjectWriter.BeginCollection;
begin
  WriteValue(vaCollection);
end;

procedure TBinaryObjectWriter.BeginComponent(Component: TComponent; Flags: TFilerFlags; ChildPos: Integer);
begin
  WriteComponentHeader(Self, Flags, ChildPos, Component.ClassName, Component.Name);
end;

procedure TBinaryObjectWriter.BeginList;
begin
  WriteValue(vaList);
end;

procedure TBinaryObjectWriter.EndList;
begin
  WriteValue(vaNull);
end;

procedure TBinaryObjectWriter.BeginProperty(const PropName: string);
begin
  WriteStr(PropName);
end;

procedure TBinaryObjectWriter.EndProperty;
begin
end;

procedure TBinaryObjectWriter.Write(const Buffer; Count: LongInt);
begin
  if Count > FBufSize - FBufPos then FlushBuffer;
  if Count > FBufSize then FStream.WriteBuffer(Buffer, Count)
  else
  begin
    Move(Buffer, PByte(FBuffer)[FBufPos], Count);
    Inc(FBufPos, Count);
  end;
end;

procedure TBinaryObjectWriter.WriteBinary(const Buffer; Count: LongInt);
begin
  WriteCounted(vaBinary, Buffer, Count, 1);
end;

procedure TBinaryObjectWriter.WriteBoolean(Value: Boolean);
begin
  if Value then WriteValue(vaTrue) else WriteValue(vaFalse);
end;

procedure TBinaryObjectWriter.WriteFloat(const Value: Extended);
begin
  WriteValue(vaExtended);
  WriteExtended(Value);
end;

procedure TBinaryObjectWriter.WriteSingle(const Value: Single);
begin
  WriteTagged(vaSingle, Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteDate(const Value: TDateTime);
begin
  WriteTagged(vaDate, Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteCurrency(const Value: Currency);
begin
  WriteTagged(vaCurrency, Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteIdent(const Ident: string);
var
  Index: Integer = 0;
begin
  while (Index <= High(ValueNames)) and not SameText(Ident, ValueNames[Index].Name) do Inc(Index);
  if Index <= High(ValueNames) then WriteValue(ValueNames[Index].Tag) else WriteMethodName(Ident);
end;

procedure TBinaryObjectWriter.WriteInteger(Value: Int64);
begin
  if Value = ShortInt(Value) then WriteTagged(vaInt8, Value, 1)
  else if Value = SmallInt(Value) then WriteTagged(vaInt16, Value, 2)
  else if Value = LongInt(Value) then WriteTagged(vaInt32, Value, 4)
  else WriteTagged(vaInt64, Value, 8);
end;

procedure TBinaryObjectWriter.WriteUInt64(Value: QWord);
begin
  if Value <= High(LongInt) then WriteInteger(Value) else WriteTagged(vaQWord, Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteMethodName(const Name: string);
begin
  if Name = '' then WriteValue(vaNil)
  else
  begin
    WriteValue(vaIdent);
    WriteStr(Name);
  end;
end;

procedure TBinaryObjectWriter.WriteSet(Value: LongInt; SetType: Pointer);
var
  Bit: Integer;
begin
  WriteValue(vaSet);
  for Bit := 0 to 31 do
    if Odd(Value shr Bit) then
      if PTypeInfo(SetType)^.Kind = tkEnumeration then WriteStr(GetEnumName(SetType, Bit)) else WriteStr(IntToStr(Bit));
  WriteStr('');
end;

procedure TBinaryObjectWriter.WriteStr(const Value: string);
var
  Short: ShortString;
begin
  Short := Value;
  Write(Short, Length(Short) + 1);
end;

procedure TBinaryObjectWriter.WriteString(const Value: string);
begin
  if Length(Value) > High(Byte) then WriteCounted(vaLString, Pointer(Value)^, Length(Value), 1)
  else
  begin
    WriteValue(vaString);
    WriteStr(Value);
  end;
end;

procedure TBinaryObjectWriter.WriteWideString(const Value: WideString);
begin
  WriteCounted(vaWString, Pointer(Value)^, Length(Value), 2);
end;

procedure TBinaryObjectWriter.WriteUnicodeString(const Value: UnicodeString);
begin
  WriteCounted(vaUString, Pointer(Value)^, Length(Value), 2);
end;

procedure TBinaryObjectWriter.WriteVariant(const Value: Variant);
begin
  case TVarData(Value).VType of
    varEmpty: WriteValue(vaNil);
    varNull: WriteValue(vaNull);
    varShortInt, varSmallInt, varInteger, varInt64, varByte, varWord, varLongWord: WriteInteger(Value);
    varQWord: WriteUInt64(Value);
    varBoolean: WriteBoolean(Value);
    varCurrency: WriteCurrency(Value);
    varSingle: WriteSingle(Value);
    varDouble: WriteFloat(Value);
    varDate: WriteDate(Value);
    varOleStr, varUString: WriteWideString(Value);
    varString: WriteString(Value);
  else
    raise EWriteError.CreateFmt(SUnsupportedPropertyVariantType, [TVarData(Value).VType]);
  end;
end;
