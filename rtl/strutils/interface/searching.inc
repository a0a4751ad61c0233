{ Finding, matching and replacing. }

type
  TStringSearchOption = (soDown, soMatchCase, soWholeWord);
  TStringSearchOptions = set of TStringSearchOption;
  TStringSeachOption = TStringSearchOption;
  TStringReplaceAlgorithm = (sraDefault, sraManySmall, sraBoyerMoore);
  SizeIntArray = array of SizeInt;

const
  WordDelimiters: set of Char = [#0..#255] - ['a'..'z', 'A'..'Z', '0'..'9'];

resourcestring
  SErrAmountStrings = 'Amount of search and replace strings don''t match';

function ContainsStr(const AText, ASubText: string): Boolean;
function ContainsText(const AText, ASubText: string): Boolean;
function StartsStr(const ASubText, AText: string): Boolean;
function EndsStr(const ASubText, AText: string): Boolean;
function StartsText(const ASubText, AText: string): Boolean;
function EndsText(const ASubText, AText: string): Boolean;
function ReplaceStr(const AText, AFromText, AToText: string): string;
function ReplaceText(const AText, AFromText, AToText: string): string;
function AnsiContainsStr(const AText, ASubText: string): Boolean;
function AnsiContainsText(const AText, ASubText: string): Boolean;
function AnsiStartsStr(const ASubText, AText: string): Boolean;
function AnsiEndsStr(const ASubText, AText: string): Boolean;
function AnsiStartsText(const ASubText, AText: string): Boolean;
function AnsiEndsText(const ASubText, AText: string): Boolean;
function AnsiReplaceStr(const AText, AFromText, AToText: string): string;
function AnsiReplaceText(const AText, AFromText, AToText: string): string;
function AnsiIndexStr(const AText: string; const AValues: array of string): Integer;
function AnsiIndexText(const AText: string; const AValues: array of string): Integer;
function AnsiMatchStr(const AText: string; const AValues: array of string): Boolean;
function AnsiMatchText(const AText: string; const AValues: array of string): Boolean;
function NPos(const C: string; S: string; N: Integer): SizeInt;
function PosSetEx(const C: TSysCharSet; const S: AnsiString; Count: Integer): SizeInt;
function PosSetEx(const C: string; const S: AnsiString; Count: Integer): SizeInt;
function PosSet(const C: TSysCharSet; const S: AnsiString): SizeInt;
function PosSet(const C: string; const S: AnsiString): SizeInt;
function SearchBuf(Buf: PChar; BufLen, SelStart, SelLength: SizeInt; SearchString: string;
  Options: TStringSearchOptions): PChar;
function SearchBuf(Buf: PChar; BufLen, SelStart, SelLength: SizeInt; SearchString: string): PChar;
function FindMatchesBoyerMooreCaseSensitive(const S, OldPattern: PChar; const SSize, OldPatternSize: SizeInt;
  out AMatches: SizeIntArray; const AMatchAll: Boolean): Boolean;
function FindMatchesBoyerMooreCaseSensitive(const S, OldPattern: string; out AMatches: SizeIntArray;
  const AMatchAll: Boolean): Boolean;
function FindMatchesBoyerMooreCaseInSensitive(const S, OldPattern: PChar; const SSize, OldPatternSize: SizeInt;
  out AMatches: SizeIntArray; const AMatchAll: Boolean): Boolean;
function FindMatchesBoyerMooreCaseInSensitive(const S, OldPattern: string; out AMatches: SizeIntArray;
  const AMatchAll: Boolean): Boolean;
{ Every algorithm gives the same result, so one serves. }
function StringReplace(const S, OldPattern, NewPattern: string; Flags: TReplaceFlags; out ACount: Integer;
  Algorithm: TStringReplaceAlgorithm = sraDefault): string; overload;
function StringReplace(const S, OldPattern, NewPattern: string; Flags: TReplaceFlags;
  Algorithm: TStringReplaceAlgorithm = sraDefault): string; overload;
function StringReplace(const S, OldPattern, NewPattern: UnicodeString; Flags: TReplaceFlags): UnicodeString; overload;
function StringReplace(const S, OldPattern, NewPattern: WideString; Flags: TReplaceFlags): WideString; overload;
function StringsReplace(const S: string; OldPattern, NewPattern: array of string; Flags: TReplaceFlags): string;
function FindPart(const HelpWilds, InputStr: string): SizeInt;
{ The parts between stars must follow each other, the first at the start and the last at the end. }
function IsWild(InputStr, Wilds: string; IgnoreCase: Boolean): Boolean;
function NaturalCompareText(const S1, S2: string): Integer;
function NaturalCompareText(const Str1, Str2: string; const ADecSeparator, AThousandSeparator: Char): Integer;
