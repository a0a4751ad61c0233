{ The built-in members of WideStringManager. Comparison is by code point, with no locale. }

type
  { Every Step-th character from First to Last changes case by adding Distance, modulo 2^16. }
  TCaseRun = record
    First, Last, Step, Distance: Word;
  end;

{ Defines UpperCaseRuns and LowerCaseRuns; the build makes it from Unicode's data. }
{$i unicode_case.inc}

function MapCase(Character: Word; const Runs: array of TCaseRun): Word;
var
  First, Last, Middle: SizeInt;
begin
  First := 0;
  Last := High(Runs);
  while First < Last do
  begin
    Middle := (First + Last) shr 1;
    if Runs[Middle].Last < Character then
      First := Middle + 1
    else
      Last := Middle;
  end;
  Result := Character;
  if (Character >= Runs[First].First) and (Character <= Runs[First].Last)
    and ((Character - Runs[First].First) and (Runs[First].Step - 1) = 0) then
    Result := Word(Character + Runs[First].Distance);
end;

procedure ChangeWideCase(var Value: Pointer; const Runs: array of TCaseRun);
var
  Characters: PWord;
  Index: SizeInt;
begin
  Characters := pxx_ansi_unique(Value);
  for Index := 0 to LengthOf(Value) - 1 do
    Characters[Index] := MapCase(Characters[Index], Runs);
end;

function BuiltInUpperWide(const S: UnicodeString): UnicodeString;
begin
  Result := S;
  ChangeWideCase(Pointer(Result), UpperCaseRuns);
end;

function BuiltInLowerWide(const S: UnicodeString): UnicodeString;
begin
  Result := S;
  ChangeWideCase(Pointer(Result), LowerCaseRuns);
end;

function BuiltInCompareWide(const S1, S2: UnicodeString; Options: TCompareOptions): PtrInt;
var
  Index: SizeInt;
begin
  if not (coIgnoreCase in Options) then
    Exit(pxx_unicode_compare(Pointer(S1), Pointer(S2)));
  for Index := 1 to Smaller(Length(S1), Length(S2)) do
  begin
    Result := PtrInt(MapCase(Ord(S1[Index]), UpperCaseRuns))
      - MapCase(Ord(S2[Index]), UpperCaseRuns);
    if Result <> 0 then
      Exit;
  end;
  Result := Length(S1) - Length(S2);
end;

function BuiltInCharLength(const S: PChar): PtrInt;
begin
  Result := pxx_pchar_length(S);
end;

function BuiltInCodePointLength(const S: PChar; MaxLookAhead: PtrInt): PtrInt;
begin
  Result := Ord(S^ <> #0);
end;

function BuiltInStandardCodePage(const Which: TStandardCodePageEnum): TSystemCodePage;
begin
  if Which = scpFileSystemSingleByte then
    Result := DefaultFileSystemCodePage
  else
    Result := DefaultSystemCodePage;
end;

{ The members for ANSI text are left to SysUtils, as in FPC. }
procedure InstallBuiltInStringManager;
begin
  WideStringManager.Wide2AnsiMoveProc := @DefaultUnicode2AnsiMove;
  WideStringManager.Unicode2AnsiMoveProc := @DefaultUnicode2AnsiMove;
  CodePointer(WideStringManager.Ansi2WideMoveProc) := @DefaultAnsi2UnicodeMove;
  WideStringManager.Ansi2UnicodeMoveProc := @DefaultAnsi2UnicodeMove;
  CodePointer(WideStringManager.UpperWideStringProc) := @BuiltInUpperWide;
  WideStringManager.UpperUnicodeStringProc := @BuiltInUpperWide;
  CodePointer(WideStringManager.LowerWideStringProc) := @BuiltInLowerWide;
  WideStringManager.LowerUnicodeStringProc := @BuiltInLowerWide;
  CodePointer(WideStringManager.CompareWideStringProc) := @BuiltInCompareWide;
  WideStringManager.CompareUnicodeStringProc := @BuiltInCompareWide;
  WideStringManager.CharLengthPCharProc := @BuiltInCharLength;
  WideStringManager.CodePointLengthProc := @BuiltInCodePointLength;
  WideStringManager.GetStandardCodePageProc := @BuiltInStandardCodePage;
end;

procedure GetUnicodeStringManager(var Manager: TUnicodeStringManager);
begin
  Manager := WideStringManager;
end;

procedure SetUnicodeStringManager(const Manager: TUnicodeStringManager);
begin
  WideStringManager := Manager;
end;

procedure SetUnicodeStringManager(const Manager: TUnicodeStringManager;
  var Old: TUnicodeStringManager);
begin
  Old := WideStringManager;
  WideStringManager := Manager;
end;

procedure GetWideStringManager(var Manager: TUnicodeStringManager);
begin
  Manager := WideStringManager;
end;

procedure SetWideStringManager(const Manager: TUnicodeStringManager);
begin
  WideStringManager := Manager;
end;

procedure SetWideStringManager(const Manager: TUnicodeStringManager;
  var Old: TUnicodeStringManager);
begin
  Old := WideStringManager;
  WideStringManager := Manager;
end;
