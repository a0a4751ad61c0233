{ A growing array of bits. Those beyond its size are always clear. }

  TBitArray = array[0..MaxBitRec - 1] of Cardinal;

  TBits = class(TObject)
  private
    FWords: array of Cardinal;
    FSize, FFound: LongInt;
    FSought: Boolean;
    procedure SetBit(Bit: LongInt; Value: Boolean);
    procedure SetSize(Value: LongInt);
    function WordAt(Index: SizeInt): Cardinal;
    function Search(From, Step: LongInt): LongInt;
  protected
    procedure CheckBitIndex(Bit: LongInt; CurrentSize: Boolean);
  public
    constructor Create(TheSize: LongInt = 0); virtual;
    function GetFSize: LongInt;
    procedure SetOn(Bit: LongInt);
    procedure Clear(Bit: LongInt);
    procedure ClearAll;
    procedure CopyBits(BitSet: TBits);
    procedure AndBits(BitSet: TBits);
    procedure OrBits(BitSet: TBits);
    procedure XorBits(BitSet: TBits);
    procedure NotBits(BitSet: TBits);
    function Get(Bit: LongInt): Boolean;
    procedure Grow(NBit: LongInt);
    function Equals(Obj: TObject): Boolean; override; overload;
    function Equals(BitSet: TBits): Boolean; overload;
    procedure SetIndex(Index: LongInt);
    function FindFirstBit(State: Boolean): LongInt;
    function FindNextBit: LongInt;
    function FindPrevBit: LongInt;
    function OpenBit: LongInt;
    property Bits[Bit: LongInt]: Boolean read Get write SetBit; default;
    property Size: LongInt read FSize write SetSize;
  end;
