{ Floating-point numbers and money to text and back. The digits come from Str and Val. }

type
  TFloatFormat = (ffGeneral, ffExponent, ffFixed, ffNumber, ffCurrency);
  TFloatValue = (fvExtended, fvCurrency, fvSingle, fvReal, fvDouble, fvComp);

  { The number is 0.Digits times ten to the power Exponent. }
  TFloatRec = record
    Exponent: Integer;
    Negative: Boolean;
    Digits: array[0..18] of Char;
  end;

const
  MinDateTime: TDateTime = -693593.99999999;
  MaxDateTime: TDateTime = 2958465.99999999;
{$ifdef FPC_HAS_TYPE_EXTENDED}
  MinCurrency: Currency = -922337203685477.5808;
  MaxCurrency: Currency = 922337203685477.5807;
{$else}
  MinCurrency: Currency = -922337203685477.0;
  MaxCurrency: Currency = 922337203685477.0;
{$endif}

{$ifdef FPC_HAS_TYPE_EXTENDED}
function FloatToStrF(Value: Extended; Format: TFloatFormat; Precision, Digits: Integer): string;
function FloatToStrF(Value: Extended; Format: TFloatFormat; Precision, Digits: Integer;
  const FormatSettings: TFormatSettings): string;
function FloatToStr(Value: Extended): string;
function FloatToStr(Value: Extended; const FormatSettings: TFormatSettings): string;
{$endif}
function FloatToStrF(Value: Double; Format: TFloatFormat; Precision, Digits: Integer): string;
function FloatToStrF(Value: Double; Format: TFloatFormat; Precision, Digits: Integer;
  const FormatSettings: TFormatSettings): string;
function FloatToStr(Value: Double): string;
function FloatToStr(Value: Double; const FormatSettings: TFormatSettings): string;
function FloatToStrF(Value: Single; Format: TFloatFormat; Precision, Digits: Integer): string;
function FloatToStrF(Value: Single; Format: TFloatFormat; Precision, Digits: Integer;
  const FormatSettings: TFormatSettings): string;
function FloatToStr(Value: Single): string;
function FloatToStr(Value: Single; const FormatSettings: TFormatSettings): string;
function FloatToStrF(Value: Currency; Format: TFloatFormat; Precision, Digits: Integer): string;
function FloatToStrF(Value: Currency; Format: TFloatFormat; Precision, Digits: Integer;
  const FormatSettings: TFormatSettings): string;
function FloatToStr(Value: Currency): string;
function FloatToStr(Value: Currency; const FormatSettings: TFormatSettings): string;
function FloatToStrF(Value: Comp; Format: TFloatFormat; Precision, Digits: Integer): string;
function FloatToStrF(Value: Comp; Format: TFloatFormat; Precision, Digits: Integer;
  const FormatSettings: TFormatSettings): string;
function FloatToStr(Value: Comp): string;
function FloatToStr(Value: Comp; const FormatSettings: TFormatSettings): string;
{$ifndef FPC_COMP_IS_INT64}
function FloatToStrF(Value: Int64; Format: TFloatFormat; Precision, Digits: Integer): string;
function FloatToStrF(Value: Int64; Format: TFloatFormat; Precision, Digits: Integer;
  const FormatSettings: TFormatSettings): string;
function FloatToStr(Value: Int64): string;
function FloatToStr(Value: Int64; const FormatSettings: TFormatSettings): string;
{$endif}
function FloatToText(Buffer: PChar; Value: Extended; Format: TFloatFormat; Precision, Digits: Integer): LongInt;
function FloatToText(Buffer: PChar; Value: Extended; Format: TFloatFormat; Precision, Digits: Integer;
  const FormatSettings: TFormatSettings): LongInt;
function CurrToStrF(Value: Currency; Format: TFloatFormat; Digits: Integer): string;
function CurrToStrF(Value: Currency; Format: TFloatFormat; Digits: Integer;
  const FormatSettings: TFormatSettings): string;
function CurrToStr(Value: Currency): string;
function CurrToStr(Value: Currency; const FormatSettings: TFormatSettings): string;
procedure FloatToDecimal(out Result: TFloatRec; const Value; ValueType: TFloatValue; Precision, Decimals: Integer);
procedure FloatToDecimal(out Result: TFloatRec; Value: Extended; Precision, Decimals: Integer);

function TextToFloat(Buffer: PChar; out Value; ValueType: TFloatValue; const FormatSettings: TFormatSettings): Boolean;
function TextToFloat(Buffer: PChar; out Value; ValueType: TFloatValue): Boolean;
function TextToFloat(Buffer: PChar; out Value: Extended): Boolean;
function TextToFloat(Buffer: PChar; out Value: Extended; const FormatSettings: TFormatSettings): Boolean;
function TryStrToFloat(const S: string; out Value: Single): Boolean;
function TryStrToFloat(const S: string; out Value: Single; const FormatSettings: TFormatSettings): Boolean;
function TryStrToFloat(const S: string; out Value: Double): Boolean;
function TryStrToFloat(const S: string; out Value: Double; const FormatSettings: TFormatSettings): Boolean;
{$ifdef FPC_HAS_TYPE_EXTENDED}
function TryStrToFloat(const S: string; out Value: Extended): Boolean;
function TryStrToFloat(const S: string; out Value: Extended; const FormatSettings: TFormatSettings): Boolean;
{$endif}
function StrToFloat(const S: string): Extended;
function StrToFloat(const S: string; const FormatSettings: TFormatSettings): Extended;
function StrToFloatDef(const S: string; const Default: Extended): Extended;
function StrToFloatDef(const S: string; const Default: Extended; const FormatSettings: TFormatSettings): Extended;
function TryStrToCurr(const S: string; out Value: Currency): Boolean;
function TryStrToCurr(const S: string; out Value: Currency; const FormatSettings: TFormatSettings): Boolean;
function StrToCurr(const S: string): Currency;
function StrToCurr(const S: string; const FormatSettings: TFormatSettings): Currency;
function StrToCurrDef(const S: string; Default: Currency): Currency;
function StrToCurrDef(const S: string; Default: Currency; const FormatSettings: TFormatSettings): Currency;
function TryFloatToCurr(const Value: Extended; var AResult: Currency): Boolean;
function FloatToCurr(const Value: Extended): Currency;
function FloatToDateTime(const Value: Extended): TDateTime;
