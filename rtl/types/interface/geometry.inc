{ Points, sizes and rectangles. A rectangle holds its left and top edges, but not the other two. }

{$push}
{$ifndef FPC_REQUIRES_PROPER_ALIGNMENT}{$packrecords 1}{$endif}
type
  TArray4IntegerType = array[0..3] of LongInt;
  TSplitRectType = (srLeft, srRight, srTop, srBottom);
  PSmallPoint = ^TSmallPoint;
  PSize = ^TSize;
  PPoint = ^TPoint;
  PRect = ^TRect;

  TSmallPoint = record
    X, Y: SmallInt;
  end;

  TSize = record
    cx, cy: LongInt;
    constructor Create(AX, AY: LongInt); overload;
    constructor Create(Other: TSize); overload;
    function Add(const Other: TSize): TSize;
    function Subtract(const Other: TSize): TSize;
    function Distance(const Other: TSize): Double;
    function IsZero: Boolean;
    class operator =(const A, B: TSize): Boolean;
    class operator <>(const A, B: TSize): Boolean;
    class operator +(const A, B: TSize): TSize;
    class operator -(const A, B: TSize): TSize;
    property Width: LongInt read cx write cx;
    property Height: LongInt read cy write cy;
  end;

  TPoint = record
    X, Y: LongInt;
    constructor Create(AX, AY: LongInt); overload;
    constructor Create(Other: TPoint); overload;
    class function Zero: TPoint; static;
    function Add(const Other: TPoint): TPoint;
    function Subtract(const Other: TPoint): TPoint;
    function Distance(const Other: TPoint): ValReal;
    function IsZero: Boolean;
    procedure SetLocation(const Other: TPoint);
    procedure SetLocation(AX, AY: LongInt);
    procedure Offset(const Other: TPoint);
    procedure Offset(DX, DY: LongInt);
    class function PointInCircle(const APoint, ACenter: TPoint; const ARadius: Integer): Boolean; static;
    class operator =(const A, B: TPoint): Boolean;
    class operator <>(const A, B: TPoint): Boolean;
    class operator +(const A, B: TPoint): TPoint;
    class operator -(const A, B: TPoint): TPoint;
    class operator :=(const Small: TSmallPoint): TPoint;
    class operator Explicit(const Large: TPoint): TSmallPoint;
  end;

  TagSize = TSize;
  TagPoint = TPoint;

  TRect = record
  private
    function GetHeight: LongInt; inline;
    function GetWidth: LongInt; inline;
    function GetLocation: TPoint;
    function GetSize: TSize;
    procedure SetHeight(AValue: LongInt);
    procedure SetWidth(AValue: LongInt);
    procedure SetSize(AValue: TSize);
  public
    constructor Create(Origin: TPoint);
    constructor Create(Origin: TPoint; AWidth, AHeight: LongInt);
    constructor Create(ALeft, ATop, ARight, ABottom: LongInt);
    constructor Create(P1, P2: TPoint; Normalize: Boolean = False);
    constructor Create(R: TRect; Normalize: Boolean = False);
    class operator =(L, R: TRect): Boolean;
    class operator <>(L, R: TRect): Boolean;
    class operator +(L, R: TRect): TRect;
    class operator *(L, R: TRect): TRect;
    class function Empty: TRect; static;
    procedure NormalizeRect;
    function IsEmpty: Boolean;
    function Contains(Pt: TPoint): Boolean;
    function Contains(R: TRect): Boolean;
    function IntersectsWith(R: TRect): Boolean;
    class function Intersect(R1, R2: TRect): TRect; static;
    procedure Intersect(R: TRect);
    class function Union(R1, R2: TRect): TRect; static;
    procedure Union(R: TRect);
    class function Union(const Points: array of TPoint): TRect; static;
    procedure Offset(DX, DY: LongInt);
    procedure Offset(DP: TPoint);
    procedure SetLocation(X, Y: LongInt);
    procedure SetLocation(P: TPoint);
    procedure Inflate(DX, DY: LongInt);
    procedure Inflate(DL, DT, DR, DB: LongInt);
    function CenterPoint: TPoint;
    function SplitRect(SplitType: TSplitRectType; ASize: LongInt): TRect;
    function SplitRect(SplitType: TSplitRectType; Percent: Double): TRect;
    property Height: LongInt read GetHeight write SetHeight;
    property Width: LongInt read GetWidth write SetWidth;
    property Size: TSize read GetSize write SetSize;
    property Location: TPoint read GetLocation write SetLocation;
    case LongInt of
      0: (Left, Top, Right, Bottom: LongInt);
      1: (TopLeft, BottomRight: TPoint);
      2: (Vector: TArray4IntegerType);
  end;

  TPointF = record
    X, Y: Single;
    class function Create(const AX, AY: Single): TPointF; overload; static;
    class function Create(const Other: TPoint): TPointF; overload; static;
    function Add(const Other: TPoint): TPointF;
    function Add(const Other: TPointF): TPointF;
    function Subtract(const Other: TPoint): TPointF;
    function Subtract(const Other: TPointF): TPointF;
    function Distance(const Other: TPointF): Single;
    function DotProduct(const Other: TPointF): Single;
    function IsZero: Boolean;
    procedure SetLocation(const Other: TPointF);
    procedure SetLocation(const Other: TPoint);
    procedure SetLocation(AX, AY: LongInt);
    procedure Offset(const Other: TPointF);
    procedure Offset(const Other: TPoint);
    procedure Offset(DX, DY: LongInt);
    function Scale(Factor: Single): TPointF;
    function Ceiling: TPoint;
    function Truncate: TPoint;
    function Floor: TPoint;
    function Round: TPoint;
    function Length: Single;
    class operator =(const A, B: TPointF): Boolean;
    class operator <>(const A, B: TPointF): Boolean;
    class operator +(const A, B: TPointF): TPointF;
    class operator -(const A, B: TPointF): TPointF;
    class operator -(const A: TPointF): TPointF;
    class operator *(const A, B: TPointF): Single;
    class operator *(const A: TPointF; Factor: Single): TPointF;
    class operator *(Factor: Single; const A: TPointF): TPointF;
  end;

  TRectF = record
  private
    function GetHeight: Single;
    function GetWidth: Single;
    procedure SetHeight(AValue: Single);
    procedure SetWidth(AValue: Single);
  public
    function Union(const R: TRectF): TRectF;
    procedure Offset(const DX, DY: Single);
    property Width: Single read GetWidth write SetWidth;
    property Height: Single read GetHeight write SetHeight;
    case Integer of
      0: (Left, Top, Right, Bottom: Single);
      1: (TopLeft, BottomRight: TPointF);
  end;

{$pop}

function Point(X, Y: Integer): TPoint; inline;
function Size(AWidth, AHeight: Integer): TSize;
function Size(const ARect: TRect): TSize;
function Rect(Left, Top, Right, Bottom: Integer): TRect;
function Bounds(ALeft, ATop, AWidth, AHeight: Integer): TRect;
function EqualRect(const R1, R2: TRect): Boolean;
function PtInRect(const Rect: TRect; const P: TPoint): Boolean;
function IsRectEmpty(const Rect: TRect): Boolean;
function IntersectRect(var Rect: TRect; const R1, R2: TRect): Boolean;
function UnionRect(var Rect: TRect; const R1, R2: TRect): Boolean;
function OffsetRect(var Rect: TRect; DX, DY: Integer): Boolean;
function InflateRect(var Rect: TRect; DX, DY: Integer): Boolean;
function CenterPoint(const Rect: TRect): TPoint;
