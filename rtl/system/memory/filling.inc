{ Filling blocks of memory. }

{$ifdef HAS_VECTORS}
{ Pattern repeats with a period that divides the word size and Count. A head and a tail may overlap. }
procedure FillWithPattern(Target: PByte; Count: SizeInt; Pattern: PtrUInt); inline;
begin
  if Count >= VectorSize then
    FillVectors(Target, Count, Pattern)
  else if Count >= WordSize then
  begin
    PPtrUInt(Target)^ := Pattern;
    PPtrUInt(Target + Count)[-1] := Pattern;
  end
  else if Count >= 4 then
  begin
    PDWord(Target)^ := Pattern;
    PDWord(Target + Count)[-1] := Pattern;
  end
  else if Count >= 2 then
  begin
    PWord(Target)^ := Pattern;
    PWord(Target + Count)[-1] := Pattern;
  end
  else if Count = 1 then
    Target^ := Pattern;
end;

procedure FillChar(var X; Count: SizeInt; Value: Byte);
begin
  FillWithPattern(@X, Count, Value * EveryByte);
end;
{$else}
{ Pattern repeats with a period that divides the word size. }
procedure FillWithPattern(Target: PByte; Count: SizeInt; Pattern: PtrUInt); inline;
begin
  while (Count > 0) and not CanUseWords(Target, nil) do
  begin
    Target^ := Byte(Pattern);
    Pattern := Pattern shr 8 or Pattern shl (8 * WordSize - 8);
    Inc(Target);
    Dec(Count);
  end;
  while Count >= 4 * WordSize do
  begin
    PPtrUInt(Target)[0] := Pattern;
    PPtrUInt(Target)[1] := Pattern;
    PPtrUInt(Target)[2] := Pattern;
    PPtrUInt(Target)[3] := Pattern;
    Inc(Target, 4 * WordSize);
    Dec(Count, 4 * WordSize);
  end;
  while Count >= WordSize do
  begin
    PPtrUInt(Target)^ := Pattern;
    Inc(Target, WordSize);
    Dec(Count, WordSize);
  end;
  while Count > 0 do
  begin
    Target^ := Byte(Pattern);
    Pattern := Pattern shr 8;
    Inc(Target);
    Dec(Count);
  end;
end;

procedure FillChar(var X; Count: SizeInt; Value: Byte);
const
  Seed = 2 * SizeOf(TEightWords);
var
  Target: PEightWords;
begin
  Target := @X;
{$ifndef FPC_REQUIRES_PROPER_ALIGNMENT}
  { With the last word stored first, the rest is whole words. }
  if Count >= WordSize then
  begin
    PPtrUInt(PByte(Target) + Count)[-1] := Value * EveryByte;
    Count := (Count - 1) and -WordSize;
  end;
{$endif}
  { The bulk of a long block is copied from its start, with moves that are wider than a word. }
  if (Count >= 2 * Seed) and CanUseWords(Target, nil) then
  begin
    FillWithPattern(@X, Seed, Value * EveryByte);
    repeat
      Inc(Target);
      Target^ := PEightWords(@X)^;
      Dec(Count, SizeOf(TEightWords));
    until Count < Seed;
  end;
  FillWithPattern(PByte(Target), Count, Value * EveryByte);
end;
{$endif}

procedure FillChar(var X; Count: SizeInt; Value: Boolean);
begin
  FillChar(X, Count, Byte(Value));
end;

procedure FillChar(var X; Count: SizeInt; Value: Char);
begin
  FillChar(X, Count, Byte(Value));
end;

procedure FillByte(var X; Count: SizeInt; Value: Byte);
begin
  FillChar(X, Count, Value);
end;

procedure FillWord(var X; Count: SizeInt; Value: Word);
begin
  FillWithPattern(@X, Count * SizeOf(Value), Value * (High(PtrUInt) div High(Word)));
end;

procedure FillDWord(var X; Count: SizeInt; Value: DWord);
begin
  FillWithPattern(@X, Count * SizeOf(Value), Value * (High(PtrUInt) div High(DWord)));
end;

procedure FillQWord(var X; Count: SizeInt; Value: QWord);
{$ifdef CPU64}
begin
  FillWithPattern(@X, Count * SizeOf(Value), Value);
end;
{$else}
var
  Index: SizeInt;
begin
  for Index := 0 to Count - 1 do
    Unaligned(PQWord(@X)[Index]) := Value;
end;
{$endif}
