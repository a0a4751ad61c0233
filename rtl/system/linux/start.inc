{ From the kernel's initial stack to a running program. }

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

function __cxa_atexit(Routine: CodePointer; Argument, Module: Pointer): LongInt; cdecl; external 'c';

procedure StartWithLibraries(Area: PByte; Cleanup: CodePointer); public name 'pxx_start_with_libraries';
begin
  BindCurrentVersions;
  EnterLibraryThreadArea(Area);
  UseCLibrary;
  if Cleanup <> nil then
    __cxa_atexit(Cleanup, nil, nil);
end;

procedure StartProcess(InitialStack: PPtrInt; Cleanup: CodePointer); public name 'pxx_main';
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
    DynamicStart.Start(Area, Cleanup)
  else
    EnterThreadArea(Area);
  RunMainThread;
end;
