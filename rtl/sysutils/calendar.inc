{ Dates and times as numbers. A TDateTime counts days from 30 December 1899; its fraction is the time of day, also below
  zero. }

const
  { Counting years from 1 March puts the leap day last. This is that day of the year 0. }
  MarchOfYearZero = -693899;
  DaysPerEra = 146097;

function IsLeapYear(Year: Word): Boolean;
begin
  Result := (Year mod 4 = 0) and ((Year mod 100 <> 0) or (Year mod 400 = 0));
end;

function TryEncodeDate(Year, Month, Day: Word; out Date: TDateTime): Boolean;
var
  Years: LongInt;
begin
  Result := (Year >= 1) and (Year <= 9999) and (Month >= 1) and (Month <= 12) and (Day >= 1) and
    (Day <= MonthDays[IsLeapYear(Year), Month]);
  if not Result then Exit;
  Years := Year - Ord(Month <= 2);
  Date := MarchOfYearZero + Years * 365 + Years div 4 - Years div 100 + Years div 400 + (((Month + 9) mod 12) * 153 +
    2) div 5 + Day - 1;
end;

function TryEncodeTime(Hour, Min, Sec, MSec: Word; out Time: TDateTime): Boolean;
begin
  Result := (Hour < 24) and (Min < 60) and (Sec < 60) and (MSec < 1000);
  if Result then Time := TDateTime(((LongInt(Hour) * 60 + Min) * 60 + Sec) * 1000 + MSec) / MSecsPerDay;
end;

function EncodeDate(Year, Month, Day: Word): TDateTime;
begin
  if not TryEncodeDate(Year, Month, Day, Result) then
    raise EConvertError.CreateFmt('%d-%d-%d is not a valid date specification', [Year, Month, Day]);
end;

function EncodeTime(Hour, Minute, Second, MilliSecond: Word): TDateTime;
begin
  if not TryEncodeTime(Hour, Minute, Second, MilliSecond, Result) then
    raise EConvertError.CreateFmt(SErrInvalidHourMinuteSecMsec, [Hour, Minute, Second, MilliSecond]);
end;

function ComposeDateTime(Date, Time: TDateTime): TDateTime;
begin
  if Date < 0 then Result := Trunc(Date) - Abs(Frac(Time)) else Result := Trunc(Date) + Abs(Frac(Time));
end;

function DateTimeToTimeStamp(DateTime: TDateTime): TTimeStamp;
var
  Milliseconds: Int64;
begin
  Milliseconds := Trunc(Abs(Double(DateTime * Double(MSecsPerDay))) + 0.5);
  Result.Time := Milliseconds mod MSecsPerDay;
  if DateTime < 0 then Milliseconds := -Milliseconds;
  Result.Date := DateDelta + Milliseconds div MSecsPerDay;
end;

function TimeStampToDateTime(const TimeStamp: TTimeStamp): TDateTime;
begin
  Result := ComposeDateTime(TimeStamp.Date - DateDelta, TDateTime(TimeStamp.Time) / MSecsPerDay);
end;

function MSecsToTimeStamp(MSecs: Comp): TTimeStamp;
begin
  Result.Date := Trunc(MSecs) div MSecsPerDay;
  Result.Time := Trunc(MSecs) mod MSecsPerDay;
end;

function TimeStampToMSecs(const TimeStamp: TTimeStamp): Comp;
begin
  Result := Int64(TimeStamp.Date) * MSecsPerDay + TimeStamp.Time;
end;

procedure DecodeDate(Date: TDateTime; out Year, Month, Day: Word);
var
  Days, Centuries, Years, Months: LongInt;
begin
  Year := 0;
  Month := 0;
  Day := 0;
  if Date <= -DateDelta then Exit;
  if Date > MaxDateTime then Date := MaxDateTime;
  Days := Smaller(DateTimeToTimeStamp(Date).Date - DateDelta, Trunc(MaxDateTime)) - MarchOfYearZero;
  Centuries := (4 * Days + 3) div DaysPerEra;
  Dec(Days, Centuries * DaysPerEra div 4);
  Years := (4 * Days + 3) div 1461;
  Dec(Days, Years * 1461 div 4);
  Months := (5 * Days + 2) div 153;
  Day := Days - (153 * Months + 2) div 5 + 1;
  Month := (Months + 2) mod 12 + 1;
  Year := Centuries * 100 + Years + Ord(Month <= 2);
end;

function DecodeDateFully(const DateTime: TDateTime; out Year, Month, Day, DOW: Word): Boolean;
begin
  DecodeDate(DateTime, Year, Month, Day);
  DOW := DayOfWeek(DateTime);
  Result := IsLeapYear(Year);
