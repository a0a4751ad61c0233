{ Moments from their parts, and with some parts changed. }

function IsValidDate(const AYear, AMonth, ADay: Word): Boolean;
begin
  Result := InRange(AYear, 1, 9999) and InRange(AMonth, 1, 12) and InRange(ADay, 1, DaysInAMonth(AYear, AMonth));
end;

function IsValidTime(const AHour, AMinute, ASecond, AMilliSecond: Word): Boolean;
begin
  Result := (AHour < 24) and (AMinute < 60) and (ASecond < 60) and (AMilliSecond < 1000) or
    (AHour = 24) and (AMinute or ASecond or AMilliSecond = 0);
end;

function IsValidDateTime(const AYear, AMonth, ADay, AHour, AMinute, ASecond, AMilliSecond: Word): Boolean;
begin
  Result := IsValidDate(AYear, AMonth, ADay) and IsValidTime(AHour, AMinute, ASecond, AMilliSecond);
end;

function IsValidDateDay(const AYear, ADayOfYear: Word): Boolean;
begin
  Result := InRange(AYear, 1, 9999) and InRange(ADayOfYear, 1, DaysInAYear(AYear));
end;

function IsValidDateWeek(const AYear, AWeekOfYear, ADayOfWeek: Word): Boolean;
begin
  Result := InRange(AYear, 1, 9999) and InRange(ADayOfWeek, 1, 7) and InRange(AWeekOfYear, 1, WeeksInAYear(AYear));
end;

function IsValidDateMonthWeek(const AYear, AMonth, AWeekOfMonth, ADayOfWeek: Word): Boolean;
begin
  Result := IsValidDate(AYear, AMonth, 1) and InRange(AWeekOfMonth, 1, 5) and InRange(ADayOfWeek, 1, 7);
end;

function TryEncodeDateTime(const AYear, AMonth, ADay, AHour, AMinute, ASecond, AMilliSecond: Word;
  out AValue: TDateTime): Boolean;
var
  TimeOfDay: TDateTime;
begin
  Result := TryEncodeDate(AYear, AMonth, ADay, AValue) and
    TryEncodeTime(AHour, AMinute, ASecond, AMilliSecond, TimeOfDay);
  if Result then AValue := ComposeDateTime(AValue, TimeOfDay);
end;

function EncodeDateTime(const AYear, AMonth, ADay, AHour, AMinute, ASecond, AMilliSecond: Word): TDateTime;
begin
  if not TryEncodeDateTime(AYear, AMonth, ADay, AHour, AMinute, ASecond, AMilliSecond, Result) then
    InvalidDateTimeError(AYear, AMonth, ADay, AHour, AMinute, ASecond, AMilliSecond);
end;

procedure DecodeDateTime(const AValue: TDateTime; out AYear, AMonth, ADay, AHour, AMinute, ASecond, AMilliSecond: Word);
begin
  DecodeDate(AValue, AYear, AMonth, ADay);
  DecodeTime(AValue, AHour, AMinute, ASecond, AMilliSecond);
end;

function TryEncodeDateWeek(const AYear, AWeekOfYear: Word; out AValue: TDateTime; const ADayOfWeek: Word): Boolean;
begin
  Result := IsValidDateWeek(AYear, AWeekOfYear, ADayOfWeek) and TryEncodeDateMonthWeek(AYear, 1, 1, ADayOfWeek, AValue);
  if Result then AValue := AValue + (AWeekOfYear - 1) * DaysPerWeek;
end;

function TryEncodeDateWeek(const AYear, AWeekOfYear: Word; out AValue: TDateTime): Boolean;
begin
  Result := TryEncodeDateWeek(AYear, AWeekOfYear, AValue, DayMonday);
end;

function EncodeDateWeek(const AYear, AWeekOfYear, ADayOfWeek: Word): TDateTime;
begin
  if not TryEncodeDateWeek(AYear, AWeekOfYear, Result, ADayOfWeek) then
    InvalidDateWeekError(AYear, AWeekOfYear, ADayOfWeek);
end;

function EncodeDateWeek(const AYear, AWeekOfYear: Word): TDateTime;
begin
  Result := EncodeDateWeek(AYear, AWeekOfYear, DayMonday);
end;

procedure DecodeDateWeek(const AValue: TDateTime; out AYear, AWeekOfYear, ADayOfWeek: Word);
begin
  AWeekOfYear := WeekOfTheYear(AValue, AYear);
  ADayOfWeek := DayOfTheWeek(AValue);
end;

