{ The type of a concatenation, and conversions among the kinds of text. }
program strings;
{$mode objfpc}{$H+}

const
  Greeting = 'Hello' + ', ' + 'world' + '!';
  Return = ^M;
var
  short: ShortString;
  tiny: string[3];
  long: string;
  wide: UnicodeString;
  letters: array[0..7] of Char;
  utf8: UTF8String;
  i: LongInt = 3;
begin
  short := StringOfChar('a', 200);
  WriteLn(Length(short + short), ' ', Length(short + 'bc' + short), ' ', Greeting[2], ' ', Greeting[i], ' ', Ord(Return));
  tiny := Greeting;
  letters := 'abc';
  long := letters + tiny + 'x';
  wide := long + #$0416;
  utf8 := #$0416#$20AC;
  WriteLn(long, ' ', Length(wide), ' ', Ord(wide[8]), ' ', Length(utf8), ' ', StringCodePage(utf8));
  WriteLn(letters = 'abc', ' ', tiny < long, ' ', 'abc' < 'abd', ' ', long[1] = 'a', ' ', wide > 'abc');
end.
