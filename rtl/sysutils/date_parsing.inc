{ Text to dates and times. }

const
  SNotADate = '"%s" is not a valid date format';
  SNoSuchDate = 'Invalid date';

{ Reads digits and the spaces around them. Returns how many digits there were, or 0 if too many. }
function ReadDatePart(var Cursor: PChar; out Value: Word): Integer;
var
  Number: LongInt = 0;
begin
  Result := 0;
  while Cursor^ = ' ' do Inc(Cursor);
  while Cursor^ in ['0'..'9'] do
  begin
    Number := Number * 10 + Ord(Cursor^) - Ord('0');
    if Number > High(Word) then Exit(0);
    Inc(Cursor);
    Inc(Result);
  end;
  while Cursor^ = ' ' do Inc(Cursor);
  Value := Number;
end;

{ The letters D, M and Y in the order in which Pattern first has them. }
function DateOrder(const Pattern: string): ShortString;
var
  Letter: Char;
begin
  Result := '';
  for Letter in UpperCase(Pattern) do
    if (Letter in ['D', 'M', 'Y']) and (Pos(Letter, Result) = 0) then Result := Result + Letter;
end;

function YearInWindow(TwoDigits, Window: Word): Word;
var
  Earliest: Integer;
begin
  Earliest := CurrentYear - Window;
  Result := Earliest - Earliest mod 100 + TwoDigits;
  if (Window > 0) and (Result < Earliest) then Inc(Result, 100);
end;

{ The parsers return '' on success, and otherwise the pattern of an error message. }
function ParseDate(const S: string; const Settings: TFormatSettings; out Value: TDateTime): string;
var
  Numbers, Widths: array[1..3] of Word;
  Fields: ShortString;
  Cursor: PChar;
  Count: Integer = 0;
  Year, Month, Day: Word;
