{ The built-in critical sections and events. }

procedure NativeInitSection(var Section);
begin
  FillChar(Section, SizeOf(TRTLCriticalSection), 0);
end;

procedure NativeDoneSection(var Section);
begin
end;

procedure OwnSection(var Section: TRTLCriticalSection); inline;
begin
  Section.__m_owner := Pointer(ThreadID);
  Inc(Section.__m_count);
end;

procedure NativeEnterSection(var Section);
begin
  if TRTLCriticalSection(Section).__m_owner <> Pointer(ThreadID) then
    Lock(TRTLCriticalSection(Section).__m_reserved);
  OwnSection(TRTLCriticalSection(Section));
end;

function NativeTryEnterSection(var Section): LongInt;
begin
  Result := Ord((TRTLCriticalSection(Section).__m_owner = Pointer(ThreadID))
    or TryLock(TRTLCriticalSection(Section).__m_reserved));
  if Result <> 0 then
    OwnSection(TRTLCriticalSection(Section));
end;

procedure NativeLeaveSection(var Section);
var
  Held: TRTLCriticalSection absolute Section;
begin
  if Held.__m_owner <> Pointer(ThreadID) then
    Exit;
  Dec(Held.__m_count);
  if Held.__m_count > 0 then
    Exit;
  Held.__m_owner := nil;
  Unlock(Held.__m_reserved);
end;

const
  EventClear = 0;
  EventSet = 1;
  EventDestroyed = 2;
  { The results of BasicEventWaitFor. }
  WaitSignalled = 0;
  WaitTimedOut = 1;
  WaitAbandoned = 2;
  WaitForever = High(Cardinal);

type
  PEvent = ^TEvent;
  TEvent = record
    State: LongInt;
    { The creator and each waiter. The last of them frees it. }
    Holders: LongInt;
    IsManual: Boolean;
  end;

function NativeCreateEvent(Attributes: Pointer; ManualReset, InitialState: Boolean;
  const Name: AnsiString): PEventState;
begin
  Result := GetMem(SizeOf(TEvent));
  PEvent(Result)^.State := Ord(InitialState);
  PEvent(Result)^.Holders := 1;
  PEvent(Result)^.IsManual := ManualReset;
end;

procedure LetGoOfEvent(Event: PEvent);
begin
  if InterlockedDecrement(Event^.Holders) = 0 then
    FreeMem(Event);
end;

procedure NativeDestroyEvent(State: PEventState);
begin
  InterlockedExchange(PEvent(State)^.State, EventDestroyed);
  OsWake(PEvent(State)^.State, MaxLongInt);
  LetGoOfEvent(State);
end;

procedure NativeResetEvent(State: PEventState);
begin
  InterlockedExchange(PEvent(State)^.State, EventClear);
end;

procedure NativeSetEvent(State: PEventState);
begin
  if InterlockedExchange(PEvent(State)^.State, EventSet) = EventClear then
    OsWake(PEvent(State)^.State, MaxLongInt);
end;

function NativeWaitForEvent(Timeout: Cardinal; State: PEventState): LongInt;
const
  Outcomes: array[EventClear..EventDestroyed] of Byte = (WaitTimedOut, WaitSignalled, WaitAbandoned);
var
  Event: PEvent;
  Deadline: Int64;
  Seen: LongInt;
begin
  Event := State;
  Deadline := NoDeadline;
  if Timeout <> WaitForever then
    Deadline := OsNanoseconds + Int64(Timeout) * 1000000;
  InterlockedIncrement(Event^.Holders);
  repeat
    Seen := InterlockedCompareExchange(Event^.State, Ord(Event^.IsManual), EventSet);
  until (Seen <> EventClear) or not OsWait(Event^.State, EventClear, Deadline);
  LetGoOfEvent(Event);
  Result := Outcomes[Seen];
end;

function NativeCreateRtlEvent: PRTLEvent;
begin
  Result := NativeCreateEvent(nil, False, False, '');
end;

procedure NativeWaitForRtlEvent(Event: PRTLEvent);
begin
  NativeWaitForEvent(WaitForever, Event);
end;

procedure NativeWaitForRtlEventAWhile(Event: PRTLEvent; Timeout: LongInt);
begin
  NativeWaitForEvent(Larger(Timeout, 0), Event);
end;

procedure NativeDestroyRtlEvent(Event: PRTLEvent);
begin
  NativeDestroyEvent(Event);
end;

procedure NativeSetRtlEvent(Event: PRTLEvent);
begin
  NativeSetEvent(Event);
end;

procedure NativeResetRtlEvent(Event: PRTLEvent);
begin
  NativeResetEvent(Event);
end;
