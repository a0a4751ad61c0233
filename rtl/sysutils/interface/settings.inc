{ How numbers, money and dates are written. }

type
  TMonthNameArray = array[1..12] of string;
  TWeekNameArray = array[1..7] of string;

  TFormatSettings = record
    CurrencyFormat, NegCurrFormat: Byte;
    ThousandSeparator, DecimalSeparator: Char;
    CurrencyDecimals: Byte;
    DateSeparator, TimeSeparator, ListSeparator: Char;
    CurrencyString, ShortDateFormat, LongDateFormat: string;
    TimeAMString, TimePMString, ShortTimeFormat, LongTimeFormat: string;
    ShortMonthNames, LongMonthNames: TMonthNameArray;
    ShortDayNames, LongDayNames: TWeekNameArray;
    TwoDigitYearCenturyWindow: Word;
  end;

  TSysLocale = record
    DefaultLCID, PriLangID, SubLangID: Integer;
    case Byte of
      1: (FarEast, MiddleEast: Boolean);
      2: (MBCS, RightToLeft: Boolean);
  end;

var
  DefaultFormatSettings: TFormatSettings = (
    CurrencyFormat: 1; NegCurrFormat: 5; ThousandSeparator: ','; DecimalSeparator: '.'; CurrencyDecimals: 2;
    DateSeparator: '-'; TimeSeparator: ':'; ListSeparator: ','; CurrencyString: '$';
    ShortDateFormat: 'd/m/y'; LongDateFormat: 'dd" "mmmm" "yyyy'; TimeAMString: 'AM'; TimePMString: 'PM';
    ShortTimeFormat: 'hh:nn'; LongTimeFormat: 'hh:nn:ss';
    ShortMonthNames: ('Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec');
    LongMonthNames: ('January', 'February', 'March', 'April', 'May', 'June', 'July', 'August', 'September', 'October',
      'November', 'December');
    ShortDayNames: ('Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat');
    LongDayNames: ('Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday');
    TwoDigitYearCenturyWindow: 50);
  FormatSettings: TFormatSettings absolute DefaultFormatSettings;
  SysLocale: TSysLocale;
  TrueBoolStrs, FalseBoolStrs: array of string;

  TwoDigitYearCenturyWindow: Word absolute DefaultFormatSettings.TwoDigitYearCenturyWindow;
  CurrencyFormat: Byte absolute DefaultFormatSettings.CurrencyFormat deprecated;
  NegCurrFormat: Byte absolute DefaultFormatSettings.NegCurrFormat deprecated;
  ThousandSeparator: Char absolute DefaultFormatSettings.ThousandSeparator deprecated;
  DecimalSeparator: Char absolute DefaultFormatSettings.DecimalSeparator deprecated;
  CurrencyDecimals: Byte absolute DefaultFormatSettings.CurrencyDecimals deprecated;
  DateSeparator: Char absolute DefaultFormatSettings.DateSeparator deprecated;
  TimeSeparator: Char absolute DefaultFormatSettings.TimeSeparator deprecated;
  ListSeparator: Char absolute DefaultFormatSettings.ListSeparator deprecated;
  CurrencyString: string absolute DefaultFormatSettings.CurrencyString deprecated;
  ShortDateFormat: string absolute DefaultFormatSettings.ShortDateFormat deprecated;
  LongDateFormat: string absolute DefaultFormatSettings.LongDateFormat deprecated;
  TimeAMString: string absolute DefaultFormatSettings.TimeAMString deprecated;
  TimePMString: string absolute DefaultFormatSettings.TimePMString deprecated;
  ShortTimeFormat: string absolute DefaultFormatSettings.ShortTimeFormat deprecated;
  LongTimeFormat: string absolute DefaultFormatSettings.LongTimeFormat deprecated;
  ShortMonthNames: TMonthNameArray absolute DefaultFormatSettings.ShortMonthNames deprecated;
  LongMonthNames: TMonthNameArray absolute DefaultFormatSettings.LongMonthNames deprecated;
  ShortDayNames: TWeekNameArray absolute DefaultFormatSettings.ShortDayNames deprecated;
  LongDayNames: TWeekNameArray absolute DefaultFormatSettings.LongDayNames deprecated;
