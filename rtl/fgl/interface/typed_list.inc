{ The generic list called GenericList. }

type
  generic GenericList<T {$ifdef OWNING}: TObject {$endif}> = class(TFPSList)
  public type
    TCompareFunc = function(const Item1, Item2: T): Integer;
    PT = ^T;
    TTypeList = PT;
    PTypeList = ^TTypeList;
    TFPGListEnumeratorSpec = specialize TFPGListEnumerator<T>;
  protected var
    FOnCompare: TCompareFunc;
{$ifdef OWNING}
    FFreeObjects: Boolean;
    procedure CopyItem(Src, Dest: Pointer); override;
    procedure Deref(Item: Pointer); override;
{$else}
    procedure CopyItem(Src, Dest: Pointer); override;
    procedure Deref(Item: Pointer); override;
{$endif}
    function Get(Index: Integer): T; inline;
    procedure Put(Index: Integer; const Item: T); inline;
    function GetList: PTypeList;
    function ItemPtrCompare(Item1, Item2: Pointer): Integer;
    function GetFirst: T;
    function GetLast: T;
    procedure SetFirst(const Value: T);
    procedure SetLast(const Value: T);
  public
{$ifdef OWNING}
    constructor Create(AFreeObjects: Boolean = True);
    property FreeObjects: Boolean read FFreeObjects write FFreeObjects;
{$else}
    constructor Create;
{$endif}
    class function ItemIsManaged: Boolean; override;
    function Add(const Item: T): Integer; inline;
    function Extract(const Item: T): T;
    function GetEnumerator: TFPGListEnumeratorSpec;
    function IndexOf(const Item: T): Integer;
    procedure Insert(Index: Integer; const Item: T);
    procedure Assign(Source: GenericList);
    procedure AddList(Source: GenericList);
    function Remove(const Item: T): Integer;
    procedure Sort(Compare: TCompareFunc);
    property First: T read GetFirst write SetFirst;
    property Last: T read GetLast write SetLast;
    property Items[Index: Integer]: T read Get write Put; default;
    property List: PTypeList read GetList;
  end;
