{ SetString gives a string the code page of its variable's type. }
program SetStrings;

{$mode objfpc}
{$H+}

type
  TCyrillic = type AnsiString(1251);

var
  Utf8: UTF8String;
  Cyrillic: TCyrillic;
  Wide: UnicodeString;
  Short: string[3];

begin
  SetString(Cyrillic, 'abc', 2);
  WriteLn(Cyrillic, ' ', StringCodePage(Cyrillic));
  SetString(Wide, PChar('xyz'), 2);
  SetString(Utf8, PWideChar(Wide), 2);
  WriteLn(Utf8, ' ', StringCodePage(Utf8));
  SetString(Short, 'abcdef', 6);
  WriteLn(Short);
end.
