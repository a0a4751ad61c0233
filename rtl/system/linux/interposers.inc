{ How a program meets its guests. Its code finds thread variables by a register, without a check, so
  it must see each thread before any callback runs there. It exports the routines that start threads;
  the loader prefers those to the C library's. They may be called before the program has started. }

type
  PGuestStart = ^TGuestStart;
  TGuestStart = record
    Routine: TLibraryThreadRoutine;
    Argument: Pointer;
  end;

  TCreateStandardThread = function(out Handle: PtrUInt; Routine: TLibraryThreadRoutine;
    Argument: Pointer): LongInt; cdecl;

const
  NextLibrary = Pointer(-1);

var
  HasThreadKey: Boolean;
  ThreadKeyLock: LongInt;

function LibraryThreadCreator: TCreateThread;
begin
  Result := TCreateThread(dlsym(NextLibrary, 'pthread_create'));
end;

procedure EnterLibraryThreadArea(Area: PByte);
begin
  if LibraryOwnsThreadRegister then
    UseFaultStack(Area)
  else
    EnterThreadArea(Area);
end;

procedure LeaveLibraryThreadArea(Area: PByte);
begin
  UseFaultStack(nil);
  if HasThreadKey then
    pthread_setspecific(ThreadKey, nil);
end;

{ The start lies at the bottom of the thread's area, where only a fault would write. }
function RunGuest(Area: Pointer): Pointer; cdecl;
var
  Start: TGuestStart;
begin
  Start := PGuestStart(Area)^;
  EnterLibraryThreadArea(Area);
  AdmitGuest(Area);
  pthread_setspecific(ThreadKey, Area);
  Result := Start.Routine(Start.Argument);
end;

{ Returns the thread's area, or nil. }
function ExpectGuest(Routine: TLibraryThreadRoutine; Argument: Pointer): PGuestStart;
begin
  IsMultiThread := True;
  Lock(ThreadKeyLock);
  if not HasThreadKey then
    CreateThreadKey;
  HasThreadKey := True;
  Unlock(ThreadKeyLock);
  Result := OsMap(ThreadAreaSize);
  if Result = nil then
    Exit;
  Result^.Routine := Routine;
  Result^.Argument := Argument;
end;

function CreatePosixGuest(out Handle: PtrUInt; Attributes: Pointer; Routine: TLibraryThreadRoutine;
  Argument: Pointer): LongInt; cdecl;
const
  TryAgain = 11;
var
  Area: Pointer;
begin
  Area := ExpectGuest(Routine, Argument);
  if Area = nil then
    Exit(TryAgain);
  Result := LibraryThreadCreator()(Handle, Attributes, @RunGuest, Area);
  if Result <> 0 then
    OsUnmap(Area, ThreadAreaSize);
end;

{ The routine returns an int, in the register in which RunGuest passes on a pointer. }
function CreateStandardGuest(out Handle: PtrUInt; Routine: TLibraryThreadRoutine;
  Argument: Pointer): LongInt; cdecl;
const
  NoMemory = 3;
var
  Area: Pointer;
begin
  Area := ExpectGuest(Routine, Argument);
  if Area = nil then
    Exit(NoMemory);
  Result := TCreateStandardThread(dlsym(NextLibrary, 'thrd_create'))(Handle, @RunGuest, Area);
  if Result <> 0 then
    OsUnmap(Area, ThreadAreaSize);
end;

exports
  CreatePosixGuest name 'pthread_create', CreateStandardGuest name 'thrd_create';
