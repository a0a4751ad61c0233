{ Converts strings with the code pages that are registered in Charset, takes the system's code page
  from the locale, and makes the case of ANSI text follow Unicode. There is no collation. }
unit FpWideString;

{$mode objfpc}
{$H+}

interface

procedure SetPascalWideStringManager;

implementation

uses
  Charset, UnixCp;

procedure WideToAnsi(Source: PWideChar; var Dest: RawByteString; CodePage: TSystemCodePage;
  Count: SizeInt);
var
  Map: PUnicodeMap;
  Index, Size: SizeInt;
begin
  Map := GetMap(CodePage);
  if Map = nil then
  begin
    DefaultUnicode2AnsiMove(Source, Dest, CodePage, Count);
    Exit;
  end;
  SetLength(Dest, 2 * Count);
  Size := 0;
  for Index := 0 to Count - 1 do
    { A surrogate pair is one character, and so one question mark. }
    if Ord(Source[Index]) and $FC00 <> $DC00 then
      Inc(Size, GetAscii(Ord(Source[Index]), Map, PChar(Dest) + Size, 2));
  SetLength(Dest, Size);
  SetCodePage(Dest, CodePage, False);
end;

procedure AnsiToWide(Source: PChar; CodePage: TSystemCodePage; var Dest: UnicodeString;
  Count: SizeInt);
var
  Map: PUnicodeMap;
begin
  Map := GetMap(CodePage);
  if Map = nil then
    DefaultAnsi2UnicodeMove(Source, CodePage, Dest, Count)
  else
  begin
    SetLength(Dest, Count);
    SetLength(Dest, GetUnicode(Source, Count, Map, Pointer(Dest)));
  end;
end;

function UpperAnsi(const S: AnsiString): AnsiString;
begin
  Result := AnsiString(UpCase(UnicodeString(S)));
end;

function LowerAnsi(const S: AnsiString): AnsiString;
begin
  Result := AnsiString(LowerCase(UnicodeString(S)));
end;

function CompareAnsiText(const Left, Right: AnsiString): PtrInt;
begin
  Result := WideStringManager.CompareUnicodeStringProc(UnicodeString(Left), UnicodeString(Right),
    [coIgnoreCase]);
end;

function CompareCharsText(Left, Right: PChar): PtrInt;
begin
  Result := CompareAnsiText(Left, Right);
end;

function CompareAnsi(const Left, Right: AnsiString): PtrInt;
begin
  Result := pxx_ansi_compare(Pointer(Left), Pointer(Right));
end;

function CompareChars(Left, Right: PChar): PtrInt;
begin
  Result := CompareAnsi(Left, Right);
end;

function Beginning(S: PChar; MaxLength: PtrUInt): AnsiString;
var
  Count: PtrUInt;
begin
  Count := 0;
  while (Count < MaxLength) and (S[Count] <> #0) do
    Inc(Count);
  SetString(Result, S, Count);
end;

{ As in FPC, a zero that both texts have does not end them. }
function ComparePieces(Left, Right: PChar; MaxLength: PtrUInt; IgnoreCase: Boolean): PtrInt;
var
  Piece: AnsiString;
  Done: PtrUInt = 0;
begin
  Result := 0;
  while (Result = 0) and (Done < MaxLength) do
  begin
    Piece := Beginning(Left + Done, MaxLength - Done);
    if IgnoreCase then
      Result := CompareAnsiText(Piece, Beginning(Right + Done, MaxLength - Done))
    else
      Result := CompareAnsi(Piece, Beginning(Right + Done, MaxLength - Done));
    Inc(Done, Length(Piece) + 1);
  end;
end;

function CompareBeginnings(Left, Right: PChar; MaxLength: PtrUInt): PtrInt;
begin
  Result := ComparePieces(Left, Right, MaxLength, False);
end;

function CompareBeginningsText(Left, Right: PChar; MaxLength: PtrUInt): PtrInt;
begin
  Result := ComparePieces(Left, Right, MaxLength, True);
end;

function Overwrite(S: PChar; const Changed: AnsiString): PChar;
begin
  if (S <> nil) and (Length(Changed) <= StrLen(S)) then
    Move(PChar(Changed)^, S^, Length(Changed) + 1);
  Result := S;
end;

function UpperChars(S: PChar): PChar;
begin
  Result := Overwrite(S, UpperAnsi(S));
end;

function LowerChars(S: PChar): PChar;
begin
  Result := Overwrite(S, LowerAnsi(S));
end;

function CodePointLength(const S: PChar; MaxLookAhead: PtrInt): PtrInt;
begin
  Result := Ord(S^ <> #0);
  if (Result = 0) or (DefaultSystemCodePage <> CP_UTF8) then
    Exit;
  Result := Utf8CodePointLen(S, MaxLookAhead, False);
  if Result <= 0 then
    Result := -1;
end;

function CountCharacters(const S: PChar): PtrInt;
var
  Index: SizeInt;
begin
  Result := 0;
  for Index := 0 to StrLen(S) - 1 do
    Inc(Result, Ord((DefaultSystemCodePage <> CP_UTF8) or (Ord(S[Index]) and $C0 <> $80)));
end;

procedure SetPascalWideStringManager;
begin
  WideStringManager.Unicode2AnsiMoveProc := @WideToAnsi;
  WideStringManager.Wide2AnsiMoveProc := @WideToAnsi;
  WideStringManager.Ansi2UnicodeMoveProc := @AnsiToWide;
  CodePointer(WideStringManager.Ansi2WideMoveProc) := @AnsiToWide;
  WideStringManager.UpperAnsiStringProc := @UpperAnsi;
  WideStringManager.LowerAnsiStringProc := @LowerAnsi;
  WideStringManager.CompareTextAnsiStringProc := @CompareAnsiText;
  WideStringManager.StrICompAnsiStringProc := @CompareCharsText;
  WideStringManager.CompareStrAnsiStringProc := @CompareAnsi;
  WideStringManager.StrCompAnsiStringProc := @CompareChars;
  WideStringManager.StrLCompAnsiStringProc := @CompareBeginnings;
  WideStringManager.StrLICompAnsiStringProc := @CompareBeginningsText;
  WideStringManager.StrUpperAnsiStringProc := @UpperChars;
  WideStringManager.StrLowerAnsiStringProc := @LowerChars;
  WideStringManager.CodePointLengthProc := @CodePointLength;
  WideStringManager.CharLengthPCharProc := @CountCharacters;
end;

{ Where the locale names no character set, text is taken to be UTF-8, which includes ASCII. }
procedure AdoptLocale;
begin
  DefaultSystemCodePage := GetSystemCodepage;
  if DefaultSystemCodePage = CP_ASCII then
    DefaultSystemCodePage := CP_UTF8;
  DefaultFileSystemCodePage := DefaultSystemCodePage;
  DefaultRTLFileSystemCodePage := DefaultSystemCodePage;
  DefaultUnicodeCodePage := CP_UTF16;
end;

initialization
  SetPascalWideStringManager;
  AdoptLocale;
end.
