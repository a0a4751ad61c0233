{ The built-in memory manager, on top of whichever heap the target has. }

function SysGetMem(Size: PtrUInt): Pointer;
begin
  Result := Allocate(Size);
end;

function SysAllocMem(Size: PtrUInt): Pointer;
begin
  Result := AllocateCleared(Size);
end;

function SysFreeMem(P: Pointer): PtrUInt;
begin
  if P = nil then
    Exit(0);
  Result := Release(P);
end;

function SysFreeMemSize(P: Pointer; Size: PtrUInt): PtrUInt;
begin
  if Size = 0 then
    Exit(0);
  Result := SysFreeMem(P);
end;

function SysMemSize(P: Pointer): PtrUInt;
begin
  Result := CapacityOf(P);
end;

{ A block stays where it is unless it is too small, or more than half of it would be wasted. }
function SysTryResizeMem(var P: Pointer; Size: PtrUInt): Boolean;
var
  Capacity: SizeUInt;
begin
  Capacity := SysMemSize(P);
  Result := (Size <= Capacity) and (Size + 2 * Granule >= Capacity shr 1);
end;

{ Growth leaves room to spare, so that appending piece by piece takes linear time. }
function RoomToGrow(Size, Capacity: SizeUInt): SizeUInt;
begin
  Result := Capacity + Capacity shr 2;
  if (Size <= Capacity) or (Size > Result) then
    Result := Size;
end;

function SysReAllocMem(var P: Pointer; Size: PtrUInt): Pointer;
var
  Capacity: SizeUInt;
begin
  if Size = 0 then
  begin
    SysFreeMem(P);
    P := nil;
  end
  else if P = nil then
    P := SysGetMem(Size)
  else if not SysTryResizeMem(P, Size) then
  begin
    Capacity := SysMemSize(P);
    Size := RoomToGrow(Size, Capacity);
    if ResizeWithoutCopying(P, Size) then
      Exit(P);
    Result := SysGetMem(Size);
    if Result <> nil then
      Move(P^, Result^, Smaller(Size, Capacity));
    SysFreeMem(P);
    P := Result;
  end;
  Result := P;
end;

function SysGetHeapStatus: THeapStatus;
var
  Status: TFPCHeapStatus;
begin
  Status := SysGetFPCHeapStatus;
  Result := Default(THeapStatus);
  Result.TotalAddrSpace := Status.CurrHeapSize;
  Result.TotalAllocated := Status.CurrHeapUsed;
  Result.TotalFree := Status.CurrHeapFree;
end;
