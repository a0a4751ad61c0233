{ Bits, random numbers, real functions and the parts of reals. }

function Lo(X: Byte): Byte; inline;
function Lo(X: Integer): Byte; inline;
function Lo(X: Word): Byte; inline;
function Lo(X: LongInt): Word; inline;
function Lo(X: DWord): Word; inline;
function Lo(X: Int64): DWord; inline;
function Lo(X: QWord): DWord; inline;
function Hi(X: Byte): Byte; inline;
function Hi(X: Integer): Byte; inline;
function Hi(X: Word): Byte; inline;
function Hi(X: LongInt): Word; inline;
function Hi(X: DWord): Word; inline;
function Hi(X: Int64): DWord; inline;
function Hi(X: QWord): DWord; inline;
function Swap(X: Integer): Integer; inline;
function Swap(X: Word): Word; inline;
function Swap(X: LongInt): LongInt; inline;
function Swap(X: DWord): DWord; inline;
function Swap(X: Int64): Int64; inline;
function Swap(X: QWord): QWord; inline;

function SwapEndian(const X: SmallInt): SmallInt; inline;
function SwapEndian(const X: Word): Word; inline;
function SwapEndian(const X: LongInt): LongInt; inline;
function SwapEndian(const X: DWord): DWord; inline;
function SwapEndian(const X: Int64): Int64; inline;
function SwapEndian(const X: QWord): QWord; inline;
function BEtoN(const X: SmallInt): SmallInt; inline;
function BEtoN(const X: Word): Word; inline;
function BEtoN(const X: LongInt): LongInt; inline;
function BEtoN(const X: DWord): DWord; inline;
function BEtoN(const X: Int64): Int64; inline;
function BEtoN(const X: QWord): QWord; inline;
function NtoBE(const X: SmallInt): SmallInt; inline;
function NtoBE(const X: Word): Word; inline;
function NtoBE(const X: LongInt): LongInt; inline;
function NtoBE(const X: DWord): DWord; inline;
function NtoBE(const X: Int64): Int64; inline;
function NtoBE(const X: QWord): QWord; inline;
function LEtoN(const X: SmallInt): SmallInt; inline;
function LEtoN(const X: Word): Word; inline;
function LEtoN(const X: LongInt): LongInt; inline;
function LEtoN(const X: DWord): DWord; inline;
function LEtoN(const X: Int64): Int64; inline;
function LEtoN(const X: QWord): QWord; inline;
function NtoLE(const X: SmallInt): SmallInt; inline;
function NtoLE(const X: Word): Word; inline;
function NtoLE(const X: LongInt): LongInt; inline;
function NtoLE(const X: DWord): DWord; inline;
function NtoLE(const X: Int64): Int64; inline;
function NtoLE(const X: QWord): QWord; inline;

function RolByte(const X: Byte; const Distance: Byte = 1): Byte; intrinsic 'rotate_left';
function RolWord(const X: Word; const Distance: Byte = 1): Word; intrinsic 'rotate_left';
function RolDWord(const X: DWord; const Distance: Byte = 1): DWord; intrinsic 'rotate_left';
function RolQWord(const X: QWord; const Distance: Byte = 1): QWord; intrinsic 'rotate_left';
function RorByte(const X: Byte; const Distance: Byte = 1): Byte; intrinsic 'rotate_right';
function RorWord(const X: Word; const Distance: Byte = 1): Word; intrinsic 'rotate_right';
function RorDWord(const X: DWord; const Distance: Byte = 1): DWord; intrinsic 'rotate_right';
function RorQWord(const X: QWord; const Distance: Byte = 1): QWord; intrinsic 'rotate_right';
function SarShortInt(const X: ShortInt; const Shift: Byte = 1): ShortInt;
  intrinsic 'shift_right_signed';
function SarSmallInt(const X: SmallInt; const Shift: Byte = 1): SmallInt;
  intrinsic 'shift_right_signed';
function SarLongInt(const X: LongInt; const Shift: Byte = 1): LongInt;
  intrinsic 'shift_right_signed';
function SarInt64(const X: Int64; const Shift: Byte = 1): Int64;
  intrinsic 'shift_right_signed';
function BsfByte(const X: Byte): Byte; inline;
function BsfWord(const X: Word): Cardinal; inline;
function BsfDWord(const X: DWord): Cardinal; inline;
function BsfQWord(const X: QWord): Cardinal; inline;
function BsrByte(const X: Byte): Byte; inline;
function BsrWord(const X: Word): Cardinal; inline;
function BsrDWord(const X: DWord): Cardinal; inline;
function BsrQWord(const X: QWord): Cardinal; inline;
function PopCnt(const X: DWord): DWord; intrinsic 'population_count';
function PopCnt(const X: QWord): QWord; intrinsic 'population_count';
function PopCnt(const X: Byte): Byte; inline;
function PopCnt(const X: Word): Word; inline;

var
  RandSeed: Cardinal;

procedure Randomize;
function Random: Extended;
function Random(Limit: LongInt): LongInt;
function Random(Limit: Int64): Int64;

