{ A list of counted interfaces that threads may share. }

  IInterfaceList = interface
    ['{285DEA8A-B865-11D1-AAA7-00C04FB17A72}']
    function Get(I: Integer): IUnknown;
    function GetCapacity: Integer;
    function GetCount: Integer;
    procedure Put(I: Integer; Item: IUnknown);
    procedure SetCapacity(NewCapacity: Integer);
    procedure SetCount(NewCount: Integer);
    procedure Clear;
    procedure Delete(Index: Integer);
    procedure Exchange(Index1, Index2: Integer);
    function First: IUnknown;
    function IndexOf(const Item: IUnknown): Integer;
    function Add(Item: IUnknown): Integer;
    procedure Insert(I: Integer; Item: IUnknown);
    function Last: IUnknown;
    function Remove(Item: IUnknown): Integer;
    procedure Lock;
    procedure Unlock;
    property Capacity: Integer read GetCapacity write SetCapacity;
    property Count: Integer read GetCount write SetCount;
    property Items[Index: Integer]: IUnknown read Get write Put; default;
  end;

  TInterfaceList = class;

  TInterfaceListEnumerator = class
  private
    FItems: TInterfaceList;
    FPosition: Integer;
  public
    constructor Create(AItems: TInterfaceList);
    function GetCurrent: IUnknown;
    function MoveNext: Boolean;
    property Current: IUnknown read GetCurrent;
  end;

  TInterfaceList = class(TInterfacedObject, IInterfaceList)
  private
    FList: TList;
    FLock: TRTLCriticalSection;
  protected
    function Get(I: Integer): IUnknown;
    procedure Put(I: Integer; Item: IUnknown);
    function GetCapacity: Integer;
    function GetCount: Integer;
    procedure SetCapacity(NewCapacity: Integer);
    procedure SetCount(NewCount: Integer);
  public
    constructor Create;
    destructor Destroy; override;
    procedure Lock;
    procedure Unlock;
    procedure Clear;
    procedure Delete(Index: Integer);
    procedure Exchange(Index1, Index2: Integer);
    function First: IUnknown;
    function Last: IUnknown;
    function GetEnumerator: TInterfaceListEnumerator;
    function IndexOf(const Item: IUnknown): Integer;
    function Add(Item: IUnknown): Integer;
    procedure Insert(I: Integer; Item: IUnknown);
    function Remove(Item: IUnknown): Integer;
    function Expand: TInterfaceList;
    property Capacity: Integer read GetCapacity write SetCapacity;
    property Count: Integer read GetCount write SetCount;
    property Items[Index: Integer]: IUnknown read Get write Put; default;
  end;
