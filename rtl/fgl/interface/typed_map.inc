{ The generic map called GenericMap. }

type
  generic GenericMap<TKey; TData {$ifdef OWNING}: TObject {$endif}> = class(TFPSMap)
  public type
    TKeyCompareFunc = function(const Key1, Key2: TKey): Integer;
    TDataCompareFunc = function(const Data1, Data2: TData): Integer;
    PKey = ^TKey;
  { Plain `private` would show these names to the unit that specialises the map, and hide its own. }
  strict private type
    TEntry = record
      EntryKey: TKey;
      EntryData: TData;
    end;
    PEntry = ^TEntry;
  protected var
    FOnKeyCompare: TKeyCompareFunc;
    FOnDataCompare: TDataCompareFunc;
{$ifdef OWNING}
    FFreeObjects: Boolean;
    procedure CopyData(Src, Dest: Pointer); override;
    procedure Deref(Item: Pointer); override;
{$else}
    procedure CopyData(Src, Dest: Pointer); override;
    procedure Deref(Item: Pointer); override;
{$endif}
    procedure CopyItem(Src, Dest: Pointer); override;
    procedure CopyKey(Src, Dest: Pointer); override;
    procedure InitOnPtrCompare; override;
    function GetKey(Index: Integer): TKey; inline;
    function GetData(Index: Integer): TData; inline;
    function GetKeyData(const AKey: TKey): TData;
    function KeyCompare(Key1, Key2: Pointer): Integer;
    function KeyCustomCompare(Key1, Key2: Pointer): Integer;
    function DataCustomCompare(Data1, Data2: Pointer): Integer;
    procedure PutKey(Index: Integer; const NewKey: TKey);
    procedure PutData(Index: Integer; const NewData: TData);
    procedure PutKeyData(const AKey: TKey; const NewData: TData);
    procedure SetOnKeyCompare(NewCompare: TKeyCompareFunc);
    procedure SetOnDataCompare(NewCompare: TDataCompareFunc);
  public
    constructor Create;
{$ifdef OWNING}
    constructor Create(AFreeObjects: Boolean);
{$endif}
    function Add(const AKey: TKey; const AData: TData): Integer;
    function Add(const AKey: TKey): Integer;
    function Find(const AKey: TKey; out Index: Integer): Boolean;
    function TryGetData(const AKey: TKey; out AData: TData): Boolean;
    procedure AddOrSetData(const AKey: TKey; const AData: TData);
    function IndexOf(const AKey: TKey): Integer;
    function IndexOfData(const AData: TData): Integer;
    procedure InsertKey(Index: Integer; const AKey: TKey);
    procedure InsertKeyData(Index: Integer; const AKey: TKey; const AData: TData);
    function Remove(const AKey: TKey): Integer;
    property Keys[Index: Integer]: TKey read GetKey write PutKey;
    property Data[Index: Integer]: TData read GetData write PutData;
    property KeyData[const AKey: TKey]: TData read GetKeyData write PutKeyData; default;
    property OnCompare: TKeyCompareFunc read FOnKeyCompare write SetOnKeyCompare;
    property OnKeyCompare: TKeyCompareFunc read FOnKeyCompare write SetOnKeyCompare;
    property OnDataCompare: TDataCompareFunc read FOnDataCompare write SetOnDataCompare;
  end;
