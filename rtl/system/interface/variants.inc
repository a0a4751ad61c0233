{ Variants. The unit Variants installs the manager that does their work. }

const
  varEmpty = 0; varNull = 1; varSmallInt = 2; varInteger = 3; varSingle = 4; varDouble = 5;
  varCurrency = 6; varDate = 7; varOleStr = 8; varDispatch = 9; varError = 10; varBoolean = 11;
  varVariant = 12; varUnknown = 13; varDecimal = 14; varShortInt = 16; varByte = 17; varWord = 18;
  varLongWord = 19; varInt64 = 20; varQWord = 21; varWord64 = 21; varUInt64 = 21; varRecord = 36;
  varStrArg = $48; varUStrArg = $49; varString = $100; varAny = $101; varUString = $102;
  varTypeMask = $FFF; varArray = $2000; varByRef = $4000;

type
  TVarType = Word;
  PVarArrayBound = ^TVarArrayBound;
  TVarArrayBound = record
    ElementCount, LowBound: LongInt;
  end;
  PVarArrayBoundArray = ^TVarArrayBoundArray;
  TVarArrayBoundArray = array[0..0] of TVarArrayBound;
  PVarArrayCoorArray = ^TVarArrayCoorArray;
  TVarArrayCoorArray = array[0..0] of LongInt;
  PVarArray = ^TVarArray;
  TVarArray = record
    DimCount, Flags: Word;
    ElementSize, LockCount: LongInt;
    Data: Pointer;
    Bounds: TVarArrayBoundArray;
  end;

  TVarOp = (opAdd, opSubtract, opMultiply, opDivide, opIntDivide, opModulus, opShiftLeft,
    opShiftRight, opAnd, opOr, opXor, opCompare, opNegate, opNot, opCmpEq, opCmpNe, opCmpLt,
    opCmpLe, opCmpGt, opCmpGe, opPower);

  PVarData = ^TVarData;
  TVarData = packed record
    VType: TVarType;
    case Byte of
      0: (Res1: Word;
        case Byte of
          0: (Res2, Res3: Word;
            case Word of
              varSmallInt: (VSmallInt: SmallInt);
              varInteger: (VInteger: LongInt);
              varSingle: (VSingle: Single);
              varDouble: (VDouble: Double);
              varDate: (VDate: TDateTime);
              varCurrency: (VCurrency: Currency);
              varOleStr: (VOleStr: PWideChar);
              varDispatch: (VDispatch: Pointer);
              varError: (VError: HResult);
              varBoolean: (VBoolean: WordBool);
              varUnknown: (VUnknown: Pointer);
              varUString: (VUString: Pointer);
              varShortInt: (VShortInt: ShortInt);
              varByte: (VByte: Byte);
              varWord: (VWord: Word);
              varLongWord: (VLongWord: DWord);
              varInt64: (VInt64: Int64);
              varQWord: (VQWord: QWord);
              varWord64: (VWord64: QWord);
              varString: (VString: Pointer);
              varAny: (VAny: Pointer);
              varArray: (VArray: PVarArray);
              varByRef: (VPointer: Pointer);
              varRecord: (VRecord, PRecInfo: Pointer));
          1: (VLongs: array[0..2] of LongInt));
      1: (VWords: array[0..6] of Word);
      2: (VBytes: array[0..13] of Byte);
  end;

  PCallDesc = ^TCallDesc;
  TCallDesc = packed record
    CallType, ArgCount, NamedArgCount: Byte;
    ArgTypes: array[0..255] of Byte;
  end;
  PDispDesc = ^TDispDesc;
  TDispDesc = packed record
    DispId: LongInt;
    ResType: Byte;
    CallDesc: TCallDesc;
  end;

  PVariantManager = ^TVariantManager;
  TVariantManager = record
    VarToInt: function(const V: Variant): LongInt;
    VarToInt64: function(const V: Variant): Int64;
    VarToWord64: function(const V: Variant): QWord;
    VarToBool: function(const V: Variant): Boolean;
    VarToReal: function(const V: Variant): Extended;
    VarToTDateTime: function(const V: Variant): TDateTime;
    VarToCurr: function(const V: Variant): Currency;
    VarToPStr: procedure(var S; const V: Variant);
    VarToLStr: procedure(var S: AnsiString; const V: Variant);
    VarToWStr: procedure(var S: WideString; const V: Variant);
    VarToIntf: procedure(var Intf: IInterface; const V: Variant);
    VarToDisp: procedure(var Disp: IDispatch; const V: Variant);
    VarToDynArray: procedure(var DynArray: Pointer; const V: Variant; TypeInfo: Pointer);
    VarFromBool: procedure(var V: Variant; const Source: Boolean);
    VarFromInt: procedure(var V: Variant; const Source, Range: LongInt);
    VarFromInt64: procedure(var V: Variant; const Source: Int64);
    VarFromWord64: procedure(var V: Variant; const Source: QWord);
    VarFromReal: procedure(var V: Variant; const Source: Extended);
    VarFromTDateTime: procedure(var V: Variant; const Source: TDateTime);
    VarFromCurr: procedure(var V: Variant; const Source: Currency);
    VarFromPStr: procedure(var V: Variant; const Source: ShortString);
    VarFromLStr: procedure(var V: Variant; const Source: AnsiString);
    VarFromWStr: procedure(var V: Variant; const Source: WideString);
    VarFromIntf: procedure(var V: Variant; const Source: IInterface);
    VarFromDisp: procedure(var V: Variant; const Source: IDispatch);
    VarFromDynArray: procedure(var V: Variant; const Source: Pointer; TypeInfo: Pointer);
    OleVarFromPStr: procedure(var V: OleVariant; const Source: ShortString);
    OleVarFromLStr: procedure(var V: OleVariant; const Source: AnsiString);
    OleVarFromVar: procedure(var V: OleVariant; const Source: Variant);
    OleVarFromInt: procedure(var V: OleVariant; const Source: Int64; const Range: ShortInt);
    VarOp: procedure(var Left: Variant; const Right: Variant; Operation: TVarOp);
    CmpOp: function(const Left, Right: Variant; const Operation: TVarOp): Boolean;
    VarNeg, VarNot, VarInit, VarClear, VarAddRef: procedure(var V: Variant);
    VarCopy: procedure(var V: Variant; const Source: Variant);
    VarCast, VarCastOle: procedure(var V: Variant; const Source: Variant; VarType: LongInt);
    DispInvoke: procedure(Dest: PVarData; var Source: TVarData; CallDesc: PCallDesc;
      Params: Pointer); cdecl;
    VarArrayRedim: procedure(var A: Variant; HighBound: SizeInt);
    VarArrayGet: function(const A: Variant; Count: SizeInt; Indices: PLongInt): Variant; cdecl;
    VarArrayPut: procedure(var A: Variant; const Value: Variant; Count: SizeInt;
      Indices: PLongInt); cdecl;
    WriteVariant: function(var F: Text; const V: Variant; Width: LongInt): Pointer;
    Write0Variant: function(var F: Text; const V: Variant): Pointer;
  end;

