{ The messages of SysUtils and Variants. Programs compare these texts, so they are those of FPC. }
unit SysConst;

{$mode objfpc}{$H+}

interface

resourcestring
  SAbortError = 'Operation aborted';
  SAbstractError = 'Abstract method called';
  SAccessDenied = 'Access denied';
  SAccessViolation = 'Access violation';
  SArgumentMissing = 'Missing argument in format "%s"';
  SAssertError = '%s (%s, line %d)';
  SAssertionFailed = 'Assertion failed';
  SBusError = 'Bus error or misaligned data access';
  SCannotCreateEmptyDir = 'Cannot create empty directory';
  SCharacterIndexOutOfBounds = 'character index out of bounds [%d]';
  SControlC = 'Control-C hit';
  SDiskFull = 'Disk Full';
  SDispatchError = 'No variant method call dispatch';
  SDivByZero = 'Division by zero';
  SEndOfFile = 'Read past end of file';
  SErrIllegalDateFormatString = '"%s" is not a valid date format string';
  SErrInvalidDateMonthWeek = 'Year %d, month %d, Week %d and day %d is not a valid date.';
  SErrInvalidDateWeek = '%d %d %d is not a valid dateweek';
  SErrInvalidDayOfWeek = '%d is not a valid day of the week';
  SErrInvalidDayOfWeekInMonth = 'Year %d Month %d NDow %d DOW %d is not a valid date';
  SErrInvalidDayOfYear = 'Year %d does not have a day number %d';
  SerrInvalidHourMinuteSecMsec = '%d:%d:%d.%d is not a valid time specification';
  SErrInvalidTimeFormat = '"%s" is not a valid time';
  SErrInvalidTimeStamp = 'Invalid date/timestamp : "%s"';
  SExceptionErrorMessage = 'Exception at %p: %s';
  SExceptionStack = 'Exception stack error';
  SExecuteProcessFailed = 'Failed to execute "%s", error code: %d';
  SExternalException = 'External exception %x';
  SFallbackError = 'An error, whose error code is larger than can be returned to the OS, has occurred';
  SFileNotAssigned = 'File not assigned';
  SFileNotFound = 'File not found';
  SFileNotOpen = 'File not open';
  SFileNotOpenForInput = 'File not open for input';
  SFileNotOpenForOutput = 'File not open for output';
  SFullpattern = 'Couldn''t match entire pattern string. Input too short at pattern position %d.';
  SHHMMError = 'mm in a sequence hh:mm is interpreted as minutes. No longer versions allowed! (Position : %d).';
  SiconvError = 'iconv error';
  SIntfCastError = 'Interface not supported';
  SIntOverflow = 'Arithmetic overflow';
  SInvalidArgIndex = 'Invalid argument index in format "%s"';
  SInvalidBCD = '%x is an invalid BCD value';
  SInvalidBinaryVarOp = 'Invalid variant operation %s %s %s';
  SInvalidBoolean = '"%s" is not a valid boolean.';
  SInvalidCast = 'Invalid type cast';
  SInvalidCount = 'invalid count [%d]';
  SinvalidCurrency = 'Invalid currency: "%s"';
  SInvalidDateTime = '"%s" is not a valid date/time value.';
  SInvalidDateTimeFloat = '%f is not a valid date/time value.';
  SInvalidDestinationArray = 'invalid destination array';
  SInvalidDestinationIndex = 'invalid destination index [%d]';
  SInvalidDrive = 'Invalid drive specified';
  SInvalidFileHandle = 'Invalid file handle';
  SInValidFileName = 'Invalid filename';
  SInvalidFloat = '"%s" is an invalid float';
  SInvalidFormat = 'Invalid format specifier : "%s"';
  SInvalidGUID = '"%s" is not a valid GUID value';
  SInvalidInput = 'Invalid input';
  SInvalidInteger = '"%s" is an invalid integer';
  SInvalidJulianDate = '%f Julian cannot be represented as a DateTime';
  SInvalidOp = 'Invalid floating point operation';
  SInvalidPointer = 'Invalid pointer operation';
  SInvalidUnaryVarOp = 'Invalid variant operation %s %s';
  SInvalidVarCast = 'Invalid variant type cast';
  SInvalidVarNullOp = 'Invalid NULL variant operation';
  SInvalidVarOp = 'Invalid variant operation';
  SInvalidVarOpWithHResultWithPrefix = 'Invalid variant operation (%s%.8x)'+LineEnding+'%s';
  SListCapacityError = 'List capacity (%d) exceeded.';
  SListIndexError = 'List index (%d) out of bounds';
  SLongDayNameFri = 'Friday';
  SLongDayNameMon = 'Monday';
  SLongDayNameSat = 'Saturday';
  SLongDayNameSun = 'Sunday';
  SLongDayNameThu = 'Thursday';
  SLongDayNameTue = 'Tuesday';
  SLongDayNameWed = 'Wednesday';
  SLongMonthNameApr = 'April';
  SLongMonthNameAug = 'August';
  SLongMonthNameDec = 'December';
  SLongMonthNameFeb = 'February';
  SLongMonthNameJan = 'January';
  SLongMonthNameJul = 'July';
  SLongMonthNameJun = 'June';
  SLongMonthNameMar = 'March';
  SLongMonthNameMay = 'May';
  SLongMonthNameNov = 'November';
  SLongMonthNameOct = 'October';
  SLongMonthNameSep = 'September';
  SMissingWStringManager = 'Widestring manager not available. Recompile program with appropriate manager.';
  SNoArrayMatch = 'Can''t match any allowed value at pattern position %d, string position %d.';
  SNoCharMatch = 'Mismatch char "%s" <> "%s" at pattern position %d, string position %d.';
  SNoDynLibsSupport = 'Dynamic libraries not supported. Recompile program with dynamic library driver.';
  SNoError = 'No error.';
  SNoThreadSupport = 'Threads not supported. Recompile program with thread driver.';
  SNoToolserver = 'Toolserver is not installed, cannot execute Tool';
  SNotValidCodePageName = '%s is not a valid code page name';
  SObjectCheckError = 'Object reference is Nil';
  SOSError = 'System error, (OS Code %d):'+LineEnding+'%s';
  SOutOfMemory = 'Out of memory';
  SOverflow = 'Floating point overflow';
  SParamIsNegative = 'Parameter "%s" cannot be negative.';
  SPatternCharMismatch = 'Pattern mismatch char "%s" at position %d.';
  SPrivilege = 'Privileged instruction';
  SRangeError = 'Range check error';
  SSafecallException = 'Exception in safecall method';
  SShortDayNameFri = 'Fri';
  SShortDayNameMon = 'Mon';
  SShortDayNameSat = 'Sat';
  SShortDayNameSun = 'Sun';
  SShortDayNameThu = 'Thu';
  SShortDayNameTue = 'Tue';
  SShortDayNameWed = 'Wed';
  SShortMonthNameApr = 'Apr';
  SShortMonthNameAug = 'Aug';
  SShortMonthNameDec = 'Dec';
  SShortMonthNameFeb = 'Feb';
  SShortMonthNameJan = 'Jan';
  SShortMonthNameJul = 'Jul';
  SShortMonthNameJun = 'Jun';
  SShortMonthNameMar = 'Mar';
  SShortMonthNameMay = 'May';
  SShortMonthNameNov = 'Nov';
  SShortMonthNameOct = 'Oct';
  SShortMonthNameSep = 'Sep';
  SSigQuit = 'SIGQUIT signal received.';
  SStackOverflow = 'Stack overflow';
  SThreadError = 'Thread error';
  STooManyOpenFiles = 'Too many open files';
  SUnderflow = 'Floating point underflow';
  SUnknown = 'Unknown run-time error code: ';
  SUnknownErrorCode = 'Unknown error code: %d';
  SUnKnownRunTimeError = 'Unknown Run-Time error : %3.3d';
  SUnkOSError = 'An operating system call failed.';
  SVarArrayBounds = 'Variant array bounds error';
  SVarArrayCreate = 'Variant array cannot be created';
  SVarArrayLocked = 'Variant array locked';
  SVarBadType = 'Invalid variant type';
  SVarInvalid = 'Invalid argument';
  SVarInvalid1 = 'Invalid argument: %s';
  SVarNotArray = 'Variant doesn''t contain an array';
  SVarNotImplemented = 'Operation not supported';
  SVarOutOfMemory = 'Variant operation ran out memory';
  SVarOverflow = 'Variant overflow';
  SVarParamNotFound = 'Variant Parameter not found';
  SVarTypeAlreadyUsedWithPrefix = 'Custom variant type (%s%.4x) already used by %s';
  SVarTypeConvertOverflow = 'Overflow while converting variant of type (%s) into type (%s)';
  SVarTypeCouldNotConvert = 'Could not convert variant of type (%s) into type (%s)';
  SVarTypeNotUsableWithPrefix = 'Custom variant type (%s%.4x) is not usable';
  SVarTypeOutOfRangeWithPrefix = 'Custom variant type (%s%.4x) is out of range';
  SVarTypeRangeCheck1 = 'Range check error for variant of type (%s)';
  SVarTypeRangeCheck2 = 'Range check error while converting variant of type (%s) into type (%s)';
  SVarTypeTooManyCustom = 'Too many custom variant types have been registered';
  SVarUnexpected = 'Unexpected variant error';
  SZeroDivide = 'Floating point division by zero';

