{ Reading and writing published properties. }

const
  IndexedProperty = $40;

{ The method that an accessor of kind ptStatic or ptVirtual names. }
function Bound(Instance: TObject; Accessor: CodePointer; Kind: Byte): TMethod;
begin
  Result.Data := Instance;
  if Kind = ptStatic then Result.Code := Accessor else Result.Code := PCodePointer(PByte(Instance.ClassType) +
    PtrUInt(Accessor))^;
end;

type
  { Reaches a property whose values are passed as those of T are. }
  generic TAccess<T> = record
  public type
    PValue = ^T;
    TGetter = function: T of object;
    TIndexedGetter = function(Index: LongInt): T of object;
    TSetter = procedure(const Value: T) of object;
    TIndexedSetter = procedure(Index: LongInt; const Value: T) of object;
  public
    class function Fetch(Instance: TObject; Info: PPropInfo; Accessor: CodePointer; Kind: Byte): T; static;
    class function Get(Instance: TObject; Info: PPropInfo): T; static;
    class procedure Put(Instance: TObject; Info: PPropInfo; const Value: T); static;
  end;

class function TAccess.Fetch(Instance: TObject; Info: PPropInfo; Accessor: CodePointer; Kind: Byte): T;
var
  Method: TMethod;
begin
  if Kind = ptField then Exit(PValue(PByte(Instance) + PtrUInt(Accessor))^);
  if Kind = ptConst then raise EPropertyError.CreateFmt(SErrCannotReadProperty, [Info^.Name]);
  Method := Bound(Instance, Accessor, Kind);
  if Info^.PropProcs and IndexedProperty <> 0 then
    Result := TIndexedGetter(Method)(Info^.Index) else Result := TGetter(Method)();
end;

class function TAccess.Get(Instance: TObject; Info: PPropInfo): T;
begin
  Result := Fetch(Instance, Info, Info^.GetProc, Info^.PropProcs and 3);
end;

class procedure TAccess.Put(Instance: TObject; Info: PPropInfo; const Value: T);
var
  Method: TMethod;
begin
  case (Info^.PropProcs shr 2) and 3 of
    ptField: PValue(PByte(Instance) + PtrUInt(Info^.SetProc))^ := Value;
    ptConst: raise EPropertyError.CreateFmt(SErrCannotWriteToProperty, [Info^.Name]);
  else
    Method := Bound(Instance, Info^.SetProc, (Info^.PropProcs shr 2) and 3);
    if Info^.PropProcs and IndexedProperty <> 0 then
      TIndexedSetter(Method)(Info^.Index, Value) else TSetter(Method)(Value);
  end;
end;

type
  TBooleanAccess = specialize TAccess<Boolean>;
  TShortIntAccess = specialize TAccess<ShortInt>;
  TByteAccess = specialize TAccess<Byte>;
  TSmallIntAccess = specialize TAccess<SmallInt>;
  TWordAccess = specialize TAccess<Word>;
  TLongIntAccess = specialize TAccess<LongInt>;
  TInt64Access = specialize TAccess<Int64>;
  TPointerAccess = specialize TAccess<Pointer>;
  TSingleAccess = specialize TAccess<Single>;
  TDoubleAccess = specialize TAccess<Double>;
  TExtendedAccess = specialize TAccess<Extended>;
  TCompAccess = specialize TAccess<Comp>;
  TCurrencyAccess = specialize TAccess<Currency>;
  TShortStringAccess = specialize TAccess<ShortString>;
  TRawByteStringAccess = specialize TAccess<RawByteString>;
  TWideStringAccess = specialize TAccess<WideString>;
  TUnicodeStringAccess = specialize TAccess<UnicodeString>;
  TVariantAccess = specialize TAccess<Variant>;
  TMethodAccess = specialize TAccess<TProcInfoProc>;
  TInterfaceAccess = specialize TAccess<IInterface>;
  { Any dynamic array is returned as this one is. }
  TArrayAccess = specialize TAccess<TBytes>;

