{ A list of items of one size. The room beyond its items is zero, so that it is valid for any type. }

const
  MaxListSize = MaxInt div 16;
  MaxGListSize = MaxInt div 1024;

type
  EListError = class(Exception);
  TFPSListCompareFunc = function(Key1, Key2: Pointer): Integer of object;

  TFPSList = class(TObject)
  private
    { Closes the gap of Size items at Index, whose contents have been released or taken. }
    procedure CloseGap(Index, Size: Integer);
  protected
    FList: PByte;
    FCount, FCapacity, FItemSize: Integer;
    procedure CopyItem(Src, Dest: Pointer); virtual;
    procedure CopyItems(Src, Dest: Pointer; ACount: Integer); virtual;
    procedure Deref(Item: Pointer); virtual; overload;
    procedure Deref(FromIndex, ToIndex: Integer); overload;
    procedure RaiseIndexError(Index: Integer);
    procedure CheckIndex(AIndex: Integer); inline;
    function InternalGet(Index: Integer): Pointer; inline;
    procedure InternalPut(Index: Integer; NewItem: Pointer);
    function Get(Index: Integer): Pointer; inline;
    procedure Put(Index: Integer; Item: Pointer);
    procedure InternalExchange(Index1, Index2: Integer);
    procedure QuickSort(L, R: Integer; Compare: TFPSListCompareFunc);
    procedure SetCapacity(NewCapacity: Integer);
    procedure SetCount(NewCount: Integer);
    function GetFirst: Pointer;
    function GetLast: Pointer;
    procedure SetFirst(const Value: Pointer);
    procedure SetLast(const Value: Pointer);
    property InternalItems[Index: Integer]: Pointer read InternalGet write InternalPut;
  public
    constructor Create(AItemSize: Integer = SizeOf(Pointer));
    destructor Destroy; override;
    class function ItemIsManaged: Boolean; virtual;
    class procedure Error(const Msg: string; Data: PtrInt);
    function Expand: TFPSList;
    function Add(Item: Pointer): Integer;
    procedure Clear;
    procedure Delete(Index: Integer);
    procedure DeleteRange(IndexFrom, IndexTo: Integer);
    procedure Exchange(Index1, Index2: Integer);
    { Moves the item to ResultPtr, which must hold nothing that is counted. }
    procedure Extract(Item: Pointer; ResultPtr: Pointer);
    function IndexOf(Item: Pointer): Integer;
    function Insert(Index: Integer): Pointer;
    { Item may be one of the list's own, which making room moves. }
    procedure Insert(Index: Integer; Item: Pointer);
    procedure Move(CurIndex, NewIndex: Integer);
    procedure Assign(Obj: TFPSList);
    procedure AddList(Obj: TFPSList);
    function Remove(Item: Pointer): Integer;
    procedure Pack;
    procedure Sort(Compare: TFPSListCompareFunc);
    property Capacity: Integer read FCapacity write SetCapacity;
    property Count: Integer read FCount write SetCount;
    property Items[Index: Integer]: Pointer read Get write Put; default;
    property ItemSize: Integer read FItemSize;
    property List: PByte read FList;
    property First: Pointer read GetFirst write SetFirst;
    property Last: Pointer read GetLast write SetLast;
  end;

  generic TFPGListEnumerator<T> = class(TObject)
  protected
    FList: TFPSList;
    FPosition: Integer;
    function GetCurrent: T;
  public
    constructor Create(AList: TFPSList);
    function MoveNext: Boolean;
    property Current: T read GetCurrent;
  end;
