{ Routines for the integer type Number. }

function Min(A, B: Number): Number; inline; overload;
function Max(A, B: Number): Number; inline; overload;
function InRange(const AValue, AMin, AMax: Number): Boolean; inline; overload;
function EnsureRange(const AValue, AMin, AMax: Number): Number; inline; overload;
function Sign(const AValue: Number): TValueSign; inline; overload;
function CompareValue(const A, B: Number): TValueRelationship; inline; overload;
function IfThen(Val: Boolean; const IfTrue: Number; const IfFalse: Number = 0): Number; inline; overload;
function RandomRange(const AFrom, ATo: Number): Number; overload;
function RandomFrom(const AValues: array of Number): Number; overload;
function SumInt(const Data: PNumber; const N: LongInt): Int64; overload;
function SumInt(const Data: array of Number): Int64; overload;
function Mean(const Data: PNumber; const N: LongInt): Float; overload;
function Mean(const Data: array of Number): Float; overload;
{$I extremes.inc}