begin
  Cursor := PChar(S);
  Value := 0;
  repeat
    if Count = 3 then Exit(SNotADate);
    Inc(Count);
    Widths[Count] := ReadDatePart(Cursor, Numbers[Count]);
    if (Widths[Count] = 0) or not (Cursor^ in [#0, Settings.DateSeparator]) then Exit(SNotADate);
    Inc(Cursor, Ord(Cursor^ <> #0));
  until Cursor^ = #0;
  Fields := DateOrder(Settings.ShortDateFormat);
  if Count < 3 then
  begin
    DecodeDate(Now, Year, Month, Day);
    if (Count = 2) and (Pos('M', Fields) < Pos('D', Fields)) then Fields := 'MD' else Fields := Copy('DM', 1, Count);
  end;
  if Length(Fields) < Count then Exit(SErrIllegalDateFormatString);
  for Count := 1 to Length(Fields) do
    case Fields[Count] of
      'D': Day := Numbers[Count];
      'M': Month := Numbers[Count];
      'Y': if Widths[Count] > 2 then Year := Numbers[Count] else Year := YearInWindow(Numbers[Count],
        Settings.TwoDigitYearCenturyWindow);
    end;
  Result := BoolToStr(TryEncodeDate(Year, Month, Day, Value), '', SNoSuchDate);
end;

function ParseTime(const S: string; const Settings: TFormatSettings; out Value: TDateTime): string;
var
  Numbers: array[0..3] of Word = (0, 0, 0, 0);
  Cursor: PChar;
  Count: Integer;
  Marker: string;
begin
  Result := SErrInvalidTimeFormat;
  Cursor := PChar(S);
  Value := 0;
  for Count := 0 to 3 do
  begin
    if ReadDatePart(Cursor, Numbers[Count]) = 0 then Exit;
    if (Count < 2) and (Cursor^ = Settings.TimeSeparator) or
      (Count = 2) and (Cursor^ = Settings.DecimalSeparator) then Inc(Cursor) else Break;
  end;
  Marker := Trim(string(Cursor));
  if Marker <> '' then
    if Numbers[0] > 12 then Exit
    else if IsOneOf(Marker, ['AM', Settings.TimeAMString]) then Numbers[0] := Numbers[0] mod 12
    else if IsOneOf(Marker, ['PM', Settings.TimePMString]) then Numbers[0] := Numbers[0] mod 12 + 12
    else Exit;
  if TryEncodeTime(Numbers[0], Numbers[1], Numbers[2], Numbers[3], Value) then Result := '';
end;

{ Culprit is the part of S that an error is about. }
function ParseDateTime(const S: string; const Settings: TFormatSettings; out Value: TDateTime;
  out Culprit: string): string;
var
  TimeText: string;
  Space: SizeInt;
  TimeOfDay: TDateTime;
begin
  Culprit := Trim(S);
  Space := Pos(' ', Culprit + ' ');
  if Settings.DateSeparator = ' ' then
  begin
    Space := Pos(Settings.TimeSeparator, Culprit);
    if Space = 0 then Space := Length(Culprit) + 1 else Space := LastDelimiter(' ', Copy(Culprit, 1, Space));
  end;
  if (Space = 0) or (Settings.DateSeparator <> Settings.TimeSeparator) and
    (Pos(Settings.TimeSeparator, Copy(Culprit, 1, Space)) > 0) then
    Exit(ParseTime(Culprit, Settings, Value));
  TimeText := Trim(Copy(Culprit, Space + 1, MaxInt));
  SetLength(Culprit, Space - 1);
  Result := ParseDate(Culprit, Settings, Value);
  if (Result <> '') or (TimeText = '') then Exit;
  Culprit := TimeText;
  Result := ParseTime(TimeText, Settings, TimeOfDay);
  Value := ComposeDateTime(Value, TimeOfDay);
end;

procedure Insist(const Failure, Text: string);
begin
  if Failure <> '' then ConvertError(Failure, Text);
end;

{ The default settings with another order of fields and, unless it is #0, another separator. }
function SettingsWith(const Pattern: string; Separator: Char): TFormatSettings;
begin
  Result := DefaultFormatSettings;
  Result.ShortDateFormat := Pattern;
  if Separator = #0 then Exit;
  Result.DateSeparator := Separator;
  Result.TimeSeparator := Separator;
end;

function TextAt(S: PChar; Len: Integer): string;
begin
  SetString(Result, S, Len);
end;

function TryStrToDate(const S: string; out Value: TDateTime; const FormatSettings: TFormatSettings): Boolean;
begin
  Result := ParseDate(S, FormatSettings, Value) = '';
end;

function TryStrToDate(const S: string; out Value: TDateTime): Boolean;
begin
  Result := TryStrToDate(S, Value, DefaultFormatSettings);
end;

function TryStrToDate(const S: string; out Value: TDateTime; Separator: Char): Boolean;
begin
  Result := TryStrToDate(S, Value, FormatSettings.ShortDateFormat, Separator);
end;

function TryStrToDate(const S: string; out Value: TDateTime; const UseFormat: string; Separator: Char): Boolean;
begin
  Result := TryStrToDate(S, Value, SettingsWith(UseFormat, Separator));
end;

function StrToDate(const S: string; FormatSettings: TFormatSettings): TDateTime;
begin
  Insist(ParseDate(S, FormatSettings, Result), S);
end;

function StrToDate(const S: string): TDateTime;
begin
  Insist(ParseDate(S, DefaultFormatSettings, Result), S);
end;

function StrToDate(const S: string; Separator: Char): TDateTime;
begin
  Result := StrToDate(S, FormatSettings.ShortDateFormat, Separator);
end;

function StrToDate(const S: string; const UseFormat: string; Separator: Char): TDateTime;
begin
  Result := StrToDate(S, SettingsWith(UseFormat, Separator));
end;

function StrToDate(const S: PChar; Len: Integer; const UseFormat: string; Separator: Char): TDateTime;
begin
  Result := StrToDate(TextAt(S, Len), UseFormat, Separator);
end;

function StrToDateDef(const S: string; const DefValue: TDateTime): TDateTime;
begin
  Result := StrToDateDef(S, DefValue, #0);
end;

function StrToDateDef(const S: string; const DefValue: TDateTime; Separator: Char): TDateTime;
begin
  if not TryStrToDate(S, Result, Separator) then Result := DefValue;
end;

function TryStrToTime(const S: string; out Value: TDateTime; const FormatSettings: TFormatSettings): Boolean;
begin
  Result := ParseTime(S, FormatSettings, Value) = '';
end;

function TryStrToTime(const S: string; out Value: TDateTime): Boolean;
begin
  Result := TryStrToTime(S, Value, DefaultFormatSettings);
end;

function TryStrToTime(const S: string; out Value: TDateTime; Separator: Char): Boolean;
begin
  Result := TryStrToTime(S, Value, SettingsWith('', Separator));
end;

function StrToTime(const S: string; FormatSettings: TFormatSettings): TDateTime;
begin
  Insist(ParseTime(S, FormatSettings, Result), S);
end;

function StrToTime(const S: string): TDateTime;
begin
  Insist(ParseTime(S, DefaultFormatSettings, Result), S);
end;

function StrToTime(const S: string; Separator: Char): TDateTime;
begin
  Result := StrToTime(S, SettingsWith('', Separator));
end;

function StrToTime(const S: PChar; Len: Integer; Separator: Char): TDateTime;
begin
  Result := StrToTime(TextAt(S, Len), Separator);
end;

function StrToTimeDef(const S: string; const DefValue: TDateTime): TDateTime;
begin
  Result := StrToTimeDef(S, DefValue, #0);
end;

function StrToTimeDef(const S: string; const DefValue: TDateTime; Separator: Char): TDateTime;
begin
  if not TryStrToTime(S, Result, Separator) then Result := DefValue;
end;

function TryStrToDateTime(const S: string; out Value: TDateTime; const FormatSettings: TFormatSettings): Boolean;
var
  Culprit: string;
begin
  Result := ParseDateTime(S, FormatSettings, Value, Culprit) = '';
end;

function TryStrToDateTime(const S: string; out Value: TDateTime): Boolean;
begin
  Result := TryStrToDateTime(S, Value, DefaultFormatSettings);
end;

function StrToDateTime(const S: string; const FormatSettings: TFormatSettings): TDateTime;
var
  Failure, Culprit: string;
begin
  Failure := ParseDateTime(S, FormatSettings, Result, Culprit);
  Insist(Failure, Culprit);
end;

function StrToDateTime(const S: string): TDateTime;
begin
  Result := StrToDateTime(S, DefaultFormatSettings);
end;

function StrToDateTimeDef(const S: string; const DefValue: TDateTime): TDateTime;
begin
  Result := StrToDateTimeDef(S, DefValue, DefaultFormatSettings);
end;

function StrToDateTimeDef(const S: string; const DefValue: TDateTime; const FormatSettings: TFormatSettings): TDateTime;
begin
  if not TryStrToDateTime(S, Result, FormatSettings) then Result := DefValue;
end;
