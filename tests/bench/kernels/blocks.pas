{ The library's block operations, at lengths from a few bytes to a few pages. }
program blocks;
{$mode objfpc}{$H+}{$Q-}{$R-}
var
  source, target: array[0..20000] of Byte;
  turn, size, offset: SizeInt;
  sum: Int64;
begin
  for turn := 0 to High(source) do
    source[turn] := 1 + turn mod 200;
  sum := 0;
  for turn := 1 to 1500000 do
  begin
    size := 4 shl (turn mod 11) + turn mod 5;
    offset := turn and 31;
    FillChar(target[offset], size + 8, 255);
    Move(source[offset], target[offset], size);
    Move(target[offset], target[offset + 2], size div 2);
    Inc(sum, IndexByte(target[offset], size + 8, 255) + IndexWord(target, size div 2, $FEFE));
    Inc(sum, Ord(CompareByte(source[offset], source[offset + 200], size div 8) = 0));
  end;
  WriteLn(sum);
end.
