{ SysUtils on text: case, comparison, search, UTF-8, and numbers to and from strings. }
program texts;
{$mode objfpc}{$H+}{$Q-}{$R-}
uses
  SysUtils;
var
  line, upper, mixed: string;
  turn: Integer;
  sum: Int64;
begin
  line := '';
  mixed := '';
  for turn := 1 to 6 do
  begin
    line := line + 'a quick brown fox jumps over the lazy dog ';
    mixed := mixed + 'na'#$C3#$AF've caf'#$C3#$A9' for 5 '#$E2#$82#$AC' ';
  end;
  sum := 0;
  for turn := 1 to 200000 do
  begin
    upper := UpperCase(line);
    Inc(sum, Ord(SameText(line, upper)) + Ord(CompareStr(line, LowerCase(upper)) = 0) + Pos('lazy cat', line));
    Inc(sum, Length(UTF8Encode(UTF8Decode(line))) + Length(UTF8Encode(UTF8Decode(mixed))));
    Inc(sum, StrToInt(IntToStr(turn * 977)) + Round(StrToFloat(FloatToStr(turn / 8))));
    Inc(sum, Length(Format('%d of %s', [turn, Copy(line, 3, 5)])));
  end;
  WriteLn(sum);
end.