{ The message for a run-time error number. }
function GetRunError(Errno: Word): string;

implementation

const
  RunErrors: array[0..47] of record Code: Word; Text: PString; end = (
    (Code: 0; Text: @SNoError), (Code: 1; Text: @SOutOfMemory),
    (Code: 2; Text: @SFileNotFound), (Code: 3; Text: @SInvalidFileName),
    (Code: 4; Text: @STooManyOpenFiles), (Code: 5; Text: @SAccessDenied),
    (Code: 6; Text: @SInvalidFileHandle), (Code: 15; Text: @SInvalidDrive),
    (Code: 100; Text: @SEndOfFile), (Code: 101; Text: @SDiskFull),
    (Code: 102; Text: @SFileNotAssigned), (Code: 103; Text: @SFileNotOpen),
    (Code: 104; Text: @SFileNotOpenForInput), (Code: 105; Text: @SFileNotOpenForOutput),
    (Code: 106; Text: @SInvalidInput), (Code: 200; Text: @SDivByZero),
    (Code: 201; Text: @SRangeError), (Code: 202; Text: @SStackOverflow),
    (Code: 203; Text: @SOutOfMemory), (Code: 204; Text: @SInvalidPointer),
    (Code: 205; Text: @SOverflow), (Code: 206; Text: @SUnderflow),
    (Code: 207; Text: @SInvalidOp), (Code: 208; Text: @SZeroDivide),
    (Code: 210; Text: @SObjectCheckError), (Code: 211; Text: @SAbstractError),
    (Code: 212; Text: @SExternalException), (Code: 214; Text: @SBusError),
    (Code: 215; Text: @SIntOverflow), (Code: 216; Text: @SAccessViolation),
    (Code: 217; Text: @SControlC), (Code: 218; Text: @SPrivilege),
    (Code: 219; Text: @SInvalidCast), (Code: 220; Text: @SInvalidVarCast),
    (Code: 221; Text: @SInvalidVarOp), (Code: 222; Text: @SDispatchError),
    (Code: 223; Text: @SVarArrayCreate), (Code: 224; Text: @SVarNotArray),
    (Code: 225; Text: @SVarArrayBounds), (Code: 227; Text: @SAssertionFailed),
    (Code: 228; Text: @SIntfCastError), (Code: 229; Text: @SSafecallException),
    (Code: 231; Text: @SExceptionStack), (Code: 232; Text: @SNoThreadSupport),
    (Code: 233; Text: @SSigQuit), (Code: 234; Text: @SMissingWStringManager),
    (Code: 235; Text: @SNoDynLibsSupport), (Code: 255; Text: @SFallbackError));

function GetRunError(Errno: Word): string;
var
  Index: Integer;
begin
  for Index := 0 to High(RunErrors) do
    if RunErrors[Index].Code = Errno then Exit(RunErrors[Index].Text^);
  Str(Errno: 3, Result);
  Result := SUnknown + Result;
end;

end.
