{ Streams in memory. }

  TCustomMemoryStream = class(TStream)
  private
    FMemory: Pointer;
    FSize, FPosition: PtrInt;
  protected
    function GetSize: Int64; override;
    function GetPosition: Int64; override;
    procedure SetPointer(Ptr: Pointer; ASize: PtrInt);
  public
    function Read(var Buffer; Count: LongInt): LongInt; override;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; override;
    procedure SaveToStream(Stream: TStream);
    procedure SaveToFile(const FileName: string);
    property Memory: Pointer read FMemory;
  end;

  TMemoryStream = class(TCustomMemoryStream)
  private
    FCapacity: PtrInt;
    procedure SetCapacity(NewCapacity: PtrInt);
  protected
    function Realloc(var NewCapacity: PtrInt): Pointer; virtual;
    property Capacity: PtrInt read FCapacity write SetCapacity;
  public
    destructor Destroy; override;
    procedure Clear;
    procedure LoadFromStream(Stream: TStream);
    procedure LoadFromFile(const FileName: string);
    procedure SetSize({$ifdef CPU64} const NewSize: Int64 {$else} NewSize: LongInt {$endif}); override;
    function Write(const Buffer; Count: LongInt): LongInt; override;
  end;

  TBytesStream = class(TMemoryStream)
  private
    FBytes: TBytes;
    function ReadBytes(Count: LongInt): TBytes;
  protected
    function Realloc(var NewCapacity: PtrInt): Pointer; override;
  public
    constructor Create(const ABytes: TBytes); virtual; overload;
    property Bytes: TBytes read FBytes;
  end;

  TStringStream = class(TBytesStream)
  private
    FEncoding: TEncoding;
    FOwnsEncoding: Boolean;
    function GetEncoding: TEncoding;
    procedure UseEncoding(AEncoding: TEncoding; Owns: Boolean);
    function GetDataString: string;
    function GetUnicodeDataString: UnicodeString;
  public
    constructor Create(const AString: string = ''); overload;
    constructor CreateRaw(const AString: RawByteString); overload;
    constructor Create(const AString: string; AEncoding: TEncoding; AOwnsEncoding: Boolean = True); overload;
    constructor Create(const AString: string; ACodePage: Integer); overload;
    constructor Create(const AString: UnicodeString); overload;
    constructor Create(const AString: UnicodeString; AEncoding: TEncoding; AOwnsEncoding: Boolean = True); overload;
    constructor Create(const AString: UnicodeString; ACodePage: Integer); overload;
    destructor Destroy; override;
    function ReadUnicodeString(Count: LongInt): UnicodeString;
    procedure WriteUnicodeString(const AString: UnicodeString);
    function ReadAnsiString(Count: LongInt): AnsiString; overload;
    procedure WriteAnsiString(const AString: AnsiString); override;
    function ReadString(Count: LongInt): string;
    procedure WriteString(const AString: string);
    property DataString: string read GetDataString;
    property UnicodeDataString: UnicodeString read GetUnicodeDataString;
    property OwnsEncoding: Boolean read FOwnsEncoding;
    property Encoding: TEncoding read GetEncoding;
  end;

  TRawByteStringStream = class(TBytesStream)
    constructor Create(const AData: RawByteString); overload;
    function DataString: RawByteString;
    function ReadString(Count: LongInt): RawByteString;
    procedure WriteString(const AString: RawByteString);
  end;

  TResourceStream = class(TCustomMemoryStream)
  private
    FLoaded: TFPResourceHGLOBAL;
    procedure Open(Instance: TFPResourceHMODULE; Name, ResType: PChar; const Description: string);
  public
    constructor Create(Instance: TFPResourceHMODULE; const ResName: string; ResType: PChar);
    constructor CreateFromID(Instance: TFPResourceHMODULE; ResID: Integer; ResType: PChar);
    destructor Destroy; override;
  end;
