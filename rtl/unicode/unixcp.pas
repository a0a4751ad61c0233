{ The names that Unix gives to code pages, and the code page of the locale. }
unit UnixCp;

{$mode objfpc}
{$H+}

interface

{ Empty if the code page has no name. }
function GetCodepageName(CodePage: TSystemCodePage): AnsiString;
{ CP_NONE if the name is not known. }
function GetCodepageByName(Name: RawByteString): TSystemCodePage;
{ From LC_ALL, LC_CTYPE or LANG; CP_ASCII if they name no character set. }
function GetSystemCodepage: TSystemCodePage;

implementation

uses
  BaseUnix;

const
  IsoBase = 28590;
  IsoParts = [1..9, 13, 15];
  { Other code pages are named by their numbers. }
  Named: array[0..13] of record
    CodePage: TSystemCodePage;
    Name: PChar;
  end = (
    (CodePage: CP_UTF8; Name: 'UTF-8'), (CodePage: CP_UTF7; Name: 'UTF-7'),
    (CodePage: CP_UTF16; Name: 'UTF-16LE'), (CodePage: CP_UTF16BE; Name: 'UTF-16BE'),
    (CodePage: CP_ASCII; Name: 'US-ASCII'), (CodePage: CP_ASCII; Name: 'ASCII'),
    (CodePage: CP_ASCII; Name: 'ANSI_X3.4-1968'), (CodePage: 28591; Name: 'LATIN1'),
    (CodePage: 20866; Name: 'KOI8-R'), (CodePage: 21866; Name: 'KOI8-U'),
    (CodePage: 20932; Name: 'EUC-JP'), (CodePage: 51949; Name: 'EUC-KR'),
    (CodePage: 936; Name: 'GBK'), (CodePage: 950; Name: 'BIG5'));

function GetCodepageName(CodePage: TSystemCodePage): AnsiString;
var
  Index: SizeInt;
begin
  if CodePage - IsoBase in IsoParts then
  begin
    Str(CodePage - IsoBase, Result);
    Exit('ISO-8859-' + Result);
  end;
  for Index := 0 to High(Named) do
    if Named[Index].CodePage = CodePage then
      Exit(Named[Index].Name);
  if (CodePage <= CP_OEMCP) or (CodePage = CP_NONE) then
    Exit('');
  Str(CodePage, Result);
  Result := 'CP' + Result;
end;

{ Names are compared by their letters and digits alone. }
function Simplified(const Name: RawByteString): ShortString;
var
  Character: Char;
begin
  Result := '';
  for Character in Name do
    if UpCase(Character) in ['0'..'9', 'A'..'Z'] then
      Result := Result + UpCase(Character);
end;

function IsNumbered(const Name, Prefix: ShortString; out Number: LongInt): Boolean;
var
  Fault: LongInt;
begin
  Val(Copy(Name, Length(Prefix) + 1, High(Name)), Number, Fault);
  Result := (Copy(Name, 1, Length(Prefix)) = Prefix) and (Fault = 0) and (Number > CP_OEMCP)
    and (Number < CP_NONE);
end;

function GetCodepageByName(Name: RawByteString): TSystemCodePage;
var
  Key: ShortString;
  Number: LongInt;
begin
  Key := Simplified(Name);
  for Number := 0 to High(Named) do
    if Simplified(Named[Number].Name) = Key then
      Exit(Named[Number].CodePage);
  for Number in IsoParts do
    if Simplified(GetCodepageName(IsoBase + Number)) = Key then
      Exit(IsoBase + Number);
  if IsNumbered(Key, 'CP', Number) or IsNumbered(Key, 'WINDOWS', Number)
    or IsNumbered(Key, 'IBM', Number) or IsNumbered(Key, '', Number) then
    Exit(Number);
  Result := CP_NONE;
end;

function GetSystemCodepage: TSystemCodePage;
const
  Variables: array[0..2] of PChar = ('LC_ALL', 'LC_CTYPE', 'LANG');
var
  Variable: PChar;
  Locale: ShortString;
begin
  Locale := '';
  for Variable in Variables do
    if Locale = '' then
      Locale := StrPas(FpGetEnv(Variable));
  Delete(Locale, Pos('@', Locale), High(Locale));
  Result := GetCodepageByName(Copy(Locale, Pos('.', Locale) + 1, High(Locale)));
  if Result = CP_NONE then
    Result := CP_ASCII;
end;

end.
