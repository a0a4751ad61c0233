{ Operations of the compiler's IR, and a few small ones besides, that System does not export. }

function ReturnAddress: CodePointer; intrinsic 'return_address';
function ReverseBytes32(X: DWord): DWord; intrinsic 'byte_swap';
function ReverseBytes64(X: QWord): QWord; intrinsic 'byte_swap';

{ X must not be zero. }
function LowestBit32(X: DWord): DWord; intrinsic 'lowest_bit';
function LowestBit64(X: QWord): QWord; intrinsic 'lowest_bit';
function LowestBit(X: PtrUInt): PtrUInt; intrinsic 'lowest_bit';
function HighestBit32(X: DWord): DWord; intrinsic 'highest_bit';
function HighestBit64(X: QWord): QWord; intrinsic 'highest_bit';

{ These return the old value. }
function AtomicAdd(var Target: SizeInt; Amount: SizeInt): SizeInt; intrinsic 'atomic_add';
function CompareAndSwap32(var Target; Expected, Value: DWord): DWord;
  intrinsic 'atomic_compare_exchange';
function CompareAndSwap(var Target; Expected, Value: PtrUInt): PtrUInt;
  intrinsic 'atomic_compare_exchange';

function Smaller(A, B: SizeInt): SizeInt; inline;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Larger(A, B: SizeInt): SizeInt; inline;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

{ How far Address lies above Base. It is huge if it lies below, so one comparison tests a range. }
function OffsetFrom(Base, Address: Pointer): PtrUInt; inline;
begin
  Result := PtrUInt(PByte(Address) - PByte(Base));
end;