function TryEncodeDateDay(const AYear, ADayOfYear: Word; out AValue: TDateTime): Boolean;
begin
  Result := IsValidDateDay(AYear, ADayOfYear);
  if Result then AValue := StartOfADay(AYear, ADayOfYear);
end;

function EncodeDateDay(const AYear, ADayOfYear: Word): TDateTime;
begin
  if not TryEncodeDateDay(AYear, ADayOfYear, Result) then InvalidDateDayError(AYear, ADayOfYear);
end;

procedure DecodeDateDay(const AValue: TDateTime; out AYear, ADayOfYear: Word);
begin
  AYear := YearOf(AValue);
  ADayOfYear := DayOfTheYear(AValue);
end;

function TryEncodeDateMonthWeek(const AYear, AMonth, AWeekOfMonth, ADayOfWeek: Word; out AValue: TDateTime): Boolean;
begin
  Result := IsValidDateMonthWeek(AYear, AMonth, AWeekOfMonth, ADayOfWeek);
  if Result then AValue := StartOfTheWeek(EncodeDate(AYear, AMonth,
    4)) + (AWeekOfMonth - 1) * DaysPerWeek + ADayOfWeek - 1;
end;

function EncodeDateMonthWeek(const AYear, AMonth, AWeekOfMonth, ADayOfWeek: Word): TDateTime;
begin
  if not TryEncodeDateMonthWeek(AYear, AMonth, AWeekOfMonth, ADayOfWeek, Result) then
    InvalidDateMonthWeekError(AYear, AMonth, AWeekOfMonth, ADayOfWeek);
end;

procedure DecodeDateMonthWeek(const AValue: TDateTime; out AYear, AMonth, AWeekOfMonth, ADayOfWeek: Word);
begin
  AWeekOfMonth := WeekOfTheMonth(AValue, AYear, AMonth);
  ADayOfWeek := DayOfTheWeek(AValue);
end;

function TryEncodeDayOfWeekInMonth(const AYear, AMonth, ANthDayOfWeek, ADayOfWeek: Word;
  out AValue: TDateTime): Boolean;
begin
  Result := IsValidDateMonthWeek(AYear, AMonth, ANthDayOfWeek, ADayOfWeek) and
    TryEncodeDate(AYear, AMonth, (ADayOfWeek + 7 - DayOfTheWeek(StartOfAMonth(AYear,
    AMonth))) mod 7 + 7 * ANthDayOfWeek - 6, AValue);
end;

function EncodeDayOfWeekInMonth(const AYear, AMonth, ANthDayOfWeek, ADayOfWeek: Word): TDateTime;
begin
  if not TryEncodeDayOfWeekInMonth(AYear, AMonth, ANthDayOfWeek, ADayOfWeek, Result) then
    InvalidDayOfWeekInMonthError(AYear, AMonth, ANthDayOfWeek, ADayOfWeek);
end;

procedure DecodeDayOfWeekInMonth(const AValue: TDateTime; out AYear, AMonth, ANthDayOfWeek, ADayOfWeek: Word);
begin
  AYear := YearOf(AValue);
  AMonth := MonthOf(AValue);
  ANthDayOfWeek := NthDayOfWeek(AValue);
  ADayOfWeek := DayOfTheWeek(AValue);
end;

function TryEncodeTimeInterval(Hour, Min, Sec, MSec: Word; out Time: TDateTime): Boolean;
begin
  Result := (Min < 60) and (Sec < 60) and (MSec <= 1000);
  if Result then Time := TDateTime(Int64(Hour) * MSecsPerHour + Min * MSecsPerMin + Sec * MSecsPerSec +
    MSec) / MSecsPerDay;
end;

function EncodeTimeInterval(Hour, Minute, Second, MilliSecond: Word): TDateTime;
begin
  if not TryEncodeTimeInterval(Hour, Minute, Second, MilliSecond, Result) then
    raise EConvertError.CreateFmt(SErrInvalidHourMinuteSecMsec, [Hour, Minute, Second, MilliSecond]);
end;

const
  Keep = RecodeLeaveFieldAsIs;

function Chosen(Wanted, Present: Word): Word;
begin
  Result := IfThen(Wanted = Keep, Present, Wanted);
end;

function TryRecodeDateTime(const AValue: TDateTime;
  const AYear, AMonth, ADay, AHour, AMinute, ASecond, AMilliSecond: Word; out AResult: TDateTime): Boolean;
begin
  with PartsOf(AValue) do Result := TryEncodeDateTime(Chosen(AYear, Year), Chosen(AMonth, Month), Chosen(ADay, Day),
    Chosen(AHour, Hour), Chosen(AMinute, Minute), Chosen(ASecond, Second), Chosen(AMilliSecond, MilliSecond), AResult);
