{ The routines that programs call for memory. They go straight to the built-in heap until the
  program installs a manager of its own. }

var
  HasCustomManager: Boolean;
  CustomManager: TMemoryManager;

procedure GetMemoryManager(var Manager: TMemoryManager);
begin
  Manager := CustomManager;
  if HasCustomManager then
    Exit;
  Manager.GetMem := @SysGetMem;
  Manager.FreeMem := @SysFreeMem;
  Manager.FreeMemSize := @SysFreeMemSize;
  Manager.AllocMem := @SysAllocMem;
  Manager.ReAllocMem := @SysReAllocMem;
  Manager.MemSize := @SysMemSize;
  Manager.GetHeapStatus := @SysGetHeapStatus;
  Manager.GetFPCHeapStatus := @SysGetFPCHeapStatus;
end;

procedure SetMemoryManager(const Manager: TMemoryManager);
begin
  CustomManager := Manager;
  HasCustomManager := True;
end;

function IsMemoryManagerSet: Boolean;
begin
  Result := HasCustomManager and ((CodePointer(CustomManager.GetMem) <> CodePointer(@SysGetMem))
    or (CodePointer(CustomManager.FreeMem) <> CodePointer(@SysFreeMem)));
end;

function GetMem(Size: PtrUInt): Pointer;
begin
  if HasCustomManager then
    Result := CustomManager.GetMem(Size)
  else
    Result := Allocate(Size);
end;

function FreeMem(P: Pointer): PtrUInt;
begin
  if HasCustomManager then
    Result := CustomManager.FreeMem(P)
  else if P <> nil then
    Result := Release(P)
  else
    Result := 0;
end;

procedure FreeMem(P: Pointer; Size: PtrUInt);
begin
  if HasCustomManager then
    CustomManager.FreeMemSize(P, Size)
  else
    SysFreeMemSize(P, Size);
end;

function AllocMem(Size: PtrUInt): Pointer;
begin
  if HasCustomManager then
    Result := CustomManager.AllocMem(Size)
  else
    Result := SysAllocMem(Size);
end;

function ReAllocMem(var P: Pointer; Size: PtrUInt): Pointer;
begin
  if HasCustomManager then
    Result := CustomManager.ReAllocMem(P, Size)
  else
    Result := SysReAllocMem(P, Size);
end;

function MemSize(P: Pointer): PtrUInt;
begin
  if HasCustomManager then
    Result := CustomManager.MemSize(P)
  else
    Result := SysMemSize(P);
end;

function GetHeapStatus: THeapStatus;
begin
  if HasCustomManager then
    Result := CustomManager.GetHeapStatus()
  else
    Result := SysGetHeapStatus;
end;

function GetFPCHeapStatus: TFPCHeapStatus;
begin
  if HasCustomManager then
    Result := CustomManager.GetFPCHeapStatus()
  else
    Result := SysGetFPCHeapStatus;
end;

{ ReAllocMem for a block that is not nil, with the usual case of growing in place made quick. }
procedure ResizeBlock(var Block: Pointer; Size: SizeUInt); inline;
begin
  if HasCustomManager or not SysTryResizeMem(Block, Size) then
    ReAllocMem(Block, Size);
end;

procedure GetMem(out P: Pointer; Size: PtrUInt);
begin
  P := GetMem(Size);
end;

function GetMemory(Size: PtrUInt): Pointer; cdecl;
begin
  Result := GetMem(Size);
end;

procedure GetMemory(out P: Pointer; Size: PtrUInt);
begin
  P := GetMem(Size);
end;

function FreeMemory(P: Pointer): PtrUInt; cdecl;
begin
  Result := FreeMem(P);
end;

procedure FreeMemory(P: Pointer; Size: PtrUInt);
begin
  FreeMem(P, Size);
end;

function ReAllocMemory(P: Pointer; Size: PtrUInt): Pointer; cdecl;
begin
  Result := ReAllocMem(P, Size);
end;

function pxx_get_memory(Size: SizeUInt): Pointer;
begin
  Result := GetMem(Size);
end;

procedure pxx_free_memory(Block: Pointer);
begin
  FreeMem(Block);
end;
