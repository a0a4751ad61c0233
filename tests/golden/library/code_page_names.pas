{ Code pages by their names, raw strings joined for a declared one, and comparisons of case mappings. }
{$mode objfpc}{$H+}
uses SysUtils, UnicodeData;

procedure ShowPage(const Text: UTF8String);
begin
  WriteLn(StringCodePage(Text));
end;

var
  Raw: RawByteString;
begin
  WriteLn(CodePageNameToCodePage('UTF-16LE'), ' ', CodePageNameToCodePage('latin1'), ' ', CodePageNameToCodePage('utf'));
  WriteLn(CodePageToCodePageName(1200), ' ', CodePageToCodePageName(28605), ' [', CodePageToCodePageName(7), ']');
  Raw := StringOfChar('a', 2);
  SetCodePage(Raw, 1252, False);
  ShowPage(Raw + Raw);
  WriteLn(GetProps(Ord('A'))^.SimpleLowerCase <> 0, ' ', GetProps(Ord('A'))^.SimpleLowerCase > 97);
end.
