{ Published properties as variants. }

function GetVariantProp(Instance: TObject; PropInfo: PPropInfo): Variant;
begin
  Result := TypInfo.GetVariantProp(Instance, PropInfo);
end;

function GetVariantProp(Instance: TObject; const PropName: string): Variant;
begin
  Result := TypInfo.GetVariantProp(Instance, PropName);
end;

procedure SetVariantProp(Instance: TObject; PropInfo: PPropInfo; const Value: Variant);
begin
  TypInfo.SetVariantProp(Instance, PropInfo, Value);
end;

procedure SetVariantProp(Instance: TObject; const PropName: string; const Value: Variant);
begin
  TypInfo.SetVariantProp(Instance, PropName, Value);
end;

function GetPropValue(Instance: TObject; PropInfo: PPropInfo; PreferStrings: Boolean): Variant;
begin
  case PropInfo^.PropType^.Kind of
    tkInteger, tkChar, tkWChar, tkClass, tkInt64, tkBool: Result := GetOrdProp(Instance, PropInfo);
    tkQWord: Result := QWord(GetOrdProp(Instance, PropInfo));
    tkEnumeration, tkSet:
      if not PreferStrings then Result := GetOrdProp(Instance, PropInfo)
      else if PropInfo^.PropType^.Kind = tkSet then Result := GetSetProp(Instance, PropInfo, False)
      else Result := GetEnumProp(Instance, PropInfo);
    tkFloat: Result := GetFloatProp(Instance, PropInfo);
    tkMethod: Result := PropInfo^.PropType^.Name;
    tkSString, tkLString, tkAString: Result := GetStrProp(Instance, PropInfo);
    tkWString, tkUString: Result := GetWideStrProp(Instance, PropInfo);
    tkVariant: Result := GetVariantProp(Instance, PropInfo);
    tkDynArray: DynArrayToVariant(Result, GetDynArrayProp(Instance, PropInfo), PropInfo^.PropType);
  else
    raise EPropertyConvertError.CreateFmt(SInvalidPropertyType, [PropInfo^.PropType^.Name]);
  end;
end;

function OrdinalFor(Info: PTypeInfo; const Value: Variant): Int64;
begin
  if Info^.Kind = tkBool then Exit(Ord(Boolean(Value)));
  if not VarIsStr(Value) or (Info^.Kind in [tkInteger, tkInt64, tkQWord]) then Result := Value
  else if Info^.Kind = tkSet then Result := StringToSet(Info, Value)
  else if Info^.Kind = tkEnumeration then Result := GetEnumValue(Info, Value)
  else Result := Ord(PWideChar(WideString(Value))^);
  with GetTypeData(Info)^ do
    if (Info^.Kind in [tkInteger, tkChar, tkWChar, tkEnumeration]) and ((OrdType = otULong) and
      not InRange(Result, DWord(MinValue), DWord(MaxValue)) or
      (OrdType <> otULong) and not InRange(Result, MinValue, MaxValue)) then
      raise ERangeError.Create(SRangeError);
end;

procedure SetPropValue(Instance: TObject; PropInfo: PPropInfo; const Value: Variant);
var
  Items: Pointer = nil;
begin
  case PropInfo^.PropType^.Kind of
    tkInteger, tkChar, tkWChar, tkInt64, tkQWord, tkBool, tkEnumeration, tkSet: SetOrdProp(Instance, PropInfo,
      OrdinalFor(PropInfo^.PropType, Value));
    tkFloat: SetFloatProp(Instance, PropInfo, Value);
    tkSString, tkLString, tkAString: SetStrProp(Instance, PropInfo, VarToStr(Value));
    tkWString, tkUString: SetWideStrProp(Instance, PropInfo, VarToWideStr(Value));
    tkVariant: SetVariantProp(Instance, PropInfo, Value);
    tkDynArray:
      try
        DynArrayFromVariant(Items, Value, PropInfo^.PropType);
        SetDynArrayProp(Instance, PropInfo, Items);
      finally
        DynArrayClear(Items, PropInfo^.PropType);
      end;
  else
    raise EPropertyConvertError.CreateFmt(SInvalidPropertyType, [PropInfo^.PropType^.Name]);
  end;
end;
