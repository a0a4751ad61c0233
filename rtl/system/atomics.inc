{ Atomic operations, and the lock and the reference counts that are built on them. }

function InterlockedIncrement(var Target: LongInt): LongInt;
begin
  Result := InterlockedExchangeAdd(Target, 1) + 1;
end;

function InterlockedDecrement(var Target: LongInt): LongInt;
begin
  Result := InterlockedExchangeAdd(Target, -1) - 1;
end;

function InterlockedCompareExchange(var Target: LongInt; Source, Expected: LongInt): LongInt;
begin
  Result := LongInt(CompareAndSwap32(Target, DWord(Expected), DWord(Source)));
end;

function InterlockedIncrement(var Target: Cardinal): Cardinal;
begin
  Result := Cardinal(InterlockedIncrement(LongInt(Target)));
end;

function InterlockedDecrement(var Target: Cardinal): Cardinal;
begin
  Result := Cardinal(InterlockedDecrement(LongInt(Target)));
end;

function InterlockedCompareExchange(var Target: Cardinal; Source, Expected: Cardinal): Cardinal;
begin
  Result := CompareAndSwap32(Target, Expected, Source);
end;

function InterlockedIncrement(var Target: Pointer): Pointer;
begin
  Result := Pointer(AtomicAdd(SizeInt(Target), 1) + 1);
end;

function InterlockedDecrement(var Target: Pointer): Pointer;
begin
  Result := Pointer(AtomicAdd(SizeInt(Target), -1) - 1);
end;

function InterlockedCompareExchange(var Target: Pointer; Source, Expected: Pointer): Pointer;
begin
  Result := Pointer(CompareAndSwap(Target, PtrUInt(Expected), PtrUInt(Source)));
end;

{$ifdef CPU64}
function InterlockedIncrement64(var Target: Int64): Int64;
begin
  Result := InterlockedExchangeAdd64(Target, 1) + 1;
end;

function InterlockedDecrement64(var Target: Int64): Int64;
begin
  Result := InterlockedExchangeAdd64(Target, -1) - 1;
end;

function InterlockedCompareExchange64(var Target: Int64; Source, Expected: Int64): Int64;
begin
  Result := Int64(CompareAndSwap(Target, PtrUInt(Expected), PtrUInt(Source)));
end;

function InterlockedIncrement64(var Target: QWord): QWord;
begin
  Result := QWord(InterlockedIncrement64(Int64(Target)));
end;

function InterlockedDecrement64(var Target: QWord): QWord;
begin
  Result := QWord(InterlockedDecrement64(Int64(Target)));
end;

function InterlockedCompareExchange64(var Target: QWord; Source, Expected: QWord): QWord;
begin
  Result := CompareAndSwap(Target, Expected, Source);
end;
{$endif}

function InterlockedCompareExchangePointer(var Target: Pointer; Source, Expected: Pointer): Pointer;
begin
  Result := InterlockedCompareExchange(Target, Source, Expected);
end;

{ A lock is a cell in one of these states. It is not recursive. }
const
  LockFree = 0;
  LockTaken = 1;
  LockContended = 2;

function TryLock(var Cell: LongInt): Boolean; inline;
begin
  Result := CompareAndSwap32(Cell, LockFree, LockTaken) = LockFree;
end;

procedure Lock(var Cell: LongInt);
begin
  if not TryLock(Cell) then
    while InterlockedExchange(Cell, LockContended) <> LockFree do
      OsWait(Cell, LockContended, NoDeadline);
end;

procedure Unlock(var Cell: LongInt);
begin
  if InterlockedExchange(Cell, LockFree) = LockContended then
    OsWake(Cell, 1);
end;

{ The count of a string or a dynamic array. That of a constant is negative, and never changes. }
procedure CountReference(var References: SizeInt); inline;
begin
  if References < 0 then
    Exit;
  if IsMultiThread then
    AtomicAdd(References, 1)
  else
    Inc(References);
end;

{ Returns True if this was the last reference. Its holder cannot race with anyone. }
function DropReference(var References: SizeInt): Boolean; inline;
begin
  Result := References = 1;
  if References <= 1 then
    Exit;
  if IsMultiThread then
    Result := AtomicAdd(References, -1) = 1
  else
    Dec(References);
end;
