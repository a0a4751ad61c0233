{ Watches the heap: reports the blocks that are never freed, and catches a bad or repeated free and
  a write past a block's end. The flag -gh puts this unit first in the program.

  The environment variable HEAPTRC may hold: keepreleased, disabled, nohalt, haltonnotreleased,
  skipifnoleaks and log=FILE. }
unit HeapTrc;

{$mode objfpc}
{$H-,I-}

interface

type
  TFillExtraInfoProc = procedure(Info: Pointer);
  TDisplayExtraInfoProc = procedure(var F: Text; Info: Pointer);

const
  TraceSize = 16;

var
  UseHeapTrace: Boolean = True;
  HaltOnError: Boolean = True;
  HaltOnNotReleased, GlobalSkipIfNoLeaks: Boolean;
  { Never reuse a freed block, so that a second free is always caught. }
  KeepReleased: Boolean;
  PrintLeakedBlock, PrintFaultyBlock: Boolean;
  MaxPrintedBlockLength: LongInt = 128;
  { FPC's switches for its slower checks. Here the checks are always made. }
  QuickTrace: Boolean = True;
  Add_Tail: Boolean = True;
  UseCrc: Boolean = True;
  Tail_Size: LongInt = SizeOf(PtrUInt);

procedure DumpHeap;
procedure DumpHeap(SkipIfNoLeaks: Boolean);
procedure SetHeapExtraInfo(Size: PtrUInt; Fill: TFillExtraInfoProc; Display: TDisplayExtraInfoProc);
procedure SetHeapTraceOutput(const Name: ShortString); overload;
procedure SetHeapTraceOutput(var F: Text); overload;
{ Run-time error 204 if P is nil. }
procedure CheckPointer(P: Pointer);

implementation

const
  LiveMark = $DEADBEEF;
  FreedMark = $AAAAAAAA;
  FreedFilling = $F0;
  InvalidPointer = 204;

type
  { Precedes each block. A mark follows the block, and then the extra information. }
  PTrace = ^TTrace;
  TTrace = record
    Previous, Next: PTrace;
    Size: PtrUInt;
    Display: TDisplayExtraInfoProc;
    Callers: array[0..TraceSize - 1] of CodePointer;
    Mark: DWord;
  end;

  TTally = record
    Blocks, Bytes, RoundedBytes: QWord;
  end;

const
  TraceBytes = (SizeOf(TTrace) + 15) and not 15;

var
  Underlying: TMemoryManager;
  Guard: TRTLCriticalSection;
  Newest: PTrace;
  Allocated, Freed: TTally;
  ExtraSize: PtrUInt;
  FillExtra: TFillExtraInfoProc;
  DisplayExtra: TDisplayExtraInfoProc;
  LogFile: Text;
  ChosenLog: PText;

function Log: PText;
begin
  Result := ChosenLog;
  if Result = nil then
    Result := @StdErr;
end;

function BlockOf(Trace: PTrace): PByte; inline;
begin
  Result := PByte(Trace) + TraceBytes;
end;

function TraceOf(Block: Pointer): PTrace; inline;
begin
  Result := PTrace(PByte(Block) - TraceBytes);
end;

function ExtraOffset(Size: PtrUInt): PtrUInt;
begin
  Result := Align(Size + SizeOf(DWord), SizeOf(QWord));
end;

procedure Count(var Tally: TTally; Size: PtrUInt);
begin
  Inc(Tally.Blocks);
  Inc(Tally.Bytes, Size);
  Inc(Tally.RoundedBytes, Align(Size, 8));
end;

procedure Describe(Trace: PTrace; WithContents: Boolean);
var
  Index: SizeInt;
begin
  WriteLn(Log^, 'Call trace for block $', HexStr(BlockOf(Trace)), ' size ', Trace^.Size);
  if WithContents then
  begin
    Write(Log^, 'Block content: ');
    for Index := 0 to SizeInt(Trace^.Size) - 1 do
      if Index < MaxPrintedBlockLength then
        Write(Log^, HexStr(BlockOf(Trace)[Index], 2));
    WriteLn(Log^);
  end;
  for Index := 0 to TraceSize - 1 do
    if Trace^.Callers[Index] <> nil then
      WriteLn(Log^, BacktraceStrFunc(Trace^.Callers[Index]));
  if Assigned(Trace^.Display) then
    Trace^.Display(Log^, BlockOf(Trace) + ExtraOffset(Trace^.Size));
end;

procedure ReportFault(Trace: PTrace; const Problem: ShortString; IsOurs: Boolean);
begin
  WriteLn(Log^, 'Marked memory at $', HexStr(BlockOf(Trace)), ' ', Problem);
  if IsOurs then
    Describe(Trace, PrintFaultyBlock);
  WriteLn(Log^, 'Found at');
  Dump_Stack(Log^, 1);
  if HaltOnError then
    Halt(1);
end;

function IsSound(Trace: PTrace): Boolean;
begin
  Result := Trace^.Mark = LiveMark;
  if Trace^.Mark = FreedMark then
    ReportFault(Trace, 'released', True)
  else if not Result then
    ReportFault(Trace, 'invalid', False)
  else if Unaligned(PDWord(BlockOf(Trace) + Trace^.Size)^) <> LiveMark then
    ReportFault(Trace, 'was written past its end', True);
end;

function TracedGetMem(Size: PtrUInt): Pointer;
var
  Trace: PTrace;
begin
  if Size > High(SizeInt) then
    Exit(Underlying.GetMem(Size));
  Trace := Underlying.GetMem(TraceBytes + ExtraOffset(Size) + ExtraSize);
  if Trace = nil then
    Exit(nil);
  Result := BlockOf(Trace);
  Trace^ := Default(TTrace);
  Trace^.Size := Size;
  Trace^.Display := DisplayExtra;
  Trace^.Mark := LiveMark;
  Unaligned(PDWord(BlockOf(Trace) + Size)^) := LiveMark;
  CaptureBacktrace(0, TraceSize, @Trace^.Callers[0]);
  if Assigned(FillExtra) then
    FillExtra(BlockOf(Trace) + ExtraOffset(Size));
  EnterCriticalSection(Guard);
  Count(Allocated, Size);
  Trace^.Previous := Newest;
  if Newest <> nil then
    Newest^.Next := Trace;
  Newest := Trace;
  LeaveCriticalSection(Guard);
end;

function TracedFreeMem(P: Pointer): PtrUInt;
var
  Trace: PTrace;
begin
  Trace := TraceOf(P);
  if (P = nil) or not IsSound(Trace) then
    Exit(0);
  Result := Trace^.Size;
  EnterCriticalSection(Guard);
  Count(Freed, Result);
  if Trace^.Previous <> nil then
    Trace^.Previous^.Next := Trace^.Next;
  if Trace^.Next <> nil then
    Trace^.Next^.Previous := Trace^.Previous
  else
    Newest := Trace^.Previous;
  LeaveCriticalSection(Guard);
  Trace^.Mark := FreedMark;
  FillChar(P^, Result, FreedFilling);
  if not KeepReleased then
    Underlying.FreeMem(Trace);
end;

function TracedFreeMemSize(P: Pointer; Size: PtrUInt): PtrUInt;
begin
  if (P <> nil) and (TraceOf(P)^.Mark = LiveMark) and (TraceOf(P)^.Size <> Size) then
    ReportFault(TraceOf(P), 'is freed with the wrong size', True);
  Result := TracedFreeMem(P);
end;

function TracedAllocMem(Size: PtrUInt): Pointer;
begin
  Result := TracedGetMem(Size);
  if Result <> nil then
    FillChar(Result^, Size, 0);
end;

function TracedMemSize(P: Pointer): PtrUInt;
begin
  Result := TraceOf(P)^.Size;
end;

{ A block that has room grows in place, or appending to a string would take quadratic time. }
function ResizeInPlace(Trace: PTrace; Size: PtrUInt): Boolean;
begin
  Result := (ExtraSize = 0) and (Size < High(SizeInt))
    and (TraceBytes + ExtraOffset(Size) <= Underlying.MemSize(Trace));
  if not Result then
    Exit;
  EnterCriticalSection(Guard);
  Count(Freed, Trace^.Size);
  Count(Allocated, Size);
  LeaveCriticalSection(Guard);
  Trace^.Size := Size;
  Unaligned(PDWord(BlockOf(Trace) + Size)^) := LiveMark;
end;

function TracedReAllocMem(var P: Pointer; Size: PtrUInt): Pointer;
begin
  if (P <> nil) and (Size > 0) and IsSound(TraceOf(P)) and ResizeInPlace(TraceOf(P), Size) then
    Exit(P);
  Result := nil;
  if Size > 0 then
    Result := TracedGetMem(Size);
  if (Result <> nil) and (P <> nil) then
  begin
    if Size > TracedMemSize(P) then
      Size := TracedMemSize(P);
    Move(P^, Result^, Size);
  end;
  TracedFreeMem(P);
  P := Result;
end;

procedure DumpHeap(SkipIfNoLeaks: Boolean);
var
  Trace: PTrace;
  Status: TFPCHeapStatus;
begin
  if SkipIfNoLeaks and (Newest = nil) then
    Exit;
  Status := Underlying.GetFPCHeapStatus();
  EnterCriticalSection(Guard);
  WriteLn(Log^, 'Heap dump by heaptrc unit of ', System.ParamStr(0));
  WriteLn(Log^, Allocated.Blocks, ' memory blocks allocated : ', Allocated.Bytes, '/',
    Allocated.RoundedBytes);
  WriteLn(Log^, Freed.Blocks, ' memory blocks freed     : ', Freed.Bytes, '/', Freed.RoundedBytes);
  WriteLn(Log^, Allocated.Blocks - Freed.Blocks, ' unfreed memory blocks : ',
    Allocated.Bytes - Freed.Bytes);
  WriteLn(Log^, 'True heap size : ', Status.CurrHeapSize);
  WriteLn(Log^, 'True free heap : ', Status.CurrHeapFree);
  Trace := Newest;
  while Trace <> nil do
  begin
    Describe(Trace, PrintLeakedBlock);
    Trace := Trace^.Previous;
  end;
  LeaveCriticalSection(Guard);
  Flush(Log^);
end;

procedure DumpHeap;
begin
  DumpHeap(GlobalSkipIfNoLeaks);
end;

procedure SetHeapExtraInfo(Size: PtrUInt; Fill: TFillExtraInfoProc; Display: TDisplayExtraInfoProc);
begin
  ExtraSize := Size;
  FillExtra := Fill;
  DisplayExtra := Display;
end;

procedure SetHeapTraceOutput(var F: Text);
begin
  ChosenLog := @F;
end;

procedure SetHeapTraceOutput(const Name: ShortString);
begin
  if ChosenLog = @LogFile then
    Close(LogFile);
  ChosenLog := nil;
  Assign(LogFile, Name);
  Append(LogFile);
  if IOResult <> 0 then
    Rewrite(LogFile);
  if IOResult = 0 then
    ChosenLog := @LogFile
  else
    WriteLn(StdErr, '[heaptrc] Unable to open "', Name, '", writing output to stderr instead.');
end;

procedure CheckPointer(P: Pointer);
begin
  if P = nil then
    RunError(InvalidPointer);
end;

procedure ApplySettings(const Settings: ShortString);
begin
  KeepReleased := Pos('keepreleased', Settings) > 0;
  UseHeapTrace := Pos('disabled', Settings) = 0;
  HaltOnError := Pos('nohalt', Settings) = 0;
  HaltOnNotReleased := Pos('haltonnotreleased', Settings) > 0;
  GlobalSkipIfNoLeaks := Pos('skipifnoleaks', Settings) > 0;
  if Pos('log=', Settings) > 0 then
    SetHeapTraceOutput(Copy(Settings, Pos('log=', Settings) + Length('log='), High(Settings)));
end;

procedure StartTracing;
const
  Prefix: PChar = 'HEAPTRC=';
var
  Manager: TMemoryManager;
  Variable: PPChar;
begin
  Variable := envp;
  while (Variable^ <> nil) and (CompareChar0(Variable^^, Prefix^, StrLen(Prefix)) <> 0) do
    Inc(Variable);
  ApplySettings(StrPas(Variable^));
  GetMemoryManager(Underlying);
  if not UseHeapTrace then
    Exit;
  Manager := Underlying;
  Manager.GetMem := @TracedGetMem;
  Manager.FreeMem := @TracedFreeMem;
  Manager.FreeMemSize := @TracedFreeMemSize;
  Manager.AllocMem := @TracedAllocMem;
  Manager.ReAllocMem := @TracedReAllocMem;
  Manager.MemSize := @TracedMemSize;
  SetMemoryManager(Manager);
end;

procedure FinishTracing;
const
  OutOfMemory = 203;
begin
  InOutRes := 0;
  if not UseHeapTrace then
    Exit;
  if ErrorAddr <> nil then
    WriteLn(Log^, 'No heap dump by heaptrc unit', LineEnding, 'Exitcode = ', ExitCode)
  else
    DumpHeap;
  Flush(Log^);
  if HaltOnNotReleased and (Newest <> nil) and (ExitCode = 0) then
    ExitCode := OutOfMemory;
end;

initialization
  StartTracing;
finalization
  FinishTracing;
end.
