{ Moving, filling, searching and comparing blocks of memory, a word or more at a time. }

const
  WordSize = SizeOf(PtrUInt);
  EveryByte = High(PtrUInt) div 255;
  EveryTopBit = EveryByte * $80;

type
  { The compiler copies these with its widest moves. }
  PTwoWords = ^TTwoWords;
  TTwoWords = record
    First, Second: PtrUInt;
  end;
  PEightWords = ^TEightWords;
  TEightWords = array[0..3] of TTwoWords;

{$ifdef FPC_REQUIRES_PROPER_ALIGNMENT}
function CanUseWords(A, B: Pointer): Boolean; inline;
begin
  Result := (PtrUInt(A) or PtrUInt(B)) and (WordSize - 1) = 0;
end;
{$else}
function CanUseWords(A, B: Pointer): Boolean; inline;
begin
  Result := True;
end;
{$endif}

procedure MoveUpwards(Source, Target: PByte; Count: SizeInt);
var
  Done: SizeInt;
begin
  Done := 0;
  if CanUseWords(Source, Target) then
  begin
    if OffsetFrom(Target, Source) >= SizeOf(TEightWords) then
      while Done <= Count - SizeOf(TEightWords) do
      begin
        PEightWords(Target + Done)^ := PEightWords(Source + Done)^;
        Inc(Done, SizeOf(TEightWords));
      end;
    while Done <= Count - WordSize do
    begin
      PPtrUInt(Target + Done)^ := PPtrUInt(Source + Done)^;
      Inc(Done, WordSize);
    end;
  end;
  while Done < Count do
  begin
    Target[Done] := Source[Done];
    Inc(Done);
  end;
end;

procedure MoveDownwards(Source, Target: PByte; Count: SizeInt);
begin
  if CanUseWords(Source + Count, Target + Count) then
  begin
    if OffsetFrom(Source, Target) >= SizeOf(TEightWords) then
      while Count >= SizeOf(TEightWords) do
      begin
        Dec(Count, SizeOf(TEightWords));
        PEightWords(Target + Count)^ := PEightWords(Source + Count)^;
      end;
    while Count >= WordSize do
    begin
      Dec(Count, WordSize);
      PPtrUInt(Target + Count)^ := PPtrUInt(Source + Count)^;
    end;
  end;
  while Count > 0 do
  begin
    Dec(Count);
    Target[Count] := Source[Count];
  end;
end;

{$ifndef FPC_REQUIRES_PROPER_ALIGNMENT}
{ Up to four words, as a head and a tail that may overlap. All is read before anything is written. }
procedure MoveShort(Source, Target: PByte; Count: SizeInt); inline;
var
  A, B, C, D: PtrUInt;
begin
  if Count >= WordSize then
  begin
    A := PPtrUInt(Source)^;
    D := PPtrUInt(Source + Count)[-1];
    if Count > 2 * WordSize then
    begin
      B := PPtrUInt(Source)[1];
      C := PPtrUInt(Source + Count)[-2];
      PPtrUInt(Target)[1] := B;
      PPtrUInt(Target + Count)[-2] := C;
    end;
    PPtrUInt(Target)^ := A;
    PPtrUInt(Target + Count)[-1] := D;
  end
  else if Count >= 4 then
  begin
    A := PDWord(Source)^;
    D := PDWord(Source + Count)[-1];
    PDWord(Target)^ := A;
    PDWord(Target + Count)[-1] := D;
  end
  else if Count > 0 then
  begin
    A := Source[0];
    B := Source[Count shr 1];
    D := Source[Count - 1];
    Target[0] := A;
    Target[Count shr 1] := B;
    Target[Count - 1] := D;
  end;
end;
{$endif}

procedure Move(const Source; var Dest; Count: SizeInt);
begin
{$ifndef FPC_REQUIRES_PROPER_ALIGNMENT}
  if Count <= 4 * WordSize then
    MoveShort(@Source, @Dest, Count)
  else
{$endif}
  if OffsetFrom(@Source, @Dest) >= PtrUInt(Count) then
    MoveUpwards(@Source, @Dest, Count)
  else
    MoveDownwards(@Source, @Dest, Count);
