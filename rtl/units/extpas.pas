{ What mode extendedpascal adds to mode iso. }
unit ExtPas;

{$mode objfpc}

interface

type
  TimeStamp = packed record
    DateValid, TimeValid: Boolean;
    Year: SmallInt;
    Month: 1..12;
    Day: 1..31;
    Hour: 0..23;
    Minute, Second: 0..59;
    Second100: 0..99;
  end;

procedure GetTimeStamp(var Stamp: TimeStamp);

implementation

uses
  SysUtils;

procedure GetTimeStamp(var Stamp: TimeStamp);
var
  Time: TSystemTime;
begin
  GetLocalTime(Time);
  Stamp.DateValid := True;
  Stamp.TimeValid := True;
  Stamp.Year := Time.Year;
  Stamp.Month := Time.Month;
  Stamp.Day := Time.Day;
  Stamp.Hour := Time.Hour;
  Stamp.Minute := Time.Minute;
  Stamp.Second := Time.Second;
  Stamp.Second100 := Time.Millisecond div 10;
end;

end.
