{ The records that the compiler emits. Names have only their own length, so what follows one is found by a method. }

{$push}
{$ifdef FPC_REQUIRES_PROPER_ALIGNMENT}{$packrecords c}{$else}{$packrecords 1}{$endif}
type
  PTypeInfo = ^TTypeInfo;
  PTypeData = ^TTypeData;
  PPropData = ^TPropData;
  PPropInfo = ^TPropInfo;
  PPropList = ^TPropList;
  PParameterLocation = ^TParameterLocation;
  PParameterLocations = ^TParameterLocations;
  PVmtFieldClassTab = ^TVmtFieldClassTab;
  PVmtFieldEntry = ^TVmtFieldEntry;
  PVmtFieldTable = ^TVmtFieldTable;
  PManagedField = ^TManagedField;
  PInitManagedField = ^TInitManagedField;
  PProcedureParam = ^TProcedureParam;
  PVmtMethodParam = ^TVmtMethodParam;
  PIntfMethodEntry = ^TIntfMethodEntry;
  PIntfMethodTable = ^TIntfMethodTable;
  PVmtMethodEntry = ^TVmtMethodEntry;
  PVmtMethodTable = ^TVmtMethodTable;
  PRecOpOffsetTable = ^TRecOpOffsetTable;
  PRecInitData = ^TRecInitData;
  PInterfaceData = ^TInterfaceData;
  PInterfaceRawData = ^TInterfaceRawData;
  PClassData = ^TClassData;
  PPTypeInfo = ^PTypeInfo;

  TTypeInfo = packed record
    Kind: TTypeKind;
    Name: ShortString;
  end;

  TParameterLocation = record
    LocType: Byte;
    RegSub: TSubRegister;
    RegNumber: Word;
    Offset: SizeInt;
    function Reference: Boolean;
    function RegType: TRegisterType;
    function ShiftVal: Int8;
  end;

  TParameterLocations = record
    Count: Byte;
    function GetLocation(Index: Byte): PParameterLocation;
    function Tail: Pointer;
    property Location[Index: Byte]: PParameterLocation read GetLocation;
  end;

  TVmtFieldClassTab = record
    Count: Word;
    ClassRef: array[0..0] of PClass;
  end;

  TVmtFieldEntry = record
    FieldOffset: PtrUInt;
    TypeIndex: Word;
    Name: ShortString;
    function Tail: Pointer;
    function Next: PVmtFieldEntry;
  end;

  TVmtFieldTable = record
    Count: Word;
    ClassTab: PVmtFieldClassTab;
    Fields: array[0..0] of TVmtFieldEntry;
    function GetField(Index: Word): PVmtFieldEntry;
    property Field[Index: Word]: PVmtFieldEntry read GetField;
  end;

  TArrayTypeData = record
    Size, ElCount: SizeInt;
    ElTypeRef: PPTypeInfo;
    DimCount: Byte;
    DimsRef: array[0..255] of PPTypeInfo;
    function ElType: PTypeInfo;
    function GetDims(Index: Byte): PTypeInfo;
    property Dims[Index: Byte]: PTypeInfo read GetDims;
  end;

  TManagedField = record
    TypeRefRef: PPTypeInfo;
    FldOffset: SizeInt;
    function TypeRef: PTypeInfo;
  end;

  TInitManagedField = TManagedField;

  TProcedureParam = record
    ParamFlags: TParamFlags;
    ParamTypeRef: PPTypeInfo;
    Name: ShortString;
    function ParamType: PTypeInfo;
    function Flags: Byte;
  end;

  TProcedureSignature = record
    Flags: Byte;
    CC: TCallConv;
    ResultTypeRef: PPTypeInfo;
    ParamCount: Byte;
    function ResultType: PTypeInfo;
    function GetParam(ParamIndex: Integer): PProcedureParam;
  end;

  TVmtMethodParam = record
    ParamType: PPTypeInfo;
    Flags: TParamFlags;
    NamePtr: PShortString;
    ParaLocs: PParameterLocations;
    function Name: ShortString;
    function Tail: Pointer;
    function Next: PVmtMethodParam;
  end;

  TIntfMethodEntry = record
    ResultType: PPTypeInfo;
    CC: TCallConv;
    Kind: TMethodKind;
    ParamCount: Word;
    StackSize: SizeInt;
    NamePtr: PShortString;
    function Name: ShortString;
    function GetParam(Index: Word): PVmtMethodParam;
    function ResultLocs: PParameterLocations;
    function Tail: Pointer;
    function Next: PIntfMethodEntry;
    property Param[Index: Word]: PVmtMethodParam read GetParam;
  end;

  TIntfMethodTable = record
    { RTTICount is $FFFF if the methods are not described. }
    Count, RTTICount: Word;
    function GetMethod(Index: Word): PIntfMethodEntry;
    property Method[Index: Word]: PIntfMethodEntry read GetMethod;
  end;

  TVmtMethodEntry = record
    Name: PShortString;
    CodeAddress: CodePointer;
  end;

  TVmtMethodTable = record
    Count: LongWord;
    Entries: array[0..0] of TVmtMethodEntry;
    function GetEntry(Index: LongWord): PVmtMethodEntry;
    property Entry[Index: LongWord]: PVmtMethodEntry read GetEntry;
  end;

  TRecOpOffsetEntry = record
    ManagementOperator: CodePointer;
    FieldOffset: SizeUInt;
  end;

  TRecOpOffsetTable = record
    Count: LongWord;
    Entries: array[0..0] of TRecOpOffsetEntry;
  end;

  TRecInitData = record
    Terminator: Pointer;
    Size: Integer;
    InitOffsetOp: PRecOpOffsetTable;
    ManagementOp: Pointer;
    ManagedFieldCount: Integer;
  end;

  TPropInfo = packed record
    PropTypeRef: PPTypeInfo;
    GetProc, SetProc, StoredProc: CodePointer;
    Index, Default: LongInt;
    NameIndex: SmallInt;
    PropProcs: Byte;
    Name: ShortString;
    function PropType: PTypeInfo; inline;
    function Tail: Pointer;
    function Next: PPropInfo;
  end;

  TPropList = array[0..65535] of PPropInfo;
  TProcInfoProc = procedure(PropInfo: PPropInfo) of object;

  TPropData = record
    PropCount: Word;
    PropList: record Start: PtrInt; end;
    function GetProp(Index: Word): PPropInfo;
    function Tail: Pointer;
    property Prop[Index: Word]: PPropInfo read GetProp;
  end;

  TInterfaceData = record
    Parent: PPTypeInfo;
    Flags: TIntfFlagsBase;
    GUID: TGUID;
    UnitName: ShortString;
    function PropertyTable: PPropData;
    function MethodTable: PIntfMethodTable;
  end;

  TInterfaceRawData = record
    Parent: PPTypeInfo;
    Flags: TIntfFlagsBase;
    IID: TGUID;
    UnitName: ShortString;
    function IIDStr: ShortString;
    function PropertyTable: PPropData;
    function MethodTable: PIntfMethodTable;
  end;

  TClassData = record
    ClassType: TClass;
    Parent: PPTypeInfo;
    PropCount: SmallInt;
    UnitName: ShortString;
    function PropertyTable: PPropData;
  end;

  TTypeData = record
    function BaseType: PTypeInfo;
    function CompType: PTypeInfo;
    function ParentInfo: PTypeInfo;
    function HelperParent: PTypeInfo;
    function ExtendedInfo: PTypeInfo;
    function IntfParent: PTypeInfo;
    function RawIntfParent: PTypeInfo;
    function ElType: PTypeInfo;
    function ElType2: PTypeInfo;
    function InstanceType: PTypeInfo;
    function RefType: PTypeInfo;
    function RecInitData: PRecInitData;
    function IIDStr: ShortString;
    case TTypeKind of
      tkAString: (CodePage: Word);
      tkInteger, tkChar, tkEnumeration, tkBool, tkWChar, tkInt64, tkQWord, tkSet: (
        OrdType: TOrdType;
        case TTypeKind of
          tkEnumeration: (MinValue, MaxValue: LongInt; BaseTypeRef: PPTypeInfo; NameList: ShortString);
          tkInt64: (MinInt64Value, MaxInt64Value: Int64);
          tkQWord: (MinQWordValue, MaxQWordValue: QWord);
          tkSet: (SetSize: SizeInt; CompTypeRef: PPTypeInfo));
      tkFloat: (FloatType: TFloatType);
      tkSString: (MaxLength: Byte);
      tkClass: (ClassType: TClass; ParentInfoRef: PPTypeInfo; PropCount: SmallInt; UnitName: ShortString);
      tkRecord: (
        RecInitInfo: Pointer;
        RecSize: Integer;
        case Boolean of
          False: (ManagedFldCount: Integer);
          True: (TotalFieldCount: Integer));
      tkHelper: (HelperParentRef, ExtendedInfoRef: PPTypeInfo; HelperProps: SmallInt; HelperUnit: ShortString);
      tkMethod: (MethodKind: TMethodKind; ParamCount: Byte; ParamList: array[0..1023] of Char);
      tkProcVar: (ProcSig: TProcedureSignature);
      tkInterface: (IntfParentRef: PPTypeInfo; IntfFlags: TIntfFlagsBase; GUID: TGUID; IntfUnit: ShortString);
      tkInterfaceRaw: (RawIntfParentRef: PPTypeInfo; RawIntfFlags: TIntfFlagsBase; IID: TGUID;
        RawIntfUnit: ShortString);
      tkArray: (ArrayData: TArrayTypeData);
      tkDynArray: (ElSize: PtrUInt; ElType2Ref: PPTypeInfo; VarType: LongInt; ElTypeRef: PPTypeInfo;
        DynUnitName: ShortStringBase);
      tkClassRef: (InstanceTypeRef: PPTypeInfo);
      tkPointer: (RefTypeRef: PPTypeInfo);
  end;

{$pop}

function DerefTypeInfoPtr(Info: PPTypeInfo): PTypeInfo;
function AlignTypeData(P: Pointer): Pointer;
function AlignTParamFlags(P: Pointer): Pointer;
function AlignPTypeInfo(P: Pointer): Pointer;
function GetTypeData(TypeInfo: PTypeInfo): PTypeData;