end;

procedure DecodeTime(Time: TDateTime; out Hour, Minute, Second, MilliSecond: Word);
var
  Milliseconds: Cardinal;
begin
  Milliseconds := DateTimeToTimeStamp(Time).Time;
  Hour := Milliseconds div 3600000;
  Minute := Milliseconds div 60000 mod 60;
  Second := Milliseconds div 1000 mod 60;
  MilliSecond := Milliseconds mod 1000;
end;

function DayOfWeek(DateTime: TDateTime): Integer;
begin
  Result := (Trunc(DateTime) mod 7 + 13) mod 7 + 1;
end;

procedure DateTimeToSystemTime(DateTime: TDateTime; out SystemTime: TSystemTime);
begin
  DecodeDateFully(DateTime, SystemTime.Year, SystemTime.Month, SystemTime.Day, SystemTime.DayOfWeek);
  Dec(SystemTime.DayOfWeek);
  with SystemTime do DecodeTime(DateTime, Hour, Minute, Second, MilliSecond);
end;

function SystemTimeToDateTime(const SystemTime: TSystemTime): TDateTime;
begin
  with SystemTime do Result := ComposeDateTime(EncodeDate(Year, Month, Day), EncodeTime(Hour, Minute, Second,
    MilliSecond));
end;

procedure IncAMonth(var Year, Month, Day: Word; NumberOfMonths: Integer);
var
  Months: LongInt;
begin
  Months := Larger(LongInt(Year) * 12 + Month - 1 + NumberOfMonths, 0);
  Year := Months div 12;
  Month := Months mod 12 + 1;
  Day := Smaller(Day, MonthDays[IsLeapYear(Year), Month]);
end;

function IncMonth(const DateTime: TDateTime; NumberOfMonths: Integer): TDateTime;
var
  Year, Month, Day: Word;
begin
  DecodeDate(DateTime, Year, Month, Day);
  IncAMonth(Year, Month, Day, NumberOfMonths);
  Result := ComposeDateTime(EncodeDate(Year, Month, Day), DateTime);
end;

procedure ReplaceTime(var DateTime: TDateTime; NewTime: TDateTime);
begin
  DateTime := ComposeDateTime(DateTime, NewTime);
end;

procedure ReplaceDate(var DateTime: TDateTime; const NewDate: TDateTime);
begin
  DateTime := ComposeDateTime(NewDate, DateTime);
end;

function GetLocalTimeOffset: Integer;
begin
  Result := -TzSeconds div SecsPerMin;
end;

function LocalTimeOf(Seconds: Int64; Milliseconds: LongInt): TDateTime;
var
  Stamp: TTimeStamp;
begin
  Inc(Seconds, TzSeconds + Int64(DateDelta + UnixDateDelta) * SecsPerDay);
  Stamp.Date := Seconds div SecsPerDay;
  Stamp.Time := Seconds mod SecsPerDay * MSecsPerSec + Milliseconds;
  Result := TimeStampToDateTime(Stamp);
end;

function FileDateToDateTime(FileDate: LongInt): TDateTime;
begin
  Result := LocalTimeOf(FileDate, 0);
end;

function DateTimeToFileDate(DateTime: TDateTime): LongInt;
begin
  with DateTimeToTimeStamp(DateTime) do
    Result := Int64(Date - DateDelta - UnixDateDelta) * SecsPerDay + Time div MSecsPerSec - TzSeconds;
end;

function Now: TDateTime;
var
  Clock: TTimeSpec;
begin
  clock_gettime(CLOCK_REALTIME, @Clock);
  Result := LocalTimeOf(Clock.tv_sec, Clock.tv_nsec div 1000000);
end;

function Date: TDateTime;
begin
  Result := Int(Now);
end;

function Time: TDateTime;
begin
  Result := TDateTime(DateTimeToTimeStamp(Now).Time) / MSecsPerDay;
end;

procedure GetLocalTime(var SystemTime: TSystemTime);
begin
  DateTimeToSystemTime(Now, SystemTime);
end;

function CurrentYear: Word;
var
  Month, Day: Word;
begin
  DecodeDate(Now, Result, Month, Day);
end;

function GetTickCount64: QWord;
var
  Clock: TTimeSpec;
begin
  clock_gettime(CLOCK_MONOTONIC, @Clock);
  Result := QWord(Clock.tv_sec) * 1000 + QWord(Clock.tv_nsec div 1000000);
end;

function GetTickCount: LongWord;
begin
  Result := LongWord(GetTickCount64);
end;