var
  VarClearProc, VarAddRefProc: procedure(var V: TVarData);
  VarCopyProc: procedure(var V: TVarData; const Source: TVarData);
  VarToLStrProc: procedure(var S: AnsiString; const Source: TVarData);
  VarToWStrProc: procedure(var S: WideString; const Source: TVarData);

procedure GetVariantManager(var Manager: TVariantManager);
procedure SetVariantManager(const Manager: TVariantManager);
function Unassigned: Variant;
function Null: Variant;
procedure VarCast(var Dest: Variant; const Source: Variant; VarType: LongInt);
procedure VarArrayRedim(var A: Variant; HighBound: SizeInt);
function VarArrayGet(const A: Variant; const Indices: array of LongInt): Variant;
procedure VarArrayPut(var A: Variant; const Value: Variant; const Indices: array of LongInt);
function Pos(const Part: Char; const S: Variant): SizeInt;
function Pos(const Part: Variant; const S: Char): SizeInt;
function Pos(const Part: ShortString; const S: Variant): SizeInt;
function Pos(const Part: Variant; const S: ShortString): SizeInt;
function Pos(const Part: AnsiString; const S: Variant): SizeInt;
function Pos(const Part: Variant; const S: AnsiString): SizeInt;
function Pos(const Part: UnicodeString; const S: Variant): SizeInt;
function Pos(const Part: Variant; const S: UnicodeString): SizeInt;
function Pos(const Part, S: Variant): SizeInt;

