{ Threads share the heap, strings, locks and events, and each has its own variables and exceptions. }
program threads;
{$mode objfpc}{$H+}
uses
  cthreads;
const
  Rounds = 5000;
threadvar
  Mine: Integer;
var
  Guard: TRTLCriticalSection;
  Go: PEventState;
  Done: PRTLEvent;
  Shared: string;
  Handed: array[0..63] of Pointer;
  Total, Caught: LongInt;

function Work(Parameter: Pointer): PtrInt;
var
  Round: Integer;
  Copied: string;
begin
  BasicEventWaitFor(High(Cardinal), Go);
  for Round := 1 to Rounds do
  begin
    Copied := Shared;
    Copied := Copied + '!';
    FreeMem(InterlockedExchange(Handed[Round mod Length(Handed)], GetMem(Round mod 300 + 1)));
    EnterCriticalSection(Guard);
    EnterCriticalSection(Guard);
    Inc(Total, Length(Copied));
    LeaveCriticalSection(Guard);
    LeaveCriticalSection(Guard);
    Inc(Mine);
  end;
  try
    raise TObject.Create;
  except
    InterlockedIncrement(Caught);
  end;
  RTLEventSetEvent(Done);
  Result := Mine + PtrInt(Parameter);
end;

var
  Workers: array[1..4] of TThreadID;
  Index, References: PtrInt;
begin
  InitCriticalSection(Guard);
  Shared := StringOfChar('s', 2);
  References := StringRefCount(Shared);
  Go := BasicEventCreate(nil, True, False, '');
  Done := RTLEventCreate;
  for Index := 1 to High(Workers) do
    Workers[Index] := BeginThread(@Work, Pointer(Index));
  WriteLn('timed out: ', BasicEventWaitFor(10, Go));
  BasicEventSetEvent(Go);
  RTLEventWaitFor(Done);
  for Index := 1 to High(Workers) do
    WriteLn(WaitForThreadTerminate(Workers[Index], 0));
  WriteLn(Total, ' ', Caught, ' ', Mine, ' ', StringRefCount(Shared) = References, ' ', Boolean(IsMultiThread));
  for Index := 0 to High(Handed) do
    FreeMem(Handed[Index]);
  RTLEventDestroy(Done);
  BasicEventDestroy(Go);
  DoneCriticalSection(Guard);
end.
