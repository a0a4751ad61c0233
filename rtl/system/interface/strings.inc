{ Routines on characters and strings, code pages, and the manager of Unicode conversions. }

var
  DefaultSystemCodePage, DefaultUnicodeCodePage, DefaultFileSystemCodePage,
    DefaultRTLFileSystemCodePage, UTF8CompareLocale: TSystemCodePage;

function UpCase(C: Char): Char; inline;
function UpCase(C: UnicodeChar): UnicodeChar;
function UpCase(const S: ShortString): ShortString;
function UpCase(const S: AnsiString): AnsiString;
function UpCase(const S: UnicodeString): UnicodeString;
function LowerCase(C: Char): Char; overload; inline;
function LowerCase(C: UnicodeChar): UnicodeChar; overload;
function LowerCase(const S: ShortString): ShortString; overload;
function LowerCase(const S: AnsiString): AnsiString; overload;
function LowerCase(const S: UnicodeString): UnicodeString; overload;

function Pos(const Part, S: ShortString; Offset: SizeInt = 1): SizeInt;
function Pos(Part: Char; const S: ShortString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part: ShortString; S: Char; Offset: SizeInt = 1): SizeInt;
function Pos(const Part: ShortString; const S: RawByteString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part, S: RawByteString; Offset: SizeInt = 1): SizeInt;
function Pos(Part: Char; const S: RawByteString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part, S: UnicodeString; Offset: SizeInt = 1): SizeInt;
function Pos(Part: Char; const S: UnicodeString; Offset: SizeInt = 1): SizeInt;
function Pos(Part: UnicodeChar; const S: UnicodeString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part: RawByteString; const S: UnicodeString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part: UnicodeString; const S: RawByteString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part: ShortString; const S: UnicodeString; Offset: SizeInt = 1): SizeInt;

{ With `rtlproc`, a `var` RawByteString takes a variable of any ANSI string type. }
procedure UniqueString(var S: RawByteString); inline; rtlproc;
procedure UniqueString(var S: UnicodeString); inline;
function StringCodePage(const S: RawByteString): TSystemCodePage; overload;
function StringCodePage(const S: UnicodeString): TSystemCodePage; overload;
function StringElementSize(const S: RawByteString): Word; overload;
function StringElementSize(const S: UnicodeString): Word; overload;
function StringRefCount(const S: RawByteString): SizeInt; overload;
function StringRefCount(const S: UnicodeString): SizeInt; overload;
function StringOfChar(C: Char; Count: SizeInt): AnsiString;
function Space(Count: Byte): ShortString;
function StrPas(P: PChar): ShortString;
function StrLen(P: PChar): SizeInt; inline;
function ShortCompareText(const Left, Right: ShortString): SizeInt;

function HexStr(Value: LongInt; Digits: Byte): ShortString;
function HexStr(Value: Int64; Digits: Byte): ShortString;
function HexStr(Value: QWord; Digits: Byte): ShortString;
function HexStr(Value: Pointer): ShortString;
function OctStr(Value: LongInt; Digits: Byte): ShortString;
function OctStr(Value: Int64; Digits: Byte): ShortString;
function OctStr(Value: QWord; Digits: Byte): ShortString;
function BinStr(Value: LongInt; Digits: Byte): ShortString;
function BinStr(Value: Int64; Digits: Byte): ShortString;
function BinStr(Value: QWord; Digits: Byte): ShortString;

procedure SetCodePage(var S: RawByteString; CodePage: TSystemCodePage; Convert: Boolean = True);
procedure SetMultiByteConversionCodePage(CodePage: TSystemCodePage);
procedure SetMultiByteFileSystemCodePage(CodePage: TSystemCodePage);
procedure SetMultiByteRTLFileSystemCodePage(CodePage: TSystemCodePage);
function ToSingleByteFileSystemEncodedFileName(const Name: RawByteString): RawByteString;
function ToSingleByteFileSystemEncodedFileName(const Name: UnicodeString): RawByteString;
function ToSingleByteFileSystemEncodedFileName(const Name: array of WideChar): RawByteString;

function WideCharToString(S: PWideChar): UnicodeString;
function WideCharLenToString(S: PWideChar; Count: SizeInt): UnicodeString;
procedure WideCharToStrVar(S: PWideChar; out Dest: UnicodeString);
procedure WideCharToStrVar(S: PWideChar; out Dest: AnsiString);
procedure WideCharLenToStrVar(S: PWideChar; Count: SizeInt; out Dest: UnicodeString);
procedure WideCharLenToStrVar(S: PWideChar; Count: SizeInt; out Dest: AnsiString);
function StringToWideChar(const S: RawByteString; Dest: PWideChar; DestSize: SizeInt): PWideChar;
function UnicodeCharToString(S: PWideChar): UnicodeString;
function UnicodeCharLenToString(S: PWideChar; Count: SizeInt): UnicodeString;
procedure UnicodeCharToStrVar(S: PWideChar; out Dest: AnsiString);
procedure UnicodeCharLenToStrVar(S: PWideChar; Count: SizeInt; out Dest: UnicodeString);
procedure UnicodeCharLenToStrVar(S: PWideChar; Count: SizeInt; out Dest: AnsiString);
function StringToUnicodeChar(const S: RawByteString; Dest: PWideChar; DestSize: SizeInt): PWideChar;
function UnicodeStringToUCS4String(const S: UnicodeString): UCS4String;
function UCS4StringToUnicodeString(const S: UCS4String): UnicodeString;
function WideStringToUCS4String(const S: WideString): UCS4String;
function UCS4StringToWideString(const S: UCS4String): WideString;

