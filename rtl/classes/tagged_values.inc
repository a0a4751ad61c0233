{ Reading and copying the values of a component stream, whatever their tags. }

const
  { Marks a byte of TFilerFlags before the class name of a component. }
  FlagsPrefix = $F0;
  IntegerTags = [vaInt8, vaInt16, vaInt32, vaInt64, vaQWord];
  NarrowTags = [vaString, vaLString, vaUTF8String];
  IdentifierTags = [vaIdent, vaNil, vaFalse, vaTrue, vaNull];

procedure RefuseValue; noreturn;
begin
  raise EReadError.Create(SInvalidPropertyValue);
end;

function TaggedInteger(Source: TAbstractObjectReader): Int64;
begin
  case Source.ReadValue of
    vaInt8: Result := Source.ReadInt8;
    vaInt16: Result := Source.ReadInt16;
    vaInt32: Result := Source.ReadInt32;
    vaInt64, vaQWord: Result := Source.ReadInt64;
  else
    RefuseValue;
  end;
end;

function TaggedReal(Source: TAbstractObjectReader): Extended;
begin
  if Source.NextValue in IntegerTags then Exit(TaggedInteger(Source));
  case Source.ReadValue of
    vaExtended: Result := Source.ReadFloat;
    vaSingle: Result := Source.ReadSingle;
    vaDate: Result := Source.ReadDate;
    vaCurrency: Result := Source.ReadCurrency;
  else
    RefuseValue;
  end;
end;

function TaggedText(Source: TAbstractObjectReader): UnicodeString;
var
  Tag: TValueType;
begin
  Tag := Source.ReadValue;
  case Tag of
    vaString, vaLString: Result := UnicodeString(Source.ReadString(Tag));
    vaUTF8String: Result := UTF8Decode(Source.ReadString(Tag));
    vaWString: Result := Source.ReadWideString;
    vaUString: Result := Source.ReadUnicodeString;
  else
    RefuseValue;
  end;
end;

function TaggedBinary(Source: TAbstractObjectReader): string;
var
  Data: TMemoryStream;
begin
  Data := TMemoryStream.Create;
  try
    if Source.ReadValue <> vaBinary then RefuseValue;
    Source.ReadBinary(Data);
    SetString(Result, PChar(Data.Memory), Data.Size);
  finally
    Data.Free;
  end;
end;

{ Whether a list goes on; its end is consumed. }
function MoreItems(Source: TAbstractObjectReader): Boolean;
begin
  Result := Source.NextValue <> vaNull;
  if not Result then Source.ReadValue;
end;

procedure WriteComponentHeader(Target: TBinaryObjectWriter; Flags: TFilerFlags; Position: Integer;
  const TypeName, Name: string);
begin
  if Flags <> [] then Target.WriteValue(TValueType(FlagsPrefix + Ord(ffInherited in Flags) +
    2 * Ord(ffChildPos in Flags) + 4 * Ord(ffInline in Flags)));
  if ffChildPos in Flags then Target.WriteInteger(Position);
  Target.WriteStr(TypeName);
  Target.WriteStr(Name);
end;

procedure CopyTagged(Source: TAbstractObjectReader; Target: TAbstractObjectWriter); forward;

procedure CopyCollection(Source: TAbstractObjectReader; Target: TAbstractObjectWriter);
begin
  Source.ReadValue;
  Target.BeginCollection;
  while MoreItems(Source) do
  begin
    if Source.NextValue in IntegerTags then Target.WriteInteger(TaggedInteger(Source));
    Source.ReadValue;
    Target.BeginList;
    while MoreItems(Source) do
    begin
      Target.BeginProperty(Source.BeginProperty);
      CopyTagged(Source, Target);
      Target.EndProperty;
    end;
    Target.EndList;
  end;
  Target.EndList;
end;

{ Without the type of the set its names cannot be turned into bits, so they are copied as bytes. }
procedure CopySet(Source: TAbstractObjectReader; Target: TAbstractObjectWriter);
var
  Name: ShortString;
begin
  Name := Chr(Ord(Source.ReadValue));
  Target.Write(Name[1], 1);
  repeat
    Name := Source.ReadStr;
    Target.Write(Name, Length(Name) + 1);
  until Name = '';
end;

procedure CopyTagged(Source: TAbstractObjectReader; Target: TAbstractObjectWriter);
var
  Data: string;
begin
  case Source.NextValue of
    vaInt8, vaInt16, vaInt32, vaInt64, vaQWord: Target.WriteInteger(TaggedInteger(Source));
    vaExtended: Target.WriteFloat(TaggedReal(Source));
    vaSingle: Target.WriteSingle(TaggedReal(Source));
    vaDate: Target.WriteDate(TaggedReal(Source));
    vaCurrency: Target.WriteCurrency(TaggedReal(Source));
    vaString, vaLString: Target.WriteString(Source.ReadString(Source.ReadValue));
    vaWString, vaUString, vaUTF8String: Target.WriteWideString(TaggedText(Source));
    vaIdent, vaNil, vaFalse, vaTrue, vaNull: Target.WriteIdent(Source.ReadIdent(Source.ReadValue));
    vaSet: CopySet(Source, Target);
    vaCollection: CopyCollection(Source, Target);
    vaBinary:
      begin
        Data := TaggedBinary(Source);
        Target.WriteBinary(Pointer(Data)^, Length(Data));
      end;
    vaList:
      begin
        Source.ReadValue;
        Target.BeginList;
        while MoreItems(Source) do CopyTagged(Source, Target);
        Target.EndList;
      end;
  else
    RefuseValue;
  end;
end;
