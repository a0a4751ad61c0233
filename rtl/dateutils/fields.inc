{ The parts of a moment, and the periods that hold it. Weeks start on Monday, as in ISO 8601. }

const
  MSecsPerMin = SecsPerMin * MSecsPerSec;
  MSecsPerHour = SecsPerHour * MSecsPerSec;

function PartsOf(Value: TDateTime): TSystemTime;
begin
  DateTimeToSystemTime(Value, Result);
end;

function DateOf(const AValue: TDateTime): TDateTime;
begin
  Result := Int(AValue);
end;

function TimeOf(const AValue: TDateTime): TDateTime;
begin
  Result := Frac(AValue);
end;

function Today: TDateTime;
begin
  Result := Date;
end;

function Yesterday: TDateTime;
begin
  Result := Date - 1;
end;

function Tomorrow: TDateTime;
begin
  Result := Date + 1;
end;

function IsToday(const AValue: TDateTime): Boolean;
begin
  Result := IsSameDay(AValue, Date);
end;

function IsSameDay(const AValue, ABasis: TDateTime): Boolean;
begin
  Result := SameDate(AValue, ABasis);
end;

function IsSameMonth(const AValue, ABasis: TDateTime): Boolean;
begin
  Result := StartOfTheMonth(AValue) = StartOfTheMonth(ABasis);
end;

function IsInLeapYear(const AValue: TDateTime): Boolean;
begin
  Result := IsLeapYear(YearOf(AValue));
end;

function IsPM(const AValue: TDateTime): Boolean;
begin
  Result := HourOf(AValue) >= 12;
end;

function PreviousDayOfWeek(DayOfWeek: Word): Word;
begin
  if not (DayOfWeek in [1..7]) then raise EConvertError.CreateFmt(SErrInvalidDayOfWeek, [DayOfWeek]);
  Result := (DayOfWeek + 5) mod 7 + 1;
end;

function WeeksInYear(const AValue: TDateTime): Word;
begin
  Result := WeeksInAYear(YearOf(AValue));
end;

function WeeksInAYear(const AYear: Word): Word;
begin
  Result := WeekOf(EncodeDate(AYear, 12, 28));
end;

function DaysInYear(const AValue: TDateTime): Word;
begin
  Result := DaysInAYear(YearOf(AValue));
end;

function DaysInAYear(const AYear: Word): Word;
begin
  Result := DaysPerYear[IsLeapYear(AYear)];
end;

function DaysInMonth(const AValue: TDateTime): Word;
begin
  Result := DaysInAMonth(YearOf(AValue), MonthOf(AValue));
end;

function DaysInAMonth(const AYear, AMonth: Word): Word;
begin
  Result := MonthDays[IsLeapYear(AYear), AMonth];
end;

function YearOf(const AValue: TDateTime): Word;
begin
  Result := PartsOf(AValue).Year;
end;

function MonthOf(const AValue: TDateTime): Word;
begin
  Result := PartsOf(AValue).Month;
end;

function DayOf(const AValue: TDateTime): Word;
begin
  Result := PartsOf(AValue).Day;
end;

function HourOf(const AValue: TDateTime): Word;
begin
  Result := PartsOf(AValue).Hour;
end;

function MinuteOf(const AValue: TDateTime): Word;
begin
  Result := PartsOf(AValue).Minute;
end;

function SecondOf(const AValue: TDateTime): Word;
begin
  Result := PartsOf(AValue).Second;
end;

function MilliSecondOf(const AValue: TDateTime): Word;
begin
  Result := PartsOf(AValue).MilliSecond;
end;

function WeekOf(const AValue: TDateTime): Word;
begin
  Result := WeekOfTheYear(AValue);
end;

function MonthOfTheYear(const AValue: TDateTime): Word;
begin
  Result := MonthOf(AValue);
end;

function WeekOfTheYear(const AValue: TDateTime): Word;
begin
  Result := (DayOfTheYear(StartOfTheWeek(AValue) + 3) + 6) div 7;
end;

function WeekOfTheYear(const AValue: TDateTime; out AYear: Word): Word;
begin
  AYear := YearOf(StartOfTheWeek(AValue) + 3);
  Result := WeekOfTheYear(AValue);
end;

