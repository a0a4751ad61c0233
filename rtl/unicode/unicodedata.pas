{ The properties of each code point, simple case mapping and canonical decomposition. FPC's unit also
  has the collation algorithm, which this one lacks. }
unit UnicodeData;

{$mode objfpc}
{$modeswitch advancedrecords}
{$H+}

interface

const
  MAX_WORD = High(Word); MAX_LEGAL_UTF32 = $10FFFF; HIGH_SURROGATE_BEGIN = Word($D800);
  HIGH_SURROGATE_END = Word($DBFF); LOW_SURROGATE_BEGIN = Word($DC00);
  LOW_SURROGATE_END = Word($DFFF); HIGH_SURROGATE_COUNT = $400; UCS4_HALF_BASE = LongWord($10000);
  UCS4_HALF_MASK = Word($3FF); ERROR_INVALID_CODEPOINT_SEQUENCE = 1;

  UGC_UppercaseLetter = 0; UGC_LowercaseLetter = 1; UGC_TitlecaseLetter = 2; UGC_ModifierLetter = 3;
  UGC_OtherLetter = 4; UGC_NonSpacingMark = 5; UGC_CombiningMark = 6; UGC_EnclosingMark = 7;
  UGC_DecimalNumber = 8; UGC_LetterNumber = 9; UGC_OtherNumber = 10; UGC_ConnectPunctuation = 11;
  UGC_DashPunctuation = 12; UGC_OpenPunctuation = 13; UGC_ClosePunctuation = 14;
  UGC_InitialPunctuation = 15; UGC_FinalPunctuation = 16; UGC_OtherPunctuation = 17;
  UGC_MathSymbol = 18; UGC_CurrencySymbol = 19; UGC_ModifierSymbol = 20; UGC_OtherSymbol = 21;
  UGC_SpaceSeparator = 22; UGC_LineSeparator = 23; UGC_ParagraphSeparator = 24; UGC_Control = 25;
  UGC_Format = 26; UGC_Surrogate = 27; UGC_PrivateUse = 28; UGC_Unassigned = 29;
  UnicodeCategoryNames: array[0..29] of string[2] = (
    'Lu', 'Ll', 'Lt', 'Lm', 'Lo', 'Mn', 'Mc', 'Me', 'Nd', 'Nl', 'No', 'Pc', 'Pd', 'Ps', 'Pe', 'Pi',
    'Pf', 'Po', 'Sm', 'Sc', 'Sk', 'So', 'Zs', 'Zl', 'Zp', 'Cc', 'Cf', 'Cs', 'Co', 'Cn');

type
  TUInt24Rec = packed record
    Byte0, Byte1, Byte2: Byte;
    class operator := (Value: TUInt24Rec): Cardinal;
    class operator := (Value: Cardinal): TUInt24Rec;
    class operator := (Value: TUInt24Rec): LongInt;
    class operator := (Value: TUInt24Rec): Word;
    class operator := (Value: TUInt24Rec): Byte;
    class operator = (Left, Right: TUInt24Rec): Boolean;
    class operator < (Left, Right: TUInt24Rec): Boolean;
    class operator <= (Left, Right: TUInt24Rec): Boolean;
    class operator > (Left, Right: TUInt24Rec): Boolean;
    class operator >= (Left, Right: TUInt24Rec): Boolean;
  end;
  UInt24 = TUInt24Rec;
  PUInt24 = ^UInt24;

  PUC_Prop = ^TUC_Prop;
  TUC_Prop = record
    CategoryData, CCC, NumericIndex: Byte;
    { Zero where there is none. }
    SimpleUpperCase, SimpleLowerCase: UInt24;
    { Negative where there is none. }
    DecompositionID: SmallInt;
    function Category: Byte;
    function WhiteSpace: Boolean;
    function HangulSyllable: Boolean;
    function NumericValue: Double;
  end;

function GetProps(const CodePoint: Cardinal): PUC_Prop; overload;
function GetProps(const First, Second: UnicodeChar): PUC_Prop; overload;

function UnicodeIsHighSurrogate(const C: UnicodeChar): Boolean;
function UnicodeIsLowSurrogate(const C: UnicodeChar): Boolean;
function UnicodeIsSurrogatePair(const First, Second: UnicodeChar): Boolean;
function ToUCS4(const First, Second: UnicodeChar): UCS4Char;
procedure FromUCS4(const CodePoint: UCS4Char; out First, Second: UnicodeChar);

{ These return zero or, for a lone high surrogate that is not ignored, the error above. }
function UnicodeToUpper(const S: UnicodeString; const IgnoreInvalid: Boolean;
  out Changed: UnicodeString): Integer;