function Pi: ValReal; inline;
function Trunc(X: ValReal): Int64; intrinsic 'float_truncate';
function Round(X: ValReal): Int64; intrinsic 'float_round';
function Sqrt(X: ValReal): ValReal; intrinsic 'square_root';
function Int(X: ValReal): ValReal;
function Frac(X: ValReal): ValReal;
function Exp(X: ValReal): ValReal;
{$ifdef FPC_HAS_TYPE_EXTENDED}
{ A * B + C, rounded once. The processor must have the instruction. }
function FMASingle(A, B, C: Single): Single;
function FMADouble(A, B, C: Double): Double;
{$endif}
{ On the x87 each is an instruction, and passing an Extended would cost as much again. }
function Ln(X: ValReal): ValReal; {$ifdef FPC_HAS_TYPE_EXTENDED}inline;{$endif}
function Sin(X: ValReal): ValReal; {$ifdef FPC_HAS_TYPE_EXTENDED}inline;{$endif}
function Cos(X: ValReal): ValReal; {$ifdef FPC_HAS_TYPE_EXTENDED}inline;{$endif}
function ArcTan(X: ValReal): ValReal; {$ifdef FPC_HAS_TYPE_EXTENDED}inline;{$endif}
function FPower10(X: Extended; Power: LongInt): Extended;

type
  TFPURoundingMode = (rmNearest, rmDown, rmUp, rmTruncate);
  TFPUPrecisionMode = (pmSingle, pmReserved, pmDouble, pmExtended);
  TFPUException = (exInvalidOp, exDenormalized, exZeroDivide, exOverflow, exUnderflow, exPrecision);
  TFPUExceptionMask = set of TFPUException;

const
  float_flag_invalid = exInvalidOp; float_flag_denormal = exDenormalized;
  float_flag_divbyzero = exZeroDivide; float_flag_overflow = exOverflow;
  float_flag_underflow = exUnderflow; float_flag_inexact = exPrecision;
  float_round_nearest_even = rmNearest; float_round_down = rmDown; float_round_up = rmUp;
  float_round_to_zero = rmTruncate;

threadvar
  softfloat_exception_mask, softfloat_exception_flags: TFPUExceptionMask;
  softfloat_rounding_mode: TFPURoundingMode;

procedure float_raise(Flag: TFPUException);
procedure float_raise(Flags: TFPUExceptionMask);
procedure SysInitFPU;
procedure SysResetFPU;

{ The modes of the floating-point unit under the same names on every CPU, for Math. }
function FpuRoundingMode: TFPURoundingMode;
procedure SetFpuRoundingMode(Mode: TFPURoundingMode);
function FpuPrecisionMode: TFPUPrecisionMode;
procedure SetFpuPrecisionMode(Mode: TFPUPrecisionMode);
function FpuExceptionMask: TFPUExceptionMask;
procedure SetFpuExceptionMask(Mask: TFPUExceptionMask);

type
  Real48 = array[0..5] of Byte;
  TFloatSpecial = (fsZero, fsNZero, fsDenormal, fsNDenormal, fsPositive, fsNegative, fsInf, fsNInf,
    fsNaN, fsInvalidOp);

  TSingleRec = packed record
  private
    function GetSign: Boolean;
    procedure SetSign(Negative: Boolean);
    function GetExp: QWord;
    procedure SetExp(Bits: QWord);
    function GetFrac: QWord;
    procedure SetFrac(Bits: QWord);
  public
    function Mantissa(IncludeHiddenBit: Boolean = False): QWord;
    function Fraction: ValReal;
    function Exponent: LongInt;
    function SpecialType: TFloatSpecial;
    procedure BuildUp(const Negative: Boolean; const Significand: QWord; const Power: LongInt);
    property Sign: Boolean read GetSign write SetSign;
    property Exp: QWord read GetExp write SetExp;
    property Frac: QWord read GetFrac write SetFrac;
  case Byte of
    0: (Bytes: array[0..3] of Byte);
    1: (Words: array[0..1] of Word);
    2: (Data: DWord);
    3: (Value: Single);
  end;

  TDoubleRec = packed record
  private
    function GetSign: Boolean;
    procedure SetSign(Negative: Boolean);
    function GetExp: QWord;
    procedure SetExp(Bits: QWord);
    function GetFrac: QWord;
    procedure SetFrac(Bits: QWord);
  public
    function Mantissa(IncludeHiddenBit: Boolean = False): QWord;
    function Fraction: ValReal;
    function Exponent: LongInt;
    function SpecialType: TFloatSpecial;
    procedure BuildUp(const Negative: Boolean; const Significand: QWord; const Power: LongInt);
    property Sign: Boolean read GetSign write SetSign;
    property Exp: QWord read GetExp write SetExp;
    property Frac: QWord read GetFrac write SetFrac;
  case Byte of
    0: (Bytes: array[0..7] of Byte);
    1: (Words: array[0..3] of Word);
    2: (Data: QWord);
    3: (Value: Double);
  end;

{$ifdef FPC_HAS_TYPE_EXTENDED}
  TExtended80Rec = packed record
  private
    function GetSign: Boolean;
    procedure SetSign(Negative: Boolean);
    function GetExp: QWord;
    procedure SetExp(Bits: QWord);
  public
    function Mantissa(IncludeHiddenBit: Boolean = False): QWord;
    function Fraction: ValReal;
    function Exponent: LongInt;
    function SpecialType: TFloatSpecial;
    procedure BuildUp(const Negative: Boolean; const Significand: QWord; const Power: LongInt);
    property Sign: Boolean read GetSign write SetSign;
    property Exp: QWord read GetExp write SetExp;
  case Byte of
    0: (Bytes: array[0..9] of Byte);
    1: (Words: array[0..4] of Word);
    2: (Frac: QWord; _Exp: Word);
    3: (Value: Extended);
  end;
{$endif}

function Real2Double(X: Real48): Double;
operator := (X: Real48): Double;
{$ifdef FPC_HAS_TYPE_EXTENDED}
operator := (X: Real48): Extended;
{$endif}
