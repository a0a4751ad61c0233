{ TStream, and streams on files. }

  IStreamPersist = interface
    ['{B8CD12A3-267A-11D4-83DA-00C04F60B2DD}']
    procedure LoadFromStream(Stream: TStream);
    procedure SaveToStream(Stream: TStream);
  end;

  TStream = class(TObject)
  protected
    procedure InvalidSeek; virtual;
    procedure ReadNotImplemented;
    procedure WriteNotImplemented;
    procedure Discard(const Count: Int64);
    procedure DiscardLarge(Count: Int64; const MaxBufferSize: LongInt);
    procedure FakeSeekForward(Offset: Int64; const Origin: TSeekOrigin; const Pos: Int64);
    function GetPosition: Int64; virtual;
    procedure SetPosition(const Pos: Int64); virtual;
    function GetSize: Int64; virtual;
    procedure SetSize64(const NewSize: Int64); virtual;
    { A stream that cannot change its size ignores the request. }
    procedure SetSize(NewSize: LongInt); virtual; overload;
    procedure SetSize(const NewSize: Int64); virtual; overload;
  public
    function Read(var Buffer; Count: LongInt): LongInt; virtual; overload;
    function Write(const Buffer; Count: LongInt): LongInt; virtual; overload;
    function Seek(Offset: LongInt; Origin: Word): LongInt; virtual; overload;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; virtual; overload;
    procedure ReadBuffer(var Buffer; Count: LongInt);
    procedure WriteBuffer(const Buffer; Count: LongInt);
    { A Count of 0 copies all of Source from its start. }
    function CopyFrom(Source: TStream; Count: Int64): Int64;
    function ReadComponent(Instance: TComponent): TComponent;
    function ReadComponentRes(Instance: TComponent): TComponent;
    procedure WriteComponent(Instance: TComponent);
    procedure WriteComponentRes(const ResName: string; Instance: TComponent);
    procedure WriteDescendent(Instance, Ancestor: TComponent);
    procedure WriteDescendentRes(const ResName: string; Instance, Ancestor: TComponent);
    { The header of a 16-bit resource of raw data: type, name, flags and size. }
    procedure WriteResourceHeader(const ResName: string; var FixupInfo: LongInt);
    procedure FixupResourceHeader(FixupInfo: LongInt);
    procedure ReadResHeader;
    function ReadByte: Byte;
    procedure WriteByte(Value: Byte);
    function ReadWord: Word;
    procedure WriteWord(Value: Word);
    function ReadDWord: Cardinal;
    procedure WriteDWord(Value: Cardinal);
    function ReadQWord: QWord;
    procedure WriteQWord(Value: QWord);
    function ReadAnsiString: string;
    procedure WriteAnsiString(const S: string); virtual;
    property Position: Int64 read GetPosition write SetPosition;
    property Size: Int64 read GetSize write SetSize64;
  end;

  TOwnerStream = class(TStream)
  protected
    FOwner: Boolean;
    FSource: TStream;
  public
    constructor Create(ASource: TStream);
    destructor Destroy; override;
    property Source: TStream read FSource;
    property SourceOwner: Boolean read FOwner write FOwner;
  end;

  THandleStream = class(TStream)
  private
    FHandle: THandle;
  protected
    procedure SetSize(NewSize: LongInt); override;
    procedure SetSize(const NewSize: Int64); override;
  public
    constructor Create(AHandle: THandle);
    function Read(var Buffer; Count: LongInt): LongInt; override;
    function Write(const Buffer; Count: LongInt): LongInt; override;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; override;
    property Handle: THandle read FHandle;
  end;

  TFileStream = class(THandleStream)
  private
    FFileName: string;
    FOpened: Boolean;
  public
    constructor Create(const AFileName: string; Mode: Word);
    constructor Create(const AFileName: string; Mode: Word; Rights: Cardinal);
    destructor Destroy; override;
    property FileName: string read FFileName;
  end;
