{ Blocks of memory, the heap, and values handled through their type information. }

procedure Move(const Source; var Dest; Count: SizeInt);
procedure MoveChar0(const Source; var Dest; Count: SizeInt);
procedure FillChar(var X; Count: SizeInt; Value: Byte);
procedure FillChar(var X; Count: SizeInt; Value: Boolean); inline;
procedure FillChar(var X; Count: SizeInt; Value: Char); inline;
procedure FillByte(var X; Count: SizeInt; Value: Byte); inline;
procedure FillWord(var X; Count: SizeInt; Value: Word);
procedure FillDWord(var X; Count: SizeInt; Value: DWord);
procedure FillQWord(var X; Count: SizeInt; Value: QWord);
function IndexChar(const Buf; Count: SizeInt; Value: Char): SizeInt; inline;
function IndexChar0(const Buf; Count: SizeInt; Value: Char): SizeInt;
function IndexByte(const Buf; Count: SizeInt; Value: Byte): SizeInt;
function IndexWord(const Buf; Count: SizeInt; Value: Word): SizeInt;
function IndexDWord(const Buf; Count: SizeInt; Value: DWord): SizeInt;
function IndexQWord(const Buf; Count: SizeInt; Value: QWord): SizeInt;
function CompareChar(const Left, Right; Count: SizeInt): SizeInt; inline;
function CompareChar0(const Left, Right; Count: SizeInt): SizeInt;
function CompareByte(const Left, Right; Count: SizeInt): SizeInt;
function CompareWord(const Left, Right; Count: SizeInt): SizeInt;
function CompareDWord(const Left, Right; Count: SizeInt): SizeInt;
procedure Prefetch(const Memory); inline;
function Align(Addr, Alignment: PtrUInt): PtrUInt; inline;
function Align(Addr: Pointer; Alignment: PtrUInt): Pointer; inline;
function Ptr(Selector, Offset: LongInt): FarPointer; inline;
function CSeg: Word; inline;
function DSeg: Word; inline;
function SSeg: Word; inline;

type
  TFPCHeapStatus = record
    MaxHeapSize, MaxHeapUsed, CurrHeapSize, CurrHeapUsed, CurrHeapFree: PtrUInt;
  end;
  THeapStatus = record
    TotalAddrSpace, TotalUncommitted, TotalCommitted, TotalAllocated, TotalFree, FreeSmall,
      FreeBig, Unused, Overhead, HeapErrorCode: Cardinal;
  end;
  PMemoryManager = ^TMemoryManager;
  TMemoryManager = record
    NeedLock: Boolean;
    GetMem: function(Size: PtrUInt): Pointer;
    FreeMem: function(P: Pointer): PtrUInt;
    FreeMemSize: function(P: Pointer; Size: PtrUInt): PtrUInt;
    AllocMem: function(Size: PtrUInt): Pointer;
    ReAllocMem: function(var P: Pointer; Size: PtrUInt): Pointer;
    MemSize: function(P: Pointer): PtrUInt;
    InitThread, DoneThread, RelocateHeap: procedure;
    GetHeapStatus: function: THeapStatus;
    GetFPCHeapStatus: function: TFPCHeapStatus;
  end;

var
  ReturnNilIfGrowHeapFails: Boolean;
  { FPC's tuning knobs. This heap does not read them. }
  MaxKeptOSChunks: DWord = 4;
  GrowHeapSizeSmall: PtrUInt = 32 * 1024;
  GrowHeapSize1: PtrUInt = 256 * 1024;
  GrowHeapSize2: PtrUInt = 1024 * 1024;

procedure GetMemoryManager(var Manager: TMemoryManager);
procedure SetMemoryManager(const Manager: TMemoryManager);
function IsMemoryManagerSet: Boolean;

function SysGetMem(Size: PtrUInt): Pointer;
function SysFreeMem(P: Pointer): PtrUInt;
function SysFreeMemSize(P: Pointer; Size: PtrUInt): PtrUInt;
function SysMemSize(P: Pointer): PtrUInt;
function SysAllocMem(Size: PtrUInt): Pointer;
function SysTryResizeMem(var P: Pointer; Size: PtrUInt): Boolean;
function SysReAllocMem(var P: Pointer; Size: PtrUInt): Pointer;
function SysGetHeapStatus: THeapStatus;
function SysGetFPCHeapStatus: TFPCHeapStatus;

function GetMem(Size: PtrUInt): Pointer;
procedure GetMem(out P: Pointer; Size: PtrUInt); inline;
function FreeMem(P: Pointer): PtrUInt;
procedure FreeMem(P: Pointer; Size: PtrUInt);
function AllocMem(Size: PtrUInt): Pointer;
function ReAllocMem(var P: Pointer; Size: PtrUInt): Pointer;
function MemSize(P: Pointer): PtrUInt;
function GetMemory(Size: PtrUInt): Pointer; cdecl;
procedure GetMemory(out P: Pointer; Size: PtrUInt);
function FreeMemory(P: Pointer): PtrUInt; cdecl;
procedure FreeMemory(P: Pointer; Size: PtrUInt);
function ReAllocMemory(P: Pointer; Size: PtrUInt): Pointer; cdecl;
function GetHeapStatus: THeapStatus;
function GetFPCHeapStatus: TFPCHeapStatus;

type
  TDynArrayIndex = SizeInt;
  PDynArrayIndex = ^TDynArrayIndex;
  PDynArrayTypeInfo = ^TDynArrayTypeInfo;
  PPDynArrayTypeInfo = ^PDynArrayTypeInfo;
  TDynArrayTypeInfo = packed record
    Kind: TTypeKind;
    NameLen: Byte;
    EleSize: SizeInt;
    EleType: PPDynArrayTypeInfo;
    VarType: LongInt;
  end;

procedure InitializeArray(P, TypeInfo: Pointer; Count: SizeInt);
procedure FinalizeArray(P, TypeInfo: Pointer; Count: SizeInt);
procedure CopyArray(Dest, Source, TypeInfo: Pointer; Count: SizeInt);
procedure DynArraySetLength(var A: Pointer; TypeInfo: Pointer; Dimensions: SizeInt;
  Lengths: PSizeInt);
procedure DynArrayClear(var A: Pointer; TypeInfo: Pointer);
function DynArraySize(A: Pointer): TDynArrayIndex;
function DynArrayDim(TypeInfo: Pointer): Integer;
function DynArrayBounds(A, TypeInfo: Pointer): TBoundArray;
function IsDynArrayRectangular(A, TypeInfo: Pointer): Boolean;
function DynArrayIndex(A: Pointer; const Indices: array of SizeInt; TypeInfo: Pointer): Pointer;
