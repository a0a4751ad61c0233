{ Comparing, measuring and moving moments. }

{ Days on a scale that is linear: before the epoch, a TDateTime's fraction runs against its whole part. }
function Linear(Value: TDateTime): Double;
begin
  if Value < 0 then Result := Int(Value) - Frac(Value) else Result := Value;
end;

function FromLinear(Days: Double): TDateTime;
begin
  if (Days < 0) and (Frac(Days) < 0) then Result := Int(Days) - 2 - Frac(Days) else Result := Days;
end;

function MillisecondsOf(Value: TDateTime): Int64;
begin
  Result := Round(Linear(Value) * MSecsPerDay);
end;

function CompareDateTime(const A, B: TDateTime): TValueRelationship;
begin
  Result := CompareValue(MillisecondsOf(A), MillisecondsOf(B));
end;

function CompareDate(const A, B: TDateTime): TValueRelationship;
begin
  Result := CompareValue(Trunc(A), Trunc(B));
end;

function CompareTime(const A, B: TDateTime): TValueRelationship;
begin
  Result := CompareDateTime(Abs(Frac(A)), Abs(Frac(B)));
end;

function SameDateTime(const A, B: TDateTime): Boolean;
begin
  Result := CompareDateTime(A, B) = 0;
end;

function SameDate(const A, B: TDateTime): Boolean;
begin
  Result := CompareDate(A, B) = 0;
end;

function SameTime(const A, B: TDateTime): Boolean;
begin
  Result := CompareTime(A, B) = 0;
end;

function DateTimeInRange(ADateTime, AStartDateTime, AEndDateTime: TDateTime; AInclusive: Boolean): Boolean;
begin
  Result := (CompareDateTime(AStartDateTime, ADateTime) < Ord(AInclusive)) and
    (CompareDateTime(ADateTime, AEndDateTime) < Ord(AInclusive));
end;

function DateInRange(ADate, AStartDate, AEndDate: TDate; AInclusive: Boolean): Boolean;
begin
  Result := DateTimeInRange(Int(ADate), Int(AStartDate), Int(AEndDate), AInclusive);
end;

function TimeInRange(ATime, AStartTime, AEndTime: TTime; AInclusive: Boolean): Boolean;
begin
  Result := Ord(CompareTime(AStartTime, ATime) < Ord(AInclusive)) + Ord(CompareTime(ATime,
    AEndTime) < Ord(AInclusive)) + Ord(CompareTime(AEndTime, AStartTime) < 0) >= 2;
end;

function MilliSecondsBetween(const ANow, AThen: TDateTime): Int64;
begin
  Result := Round(MilliSecondSpan(ANow, AThen));
end;

function SecondsBetween(const ANow, AThen: TDateTime): Int64;
begin
  Result := MilliSecondsBetween(ANow, AThen) div MSecsPerSec;
end;

function MinutesBetween(const ANow, AThen: TDateTime): Int64;
begin
  Result := MilliSecondsBetween(ANow, AThen) div MSecsPerMin;
end;

function HoursBetween(const ANow, AThen: TDateTime): Int64;
begin
  Result := MilliSecondsBetween(ANow, AThen) div MSecsPerHour;
end;

function DaysBetween(const ANow, AThen: TDateTime): Integer;
begin
  Result := MilliSecondsBetween(ANow, AThen) div MSecsPerDay;
end;

function WeeksBetween(const ANow, AThen: TDateTime): Integer;
begin
  Result := DaysBetween(ANow, AThen) div DaysPerWeek;
end;

function MonthsBetween(const ANow, AThen: TDateTime; AExact: Boolean): Integer;
var
  Years, Months, Days: Word;
begin
  if not AExact then Exit(Trunc(MilliSecondsBetween(ANow, AThen) / MSecsPerDay / ApproxDaysPerMonth));
  PeriodBetween(ANow, AThen, Years, Months, Days);
  Result := Years * MonthsPerYear + Months;
end;

function YearsBetween(const ANow, AThen: TDateTime; AExact: Boolean): Integer;
begin
  if AExact then Result := MonthsBetween(ANow, AThen,
    True) div MonthsPerYear else Result := Trunc(MilliSecondsBetween(ANow, AThen) / MSecsPerDay / ApproxDaysPerYear);
end;

procedure PeriodBetween(const ANow, AThen: TDateTime; out Years, Months, Days: Word);
var
  Early, Late: TSystemTime;
  Whole: Integer;
begin
  Early := PartsOf(Min(ANow, AThen));
  Late := PartsOf(Max(ANow, AThen));
  Whole := (Late.Year - Early.Year) * MonthsPerYear + Late.Month - Early.Month - Ord(Late.Day < Early.Day);
  Years := Whole div MonthsPerYear;
  Months := Whole mod MonthsPerYear;
  Days := Late.Day - Early.Day + Ord(Late.Day < Early.Day) * DaysInAMonth(Early.Year, Early.Month);
end;

function DaySpan(const ANow, AThen: TDateTime): Double;
begin
  Result := Abs(Linear(ANow) - Linear(AThen));
end;

function YearSpan(const ANow, AThen: TDateTime): Double;
begin
  Result := DaySpan(ANow, AThen) / ApproxDaysPerYear;
end;

function MonthSpan(const ANow, AThen: TDateTime): Double;
begin
  Result := DaySpan(ANow, AThen) / ApproxDaysPerMonth;
end;

function WeekSpan(const ANow, AThen: TDateTime): Double;
begin
  Result := DaySpan(ANow, AThen) / DaysPerWeek;
end;

function HourSpan(const ANow, AThen: TDateTime): Double;
begin
  Result := DaySpan(ANow, AThen) * HoursPerDay;
end;

function MinuteSpan(const ANow, AThen: TDateTime): Double;
begin
  Result := DaySpan(ANow, AThen) * MinsPerDay;
end;

function SecondSpan(const ANow, AThen: TDateTime): Double;
begin
  Result := DaySpan(ANow, AThen) * SecsPerDay;
end;

function MilliSecondSpan(const ANow, AThen: TDateTime): Double;
begin
  Result := DaySpan(ANow, AThen) * MSecsPerDay;
end;

function WithinPastYears(const ANow, AThen: TDateTime; const AYears: Integer): Boolean;
begin
  Result := YearsBetween(ANow, AThen) <= AYears;
end;

function WithinPastMonths(const ANow, AThen: TDateTime; const AMonths: Integer): Boolean;
begin
  Result := MonthsBetween(ANow, AThen) <= AMonths;
end;

function WithinPastWeeks(const ANow, AThen: TDateTime; const AWeeks: Integer): Boolean;
begin
  Result := WeeksBetween(ANow, AThen) <= AWeeks;
end;

function WithinPastDays(const ANow, AThen: TDateTime; const ADays: Integer): Boolean;
begin
  Result := DaysBetween(ANow, AThen) <= ADays;
end;

function WithinPastHours(const ANow, AThen: TDateTime; const AHours: Int64): Boolean;
begin
  Result := HoursBetween(ANow, AThen) <= AHours;
end;

function WithinPastMinutes(const ANow, AThen: TDateTime; const AMinutes: Int64): Boolean;
begin
  Result := MinutesBetween(ANow, AThen) <= AMinutes;
end;

function WithinPastSeconds(const ANow, AThen: TDateTime; const ASeconds: Int64): Boolean;
begin
  Result := SecondsBetween(ANow, AThen) <= ASeconds;
end;

function WithinPastMilliSeconds(const ANow, AThen: TDateTime; const AMilliSeconds: Int64): Boolean;
begin
  Result := MilliSecondsBetween(ANow, AThen) <= AMilliSeconds;
end;

function IncYear(const AValue: TDateTime; const ACount: Integer): TDateTime;
begin
  Result := IncMonth(AValue, ACount * MonthsPerYear);
end;

function IncWeek(const AValue: TDateTime; const ACount: Integer): TDateTime;
begin
  Result := IncDay(AValue, ACount * DaysPerWeek);
end;

function IncDay(const AValue: TDateTime; const ACount: Integer): TDateTime;
begin
  Result := FromLinear(Linear(AValue) + ACount);
end;

function IncHour(const AValue: TDateTime; const ACount: Int64): TDateTime;
begin
  Result := FromLinear(Linear(AValue) + ACount / HoursPerDay);
end;

function IncMinute(const AValue: TDateTime; const ACount: Int64): TDateTime;
begin
  Result := FromLinear(Linear(AValue) + ACount / MinsPerDay);
end;

function IncSecond(const AValue: TDateTime; const ACount: Int64): TDateTime;
begin
  Result := FromLinear(Linear(AValue) + ACount / SecsPerDay);
end;

function IncMilliSecond(const AValue: TDateTime; const ACount: Int64): TDateTime;
begin
  Result := FromLinear(Linear(AValue) + ACount / MSecsPerDay);
end;
