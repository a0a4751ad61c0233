{ The lower half of the heap: memory from the operating system, shared by all threads under a lock.

  A segment is an aligned mapping of 64 pages. The first holds a descriptor for each, so a block's
  descriptor follows from its address and blocks need no header. A run of pages serves either as
  one large block or, if it is a single page, as a store of small blocks of one size. A huge block
  has a mapping of its own, which starts like a segment and uses only the first descriptor. }

const
  PageShift = 16;
  PageSize = 1 shl PageShift;
  PagesPerSegment = 64;
  SegmentSize = PagesPerSegment * PageSize;
  AllPagesFree = High(QWord) - 1;
  LongestRun = PagesPerSegment div 2;
  HugeBlockOffset = 256;
  SmallSizeClasses = 80;
  { Freed memory is kept for reuse up to these limits, since fresh pages are slow to fault in. }
  MostIdleSegments = 8;
  LargestSpareMapping = 64 * 1024 * 1024;

type
  TPageUse = (PageUnused, PageOfSmallBlocks, PageOfLargeBlock, PageOfHugeBlock);
  PThreadHeap = ^TThreadHeap;

  PPage = ^TPage;
  TPage = record
    FreeBlocks: PPointer;
    { The heap that may free a block here without further ado: Owner, or nil while the page is full
      or holds no small blocks. }
    Keeper: PThreadHeap;
    BlockSize: SizeUInt;
    { Counts one more while this is its size's current page, so that it is not given back. }
    UsedBlocks: LongInt;
    Use: TPageUse;
    Owner: PThreadHeap;
    Untouched: PByte;
    Previous, Next: PPage;
  end;

  PSegment = ^TSegment;
  TSegment = record
    Previous, Next: PSegment;
    Size: SizeUInt;
    FreePages: QWord;
    Pages: array[0..PagesPerSegment - 1] of TPage;
  end;

  { A thread's small blocks; heap.inc explains it. }
  TThreadHeap = record
    Current, WithRoom: array[0..SmallSizeClasses] of PPage;
    FreedElsewhere: Pointer;
    IsIdle: Boolean;
    NextIdle: PThreadHeap;
  end;

var
  SegmentLock: LongInt;
  { Those with free pages are kept apart, so that a search never passes the full ones. }
  OpenSegments, FullSegments: PSegment;
  SpareMapping: PSegment;
  IdleSegments: SizeInt;
  MappedBytes, MostMappedBytes: SizeUInt;

function SegmentOf(Address: Pointer): PSegment; inline;
begin
  Result := PSegment(PtrUInt(Address) and not PtrUInt(SegmentSize - 1));
end;

function PageOf(Block: Pointer): PPage; inline;
begin
  Result := @SegmentOf(Block)^.Pages[PtrUInt(Block) shr PageShift and (PagesPerSegment - 1)];
end;

function PageNumber(Page: PPage): SizeUInt; inline;
begin
  Result := OffsetFrom(@SegmentOf(Page)^.Pages, Page) div SizeOf(TPage);
end;

function PageStart(Page: PPage): PByte; inline;
begin
  Result := PByte(SegmentOf(Page)) + PageNumber(Page) shl PageShift;
end;

{ Pages start their blocks at different offsets, or the first blocks would share one cache set. }
const
  PageStagger = 64;
  MostStagger = PagesPerSegment * PageStagger;

function FirstBlock(Page: PPage): PByte; inline;
begin
  Result := PageStart(Page) + PageNumber(Page) * PageStagger;
end;

procedure LinkSegment(var List: PSegment; Segment: PSegment);
begin
  Segment^.Previous := nil;
  Segment^.Next := List;
  if List <> nil then
    List^.Previous := Segment;
  List := Segment;
end;

procedure UnlinkSegment(var List: PSegment; Segment: PSegment);
begin
  if Segment^.Next <> nil then
    Segment^.Next^.Previous := Segment^.Previous;
  if Segment^.Previous <> nil then
    Segment^.Previous^.Next := Segment^.Next
  else
    List := Segment^.Next;
end;

procedure CountMapping(Segment: PSegment; Size: SizeUInt);
begin
  Inc(MappedBytes, Size - Segment^.Size);
  Segment^.Size := Size;
  if MappedBytes > MostMappedBytes then
    MostMappedBytes := MappedBytes;
end;

function MapSegment(Size: SizeUInt): PSegment;
begin
  Result := OsMapAligned(Size, SegmentSize);
  if Result <> nil then
    CountMapping(Result, Size);
end;

procedure UnmapSegment(Segment: PSegment);
begin
  Dec(MappedBytes, Segment^.Size);
  OsUnmap(Segment, Segment^.Size);
end;

function RunMask(First, Count: SizeUInt): QWord; inline;
begin
  Result := (QWord(1) shl Count - 1) shl First;
end;

{ Returns the pages at which Count free ones begin. }
function RunStarts(FreePages: QWord; Count: SizeInt): QWord;
begin
  Result := FreePages;
  while (Count > 1) and (Result <> 0) do
  begin
    Result := Result and (Result shr 1);
    Dec(Count);
  end;
end;

function FindSegmentWithRun(Count: SizeInt): PSegment;
const
  MostTries = 32;
var
  Tries: SizeInt;
begin
  Result := OpenSegments;
  Tries := 0;
  while (Result <> nil) and (Tries < MostTries) do
  begin
    if RunStarts(Result^.FreePages, Count) <> 0 then
      Exit;
    Result := Result^.Next;
    Inc(Tries);
  end;
  Result := MapSegment(SegmentSize);
  if Result = nil then
    Exit;
  Result^.FreePages := AllPagesFree;
  Inc(IdleSegments);
  LinkSegment(OpenSegments, Result);
end;

{ Returns the first page of the run, or nil. }
function TakePages(Count: SizeInt; Use: TPageUse): PPage;
var
  Segment: PSegment;
  First: SizeUInt;
begin
  Result := nil;
  Lock(SegmentLock);
  Segment := FindSegmentWithRun(Count);
  if Segment <> nil then
  begin
    if Segment^.FreePages = AllPagesFree then
      Dec(IdleSegments);
    First := LowestBit64(RunStarts(Segment^.FreePages, Count));
    Segment^.FreePages := Segment^.FreePages and not RunMask(First, Count);
    if Segment^.FreePages = 0 then
    begin
      UnlinkSegment(OpenSegments, Segment);
      LinkSegment(FullSegments, Segment);
    end;
    Result := @Segment^.Pages[First];
    Result^.Use := Use;
    Result^.UsedBlocks := 1;
  end;
  Unlock(SegmentLock);
end;

procedure ReturnPages(Page: PPage; Count: SizeInt);
var
  Segment: PSegment;
begin
  Segment := SegmentOf(Page);
  Lock(SegmentLock);
  Page^ := Default(TPage);
  if Segment^.FreePages = 0 then
    UnlinkSegment(FullSegments, Segment)
  else
    UnlinkSegment(OpenSegments, Segment);
  Segment^.FreePages := Segment^.FreePages or RunMask(PageNumber(Page), Count);
  if (Segment^.FreePages = AllPagesFree) and (IdleSegments = MostIdleSegments) then
    UnmapSegment(Segment)
  else
  begin
    Inc(IdleSegments, Ord(Segment^.FreePages = AllPagesFree));
    LinkSegment(OpenSegments, Segment);
  end;
  Unlock(SegmentLock);
end;

const
  LargestRunBlock = LongestRun * PageSize - MostStagger;

function PagesFor(Size: SizeUInt): SizeInt; inline;
begin
  Result := (Size + MostStagger + PageSize - 1) shr PageShift;
end;

function AllocateLarge(Size: SizeUInt): Pointer;
var
  Page: PPage;
begin
  Page := TakePages(PagesFor(Size), PageOfLargeBlock);
  if Page = nil then
    Exit(nil);
  Page^.BlockSize := PagesFor(Size) * PageSize - MostStagger;
  Result := FirstBlock(Page);
end;

function HugeMappingSize(Size: SizeUInt): SizeUInt;
begin
  Result := Align(Size + HugeBlockOffset, PageSize);
end;

{ The caller holds the lock. }
function OpenHugeBlock(Segment: PSegment): Pointer;
begin
  Segment^.Pages[0].Use := PageOfHugeBlock;
  Segment^.Pages[0].UsedBlocks := 1;
  Segment^.Pages[0].BlockSize := Segment^.Size - HugeBlockOffset;
  LinkSegment(FullSegments, Segment);
  Result := PByte(Segment) + HugeBlockOffset;
end;

{ IsFresh tells whether the block is known to hold zeros. }
function AllocateHuge(Size: SizeUInt; out IsFresh: Boolean): Pointer;
var
  Segment: PSegment;
begin
  Result := nil;
  IsFresh := True;
  if Size > High(SizeInt) then
    Exit;
  Size := HugeMappingSize(Size);
  Lock(SegmentLock);
  Segment := SpareMapping;
  IsFresh := (Segment = nil) or (Segment^.Size < Size) or (Segment^.Size shr 1 > Size);
  if IsFresh then
    Segment := MapSegment(Size)
  else
    SpareMapping := nil;
  if Segment <> nil then
    Result := OpenHugeBlock(Segment);
  Unlock(SegmentLock);
end;

procedure FreeHuge(Segment: PSegment);
begin
  Lock(SegmentLock);
  UnlinkSegment(FullSegments, Segment);
  if Segment^.Size > LargestSpareMapping then
    UnmapSegment(Segment)
  else
  begin
    if SpareMapping <> nil then
      UnmapSegment(SpareMapping);
    SpareMapping := Segment;
  end;
  Unlock(SegmentLock);
end;

{ Resizes a huge block by changing its mapping, which may move but is not copied. }
function ResizeHuge(var Block: Pointer; Size: SizeUInt): Boolean;
var
  Segment, Moved: PSegment;
begin
  if Size > High(SizeInt) then
    Exit(False);
  Segment := SegmentOf(Block);
  Size := HugeMappingSize(Size);
  Lock(SegmentLock);
  UnlinkSegment(FullSegments, Segment);
  Moved := OsRemapAligned(Segment, Segment^.Size, Size, SegmentSize);
  Result := Moved <> nil;
  if Result then
  begin
    Segment := Moved;
    CountMapping(Segment, Size);
  end;
  Block := OpenHugeBlock(Segment);
  Unlock(SegmentLock);
end;

procedure UnmapIdleSegments;
var
  Segment, Next: PSegment;
begin
  Lock(SegmentLock);
  Next := OpenSegments;
  while Next <> nil do
  begin
    Segment := Next;
    Next := Segment^.Next;
    if Segment^.FreePages <> AllPagesFree then
      Continue;
    UnlinkSegment(OpenSegments, Segment);
    UnmapSegment(Segment);
  end;
  IdleSegments := 0;
  if SpareMapping <> nil then
    UnmapSegment(SpareMapping);
  SpareMapping := nil;
  Unlock(SegmentLock);
end;

function UsedBytesIn(Segment: PSegment): SizeUInt;
var
  Index, Last: SizeInt;
  Page: PPage;
begin
  Result := 0;
  while Segment <> nil do
  begin
    Last := PagesPerSegment - 1;
    if Segment^.Pages[0].Use = PageOfHugeBlock then
      Last := 0;
    for Index := 0 to Last do
    begin
      Page := @Segment^.Pages[Index];
      Inc(Result, Page^.BlockSize * SizeUInt(Page^.UsedBlocks));
      { A current page is in no list, and counts a block that is not there. }
      if (Page^.Keeper <> nil) and (Page^.Next = nil) then
        Dec(Result, Page^.BlockSize);
    end;
    Segment := Segment^.Next;
  end;
end;
