{ Living with the C library, in a program that needs a shared library. Nothing here is linked otherwise.

  The C library must know every thread that calls it, so it starts them. Where it owns the thread
  register, it also provides a program's thread variables, which the linker has declared to it.
  Its routines are weak, since an object file may be linked with C that has no library. }

type
  PImport = ^TImport;
  TImport = record
    Slot: PCodePointer;
    Name: array[0..0] of Char;
  end;

  TDynamicStart = record
    Start: procedure(Area: PByte; Cleanup: CodePointer);
    Imports: PImport;
  end;

  { Larger than pthread_attr_t on every CPU. }
  TThreadAttributes = array[0..15] of Int64;
  TLibraryThreadRoutine = function(Argument: Pointer): Pointer; cdecl;
  TCreateThread = function(out Handle: PtrUInt; Attributes: Pointer; Routine: TLibraryThreadRoutine;
    Argument: Pointer): LongInt; cdecl;

var
  { The linker fills this if the program needs a shared library. }
  DynamicStart: TDynamicStart; external name 'pxx_dynamic_start';

function pthread_attr_init(out Attributes: TThreadAttributes): LongInt; cdecl; weakexternal 'pthread';
function pthread_attr_setstack(var Attributes: TThreadAttributes; Bottom: Pointer;
  Size: SizeUInt): LongInt; cdecl; weakexternal 'pthread';
function pthread_attr_destroy(var Attributes: TThreadAttributes): LongInt; cdecl;
  weakexternal 'pthread';
function pthread_join(Handle: PtrUInt; Outcome: PPointer): LongInt; cdecl; weakexternal 'pthread';
function dlsym(Lib: Pointer; Name: PChar): CodePointer; cdecl; external 'dl';
procedure LibraryExit(Code: LongInt); cdecl; weakexternal 'c' name 'exit';

{ A program and a module each have their own way to do these. }
function LibraryThreadCreator: TCreateThread; forward;
procedure EnterLibraryThreadArea(Area: PByte); forward;
procedure LeaveLibraryThreadArea(Area: PByte); forward;

{ EndThread jumps back here, since the C library expects the routine to return. }
function RunLibraryThread(Argument: Pointer): Pointer; cdecl;
var
  Thread: PThread absolute Argument;
  Outermost: jmp_buf;
begin
  EnterLibraryThreadArea(ThreadArea(Thread));
  Thread^.Outermost := @Outermost;
  if SetJmp(Outermost) = 0 then
    RunThread(Thread);
  LeaveLibraryThreadArea(ThreadArea(Thread));
  InterlockedExchange(Thread^.KernelId, 0);
  OsWake(Thread^.KernelId, MaxLongInt);
  Result := nil;
end;

function LaunchLibraryThread(Thread: PThread): Boolean;
var
  Attributes: TThreadAttributes;
begin
  Thread^.KernelId := 1;
  pthread_attr_init(Attributes);
  Result := (pthread_attr_setstack(Attributes, Thread^.Memory + StackGuardSize,
    Thread^.StackSize) = 0)
    and (LibraryThreadCreator()(Thread^.LibraryHandle, @Attributes, @RunLibraryThread, Thread) = 0);
  pthread_attr_destroy(Attributes);
  if not Result then
  begin
    Thread^.LibraryHandle := 0;
    Thread^.KernelId := 0;
  end;
end;

procedure JoinLibraryThread(Thread: PThread);
begin
  pthread_join(Thread^.LibraryHandle, nil);
end;

{ The linker has seen no library, so it names no versions, and the loader has then bound each routine
  to its oldest. Asking by name gives the current one, which is what a C compiler would have taken. }
procedure BindCurrentVersions;
var
  Import: PImport;
  Current: CodePointer;
begin
  Import := DynamicStart.Imports;
  while Import^.Slot <> nil do
  begin
    Current := dlsym(nil, @Import^.Name[0]);
    if Current <> nil then
      Import^.Slot^ := Current;
    Import := Align(PChar(@Import^.Name[0]) + StrLen(@Import^.Name[0]) + 1, SizeOf(Pointer));
  end;
end;

procedure UseCLibrary;
begin
  LaunchWithLibrary := @LaunchLibraryThread;
  JoinWithLibrary := @JoinLibraryThread;
  ExitWithLibrary := @LibraryExit;
end;
