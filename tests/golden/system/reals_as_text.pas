{ Reals print and parse as under FPC. }
program reals_as_text;
{$mode objfpc}{$H+}
const
  Doubles: array[0..15] of Double = (0, 0.1, -0.1, 0.5, 2.5, 1.005, 2.675, 9.9999, -0.001, 1e22, 1e23,
    1e300, 5e-324, 1.24993, 1.64988, 1.7976931348623157e308);
  Singles: array[0..3] of Single = (0.1, 1.005, 1e20, 1e-40);
  Amounts: array[0..3] of Currency = (0, 1.005, -12345.6789, 0.05);
  Texts: array[0..16] of string = ('', ' 1', '1 ', '-', '1.', '.5', '.', '1e', '1e5', '1.5x', '-0',
    '2.2250738585072011e-308', '123456789012345678901234567890', '$10', 'inf', '-Inf',
    'infinity');
var
  D: Double;
  S: Single;
  C: Currency;
  Text: string;
  Code: Integer;
begin
  for D in Doubles do
    WriteLn(D, '|', D:0, '|', D:12, '|', D:0:0, '|', D:0:1, '|', D:8:2, '|', D:0:20);
  for S in Singles do
    WriteLn(S, '|', S:12, '|', S:0:2);
  for C in Amounts do
    WriteLn(C, '|', C:12, '|', C:0:0, '|', C:9:2, '|', C:0:6);
  for Text in Texts do
  begin
    Val(Text, D, Code);
    WriteLn('"', Text, '" ', D, ' ', Code);
  end;
  Val('-1.23456', C, Code);
  WriteLn(C:0:4, ' ', Code);
end.
