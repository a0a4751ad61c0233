{ Small types and routines that belong to no larger topic. }

type
  THandle = System.THandle;
  PString = ObjPas.PString;
  TEndian = ObjPas.TEndian;
  TFileRec = FileRec;
  TTextRec = TextRec;
  TCompareOption = System.TCompareOption;
  TCompareOptions = System.TCompareOptions;
  TProcedure = procedure;
  TFileName = type string;
  TIntegerSet = set of 0..SizeOf(Integer) * 8 - 1;
  TSysCharSet = set of AnsiChar;
  PSysCharSet = ^TSysCharSet;
  TByteArray = array[0..32767] of Byte;
  PByteArray = ^TByteArray;
  TWordArray = array[0..16383] of Word;
  PWordArray = ^TWordArray;
  TBytes = array of Byte;
  TStringArray = array of string;
  TCharArray = array of Char;
  TUnicodeCharArray = array of UnicodeChar;
  generic TArray<T> = array of T;
  TReplaceFlags = set of (rfReplaceAll, rfIgnoreCase);
  TLocaleOptions = (loInvariantLocale, loUserLocale);
  TFilenameCaseMatch = (mkNone, mkExactMatch, mkSingleMatch, mkAmbiguous);
  TEventType = (etCustom, etInfo, etWarning, etError, etDebug);
  TEventTypes = set of TEventType;
  {$push}{$scopedenums on}
  TUseBoolStrs = (False, True);
  {$pop}

  TByteBitIndex = 0..7;
  TShortIntBitIndex = 0..7;
  TWordBitIndex = 0..15;
  TSmallIntBitIndex = 0..15;
  TCardinalBitIndex = 0..31;
  TIntegerBitIndex = 0..31;
  TLongIntBitIndex = TIntegerBitIndex;
  TQWordBitIndex = 0..63;
  TInt64BitIndex = 0..63;
  TNativeUIntBitIndex = 0..SizeOf(NativeUInt) * 8 - 1;
  TNativeIntBitIndex = 0..SizeOf(NativeInt) * 8 - 1;

  WordRec = packed record
    Lo, Hi: Byte;
  end;

  LongRec = packed record
    case Integer of
      0: (Lo, Hi: Word);
      1: (Bytes: array[0..3] of Byte);
  end;

  Int64Rec = packed record
    case Integer of
      0: (Lo, Hi: Cardinal);
      1: (Words: array[0..3] of Word);
      2: (Bytes: array[0..7] of Byte);
  end;

  Int128Rec = packed record
    case Integer of
      0: (Lo, Hi: QWord);
      1: (DWords: array[0..3] of DWord);
      2: (Words: array[0..7] of Word);
      3: (Bytes: array[0..15] of Byte);
  end;
  OWordRec = Int128Rec;

const
  CPUEndian = TEndian.Little;
  PathDelim = DirectorySeparator;
  DriveDelim = DriveSeparator;
  PathSep = PathSeparator;
  MAX_PATH = MaxPathLen;
  HexDisplayPrefix: string = '$';
  EmptyStr: string = '';
  NullStr: PString = @EmptyStr;
  EmptyWideStr: WideString = '';
  LeadBytes: set of Char = [];

  pfExeModule = $00000000;
  pfNeverBuild = $00000001;
  pfDesignOnly = $00000002;
  pfRunOnly = $00000004;
  pfIgnoreDupUnits = $00000008;
  pfPackageModule = $40000000;
  pfModuleTypeMask = $C0000000;
  pfV3Produced = $00000000;
  pfProducerUndefined = $04000000;
  pfBCB4Produced = $08000000;
  pfDelphi4Produced = $0C000000;
  pfLibraryModule = $80000000;
  pfProducerMask = $0C000000;
  ufMainUnit = $01;
  ufPackageUnit = $02;
  ufWeakUnit = $04;
  ufOrgWeakUnit = $08;
  ufImplicitUnit = $10;
  ufWeakPackageUnit = ufPackageUnit or ufWeakUnit;

procedure FreeAndNil(var Obj);
procedure FreeMemAndNil(var P);
function CompareMem(P1, P2: Pointer; Length: PtrUInt): Boolean; inline;
function CompareMemRange(P1, P2: Pointer; Length: PtrUInt): Integer; inline;
generic function IfThen<T>(Val: Boolean; const IfTrue: T; const IfFalse: T): T; inline; overload;
