{ Cutting, padding and trimming, and text as words. }

type
  TRawByteStringArray = array of RawByteString;
  TUnicodeStringArray = array of UnicodeString;

const
  DigitChars = ['0'..'9'];
  Brackets = ['(', ')', '[', ']', '{', '}'];
  StdWordDelims = [#0..' ', ',', '.', ';', '/', '\', ':', '''', '"', '`'] + Brackets;
  StdSwitchChars = ['-', '/'];

function IfThen(AValue: Boolean; const ATrue: string; const AFalse: string = ''): string; overload;
function RandomFrom(const AValues: array of string): string; overload;
function DupeString(const AText: string; ACount: Integer): string;
function ReverseString(const AText: string): string;
function AnsiReverseString(const AText: AnsiString): AnsiString;
function StuffString(const AText: string; AStart, ALength: Cardinal; const ASubText: string): string;
function SplitString(const S, Delimiters: string): TStringDynArray;
function LeftBStr(const AText: AnsiString; const AByteCount: SizeInt): AnsiString;
function RightBStr(const AText: AnsiString; const AByteCount: SizeInt): AnsiString;
function MidBStr(const AText: AnsiString; const AByteStart, AByteCount: SizeInt): AnsiString;
function AnsiLeftStr(const AText: AnsiString; const ACount: SizeInt): AnsiString;
function AnsiRightStr(const AText: AnsiString; const ACount: SizeInt): AnsiString;
function AnsiMidStr(const AText: AnsiString; const AStart, ACount: SizeInt): AnsiString;
function IsEmptyStr(const S: string; const EmptyChars: TSysCharSet): Boolean;
function DelChars(const S: string; Chr: Char): string;
function DelSpace(const S: string): string;
function DelSpace1(const S: string): string;
function Tab2Space(const S: string; Numb: Byte): string;
function AddChar(C: Char; const S: string; N: Integer): string;
function AddCharR(C: Char; const S: string; N: Integer): string;
function PadLeft(const S: string; N: Integer): string;
function PadRight(const S: string; N: Integer): string;
function PadCenter(const S: string; Len: SizeInt): string;
function Copy2Symb(const S: string; Symb: Char): string;
function Copy2SymbDel(var S: string; Symb: Char): string;
function Copy2Space(const S: string): string;
function Copy2SpaceDel(var S: string): string;
function AnsiProperCase(const S: string; const WordDelims: TSysCharSet): string;
function WordCount(const S: string; const WordDelims: TSysCharSet): SizeInt;
function WordPosition(const N: Integer; const S: string; const WordDelims: TSysCharSet): SizeInt;
function ExtractWord(N: Integer; const S: string; const WordDelims: TSysCharSet): string;
function ExtractWordPos(N: Integer; const S: string; const WordDelims: TSysCharSet; out Pos: Integer): string;
function ExtractDelimited(N: Integer; const S: string; const Delims: TSysCharSet): string;
function ExtractSubstr(const S: string; var Pos: Integer; const Delims: TSysCharSet): string;
{$ifdef CPU64}
function ExtractWordPos(N: Integer; const S: string; const WordDelims: TSysCharSet; out Pos: SizeInt): string;
function ExtractSubstr(const S: string; var Pos: SizeInt; const Delims: TSysCharSet): string;
{$endif}
function IsWordPresent(const W, S: string; const WordDelims: TSysCharSet): Boolean;
function TrimLeftSet(const S: string; const CSet: TSysCharSet): string;
function TrimRightSet(const S: string; const CSet: TSysCharSet): string;
function TrimSet(const S: string; const CSet: TSysCharSet): string;
procedure RemoveLeadingChars(var S: AnsiString; const CSet: TSysCharSet);
procedure RemoveTrailingChars(var S: AnsiString; const CSet: TSysCharSet);
procedure RemovePadChars(var S: AnsiString; const CSet: TSysCharSet);
function GetCmdLineArg(const Switch: string; SwitchChars: TSysCharSet): string;
{ An argument is a word, or text in single or double quotes. }
function SplitCommandLine(S: RawByteString): TRawByteStringArray;
function SplitCommandLine(S: UnicodeString): TUnicodeStringArray;
