{ The upper half of the heap: small blocks, which each thread takes from its own pages without a lock.

  For each size class a thread has a current page, and a ring of other pages that have room. A full
  page is in no list until a block comes back to it. A block that another thread frees is pushed on
  its owner's FreedElsewhere, which the owner empties when it runs short. The heap of a thread that
  has ended is idle: anyone may free into it under IdleHeapLock, until a new thread adopts it. }

const
  { Sizes rise in steps of a Granule up to FineSizeLimit, and then by quarters of a power of two. }
  Granule = 16;
  FineSizeLimit = 1024;
  FineSizeClasses = FineSizeLimit div Granule;
  LargestSmallBlock = 16 * 1024;

var
  MainHeap: TThreadHeap;
  IdleHeaps: PThreadHeap;
  IdleHeapLock: LongInt;
  MostUsedBytes: SizeUInt;

threadvar
  ThreadHeap: PThreadHeap;

function SizeClassOf(Size: SizeUInt): SizeUInt;
var
  Shift: SizeUInt;
begin
  if Size <= FineSizeLimit then
    Exit(Larger((Size + Granule - 1) div Granule, 1));
  Shift := HighestBit32(Size - 1) - 2;
  Result := FineSizeClasses - 35 + 4 * Shift + (Size - 1) shr Shift;
end;

function SizeOfClass(SizeClass: SizeUInt): SizeUInt;
begin
  if SizeClass <= FineSizeClasses then
    Exit(SizeClass * Granule);
  Dec(SizeClass, FineSizeClasses);
  Result := (4 + SizeClass and 3) shl (8 + SizeClass shr 2);
end;

{ A page joins at the back, so that it gathers more free blocks before its turn comes. }
procedure JoinRing(var Ring: PPage; Page: PPage);
begin
  if Ring = nil then
  begin
    Ring := Page;
    Page^.Previous := Page;
  end;
  Page^.Next := Ring;
  Page^.Previous := Ring^.Previous;
  Ring^.Previous^.Next := Page;
  Ring^.Previous := Page;
end;

procedure LeaveRing(var Ring: PPage; Page: PPage);
begin
  Page^.Previous^.Next := Page^.Next;
  Page^.Next^.Previous := Page^.Previous;
  if Page^.Next = Page then
    Ring := nil
  else if Ring = Page then
    Ring := Page^.Next;
  Page^.Next := nil;
end;

procedure ReturnEmptyPage(Page: PPage);
begin
  LeaveRing(Page^.Owner^.WithRoom[SizeClassOf(Page^.BlockSize)], Page);
  ReturnPages(Page, 1);
end;

procedure PushBlock(Page: PPage; Block: PPointer); inline;
begin
  Block^ := Page^.FreeBlocks;
  Page^.FreeBlocks := Block;
  Dec(Page^.UsedBlocks);
  if Page^.UsedBlocks = 0 then
    ReturnEmptyPage(Page);
end;