function UnicodeToLower(const S: UnicodeString; const IgnoreInvalid: Boolean;
  out Changed: UnicodeString): Integer;

function NormalizeNFD(const S: UnicodeString): UnicodeString; overload;
function NormalizeNFD(const S: PUnicodeChar; Count: SizeInt): UnicodeString; overload;
{ Sorts each run of combining marks by class, keeping the order within a class. }
procedure CanonicalOrder(var S: UnicodeString); overload;
procedure CanonicalOrder(S: PUnicodeChar; const Count: SizeInt); overload;

implementation

{ The build makes these tables from the Unicode Character Database. Code points from RunStarts[N] up
  to the next start have the TUC_Prop in RunProperties[N], which indexes Decompositions and
  NumericValues. }
{$i unicode_properties.inc}

class operator TUInt24Rec.:= (Value: TUInt24Rec): Cardinal;
begin
  Result := Value.Byte0 or Value.Byte1 shl 8 or Value.Byte2 shl 16;
end;

class operator TUInt24Rec.:= (Value: Cardinal): TUInt24Rec;
begin
  Move(Value, Result, SizeOf(Result));
end;

class operator TUInt24Rec.:= (Value: TUInt24Rec): LongInt;
begin
  Result := LongInt(Cardinal(Value));
end;

class operator TUInt24Rec.:= (Value: TUInt24Rec): Word;
begin
  Result := Word(Cardinal(Value));
end;

class operator TUInt24Rec.:= (Value: TUInt24Rec): Byte;
begin
  Result := Byte(Cardinal(Value));
end;

class operator TUInt24Rec.= (Left, Right: TUInt24Rec): Boolean;
begin
  Result := Cardinal(Left) = Cardinal(Right);
end;

class operator TUInt24Rec.< (Left, Right: TUInt24Rec): Boolean;
begin
  Result := Cardinal(Left) < Cardinal(Right);
end;

class operator TUInt24Rec.<= (Left, Right: TUInt24Rec): Boolean;
begin
  Result := Cardinal(Left) <= Cardinal(Right);
end;

class operator TUInt24Rec.> (Left, Right: TUInt24Rec): Boolean;
begin
  Result := Cardinal(Left) > Cardinal(Right);
end;

class operator TUInt24Rec.>= (Left, Right: TUInt24Rec): Boolean;
begin
  Result := Cardinal(Left) >= Cardinal(Right);
end;

function TUC_Prop.Category: Byte;
begin
  Result := CategoryData and $1F;
end;

function TUC_Prop.WhiteSpace: Boolean;
begin
  Result := CategoryData and $20 <> 0;
end;

function TUC_Prop.HangulSyllable: Boolean;
begin
  Result := CategoryData and $40 <> 0;
end;

function TUC_Prop.NumericValue: Double;
begin
  Result := NumericValues[NumericIndex];
end;

function GetProps(const CodePoint: Cardinal): PUC_Prop;
var
  First, Last, Middle: SizeInt;
begin
  First := 0;
  Last := Length(RunStarts);
  while Last - First > 1 do
  begin
    Middle := (First + Last) shr 1;
    if RunStarts[Middle] <= CodePoint then
      First := Middle
    else
      Last := Middle;
  end;
  Result := PUC_Prop(@RunProperties[First]);
end;

function GetProps(const First, Second: UnicodeChar): PUC_Prop;
begin
  Result := GetProps(ToUCS4(First, Second));
end;

function UnicodeIsHighSurrogate(const C: UnicodeChar): Boolean;
begin
  Result := Ord(C) and not UCS4_HALF_MASK = HIGH_SURROGATE_BEGIN;
end;

function UnicodeIsLowSurrogate(const C: UnicodeChar): Boolean;
begin
  Result := Ord(C) and not UCS4_HALF_MASK = LOW_SURROGATE_BEGIN;
end;

function UnicodeIsSurrogatePair(const First, Second: UnicodeChar): Boolean;
begin
  Result := UnicodeIsHighSurrogate(First) and UnicodeIsLowSurrogate(Second);
end;

function ToUCS4(const First, Second: UnicodeChar): UCS4Char;
begin
  Result := UCS4_HALF_BASE + (Ord(First) and UCS4_HALF_MASK) shl 10 + Ord(Second) and UCS4_HALF_MASK;
end;

procedure FromUCS4(const CodePoint: UCS4Char; out First, Second: UnicodeChar);
begin
  First := UnicodeChar(HIGH_SURROGATE_BEGIN + (CodePoint - UCS4_HALF_BASE) shr 10);
  Second := UnicodeChar(LOW_SURROGATE_BEGIN + CodePoint and UCS4_HALF_MASK);
