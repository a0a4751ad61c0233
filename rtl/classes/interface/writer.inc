{ TWriter: stores what components hold that differs from their defaults, or from an ancestor. }

  TFindAncestorEvent = procedure(Writer: TWriter; Component: TComponent; const Name: string;
    var Ancestor, RootAncestor: TComponent) of object;
  TWriteMethodPropertyEvent = procedure(Writer: TWriter; Instance: TPersistent; PropInfo: PPropInfo;
    const MethodValue, DefMethodValue: TMethod; var Handled: Boolean) of object;

  TWriter = class(TFiler)
  private
    FDriver: TAbstractObjectWriter;
    FOwnsDriver: Boolean;
    FRootAncestor: TComponent;
    FPropPath: string;
    { The children of the ancestor of the component being written, and how many of its own have been written. }
    FAncestors: TFPList;
    FPosition: Integer;
    FOnFindAncestor: TFindAncestorEvent;
    FOnWriteMethodProperty: TWriteMethodPropertyEvent;
    FOnWriteStringProperty: TReadWriteStringPropertyEvent;
    procedure AddAncestor(Component: TComponent);
    function AncestorIndex(Component: TComponent): Integer;
    procedure ChooseAncestor(Component: TComponent);
    procedure WriteComponentData(Instance: TComponent);
    procedure BeginProperty(Info: PPropInfo);
    procedure WriteOrdinalProperty(Instance, Before: TPersistent; Info: PPropInfo);
    procedure WriteFloatProperty(Instance, Before: TPersistent; Info: PPropInfo);
    procedure WriteTextProperty(Instance, Before: TPersistent; Info: PPropInfo);
    procedure WriteMethodProperty(Instance, Before: TPersistent; Info: PPropInfo);
    procedure WriteVariantProperty(Info: PPropInfo; const Value: Variant);
    procedure WriteReference(Instance, Before: TPersistent; Info: PPropInfo);
    { The properties of an object that belongs to Instance are written under a dotted path. }
    procedure WriteObjectProperty(Instance, Before: TPersistent; Info: PPropInfo);
  protected
    procedure SetRoot(ARoot: TComponent); override;
    procedure WriteBinary(AWriteData: TStreamProc);
    procedure WriteProperty(Instance: TPersistent; PropInfo: Pointer);
    procedure WriteProperties(Instance: TPersistent);
    procedure WriteChildren(Component: TComponent);
    function CreateDriver(Stream: TStream; BufSize: Integer): TAbstractObjectWriter; virtual;
  public
    constructor Create(ADriver: TAbstractObjectWriter);
    constructor Create(Stream: TStream; BufSize: Integer);
    destructor Destroy; override;
    procedure FlushBuffer; override;
    procedure DefineProperty(const Name: string; ReadData: TReaderProc; AWriteData: TWriterProc; HasData: Boolean);
      override;
    procedure DefineBinaryProperty(const Name: string; ReadData, AWriteData: TStreamProc; HasData: Boolean); override;
    procedure Write(const Buffer; Count: LongInt); virtual;
    procedure WriteCollection(Value: TCollection);
    procedure WriteComponent(Component: TComponent);
    procedure WriteDescendent(ARoot, AAncestor: TComponent);
    procedure WriteRootComponent(ARoot: TComponent);
    procedure WriteChar(Value: Char);
    procedure WriteWideChar(Value: WideChar);
    procedure WriteInteger(Value: LongInt); overload;
    procedure WriteInteger(Value: Int64); overload;
    procedure WriteSet(Value: LongInt; SetType: Pointer);
    procedure WriteListBegin;
    procedure WriteListEnd;
    procedure WriteSignature;
    procedure WriteBoolean(const Value: Boolean);
    procedure WriteFloat(const Value: Extended);
    procedure WriteSingle(const Value: Single);
    procedure WriteDate(const Value: TDateTime);
    procedure WriteCurrency(const Value: Currency);
    procedure WriteIdent(const Value: string);
    procedure WriteString(const Value: string);
    procedure WriteWideString(const Value: WideString);
    procedure WriteUnicodeString(const Value: UnicodeString);
    procedure WriteVariant(const Value: Variant);
    property RootAncestor: TComponent read FRootAncestor write FRootAncestor;
    property OnFindAncestor: TFindAncestorEvent read FOnFindAncestor write FOnFindAncestor;
    property OnWriteMethodProperty: TWriteMethodPropertyEvent read FOnWriteMethodProperty write FOnWriteMethodProperty;
    property OnWriteStringProperty: TReadWriteStringPropertyEvent read FOnWriteStringProperty write
      FOnWriteStringProperty;
    property Driver: TAbstractObjectWriter read FDriver;
    property PropertyPath: string read FPropPath;
  end;
