{ Other ways to count time. Offsets are minutes east of UTC. }

const
  ModifiedJulianDelta = 2400000.5;
  { Seconds from 1904, when the clock of the classic Mac OS starts, to 1970. }
  MacDelta = 2082844800;

function UniversalTimeToLocal(UT: TDateTime): TDateTime;
begin
  Result := IncMinute(UT, -GetLocalTimeOffset);
end;

function UniversalTimeToLocal(UT: TDateTime; TZOffset: Integer): TDateTime;
begin
  Result := IncMinute(UT, TZOffset);
end;

function LocalTimeToUniversal(LT: TDateTime): TDateTime;
begin
  Result := IncMinute(LT, GetLocalTimeOffset);
end;

function LocalTimeToUniversal(LT: TDateTime; TZOffset: Integer): TDateTime;
begin
  Result := IncMinute(LT, -TZOffset);
end;

function DateTimeToJulianDate(const AValue: TDateTime): Double;
begin
  Result := Linear(AValue) - JulianEpoch;
end;

function TryJulianDateToDateTime(const AValue: Double; out ADateTime: TDateTime): Boolean;
begin
  ADateTime := FromLinear(AValue + JulianEpoch);
  Result := InRange(ADateTime, MinDateTime, MaxDateTime);
end;

function JulianDateToDateTime(const AValue: Double): TDateTime;
begin
  if not TryJulianDateToDateTime(AValue, Result) then raise EConvertError.CreateFmt(SInvalidJulianDate, [AValue]);
end;

function DateTimeToModifiedJulianDate(const AValue: TDateTime): Double;
begin
  Result := DateTimeToJulianDate(AValue) - ModifiedJulianDelta;
end;

function ModifiedJulianDateToDateTime(const AValue: Double): TDateTime;
begin
  Result := JulianDateToDateTime(AValue + ModifiedJulianDelta);
end;

function TryModifiedJulianDateToDateTime(const AValue: Double; out ADateTime: TDateTime): Boolean;
begin
  Result := TryJulianDateToDateTime(AValue + ModifiedJulianDelta, ADateTime);
end;

function DateTimeToUnix(const AValue: TDateTime; AInputIsUTC: Boolean): Int64;
begin
  with DateTimeToTimeStamp(AValue) do
    Result := Int64(Date - DateDelta - UnixDateDelta) * SecsPerDay + Time div MSecsPerSec;
  if not AInputIsUTC then Inc(Result, GetLocalTimeOffset * SecsPerMin);
end;

function UnixToDateTime(const AValue: Int64; AReturnUTC: Boolean): TDateTime;
begin
  Result := IncSecond(UnixEpoch, AValue);
  if not AReturnUTC then Result := UniversalTimeToLocal(Result);
end;

function UnixTimeStampToMac(const AValue: Int64): Int64;
begin
  Result := AValue + MacDelta;
end;

function MacTimeStampToUnix(const AValue: Int64): Int64;
begin
  Result := AValue - MacDelta;
end;

function DateTimeToMac(const AValue: TDateTime): Int64;
begin
  Result := UnixTimeStampToMac(DateTimeToUnix(AValue));
end;

function MacToDateTime(const AValue: Int64): TDateTime;
begin
  Result := UnixToDateTime(MacTimeStampToUnix(AValue));
end;

function DateTimeToDosDateTime(const AValue: TDateTime): LongInt;
begin
  with PartsOf(AValue) do Result := LongInt((Year - 1980) shl 25 or Month shl 21 or Day shl 16 or Hour shl 11 or
    Minute shl 5 or Second div 2);
end;

function DosDateTimeToDateTime(AValue: LongInt): TDateTime;
begin
  Result := EncodeDateTime(AValue shr 25 and 127 + 1980, AValue shr 21 and 15, AValue shr 16 and
    31, AValue shr 11 and 31, AValue shr 5 and 63, AValue and 31 * 2, 0);
end;

{ The number that Count digits at First spell; High(Word), which no field allows, if they are not all there. }
function DigitsAt(const S: string; First, Count: Integer): Word;
var
  Index: Integer;
begin
  Result := 0;
  for Index := First to First + Count - 1 do
    if (Index <= Length(S)) and (S[Index] in ['0'..'9']) then
      Result := Result * 10 + Ord(S[Index]) - Ord('0') else Exit(High(Word));
end;

{ Cuts the time zone off the time that starts at or after First. }
function TakeZone(var S: string; First: Integer): string;
var
  Start: SizeInt;
