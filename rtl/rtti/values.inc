{ TValue: a value together with its type. }

const
  TextKinds = [tkSString, tkAString, tkWString, tkUString];
  CharacterKinds = [tkChar, tkWChar, tkUChar];
  OrdinalKinds = [tkInteger, tkInt64, tkQWord, tkBool, tkEnumeration] + CharacterKinds;

function SizeOfType(Info: PTypeInfo): SizeInt;
const
  RealSizes: array[TFloatType] of Byte = (4, 8, SizeOf(Extended), 8, 8);
begin
  with GetTypeData(Info)^ do
    case Info^.Kind of
      tkInteger, tkChar, tkWChar, tkUChar, tkEnumeration, tkBool, tkInt64,
        tkQWord: Result := 1 shl (Ord(OrdType) div 2);
      tkFloat: Result := RealSizes[FloatType];
      tkSet: Result := SetSize;
      tkSString: Result := MaxLength + 1;
      tkMethod: Result := SizeOf(TMethod);
      tkVariant: Result := SizeOf(TVarData);
      tkArray: Result := ArrayData.Size;
      tkRecord, tkObject: Result := RecSize;
    else
      Result := SizeOf(Pointer);
    end;
end;

procedure RequireCast(Possible: Boolean);
begin
  if not Possible then raise EInvalidCast.Create(SInvalidCast);
end;

procedure CopyValue(Target, Source: Pointer; Info: PTypeInfo);
begin
  if IsManaged(Info) then CopyArray(Target, Source, Info, 1) else Move(Source^, Target^, SizeOfType(Info));
end;

type
  { Owns a copy of one value. }
  TBoxedValue = class(TInterfacedObject, IValueData)
    FInfo: PTypeInfo;
    FBytes: Pointer;
    constructor Create(Source: Pointer; Info: PTypeInfo);
    destructor Destroy; override;
    procedure ExtractRawData(ABuffer: Pointer);
    procedure ExtractRawDataNoCopy(ABuffer: Pointer);
    function GetDataSize: SizeInt;
    function GetReferenceToRawData: Pointer;
  end;

constructor TBoxedValue.Create(Source: Pointer; Info: PTypeInfo);
begin
  FInfo := Info;
  FBytes := AllocMem(GetDataSize);
  InitializeArray(FBytes, Info, 1);
  if Source <> nil then CopyValue(FBytes, Source, Info);
end;

destructor TBoxedValue.Destroy;
begin
  FinalizeArray(FBytes, FInfo, 1);
  FreeMem(FBytes);
end;

procedure TBoxedValue.ExtractRawData(ABuffer: Pointer);
begin
  CopyValue(ABuffer, FBytes, FInfo);
end;

procedure TBoxedValue.ExtractRawDataNoCopy(ABuffer: Pointer);
begin
  Move(FBytes^, ABuffer^, GetDataSize);
end;

function TBoxedValue.GetDataSize: SizeInt;
begin
  Result := SizeOfType(FInfo);
end;

function TBoxedValue.GetReferenceToRawData: Pointer;
begin
  Result := FBytes;
end;

type
  { Refers to the elements of an open array, which its caller keeps alive. }
  TBorrowedArray = class(TInterfacedObject, IValueData)
    FItems: Pointer;
    constructor Create(Items: Pointer);
    procedure ExtractRawData(ABuffer: Pointer);
    procedure ExtractRawDataNoCopy(ABuffer: Pointer);
    function GetDataSize: SizeInt;
    function GetReferenceToRawData: Pointer;
  end;

constructor TBorrowedArray.Create(Items: Pointer);
begin
  FItems := Items;
end;

procedure TBorrowedArray.ExtractRawData(ABuffer: Pointer);
begin
  PPointer(ABuffer)^ := FItems;
end;

procedure TBorrowedArray.ExtractRawDataNoCopy(ABuffer: Pointer);
begin
  ExtractRawData(ABuffer);
end;

function TBorrowedArray.GetDataSize: SizeInt;
begin
  Result := SizeOf(FItems);
end;

function TBorrowedArray.GetReferenceToRawData: Pointer;
begin
  Result := FItems;
end;

function TValue.GetDataSize: SizeInt;
begin
  if FData.FTypeInfo = nil then Result := 0 else Result := SizeOfType(FData.FTypeInfo);