function OrdinalType(Info: PPropInfo): TOrdType;
begin
  if Info^.PropType^.Kind in [tkInteger, tkChar, tkEnumeration, tkBool, tkWChar, tkSet, tkInt64, tkQWord] then
    Result := GetTypeData(Info^.PropType)^.OrdType
  else
    Result := {$ifdef CPU64} otSQWord {$else} otSLong {$endif};
end;

{ A field of a short string type may have less room than a ShortString. }
procedure StoreShort(Field: PByte; const Value: ShortString);
begin
  Move(Value, Field^, Length(Value) + 1);
end;

procedure RequireVariants(Hook: CodePointer);
begin
  if Hook = nil then raise EPropertyError.Create(SErrNoVariantSupport);
end;

function IsStoredProp(Instance: TObject; PropInfo: PPropInfo): Boolean;
begin
  if (PropInfo^.PropProcs shr 4) and 3 = ptConst then Result := PropInfo^.StoredProc <> nil
  else Result := TBooleanAccess.Fetch(Instance, PropInfo, PropInfo^.StoredProc, (PropInfo^.PropProcs shr 4) and 3);
end;

function IsStoredProp(Instance: TObject; const PropName: string): Boolean;
begin
  Result := IsStoredProp(Instance, FindPropInfo(Instance, PropName));
end;

function GetOrdProp(Instance: TObject; PropInfo: PPropInfo): Int64;
begin
  if PropInfo^.PropType^.Kind = tkDynArray then Exit(PtrInt(GetDynArrayProp(Instance, PropInfo)));
  if PropInfo^.PropType^.Kind = tkInterface then Exit(PtrInt(Pointer(GetInterfaceProp(Instance, PropInfo))));
  case OrdinalType(PropInfo) of
    otSByte: Result := TShortIntAccess.Get(Instance, PropInfo);
    otUByte: Result := TByteAccess.Get(Instance, PropInfo);
    otSWord: Result := TSmallIntAccess.Get(Instance, PropInfo);
    otUWord: Result := TWordAccess.Get(Instance, PropInfo);
    otSLong, otULong: Result := TLongIntAccess.Get(Instance, PropInfo);
  else
    Result := TInt64Access.Get(Instance, PropInfo);
  end;
end;

procedure SetOrdProp(Instance: TObject; PropInfo: PPropInfo; Value: Int64);
begin
  case OrdinalType(PropInfo) of
    otSByte: TShortIntAccess.Put(Instance, PropInfo, ShortInt(Value));
    otUByte: TByteAccess.Put(Instance, PropInfo, Byte(Value));
    otSWord: TSmallIntAccess.Put(Instance, PropInfo, SmallInt(Value));
    otUWord: TWordAccess.Put(Instance, PropInfo, Word(Value));
    otSLong, otULong: TLongIntAccess.Put(Instance, PropInfo, LongInt(Value));
  else
    TInt64Access.Put(Instance, PropInfo, Value);
  end;
end;

function GetInt64Prop(Instance: TObject; PropInfo: PPropInfo): Int64;
begin
  Result := GetOrdProp(Instance, PropInfo);
end;

procedure SetInt64Prop(Instance: TObject; PropInfo: PPropInfo; const Value: Int64);
begin
  SetOrdProp(Instance, PropInfo, Value);
end;

function GetEnumProp(Instance: TObject; const PropInfo: PPropInfo): string;
begin
  Result := GetEnumName(PropInfo^.PropType, GetOrdProp(Instance, PropInfo));
end;

procedure SetEnumProp(Instance: TObject; const PropInfo: PPropInfo; const Value: string);
begin
  SetOrdProp(Instance, PropInfo, EnumValueOrFail(PropInfo^.PropType, Value));
end;

function GetSetProp(Instance: TObject; const PropInfo: PPropInfo; Brackets: Boolean): string;
begin
  Result := SetToString(PropInfo, LongInt(GetOrdProp(Instance, PropInfo)), Brackets);
end;

function GetSetProp(Instance: TObject; const PropName: string; Brackets: Boolean): string;
begin
  Result := GetSetProp(Instance, FindPropInfo(Instance, PropName), Brackets);
