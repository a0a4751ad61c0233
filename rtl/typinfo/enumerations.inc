{ Enumerations and sets to text and back. }

var
  Aliases: array of record
    Owner: PTypeInfo;
    Name: string;
    Value: Integer;
  end;

function SameName(constref Stored: ShortString; const Name: string): Boolean;
begin
  Result := (Length(Stored) = Length(Name)) and (StrLIComp(@Stored[1], PChar(Name), Length(Name)) = 0);
end;

function GetEnumNameCount(Enum1: PTypeInfo): SizeInt;
var
  Name: PShortString;
begin
  if Enum1^.Kind = tkBool then Exit(2);
  Result := -1;
  Name := @GetTypeData(Enum1)^.NameList;
  while Name^ <> '' do
  begin
    Name := After(Name^);
    Inc(Result);
  end;
end;

function GetEnumName(TypeInfo: PTypeInfo; Value: Integer): string;
var
  Name: PShortString;
  Step: Integer;
begin
  if TypeInfo^.Kind = tkBool then Exit(BooleanIdents[Value <> 0]);
  Name := @GetTypeData(TypeInfo)^.NameList;
  for Step := GetTypeData(TypeInfo)^.MinValue + 1 to Value do
    if Name^ = '' then Break else Name := After(Name^);
  Result := Name^;
end;

function GetEnumValue(TypeInfo: PTypeInfo; const Name: string): Integer;
var
  Stored: PShortString;
begin
  if TypeInfo^.Kind = tkBool then Exit(Ord(SameText(Name, BooleanIdents[False])) + 2 * Ord(SameText(Name,
    BooleanIdents[True])) - 1);
  Result := GetTypeData(TypeInfo)^.MinValue;
  Stored := @GetTypeData(TypeInfo)^.NameList;
  while (Result <= GetTypeData(TypeInfo)^.MaxValue) and (Stored^ <> '') do
  begin
    if SameName(Stored^, Name) then Exit;
    Stored := After(Stored^);
    Inc(Result);
  end;
  Result := GetEnumeratedAliasValue(TypeInfo, Name);
end;

function GetEnumeratedAliasValue(ATypeInfo: PTypeInfo; const AName: string): Integer;
var
  Index: SizeInt;
begin
  for Index := 0 to High(Aliases) do
    if (Aliases[Index].Owner = ATypeInfo) and SameText(Aliases[Index].Name, AName) then Exit(Aliases[Index].Value);
  Result := -1;
end;

procedure AddEnumElementAliases(ATypeInfo: PTypeInfo; const ANames: array of string; AStartValue: Integer);
var
  Index: SizeInt;
begin
  if (ATypeInfo^.Kind <> tkEnumeration) or (Length(ANames) = 0) or
    (AStartValue < GetTypeData(ATypeInfo)^.MinValue) or
    (AStartValue + High(ANames) > GetTypeData(ATypeInfo)^.MaxValue) then
    raise EArgumentException.CreateFmt('The aliases do not fit the values of %s', [ATypeInfo^.Name]);
  for Index := 0 to High(ANames) do
  begin
    if GetEnumeratedAliasValue(ATypeInfo, ANames[Index]) <> -1 then
      raise EArgumentException.CreateFmt('Duplicate alias %s', [ANames[Index]]);
    SetLength(Aliases, Length(Aliases) + 1);
    Aliases[High(Aliases)].Owner := ATypeInfo;
    Aliases[High(Aliases)].Name := ANames[Index];
    Aliases[High(Aliases)].Value := AStartValue + Index;
  end;
end;

procedure RemoveEnumElementAliases(ATypeInfo: PTypeInfo);
var
  Index: SizeInt;
begin
  for Index := High(Aliases) downto 0 do
    if Aliases[Index].Owner = ATypeInfo then Delete(Aliases, Index, 1);
end;

function EnumValueOrFail(TypeInfo: PTypeInfo; const Name: string): Integer;
begin
  if TypeInfo^.Kind in [tkEnumeration, tkBool] then
    Result := GetEnumValue(TypeInfo, Name) else Result := StrToIntDef(Name, -1);
  if Result < 0 then raise EPropertyError.CreateFmt(SErrUnknownEnumValue, [Name]);
end;

type
  TSetBytes = array[0..31] of Byte;

function SetToString(TypeInfo: PTypeInfo; Value: Pointer; Brackets: Boolean): string;
var
  Element: PTypeInfo;
  Bit: Integer;
begin
  Element := GetTypeData(TypeInfo)^.CompType;
  Result := '';
  for Bit := 0 to GetTypeData(TypeInfo)^.SetSize * 8 - 1 do
    if Odd(PByte(Value)[Bit div 8] shr (Bit mod 8)) then
      if Element^.Kind in [tkEnumeration, tkBool] then
        Result := Result + ',' + GetEnumName(Element, Bit) else Result := Result + ',' + IntToStr(Bit);
  Delete(Result, 1, 1);
  if Brackets then Result := '[' + Result + ']';
end;

function SetToString(TypeInfo: PTypeInfo; Value: LongInt; Brackets: Boolean): string;
var
  Bytes: TSetBytes;
begin
  Bytes := Default(TSetBytes);
  Move(Value, Bytes, SizeOf(Value));
  Result := SetToString(TypeInfo, @Bytes, Brackets);
end;

function SetToString(PropInfo: PPropInfo; Value: Pointer; Brackets: Boolean): string;
begin
  Result := SetToString(PropInfo^.PropType, Value, Brackets);
end;

function SetToString(PropInfo: PPropInfo; Value: LongInt; Brackets: Boolean): string;
begin
  Result := SetToString(PropInfo^.PropType, Value, Brackets);
end;

function SetToString(PropInfo: PPropInfo; Value: LongInt): string;
begin
  Result := SetToString(PropInfo, Value, False);
end;

procedure StringToSet(TypeInfo: PTypeInfo; const Value: string; Result: Pointer);
var
  Name: string;
  Bit: Integer;
begin
  FillChar(Result^, GetTypeData(TypeInfo)^.SetSize, 0);
  for Name in Value.Split(['[', ']', ',', ' '], TStringSplitOptions.ExcludeEmpty) do
  begin
    Bit := EnumValueOrFail(GetTypeData(TypeInfo)^.CompType, Name);
    if Bit div 8 >= GetTypeData(TypeInfo)^.SetSize then raise EPropertyError.CreateFmt(SErrUnknownEnumValue, [Name]);
    PByte(Result)[Bit div 8] := PByte(Result)[Bit div 8] or (1 shl (Bit mod 8));
  end;
end;

function StringToSet(TypeInfo: PTypeInfo; const Value: string): LongInt;
var
  Bytes: TSetBytes;
begin
  Bytes := Default(TSetBytes);
  StringToSet(TypeInfo, Value, @Bytes);
  Move(Bytes, Result, SizeOf(Result));
end;

procedure StringToSet(PropInfo: PPropInfo; const Value: string; Result: Pointer);
begin
  StringToSet(PropInfo^.PropType, Value, Result);
end;

function StringToSet(PropInfo: PPropInfo; const Value: string): LongInt;
begin
  Result := StringToSet(PropInfo^.PropType, Value);
end;
