{ Living with the C library, in a program that needs a shared library. Nothing here is linked otherwise.

  The C library must know every thread that calls it, so it starts them. Where it owns the thread
  register, it also provides the thread's variables, which the linker has declared to it. }

type
  PImport = ^TImport;
  TImport = record
    Slot: PCodePointer;
    Name: array[0..0] of Char;
  end;

  { Larger than pthread_attr_t on every CPU. }
  TThreadAttributes = array[0..15] of Int64;
  TLibraryThreadRoutine = function(Thread: PThread): Pointer; cdecl;

function pthread_attr_init(out Attributes: TThreadAttributes): LongInt; cdecl; external 'pthread';
function pthread_attr_setstack(var Attributes: TThreadAttributes; Bottom: Pointer;
  Size: SizeUInt): LongInt; cdecl; external 'pthread';
function pthread_attr_destroy(var Attributes: TThreadAttributes): LongInt; cdecl;
  external 'pthread';
function pthread_create(out Handle: PtrUInt; var Attributes: TThreadAttributes;
  Routine: TLibraryThreadRoutine; Thread: PThread): LongInt; cdecl; external 'pthread';
function pthread_join(Handle: PtrUInt; Outcome: PPointer): LongInt; cdecl; external 'pthread';
function dlsym(Lib: Pointer; Name: PChar): CodePointer; cdecl; external 'dl';
procedure LibraryExit(Code: LongInt); cdecl; external 'c' name 'exit';

procedure EnterLibraryThreadArea(Area: PByte);
begin
  if LibraryOwnsThreadRegister then
    UseFaultStack(Area)
  else
    EnterThreadArea(Area);
end;

{ EndThread jumps back here, since the C library expects the routine to return. }
function RunLibraryThread(Thread: PThread): Pointer; cdecl;
var
  Outermost: jmp_buf;
begin
  EnterLibraryThreadArea(ThreadArea(Thread));
  Thread^.Outermost := @Outermost;
  if SetJmp(Outermost) = 0 then
    RunThread(Thread);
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
    and (pthread_create(Thread^.LibraryHandle, Attributes, @RunLibraryThread, Thread) = 0);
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
procedure BindCurrentVersions(Import: PImport);
var
  Current: CodePointer;
begin
  while Import^.Slot <> nil do
  begin
    Current := dlsym(nil, @Import^.Name[0]);
    if Current <> nil then
      Import^.Slot^ := Current;
    Import := Align(PChar(@Import^.Name[0]) + StrLen(@Import^.Name[0]) + 1, SizeOf(Pointer));
  end;
end;

procedure StartWithLibraries(Area: PByte; Imports: PImport); public name 'pxx_start_with_libraries';
begin
  BindCurrentVersions(Imports);
  EnterLibraryThreadArea(Area);
  LaunchWithLibrary := @LaunchLibraryThread;
  JoinWithLibrary := @JoinLibraryThread;
  ExitWithLibrary := @LibraryExit;
end;