{ The caller acts for the page's owner. }
procedure FreeSmall(Page: PPage; Block: Pointer);
begin
  if Page^.Keeper = nil then
  begin
    Page^.Keeper := Page^.Owner;
    JoinRing(Page^.Owner^.WithRoom[SizeClassOf(Page^.BlockSize)], Page);
  end;
  PushBlock(Page, Block);
end;

procedure CollectFreedElsewhere(Heap: PThreadHeap);
var
  Block, Next: PPointer;
begin
  if Heap^.FreedElsewhere = nil then
    Exit;
  Next := InterlockedExchange(Heap^.FreedElsewhere, nil);
  while Next <> nil do
  begin
    Block := Next;
    Next := Block^;
    FreeSmall(PageOf(Block), Block);
  end;
end;

procedure FreeForOtherThread(Heap: PThreadHeap; Block: PPointer);
var
  Head: Pointer;
begin
  repeat
    Head := Heap^.FreedElsewhere;
    Block^ := Head;
  until InterlockedCompareExchange(Heap^.FreedElsewhere, Block, Head) = Head;
  if not Heap^.IsIdle then
    Exit;
  Lock(IdleHeapLock);
  if Heap^.IsIdle then
    CollectFreedElsewhere(Heap);
  Unlock(IdleHeapLock);
end;

{ Cuts a few more blocks from the part of the page that was never used. }
procedure CutBlocks(Page: PPage);
var
  Block, Last: PByte;
  Size: SizeUInt;
begin
  Size := Page^.BlockSize;
  Block := Page^.Untouched;
  Last := PageStart(Page) + PageSize - Size;
  if Block > Last then
    Exit;
  if Last > Block + OsPageSize then
    Last := Block + OsPageSize;
  Page^.FreeBlocks := PPointer(Block);
  while Block + Size <= Last do
  begin
    PPointer(Block)^ := Block + Size;
    Inc(Block, Size);
  end;
  PPointer(Block)^ := nil;
  Page^.Untouched := Block + Size;
end;

{ Finds the next current page of a size class. Returns nil if memory has run out. }
function NextPage(Heap: PThreadHeap; SizeClass: SizeUInt): PPage;
begin
  Result := Heap^.WithRoom[SizeClass];
  if Result <> nil then
  begin
    LeaveRing(Heap^.WithRoom[SizeClass], Result);
    Inc(Result^.UsedBlocks);
    Exit;
  end;
  Result := TakePages(1, PageOfSmallBlocks);
  if Result = nil then
    Exit;
  Result^.BlockSize := SizeOfClass(SizeClass);
  Result^.Owner := Heap;
  Result^.Keeper := Heap;
  Result^.Untouched := FirstBlock(Result);
  CutBlocks(Result);
end;

function AllocateSmall(Size: SizeUInt): Pointer;
var
  Heap: PThreadHeap;
  Page: PPage;
  SizeClass: SizeUInt;
begin
  Heap := ThreadHeap;
  SizeClass := SizeClassOf(Size);
  CollectFreedElsewhere(Heap);
  Page := Heap^.Current[SizeClass];
  if (Page <> nil) and (Page^.FreeBlocks = nil) then
    CutBlocks(Page);
  if (Page = nil) or (Page^.FreeBlocks = nil) then
  begin
    if Page <> nil then
    begin
      Dec(Page^.UsedBlocks);
      Page^.Keeper := nil;
    end;
    Page := NextPage(Heap, SizeClass);
    Heap^.Current[SizeClass] := Page;
    if Page = nil then
      Exit(nil);
  end;
  Result := Page^.FreeBlocks;
  Page^.FreeBlocks := PPointer(Result)^;
  Inc(Page^.UsedBlocks);
end;

function AllocateSlowly(Size: SizeUInt; Cleared: Boolean): Pointer;
var
  IsFresh: Boolean;
begin
  IsFresh := False;
  if Size <= LargestSmallBlock then
    Result := AllocateSmall(Size)
  else if Size <= LargestRunBlock then
    Result := AllocateLarge(Size)
  else
    Result := AllocateHuge(Size, IsFresh);
  if Result = nil then
  begin
    if not ReturnNilIfGrowHeapFails then
      pxx_runtime_error(ErrorOutOfMemory);
  end
  else if Cleared and not IsFresh then
    FillChar(Result^, PageOf(Result)^.BlockSize, 0);
end;

function Allocate(Size: SizeUInt): Pointer; inline;
var
  Page: PPage;
begin
  if Size <= FineSizeLimit then
  begin
    Page := ThreadHeap^.Current[(Size + Granule - 1) div Granule];
    if (Page <> nil) and (Page^.FreeBlocks <> nil) then
    begin
      Result := Page^.FreeBlocks;
      Page^.FreeBlocks := PPointer(Result)^;
      Inc(Page^.UsedBlocks);
      Exit;
    end;
  end;
  Result := AllocateSlowly(Size, False);
end;

procedure FreeSlowly(Page: PPage; Block: Pointer);
begin
  case Page^.Use of
    PageOfSmallBlocks:
      if Page^.Owner = ThreadHeap then
        FreeSmall(Page, Block)
      else
        FreeForOtherThread(Page^.Owner, Block);
    PageOfLargeBlock: ReturnPages(Page, PagesFor(Page^.BlockSize));
    PageOfHugeBlock: FreeHuge(SegmentOf(Block));
  else
    pxx_runtime_error(ErrorInvalidPointer);
  end;
end;

{ Block is not nil. Returns its size. }
function Release(Block: Pointer): SizeUInt; inline;
var
  Page: PPage;
begin
  Page := PageOf(Block);
  Result := Page^.BlockSize;
  if Page^.Keeper = ThreadHeap then
    PushBlock(Page, Block)
  else
    FreeSlowly(Page, Block);
end;

{ Returns the heap for a new thread, or nil. Heaps are never freed, since pages point to them. }
function AdoptHeap: PThreadHeap;
begin
  Lock(IdleHeapLock);
  Result := IdleHeaps;
  if Result <> nil then
  begin
    IdleHeaps := Result^.NextIdle;
    Result^.IsIdle := False;
  end;
  Unlock(IdleHeapLock);
  if Result = nil then
    Result := OsMap(SizeOf(TThreadHeap));
end;

procedure AbandonHeap(Heap: PThreadHeap);
begin
  Lock(IdleHeapLock);
  Heap^.IsIdle := True;
  ReadWriteBarrier;
  CollectFreedElsewhere(Heap);
  Heap^.NextIdle := IdleHeaps;
  IdleHeaps := Heap;
  Unlock(IdleHeapLock);
end;

{ For a library that is unloaded: gives the system all that holds no block. }
procedure ReleaseUnusedMemory(Heap: PThreadHeap);
var
  SizeClass: SizeInt;
  Page: PPage;
begin
  CollectFreedElsewhere(Heap);
  for SizeClass := Low(Heap^.Current) to High(Heap^.Current) do
  begin
    Page := Heap^.Current[SizeClass];
    if (Page = nil) or (Page^.UsedBlocks > 1) then
      Continue;
    Heap^.Current[SizeClass] := nil;
    ReturnPages(Page, 1);
  end;
  UnmapIdleSegments;
end;

function CapacityOf(Block: Pointer): SizeUInt; inline;
begin
  Result := PageOf(Block)^.BlockSize;
end;

function AllocateCleared(Size: SizeUInt): Pointer; inline;
begin
  if Size > FineSizeLimit then
    Exit(AllocateSlowly(Size, True));
  Result := Allocate(Size);
  if Result <> nil then
    FillChar(Result^, PageOf(Result)^.BlockSize, 0);
end;

function ResizeWithoutCopying(var Block: Pointer; Size: SizeUInt): Boolean;
begin
  Result := (PageOf(Block)^.Use = PageOfHugeBlock) and (Size > LargestRunBlock)
    and ResizeHuge(Block, Size);
end;

{ The figures are added up here, so that allocating costs nothing for them. }
function SysGetFPCHeapStatus: TFPCHeapStatus;
begin
  CollectFreedElsewhere(ThreadHeap);
  Lock(SegmentLock);
  Result.CurrHeapSize := MappedBytes;
  Result.MaxHeapSize := MostMappedBytes;
  Result.CurrHeapUsed := UsedBytesIn(OpenSegments) + UsedBytesIn(FullSegments);
  Result.CurrHeapFree := MappedBytes - Result.CurrHeapUsed;
  if Result.CurrHeapUsed > MostUsedBytes then
    MostUsedBytes := Result.CurrHeapUsed;
  Result.MaxHeapUsed := MostUsedBytes;
  Unlock(SegmentLock);
end;
