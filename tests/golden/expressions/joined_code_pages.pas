{ Text that is joined for a raw string takes the code page that its parts declare. }
{$mode objfpc}{$H+}
procedure ShowPage(const Text: RawByteString);
begin
  WriteLn(StringCodePage(Text));
end;

var
  Plain: AnsiString;
  Wide: UTF8String = 'b';
  Raw: RawByteString;
begin
  DefaultSystemCodePage := 1252;
  Plain := StringOfChar('a', 1);
  Raw := Plain + Wide;
  ShowPage(Raw);
  ShowPage(Wide + Plain[1]);
  ShowPage(Plain + Plain);
end.
