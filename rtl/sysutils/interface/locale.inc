{ Text routines that follow the locale, through WideStringManager. }

type
  TMbcsByteType = (mbSingleByte, mbLeadByte, mbTrailByte);

function AnsiUpperCase(const S: string): string;
function AnsiLowerCase(const S: string): string;
function AnsiCompareStr(const S1, S2: string): Integer;
function AnsiCompareText(const S1, S2: string): Integer;
function AnsiSameStr(const S1, S2: string): Boolean;
function AnsiSameText(const S1, S2: string): Boolean;
function AnsiStrComp(S1, S2: PChar): Integer;
function AnsiStrIComp(S1, S2: PChar): Integer;
function AnsiStrLComp(S1, S2: PChar; MaxLen: SizeUInt): Integer;
function AnsiStrLIComp(S1, S2: PChar; MaxLen: SizeUInt): Integer;
function AnsiStrLower(Str: PChar): PChar;
function AnsiStrUpper(Str: PChar): PChar;
function AnsiLastChar(const S: string): PChar;
function AnsiStrLastChar(Str: PChar): PChar;
function AnsiPos(const SubStr, S: string): SizeInt;
function AnsiStrPos(Str, SubStr: PChar): PChar;
function AnsiStrScan(Str: PChar; Chr: Char): PChar;
function AnsiStrRScan(Str: PChar; Chr: Char): PChar;
function AnsiCompareFileName(const S1, S2: string): SizeInt;
function SameFileName(const S1, S2: string): Boolean;
function AnsiLowerCaseFileName(const S: string): string;
function AnsiUpperCaseFileName(const S: string): string;

function UpperCase(const S: string; LocaleOptions: TLocaleOptions): string; overload;
function LowerCase(const S: string; LocaleOptions: TLocaleOptions): string; overload;
function CompareStr(const S1, S2: string; LocaleOptions: TLocaleOptions): Integer; overload;
function CompareText(const S1, S2: string; LocaleOptions: TLocaleOptions): Integer; overload;
function SameStr(const S1, S2: string; LocaleOptions: TLocaleOptions): Boolean; overload;
function SameText(const S1, S2: string; LocaleOptions: TLocaleOptions): Boolean; overload;

function WideUpperCase(const S: WideString): WideString;
function WideLowerCase(const S: WideString): WideString;
function WideCompareStr(const S1, S2: WideString): PtrInt;
function WideCompareText(const S1, S2: WideString): PtrInt;
function WideSameStr(const S1, S2: WideString): Boolean;
function WideSameText(const S1, S2: WideString): Boolean;

function UnicodeUpperCase(const S: UnicodeString): UnicodeString;
function UnicodeLowerCase(const S: UnicodeString): UnicodeString;
function UnicodeCompareStr(const S1, S2: UnicodeString): PtrInt;
function UnicodeCompareText(const S1, S2: UnicodeString): PtrInt;
function UnicodeSameStr(const S1, S2: UnicodeString): Boolean;
function UnicodeSameText(const S1, S2: UnicodeString): Boolean;

{ As in FPC on Linux, these count every byte as a character of its own. }
function ByteType(const S: string; Index: SizeUInt): TMbcsByteType;
function StrByteType(Str: PChar; Index: SizeUInt): TMbcsByteType;
function ByteToCharLen(const S: string; MaxLen: SizeInt): SizeInt;
function CharToByteLen(const S: string; MaxLen: SizeInt): SizeInt;
function ByteToCharIndex(const S: string; Index: SizeInt): SizeInt;
function StrCharLength(const Str: PChar): SizeInt;
function StrNextChar(const Str: PChar): PChar;
function IsLeadChar(C: AnsiChar): Boolean; overload;
function IsLeadChar(B: Byte): Boolean; overload;
function IsLeadChar(Ch: WideChar): Boolean; overload;