end;

function GetSetProp(Instance: TObject; const PropName: string): string;
begin
  Result := GetSetProp(Instance, PropName, False);
end;

procedure SetSetProp(Instance: TObject; const PropInfo: PPropInfo; const Value: string);
begin
  SetOrdProp(Instance, PropInfo, StringToSet(PropInfo, Value));
end;

procedure SetSetProp(Instance: TObject; const PropName: string; const Value: string);
begin
  SetSetProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetRawByteStrProp(Instance: TObject; PropInfo: PPropInfo): RawByteString;
begin
  case PropInfo^.PropType^.Kind of
    tkSString: Result := TShortStringAccess.Get(Instance, PropInfo);
    tkAString: Result := TRawByteStringAccess.Get(Instance, PropInfo);
    tkWString, tkUString: Result := AnsiString(GetUnicodeStrProp(Instance, PropInfo));
  else
    Result := '';
  end;
end;

procedure SetRawByteStrProp(Instance: TObject; PropInfo: PPropInfo; const Value: RawByteString);
begin
  case PropInfo^.PropType^.Kind of
    tkSString:
      if (PropInfo^.PropProcs shr 2) and 3 <> ptField then
        TShortStringAccess.Put(Instance, PropInfo, Copy(Value, 1, GetTypeData(PropInfo^.PropType)^.MaxLength))
      else StoreShort(PByte(Instance) + PtrUInt(PropInfo^.SetProc), Copy(Value, 1,
        GetTypeData(PropInfo^.PropType)^.MaxLength));
    tkAString: TRawByteStringAccess.Put(Instance, PropInfo, Value);
    tkWString, tkUString: SetUnicodeStrProp(Instance, PropInfo, UnicodeString(Value));
  end;
end;

function GetStrProp(Instance: TObject; PropInfo: PPropInfo): AnsiString;
begin
  Result := GetRawByteStrProp(Instance, PropInfo);
end;

procedure SetStrProp(Instance: TObject; PropInfo: PPropInfo; const Value: AnsiString);
begin
  SetRawByteStrProp(Instance, PropInfo, Value);
end;

function GetUnicodeStrProp(Instance: TObject; PropInfo: PPropInfo): UnicodeString;
begin
  case PropInfo^.PropType^.Kind of
    tkWString: Result := TWideStringAccess.Get(Instance, PropInfo);
    tkUString: Result := TUnicodeStringAccess.Get(Instance, PropInfo);
  else
    Result := UnicodeString(GetRawByteStrProp(Instance, PropInfo));
  end;
end;

procedure SetUnicodeStrProp(Instance: TObject; PropInfo: PPropInfo; const Value: UnicodeString);
begin
  case PropInfo^.PropType^.Kind of
    tkWString: TWideStringAccess.Put(Instance, PropInfo, Value);
    tkUString: TUnicodeStringAccess.Put(Instance, PropInfo, Value);
  else
    SetStrProp(Instance, PropInfo, AnsiString(Value));
  end;
end;

function GetWideStrProp(Instance: TObject; PropInfo: PPropInfo): WideString;
begin
  Result := GetUnicodeStrProp(Instance, PropInfo);
end;

procedure SetWideStrProp(Instance: TObject; PropInfo: PPropInfo; const Value: WideString);
begin
  SetUnicodeStrProp(Instance, PropInfo, Value);
end;

function GetFloatProp(Instance: TObject; PropInfo: PPropInfo): Extended;
begin
  case GetTypeData(PropInfo^.PropType)^.FloatType of
    ftSingle: Result := TSingleAccess.Get(Instance, PropInfo);
    ftDouble: Result := TDoubleAccess.Get(Instance, PropInfo);
    ftExtended: Result := TExtendedAccess.Get(Instance, PropInfo);
    ftComp: Result := TCompAccess.Get(Instance, PropInfo);
    ftCurr: Result := TCurrencyAccess.Get(Instance, PropInfo);
  end;
end;