end;

procedure MoveChar0(const Source; var Dest; Count: SizeInt);
var
  Terminator: SizeInt;
begin
  Terminator := IndexByte(Source, Count, 0);
  if Terminator >= 0 then
    Count := Terminator;
  Move(Source, Dest, Count);
end;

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
var
  Index: SizeInt;
begin
  for Index := 0 to Count - 1 do
    Unaligned(PQWord(@X)[Index]) := Value;
end;

{ The top bit of the first byte of Chunk that is zero is set, and none before it. }
function ZeroBytesOf(Chunk: PtrUInt): PtrUInt; inline;
begin
  Result := (Chunk - EveryByte) and not Chunk and EveryTopBit;
end;

{ In the searches, a negative Count means no limit. This one reads aligned words, which may hold
  bytes outside the block but cannot cross into a page that it does not reach. }
function IndexByte(const Buf; Count: SizeInt; Value: Byte): SizeInt;
var
  Chunk: PPtrUInt;
  Pattern, Found: PtrUInt;
begin
  if Count = 0 then
    Exit(-1);
  Count := Count and High(SizeInt);
  Pattern := Value * EveryByte;
  Result := -SizeInt(PtrUInt(@Buf) and (WordSize - 1));
  Chunk := PPtrUInt(PByte(@Buf) + Result);
  Found := ZeroBytesOf((Chunk^ xor Pattern) or (PtrUInt(1) shl (-8 * Result) - 1));
  while (Found = 0) and (Result < Count - WordSize) do
  begin
    Inc(Chunk);
    Inc(Result, WordSize);
    Found := ZeroBytesOf(Chunk^ xor Pattern);
  end;
  if Found = 0 then
    Exit(-1);
  Inc(Result, SizeInt(LowestBit(Found) shr 3));
  if Result >= Count then
    Result := -1;
end;

function IndexChar(const Buf; Count: SizeInt; Value: Char): SizeInt;
begin
  Result := IndexByte(Buf, Count, Byte(Value));
end;

function IndexChar0(const Buf; Count: SizeInt; Value: Char): SizeInt;
begin
  Result := 0;
  while (Result <> Count) and (PChar(@Buf)[Result] <> #0) do
    if PChar(@Buf)[Result] = Value then
      Exit
    else
      Inc(Result);
  Result := -1;
end;

function IndexWord(const Buf; Count: SizeInt; Value: Word): SizeInt;
begin
  Result := 0;
  while Result <> Count do
    if Unaligned(PWord(@Buf)[Result]) = Value then
      Exit
    else
      Inc(Result);
  Result := -1;
end;

function IndexDWord(const Buf; Count: SizeInt; Value: DWord): SizeInt;
begin
  Result := 0;
  while Result <> Count do
    if Unaligned(PDWord(@Buf)[Result]) = Value then
      Exit
    else
      Inc(Result);
  Result := -1;
end;

function IndexQWord(const Buf; Count: SizeInt; Value: QWord): SizeInt;
begin
  Result := 0;
  while Result <> Count do
    if Unaligned(PQWord(@Buf)[Result]) = Value then
      Exit
    else
      Inc(Result);
  Result := -1;
end;

{ Returns the offset of the first byte that differs, or at least Count if none does. }
function FindDifference(Left, Right: PByte; Count: SizeInt): SizeInt; inline;
var
  Difference: PtrUInt;
begin
  Result := 0;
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

procedure Prefetch(const Memory);
begin
end;

function Align(Addr, Alignment: PtrUInt): PtrUInt;
begin
  Result := Addr + (Alignment - 1);
  Dec(Result, Result mod Alignment);
end;

function Align(Addr: Pointer; Alignment: PtrUInt): Pointer;
begin
  Result := Pointer(Align(PtrUInt(Addr), Alignment));
end;

function Ptr(Selector, Offset: LongInt): FarPointer;
begin
  Result := FarPointer(PtrInt(Selector) * 16 + Offset);
end;

function CSeg: Word;
begin
  Result := 0;
end;

function DSeg: Word;
begin
  Result := 0;
end;

function SSeg: Word;
begin
  Result := 0;
end;
