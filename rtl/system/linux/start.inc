{ From the kernel's initial stack to a running program. }

{$i libraries.inc}

var
  { Larger than a TextRec's own, to save system calls. }
  InputBuffer, OutputBuffer: array[0..8191] of Char;

{ The kernel puts the program's path last, at the top of the stack. }
procedure MeasureMainStack;
const
  StackLimit = 3;
  ProgramPathEntry = 31;
  LargestCounted = 1 shl 30;
var
  Limits: array[0..1] of QWord;
  Entry: PPtrUInt;
  Top: PtrUInt;
begin
  Entry := PPtrUInt(envp);
  repeat
    Inc(Entry);
  until Entry[-1] = 0;
  while (Entry[0] <> 0) and (Entry[0] <> ProgramPathEntry) do
    Inc(Entry, 2);
  Top := PtrUInt(Entry);
  if Entry[0] = ProgramPathEntry then
    Top := Entry[1];
  Limits[0] := DefaultStackSize;
  SystemCall(sys_prlimit64, 0, StackLimit, 0, PtrInt(@Limits));
  if Limits[0] > LargestCounted then
    Limits[0] := LargestCounted;
  StackLength := Limits[0];
  StackBottom := Pointer(Align(Top, OsPageSize) - StackLength);
end;

procedure RunMainThread; noreturn;
begin
  ThreadHeap := @MainHeap;
  ThreadID := MainThreadNumber;
  MeasureMainStack;
  InstallFaultHandlers;
  InitialiseSystem;
  SetTextBuf(Input, InputBuffer, SizeOf(InputBuffer));
  SetTextBuf(Output, OutputBuffer, SizeOf(OutputBuffer));
  RunProgram;
end;

type
  TDynamicStart = record
    Start: procedure(Area: PByte; Imports: PImport);
    Imports: PImport;
  end;

var
  { The linker fills this if the program needs a shared library. }
  DynamicStart: TDynamicStart; external name 'pxx_dynamic_start';

procedure StartProcess(InitialStack: PPtrInt); public name 'pxx_main';
var
  Area: Pointer;
begin
  argc := InitialStack[0];
  argv := PPChar(InitialStack + 1);
  envp := argv + argc + 1;
  Area := OsMap(ThreadAreaSize);
  if Area = nil then
    OsExit(ErrorOutOfMemory);
  if Assigned(DynamicStart.Start) then
    DynamicStart.Start(Area, DynamicStart.Imports)
  else
    EnterThreadArea(Area);
  RunMainThread;
end;

{$ifndef FPC_HAS_TYPE_EXTENDED}
function ThreadRegister: Pointer; intrinsic 'thread_pointer';
{$endif}

procedure InitialiseForC; noinline;
begin
  ThreadHeap := @MainHeap;
  ThreadID := MainThreadNumber;
  InitialiseSystem;
  InitialiseUnits;
end;

{ The start of an object file in a C program, whose signal handlers and floating-point modes stay as
  they are. Only x86 is sure to have a thread register that the C library does not use. }
procedure StartInsideC; cdecl; public name 'pxx_init';
const
  NoStrings: array[0..1] of PChar = (nil, nil);
  Refusal = 'pxx_init: the C library has taken the thread register'#10;
var
  Area: PByte;
begin
  if argv <> nil then
    Exit;
{$ifndef FPC_HAS_TYPE_EXTENDED}
  if ThreadRegister <> nil then
  begin
    SystemCall(sys_write, StdErrorHandle, PtrInt(PChar(Refusal)), Length(Refusal));
    OsExit(1);
  end;
{$endif}
  argv := @NoStrings[0];
  envp := argv;
  argc := 1;
  Area := OsMap(ThreadBlockHead + ThreadVariablesSize);
  if Area = nil then
    OsExit(ErrorOutOfMemory);
  PPointer(Area)^ := Area;
  SetThreadBlock(Area);
  InitialiseForC;
end;
