{ Dates and times to text. }

{ The length of the marker AM/PM, AMPM or A/P at Cursor, or 0. }
function MeridiemLength(Cursor: PChar): Integer;
begin
  if StrLIComp(Cursor, 'AM/PM', 5) = 0 then Result := 5
  else if StrLIComp(Cursor, 'AMPM', 4) = 0 then Result := 4
  else if StrLIComp(Cursor, 'A/P', 3) = 0 then Result := 3
  else Result := 0;
end;

function HasMeridiem(const Pattern: string): Boolean;
var
  Index: SizeInt = 1;
begin
  while Index <= Length(Pattern) do
  begin
    if Pattern[Index] in ['''', '"'] then Index := ClosingQuote(Pattern, Index)
    else if (Pattern[Index] in ['a', 'A']) and (MeridiemLength(@Pattern[Index]) > 0) then Exit(True);
    Inc(Index);
  end;
  Result := False;
end;

type
  TDateWriter = record
    Value: TDateTime;
    Parts: TSystemTime;
    Settings: ^TFormatSettings;
    Options: TFormatDateTimeOptions;
    Output: string;
    { Patterns name other patterns of the settings, which could name themselves. }
    Depth: Integer;
    procedure Put(const Text: string);
    procedure PutNumber(Number: QWord; Letters: Integer);
    procedure PutMeridiem(const Marker: string);
    procedure PutDateField(Letter: Char; Count: Integer);
    { In an interval, a field takes in all larger units. }
    procedure PutTimeField(Letter: Char; Count: Integer; TwelveHours, Interval: Boolean);
    { M means minutes after an hour field, and everywhere in the pattern of a time. }
    procedure PutPattern(const Pattern: string; IsTime: Boolean);
  end;

procedure TDateWriter.Put(const Text: string);
begin
  Output := Output + Text;
end;

procedure TDateWriter.PutNumber(Number: QWord; Letters: Integer);
begin
  Put(ZeroPadded(Number, Smaller(Letters, 2)));
end;

procedure TDateWriter.PutMeridiem(const Marker: string);
begin
  if Length(Marker) = 4 then Put(BoolToStr(Parts.Hour < 12, Settings^.TimeAMString, Settings^.TimePMString))
  else Put(Copy(Marker, 1 + Ord(Parts.Hour >= 12) * (Length(Marker) div 2 + 1), Length(Marker) div 2));
end;

procedure TDateWriter.PutDateField(Letter: Char; Count: Integer);
begin
  case Letter of
    'Y': if Count > 2 then Put(ZeroPadded(Parts.Year, 4)) else PutNumber(Parts.Year mod 100, 2);
    'M':
      if (Count <= 2) or (Parts.Month = 0) then PutNumber(Parts.Month, Count)
      else Put(BoolToStr(Count = 3, Settings^.ShortMonthNames[Parts.Month], Settings^.LongMonthNames[Parts.Month]));
    'D':
      case Count of
        1, 2: PutNumber(Parts.Day, Count);
        3: Put(Settings^.ShortDayNames[Parts.DayOfWeek + 1]);
        4: Put(Settings^.LongDayNames[Parts.DayOfWeek + 1]);
        5: PutPattern(Settings^.ShortDateFormat, False);
      else
        PutPattern(Settings^.LongDateFormat, False);
      end;
    'C', 'F':
      begin
        PutPattern(Settings^.ShortDateFormat, False);
        if (Letter = 'C') and (Parts.Hour + Parts.Minute + Parts.Second = 0) then Exit;
        Put(' ');
        PutPattern(Settings^.LongTimeFormat, True);
      end;
  end;
end;

procedure TDateWriter.PutTimeField(Letter: Char; Count: Integer; TwelveHours, Interval: Boolean);
var
  Hours: Int64;
begin
  Hours := Trunc(Abs(Value)) * HoursPerDay + Parts.Hour;
  case Letter of
    'H':
      if Interval then PutNumber(Hours, Count)
      else if TwelveHours then PutNumber((Parts.Hour + 11) mod 12 + 1, Count)
      else PutNumber(Parts.Hour, Count);
    'N', 'M': PutNumber(Ord(Interval) * Hours * MinsPerHour + Parts.Minute, Count);
    'S': PutNumber(Ord(Interval) * (Hours * MinsPerHour + Parts.Minute) * SecsPerMin + Parts.Second, Count);
    'Z': Put(ZeroPadded(Parts.MilliSecond, 3 * Ord(Count > 1)));
    'T': PutPattern(BoolToStr(Count = 1, Settings^.ShortTimeFormat, Settings^.LongTimeFormat), True);
  end;
end;

procedure TDateWriter.PutPattern(const Pattern: string; IsTime: Boolean);
var
  Index, Count: SizeInt;
  Letter, Previous: Char;
  Interval, TwelveHours: Boolean;
begin
  if Depth > 1 then Exit;
  Inc(Depth);
  TwelveHours := HasMeridiem(Pattern);
  Interval := False;
  Previous := ' ';
  Index := 1;
  while Index <= Length(Pattern) do
  begin
    Letter := UpCase(Pattern[Index]);
    Count := 1;
    case Letter of
      '''', '"':
        begin
          Count := ClosingQuote(Pattern, Index) - Index + 1;
          Put(Copy(Pattern, Index + 1, Count - 2));
        end;
      'A':
        begin
          Count := MeridiemLength(@Pattern[Index]);
          if Count = 0 then raise EConvertError.Create('Illegal character in format string');
          PutMeridiem(Copy(Pattern, Index, Count));
        end;
      '/': if Settings^.DateSeparator <> #0 then Put(Settings^.DateSeparator);
      ':': if Settings^.TimeSeparator <> #0 then Put(Settings^.TimeSeparator);
      '[', ']': if fdoInterval in Options then Interval := Letter = '[' else Put(Letter);
      'C', 'D', 'F', 'H', 'M', 'N', 'S', 'T', 'Y', 'Z':
        begin
          while UpCase(PChar(Pattern)[Index + Count - 1]) = Letter do Inc(Count);
          if (Letter in ['C', 'D', 'F', 'Y']) or (Letter = 'M') and not (IsTime or Interval or
            (Previous = 'H')) then PutDateField(Letter, Count)
          else PutTimeField(Letter, Count, TwelveHours, Interval);
          Previous := Letter;
        end;
    else
      Put(Pattern[Index]);
    end;
    Inc(Index, Count);
  end;
  Dec(Depth);
end;

function FormatDateTime(const FormatStr: string; DateTime: TDateTime; const FormatSettings: TFormatSettings;
  Options: TFormatDateTimeOptions): string;
var
  Writer: TDateWriter;
begin
  Writer.Value := DateTime;
  DateTimeToSystemTime(DateTime, Writer.Parts);
  Writer.Settings := @FormatSettings;
  Writer.Options := Options;
  Writer.Depth := 0;
  Writer.PutPattern(BoolToStr(FormatStr = '', 'c', FormatStr), False);
  Result := Writer.Output;
end;

function FormatDateTime(const FormatStr: string; DateTime: TDateTime; Options: TFormatDateTimeOptions): string;
begin
  Result := FormatDateTime(FormatStr, DateTime, DefaultFormatSettings, Options);
end;

procedure DateTimeToString(out Result: string; const FormatStr: string; const DateTime: TDateTime;
  Options: TFormatDateTimeOptions);
begin
  Result := FormatDateTime(FormatStr, DateTime, Options);
end;

procedure DateTimeToString(out Result: string; const FormatStr: string; const DateTime: TDateTime;
  const FormatSettings: TFormatSettings; Options: TFormatDateTimeOptions);
begin
  Result := FormatDateTime(FormatStr, DateTime, FormatSettings, Options);
end;

function DateToStr(Date: TDateTime): string;
begin
  Result := FormatDateTime('ddddd', Date);
end;

function DateToStr(Date: TDateTime; const FormatSettings: TFormatSettings): string;
begin
  Result := FormatDateTime('ddddd', Date, FormatSettings);
end;

function TimeToStr(Time: TDateTime): string;
begin
  Result := FormatDateTime('tt', Time);
end;

function TimeToStr(Time: TDateTime; const FormatSettings: TFormatSettings): string;
begin
  Result := FormatDateTime('tt', Time, FormatSettings);
end;

function DateTimeToStr(DateTime: TDateTime; ForceTimeIfZero: Boolean): string;
begin
  Result := DateTimeToStr(DateTime, DefaultFormatSettings, ForceTimeIfZero);
end;

function DateTimeToStr(DateTime: TDateTime; const FormatSettings: TFormatSettings; ForceTimeIfZero: Boolean): string;
begin
  Result := FormatDateTime(BoolToStr(ForceTimeIfZero, 'f', 'c'), DateTime, FormatSettings);
end;
