{ The inner loops of the block operations, for the CPUs that have vectors of 16 bytes.

  A Pattern repeats one element. FindWord and FindDWord are like IndexByte, for a block that is aligned to its
  elements. They read aligned vectors, which may hold bytes outside the block but cannot cross into a page that
  the search does not reach. }

{$if defined(CPUX86_64) or defined(CPUAARCH64)}
{$define HAS_VECTORS}

const
  VectorSize = 16;

{$ifdef CPUX86_64}
  {$i vectors_x86_64.inc}
{$else}
{ Count is more than two vectors. The blocks may overlap. }
procedure MoveVectors(Source, Target: Pointer; Count: SizeInt); external name 'pxx_move_vectors';
{ Count is at least a vector, and a multiple of the element's size. }
procedure FillVectors(Target: Pointer; Count: SizeInt; Pattern: QWord); external name 'pxx_fill_vectors';
{ Count is at least a vector. Returns the offset of the first byte that differs, or Count. }
function CompareVectors(Left, Right: Pointer; Count: SizeInt): SizeInt; external name 'pxx_compare_vectors';
function FindByte(const Buf; Count: SizeInt; Value: Byte): SizeInt; external name 'pxx_find_byte';
function FindWord(const Buf; Count: SizeInt; Value: Word): SizeInt; external name 'pxx_find_word';
function FindDWord(const Buf; Count: SizeInt; Value: DWord): SizeInt; external name 'pxx_find_dword';

function IndexByte(const Buf; Count: SizeInt; Value: Byte): SizeInt;
begin
  Result := FindByte(Buf, Count, Value);
end;
{$endif}
{$endif}
