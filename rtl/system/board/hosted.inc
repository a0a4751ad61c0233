{ The start of an object file in a C program, which supplies the memory and the output. }

function HostAllocate(Size: SizeUInt): Pointer; cdecl; external name 'pxx_host_allocate';
procedure HostFree(Block: Pointer); cdecl; external name 'pxx_host_free';
procedure HostWrite(Bytes: PByte; Count: SizeUInt); cdecl; external name 'pxx_host_write';

{ These blocks have the built-in heap's head, so its routines can tell their size. }
function HostedGetMem(Size: PtrUInt): Pointer;
var
  Block: PBlock;
begin
  Block := nil;
  if Size < High(SizeInt) then
    Block := HostAllocate(BlockHead + Size);
  if Block <> nil then
  begin
    Block^.Size := BlockHead + Size;
    Exit(@Block^.Next);
  end;
  if not ReturnNilIfGrowHeapFails then
    pxx_runtime_error(ErrorOutOfMemory);
  Result := nil;
end;

function HostedFreeMem(P: Pointer): PtrUInt;
begin
  if P = nil then
    Exit(0);
  Result := CapacityOf(P);
  HostFree(BlockOf(P));
end;

function HostedFreeMemSize(P: Pointer; Size: PtrUInt): PtrUInt;
begin
  Result := HostedFreeMem(P);
end;

function HostedAllocMem(Size: PtrUInt): Pointer;
begin
  Result := HostedGetMem(Size);
  if Result <> nil then
    FillChar(Result^, Size, 0);
end;

function HostedReAllocMem(var P: Pointer; Size: PtrUInt): Pointer;
begin
  if Size = 0 then
    Result := nil
  else if P = nil then
    Result := HostedGetMem(Size)
  else if SysTryResizeMem(P, Size) then
    Exit(P)
  else
    Result := HostedGetMem(RoomToGrow(Size, CapacityOf(P)));
  if (P <> nil) and (Result <> nil) then
    Move(P^, Result^, Smaller(Size, CapacityOf(P)));
  HostedFreeMem(P);
  P := Result;
end;

procedure StartHosted; cdecl; public name 'pxx_init';
var
  Manager: TMemoryManager;
  ThreadBlock: Pointer;
begin
  ThreadBlock := HostAllocate(ThreadBlockHead + ThreadVariablesSize);
  FillChar(ThreadBlock^, ThreadBlockHead + ThreadVariablesSize, 0);
  PPointer(ThreadBlock)^ := ThreadBlock;
  SetThreadBlock(ThreadBlock);
  GetMemoryManager(Manager);
  Manager.GetMem := @HostedGetMem;
  Manager.FreeMem := @HostedFreeMem;
  Manager.FreeMemSize := @HostedFreeMemSize;
  Manager.AllocMem := @HostedAllocMem;
  Manager.ReAllocMem := @HostedReAllocMem;
  SetMemoryManager(Manager);
  WriteToConsole := @HostWrite;
  InitialiseBoardSystem;
  InitialiseUnits;
end;
