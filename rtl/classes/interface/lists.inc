{ Lists of pointers. }

  TPointerList = array[0..MaxListSize - 1] of Pointer;
  PPointerList = ^TPointerList;
  TListSortCompare = function(Item1, Item2: Pointer): Integer;
  TListCallback = Types.TListCallback;
  TListStaticCallback = Types.TListStaticCallback;
  TListAssignOp = (laCopy, laAnd, laOr, laXor, laSrcUnique, laDestUnique);
  TListNotification = (lnAdded, lnExtracted, lnDeleted);
  TFPList = class;
  TList = class;

  TFPListEnumerator = class
  private
    FItems: TFPList;
    FPosition: Integer;
  public
    constructor Create(AItems: TFPList);
    function GetCurrent: Pointer;
    function MoveNext: Boolean;
    property Current: Pointer read GetCurrent;
  end;

  TListEnumerator = class
  private
    FItems: TList;
    FPosition: Integer;
  public
    constructor Create(AItems: TList);
    function GetCurrent: Pointer;
    function MoveNext: Boolean;
    property Current: Pointer read GetCurrent;
  end;

  TFPList = class(TObject)
  private
    FList: PPointerList;
    FCount, FCapacity: Integer;
  protected
    procedure RaiseIndexError(Index: Integer);
    procedure CheckIndex(AIndex: Integer); inline;
    function Get(Index: Integer): Pointer; inline;
    procedure Put(Index: Integer; Item: Pointer); inline;
    procedure SetCapacity(NewCapacity: Integer);
    procedure SetCount(NewCount: Integer);
  public type
    TDirection = (FromBeginning, FromEnd);
  public
    destructor Destroy; override;
    class procedure Error(const Msg: string; Data: PtrInt);
    function Expand: TFPList;
    function Add(Item: Pointer): Integer; inline;
    procedure AddList(AList: TFPList);
    procedure Clear;
    procedure Delete(Index: Integer);
    procedure Exchange(Index1, Index2: Integer);
    function Extract(Item: Pointer): Pointer;
    function First: Pointer;
    function Last: Pointer;
    function GetEnumerator: TFPListEnumerator;
    function IndexOf(Item: Pointer): Integer;
    function IndexOfItem(Item: Pointer; Direction: TDirection): Integer;
    procedure Insert(Index: Integer; Item: Pointer);
    procedure Move(CurIndex, NewIndex: Integer);
    procedure Assign(ListA: TFPList; AOperator: TListAssignOp = laCopy; ListB: TFPList = nil);
    function Remove(Item: Pointer): Integer;
    procedure Pack;
    procedure Sort(Compare: TListSortCompare);
    procedure ForEachCall(Proc2Call: TListCallback; Arg: Pointer);
    procedure ForEachCall(Proc2Call: TListStaticCallback; Arg: Pointer);
    property Capacity: Integer read FCapacity write SetCapacity;
    property Count: Integer read FCount write SetCount;
    property Items[Index: Integer]: Pointer read Get write Put; default;
    property List: PPointerList read FList;
  end;

  { A TFPList that reports each item, other than nil, that enters or leaves it. }
  TList = class(TObject, IFPObserved)
  private
    FList: TFPList;
    FObservers: TObserverSet;
    procedure Report(Item: Pointer; Action: TListNotification);
  protected
    function Get(Index: Integer): Pointer; inline;
    procedure Put(Index: Integer; Item: Pointer);
    procedure Grow; virtual;
    procedure Notify(Ptr: Pointer; Action: TListNotification); virtual;
    function GetCapacity: Integer;
    procedure SetCapacity(NewCapacity: Integer);
    function GetCount: Integer; inline;
    procedure SetCount(NewCount: Integer);
    function GetList: PPointerList;
  public
    constructor Create;
    destructor Destroy; override;
    procedure FPOAttachObserver(AObserver: TObject);
    procedure FPODetachObserver(AObserver: TObject);
    procedure FPONotifyObservers(ASender: TObject; AOperation: TFPObservedOperation; Data: Pointer);
    function Add(Item: Pointer): Integer;
    procedure AddList(AList: TList);
    procedure Clear; virtual;
    procedure Delete(Index: Integer);
    class procedure Error(const Msg: string; Data: PtrInt); virtual;
    procedure Exchange(Index1, Index2: Integer);
    function Expand: TList;
    function Extract(Item: Pointer): Pointer;
    function First: Pointer;
    function Last: Pointer;
    function GetEnumerator: TListEnumerator;
    function IndexOf(Item: Pointer): Integer;
    procedure Insert(Index: Integer; Item: Pointer);
    procedure Move(CurIndex, NewIndex: Integer);
    { Items that stay in the list are not reported as deleted, since an owning list would free them. }
    procedure Assign(ListA: TList; AOperator: TListAssignOp = laCopy; ListB: TList = nil);
    function Remove(Item: Pointer): Integer;
    procedure Pack;
    procedure Sort(Compare: TListSortCompare);
    property Capacity: Integer read GetCapacity write SetCapacity;
    property Count: Integer read GetCount write SetCount;
    property Items[Index: Integer]: Pointer read Get write Put; default;
    property List: PPointerList read GetList;
  end;

  TThreadList = class
  private
    FList: TList;
    FDuplicates: TDuplicates;
    FLock: TRTLCriticalSection;
  public
    constructor Create;
    destructor Destroy; override;
    procedure Add(Item: Pointer);
    procedure Clear;
    procedure Remove(Item: Pointer);
    function LockList: TList;
    procedure UnlockList;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
  end;
