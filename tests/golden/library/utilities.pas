{ StrUtils, DateUtils, Types and the threads of Classes. }
program utilities;

{$mode objfpc}{$H+}

uses
  cthreads, cwstring, SysUtils, Classes, StrUtils, DateUtils, Types;

type
  TCounter = class(TThread)
  protected
    procedure Execute; override;
    procedure Count;
  end;

var
  Total: Integer;

procedure TCounter.Count;
begin
  Inc(Total, Ord(GetCurrentThreadId = MainThreadID));
end;

procedure TCounter.Execute;
var
  Step: Integer;
begin
  for Step := 1 to 50 do
    Synchronize(@Count);
  ReturnValue := 7;
  raise EAbort.Create('done');
end;

procedure ShowThreads;
var
  Threads: array[0..2] of TCounter;
  Index: Integer;
begin
  for Index := 0 to High(Threads) do
    Threads[Index] := TCounter.Create(Odd(Index));
  Threads[1].Start;
  for Index := 0 to High(Threads) do
  begin
    Write(Threads[Index].WaitFor, Threads[Index].FatalException.ClassName, ' ');
    Threads[Index].Free;
  end;
  WriteLn(Total);
end;

procedure ShowText;
var
  Text: string;
  Number: LongInt;
begin
  for Text in TStringArray.Create('Robert', 'Tymczak', 'Pfister', 'Ashcraft', 'Lee') do
    Write(Soundex(Text), SoundexInt(Text), DecodeSoundexInt(SoundexInt(Text, 5)), SoundexWord(Text), ' ');
  for Text in TStringArray.Create('MCMXCIV', 'iiii', 'IC', '-V', 'VX', '') do
    Write(TryRomanToInt(Text, Number, rcsStrict), RomanToIntDef(Text, -1), ' ');
  WriteLn(IntToRoman(3888));
  Text := ' one, two  three';
  WriteLn(WordCount(Text, [' ', ',']), ExtractWord(2, Text, [' ', ',']), ExtractDelimited(3, Text, [' ']), RPos('e', Text),
    RPosEx('e', Text, 5), RPos('t', Text), NPos('e', Text, 2), PosEx('t', Text, 8), AnsiProperCase(Text, [' ']), DelSpace1(Text));
  WriteLn('[', PadCenter('ab', 5), '][', PadCenter('abc', 6), ']', StuffString('abcdef', 2, 3, 'X'), ReverseString('abc'),
    DupeString('ab', 2), Numb2USA('1234567'), Dec2Numb(255, 4, 16), Numb2Dec('zz', 36), IntToBin(37, 8, 3), XorEncode('k', 'hi'));
  WriteLn(IsWild('hello.pas', 'h*l?.P*', True), IsWild('abc', 'a*d', False), IsWild('ab', 'a', False), StartsText('', 'a'),
    AnsiEndsStr('bc', 'abc'), IndexText('B', ['a', 'b']), NaturalCompareText('a10', 'A9'), Length(SplitString('a;b,,c', ';,')),
    StringsReplace('abcab', ['ab', 'c'], ['c', 'ab'], [rfReplaceAll]), TrimSet('xxaxx', ['x']), RightStr('abc', 5));
end;

function Stamp(Moment: TDateTime): string;
begin
  Result := DateToISO8601(Moment) + ' ';
end;

procedure ShowDates;
var
  Moment: TDateTime;
  Day, Checksum: Integer;
  Years, Months, Days: Word;
  Text: string;
begin
  Checksum := 0;
  for Day := 36000 to 40000 do
    Checksum := (Checksum * 7 + WeekOf(Day) + WeekOfTheMonth(Day) + DayOfTheYear(Day) + WeeksInYear(Day)) mod 1000003;
  Moment := EncodeDateTime(2020, 2, 29, 13, 14, 15, 16);
  PeriodBetween(Moment, EncodeDate(2023, 1, 15), Years, Months, Days);
  WriteLn(Checksum, ' ', Years, Months, Days, ' ', DateTimeToUnix(Moment), ' ', MilliSecondOfTheYear(Moment), ' ',
    DateTimeToDosDateTime(Moment), ' ', DateTimeToJulianDate(Moment): 0: 4, ' ', MonthsBetween(Moment, 45000), HoursBetween(0, Moment));
  WriteLn(Stamp(IncYear(Moment)), Stamp(EndOfTheMonth(Moment)), Stamp(StartOfTheWeek(Moment)), Stamp(IncHour(0.25, -12)));
  WriteLn(Stamp(EncodeDateWeek(2021, 1)), Stamp(EncodeDayOfWeekInMonth(2021, 5, 2, 7)), Stamp(UnixToDateTime(-90000)));
  WriteLn(Stamp(RecodeHour(Moment, 1)), Stamp(ScanDateTime('d mmm yyyy h:mm am/pm', '5 Mar 2021 7:08 PM')));
  for Text in TStringArray.Create('2021-03-04T05:06:07.089Z', '2021-03-04T05:06:07+02:30', '20210304T0506', '2021-13-04', 'x') do
    Write(Stamp(ISO8601ToDateDef(Text, 0)));
  WriteLn;
end;

var
  Area: TRect;
begin
  ShowThreads;
  ShowText;
  ShowDates;
  Area := Rect(0, 0, 10, 10) * Bounds(5, -5, 10, 10);
  WriteLn(Area.Left, Area.Top, Area.Width, Area.Height, Area.Contains(Point(10, 0)), Area.CenterPoint.X);
end.