end;

function TValue.GetData: PTypeData;
begin
  Result := GetTypeData(FData.FTypeInfo);
end;

function TValue.GetKind: TTypeKind;
begin
  if FData.FTypeInfo = nil then Result := tkUnknown else Result := FData.FTypeInfo^.Kind;
end;

function TValue.GetIsEmpty: Boolean;
begin
  Result := (FData.FTypeInfo = nil) or (Kind in [tkClass, tkClassRef, tkInterfaceRaw]) and (FData.FAsPointer = nil);
end;

function TValue.ElementType: PTypeInfo;
begin
  if Kind = tkDynArray then Result := TypeData^.ElType2 else Result := TypeData^.ArrayData.ElType;
end;

function TValue.ElementAddress(Index: SizeInt): Pointer;
begin
  if (Index < 0) or (Index >= GetArrayLength) then raise ERangeError.Create(SRangeError);
  Result := GetReferenceToRawData;
  if Kind = tkDynArray then Result := PPointer(Result)^;
  Inc(Result, Index * SizeOfType(ElementType));
end;

class function TValue.Empty: TValue;
begin
  Result := Default(TValue);
end;

class procedure TValue.Make(ABuffer: Pointer; ATypeInfo: PTypeInfo; out Result: TValue);
begin
  Result := Default(TValue);
  Result.FData.FTypeInfo := ATypeInfo;
  if ATypeInfo = nil then Exit;
  if IsManaged(ATypeInfo) or (ATypeInfo^.Kind in [tkSString, tkArray, tkRecord, tkObject]) or
    (SizeOfType(ATypeInfo) > SizeOf(TMethod)) then Result.FData.FValueData := TBoxedValue.Create(ABuffer, ATypeInfo)
  else if ABuffer <> nil then Move(ABuffer^, Result.FData.FAsUByte, SizeOfType(ATypeInfo));
end;

class procedure TValue.MakeOpenArray(AArray: Pointer; ALength: SizeInt; ATypeInfo: PTypeInfo; out Result: TValue);
begin
  Result := Default(TValue);
  if (ATypeInfo = nil) or (ATypeInfo^.Kind <> tkArray) or (ALength < 0) then Exit;
  Result.FData.FTypeInfo := ATypeInfo;
  Result.FData.FValueData := TBorrowedArray.Create(AArray);
  Result.FData.FArrLength := ALength;
  Result.FData.FElSize := SizeOfType(Result.ElementType);
end;

generic class function TValue.From<T>(constref AValue: T): TValue;
begin
  Make(@AValue, System.TypeInfo(T), Result);
end;

generic class function TValue.FromOpenArray<T>(constref AValue: array of T): TValue;
begin
  MakeOpenArray(@AValue, Length(AValue), System.TypeInfo(AValue), Result);
end;

class function TValue.FromOrdinal(ATypeInfo: PTypeInfo; AValue: Int64): TValue;
begin
  RequireCast((ATypeInfo <> nil) and (ATypeInfo^.Kind in OrdinalKinds));
  Make(@AValue, ATypeInfo, Result);
end;

function TValue.IsArray: Boolean;
begin
  Result := Kind in [tkArray, tkDynArray];
end;

function TValue.IsOpenArray: Boolean;
begin
  Result := (Kind = tkArray) and (FData.FElSize > 0);
end;

function TValue.IsClass: Boolean;
begin
  Result := (Kind = tkClassRef) or (Kind in [tkClass, tkUnknown]) and IsEmpty;
end;

function TValue.IsObject: Boolean;
begin
  Result := Kind in [tkClass, tkUnknown];
end;

function TValue.IsOrdinal: Boolean;
begin
  Result := (Kind in OrdinalKinds) or IsEmpty;
end;

function TValue.IsType(ATypeInfo: PTypeInfo): Boolean;
begin
  Result := ATypeInfo = TypeInfo;
end;

generic function TValue.IsType<T>: Boolean;
begin
  Result := IsType(PTypeInfo(System.TypeInfo(T)));
end;

function TValue.AsString: string;
begin
  Result := AsAnsiString;
end;

function TValue.AsAnsiString: AnsiString;
begin
  case Kind of
    tkSString: Result := PShortString(GetReferenceToRawData)^;
    tkAString: Result := PAnsiString(GetReferenceToRawData)^;
  else
    RequireCast(Kind in TextKinds);
    Result := AnsiString(AsUnicodeString);
  end;
