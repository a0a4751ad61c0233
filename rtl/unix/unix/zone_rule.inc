{ POSIX's rules for local time, such as CET-1CEST,M3.5.0,M10.5.0/3, with the extensions of RFC 8536. }

type
  TChangeForm = (cfDayWithoutLeap, cfDayOfYear, cfWeekOfMonth);

  { The yearly moment at which the clocks change, in the local time that holds until then. }
  TClockChange = record
    Form: TChangeForm;
    Month, Week, Day, Second: LongInt;
  end;

  { The arrays are indexed by whether it is, or becomes, summer. }
  TZoneRule = record
    IsValid, HasSummer: Boolean;
    Names: array[Boolean] of array[0..15] of Char;
    Offsets: array[Boolean] of LongInt;
    Changes: array[Boolean] of TClockChange;
  end;

  TRuleReader = record
    Next: PChar;
    Failed: Boolean;
  end;

const
  SecondsPerHour = 3600;
  SecondsPerDay = 24 * SecondsPerHour;
  JulianDayOfEpoch = 2440588;

function Accept(var Reader: TRuleReader; Mark: Char): Boolean;
begin
  Result := Reader.Next^ = Mark;
  Inc(Reader.Next, Ord(Result));
end;

procedure Expect(var Reader: TRuleReader; Mark: Char);
begin
  if not Accept(Reader, Mark) then
    Reader.Failed := True;
end;

function ReadRuleNumber(var Reader: TRuleReader; Least, Most: LongInt): LongInt;
var
  First: PChar;
begin
  First := Reader.Next;
  Result := 0;
  while (Reader.Next^ in ['0'..'9']) and (Result <= Most) do
  begin
    Result := 10 * Result + Ord(Reader.Next^) - Ord('0');
    Inc(Reader.Next);
  end;
  if (Reader.Next = First) or (Result < Least) or (Result > Most) then
    Reader.Failed := True;
end;

function ReadRuleSeconds(var Reader: TRuleReader): LongInt;
var
  IsNegative: Boolean;
begin
  IsNegative := not Accept(Reader, '+') and Accept(Reader, '-');
  Result := SecondsPerHour * ReadRuleNumber(Reader, 0, 167);
  if Accept(Reader, ':') then
    Inc(Result, 60 * ReadRuleNumber(Reader, 0, 59));
  if Accept(Reader, ':') then
    Inc(Result, ReadRuleNumber(Reader, 0, 59));
  if IsNegative then
    Result := -Result;
end;

{ Name must be zeroed. }
procedure ReadRuleName(var Reader: TRuleReader; var Name: array of Char);
var
  IsQuoted: Boolean;
  Count: SizeInt;
begin
  IsQuoted := Accept(Reader, '<');
  Count := 0;
  while (Count < High(Name)) and ((Reader.Next^ in ['A'..'Z', 'a'..'z'])
    or IsQuoted and (Reader.Next^ in ['0'..'9', '+', '-'])) do
  begin
    Name[Count] := Reader.Next^;
    Inc(Count);
    Inc(Reader.Next);
  end;
  if (Count < 3) or IsQuoted and not Accept(Reader, '>') then
    Reader.Failed := True;
end;

function ReadClockChange(var Reader: TRuleReader): TClockChange;
begin
  Result := Default(TClockChange);
  Expect(Reader, ',');
  if Accept(Reader, 'M') then
  begin
    Result.Form := cfWeekOfMonth;
    Result.Month := ReadRuleNumber(Reader, 1, 12);
    Expect(Reader, '.');
    Result.Week := ReadRuleNumber(Reader, 1, 5);
    Expect(Reader, '.');
    Result.Day := ReadRuleNumber(Reader, 0, 6);
  end
  else if Accept(Reader, 'J') then
    Result.Day := ReadRuleNumber(Reader, 1, 365)
  else
  begin
    Result.Form := cfDayOfYear;
    Result.Day := ReadRuleNumber(Reader, 0, 365);
  end;
  Result.Second := 2 * SecondsPerHour;
  if Accept(Reader, '/') then
    Result.Second := ReadRuleSeconds(Reader);
end;

{ POSIX counts offsets westwards. A summer without dates has those of the United States. }
function ParseZoneRule(Text: ShortString): TZoneRule;
var
  Reader: TRuleReader;
begin
  Result := Default(TZoneRule);
  Text := Copy(Text, 1, High(Text) - 1) + #0;
  Reader.Next := @Text[1];
  Reader.Failed := False;
  ReadRuleName(Reader, Result.Names[False]);
  Result.Offsets[False] := -ReadRuleSeconds(Reader);
  Result.HasSummer := Reader.Next^ <> #0;
  if Result.HasSummer then
  begin
    ReadRuleName(Reader, Result.Names[True]);
    Result.Offsets[True] := Result.Offsets[False] + SecondsPerHour;
    if not (Reader.Next^ in [',', #0]) then
      Result.Offsets[True] := -ReadRuleSeconds(Reader);
    if Reader.Next^ = #0 then
      Reader.Next := ',M3.2.0,M11.1.0';
    Result.Changes[True] := ReadClockChange(Reader);
    Result.Changes[False] := ReadClockChange(Reader);
  end;
  Result.IsValid := not Reader.Failed and (Reader.Next^ = #0);
end;

function JulianDayOfChange(const Change: TClockChange; Year: LongInt): LongInt;
const
  DaysBeforeMarch = 59;
var
  First: LongInt;
begin
  if Change.Form = cfDayOfYear then
    Exit(GregorianToJulian(Year, 1, 1) + Change.Day);
  if (Change.Form = cfDayWithoutLeap) and (Change.Day <= DaysBeforeMarch) then
    Exit(GregorianToJulian(Year, 1, Change.Day));
  if Change.Form = cfDayWithoutLeap then
    Exit(GregorianToJulian(Year, 3, Change.Day - DaysBeforeMarch));
  First := GregorianToJulian(Year, Change.Month, 1);
  Result := First + (Change.Day + 7 - (First + 1) mod 7) mod 7 + 7 * (Change.Week - 1);
  if Result >= GregorianToJulian(Year + Change.Month div 12, Change.Month mod 12 + 1, 1) then
    Dec(Result, 7);
end;

function TimeOfChange(const Rule: TZoneRule; ToSummer: Boolean; Year: LongInt): Int64;
begin
  Result := Int64(JulianDayOfChange(Rule.Changes[ToSummer], Year) - JulianDayOfEpoch) * SecondsPerDay
    + Rule.Changes[ToSummer].Second - Rule.Offsets[not ToSummer];
end;

function IsSummer(const Rule: TZoneRule; Time: Int64): Boolean;
var
  Year, Month, Day: Word;
  Start, Finish: Int64;
begin
  if not Rule.HasSummer then
    Exit(False);
  JulianToGregorian(JulianDayOfEpoch + (Time + Rule.Offsets[False]) div SecondsPerDay, Year, Month, Day);
  Start := TimeOfChange(Rule, True, Year);
  Finish := TimeOfChange(Rule, False, Year);
  if Start < Finish then
    Result := (Time >= Start) and (Time < Finish)
  else
    Result := (Time >= Start) or (Time < Finish);
end;
