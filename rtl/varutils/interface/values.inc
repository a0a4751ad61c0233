{ Clearing, copying and converting variants that hold no custom type. }

type
  TVarTypeToElementInfo = record
    ValidBase, ValidElement: Boolean;
    Size: LongInt;
    Flags: Word;
  end;

const
  VAR_OK = HResult(0);
  VAR_PARAMNOTFOUND = HResult($80020004);
  VAR_TYPEMISMATCH = HResult($80020005);
  VAR_BADVARTYPE = HResult($80020008);
  VAR_EXCEPTION = HResult($80020009);
  VAR_OVERFLOW = HResult($8002000A);
  VAR_BADINDEX = HResult($8002000B);
  VAR_ARRAYISLOCKED = HResult($8002000D);
  VAR_NOTIMPL = HResult($80004001);
  VAR_OUTOFMEMORY = HResult($8007000E);
  VAR_INVALIDARG = HResult($80070057);
  VAR_UNEXPECTED = HResult($8000FFFF);
  VAR_LOCALE_USER_DEFAULT = $400;
  ARR_NONE = $0000;
  ARR_FIXEDSIZE = $0010;
  ARR_OLESTR = $0100;
  ARR_UNKNOWN = $0200;
  ARR_DISPATCH = $0400;
  ARR_VARIANT = $0800;

  CVarTypeToElementInfo: array[varEmpty..varQWord] of TVarTypeToElementInfo = (
    (ValidBase: True; ValidElement: True; Size: 0; Flags: ARR_NONE),
    (ValidBase: True; ValidElement: True; Size: 0; Flags: ARR_NONE),
    (ValidBase: True; ValidElement: True; Size: 2; Flags: ARR_NONE),
    (ValidBase: True; ValidElement: True; Size: 4; Flags: ARR_NONE),
    (ValidBase: True; ValidElement: True; Size: 4; Flags: ARR_NONE),
    (ValidBase: True; ValidElement: True; Size: 8; Flags: ARR_NONE),
    (ValidBase: True; ValidElement: True; Size: 8; Flags: ARR_NONE),
    (ValidBase: True; ValidElement: True; Size: 8; Flags: ARR_NONE),
    (ValidBase: True; ValidElement: True; Size: SizeOf(Pointer); Flags: ARR_OLESTR),
    (ValidBase: True; ValidElement: True; Size: SizeOf(Pointer); Flags: ARR_DISPATCH),
    (ValidBase: True; ValidElement: True; Size: 4; Flags: ARR_NONE),
    (ValidBase: True; ValidElement: True; Size: 2; Flags: ARR_NONE),
    (ValidBase: True; ValidElement: True; Size: SizeOf(TVarData); Flags: ARR_VARIANT),
    (ValidBase: True; ValidElement: True; Size: SizeOf(Pointer); Flags: ARR_UNKNOWN),
    (ValidBase: False; ValidElement: False; Size: 0; Flags: ARR_NONE),
    (ValidBase: False; ValidElement: False; Size: 0; Flags: ARR_NONE),
    (ValidBase: True; ValidElement: True; Size: 1; Flags: ARR_NONE),
    (ValidBase: True; ValidElement: True; Size: 1; Flags: ARR_NONE),
    (ValidBase: True; ValidElement: True; Size: 2; Flags: ARR_NONE),
    (ValidBase: True; ValidElement: True; Size: 4; Flags: ARR_NONE),
    (ValidBase: True; ValidElement: True; Size: 8; Flags: ARR_NONE),
    (ValidBase: True; ValidElement: True; Size: 8; Flags: ARR_NONE));

{ Not part of FPC's interface: the value that V holds or refers to. It borrows what V owns. }
function VariantValue(const V: TVarData): TVarData;
procedure VariantInit(var Varg: TVarData); stdcall;
function VariantClear(var Varg: TVarData): HResult; stdcall;
function VariantCopy(var VargDest: TVarData; const VargSrc: TVarData): HResult; stdcall;
function VariantCopyInd(var VargDest: TVarData; const VargSrc: TVarData): HResult; stdcall;
function VariantToInt64(const VargSrc: TVarData): Int64;
function VariantToQWord(const VargSrc: TVarData): QWord;
function VariantToShortInt(const VargSrc: TVarData): ShortInt;
function VariantToSmallInt(const VargSrc: TVarData): SmallInt;
function VariantToLongInt(const VargSrc: TVarData): LongInt;
function VariantToByte(const VargSrc: TVarData): Byte;
function VariantToCardinal(const VargSrc: TVarData): Cardinal;
function VariantToSingle(const VargSrc: TVarData): Single;
function VariantToDouble(const VargSrc: TVarData): Double;
function VariantToCurrency(const VargSrc: TVarData): Currency;
function VariantToDate(const VargSrc: TVarData): TDateTime;
function VariantToBoolean(const VargSrc: TVarData): Boolean;
function VariantToAnsiString(const VargSrc: TVarData): AnsiString;
function VariantToWideString(const VargSrc: TVarData): WideString;
function VariantToShortString(const VargSrc: TVarData): ShortString;
function VariantChangeTypeEx(var VargDest: TVarData; const VargSrc: TVarData; LCID: Integer;
  Flags, VarType: Word): HResult; stdcall;