end;

function TValue.AsUnicodeString: UnicodeString;
begin
  if Kind in [tkWString, tkUString] then
    Result := PUnicodeString(GetReferenceToRawData)^ else Result := UnicodeString(AsAnsiString);
end;

function TValue.AsExtended: Extended;
begin
  if Kind in [tkInteger, tkInt64, tkQWord] then Exit(AsInt64);
  RequireCast(Kind = tkFloat);
  case TypeData^.FloatType of
    ftSingle: Result := FData.FAsSingle;
    ftDouble: Result := FData.FAsDouble;
    ftExtended: Result := PExtended(GetReferenceToRawData)^;
    ftComp: Result := FData.FAsComp;
    ftCurr: Result := FData.FAsCurr;
  end;
end;

function TValue.AsCurrency: Currency;
begin
  RequireCast((Kind = tkFloat) and (TypeData^.FloatType = ftCurr));
  Result := FData.FAsCurr;
end;

function TValue.AsClass: TClass;
begin
  RequireCast(IsClass);
  Result := FData.FAsClass;
end;

function TValue.AsObject: TObject;
begin
  RequireCast(IsObject or IsEmpty);
  Result := TObject(FData.FAsObject);
end;

function TValue.AsInterface: IInterface;
begin
  if IsEmpty then Exit(nil);
  RequireCast(Kind = tkInterface);
  Result := IInterface(GetReferenceToRawData^);
end;

function TValue.AsOrdinal: Int64;
begin
  RequireCast(IsOrdinal);
  Result := FData.FAsSInt64;
  if not IsEmpty then
    case TypeData^.OrdType of
      otSByte: Result := FData.FAsSByte;
      otSWord: Result := FData.FAsSWord;
      otSLong: Result := FData.FAsSLong;
    end;
end;

function TValue.TryAsOrdinal(out AResult: Int64): Boolean;
begin
  Result := IsOrdinal;
  if Result then AResult := AsOrdinal;
end;

function TValue.AsBoolean: Boolean;
begin
  RequireCast(Kind = tkBool);
  Result := AsOrdinal <> 0;
end;

function TValue.AsInt64: Int64;
begin
  if (Kind = tkFloat) and (TypeData^.FloatType = ftComp) then Exit(FData.FAsSInt64);
  RequireCast(Kind in [tkInteger, tkInt64, tkQWord]);
  Result := AsOrdinal;
end;

function TValue.AsUInt64: QWord;
begin
  Result := QWord(AsInt64);
end;

function TValue.AsInteger: Integer;
begin
  Result := Integer(AsInt64);
end;

function TValue.AsChar: Char;
begin
  Result := AsAnsiChar;
end;

function TValue.AsAnsiChar: AnsiChar;
begin
  RequireCast(Kind = tkChar);
  Result := Chr(FData.FAsUByte);
end;

function TValue.AsWideChar: WideChar;
begin
  RequireCast(Kind in [tkWChar, tkUChar]);
  Result := WideChar(FData.FAsUWord);
end;

function TValue.ToString: string;
begin
  case Kind of
    tkSString, tkAString, tkWString, tkUString: Result := AsAnsiString;
    tkInteger, tkInt64: Result := IntToStr(AsInt64);
    tkQWord: Result := IntToStr(AsUInt64);
    tkBool, tkEnumeration: Result := GetEnumName(TypeInfo, AsOrdinal);
    tkChar: Result := AsAnsiChar;
    tkWChar, tkUChar: Result := string(UnicodeString(AsWideChar));
    tkPointer: Result := '(pointer @ ' + HexStr(FData.FAsPointer) + ')';
    tkInterface: Result := '(interface @ ' + HexStr(PPointer(GetReferenceToRawData)^) + ')';
    tkInterfaceRaw: Result := '(raw interface @ ' + HexStr(FData.FAsPointer) + ')';
  else
    Result := '';
  end;
end;

function TValue.GetArrayLength: SizeInt;
begin
  RequireCast(IsArray);
  if Kind = tkDynArray then Result := DynArraySize(PPointer(GetReferenceToRawData)^)
  else if IsOpenArray then Result := FData.FArrLength
  else Result := TypeData^.ArrayData.ElCount;
