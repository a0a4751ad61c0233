{ A TextString that grows at its end in amortised constant time. Indices start at 0. }

type
  TextBuilder = class
  private const
    DefaultCapacity = 64;
  private
    function GetCapacity: Integer;
    procedure SetCapacity(AValue: Integer);
    function GetChar(Index: Integer): TextChar;
    procedure SetChar(Index: Integer; AValue: TextChar);
    procedure SetLength(AValue: Integer);
    { Puts Count characters from Source in place of the Removed ones at Index. }
    procedure Splice(Index, Removed: Integer; Source: PTextChar; Count: SizeInt);
  protected
    FData: TextCharArray;
    FLength, FMaxCapacity: Integer;
    procedure CheckRange(Idx, Count, MaxLen: Integer);
    procedure CheckNegative(const AValue: Integer; const AName: TextString);
    procedure DoAppend(const S: PathString); virtual;
    procedure DoAppend(const AValue: TextCharArray; Idx, ACount: Integer); virtual;
    procedure DoInsert(Index: Integer; const AValue: TextString); virtual;
    procedure DoInsert(Index: Integer; const AValue: TextCharArray; StartIndex, Count: Integer); virtual;
    procedure DoReplace(Index: Integer; const Old, New: TextString); virtual;
    procedure Grow;
    procedure Shrink;
  public
    constructor Create;
    constructor Create(ACapacity: Integer);
    constructor Create(ACapacity, AMaxCapacity: Integer);
    constructor Create(const AValue: TextString);
    constructor Create(const AValue: TextString; ACapacity: Integer);
    constructor Create(const AValue: TextString; StartIndex, ALength, ACapacity: Integer);
    function Append(const AValue: Boolean): TextBuilder;
    function Append(const AValue: Byte): TextBuilder;
    function Append(const AValue: ShortInt): TextBuilder;
    function Append(const AValue: Word): TextBuilder;
    function Append(const AValue: SmallInt): TextBuilder;
    function Append(const AValue: Cardinal): TextBuilder;
    function Append(const AValue: LongInt): TextBuilder;
    function Append(const AValue: UInt64): TextBuilder;
    function Append(const AValue: Int64): TextBuilder;
    function Append(const AValue: Single): TextBuilder;
    function Append(const AValue: Double): TextBuilder;
    function Append(const AValue: Currency): TextBuilder;
    function Append(const AValue: TObject): TextBuilder;
    function Insert(Index: Integer; const AValue: Boolean): TextBuilder;
    function Insert(Index: Integer; const AValue: Byte): TextBuilder;
    function Insert(Index: Integer; const AValue: ShortInt): TextBuilder;
    function Insert(Index: Integer; const AValue: Word): TextBuilder;
    function Insert(Index: Integer; const AValue: SmallInt): TextBuilder;
    function Insert(Index: Integer; const AValue: Cardinal): TextBuilder;
    function Insert(Index: Integer; const AValue: LongInt): TextBuilder;
    function Insert(Index: Integer; const AValue: UInt64): TextBuilder;
    function Insert(Index: Integer; const AValue: Int64): TextBuilder;
    function Insert(Index: Integer; const AValue: Single): TextBuilder;
    function Insert(Index: Integer; const AValue: Double): TextBuilder;
    function Insert(Index: Integer; const AValue: Currency): TextBuilder;
    function Insert(Index: Integer; const AValue: TObject): TextBuilder;
    function Append(const AValue: TextChar): TextBuilder;
    function Append(const AValue: TextCharArray): TextBuilder;
    function Append(const AValue: PTextChar): TextBuilder;
    function Append(const AValue: RawByteString): TextBuilder;
{$ifdef WIDE_TEXT}
    function Append(const AValue: TextString): TextBuilder;
{$endif}
    function Append(const AValue: TextChar; RepeatCount: Integer): TextBuilder;
    function Append(const AValue: TextCharArray; StartIndex, Count: Integer): TextBuilder;
    function Append(const AValue: TextString; StartIndex, Count: Integer): TextBuilder;
    function Append(const Fmt: TextString; const Args: array of const): TextBuilder;
    function AppendFormat(const Fmt: TextString; const Args: array of const): TextBuilder;
    function AppendLine: TextBuilder;
    function AppendLine(const AValue: RawByteString): TextBuilder;
    function Insert(Index: Integer; const AValue: TextChar): TextBuilder;
    function Insert(Index: Integer; const AValue: TextString): TextBuilder;
    function Insert(Index: Integer; const AValue: TextCharArray): TextBuilder;
    function Insert(Index: Integer; const AValue: TextCharArray; StartIndex, Count: Integer): TextBuilder;
    function Insert(Index: Integer; const AValue: TextString; ARepeatCount: Integer): TextBuilder;
    procedure Clear;
    procedure CopyTo(SourceIndex: Integer; var Destination: TextCharArray; DestinationIndex, Count: Integer);
    function EnsureCapacity(ACapacity: Integer): Integer;
    function Equals(StringBuilder: TextBuilder): Boolean; reintroduce;
    function Remove(StartIndex, RemLength: Integer): TextBuilder;
    function Replace(const OldChar, NewChar: TextChar): TextBuilder;
    function Replace(const OldChar, NewChar: TextChar; StartIndex, Count: Integer): TextBuilder;
    function Replace(const OldValue, NewValue: PathString): TextBuilder;
    function Replace(const OldValue, NewValue: PathString; StartIndex, Count: Integer): TextBuilder;
    function ToString: TextString; {$ifndef WIDE_TEXT} override; {$else} reintroduce; {$endif} overload;
    function ToString(AStartIndex, ALength: Integer): TextString; reintroduce; overload;
    property Chars[Index: Integer]: TextChar read GetChar write SetChar; default;
    property Length: Integer read FLength write SetLength;
    property Capacity: Integer read GetCapacity write SetCapacity;
    property MaxCapacity: Integer read FMaxCapacity;
  end;