function Utf8CodePointLen(P: PChar; MaxLookAhead: SizeInt; IncludeCombiningMarks: Boolean): SizeInt;
function UnicodeToUtf8(Dest: PChar; Source: PWideChar; MaxBytes: SizeInt): SizeInt;
function UnicodeToUtf8(Dest: PChar; MaxDestBytes: SizeUInt; Source: PWideChar;
  SourceChars: SizeUInt): SizeUInt;
function Utf8ToUnicode(Dest: PWideChar; Source: PChar; MaxChars: SizeInt): SizeInt;
function Utf8ToUnicode(Dest: PWideChar; MaxDestChars: SizeUInt; Source: PChar;
  SourceBytes: SizeUInt): SizeUInt;
function UTF8Encode(const S: RawByteString): RawByteString;
function UTF8Encode(const S: UnicodeString): RawByteString;
function UTF8Decode(const S: RawByteString): UnicodeString;
function UTF8ToString(const S: RawByteString): UnicodeString;
function UTF8ToString(const S: ShortString): UnicodeString;
function UTF8ToString(const S: PChar): UnicodeString;
function UTF8ToString(const S: array of Char): UnicodeString;
function UTF8ToString(const S: array of Byte): UnicodeString;
function AnsiToUtf8(const S: RawByteString): RawByteString;
function Utf8ToAnsi(const S: RawByteString): RawByteString;

type
  TCompareOption = (coIgnoreCase);
  TCompareOptions = set of TCompareOption;
  TStandardCodePageEnum = (scpAnsi, scpConsoleInput, scpConsoleOutput, scpFileSystemSingleByte);
  TUnicodeStringManager = record
    Wide2AnsiMoveProc: procedure(Source: PWideChar; var Dest: RawByteString;
      CodePage: TSystemCodePage; Count: SizeInt);
    Ansi2WideMoveProc: procedure(Source: PChar; CodePage: TSystemCodePage; var Dest: WideString;
      Count: SizeInt);
    UpperWideStringProc, LowerWideStringProc: function(const S: WideString): WideString;
    CompareWideStringProc: function(const S1, S2: WideString; Options: TCompareOptions): PtrInt;
    CharLengthPCharProc: function(const S: PChar): PtrInt;
    CodePointLengthProc: function(const S: PChar; MaxLookAhead: PtrInt): PtrInt;
    UpperAnsiStringProc, LowerAnsiStringProc: function(const S: AnsiString): AnsiString;
    CompareStrAnsiStringProc, CompareTextAnsiStringProc: function(const S1, S2: AnsiString): PtrInt;
    StrCompAnsiStringProc, StrICompAnsiStringProc: function(S1, S2: PChar): PtrInt;
    StrLCompAnsiStringProc, StrLICompAnsiStringProc: function(S1, S2: PChar;
      MaxLen: PtrUInt): PtrInt;
    StrLowerAnsiStringProc, StrUpperAnsiStringProc: function(S: PChar): PChar;
    ThreadInitProc, ThreadFiniProc: procedure;
    Unicode2AnsiMoveProc: procedure(Source: PWideChar; var Dest: RawByteString;
      CodePage: TSystemCodePage; Count: SizeInt);
    Ansi2UnicodeMoveProc: procedure(Source: PChar; CodePage: TSystemCodePage;
      var Dest: UnicodeString; Count: SizeInt);
    UpperUnicodeStringProc, LowerUnicodeStringProc: function(const S: UnicodeString): UnicodeString;
    CompareUnicodeStringProc: function(const S1, S2: UnicodeString;
      Options: TCompareOptions): PtrInt;
    GetStandardCodePageProc: function(const Which: TStandardCodePageEnum): TSystemCodePage;
  end;

var
  WideStringManager: TUnicodeStringManager;

procedure DefaultUnicode2AnsiMove(Source: PWideChar; var Dest: RawByteString;
  CodePage: TSystemCodePage; Count: SizeInt);
procedure DefaultAnsi2UnicodeMove(Source: PChar; CodePage: TSystemCodePage; var Dest: UnicodeString;
  Count: SizeInt);
procedure GetUnicodeStringManager(var Manager: TUnicodeStringManager);
procedure SetUnicodeStringManager(const Manager: TUnicodeStringManager);
procedure SetUnicodeStringManager(const Manager: TUnicodeStringManager;
  var Old: TUnicodeStringManager);
procedure GetWideStringManager(var Manager: TUnicodeStringManager);
procedure SetWideStringManager(const Manager: TUnicodeStringManager);
procedure SetWideStringManager(const Manager: TUnicodeStringManager;
  var Old: TUnicodeStringManager);
