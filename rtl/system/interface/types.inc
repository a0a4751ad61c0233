{ Simple types, beside those that the compiler predeclares. }

const
  CP_ACP = 0; CP_OEMCP = 1; CP_UTF16 = 1200; CP_UTF16BE = 1201; CP_UTF7 = 65000; CP_UTF8 = 65001;
  CP_ASCII = 20127; CP_NONE = $FFFF;

type
  DWord = LongWord; Cardinal = LongWord; Integer = SmallInt;
  Int8 = ShortInt; Int16 = SmallInt; Int32 = LongInt;
  UInt8 = Byte; UInt16 = Word; UInt32 = LongWord; UInt64 = QWord;
{$ifdef CPU64}
  SizeInt = Int64; SizeUInt = QWord;
{$else}
  SizeInt = LongInt; SizeUInt = LongWord;
{$endif}
  PtrInt = SizeInt; IntPtr = SizeInt; ValSInt = SizeInt; ALUSInt = SizeInt; CodePtrInt = SizeInt;
  PtrUInt = SizeUInt; UIntPtr = SizeUInt; ValUInt = SizeUInt; ALUUInt = SizeUInt;
  CodePtrUInt = SizeUInt;
  NativeInt = type PtrInt; NativeUInt = type PtrUInt;
  CodePointer = Pointer; FarPointer = Pointer;
  HResult = type LongInt; TError = type LongInt;
  THandle = LongInt; TThreadID = PtrUInt; TSystemCodePage = Word;

  ValReal = Extended;
  TDateTime = type Double; TDate = type TDateTime; TTime = type TDateTime;

  AnsiChar = Char; TAnsiChar = Char; UTF8Char = Char;
  UnicodeChar = WideChar; WChar = WideChar; UCS2Char = WideChar;
  UCS4Char = type 0..$10FFFF;
  UCS4String = array of UCS4Char;
  UTF8String = type AnsiString(CP_UTF8);

  PPChar = ^PChar; PPPChar = ^PPChar;
  PAnsiChar = PChar; PPAnsiChar = PPChar; PPPAnsiChar = PPPChar; PUTF8Char = PChar;
  PPWideChar = ^PWideChar; PPPWideChar = ^PPWideChar;
  PUnicodeChar = PWideChar; PUCS2Char = PWideChar; PUCS4Char = ^UCS4Char;
  MarshaledString = PWideChar; PMarshaledString = PPWideChar;
  MarshaledAString = PChar; PMarshaledAString = PPChar;
  PShortString = ^ShortString; PAnsiString = ^AnsiString; PUTF8String = ^UTF8String;
  PRawByteString = ^RawByteString; PWideString = ^WideString; PUnicodeString = ^UnicodeString;

  PShortInt = ^ShortInt; PSmallInt = ^SmallInt; PLongInt = ^LongInt; PInt64 = ^Int64;
  PByte = ^Byte; PWord = ^Word; PLongWord = ^LongWord; PQWord = ^QWord;
  PInteger = ^Integer; PDWord = ^DWord; PCardinal = ^Cardinal; PUInt64 = ^UInt64;
  PPtrInt = ^PtrInt; PPtrUInt = ^PtrUInt; PSizeInt = ^SizeInt; PSizeUInt = ^SizeUInt;
  PNativeInt = ^NativeInt; PNativeUInt = ^NativeUInt; PIntPtr = PPtrInt; PUIntPtr = PPtrUInt;
  PInt8 = PShortInt; PInt16 = PSmallInt; PInt32 = PLongInt;
  PUInt8 = PByte; PUInt16 = PWord; PUInt32 = PDWord;
  PPByte = ^PByte; PPLongInt = ^PLongInt;
  PPointer = ^Pointer; PPPointer = ^PPointer;
  PCodePointer = ^CodePointer; PPCodePointer = ^PCodePointer;
  PBoolean = ^Boolean; PBoolean8 = ^Boolean8; PBoolean16 = ^Boolean16; PBoolean32 = ^Boolean32;
  PBoolean64 = ^Boolean64;
  PByteBool = ^ByteBool; PWordBool = ^WordBool; PLongBool = ^LongBool; PQWordBool = ^QWordBool;
  PSingle = ^Single; PDouble = ^Double; PPDouble = ^PDouble; PExtended = ^Extended;
  PCurrency = ^Currency; PComp = ^Comp; PDate = ^TDateTime; PDateTime = ^TDateTime;
  PError = ^TError; PVariant = ^Variant; POleVariant = ^OleVariant;

  TOpaqueData = record end;
  POpaqueData = ^TOpaqueData;
  OpaquePointer = type POpaqueData;
  TProcedure = procedure;

const
  MaxSmallInt = 32767; MaxLongInt = $7FFFFFFF; MaxInt = MaxSmallInt;
  MaxSIntValue = High(ValSInt); MaxUIntValue = High(ValUInt);

type
  IntegerArray = array[0..$EFFFFFF] of Integer; PIntegerArray = ^IntegerArray;
  PointerArray = array[0..512 * 1024 * 1024 - 2] of Pointer; PPointerArray = ^PointerArray;
  TUCS4CharArray = array[0..$EFFFFFF] of UCS4Char; PUCS4CharArray = ^TUCS4CharArray;
  TPCharArray = array[0..MaxLongInt div SizeOf(PChar) - 1] of PChar; PPCharArray = ^TPCharArray;
  TBoundArray = array of SizeInt;

{$minenumsize 1}
  TTypeKind = (tkUnknown, tkInteger, tkChar, tkEnumeration, tkFloat, tkSet, tkMethod, tkSString,
    tkLString, tkAString, tkWString, tkVariant, tkArray, tkRecord, tkInterface, tkClass, tkObject,
    tkWChar, tkBool, tkInt64, tkQWord, tkDynArray, tkInterfaceRaw, tkProcVar, tkUString, tkUChar,
    tkHelper, tkFile, tkClassRef, tkPointer);
{$minenumsize 4}

const
  tkAnsiChar = tkChar; tkWideChar = tkWChar; tkShortString = tkSString; tkAnsiString = tkAString;
  tkWideString = tkWString; tkUnicodeString = tkUString;