function WeekOfTheMonth(const AValue: TDateTime): Word;
begin
  Result := (DayOf(StartOfTheWeek(AValue) + 3) + 6) div 7;
end;

function WeekOfTheMonth(const AValue: TDateTime; out AYear, AMonth: Word): Word;
begin
  AYear := YearOf(StartOfTheWeek(AValue) + 3);
  AMonth := MonthOf(StartOfTheWeek(AValue) + 3);
  Result := WeekOfTheMonth(AValue);
end;

function DayOfTheYear(const AValue: TDateTime): Word;
begin
  Result := DateTimeToTimeStamp(AValue).Date - DateDelta - Trunc(StartOfTheYear(AValue)) + 1;
end;

function DayOfTheMonth(const AValue: TDateTime): Word;
begin
  Result := DayOf(AValue);
end;

function DayOfTheWeek(const AValue: TDateTime): Word;
begin
  Result := PreviousDayOfWeek(DayOfWeek(AValue));
end;

function NthDayOfWeek(const AValue: TDateTime): Word;
begin
  Result := (DayOf(AValue) + 6) div 7;
end;

function HourOfTheYear(const AValue: TDateTime): Word;
begin
  Result := (DayOfTheYear(AValue) - 1) * HoursPerDay + HourOf(AValue);
end;

function MinuteOfTheYear(const AValue: TDateTime): LongWord;
begin
  Result := HourOfTheYear(AValue) * MinsPerHour + MinuteOf(AValue);
end;

function SecondOfTheYear(const AValue: TDateTime): LongWord;
begin
  Result := MinuteOfTheYear(AValue) * SecsPerMin + SecondOf(AValue);
end;

function MilliSecondOfTheYear(const AValue: TDateTime): Int64;
begin
  Result := Int64(SecondOfTheYear(AValue)) * MSecsPerSec + MilliSecondOf(AValue);
end;

function HourOfTheMonth(const AValue: TDateTime): Word;
begin
  Result := (DayOfTheMonth(AValue) - 1) * HoursPerDay + HourOf(AValue);
end;

function MinuteOfTheMonth(const AValue: TDateTime): Word;
begin
  Result := HourOfTheMonth(AValue) * MinsPerHour + MinuteOf(AValue);
end;

function SecondOfTheMonth(const AValue: TDateTime): LongWord;
begin
  Result := MinuteOfTheMonth(AValue) * SecsPerMin + SecondOf(AValue);
end;

function MilliSecondOfTheMonth(const AValue: TDateTime): LongWord;
begin
  Result := Int64(SecondOfTheMonth(AValue)) * MSecsPerSec + MilliSecondOf(AValue);
end;

function HourOfTheWeek(const AValue: TDateTime): Word;
begin
  Result := (DayOfTheWeek(AValue) - 1) * HoursPerDay + HourOf(AValue);
end;

function MinuteOfTheWeek(const AValue: TDateTime): Word;
begin
  Result := HourOfTheWeek(AValue) * MinsPerHour + MinuteOf(AValue);
end;

function SecondOfTheWeek(const AValue: TDateTime): LongWord;
begin
  Result := MinuteOfTheWeek(AValue) * SecsPerMin + SecondOf(AValue);
end;

function MilliSecondOfTheWeek(const AValue: TDateTime): LongWord;
begin
  Result := Int64(SecondOfTheWeek(AValue)) * MSecsPerSec + MilliSecondOf(AValue);
end;

function HourOfTheDay(const AValue: TDateTime): Word;
begin
  Result := HourOf(AValue);
end;

function MinuteOfTheDay(const AValue: TDateTime): Word;
begin
  Result := HourOfTheDay(AValue) * MinsPerHour + MinuteOf(AValue);
end;

function SecondOfTheDay(const AValue: TDateTime): LongWord;
begin
  Result := MinuteOfTheDay(AValue) * SecsPerMin + SecondOf(AValue);
end;

function MilliSecondOfTheDay(const AValue: TDateTime): LongWord;
begin
  Result := Int64(SecondOfTheDay(AValue)) * MSecsPerSec + MilliSecondOf(AValue);
end;

function MinuteOfTheHour(const AValue: TDateTime): Word;
begin
  Result := MinuteOf(AValue);
end;

