{ targets: x86_64 i386 }
{ Floating-point numbers and money to text and back. }
program floats;

{$mode objfpc}{$H+}

uses
  SysUtils, Math;

const
  Values: array[0..17] of Double = (0, 1, -1, 0.5, 0.125, -0.75, 1234.5678, -1234567.891, 1e-5, 1.5e-6, 999.9996, 1e15,
    123456789012345, 1e20, 2.5e-100, 0.1, 2.675, 0.006);
  Pictures: array[0..15] of string = ('', '0', '#', '0.00', '0.0#', '#,##0.00', '000,000', '0.0#E+00', '0.##e-0',
    '0.00;(0.00);nil', '0.0;-0;zero', '"n="0" m"', '00-00', '.00', '0.0##', '00.0E+0');
  Texts: array[0..8] of string = ('1.5', ' 2e3 ', '1,5', '', '.5', '5.', '-0.25E-2', '1e', 'abc');

var
  Value: Double;
  Text: string;
  Form: TFloatFormat;
  Decimal: TFloatRec;
  Money: Currency;
  Settings: TFormatSettings;
begin
  for Value in Values do
  begin
    WriteLn(FloatToStr(Value), ' ', FloatToStr(Single(Value)), ' ', FloatToStr(Extended(Value)));
    for Form in TFloatFormat do
      WriteLn(FloatToStrF(Value, Form, 7, 2), ' ', FloatToStrF(Value, Form, 3, 0), ' ', FloatToStrF(Value, Form, 15, 4));
    WriteLn(Format('%g|%e|%f|%n|%m|%.3g|%.3e|%10.1f|%-8.0f|', [Value, Value, Value, Value, Value, Value, Value, Value, Value]));
    FloatToDecimal(Decimal, Value, 6, 200);
    WriteLn(PChar(@Decimal.Digits[0]), ' ', Decimal.Exponent, ' ', Decimal.Negative);
    if Abs(Value) < 1e14 then
    begin
      for Text in Pictures do
        WriteLn(Text, ' ', FormatFloat(Text, Value));
      Money := Value;
      WriteLn(CurrToStr(Money), ' ', FloatToStr(Money), ' ', FormatCurr('#,##0.000', Money), Format(' %m %g %e', [Money, Money, Money]));
    end;
  end;
  WriteLn(FloatToStr(NaN), FloatToStr(Infinity), FloatToStr(NegInfinity), Format('%f %e %n', [Infinity, NaN, NegInfinity]));
  for Text in Texts do
    WriteLn(FloatToStr(StrToFloatDef(Text, -99)), ' ', CurrToStr(StrToCurrDef(Text, -99)));
  Settings := DefaultFormatSettings;
  Settings.DecimalSeparator := ',';
  Settings.ThousandSeparator := '.';
  WriteLn(FormatFloat('#,##0.00', 1234567.891, Settings), ' ', FloatToStr(StrToFloat('1,25', Settings), Settings));
  WriteLn(TryStrToFloat('1.25', Value, Settings), ' ', Value.IsNan, ' ', Double(6).Exponent, ' ', Double(6).Mantissa);
end.
