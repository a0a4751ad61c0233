{ The offset of local time, and conversions between dates, Julian days and Unix time. }
unit UnixUtil;

{$mode objfpc}

interface

var
  { Local time less UTC. The unit Unix sets it. }
  TzSeconds: LongInt;

function GregorianToJulian(Year, Month, Day: LongInt): LongInt;
procedure JulianToGregorian(JulianDay: LongInt; var Year, Month, Day: Word);
function LocalToEpoch(Year, Month, Day, Hour, Minute, Second: Word): LongInt;
procedure EpochToLocal(Epoch: LongInt; var Year, Month, Day, Hour, Minute, Second: Word);
{ The result borrows the strings, and is freed with FreeMem. }
function ArrayStringToPPChar(const S: array of RawByteString; ReserveEntries: LongInt): PPChar;
function StringToPPChar(S: PChar; ReserveEntries: Integer): PPChar;
function StringToPPChar(var S: RawByteString; ReserveEntries: Integer): PPChar;

implementation

const
  JulianDayOfEpoch = 2440588;
  SecondsPerDay = 86400;
  { Years are counted from March, so that a leap day comes last. }
  JulianDayOfYearZero = 1721120;

function DaysBeforeYear(Year: LongInt): LongInt;
begin
  Result := 365 * Year + Year div 4 - Year div 100 + Year div 400;
end;

function DaysBeforeMonth(MonthsAfterMarch: LongInt): LongInt;
begin
  Result := (153 * MonthsAfterMarch + 2) div 5;
end;

function GregorianToJulian(Year, Month, Day: LongInt): LongInt;
begin
  Result := JulianDayOfYearZero + DaysBeforeYear(Year - Ord(Month < 3))
    + DaysBeforeMonth((Month + 9) mod 12) + Day - 1;
end;

procedure JulianToGregorian(JulianDay: LongInt; var Year, Month, Day: Word);
var
  Days, Years, Months: LongInt;
begin
  Days := JulianDay - JulianDayOfYearZero;
  Years := Days div 365;
  while DaysBeforeYear(Years) > Days do
    Dec(Years);
  Dec(Days, DaysBeforeYear(Years));
  Months := (5 * Days + 2) div 153;
  Day := Days - DaysBeforeMonth(Months) + 1;
  Month := (Months + 2) mod 12 + 1;
  Year := Years + Ord(Month < 3);
end;

function LocalToEpoch(Year, Month, Day, Hour, Minute, Second: Word): LongInt;
begin
  Result := (GregorianToJulian(Year, Month, Day) - JulianDayOfEpoch) * SecondsPerDay
    + Hour * 3600 + Minute * 60 + Second - TzSeconds;
end;

procedure EpochToLocal(Epoch: LongInt; var Year, Month, Day, Hour, Minute, Second: Word);
var
  Seconds: Int64;
begin
  Seconds := Int64(JulianDayOfEpoch) * SecondsPerDay + Epoch + TzSeconds;
  JulianToGregorian(Seconds div SecondsPerDay, Year, Month, Day);
  Hour := Seconds div 3600 mod 24;
  Minute := Seconds div 60 mod 60;
  Second := Seconds mod 60;
end;

function ArrayStringToPPChar(const S: array of RawByteString; ReserveEntries: LongInt): PPChar;
var
  Index: SizeInt;
begin
  Result := AllocMem((ReserveEntries + Length(S) + 1) * SizeOf(PChar));
  for Index := 0 to High(S) do
    Result[ReserveEntries + Index] := PChar(S[Index]);
end;

function StringToPPChar(S: PChar; ReserveEntries: Integer): PPChar;
begin
  Result := System.StringToPPChar(S, ReserveEntries);
end;

function StringToPPChar(var S: RawByteString; ReserveEntries: Integer): PPChar;
begin
  Result := System.StringToPPChar(AnsiString(S), ReserveEntries);
end;

end.
