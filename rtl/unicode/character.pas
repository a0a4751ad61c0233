{ The properties of Unicode characters. A routine that takes a string and an index looks at the code
  point that starts there. }
unit Character;

{$mode objfpc}
{$packenum 1}
{$scopedenums on}
{$H+}

interface

type
  TUnicodeCategory = (
    ucUppercaseLetter, ucLowercaseLetter, ucTitlecaseLetter, ucModifierLetter, ucOtherLetter,
    ucNonSpacingMark, ucCombiningMark, ucEnclosingMark, ucDecimalNumber, ucLetterNumber,
    ucOtherNumber, ucConnectPunctuation, ucDashPunctuation, ucOpenPunctuation, ucClosePunctuation,
    ucInitialPunctuation, ucFinalPunctuation, ucOtherPunctuation, ucMathSymbol, ucCurrencySymbol,
    ucModifierSymbol, ucOtherSymbol, ucSpaceSeparator, ucLineSeparator, ucParagraphSeparator,
    ucControl, ucFormat, ucSurrogate, ucPrivateUse, ucUnassigned);
  TUnicodeCategorySet = set of TUnicodeCategory;
  TCharacterOption = (coIgnoreInvalidSequence);
  TCharacterOptions = set of TCharacterOption;

  TCharacter = class sealed
    class function IsSurrogatePair(const First, Second: UnicodeChar): Boolean; static;
    class function IsSurrogatePair(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsSurrogate(C: UnicodeChar): Boolean; static;
    class function IsSurrogate(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsHighSurrogate(C: UnicodeChar): Boolean; static;
    class function IsHighSurrogate(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsLowSurrogate(C: UnicodeChar): Boolean; static;
    class function IsLowSurrogate(const S: UnicodeString; Index: Integer): Boolean; static;
    class function ConvertFromUtf32(C: UCS4Char): UnicodeString; static;
    class function ConvertToUtf32(const First, Second: UnicodeChar): UCS4Char; static;
    class function ConvertToUtf32(const S: UnicodeString; Index: Integer;
      out Size: Integer): UCS4Char; static;
    class function ConvertToUtf32(const S: UnicodeString; Index: Integer): UCS4Char; static;
    class function GetUnicodeCategory(C: UnicodeChar): TUnicodeCategory; static;
    class function GetUnicodeCategory(const S: UnicodeString; Index: Integer): TUnicodeCategory; static;
    class function GetNumericValue(C: UnicodeChar): Double; static;
    class function GetNumericValue(const S: UnicodeString; Index: Integer): Double; static;
    class function IsWhiteSpace(C: UnicodeChar): Boolean; static;
    class function IsWhiteSpace(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsControl(C: UnicodeChar): Boolean; static;
    class function IsControl(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsDigit(C: UnicodeChar): Boolean; static;
    class function IsDigit(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsLower(C: UnicodeChar): Boolean; static;
    class function IsLower(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsUpper(C: UnicodeChar): Boolean; static;
    class function IsUpper(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsLetter(C: UnicodeChar): Boolean; static;
    class function IsLetter(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsLetterOrDigit(C: UnicodeChar): Boolean; static;
    class function IsLetterOrDigit(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsNumber(C: UnicodeChar): Boolean; static;
    class function IsNumber(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsPunctuation(C: UnicodeChar): Boolean; static;
    class function IsPunctuation(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsSeparator(C: UnicodeChar): Boolean; static;
    class function IsSeparator(const S: UnicodeString; Index: Integer): Boolean; static;
    class function IsSymbol(C: UnicodeChar): Boolean; static;
    class function IsSymbol(const S: UnicodeString; Index: Integer): Boolean; static;
    class function ToLower(C: UnicodeChar): UnicodeChar; static;
    class function ToLower(const S: UnicodeString; const Options: TCharacterOptions): UnicodeString;
      static;
    class function ToLower(const S: UnicodeString): UnicodeString; static;
    class function ToUpper(C: UnicodeChar): UnicodeChar; static;
    class function ToUpper(const S: UnicodeString; const Options: TCharacterOptions): UnicodeString;
      static;
    class function ToUpper(const S: UnicodeString): UnicodeString; static;
  end;

function IsSurrogatePair(const First, Second: UnicodeChar): Boolean; overload;
function IsSurrogatePair(const S: UnicodeString; Index: Integer): Boolean; overload;
function IsSurrogate(C: UnicodeChar): Boolean; overload;
function IsSurrogate(const S: UnicodeString; Index: Integer): Boolean; overload;
function IsHighSurrogate(C: UnicodeChar): Boolean; overload;
function IsHighSurrogate(const S: UnicodeString; Index: Integer): Boolean; overload;
function IsLowSurrogate(C: UnicodeChar): Boolean; overload;
function IsLowSurrogate(const S: UnicodeString; Index: Integer): Boolean; overload;
function ConvertFromUtf32(C: UCS4Char): UnicodeString; overload;
function ConvertToUtf32(const First, Second: UnicodeChar): UCS4Char; overload;
function ConvertToUtf32(const S: UnicodeString; Index: Integer; out Size: Integer): UCS4Char; overload;
function ConvertToUtf32(const S: UnicodeString; Index: Integer): UCS4Char; overload;
function GetUnicodeCategory(C: UnicodeChar): TUnicodeCategory; overload;
function GetUnicodeCategory(const S: UnicodeString; Index: Integer): TUnicodeCategory; overload;
function GetNumericValue(C: UnicodeChar): Double; overload;
function GetNumericValue(const S: UnicodeString; Index: Integer): Double; overload;
function IsWhiteSpace(C: UnicodeChar): Boolean; overload;
function IsWhiteSpace(const S: UnicodeString; Index: Integer): Boolean; overload;
function IsControl(C: UnicodeChar): Boolean; overload;
function IsControl(const S: UnicodeString; Index: Integer): Boolean; overload;
function IsDigit(C: UnicodeChar): Boolean; overload;
function IsDigit(const S: UnicodeString; Index: Integer): Boolean; overload;
function IsLower(C: UnicodeChar): Boolean; overload;
function IsLower(const S: UnicodeString; Index: Integer): Boolean; overload;
function IsUpper(C: UnicodeChar): Boolean; overload;
function IsUpper(const S: UnicodeString; Index: Integer): Boolean; overload;
function IsLetter(C: UnicodeChar): Boolean; overload;
function IsLetter(const S: UnicodeString; Index: Integer): Boolean; overload;
function IsLetterOrDigit(C: UnicodeChar): Boolean; overload;
function IsLetterOrDigit(const S: UnicodeString; Index: Integer): Boolean; overload;
function IsNumber(C: UnicodeChar): Boolean; overload;
function IsNumber(const S: UnicodeString; Index: Integer): Boolean; overload;
function IsPunctuation(C: UnicodeChar): Boolean; overload;
function IsPunctuation(const S: UnicodeString; Index: Integer): Boolean; overload;
function IsSeparator(C: UnicodeChar): Boolean; overload;
function IsSeparator(const S: UnicodeString; Index: Integer): Boolean; overload;
function IsSymbol(C: UnicodeChar): Boolean; overload;
function IsSymbol(const S: UnicodeString; Index: Integer): Boolean; overload;
function ToLower(C: UnicodeChar): UnicodeChar; overload;
function ToLower(const S: UnicodeString; const Options: TCharacterOptions): UnicodeString; overload;
function ToLower(const S: UnicodeString): UnicodeString; overload;
function ToUpper(C: UnicodeChar): UnicodeChar; overload;
function ToUpper(const S: UnicodeString; const Options: TCharacterOptions): UnicodeString; overload;
function ToUpper(const S: UnicodeString): UnicodeString; overload;

implementation

uses
  SysUtils, UnicodeData;

const
  FirstSupplementary = $10000;
  SFaultySequence = 'Invalid Unicode code point sequence';
  Letters = [TUnicodeCategory.ucUppercaseLetter..TUnicodeCategory.ucOtherLetter];
  Numbers = [TUnicodeCategory.ucDecimalNumber..TUnicodeCategory.ucOtherNumber];
  Punctuation = [TUnicodeCategory.ucConnectPunctuation..TUnicodeCategory.ucOtherPunctuation];
  Symbols = [TUnicodeCategory.ucMathSymbol..TUnicodeCategory.ucOtherSymbol];
  Separators = [TUnicodeCategory.ucSpaceSeparator..TUnicodeCategory.ucParagraphSeparator];
  LettersAndDigits = Letters + [TUnicodeCategory.ucDecimalNumber, TUnicodeCategory.ucLetterNumber];

function CategoryOf(Code: DWord): TUnicodeCategory;
begin
  Result := TUnicodeCategory(GetProps(Code)^.Category);
end;

function UnitAt(const S: UnicodeString; Index: Integer): UnicodeChar;
begin
  if (Index < 1) or (Index > Length(S)) then
    raise EArgumentOutOfRangeException.CreateFmt('String index %d out of range [1 - %d]',
      [Index, Length(S)]);
  Result := S[Index];
end;

function CodePointAt(const S: UnicodeString; Index: Integer): UCS4Char;
begin
  if IsSurrogatePair(S, Index) then
    Result := ConvertToUtf32(S[Index], S[Index + 1])
  else
    Result := Ord(S[Index]);
end;

function IsSurrogatePair(const First, Second: UnicodeChar): Boolean;
begin
  Result := IsHighSurrogate(First) and IsLowSurrogate(Second);
end;

function IsSurrogatePair(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := IsHighSurrogate(S, Index) and (Index < Length(S)) and IsLowSurrogate(S[Index + 1]);
end;

function IsSurrogate(C: UnicodeChar): Boolean;
begin
  Result := Ord(C) and $F800 = $D800;
end;

function IsSurrogate(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := IsSurrogate(UnitAt(S, Index));
end;

function IsHighSurrogate(C: UnicodeChar): Boolean;
begin
  Result := Ord(C) and $FC00 = $D800;
end;

function IsHighSurrogate(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := IsHighSurrogate(UnitAt(S, Index));
end;

function IsLowSurrogate(C: UnicodeChar): Boolean;
begin
  Result := Ord(C) and $FC00 = $DC00;
end;

function IsLowSurrogate(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := IsLowSurrogate(UnitAt(S, Index));
end;

function ConvertFromUtf32(C: UCS4Char): UnicodeString;
begin
  if (DWord(C) > High(UCS4Char)) or (C shr 11 = $D800 shr 11) then
    raise EArgumentOutOfRangeException.CreateFmt('Invalid UTF32 character value: %d', [C]);
  if C < FirstSupplementary then
    Exit(UnicodeChar(C));
  SetLength(Result, 2);
  FromUCS4(C, Result[1], Result[2]);
end;

function ConvertToUtf32(const First, Second: UnicodeChar): UCS4Char;
begin
  if not IsSurrogatePair(First, Second) then
    raise EArgumentOutOfRangeException.Create(SFaultySequence);
  Result := ToUCS4(First, Second);
end;

function ConvertToUtf32(const S: UnicodeString; Index: Integer; out Size: Integer): UCS4Char;
begin
  Result := CodePointAt(S, Index);
  Size := 1 + Ord(Result >= FirstSupplementary);
  if (Size = 1) and IsHighSurrogate(S[Index]) then
    raise EArgumentException.Create(SFaultySequence);
end;

function ConvertToUtf32(const S: UnicodeString; Index: Integer): UCS4Char;
var
  Size: Integer;
begin
  Result := ConvertToUtf32(S, Index, Size);
end;

function GetUnicodeCategory(C: UnicodeChar): TUnicodeCategory;
begin
  Result := CategoryOf(Ord(C));
end;

function GetUnicodeCategory(const S: UnicodeString; Index: Integer): TUnicodeCategory;
begin
  Result := CategoryOf(CodePointAt(S, Index));
end;

function GetNumericValue(C: UnicodeChar): Double;
begin
  Result := GetProps(Ord(C))^.NumericValue;
end;

function GetNumericValue(const S: UnicodeString; Index: Integer): Double;
begin
  Result := GetProps(CodePointAt(S, Index))^.NumericValue;
end;

function IsWhiteSpace(C: UnicodeChar): Boolean;
begin
  Result := GetProps(Ord(C))^.WhiteSpace;
end;

function IsWhiteSpace(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := GetProps(CodePointAt(S, Index))^.WhiteSpace;
end;

function IsControl(C: UnicodeChar): Boolean;
begin
  Result := CategoryOf(Ord(C)) = TUnicodeCategory.ucControl;
end;

function IsControl(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := CategoryOf(CodePointAt(S, Index)) = TUnicodeCategory.ucControl;
end;

function IsDigit(C: UnicodeChar): Boolean;
begin
  Result := CategoryOf(Ord(C)) = TUnicodeCategory.ucDecimalNumber;
end;

function IsDigit(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := CategoryOf(CodePointAt(S, Index)) = TUnicodeCategory.ucDecimalNumber;
end;

function IsLower(C: UnicodeChar): Boolean;
begin
  Result := CategoryOf(Ord(C)) = TUnicodeCategory.ucLowercaseLetter;
end;

function IsLower(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := CategoryOf(CodePointAt(S, Index)) = TUnicodeCategory.ucLowercaseLetter;
end;

function IsUpper(C: UnicodeChar): Boolean;
begin
  Result := CategoryOf(Ord(C)) = TUnicodeCategory.ucUppercaseLetter;
end;

function IsUpper(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := CategoryOf(CodePointAt(S, Index)) = TUnicodeCategory.ucUppercaseLetter;
end;

function IsLetter(C: UnicodeChar): Boolean;
begin
  Result := CategoryOf(Ord(C)) in Letters;
end;

function IsLetter(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := CategoryOf(CodePointAt(S, Index)) in Letters;
end;

function IsLetterOrDigit(C: UnicodeChar): Boolean;
begin
  Result := CategoryOf(Ord(C)) in LettersAndDigits;
end;

function IsLetterOrDigit(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := CategoryOf(CodePointAt(S, Index)) in LettersAndDigits;
end;

function IsNumber(C: UnicodeChar): Boolean;
begin
  Result := CategoryOf(Ord(C)) in Numbers;
end;

function IsNumber(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := CategoryOf(CodePointAt(S, Index)) in Numbers;
end;

function IsPunctuation(C: UnicodeChar): Boolean;
begin
  Result := CategoryOf(Ord(C)) in Punctuation;
end;

function IsPunctuation(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := CategoryOf(CodePointAt(S, Index)) in Punctuation;
end;

function IsSeparator(C: UnicodeChar): Boolean;
begin
  Result := CategoryOf(Ord(C)) in Separators;
end;

function IsSeparator(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := CategoryOf(CodePointAt(S, Index)) in Separators;
end;

function IsSymbol(C: UnicodeChar): Boolean;
begin
  Result := CategoryOf(Ord(C)) in Symbols;
end;

function IsSymbol(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := CategoryOf(CodePointAt(S, Index)) in Symbols;
end;

function ToLower(C: UnicodeChar): UnicodeChar;
begin
  Result := System.LowerCase(C);
end;

function ToLower(const S: UnicodeString; const Options: TCharacterOptions): UnicodeString;
begin
  if UnicodeToLower(S, TCharacterOption.coIgnoreInvalidSequence in Options, Result) <> 0 then
    raise EArgumentException.Create(SFaultySequence);
end;

function ToLower(const S: UnicodeString): UnicodeString;
begin
  Result := ToLower(S, []);
end;

function ToUpper(C: UnicodeChar): UnicodeChar;
begin
  Result := System.UpCase(C);
end;

function ToUpper(const S: UnicodeString; const Options: TCharacterOptions): UnicodeString;
begin
  if UnicodeToUpper(S, TCharacterOption.coIgnoreInvalidSequence in Options, Result) <> 0 then
    raise EArgumentException.Create(SFaultySequence);
end;

function ToUpper(const S: UnicodeString): UnicodeString;
begin
  Result := ToUpper(S, []);
end;

{$i character_class.inc}

end.
