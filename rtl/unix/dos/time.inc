{ The clock, in local time, and DOS's packed time stamps. }

const
  FirstStampYear = 1980;

function WeekDay(Year, Month, Day: LongInt): LongInt;
begin
  Result := (GregorianToJulian(Year, Month, Day) + 1) mod 7;
end;

procedure UnixDateToDt(Seconds: LongInt; var Time: DateTime);
begin
  EpochToLocal(Seconds, Time.Year, Time.Month, Time.Day, Time.Hour, Time.Min, Time.Sec);
end;

function DTToUnixDate(Time: DateTime): LongInt;
begin
  Result := LocalToEpoch(Time.Year, Time.Month, Time.Day, Time.Hour, Time.Min, Time.Sec);
end;

function GetMsCount: Int64;
var
  Now: TTimeVal;
begin
  FpGetTimeOfDay(@Now, nil);
  Result := Int64(Now.tv_sec) * 1000 + Now.tv_usec div 1000;
end;

procedure GetDate(var Year, Month, Day, DayOfWeek: Word);
var
  Unused: Word;
begin
  EpochToLocal(FpTime, Year, Month, Day, Unused, Unused, Unused);
  DayOfWeek := WeekDay(Year, Month, Day);
end;

procedure GetTime(var Hour, Minute, Second, Hundredths: Word);
var
  Now: Int64;
  Year, Month, Day: Word;
begin
  Now := GetMsCount;
  EpochToLocal(Now div 1000, Year, Month, Day, Hour, Minute, Second);
  Hundredths := Now mod 1000 div 10;
end;

procedure SetClock(Year, Month, Day, Hour, Minute, Second, Hundredths: Word);
var
  Wanted: TTimeVal;
begin
  Wanted.tv_sec := LocalToEpoch(Year, Month, Day, Hour, Minute, Second);
  Wanted.tv_usec := Hundredths * 10000;
  FpSetTimeOfDay(@Wanted, nil);
end;

procedure SetDate(Year, Month, Day: Word);
var
  Hour, Minute, Second, Hundredths: Word;
begin
  GetTime(Hour, Minute, Second, Hundredths);
  SetClock(Year, Month, Day, Hour, Minute, Second, Hundredths);
end;

procedure SetTime(Hour, Minute, Second, Hundredths: Word);
var
  Year, Month, Day, DayOfWeek: Word;
begin
  GetDate(Year, Month, Day, DayOfWeek);
  SetClock(Year, Month, Day, Hour, Minute, Second, Hundredths);
end;

procedure PackTime(var Time: DateTime; var Stamp: LongInt);
begin
  Stamp := LongInt((Time.Year - FirstStampYear) shl 25 or Time.Month shl 21 or Time.Day shl 16
    or Time.Hour shl 11 or Time.Min shl 5 or Time.Sec div 2);
end;

procedure UnpackTime(Stamp: LongInt; var Time: DateTime);
begin
  Time.Year := FirstStampYear + DWord(Stamp) shr 25;
  Time.Month := Stamp shr 21 and $F;
  Time.Day := Stamp shr 16 and $1F;
  Time.Hour := Stamp shr 11 and $1F;
  Time.Min := Stamp shr 5 and $3F;
  Time.Sec := 2 * (Stamp and $1F);
end;

function StampOf(const Info: Stat): LongInt;
var
  Time: DateTime;
begin
  UnixDateToDt(Info.st_mtime, Time);
  PackTime(Time, Result);
end;
