{ Asking what a variant holds, and copying and converting it. }

const
  OrdinalVarTypes = [varSmallInt, varInteger, varBoolean, varShortInt, varByte, varWord, varLongWord, varInt64,
    varQWord];
  FloatVarTypes = [varSingle, varDouble, varCurrency, varDecimal];

var
  NullStrictConvert: Boolean = True;
  NullAsStringValue: string = '';
  PackVarCreation: Boolean = True;
  OleVariantInt64AsDouble: Boolean = False;
  EmptyParam: OleVariant;

function FindVarData(const V: Variant): PVarData;
function VarType(const V: Variant): TVarType;
function VarTypeDeRef(const V: Variant): TVarType; overload;
function VarTypeDeRef(const V: TVarData): TVarType; overload;
function VarAsType(const V: Variant; AVarType: TVarType): Variant;
function VarIsType(const V: Variant; AVarType: TVarType): Boolean; overload;
function VarIsType(const V: Variant; const AVarTypes: array of TVarType): Boolean; overload;
function VarIsByRef(const V: Variant): Boolean;
function VarIsEmpty(const V: Variant): Boolean;
procedure VarCheckEmpty(const V: Variant);
function VarIsNull(const V: Variant): Boolean;
function VarIsClear(const V: Variant): Boolean;
function VarIsCustom(const V: Variant): Boolean;
function VarIsOrdinal(const V: Variant): Boolean;
function VarIsFloat(const V: Variant): Boolean;
function VarIsNumeric(const V: Variant): Boolean;
function VarIsStr(const V: Variant): Boolean;
function VarIsBool(const V: Variant): Boolean;
function VarToStr(const V: Variant): string;
function VarToStrDef(const V: Variant; const ADefault: string): string;
function VarToWideStr(const V: Variant): WideString;
function VarToWideStrDef(const V: Variant; const ADefault: WideString): WideString;
function VarToUnicodeStr(const V: Variant): UnicodeString;
function VarToUnicodeStrDef(const V: Variant; const ADefault: UnicodeString): UnicodeString;
function VarToDateTime(const V: Variant): TDateTime;
function VarFromDateTime(const DateTime: TDateTime): Variant;
procedure VarClear(var V: Variant);
procedure VarClear(var V: OleVariant);
procedure SetClearVarToEmptyParam(var V: TVarData);
function VarIsEmptyParam(const V: Variant): Boolean;
function VarIsError(const V: Variant): Boolean;
function VarIsError(const V: Variant; out AResult: HResult): Boolean;
function VarAsError(AResult: HResult): Variant;
function VarSupports(const V: Variant; const IID: TGUID; out Intf): Boolean;
function VarSupports(const V: Variant; const IID: TGUID): Boolean;
procedure VarCopyNoInd(var Dest: Variant; const Source: Variant);
function Unassigned: Variant;
function Null: Variant;
