{ Moving blocks of memory, which may overlap. }

{$ifndef HAS_VECTORS}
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
{$endif}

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
{$ifdef HAS_VECTORS}
    MoveVectors(@Source, @Dest, Count);
{$else}
  if OffsetFrom(@Source, @Dest) >= PtrUInt(Count) then
    MoveUpwards(@Source, @Dest, Count)
  else
    MoveDownwards(@Source, @Dest, Count);
{$endif}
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
