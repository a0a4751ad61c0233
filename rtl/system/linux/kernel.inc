{ The thin layer over Linux, included by System and by the units that wrap system calls.

  Only calls that exist on every supported CPU are used. A failed call returns the negated error
  number. The few whose arguments differ between word sizes have a routine here. }

{$i ../cpu/linux.inc}

const
  KernelCurrentFolder = -100;
  KernelPageSize = 4096;
  KernelSignalSetSize = 8;

type
  { 64 bits wide on every CPU. }
  PKernelTime = ^TKernelTime;
  TKernelTime = record
    Seconds, Nanoseconds: Int64;
  end;

{$ifdef EMBEDDED}
  {$i ../board/calls.inc}
{$else}
function SystemCall(Number: PtrInt): PtrInt; intrinsic 'system_call';
function SystemCall(Number, A: PtrInt): PtrInt; intrinsic 'system_call';
function SystemCall(Number, A, B: PtrInt): PtrInt; intrinsic 'system_call';
function SystemCall(Number, A, B, C: PtrInt): PtrInt; intrinsic 'system_call';
function SystemCall(Number, A, B, C, D: PtrInt): PtrInt; intrinsic 'system_call';
function SystemCall(Number, A, B, C, D, E: PtrInt): PtrInt; intrinsic 'system_call';
function SystemCall(Number, A, B, C, D, E, F: PtrInt): PtrInt; intrinsic 'system_call';
{$endif}

{ Tells an error from an address, which may look negative too. }
function KernelFailed(Outcome: PtrInt): Boolean; inline;
begin
  Result := (Outcome < 0) and (Outcome > -4096);
end;

function KernelSeek(Handle: THandle; Offset: Int64; Origin: LongInt): Int64;
{$ifdef CPU64}
begin
  Result := SystemCall(sys_lseek, Handle, Offset, Origin);
end;
{$else}
var
  Position: Int64;
begin
  Result := SystemCall(sys_lseek, Handle, PtrInt(Hi(Offset)), PtrInt(Lo(Offset)),
    PtrInt(@Position), Origin);
  if Result = 0 then
    Result := Position;
end;
{$endif}

function KernelTruncate(Handle: THandle; Size: Int64): PtrInt;
begin
{$ifdef CPU64}
  Result := SystemCall(sys_ftruncate, Handle, Size);
{$else}
  if PairsAreAligned then
    Result := SystemCall(sys_ftruncate, Handle, 0, PtrInt(Lo(Size)), PtrInt(Hi(Size)))
  else
    Result := SystemCall(sys_ftruncate, Handle, PtrInt(Lo(Size)), PtrInt(Hi(Size)));
{$endif}
end;

{ Number is sys_pread64 or sys_pwrite64. }
function KernelTransferAt(Number: PtrInt; Handle: THandle; Buffer: Pointer; Count: SizeUInt;
  Offset: Int64): PtrInt;
begin
{$ifdef CPU64}
  Result := SystemCall(Number, Handle, PtrInt(Buffer), PtrInt(Count), Offset);
{$else}
  if PairsAreAligned then
    Result := SystemCall(Number, Handle, PtrInt(Buffer), PtrInt(Count), 0, PtrInt(Lo(Offset)),
      PtrInt(Hi(Offset)))
  else
    Result := SystemCall(Number, Handle, PtrInt(Buffer), PtrInt(Count), PtrInt(Lo(Offset)),
      PtrInt(Hi(Offset)));
{$endif}
end;

function KernelMap(Address: Pointer; Size: SizeUInt; Protection, Flags: LongInt; Handle: THandle;
  Offset: Int64): PtrInt; inline;
begin
{$ifndef CPU64}
  Offset := Offset div KernelPageSize;
{$endif}
  Result := SystemCall(sys_mmap, PtrInt(Address), PtrInt(Size), Protection, Flags, Handle,
    PtrInt(Offset));
end;

{ The restorer of every signal action. Only its address is used. }
procedure KernelSignalReturn; external name 'pxx_signal_return';

type
  TKernelSignalAction = record
    Handler: CodePointer;
    Flags: PtrUInt;
    Mask: QWord;
  end;

{ Installs Wanted^ unless it is nil, and gives the action that it replaces. }
function KernelSignalAction(Signal: LongInt; Wanted: Pointer; out Old: TKernelSignalAction): PtrInt;
const
  HasRestorer = $04000000;
  MaskAt = 2 + Ord(SignalActionHasRestorer);
var
  Given, Taken: array[0..4] of PtrUInt;
begin
  if Wanted <> nil then
  begin
    Given[0] := PtrUInt(TKernelSignalAction(Wanted^).Handler);
    Given[1] := TKernelSignalAction(Wanted^).Flags;
    if SignalActionHasRestorer then
    begin
      Given[1] := Given[1] or HasRestorer or FlagsForRestorer;
      Given[2] := PtrUInt(@KernelSignalReturn);
    end;
    PQWord(@Given[MaskAt])^ := TKernelSignalAction(Wanted^).Mask;
    Wanted := @Given;
  end;
  Result := SystemCall(sys_rt_sigaction, Signal, PtrInt(Wanted), PtrInt(@Taken),
    KernelSignalSetSize);
  Old.Handler := CodePointer(Taken[0]);
  Old.Flags := Taken[1];
  Old.Mask := PQWord(@Taken[MaskAt])^;
end;
