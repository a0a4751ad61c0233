{ TValue: a value together with its type. }

type
  ERtti = class(Exception);
  EInsufficientRtti = class(ERtti);
  EInvocationError = class(ERtti);
  ENonPublicType = class(ERtti);

  IValueData = interface
    ['{1338B2F3-2C21-4798-A641-CA2BC5BF2396}']
    procedure ExtractRawData(ABuffer: Pointer);
    procedure ExtractRawDataNoCopy(ABuffer: Pointer);
    function GetDataSize: SizeInt;
    function GetReferenceToRawData: Pointer;
  end;

  { A value that is large or managed lives in FValueData; any other, in the fields. }
  TValueData = record
    FTypeInfo: PTypeInfo;
    FValueData: IValueData;
    case Integer of
      0: (FAsUByte: Byte);
      1: (FAsUWord: Word);
      2: (FAsULong: LongWord);
      3: (FAsObject: Pointer);
      4: (FAsClass: TClass);
      5: (FAsSByte: ShortInt);
      6: (FAsSWord: SmallInt);
      7: (FAsSLong: LongInt);
      8: (FAsSingle: Single);
      9: (FAsDouble: Double);
      10: (FAsExtended: Extended);
      11: (FAsComp: Comp);
      12: (FAsCurr: Currency);
      13: (FAsUInt64: QWord);
      14: (FAsSInt64: Int64);
      15: (FAsMethod: TMethod);
      16: (FAsPointer: Pointer);
      17: (FArrLength, FElSize: SizeInt);
  end;

  TValue = record
  private
    FData: TValueData;
    function GetDataSize: SizeInt;
    function GetData: PTypeData;
    function GetKind: TTypeKind;
    function GetIsEmpty: Boolean;
    function ElementType: PTypeInfo;
    function ElementAddress(Index: SizeInt): Pointer;
  public
    class function Empty: TValue; static;
    class procedure Make(ABuffer: Pointer; ATypeInfo: PTypeInfo; out Result: TValue); static;
    class procedure MakeOpenArray(AArray: Pointer; ALength: SizeInt; ATypeInfo: PTypeInfo; out Result: TValue); static;
    generic class function From<T>(constref AValue: T): TValue; static;
    generic class function FromOpenArray<T>(constref AValue: array of T): TValue; static;
    class function FromOrdinal(ATypeInfo: PTypeInfo; AValue: Int64): TValue; static;
    function IsArray: Boolean;
    function IsOpenArray: Boolean;
    function IsClass: Boolean;
    function IsObject: Boolean;
    function IsOrdinal: Boolean;
    function IsType(ATypeInfo: PTypeInfo): Boolean;
    generic function IsType<T>: Boolean;
    function AsString: string;
    function AsAnsiString: AnsiString;
    function AsUnicodeString: UnicodeString;
    function AsExtended: Extended;
    function AsCurrency: Currency;
    function AsClass: TClass;
    function AsObject: TObject;
    function AsInterface: IInterface;
    function AsOrdinal: Int64;
    function TryAsOrdinal(out AResult: Int64): Boolean;
    function AsBoolean: Boolean;
    function AsInt64: Int64;
    function AsUInt64: QWord;
    function AsInteger: Integer;
    function AsChar: Char;
    function AsAnsiChar: AnsiChar;
    function AsWideChar: WideChar;
    function ToString: string;
    function GetArrayLength: SizeInt;
    function GetArrayElement(AIndex: SizeInt): TValue;
    procedure SetArrayElement(AIndex: SizeInt; constref AValue: TValue);
    function GetReferenceToRawData: Pointer;
    procedure ExtractRawData(ABuffer: Pointer);
    procedure ExtractRawDataNoCopy(ABuffer: Pointer);
    class operator :=(const AValue: string): TValue;
    class operator :=(const AValue: LongInt): TValue;
    class operator :=(const AValue: Single): TValue;
    class operator :=(const AValue: Double): TValue;
    class operator :=(const AValue: Currency): TValue;
    class operator :=(const AValue: Int64): TValue;
    class operator :=(const AValue: QWord): TValue;
    class operator :=(const AValue: TObject): TValue;
    class operator :=(const AValue: TClass): TValue;
    class operator :=(const AValue: Boolean): TValue;
    class operator :=(const AValue: IUnknown): TValue;
{$ifdef FPC_HAS_TYPE_EXTENDED}
    class operator :=(const AValue: Extended): TValue;
    class operator :=(const AValue: Comp): TValue;
{$endif}
    property DataSize: SizeInt read GetDataSize;
    property Kind: TTypeKind read GetKind;
    property TypeData: PTypeData read GetData;
    property TypeInfo: PTypeInfo read FData.FTypeInfo;
    property IsEmpty: Boolean read GetIsEmpty;
  end;

  TValueArray = specialize TArray<TValue>;

function IsManaged(TypeInfo: PTypeInfo): Boolean;
generic function OpenArrayToDynArrayValue<T>(constref AArray: array of T): TValue;
