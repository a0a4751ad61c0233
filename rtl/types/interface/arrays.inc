{ Array types and other small ones. }

type
  TEndian = ObjPas.TEndian;
  TDirection = (FromBeginning, FromEnd);
  TDuplicates = (dupIgnore, dupAccept, dupError);
  TValueRelationship = -1..1;
  TListCallback = procedure(Data, Arg: Pointer) of object;
  TListStaticCallback = procedure(Data, Arg: Pointer);
  DWord = LongWord;
  PDWord = ^DWord;
  PLongInt = System.PLongInt;
  PSmallInt = System.PSmallInt;
  PDouble = System.PDouble;
  PByte = System.PByte;
  LargeInt = Int64;
  LARGE_INT = LargeInt;
  PLargeInt = ^LargeInt;
  LargeUInt = QWord;
  LARGE_UINT = LargeUInt;
  PLargeUInt = ^LargeUInt;
  TBooleanDynArray = array of Boolean;
  TByteDynArray = array of Byte;
  TCardinalDynArray = array of Cardinal;
  TInt64DynArray = array of Int64;
  TIntegerDynArray = array of Integer;
  TLongWordDynArray = array of LongWord;
  TPointerDynArray = array of Pointer;
  TQWordDynArray = array of QWord;
  TShortIntDynArray = array of ShortInt;
  TSmallIntDynArray = array of SmallInt;
  TWideStringDynArray = array of WideString;
  TWordDynArray = array of Word;
  TSingleDynArray = array of Single;
  TDoubleDynArray = array of Double;
  TExtendedDynArray = array of Extended;
  TCompDynArray = array of Comp;
  TStringDynArray = array of AnsiString;
  TObjectDynArray = array of TObject;
  TCurrencyArray = array of Currency;

  TBitConverter = class
    generic class procedure UnsafeFrom<T>(const ASrcValue: T; var ADestination: array of Byte; AOffset: Integer = 0);
      static;
    generic class procedure From<T>(const ASrcValue: T; var ADestination: array of Byte; AOffset: Integer = 0); static;
    generic class function UnsafeInTo<T>(const ASource: array of Byte; AOffset: Integer = 0): T; static;
    generic class function InTo<T>(const ASource: array of Byte; AOffset: Integer = 0): T; static;
  end;
