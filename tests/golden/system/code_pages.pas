{ Conversions among code pages and UTF-16, with cwstring. }
program code_pages;
{$mode objfpc}{$H+}
uses
  cwstring;
type
  TCyrillic = type AnsiString(1251);
  TDos = type AnsiString(866);

procedure Show(const S: RawByteString);
var
  C: Char;
begin
  Write(StringCodePage(S), ':');
  for C in S do
    Write(' ', HexStr(Ord(C), 2));
  WriteLn;
end;

var
  Wide: UnicodeString;
  Cyrillic: TCyrillic;
  Dos: TDos;
  Utf8: UTF8String;
  Raw: RawByteString;
begin
  Wide := #$416#$44F'z';
  Cyrillic := Wide;
  Dos := Cyrillic;
  Utf8 := Dos;
  Show(Cyrillic);
  Show(Dos);
  Show(Utf8);
  WriteLn(Cyrillic = Dos, ' ', UnicodeString(Utf8) = Wide, ' ', Pos(RawByteString(Dos), Utf8));
  Cyrillic := Dos + Utf8;
  Show(Cyrillic);
  Raw := Utf8;
  SetCodePage(Raw, 1251);
  Show(Raw);
  SetCodePage(Raw, 866, False);
  Show(Raw);
  Wide := #$D83D#$DE00#$20AC;
  Show(UTF8Encode(Wide));
  WriteLn(Length(UnicodeStringToUCS4String(Wide)), ' ', UTF8Decode(UTF8Encode(Wide)) = Wide);
end.
