{ Without cwstring the system's code page is UTF-8, and case follows Unicode. FPC loses characters here. }
program unicode_built_in;
{$mode objfpc}{$H+}
var
  Wide: UnicodeString;
  Narrow: AnsiString;
begin
  Wide := #$E9#$44F#$20AC;
  Narrow := AnsiString(Wide);
  WriteLn(Length(Narrow), ' ', UnicodeString(Narrow) = Wide);
  WriteLn(Wide:4, UpCase(Wide), LowerCase(UpCase(Wide)));
end.