operator := (const X: Byte): Variant;
operator := (const X: ShortInt): Variant;
operator := (const X: Word): Variant;
operator := (const X: SmallInt): Variant;
operator := (const X: DWord): Variant;
operator := (const X: LongInt): Variant;
operator := (const X: QWord): Variant;
operator := (const X: Int64): Variant;
operator := (const X: Boolean): Variant;
operator := (const X: WordBool): Variant;
operator := (const X: LongBool): Variant;
operator := (const X: Char): Variant;
operator := (const X: ShortString): Variant;
operator := (const X: WideChar): Variant;
{ A literal suits both code pages equally, and then the earlier operator is taken. }
operator := (const X: AnsiString): Variant;
operator := (const X: UTF8String): Variant;
operator := (const X: UCS4String): Variant;
operator := (const X: UnicodeString): Variant;
operator := (const X: Single): Variant;
operator := (const X: Double): Variant;
operator := (const X: Real): Variant;
operator := (const X: Currency): Variant;
operator := (const X: TDateTime): Variant;
operator := (const X: TError): Variant;
operator := (const X: Variant): Byte;
operator := (const X: Variant): ShortInt;
operator := (const X: Variant): Word;
operator := (const X: Variant): SmallInt;
operator := (const X: Variant): LongInt;
operator := (const X: Variant): TError;
operator := (const X: Variant): DWord;
operator := (const X: Variant): Int64;
operator := (const X: Variant): QWord;
operator := (const X: Variant): Boolean;
operator := (const X: Variant): WordBool;
operator := (const X: Variant): LongBool;
operator := (const X: Variant): Char;
operator := (const X: Variant): WideChar;
operator := (const X: Variant): ShortString;
operator := (const X: Variant): AnsiString;
operator := (const X: Variant): UnicodeString;
operator := (const X: Variant): UTF8String;
operator := (const X: Variant): OleVariant;
operator := (const X: Variant): Single;
operator := (const X: Variant): Double;
operator := (const X: Variant): Real;
operator := (const X: Variant): Currency;
operator := (const X: Variant): TDateTime;
{$ifdef FPC_HAS_TYPE_EXTENDED}
operator := (const X: Extended): Variant;
operator := (const X: Variant): Extended;
operator := (const X: Comp): Variant;
operator := (const X: Variant): Comp;
{$endif}

operator := (const X: Byte): OleVariant;
operator := (const X: ShortInt): OleVariant;
operator := (const X: Word): OleVariant;
operator := (const X: SmallInt): OleVariant;
operator := (const X: DWord): OleVariant;
operator := (const X: LongInt): OleVariant;
operator := (const X: QWord): OleVariant;
operator := (const X: Int64): OleVariant;
operator := (const X: Boolean): OleVariant;
operator := (const X: WordBool): OleVariant;
operator := (const X: LongBool): OleVariant;
operator := (const X: Char): OleVariant;
operator := (const X: ShortString): OleVariant;
operator := (const X: AnsiString): OleVariant;
operator := (const X: WideChar): OleVariant;
operator := (const X: UnicodeString): OleVariant;
operator := (const X: Single): OleVariant;
operator := (const X: Double): OleVariant;
operator := (const X: Real): OleVariant;
operator := (const X: Currency): OleVariant;
operator := (const X: TDateTime): OleVariant;
operator := (const X: TError): OleVariant;
operator := (const X: OleVariant): Byte;
operator := (const X: OleVariant): ShortInt;
operator := (const X: OleVariant): Word;
operator := (const X: OleVariant): SmallInt;
operator := (const X: OleVariant): LongInt;
operator := (const X: OleVariant): TError;
operator := (const X: OleVariant): DWord;
operator := (const X: OleVariant): Int64;
operator := (const X: OleVariant): QWord;
operator := (const X: OleVariant): Boolean;
operator := (const X: OleVariant): WordBool;
operator := (const X: OleVariant): LongBool;
operator := (const X: OleVariant): Char;
operator := (const X: OleVariant): WideChar;
operator := (const X: OleVariant): ShortString;
operator := (const X: OleVariant): AnsiString;
operator := (const X: OleVariant): UnicodeString;
operator := (const X: OleVariant): Single;
operator := (const X: OleVariant): Double;
operator := (const X: OleVariant): Real;
operator := (const X: OleVariant): Currency;
operator := (const X: OleVariant): TDateTime;
{$ifdef FPC_HAS_TYPE_EXTENDED}
operator := (const X: Extended): OleVariant;
operator := (const X: OleVariant): Extended;
operator := (const X: Comp): OleVariant;
operator := (const X: OleVariant): Comp;
{$endif}

operator + (const Left, Right: Variant): Variant;
operator - (const Left, Right: Variant): Variant;
operator * (const Left, Right: Variant): Variant;
operator / (const Left, Right: Variant): Variant;
operator ** (const Left, Right: Variant): Variant;
operator div (const Left, Right: Variant): Variant;
operator mod (const Left, Right: Variant): Variant;
operator and (const Left, Right: Variant): Variant;
operator or (const Left, Right: Variant): Variant;
operator xor (const Left, Right: Variant): Variant;
operator shl (const Left, Right: Variant): Variant;
operator shr (const Left, Right: Variant): Variant;
operator - (const X: Variant): Variant;
operator not (const X: Variant): Variant;
operator = (const Left, Right: Variant): Boolean;
operator < (const Left, Right: Variant): Boolean;
operator <= (const Left, Right: Variant): Boolean;
operator > (const Left, Right: Variant): Boolean;
operator >= (const Left, Right: Variant): Boolean;
