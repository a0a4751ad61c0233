{ Searching blocks of memory. A negative Count means no limit. }

{$ifndef HAS_VECTORS}
{ The top bit of the first byte of Chunk that is zero is set, and none before it. }
function ZeroBytesOf(Chunk: PtrUInt): PtrUInt; inline;
begin
  Result := (Chunk - EveryByte) and not Chunk and EveryTopBit;
end;

{ Reads aligned words, which may hold bytes outside the block but cannot
  cross into a page that it does not reach. }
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
{$endif}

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
{$ifdef HAS_VECTORS}
  if PtrUInt(@Buf) mod SizeOf(Value) = 0 then
    Exit(FindWord(Buf, Count, Value));
{$endif}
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
{$ifdef HAS_VECTORS}
  if PtrUInt(@Buf) mod SizeOf(Value) = 0 then
    Exit(FindDWord(Buf, Count, Value));
{$endif}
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
