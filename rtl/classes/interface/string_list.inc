{ TStringList: strings and their objects in an array, sorted if wished. }

  TStringListSortCompare = function(List: TStringList; Index1, Index2: Integer): Integer;
  TStringsSortStyle = (sslNone, sslUser, sslAuto);
  TStringsSortStyles = set of TStringsSortStyle;

  TStringItem = record
    FString: string;
    FObject: TObject;
  end;
  PStringItem = ^TStringItem;
  TStringItemList = array[0..MaxListSize] of TStringItem;
  PStringItemList = ^TStringItemList;

  TStringList = class(TStrings)
  private
    FList: PStringItem;
    FCount, FCapacity: Integer;
    FOnChange, FOnChanging: TNotifyEvent;
    FDuplicates: TDuplicates;
    FCaseSensitive, FOwnsObjects: Boolean;
    FSortStyle: TStringsSortStyle;
    function GetSorted: Boolean; inline;
    procedure SetSorted(Value: Boolean);
    procedure SetSortStyle(Value: TStringsSortStyle);
    procedure SetCaseSensitive(Value: Boolean);
    procedure Truncate(NewCount: Integer);
    procedure RefuseIndex(Index: Integer);
    procedure CheckUnsorted;
  protected
    procedure CheckIndex(AIndex: Integer); inline;
    procedure ExchangeItems(Index1, Index2: Integer); virtual;
    procedure Changed; virtual;
    procedure Changing; virtual;
    function Get(Index: Integer): string; override;
    function GetCapacity: Integer; override;
    function GetCount: Integer; override;
    function GetObject(Index: Integer): TObject; override;
    procedure Put(Index: Integer; const S: string); override;
    procedure PutObject(Index: Integer; AObject: TObject); override;
    procedure SetCapacity(NewCapacity: Integer); override;
    procedure SetUpdateState(Updating: Boolean); override;
    procedure InsertItem(Index: Integer; const S: string); virtual;
    procedure InsertItem(Index: Integer; const S: string; O: TObject); virtual;
    function DoCompareText(const S1, S2: string): PtrInt; override;
  public
    destructor Destroy; override;
    function Add(const S: string): Integer; override;
    procedure Clear; override;
    procedure Delete(Index: Integer); override;
    procedure Exchange(Index1, Index2: Integer); override;
    { Index is that of the first string that is not before S. }
    function Find(const S: string; out Index: Integer): Boolean; virtual;
    function IndexOf(const S: string): Integer; override;
    procedure Insert(Index: Integer; const S: string); override;
    procedure Sort; virtual;
    procedure CustomSort(CompareFn: TStringListSortCompare); virtual;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
    property Sorted: Boolean read GetSorted write SetSorted;
    property CaseSensitive: Boolean read FCaseSensitive write SetCaseSensitive;
    property OnChange: TNotifyEvent read FOnChange write FOnChange;
    property OnChanging: TNotifyEvent read FOnChanging write FOnChanging;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
    property SortStyle: TStringsSortStyle read FSortStyle write SetSortStyle;
  end;