begin
  Start := S.IndexOfAny(['Z', '+', '-'], First - 1) + 1;
  if Start = 0 then Exit('');
  Result := Copy(S, Start, Length(S));
  SetLength(S, Start - 1);
end;

function TryISOStrToDate(const AString: string; out OutDate: TDateTime): Boolean;
var
  Dashes: Integer;
begin
  Dashes := Ord(Length(AString) = 10);
  Result := (Length(AString) = 8 + 2 * Dashes) and
    TryEncodeDate(DigitsAt(AString, 1, 4), DigitsAt(AString, 5 + Dashes, 2), DigitsAt(AString, 7 + 2 * Dashes, 2),
    OutDate);
  if not Result then OutDate := 0;
end;

function TryISOStrToTime(const AString: string; out OutTime: TDateTime): Boolean;
var
  Text, Fraction: string;
  Offset, Point: Integer;
begin
  Text := AString;
  Result := TryISOTZStrToTZOffset(TakeZone(Text, 1), Offset);
  Point := Pos('.', Text + '.');
  Fraction := Copy(Text, Point + 1, 3) + '000';
  Text := Copy(Text, 1, Point - 1).Replace(':', '');
  Result := Result and (Length(Text) in [2, 4, 6]) and
    TryEncodeTime(DigitsAt(Text, 1, 2), DigitsAt(Text + '00', 3, 2), DigitsAt(Text + '0000', 5, 2), DigitsAt(Fraction,
    1, 3), OutTime);
  if not Result then OutTime := 0;
end;

function TryISOStrToDateTime(const AString: string; out OutDateTime: TDateTime): Boolean;
var
  Cut: SizeInt;
  TimeOfDay: TDateTime = 0;
begin
  Cut := (AString + 'T').IndexOfAny(['T', ' ']);
  Result := TryISOStrToDate(Copy(AString, 1, Cut), OutDateTime) and ((Cut = Length(AString)) or
    TryISOStrToTime(AString.Substring(Cut + 1), TimeOfDay));
  if Result then OutDateTime := ComposeDateTime(OutDateTime, TimeOfDay) else OutDateTime := 0;
end;

function TryISOTZStrToTZOffset(const TZ: string; out TZOffset: Integer): Boolean;
var
  Digits: string;
begin
  TZOffset := 0;
  if (TZ = '') or (TZ = 'Z') then Exit(True);
  Digits := TZ.Substring(1).Replace(':', '');
  Result := (TZ[1] in ['+', '-']) and (Length(Digits) in [2, 4]) and (DigitsAt(Digits + '00', 1, 4) <> High(Word));
  if Result then TZOffset := (DigitsAt(Digits, 1, 2) * MinsPerHour + DigitsAt(Digits + '00', 3,
    2)) * IfThen(TZ[1] = '+', -1, 1);
end;

function DateToISO8601(const ADate: TDateTime; AInputIsUTC: Boolean): string;
begin
  Result := FormatDateTime('yyyy"-"mm"-"dd"T"hh":"nn":"ss"."zzz', ADate);
  if AInputIsUTC or (GetLocalTimeOffset = 0) then Result := Result + 'Z'
  else Result := Result + Format('%s%.2d:%.2d', [BoolToStr(GetLocalTimeOffset > 0, '-', '+'),
    Abs(GetLocalTimeOffset) div MinsPerHour, Abs(GetLocalTimeOffset) mod MinsPerHour]);
end;

function TryISO8601ToDate(const DateString: string; out ADateTime: TDateTime; ReturnUTC: Boolean): Boolean;
var
  Text: string;
  Offset: Integer;
begin
  Text := DateString;
  Result := TryISOTZStrToTZOffset(TakeZone(Text, 10), Offset) and TryISOStrToDateTime(Text, ADateTime);
  if Result then ADateTime := IncMinute(ADateTime, Offset - GetLocalTimeOffset * Ord(not ReturnUTC));
end;

function ISO8601ToDate(const DateString: string; ReturnUTC: Boolean): TDateTime;
begin
  if not TryISO8601ToDate(DateString, Result, ReturnUTC) then
    raise EConvertError.CreateFmt(SErrInvalidTimeStamp, [DateString]);
end;

function ISO8601ToDateDef(const DateString: string; ADefault: TDateTime; ReturnUTC: Boolean): TDateTime;
begin
  if not TryISO8601ToDate(DateString, Result, ReturnUTC) then Result := ADefault;
end;

function ISO8601ToDateDef(const DateString: string; ReturnUTC: Boolean; ADefault: TDateTime): TDateTime;
begin
  Result := ISO8601ToDateDef(DateString, ADefault, ReturnUTC);
end;