end;

function ChangeCase(const S: UnicodeString; Upper, IgnoreInvalid: Boolean;
  out Changed: UnicodeString): Integer;
var
  CodePoints: UCS4String;
  Index: SizeInt;
  Other: Cardinal;
begin
  CodePoints := UnicodeStringToUCS4String(S);
  for Index := 0 to High(CodePoints) do
  begin
    if (CodePoints[Index] shr 10 = HIGH_SURROGATE_BEGIN shr 10) and not IgnoreInvalid then
      Exit(ERROR_INVALID_CODEPOINT_SEQUENCE);
    if Upper then
      Other := GetProps(CodePoints[Index])^.SimpleUpperCase
    else
      Other := GetProps(CodePoints[Index])^.SimpleLowerCase;
    if Other <> 0 then
      CodePoints[Index] := Other;
  end;
  Changed := UCS4StringToUnicodeString(CodePoints);
  Result := 0;
end;

function UnicodeToUpper(const S: UnicodeString; const IgnoreInvalid: Boolean;
  out Changed: UnicodeString): Integer;
begin
  Result := ChangeCase(S, True, IgnoreInvalid, Changed);
end;

function UnicodeToLower(const S: UnicodeString; const IgnoreInvalid: Boolean;
  out Changed: UnicodeString): Integer;
begin
  Result := ChangeCase(S, False, IgnoreInvalid, Changed);
end;

procedure Append(var CodePoints: UCS4String; CodePoint: UCS4Char);
begin
  Insert(CodePoint, CodePoints, Length(CodePoints));
end;

{ A syllable's number spells its leading consonant, its vowel and any trailing consonant. }
procedure AppendHangul(var CodePoints: UCS4String; Syllable: Cardinal);
const
  Vowels = 21;
  Endings = 28;
begin
  Append(CodePoints, $1100 + Syllable div (Vowels * Endings));
  Append(CodePoints, $1161 + Syllable div Endings mod Vowels);
  if Syllable mod Endings <> 0 then
    Append(CodePoints, $11A7 + Syllable mod Endings);
end;

procedure AppendDecomposed(var CodePoints: UCS4String; CodePoint: UCS4Char);
const
  FirstSyllable = $AC00;
var
  Properties: PUC_Prop;
  Part: DWord;
begin
  Properties := GetProps(CodePoint);
  if Properties^.HangulSyllable then
    AppendHangul(CodePoints, CodePoint - FirstSyllable)
  else if Properties^.DecompositionID < 0 then
    Append(CodePoints, CodePoint)
  else
    for Part in Decompositions[Properties^.DecompositionID] do
      if Part <> 0 then
        AppendDecomposed(CodePoints, Part);
end;

procedure SortMarks(var CodePoints: UCS4String);
var
  Index, Place: SizeInt;
  Mark: UCS4Char;
  MarkClass: Byte;
begin
  for Index := 1 to High(CodePoints) do
  begin
    Mark := CodePoints[Index];
    MarkClass := GetProps(Mark)^.CCC;
    Place := Index;
    while (MarkClass <> 0) and (Place > 0) and (GetProps(CodePoints[Place - 1])^.CCC > MarkClass) do
    begin
      CodePoints[Place] := CodePoints[Place - 1];
      Dec(Place);
    end;
    CodePoints[Place] := Mark;
  end;
end;

function NormalizeNFD(const S: UnicodeString): UnicodeString;
var
  Decomposed: UCS4String;
  CodePoint: UCS4Char;
begin
  Decomposed := nil;
  for CodePoint in UnicodeStringToUCS4String(S) do
    AppendDecomposed(Decomposed, CodePoint);
  SortMarks(Decomposed);
  Result := UCS4StringToUnicodeString(Decomposed);
end;

function NormalizeNFD(const S: PUnicodeChar; Count: SizeInt): UnicodeString;
begin
  Result := NormalizeNFD(UnicodeCharLenToString(S, Count));
end;

procedure CanonicalOrder(var S: UnicodeString);
var
  CodePoints: UCS4String;
begin
  CodePoints := UnicodeStringToUCS4String(S);
  SortMarks(CodePoints);
  S := UCS4StringToUnicodeString(CodePoints);
end;

procedure CanonicalOrder(S: PUnicodeChar; const Count: SizeInt);
var
  Ordered: UnicodeString;
begin
  Ordered := UnicodeCharLenToString(S, Count);
  CanonicalOrder(Ordered);
  Move(Pointer(Ordered)^, S^, Count * SizeOf(UnicodeChar));
end;

end.
