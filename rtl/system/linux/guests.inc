{ Guests: threads that C started, and that run Pascal code.

  A guest gets thread variables, a heap and standard files, and gives them back in the destructor
  of a key of the C library. Its floating-point modes stay as they are. }

type
  TKeyDestructor = procedure(Value: Pointer); cdecl;

function pthread_key_create(out Key: DWord; Destroy: TKeyDestructor): LongInt; cdecl;
  weakexternal 'pthread';
function pthread_setspecific(Key: DWord; Value: Pointer): LongInt; cdecl; weakexternal 'pthread';
function pthread_self: PtrUInt; cdecl; weakexternal 'pthread';
function pthread_getattr_np(Handle: PtrUInt; out Attributes: TThreadAttributes): LongInt; cdecl;
  weakexternal 'pthread';
function pthread_attr_getstack(var Attributes: TThreadAttributes; out Bottom: Pointer;
  out Size: SizeUInt): LongInt; cdecl; weakexternal 'pthread';

var
  ThreadKey: DWord;

threadvar
  GuestArea: PByte;
  GuestDestructorRounds: SizeInt;

function MapThreadArea: PByte;
begin
  Result := OsMap(ThreadAreaSize);
  if Result = nil then
    OsExit(ErrorOutOfMemory);
end;

procedure MeasureGuestStack;
var
  Attributes: TThreadAttributes;
begin
  if not Assigned(@pthread_getattr_np) or not Assigned(@pthread_attr_getstack)
    or (pthread_getattr_np(pthread_self, Attributes) <> 0) then
    Exit;
  pthread_attr_getstack(Attributes, StackBottom, StackLength);
  pthread_attr_destroy(Attributes);
end;

{ The thread has entered Area. }
procedure AdmitGuest(Area: PByte); noinline;
begin
  GuestArea := Area;
  ThreadID := NewThreadNumber;
  ThreadHeap := AdoptHeap;
  if ThreadHeap = nil then
    OsExit(ErrorOutOfMemory);
  PrepareThread(DefaultStackSize);
  MeasureGuestStack;
  { The process may end at any time without this thread's knowledge. }
  TextRec(Output).FlushFunc := @WriteToHandle;
  TextRec(StdOut).FlushFunc := @WriteToHandle;
end;

{ Other destructors may still call Pascal code, so this waits for a late one of the four rounds. }
procedure DismissGuest(Value: Pointer); cdecl;
const
  LastRound = 3;
var
  Area: PByte;
begin
  pthread_setspecific(ThreadKey, Value);
  Inc(GuestDestructorRounds);
  Area := GuestArea;
  if (GuestDestructorRounds < LastRound) or (Area = nil) then
    Exit;
  DoneThread;
  AbandonHeap(ThreadHeap);
  LeaveLibraryThreadArea(Area);
  OsUnmap(Area, ThreadAreaSize);
end;

procedure CreateThreadKey;
const
  Refusal = 'The C library has no key left for Pascal''s thread variables'#10;
begin
  if pthread_key_create(ThreadKey, @DismissGuest) = 0 then
    Exit;
  SystemCall(sys_write, StdErrorHandle, PtrInt(PChar(Refusal)), Length(Refusal));
  OsExit(1);
end;
