{ From the ROM's jump to a running program. Memory holds, from the bottom up: the image, the zeroed
  data, the thread's variables, the heap and the stack. }

const
  BoardStackSize = 32 * 1024;
  { Before a thread's variables come some bytes that belong to the target. }
  ThreadBlockHead = 256;

var
  ZeroedStart: Byte; external name 'pxx_zero_start';
  ZeroedEnd: Byte; external name 'pxx_zero_end';
  ThreadVariablesSize: SizeUInt; external name 'pxx_thread_size';
  NoStrings: array[0..1] of PChar;

procedure ChangeProtected(Protection: PtrUInt; Key: DWord; Configuration: PtrUInt;
  Cleared, Raised: DWord);
begin
  WriteRegister(Protection, Key);
  WriteRegister(Configuration, ReadRegister(Configuration) and not Cleared or Raised);
  WriteRegister(Protection, 0);
end;

{ The ROM leaves two running after a boot from flash. The third can only be made to feed itself. }
procedure StopWatchdogs;
const
  Key = $50D83AA1;
  SuperKey = $8F1D312A;
  Enabled = $80000000;
  RtcFlashBoot = 1 shl 12;
  TimerFlashBoot = 1 shl 14;
  FeedsItself = $80000000;
begin
  ChangeProtected(RtcWatchdogProtection, Key, RtcWatchdogConfiguration, Enabled or RtcFlashBoot, 0);
  ChangeProtected(TimerWatchdogProtection, Key, TimerWatchdogConfiguration,
    Enabled or TimerFlashBoot, TimerWatchdogApply);
  ChangeProtected(SuperWatchdogProtection, SuperKey, SuperWatchdogConfiguration, 0, FeedsItself);
end;

procedure InitialiseBoardSystem;
begin
  argv := @NoStrings[0];
  envp := argv;
  argc := 1;
  ThreadID := MainThreadNumber;
  InitialiseSystem;
end;

procedure RunOnBoard(Bottom: Pointer); noreturn;
begin
  StackBottom := Bottom;
  StackLength := BoardStackSize;
  WriteToConsole := @WriteToUart;
  InitialiseBoardSystem;
  RunProgram;
end;

{ InitialStack is the top of the usable memory. }
procedure StartBoard(InitialStack: PByte); public name 'pxx_main';
var
  ThreadBlock, HeapStart: PByte;
begin
  StopWatchdogs;
  ThreadBlock := Align(@ZeroedEnd, 16);
  HeapStart := ThreadBlock + ThreadBlockHead + ThreadVariablesSize;
  FillChar(ZeroedStart, HeapStart - PByte(@ZeroedStart), 0);
  ReadWriteBarrier;
  OpenHeap(HeapStart, InitialStack - BoardStackSize);
  PPointer(ThreadBlock)^ := ThreadBlock;
  SetThreadBlock(ThreadBlock);
  RunOnBoard(InitialStack - BoardStackSize);
end;
