{ Position-independent code: a shared library or an object file, in a process that is not its own.

  The host keeps its thread register, its signal handlers and its floating-point modes. A key of the C
  library leads to each thread's variables, and a thread becomes a guest when it first needs one. }

type
  { Starts a thread's area, in the bytes that belong to the target. }
  PVisit = ^TVisit;
  TVisit = record
    Next: PVisit;
    Handle: PtrUInt;
  end;

function pthread_create(out Handle: PtrUInt; Attributes: Pointer; Routine: TLibraryThreadRoutine;
  Argument: Pointer): LongInt; cdecl; weakexternal 'pthread';
function pthread_getspecific(Key: DWord): PtrInt; cdecl; weakexternal 'pthread';
function pthread_key_delete(Key: DWord): LongInt; cdecl; weakexternal 'pthread';
function ThreadBlockInRegister: PByte; intrinsic 'thread_pointer';

var
  ThreadVariablesStart: Byte; external name 'pxx_thread_start';
  ThreadFinder: (ByRegister, ByKey, ByHandle);
  Visits: PVisit;
  VisitLock: LongInt;

function LibraryThreadCreator: TCreateThread;
begin
  Result := @pthread_create;
end;

procedure EnterLibraryThreadArea(Area: PByte);
begin
  Lock(VisitLock);
  PVisit(Area)^.Handle := pthread_self;
  PVisit(Area)^.Next := Visits;
  Visits := PVisit(Area);
  if ThreadFinder = ByKey then
    pthread_setspecific(ThreadKey, Pointer(Area - PByte(@ThreadVariablesStart)));
  Unlock(VisitLock);
end;

procedure LeaveLibraryThreadArea(Area: PByte);
var
  Link: ^PVisit;
begin
  Lock(VisitLock);
  Link := @Visits;
  while Link^ <> PVisit(Area) do
    Link := @Link^^.Next;
  Link^ := Link^^.Next;
  if ThreadFinder = ByKey then
    pthread_setspecific(ThreadKey, nil);
  Unlock(VisitLock);
end;

function FindOrAdmitThread: PByte; noinline;
begin
  Lock(VisitLock);
  Result := PByte(Visits);
  while (Result <> nil) and (PVisit(Result)^.Handle <> pthread_self) do
    Result := PByte(PVisit(Result)^.Next);
  Unlock(VisitLock);
  if Result <> nil then
    Exit;
  Result := MapThreadArea;
  EnterLibraryThreadArea(Result);
  AdmitGuest(Result);
end;

function pxx_thread_shift: PtrInt; noinline;
begin
  if ThreadFinder = ByKey then
  begin
    Result := pthread_getspecific(ThreadKey);
    if Result <> 0 then
      Exit;
  end
  else if ThreadFinder = ByRegister then
    Exit(ThreadBlockInRegister - PByte(@ThreadVariablesStart));
  Result := FindOrAdmitThread - PByte(@ThreadVariablesStart);
end;

{ Returns False if the host has no threads of the C library. }
function JoinHostThreads: Boolean;
begin
  Result := Assigned(@pthread_key_create) and Assigned(@pthread_getspecific) and Assigned(@pthread_setspecific)
    and Assigned(@pthread_self) and Assigned(@pthread_create) and Assigned(@pthread_join)
    and Assigned(@pthread_attr_setstack) and Assigned(@pthread_attr_init) and Assigned(@pthread_attr_destroy);
  if not Result then
    Exit;
  IsMultiThread := True;
  CreateThreadKey;
  ThreadFinder := ByKey;
  UseCLibrary;
end;

{ The calling thread becomes the main one. It is a guest too, since it may end before the process. }
procedure StartAsGuest;
begin
  LastThreadNumber := MainThreadNumber - 1;
  IdleHeaps := @MainHeap;
  InstallBuiltInStringManager;
  FindOrAdmitThread;
  InitialiseUnits;
end;

procedure LoadModule(Count: LongInt; Arguments, Environment: PPChar); cdecl; public name 'pxx_load_library';
begin
  argc := Count;
  argv := Arguments;
  envp := Environment;
  IsLibrary := True;
  ModuleIsLib := True;
  BindCurrentVersions;
  JoinHostThreads;
  StartAsGuest;
end;

{ The key must go, since its destructor is about to. But this also runs when the process ends, and
  then other threads may still be in the library. So it frees only what no thread can reach. }
procedure UnloadModule; cdecl; public name 'pxx_unload_library';
var
  Area: PByte;
begin
  Finalise;
  SysFlushStdIO;
  Area := GuestArea;
  Lock(VisitLock);
  ThreadFinder := ByHandle;
  pthread_key_delete(ThreadKey);
  Unlock(VisitLock);
  if Area = nil then
    Exit;
  ReleaseUnusedMemory(ThreadHeap);
  LeaveLibraryThreadArea(Area);
  OsUnmap(Area, ThreadAreaSize);
end;
