{ Set constructors and operators, between sets of different sizes too. }
program sets;
{$mode objfpc}

type
  TSmall = set of 0..7;
  TWide = set of Byte;
const
  Vowels = ['a', 'e', 'i', 'o', 'u'];
  Consonants = ['a'..'z'] - Vowels;

procedure Show(const s: TWide);
var
  b: Byte;
begin
  for b in s do Write(b, ' ');
  WriteLn('.');
end;

var
  small: TSmall = [1, 2];
  wide: TWide = [2, 200];
  n: LongInt = 300;
  low: Byte = 4;
begin
  Show(small + wide); Show(small * wide); Show(wide - small); Show(small >< wide);
  Show(small + [100]); Show([low..low + 2, 9]); Show([]);
  WriteLn(small <= [0..3], ' ', wide >= [200], ' ', small = [2, 1], ' ', small <> [], ' ', n in wide, ' ', n in [low]);
  WriteLn('e' in Vowels, ' ', 'e' in Consonants, ' ', Vowels <= ['a'..'z'], ' ', True in [False]);
end.