procedure SetFloatProp(Instance: TObject; PropInfo: PPropInfo; Value: Extended);
begin
  case GetTypeData(PropInfo^.PropType)^.FloatType of
    ftSingle: TSingleAccess.Put(Instance, PropInfo, Value);
    ftDouble: TDoubleAccess.Put(Instance, PropInfo, Value);
    ftExtended: TExtendedAccess.Put(Instance, PropInfo, Value);
    ftComp: TCompAccess.Put(Instance, PropInfo, Round(Value));
    ftCurr: TCurrencyAccess.Put(Instance, PropInfo, Value);
  end;
end;

function GetObjectProp(Instance: TObject; PropInfo: PPropInfo): TObject;
begin
  Result := TObject(TPointerAccess.Get(Instance, PropInfo));
end;

function GetObjectProp(Instance: TObject; PropInfo: PPropInfo; MinClass: TClass): TObject;
begin
  Result := GetObjectProp(Instance, PropInfo);
  if (MinClass <> nil) and not (Result is MinClass) then Result := nil;
end;

function GetObjectProp(Instance: TObject; const PropName: string; MinClass: TClass): TObject;
begin
  Result := GetObjectProp(Instance, FindPropInfo(Instance, PropName), MinClass);
end;

procedure SetObjectProp(Instance: TObject; PropInfo: PPropInfo; Value: TObject);
begin
  TPointerAccess.Put(Instance, PropInfo, Value);
end;

function GetMethodProp(Instance: TObject; PropInfo: PPropInfo): TMethod;
begin
  Result := TMethod(TMethodAccess.Get(Instance, PropInfo));
end;

procedure SetMethodProp(Instance: TObject; PropInfo: PPropInfo; const Value: TMethod);
begin
  TMethodAccess.Put(Instance, PropInfo, TProcInfoProc(Value));
end;

function GetInterfaceProp(Instance: TObject; PropInfo: PPropInfo): IInterface;
begin
  Result := TInterfaceAccess.Get(Instance, PropInfo);
end;

procedure SetInterfaceProp(Instance: TObject; PropInfo: PPropInfo; const Value: IInterface);
begin
  TInterfaceAccess.Put(Instance, PropInfo, Value);
end;

function GetRawInterfaceProp(Instance: TObject; PropInfo: PPropInfo): Pointer;
begin
  Result := TPointerAccess.Get(Instance, PropInfo);
end;

procedure SetRawInterfaceProp(Instance: TObject; PropInfo: PPropInfo; const Value: Pointer);
begin
  TPointerAccess.Put(Instance, PropInfo, Value);
end;

function GetDynArrayProp(Instance: TObject; PropInfo: PPropInfo): Pointer;
begin
  Result := Pointer(TArrayAccess.Get(Instance, PropInfo));
end;

procedure SetDynArrayProp(Instance: TObject; PropInfo: PPropInfo; const Value: Pointer);
begin
  if (PropInfo^.PropProcs shr 2) and 3 = ptField then
    CopyArray(PByte(Instance) + PtrUInt(PropInfo^.SetProc), @Value, PropInfo^.PropType, 1)
  else TPointerAccess.Put(Instance, PropInfo, Value);
end;

function GetVariantProp(Instance: TObject; PropInfo: PPropInfo): Variant;
begin
  if Assigned(OnGetVariantProp) then Result := OnGetVariantProp(Instance,
    PropInfo) else Result := TVariantAccess.Get(Instance, PropInfo);
end;

procedure SetVariantProp(Instance: TObject; PropInfo: PPropInfo; const Value: Variant);
begin
  if Assigned(OnSetVariantProp) then OnSetVariantProp(Instance, PropInfo, Value) else TVariantAccess.Put(Instance,
    PropInfo, Value);
end;

function GetPropValue(Instance: TObject; PropInfo: PPropInfo; PreferStrings: Boolean): Variant;
begin
  RequireVariants(OnGetPropValue);
  Result := OnGetPropValue(Instance, PropInfo, PreferStrings);
end;

function GetPropValue(Instance: TObject; PropInfo: PPropInfo): Variant;
begin
  Result := GetPropValue(Instance, PropInfo, True);
