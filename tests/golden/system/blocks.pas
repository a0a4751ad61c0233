{ Move, FillChar, IndexByte and CompareByte agree with byte-by-byte loops at every size and offset. }
program blocks;
{$mode objfpc}
const
  Room = 700;
var
  Actual, Wanted, Copied: array[0..Room - 1] of Byte;
  Faults, Size, Source, Target, Index: Integer;

procedure Scramble;
var
  Index: Integer;
begin
  for Index := 0 to Room - 1 do
    Actual[Index] := 1 + (Index * 7) mod 250;
  Wanted := Actual;
  Copied := Actual;
end;

procedure Compare;
var
  Index: Integer;
begin
  for Index := 0 to Room - 1 do
    Inc(Faults, Ord(Actual[Index] <> Wanted[Index]));
end;

begin
  for Size := 0 to 300 do
    for Source in [0, 1, 8, 70] do
      for Target in [0, 3, 8, 9, 72, 200] do
      begin
        Scramble;
        Move(Actual[Source], Actual[Target], Size);
        for Index := 0 to Size - 1 do
          Wanted[Target + Index] := Copied[Source + Index];
        Compare;
        FillChar(Actual[Target], Size, 255);
        for Index := 0 to Size - 1 do
          Wanted[Target + Index] := 255;
        Compare;
        Scramble;
        Actual[Source + Size] := 0;
        Inc(Faults, Ord(IndexByte(Actual[Source], -1, 0) <> Size));
        Inc(Faults, Ord(IndexByte(Actual[Source], Size, 0) <> -1));
        Inc(Faults, Ord(CompareByte(Actual[Source], Wanted[Source], Size) <> 0));
        Inc(Faults, Ord(CompareByte(Actual[Source], Wanted[Source], Size + 9) >= 0));
      end;
  WriteLn('faults: ', Faults);
  Scramble;
  Move(Actual[0], Actual[1], -5);
  FillChar(Actual, -1, 0);
  FillWord(Actual[1], 3, $1234);
  FillDWord(Actual[8], 1, $AABBCCDD);
  for Index := 0 to 12 do
    Write(HexStr(Actual[Index], 2), ' ');
  WriteLn(IndexWord(Actual[1], 9, $1234), ' ', IndexDWord(Actual, 9, $AABBCCDD));
end.
