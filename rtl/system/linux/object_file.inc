{ The start of an object file in a C program, whose signal handlers and floating-point modes stay as
  they are. }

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

{ Without a C library's threads, the thread register must be free. Only x86 is sure to have one that is. }
procedure StartInsideC; cdecl; public name 'pxx_init';
const
  NoStrings: array[0..1] of PChar = (nil, nil);
  Refusal = 'pxx_init: the C library has taken the thread register'#10;
var
  Area: PByte;
begin
  if argv <> nil then
    Exit;
  argv := @NoStrings[0];
  envp := argv;
  argc := 1;
{$ifdef PXX_PIC}
  if JoinHostThreads then
  begin
    StartAsGuest;
    Exit;
  end;
{$endif}
{$ifndef FPC_HAS_TYPE_EXTENDED}
  if ThreadRegister <> nil then
  begin
    SystemCall(sys_write, StdErrorHandle, PtrInt(PChar(Refusal)), Length(Refusal));
    OsExit(1);
  end;
{$endif}
  Area := OsMap(ThreadBlockHead + ThreadVariablesSize);
  if Area = nil then
    OsExit(ErrorOutOfMemory);
  PPointer(Area)^ := Area;
  SetThreadBlock(Area);
  InitialiseForC;
end;