end;

function GetPropValue(Instance: TObject; const PropName: string; PreferStrings: Boolean): Variant;
begin
  Result := GetPropValue(Instance, FindPropInfo(Instance, PropName), PreferStrings);
end;

function GetPropValue(Instance: TObject; const PropName: string): Variant;
begin
  Result := GetPropValue(Instance, PropName, True);
end;

procedure SetPropValue(Instance: TObject; PropInfo: PPropInfo; const Value: Variant);
begin
  RequireVariants(OnSetPropValue);
  OnSetPropValue(Instance, PropInfo, Value);
end;

procedure SetPropValue(Instance: TObject; const PropName: string; const Value: Variant);
begin
  SetPropValue(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetOrdProp(Instance: TObject; const PropName: string): Int64;
begin
  Result := GetOrdProp(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetOrdProp(Instance: TObject; const PropName: string; const Value: Int64);
begin
  SetOrdProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetInt64Prop(Instance: TObject; const PropName: string): Int64;
begin
  Result := GetInt64Prop(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetInt64Prop(Instance: TObject; const PropName: string; const Value: Int64);
begin
  SetInt64Prop(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetEnumProp(Instance: TObject; const PropName: string): string;
begin
  Result := GetEnumProp(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetEnumProp(Instance: TObject; const PropName: string; const Value: string);
begin
  SetEnumProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetStrProp(Instance: TObject; const PropName: string): AnsiString;
begin
  Result := GetStrProp(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetStrProp(Instance: TObject; const PropName: string; const Value: AnsiString);
begin
  SetStrProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetRawByteStrProp(Instance: TObject; const PropName: string): RawByteString;
begin
  Result := GetRawByteStrProp(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetRawByteStrProp(Instance: TObject; const PropName: string; const Value: RawByteString);
begin
  SetRawByteStrProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetWideStrProp(Instance: TObject; const PropName: string): WideString;
begin
  Result := GetWideStrProp(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetWideStrProp(Instance: TObject; const PropName: string; const Value: WideString);
begin
  SetWideStrProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetUnicodeStrProp(Instance: TObject; const PropName: string): UnicodeString;
begin
  Result := GetUnicodeStrProp(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetUnicodeStrProp(Instance: TObject; const PropName: string; const Value: UnicodeString);
begin
  SetUnicodeStrProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetFloatProp(Instance: TObject; const PropName: string): Extended;
begin
  Result := GetFloatProp(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetFloatProp(Instance: TObject; const PropName: string; const Value: Extended);
begin
  SetFloatProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetObjectProp(Instance: TObject; const PropName: string): TObject;
begin
  Result := GetObjectProp(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetObjectProp(Instance: TObject; const PropName: string; const Value: TObject);
begin
  SetObjectProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetMethodProp(Instance: TObject; const PropName: string): TMethod;
begin
  Result := GetMethodProp(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetMethodProp(Instance: TObject; const PropName: string; const Value: TMethod);
begin
  SetMethodProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetInterfaceProp(Instance: TObject; const PropName: string): IInterface;
begin
  Result := GetInterfaceProp(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetInterfaceProp(Instance: TObject; const PropName: string; const Value: IInterface);
begin
  SetInterfaceProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetRawInterfaceProp(Instance: TObject; const PropName: string): Pointer;
begin
  Result := GetRawInterfaceProp(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetRawInterfaceProp(Instance: TObject; const PropName: string; const Value: Pointer);
begin
  SetRawInterfaceProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetDynArrayProp(Instance: TObject; const PropName: string): Pointer;
begin
  Result := GetDynArrayProp(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetDynArrayProp(Instance: TObject; const PropName: string; const Value: Pointer);
begin
  SetDynArrayProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetVariantProp(Instance: TObject; const PropName: string): Variant;
begin
  Result := GetVariantProp(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetVariantProp(Instance: TObject; const PropName: string; const Value: Variant);
begin
  SetVariantProp(Instance, FindPropInfo(Instance, PropName), Value);
end;
