{ The heap of a bare chip, which has little memory and one thread. Free blocks are listed by address
  and merge with their neighbours; the first that fits is taken. }

const
  Granule = 8;

type
  { A block in use keeps only Size, which counts the whole block, and its contents start at Next. }
  PBlock = ^TBlock;
  TBlock = record
    Size, Padding: SizeUInt;
    Next: PBlock;
  end;

const
  BlockHead = 2 * SizeOf(SizeUInt);
  SmallestBlock = BlockHead + Granule;

var
  FreeList: PBlock;
  HeapSize, UsedBytes, MostUsedBytes: SizeUInt;

function BlockOf(Contents: Pointer): PBlock; inline;
begin
  Result := PBlock(PByte(Contents) - BlockHead);
end;

function BlockAfter(Block: PBlock): PBlock; inline;
begin
  Result := PBlock(PByte(Block) + Block^.Size);
end;

function CapacityOf(Contents: Pointer): SizeUInt; inline;
begin
  Result := BlockOf(Contents)^.Size - BlockHead;
end;

procedure OpenHeap(Start, Limit: PByte);
begin
  FreeList := Align(Start, Granule);
  HeapSize := SizeUInt(Limit - PByte(FreeList)) and not (Granule - 1);
  FreeList^.Size := HeapSize;
  FreeList^.Next := nil;
end;

function BlockSizeFor(Size: SizeUInt): SizeUInt;
begin
  if Size > HeapSize then
    Exit(High(SizeUInt));
  Result := BlockHead + Align(PtrUInt(Larger(Size, 1)), Granule);
end;

{ Takes at least Size bytes from the front of the free block Link, and returns how many. }
function TakeFront(var Link: PBlock; Size: SizeUInt): SizeUInt;
var
  Whole: TBlock;
begin
  Whole := Link^;
  if Whole.Size - Size < SmallestBlock then
  begin
    Result := Whole.Size;
    Link := Whole.Next;
  end
  else
  begin
    Result := Size;
    Link := PBlock(PByte(Link) + Size);
    Link^.Size := Whole.Size - Size;
    Link^.Next := Whole.Next;
  end;
  Inc(UsedBytes, Result);
  if UsedBytes > MostUsedBytes then
    MostUsedBytes := UsedBytes;
end;

function Allocate(Size: SizeUInt): Pointer;
var
  Link: ^PBlock;
  Block: PBlock;
begin
  Size := BlockSizeFor(Size);
  Link := @FreeList;
  while (Link^ <> nil) and (Link^^.Size < Size) do
    Link := @Link^^.Next;
  Block := Link^;
  if Block = nil then
  begin
    if not ReturnNilIfGrowHeapFails then
      pxx_runtime_error(ErrorOutOfMemory);
    Exit(nil);
  end;
  Block^.Size := TakeFront(Link^, Size);
  Result := @Block^.Next;
end;

function AllocateCleared(Size: SizeUInt): Pointer;
begin
  Result := Allocate(Size);
  if Result <> nil then
    FillChar(Result^, CapacityOf(Result), 0);
end;

procedure MergeWithNext(Block: PBlock);
begin
  if BlockAfter(Block) <> Block^.Next then
    Exit;
  Inc(Block^.Size, Block^.Next^.Size);
  Block^.Next := Block^.Next^.Next;
end;

function Release(Contents: Pointer): SizeUInt;
var
  Block, Before: PBlock;
  Link: ^PBlock;
begin
  Block := BlockOf(Contents);
  Before := nil;
  Link := @FreeList;
  while (Link^ <> nil) and (PtrUInt(Link^) <= PtrUInt(Block)) do
  begin
    Before := Link^;
    Link := @Before^.Next;
  end;
  if (Before <> nil) and (PtrUInt(BlockAfter(Before)) > PtrUInt(Block)) then
    pxx_runtime_error(ErrorInvalidPointer);
  Result := CapacityOf(Contents);
  Dec(UsedBytes, Block^.Size);
  Block^.Next := Link^;
  Link^ := Block;
  MergeWithNext(Block);
  if Before <> nil then
    MergeWithNext(Before);
end;

{ A block can grow into a free one that follows it. }
function ResizeWithoutCopying(var Contents: Pointer; Size: SizeUInt): Boolean;
var
  Block: PBlock;
  Link: ^PBlock;
begin
  Block := BlockOf(Contents);
  Size := BlockSizeFor(Size);
  Link := @FreeList;
  while (Link^ <> nil) and (Link^ <> BlockAfter(Block)) do
    Link := @Link^^.Next;
  Result := (Link^ <> nil) and (Size > Block^.Size) and (Size - Block^.Size <= Link^^.Size);
  if Result then
    Inc(Block^.Size, TakeFront(Link^, Size - Block^.Size));
end;

function SysGetFPCHeapStatus: TFPCHeapStatus;
begin
  Result.CurrHeapSize := HeapSize;
  Result.MaxHeapSize := HeapSize;
  Result.CurrHeapUsed := UsedBytes;
  Result.MaxHeapUsed := MostUsedBytes;
  Result.CurrHeapFree := HeapSize - UsedBytes;
end;
