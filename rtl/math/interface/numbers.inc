{ Limits, rounding, choosing, and the state of the floating-point unit. }

const
  MinSingle = 1.1754943508e-38;
  MaxSingle = 3.4028234664e+38;
  MinDouble = 2.2250738585072014e-308;
  MaxDouble = 1.7976931348623157e+308;
  MinComp = -9.223372036854775807e+18;
  MaxComp = 9.223372036854775807e+18;
{$ifdef FPC_HAS_TYPE_EXTENDED}
  MinExtended = 3.4e-4932;
  MaxExtended = 1.1e+4932;
  MinFloat = MinExtended;
  MaxFloat = MaxExtended;
{$else}
  MinFloat = MinDouble;
  MaxFloat = MaxDouble;
{$endif}
  NaN = 0.0 / 0.0;
  Infinity = 1.0 / 0.0;
  NegInfinity = -1.0 / 0.0;

type
  Float = Extended;
  PFloat = ^Float;
  PInteger = ObjPas.PInteger;
  EInvalidArgument = class(EMathError);
  TValueRelationship = -1..1;
  TValueSign = -1..1;
  TRoundToRange = -37..37;
  TFPURoundingMode = System.TFPURoundingMode;
  TFPUPrecisionMode = System.TFPUPrecisionMode;
  TFPUException = System.TFPUException;
  TFPUExceptionMask = System.TFPUExceptionMask;

const
  LessThanValue = Low(TValueRelationship);
  EqualsValue = 0;
  GreaterThanValue = High(TValueRelationship);
  NegativeValue = Low(TValueSign);
  ZeroValue = 0;
  PositiveValue = High(TValueSign);

function Min(A, B: QWord): QWord; inline; overload;
function Max(A, B: QWord): QWord; inline; overload;
function CompareValue(const A, B: QWord): TValueRelationship; inline; overload;
function MinIntValue(const Data: array of Integer): Integer;
function MaxIntValue(const Data: array of Integer): Integer;
function InRange(const AValue, AMin, AMax: Double): Boolean; inline; overload;
function EnsureRange(const AValue, AMin, AMax: Double): Double; inline; overload;
function IfThen(Val: Boolean; const IfTrue: Double; const IfFalse: Double = 0.0): Double; inline; overload;
procedure DivMod(Dividend: LongInt; Divisor: Word; var Result, Remainder: Word);
procedure DivMod(Dividend: LongInt; Divisor: Word; var Result, Remainder: SmallInt);
procedure DivMod(Dividend, Divisor: DWord; var Result, Remainder: DWord);
procedure DivMod(Dividend, Divisor: LongInt; var Result, Remainder: LongInt);
operator mod(const A, B: Float): Float;
function Ceil(X: Float): Integer;
function Floor(X: Float): Integer;
function Ceil64(X: Float): Int64;
function Floor64(X: Float): Int64;

function RandomFrom(const AValues: array of Double): Double; overload;
generic function RandomFrom<T>(const AValues: array of T): T;
{ Marsaglia's polar method. }
function RandG(Mean, StdDev: Float): Float;

function GetRoundMode: TFPURoundingMode;
function SetRoundMode(const RoundMode: TFPURoundingMode): TFPURoundingMode;
function GetPrecisionMode: TFPUPrecisionMode;
function SetPrecisionMode(const Precision: TFPUPrecisionMode): TFPUPrecisionMode;
function GetExceptionMask: TFPUExceptionMask;
function SetExceptionMask(const Mask: TFPUExceptionMask): TFPUExceptionMask;
procedure ClearExceptions(RaisePending: Boolean = True);