end;

function RecodeDateTime(const AValue: TDateTime;
  const AYear, AMonth, ADay, AHour, AMinute, ASecond, AMilliSecond: Word): TDateTime;
begin
  if not TryRecodeDateTime(AValue, AYear, AMonth, ADay, AHour, AMinute, ASecond, AMilliSecond, Result) then
    InvalidDateTimeError(AYear, AMonth, ADay, AHour, AMinute, ASecond, AMilliSecond, AValue);
end;

function RecodeDate(const AValue: TDateTime; const AYear, AMonth, ADay: Word): TDateTime;
begin
  Result := RecodeDateTime(AValue, AYear, AMonth, ADay, Keep, Keep, Keep, Keep);
end;

function RecodeTime(const AValue: TDateTime; const AHour, AMinute, ASecond, AMilliSecond: Word): TDateTime;
begin
  Result := RecodeDateTime(AValue, Keep, Keep, Keep, AHour, AMinute, ASecond, AMilliSecond);
end;

function RecodeYear(const AValue: TDateTime; const AYear: Word): TDateTime;
begin
  Result := RecodeDate(AValue, AYear, Keep, Keep);
end;

function RecodeMonth(const AValue: TDateTime; const AMonth: Word): TDateTime;
begin
  Result := RecodeDate(AValue, Keep, AMonth, Keep);
end;

function RecodeDay(const AValue: TDateTime; const ADay: Word): TDateTime;
begin
  Result := RecodeDate(AValue, Keep, Keep, ADay);
end;

function RecodeHour(const AValue: TDateTime; const AHour: Word): TDateTime;
begin
  Result := RecodeTime(AValue, AHour, Keep, Keep, Keep);
end;

function RecodeMinute(const AValue: TDateTime; const AMinute: Word): TDateTime;
begin
  Result := RecodeTime(AValue, Keep, AMinute, Keep, Keep);
end;

function RecodeSecond(const AValue: TDateTime; const ASecond: Word): TDateTime;
begin
  Result := RecodeTime(AValue, Keep, Keep, ASecond, Keep);
end;

function RecodeMilliSecond(const AValue: TDateTime; const AMilliSecond: Word): TDateTime;
begin
  Result := RecodeTime(AValue, Keep, Keep, Keep, AMilliSecond);
end;

procedure InvalidDateTimeError(const AYear, AMonth, ADay, AHour, AMinute, ASecond, AMilliSecond: Word;
  const ABaseDate: TDateTime);
begin
  with PartsOf(ABaseDate), DefaultFormatSettings do
    raise EConvertError.CreateFmt(SErrInvalidTimeStamp, [Format('%.4d%s%.2d%1:s%3:.2d %.2d%s%.2d%5:s%7:.2d%s%.3d',
      [Chosen(AYear, Year), DateSeparator, Chosen(AMonth, Month), Chosen(ADay, Day), Chosen(AHour, Hour),
      TimeSeparator, Chosen(AMinute, Minute), Chosen(ASecond, Second), DecimalSeparator, Chosen(AMilliSecond,
      MilliSecond)])]);
end;

procedure InvalidDateTimeError(const AYear, AMonth, ADay, AHour, AMinute, ASecond, AMilliSecond: Word);
begin
  InvalidDateTimeError(AYear, AMonth, ADay, AHour, AMinute, ASecond, AMilliSecond, 0);
end;

procedure InvalidDateWeekError(const AYear, AWeekOfYear, ADayOfWeek: Word);
begin
  raise EConvertError.CreateFmt(SErrInvalidDateWeek, [AYear, AWeekOfYear, ADayOfWeek]);
end;

procedure InvalidDateDayError(const AYear, ADayOfYear: Word);
begin
  raise EConvertError.CreateFmt(SErrInvalidDayOfYear, [AYear, ADayOfYear]);
end;

procedure InvalidDateMonthWeekError(const AYear, AMonth, AWeekOfMonth, ADayOfWeek: Word);
begin
  raise EConvertError.CreateFmt(SErrInvalidDateMonthWeek, [AYear, AMonth, AWeekOfMonth, ADayOfWeek]);
end;

procedure InvalidDayOfWeekInMonthError(const AYear, AMonth, ANthDayOfWeek, ADayOfWeek: Word);
begin
  raise EConvertError.CreateFmt(SErrInvalidDayOfWeekInMonth, [AYear, AMonth, ANthDayOfWeek, ADayOfWeek]);
end;
