{ Links with counter.pas, and loads a second copy. Each of the three has its own thread variables. }
program Host;
{$mode objfpc}{$H+}
uses
  DynLibs;

type
  TCount = function: LongInt; cdecl;

threadvar
  Own: LongInt;

var
  Total: LongInt; external 'counter' name 'Total';
  Second: TLibHandle;
  CountSecond: TCount;

function count_call: LongInt; cdecl; external 'counter';
function in_new_thread: LongInt; cdecl; external 'counter';

function Work(Parameter: Pointer): PtrInt;
begin
  Result := 100 * Own + 10 * count_call + CountSecond();
end;

begin
  Own := 7;
  Second := LoadLibrary('./second.so');
  CountSecond := TCount(GetProcAddress(Second, 'count_call'));
  count_call;
  WriteLn(Work(nil), ' ', WaitForThreadTerminate(BeginThread(@Work), 0), ' ', in_new_thread, ' ', Total, ' ', IsLibrary);
  Flush(Output);
  UnloadLibrary(Second);
end.
