{ In a source that names its code page, AnsiString and the strings of that page are one type. }
{$mode objfpc}{$H+}{$codepage utf8}
type
  TTexts = array of UTF8String;

procedure Shout(var Text: UTF8String);
begin
  Text := Text + '!';
end;

procedure Grow(var Texts: TTexts);
begin
  SetLength(Texts, 2);
end;

procedure Count(const Texts: array of UTF8String);
begin
  WriteLn(Length(Texts));
end;

var
  Plain: AnsiString;
  Wide: UTF8String;
  Several: array of AnsiString;
begin
  Str(12, Plain);
  Wide := Plain;
  WriteLn(Pointer(Wide) = Pointer(Plain));
  Shout(UTF8String(Plain));
  WriteLn(Plain);
  Grow(Several);
  Count(Several);
end.