end;

function TValue.GetArrayElement(AIndex: SizeInt): TValue;
var
  Element: TValue;
begin
  RequireCast(IsArray);
  Make(ElementAddress(AIndex), ElementType, Element);
  Result := Element;
end;

procedure TValue.SetArrayElement(AIndex: SizeInt; constref AValue: TValue);
begin
  RequireCast(IsArray and (AValue.Kind = ElementType^.Kind) and (AValue.DataSize = SizeOfType(ElementType)));
  CopyValue(ElementAddress(AIndex), AValue.GetReferenceToRawData, ElementType);
end;

function TValue.GetReferenceToRawData: Pointer;
begin
  if FData.FTypeInfo = nil then Result := nil
  else if FData.FValueData <> nil then Result := FData.FValueData.GetReferenceToRawData
  else Result := @FData.FAsUByte;
end;

procedure TValue.ExtractRawData(ABuffer: Pointer);
begin
  if FData.FValueData = nil then ExtractRawDataNoCopy(ABuffer) else FData.FValueData.ExtractRawData(ABuffer);
end;

procedure TValue.ExtractRawDataNoCopy(ABuffer: Pointer);
begin
  if FData.FValueData = nil then Move(FData.FAsUByte, ABuffer^,
    DataSize) else FData.FValueData.ExtractRawDataNoCopy(ABuffer);
end;

class operator TValue.:=(const AValue: string): TValue;
begin
  Make(@AValue, System.TypeInfo(AValue), Result);
end;

class operator TValue.:=(const AValue: LongInt): TValue;
begin
  Make(@AValue, System.TypeInfo(AValue), Result);
end;

class operator TValue.:=(const AValue: Single): TValue;
begin
  Make(@AValue, System.TypeInfo(AValue), Result);
end;

class operator TValue.:=(const AValue: Double): TValue;
begin
  Make(@AValue, System.TypeInfo(AValue), Result);
end;

class operator TValue.:=(const AValue: Currency): TValue;
begin
  Make(@AValue, System.TypeInfo(AValue), Result);
end;

class operator TValue.:=(const AValue: Int64): TValue;
begin
  Make(@AValue, System.TypeInfo(AValue), Result);
end;

class operator TValue.:=(const AValue: QWord): TValue;
begin
  Make(@AValue, System.TypeInfo(AValue), Result);
end;

class operator TValue.:=(const AValue: TObject): TValue;
begin
  Make(@AValue, System.TypeInfo(AValue), Result);
end;

class operator TValue.:=(const AValue: TClass): TValue;
begin
  Make(@AValue, System.TypeInfo(AValue), Result);
end;

class operator TValue.:=(const AValue: Boolean): TValue;
begin
  Make(@AValue, System.TypeInfo(AValue), Result);
end;

class operator TValue.:=(const AValue: IUnknown): TValue;
begin
  Make(@AValue, System.TypeInfo(AValue), Result);
end;

{$ifdef FPC_HAS_TYPE_EXTENDED}
class operator TValue.:=(const AValue: Extended): TValue;
begin
  Make(@AValue, System.TypeInfo(AValue), Result);
end;

class operator TValue.:=(const AValue: Comp): TValue;
begin
  Make(@AValue, System.TypeInfo(AValue), Result);
end;
{$endif}

function IsManaged(TypeInfo: PTypeInfo): Boolean;
begin
  if TypeInfo = nil then Exit(False);
  case TypeInfo^.Kind of
    tkArray: Result := IsManaged(GetTypeData(TypeInfo)^.ArrayData.ElType);
    tkRecord, tkObject: with GetTypeData(TypeInfo)^.RecInitData^ do
      Result := (ManagedFieldCount > 0) or (ManagementOp <> nil);
  else
    Result := TypeInfo^.Kind in [tkAString, tkLString, tkWString, tkUString, tkInterface, tkVariant, tkDynArray];
  end;
end;

generic function OpenArrayToDynArrayValue<T>(constref AArray: array of T): TValue;
var
  Items: specialize TArray<T> = nil;
  Index: SizeInt;
begin
  SetLength(Items, Length(AArray));
  for Index := 0 to High(AArray) do Items[Index] := AArray[Index];
  TValue.Make(@Items, TypeInfo(Items), Result);
end;
