{ The binary form of components: tagged little-endian values. }

  TBinaryObjectReader = class(TAbstractObjectReader)
  private
    function ReadText(Count: LongInt): string;
  protected
    FStream: TStream;
    FBuffer: Pointer;
    FBufSize, FBufPos, FBufEnd: Integer;
    function ReadWord: Word;
    function ReadDWord: LongWord;
    function ReadQWord: QWord;
    function ReadExtended: Extended;
    procedure SkipProperty;
    procedure SkipSetBody;
  public
    constructor Create(Stream: TStream; BufSize: Integer);
    { Gives back to the stream what was read ahead. }
    destructor Destroy; override;
    function NextValue: TValueType; override;
    function ReadValue: TValueType; override;
    procedure BeginRootComponent; override;
    procedure BeginComponent(var Flags: TFilerFlags; var AChildPos: Integer; var CompClassName, CompName: string);
      override;
    function BeginProperty: string; override;
    procedure Read(var Buf; Count: LongInt); override;
    procedure ReadBinary(const DestData: TMemoryStream); override;
    function ReadFloat: Extended; override;
    function ReadSingle: Single; override;
    function ReadDate: TDateTime; override;
    function ReadCurrency: Currency; override;
    function ReadIdent(ValueType: TValueType): string; override;
    function ReadInt8: ShortInt; override;
    function ReadInt16: SmallInt; override;
    function ReadInt32: LongInt; override;
    function ReadInt64: Int64; override;
    function ReadSet(EnumType: Pointer): Integer; override;
    procedure ReadSignature; override;
    function ReadStr: string; override;
    function ReadString(StringType: TValueType): string; override;
    function ReadWideString: WideString; override;
    function ReadUnicodeString: UnicodeString; override;
    procedure SkipComponent(SkipComponentInfos: Boolean); override;
    procedure SkipValue; override;
  end;

  TBinaryObjectWriter = class(TAbstractObjectWriter)
  private
    procedure WriteCounted(Tag: TValueType; const Data; Count, ItemSize: LongInt);
    procedure WriteTagged(Tag: TValueType; const Data; Size: LongInt);
  protected
    FStream: TStream;
    FBuffer: Pointer;
    FBufSize, FBufPos, FBufEnd: Integer;
    procedure WriteWord(Value: Word);
    procedure WriteDWord(Value: LongWord);
    procedure WriteQWord(Value: QWord);
    procedure WriteExtended(Value: Extended);
    procedure WriteValue(Value: TValueType);
  public
    constructor Create(Stream: TStream; BufSize: Integer);
    destructor Destroy; override;
    procedure WriteSignature; override;
    procedure FlushBuffer; override;
    procedure BeginCollection; override;
    procedure BeginComponent(Component: TComponent; Flags: TFilerFlags; ChildPos: Integer); override;
    procedure BeginList; override;
    procedure EndList; override;
    procedure BeginProperty(const PropName: string); override;
    procedure EndProperty; override;
    procedure Write(const Buffer; Count: LongInt); override;
    procedure WriteBinary(const Buffer; Count: LongInt); override;
    procedure WriteBoolean(Value: Boolean); override;
    procedure WriteFloat(const Value: Extended); override;
    procedure WriteSingle(const Value: Single); override;
    procedure WriteDate(const Value: TDateTime); override;
    procedure WriteCurrency(const Value: Currency); override;
    procedure WriteIdent(const Ident: string); override;
    procedure WriteInteger(Value: Int64); override;
    procedure WriteUInt64(Value: QWord); override;
    procedure WriteMethodName(const Name: string); override;
    procedure WriteSet(Value: LongInt; SetType: Pointer); override;
    procedure WriteStr(const Value: string);
    procedure WriteString(const Value: string); override;
    procedure WriteWideString(const Value: WideString); override;
    procedure WriteUnicodeString(const Value: UnicodeString); override;
    procedure WriteVariant(const Value: Variant); override;
  end;