function SecondOfTheHour(const AValue: TDateTime): Word;
begin
  Result := MinuteOfTheHour(AValue) * SecsPerMin + SecondOf(AValue);
end;

function MilliSecondOfTheHour(const AValue: TDateTime): LongWord;
begin
  Result := Int64(SecondOfTheHour(AValue)) * MSecsPerSec + MilliSecondOf(AValue);
end;

function SecondOfTheMinute(const AValue: TDateTime): Word;
begin
  Result := SecondOf(AValue);
end;

function MilliSecondOfTheMinute(const AValue: TDateTime): LongWord;
begin
  Result := Int64(SecondOfTheMinute(AValue)) * MSecsPerSec + MilliSecondOf(AValue);
end;

function MilliSecondOfTheSecond(const AValue: TDateTime): Word;
begin
  Result := MilliSecondOf(AValue);
end;

function StartOfTheDay(const AValue: TDateTime): TDateTime;
begin
  Result := Int(AValue);
end;

function StartOfADay(const AYear, AMonth, ADay: Word): TDateTime;
begin
  Result := EncodeDate(AYear, AMonth, ADay);
end;

function StartOfADay(const AYear, ADayOfYear: Word): TDateTime;
begin
  Result := StartOfAYear(AYear) + ADayOfYear - 1;
end;

function EndOfTheDay(const AValue: TDateTime): TDateTime;
begin
  Result := ComposeDateTime(AValue, EncodeTime(23, 59, 59, 999));
end;

function EndOfADay(const AYear, AMonth, ADay: Word): TDateTime;
begin
  Result := EndOfTheDay(EncodeDate(AYear, AMonth, ADay));
end;

function EndOfADay(const AYear, ADayOfYear: Word): TDateTime;
begin
  Result := EndOfTheDay(StartOfADay(AYear, ADayOfYear));
end;

function StartOfTheWeek(const AValue: TDateTime): TDateTime;
begin
  Result := Int(AValue) - DayOfTheWeek(AValue) + 1;
end;

function StartOfAWeek(const AYear, AWeekOfYear, ADayOfWeek: Word): TDateTime;
begin
  Result := EncodeDateWeek(AYear, AWeekOfYear, ADayOfWeek);
end;

function StartOfAWeek(const AYear, AWeekOfYear: Word): TDateTime;
begin
  Result := EncodeDateWeek(AYear, AWeekOfYear);
end;

function EndOfTheWeek(const AValue: TDateTime): TDateTime;
begin
  Result := EndOfTheDay(StartOfTheWeek(AValue) + 6);
end;

function EndOfAWeek(const AYear, AWeekOfYear, ADayOfWeek: Word): TDateTime;
begin
  Result := EndOfTheDay(EncodeDateWeek(AYear, AWeekOfYear, ADayOfWeek));
end;

function EndOfAWeek(const AYear, AWeekOfYear: Word): TDateTime;
begin
  Result := EndOfAWeek(AYear, AWeekOfYear, DaySunday);
end;

function StartOfTheMonth(const AValue: TDateTime): TDateTime;
begin
  Result := StartOfAMonth(YearOf(AValue), MonthOf(AValue));
end;

function StartOfAMonth(const AYear, AMonth: Word): TDateTime;
begin
  Result := EncodeDate(AYear, AMonth, 1);
end;

function EndOfTheMonth(const AValue: TDateTime): TDateTime;
begin
  Result := EndOfAMonth(YearOf(AValue), MonthOf(AValue));
end;

function EndOfAMonth(const AYear, AMonth: Word): TDateTime;
begin
  Result := EndOfTheDay(StartOfAMonth(AYear, AMonth) + DaysInAMonth(AYear, AMonth) - 1);
end;

function StartOfTheYear(const AValue: TDateTime): TDateTime;
begin
  Result := StartOfAYear(YearOf(AValue));
end;

function StartOfAYear(const AYear: Word): TDateTime;
begin
  Result := EncodeDate(AYear, 1, 1);
end;

function EndOfTheYear(const AValue: TDateTime): TDateTime;
begin
  Result := EndOfAYear(YearOf(AValue));
end;

function EndOfAYear(const AYear: Word): TDateTime;
begin
  Result := EndOfADay(AYear, 12, 31);
end;
