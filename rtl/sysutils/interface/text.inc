{ Comparing, quoting and wrapping text, without regard to the locale. }

const
  SwitchChars = ['-'];

function UpperCase(const S: string): string; overload;
function LowerCase(const S: string): string; overload;
function UpperCase(const S: UnicodeString): UnicodeString; overload;
function LowerCase(const S: UnicodeString): UnicodeString; overload;
function LowerCase(const V: Variant): string; overload;
function CompareStr(const S1, S2: string): Integer; overload;
function CompareText(const S1, S2: string): Integer; overload;
function SameText(const S1, S2: string): Boolean; overload;
function SameStr(const S1, S2: string): Boolean; overload;
function CharInSet(Ch: AnsiChar; const CSet: TSysCharSet): Boolean; inline; overload;
function CharInSet(Ch: WideChar; const CSet: TSysCharSet): Boolean; overload;
function LeftStr(const S: string; Count: Integer): string;
function RightStr(const S: string; Count: Integer): string;
function IsDelimiter(const Delimiters, S: string; Index: SizeInt): Boolean;
function LastDelimiter(const Delimiters, S: string): SizeInt;
function IsValidIdent(const Ident: string; AllowDots: Boolean = False; StrictDots: Boolean = False): Boolean;
function HashName(Name: PAnsiChar): LongWord;

function QuotedStr(const S: string): string;
function AnsiQuotedStr(const S: string; Quote: Char): string;
function AnsiExtractQuotedStr(var Src: PChar; Quote: Char): string;
function AnsiDequotedStr(const S: string; AQuote: Char): string;
function AdjustLineBreaks(const S: string): string;
function AdjustLineBreaks(const S: string; Style: TTextLineBreakStyle): string;
function WrapText(const Line, BreakStr: string; const BreakChars: TSysCharSet; MaxCol: Integer): string;
function WrapText(const Line: string; MaxCol: Integer): string;
function SScanf(const S: string; const Fmt: string; const Pointers: array of Pointer): Integer;

function NewStr(const S: string): PString; overload;
procedure DisposeStr(S: PString); overload;
procedure DisposeStr(S: PShortString); overload;
procedure AssignStr(var P: PString; const S: string);
procedure AppendStr(var Dest: string; const S: string);
{ There are no numbered string resources on Linux. }
function LoadStr(Ident: Integer): string;
