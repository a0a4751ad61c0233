{ Other ways to count time. Offsets are minutes east of UTC. }

function UniversalTimeToLocal(UT: TDateTime): TDateTime;
function UniversalTimeToLocal(UT: TDateTime; TZOffset: Integer): TDateTime;
function LocalTimeToUniversal(LT: TDateTime): TDateTime;
function LocalTimeToUniversal(LT: TDateTime; TZOffset: Integer): TDateTime;
function DateTimeToJulianDate(const AValue: TDateTime): Double;
function TryJulianDateToDateTime(const AValue: Double; out ADateTime: TDateTime): Boolean;
function JulianDateToDateTime(const AValue: Double): TDateTime;
function DateTimeToModifiedJulianDate(const AValue: TDateTime): Double;
function ModifiedJulianDateToDateTime(const AValue: Double): TDateTime;
function TryModifiedJulianDateToDateTime(const AValue: Double; out ADateTime: TDateTime): Boolean;
function DateTimeToUnix(const AValue: TDateTime; AInputIsUTC: Boolean = True): Int64;
function UnixToDateTime(const AValue: Int64; AReturnUTC: Boolean = True): TDateTime;
function UnixTimeStampToMac(const AValue: Int64): Int64;
function MacTimeStampToUnix(const AValue: Int64): Int64;
function DateTimeToMac(const AValue: TDateTime): Int64;
function MacToDateTime(const AValue: Int64): TDateTime;
function DateTimeToDosDateTime(const AValue: TDateTime): LongInt;
function DosDateTimeToDateTime(AValue: LongInt): TDateTime;
function TryISOStrToDate(const AString: string; out OutDate: TDateTime): Boolean;
{ A time zone is allowed and ignored. Of a fraction, milliseconds are kept. }
function TryISOStrToTime(const AString: string; out OutTime: TDateTime): Boolean;
function TryISOStrToDateTime(const AString: string; out OutDateTime: TDateTime): Boolean;
{ As in FPC, the result is the minutes to add to reach UTC. }
function TryISOTZStrToTZOffset(const TZ: string; out TZOffset: Integer): Boolean;
function DateToISO8601(const ADate: TDateTime; AInputIsUTC: Boolean = True): string;
function TryISO8601ToDate(const DateString: string; out ADateTime: TDateTime; ReturnUTC: Boolean = True): Boolean;
function ISO8601ToDate(const DateString: string; ReturnUTC: Boolean = True): TDateTime;
function ISO8601ToDateDef(const DateString: string; ADefault: TDateTime; ReturnUTC: Boolean = True): TDateTime;
function ISO8601ToDateDef(const DateString: string; ReturnUTC: Boolean; ADefault: TDateTime): TDateTime; deprecated;
