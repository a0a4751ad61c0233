{ ScanDateTime: the reverse of FormatDateTime. }

type
  TDateScanner = record
    Text: string;
    Position, PatternPosition: SizeInt;
    Settings: ^TFormatSettings;
    Parts: TSystemTime;
    procedure RequireMore;
    procedure Expect(Symbol: Char);
    function TakeNumber(MostDigits: Integer): Word;
    { Which of Names comes next, counted from 1. }
    function TakeName(const Names: array of string): Integer;
    procedure TakeYear(Letters: Integer);
    { Returns how much of Pattern the marker takes. }
    function TakeMeridiem(const Pattern: string): Integer;
    procedure TakeField(Letter: Char; Count: Integer);
    procedure Scan(const Pattern: string);
  end;

procedure TDateScanner.RequireMore;
begin
  if Position > Length(Text) then raise EConvertError.CreateFmt(SFullpattern, [PatternPosition]);
end;

procedure TDateScanner.Expect(Symbol: Char);
begin
  RequireMore;
  if UpCase(Text[Position]) <> UpCase(Symbol) then
    raise EConvertError.CreateFmt(SNoCharMatch, [Text[Position], Symbol, PatternPosition, Position]);
  Inc(Position);
end;

function TDateScanner.TakeNumber(MostDigits: Integer): Word;
var
  First: SizeInt;
begin
  RequireMore;
  First := Position;
  while (Position < First + MostDigits) and (PChar(Text)[Position - 1] in ['0'..'9']) do Inc(Position);
  if Position = First then raise EConvertError.CreateFmt(SPatternCharMismatch, [Text[Position], Position]);
  Result := DigitsAt(Text, First, Position - First);
end;

function TDateScanner.TakeName(const Names: array of string): Integer;
var
  Index: Integer;
begin
  for Index := 0 to High(Names) do
    if AnsiSameText(Copy(Text, Position, Length(Names[Index])), Names[Index]) then
    begin
      Inc(Position, Length(Names[Index]));
      Exit(Index + 1);
    end;
  raise EConvertError.CreateFmt(SNoArrayMatch, [PatternPosition, Position]);
end;

procedure TDateScanner.TakeYear(Letters: Integer);
var
  Earliest: Integer;
begin
  Parts.Year := TakeNumber(IfThen(Letters > 2, 4, 2));
  if Letters > 2 then Exit;
  Earliest := CurrentYear - Settings^.TwoDigitYearCenturyWindow;
  Inc(Parts.Year, Earliest div 100 * 100);
  if (Settings^.TwoDigitYearCenturyWindow > 0) and (Parts.Year < Earliest) then Inc(Parts.Year, 100);
end;

function TDateScanner.TakeMeridiem(const Pattern: string): Integer;
var
  Half: Integer;
begin
  if Pattern.StartsWith('ampm', True) then Result := 4
  else if Pattern.StartsWith('am/pm', True) then Result := 5
  else if Pattern.StartsWith('a/p', True) then Result := 3
  else Result := 1;
  if Result = 1 then Expect('a')
  else
  begin
    if Result = 4 then Half := TakeName([Settings^.TimeAMString,
      Settings^.TimePMString]) else Half := TakeName(Copy(Pattern, 1, Result).Split(['/']));
    Parts.Hour := Parts.Hour mod 12 + 12 * (Half - 1);
  end;
end;

procedure TDateScanner.TakeField(Letter: Char; Count: Integer);
begin
  with Settings^ do
    case Letter of
      'Y': TakeYear(Count);
      'M': if Count <= 2 then Parts.Month := TakeNumber(2) else if Count = 3 then
        Parts.Month := TakeName(ShortMonthNames) else Parts.Month := TakeName(LongMonthNames);
      'D':
        case Count of
          1, 2: Parts.Day := TakeNumber(2);
          3: TakeName(ShortDayNames);
          4: TakeName(LongDayNames);
        else
          Scan(BoolToStr(Count = 5, ShortDateFormat, LongDateFormat));
        end;
      'H': Parts.Hour := TakeNumber(2);
      'N': Parts.Minute := TakeNumber(2);
      'S': Parts.Second := TakeNumber(2);
      'Z': Parts.MilliSecond := TakeNumber(3);
      'T': Scan(BoolToStr(Count = 1, ShortTimeFormat, LongTimeFormat));
      'C':
        begin
          Scan(ShortDateFormat);
          if Position <= Length(Text) then Scan(' ' + LongTimeFormat);
        end;
    end;
end;

procedure TDateScanner.Scan(const Pattern: string);
var
  Index, Count: SizeInt;
  Letter, Previous, Quote: Char;
begin
  Previous := ' ';
  Quote := #0;
  Index := 1;
  while Index <= Length(Pattern) do
  begin
    PatternPosition := Index;
    Letter := UpCase(Pattern[Index]);
    Count := 1;
    if Letter = Quote then Quote := #0
    else if Quote <> #0 then Expect(Letter)
    else
      case Letter of
        '''', '"': Quote := Letter;
        '/': Expect(Settings^.DateSeparator);
        ':': Expect(Settings^.TimeSeparator);
        '?': Inc(Position);
        #9: while (Position <= Length(Text)) and (Text[Position] in [#9, #10, #13, ' ']) do Inc(Position);
        'A': Count := TakeMeridiem(Copy(Pattern, Index, 5));
        'C', 'D', 'H', 'M', 'N', 'S', 'T', 'Y', 'Z':
          begin
            while UpCase(PChar(Pattern)[Index + Count - 1]) = Letter do Inc(Count);
            if (Letter = 'M') and (Previous = 'H') then TakeField('N', Count) else TakeField(Letter, Count);
            Previous := Letter;
          end;
      else
        Expect(Letter);
      end;
    Inc(Index, Count);
  end;
end;

function ScanDateTime(const Pattern, S: string; const Fmt: TFormatSettings; StartPos: Integer): TDateTime;
var
  Scanner: TDateScanner;
begin
  Scanner := Default(TDateScanner);
  Scanner.Text := S;
  Scanner.Position := StartPos;
  Scanner.Settings := @Fmt;
  Scanner.Scan(Pattern);
  with Scanner.Parts do
  begin
    Result := EncodeTimeInterval(Hour, Minute, Second, MilliSecond);
    if (Year > 0) and (Month > 0) and (Day > 0) then Result := FromLinear(EncodeDate(Year, Month, Day) + Result);
  end;
end;

function ScanDateTime(const Pattern, S: string; StartPos: Integer): TDateTime;
begin
  Result := ScanDateTime(Pattern, S, DefaultFormatSettings, StartPos);
end;
