{ Unicode properties, case and decomposition. }
program characters;
{$mode objfpc}{$H+}
uses
  Character, UnicodeData;

procedure Show(const S: UnicodeString);
var
  C: UnicodeChar;
begin
  for C in S do
    Write(HexStr(Ord(C), 4), ' ');
  WriteLn;
end;

const
  Samples: UnicodeString = 'aZ5 _+'#9#$BD#$1C5#$301#$416#$4E2D#$2167#$20AC#$E000;
var
  C: UnicodeChar;
begin
  for C in Samples do
    WriteLn(GetUnicodeCategory(C), ' ', IsLetter(C), ' ', IsWhiteSpace(C), ' ', IsSymbol(C), ' ',
      Ord(ToUpper(C)), ' ', Ord(TCharacter.ToLower(C)), ' ', GetProps(Ord(C))^.CCC);
  WriteLn(GetNumericValue(#$BD + UnicodeString('x'), 1):0:2, ' ', GetNumericValue(#$2167):0:0);
  Show(ToLower(ConvertFromUtf32($10400) + 'Q'));
  Show(NormalizeNFD(#$1EA5#$323'x'#$212B));
end.
