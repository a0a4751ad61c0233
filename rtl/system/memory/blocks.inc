{ Moving, filling, searching and comparing blocks of memory, a word or more at a time. }

{$i ../cpu/vectors.inc}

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

{$i moving.inc}
{$i filling.inc}
{$i searching.inc}
{$i comparing.inc}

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
