{ Makes the C library's allocator the memory manager. It must be the program's first unit. }
unit CMem;

{$mode objfpc}

interface

const
  LibName = 'c';

function Malloc(Size: PtrUInt): Pointer; cdecl; external LibName name 'malloc';
function CAlloc(Size, Count: PtrUInt): Pointer; cdecl; external LibName name 'calloc';
function ReAlloc(P: Pointer; Size: PtrUInt): Pointer; cdecl; external LibName name 'realloc';
procedure Free(P: Pointer); cdecl; external LibName name 'free';

implementation

function UsableSize(P: Pointer): PtrUInt; cdecl; external LibName name 'malloc_usable_size';

function Checked(P: Pointer): Pointer;
begin
  if (P = nil) and not ReturnNilIfGrowHeapFails then
    Error(reOutOfMemory);
  Result := P;
end;

function CGetMem(Size: PtrUInt): Pointer;
begin
  Result := Checked(Malloc(Size));
end;

function CAllocMem(Size: PtrUInt): Pointer;
begin
  Result := Checked(CAlloc(Size, 1));
end;

function CMemSize(P: Pointer): PtrUInt;
begin
  Result := UsableSize(P);
end;

function CFreeMem(P: Pointer): PtrUInt;
begin
  Result := UsableSize(P);
  Free(P);
end;

function CFreeMemSize(P: Pointer; Size: PtrUInt): PtrUInt;
begin
  Result := CFreeMem(P);
end;

function CReAllocMem(var P: Pointer; Size: PtrUInt): Pointer;
begin
  Result := nil;
  if Size > 0 then
    Result := Checked(ReAlloc(P, Size));
  if Result = nil then
    Free(P);
  P := Result;
end;

procedure Install;
var
  Manager: TMemoryManager;
begin
  GetMemoryManager(Manager);
  Manager.GetMem := @CGetMem;
  Manager.AllocMem := @CAllocMem;
  Manager.MemSize := @CMemSize;
  Manager.FreeMem := @CFreeMem;
  Manager.FreeMemSize := @CFreeMemSize;
  Manager.ReAllocMem := @CReAllocMem;
  SetMemoryManager(Manager);
end;

initialization
  Install;
end.
