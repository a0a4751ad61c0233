{ The calendar of SysUtils, and dates to text and back. }
program dates;

{$mode objfpc}{$H+}

uses
  SysUtils;

const
  Moments: array[0..5] of TDateTime = (0, 0.75, -1.25, 36585.9999999999, 45000.5004, -693593);
  Patterns: array[0..9] of string = ('', 'c', 'f', 'yyyy-mm-dd hh:nn:ss.zzz', 'd/m/yy h:m:s z', 'ddd dddd mmm mmmm',
    'ddddd dddddd t tt', 'h:nn am/pm', 'hh A/P ampm', '"at" hh''h''mm');
  Texts: array[0..10] of string = ('1-2-2003', '1-2-2003 4:5:6.7', '31-12-99 11:59 pm', '12:30', '29-2-1900', '1-2-3-4', '',
    '1-x-3', '25:00', '1-2-2003 99', '1/2/3');

var
  Moment: TDateTime;
  Text: string;
  Day, Checksum: Int64;
  Year, Month, DayOfMonth: Word;
begin
  Checksum := 0;
  for Day := -693593 div 37 to 2958465 div 37 do
  begin
    DecodeDate(Day * 37, Year, Month, DayOfMonth);
    Checksum := (Checksum * 31 + Year * 372 + Month * 31 + DayOfMonth + DayOfWeek(Day * 37)) mod 1000000007;
    if EncodeDate(Year, Month, DayOfMonth) <> Day * 37 then
      WriteLn('no round trip for ', Day);
  end;
  WriteLn(Checksum);
  for Moment in Moments do
    for Text in Patterns do
      WriteLn(FormatDateTime(Text, Moment));
  for Text in Texts do
    try
      WriteLn(FormatDateTime('yyyy-mm-dd hh:nn:ss.zzz', StrToDateTime(Text)));
    except
      on Error: EConvertError do
        WriteLn(Error.Message);
    end;
  WriteLn(FormatDateTime('[h]:nn [n] [s]', 1.5, [fdoInterval]), ' ', DateToStr(IncMonth(EncodeDate(2000, 3, 31), -13)));
  WriteLn(TimeToStr(StrToTime('12:01 am')), ' ', DateTimeToTimeStamp(-1.25).Date, ' ', DateTimeToTimeStamp(-1.25).Time);
end.
