{ Conversions and comparisons that may not do what was meant. }
program conversions;
{$mode objfpc}{$H+}

type
  TApple = class end;
  TPear = class end;
var
  wide: UnicodeString = '';
  narrow: AnsiString = '';
  tiny: string[2];
  small: Byte = 0;
  apple: TApple = nil;
begin
  narrow := wide;
  wide := narrow;
  narrow := AnsiString(wide);
  tiny := 'three';
  small := 300;
  WriteLn(small = 300, -1 < small, TPear(apple) = nil);
  Str(small, wide);
  Val(wide, small);
  WriteStr(wide, small);
  ReadStr(wide, small);
end.
