{ Val, Str, the other bases, and Random's sequence. }
program ordinals_as_text;
{$mode objfpc}{$H+}
type
  TFruit = (Apple, Apricot);
const
  Texts: array[0..17] of string = ('', ' 1', '1 ', '+1', '-1', '--1', '$ff', '-$1', '0x10', '%101',
    '&17', '$', '9223372036854775807', '9223372036854775808', '-9223372036854775808',
    '18446744073709551616', '$FFFFFFFFFFFFFFFF', '$1FFFFFFFFFFFFFFFF');
var
  Text: string;
  Short: string[4];
  Signed: Int64;
  Unsigned: QWord;
  Fruit: TFruit;
  Code: Integer;
begin
  for Text in Texts do
  begin
    Val(Text, Signed, Code);
    Write('"', Text, '" ', Signed, ' ', Code);
    Val(Text, Unsigned, Code);
    WriteLn(' ', Unsigned, ' ', Code);
  end;
  Val('APRICOT', Fruit, Code);
  WriteLn(Fruit:9, '|', Code, '|', True:6, '|', 'a':3, '|', -5:4);
  Val('apricots', Fruit, Code);
  WriteLn(Code);
  Str(123456, Short);
  WriteLn(Short, ' ', HexStr(-2, 8), ' ', OctStr(64, 4), ' ', BinStr(5, 6));
  WriteStr(Text, 1:3, Apple, 2.5:5:1);
  ReadStr('42 apricot', Signed, Fruit);
  WriteLn(Text, ' ', Signed, ' ', Fruit);
  RandSeed := 42;
  Write(Random(1000), ' ');
  Write(Random:0:12, ' ');
  Write(Random(Int64(1000000000000)), ' ');
  for Code := 1 to 2000 do
    Random(2);
  WriteLn(Random(-1000));
end.
