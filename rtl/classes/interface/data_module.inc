{ TDataModule: a root component that loads its children when it is made. }

  TDataModule = class(TComponent)
  private
    FOffset, FSize: TPoint;
    FPixelsPerInch: Integer;
    FOnCreate, FOnDestroy: TNotifyEvent;
    FOldOrder: Boolean;
    procedure ReadHeight(Reader: TReader);
    procedure WriteHeight(Writer: TWriter);
    procedure ReadHorizontalOffset(Reader: TReader);
    procedure WriteHorizontalOffset(Writer: TWriter);
    procedure ReadVerticalOffset(Reader: TReader);
    procedure WriteVerticalOffset(Writer: TWriter);
    procedure ReadWidth(Reader: TReader);
    procedure WriteWidth(Writer: TWriter);
    procedure ReadPPI(Reader: TReader);
    procedure WritePPI(Writer: TWriter);
  protected
    procedure DoCreate; virtual;
    procedure DoDestroy; virtual;
    procedure DefineProperties(Filer: TFiler); override;
    procedure GetChildren(Proc: TGetChildProc; Root: TComponent); override;
    function HandleCreateException: Boolean; virtual;
    procedure ReadState(Reader: TReader); override;
  public
    constructor Create(AOwner: TComponent); override;
    constructor CreateNew(AOwner: TComponent);
    constructor CreateNew(AOwner: TComponent; CreateMode: Integer); virtual;
    destructor Destroy; override;
    procedure AfterConstruction; override;
    procedure BeforeDestruction; override;
    property DesignOffset: TPoint read FOffset write FOffset;
    property DesignSize: TPoint read FSize write FSize;
    property DesignPPI: Integer read FPixelsPerInch write FPixelsPerInch;
  published
    property OnCreate: TNotifyEvent read FOnCreate write FOnCreate;
    property OnDestroy: TNotifyEvent read FOnDestroy write FOnDestroy;
    property OldCreateOrder: Boolean read FOldOrder write FOldOrder;
  end;

  TDataModuleClass = class of TDataModule;
