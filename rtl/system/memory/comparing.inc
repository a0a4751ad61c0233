{ Comparing blocks of memory. }

{ Returns the offset of the first byte that differs, or at least Count if none does. }
function FindDifference(Left, Right: PByte; Count: SizeInt): SizeInt; inline;
var
  Difference: PtrUInt;
begin
{$ifdef HAS_VECTORS}
  if Count >= VectorSize then
    Exit(CompareVectors(Left, Right, Count));
{$endif}
  Result := 0;
{$ifndef FPC_REQUIRES_PROPER_ALIGNMENT}
  { A head and a tail that overlap; the bit beyond them stands for their end. }
  if (WordSize = 8) and (Count >= 4) and (Count < 8) then
  begin
    Difference := PDWord(Left)^ xor PDWord(Right)^
      or PtrUInt(PDWord(Left + Count)[-1] xor PDWord(Right + Count)[-1]) shl (8 * (Count - 4));
    Exit(LowestBit(Difference or PtrUInt(1) shl (8 * Count)) shr 3);
  end;
{$endif}
  if CanUseWords(Left, Right) then
    while Result <= Count - WordSize do
    begin
      Difference := PPtrUInt(Left + Result)^ xor PPtrUInt(Right + Result)^;
      if Difference <> 0 then
        Exit(Result + SizeInt(LowestBit(Difference) shr 3));
      Inc(Result, WordSize);
    end;
  while (Result < Count) and (Left[Result] = Right[Result]) do
    Inc(Result);
end;

function CompareByte(const Left, Right; Count: SizeInt): SizeInt;
var
  Index: SizeInt;
begin
  Index := FindDifference(@Left, @Right, Count);
  if Index >= Count then
    Result := 0
  else if PByte(@Left)[Index] < PByte(@Right)[Index] then
    Result := -1
  else
    Result := 1;
end;

function CompareWord(const Left, Right; Count: SizeInt): SizeInt;
var
  Index: SizeInt;
begin
  Index := FindDifference(@Left, @Right, Count * SizeOf(Word)) div SizeOf(Word);
  if Index >= Count then
    Result := 0
  else if Unaligned(PWord(@Left)[Index]) < Unaligned(PWord(@Right)[Index]) then
    Result := -1
  else
    Result := 1;
end;

function CompareDWord(const Left, Right; Count: SizeInt): SizeInt;
var
  Index: SizeInt;
begin
  Index := FindDifference(@Left, @Right, Count * SizeOf(DWord)) div SizeOf(DWord);
  if Index >= Count then
    Result := 0
  else if Unaligned(PDWord(@Left)[Index]) < Unaligned(PDWord(@Right)[Index]) then
    Result := -1
  else
    Result := 1;
end;

function CompareChar(const Left, Right; Count: SizeInt): SizeInt;
begin
  Result := CompareByte(Left, Right, Count);
end;

function CompareChar0(const Left, Right; Count: SizeInt): SizeInt;
var
  Index: SizeInt;
begin
  for Index := 0 to Count - 1 do
    if (PByte(@Left)[Index] <> PByte(@Right)[Index]) or (PByte(@Left)[Index] = 0) then
      Exit(CompareByte(PByte(@Left)[Index], PByte(@Right)[Index], 1));
  Result := 0;
end;
