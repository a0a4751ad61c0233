{ Uses the heap, shared strings, exceptions, faults and thread variables on the threads of threads.c. }
program Callbacks;
{$mode objfpc}{$H+}
uses
  SysUtils;

type
  TCallback = function(Rounds: LongInt): LongInt; cdecl;

threadvar
  Done: LongInt;

var
  Shared: string;
  Nowhere: PLongInt;

function run_threads(Callback: TCallback): LongInt; cdecl; external 'threads';

function Work(Rounds: LongInt): LongInt; cdecl;
var
  Round: LongInt;
  Words: array of string;
begin
  if Rounds < 0 then
    WriteLn('written by a guest');
  for Round := 1 to Rounds do
    try
      Words := [Shared, Shared + IntToStr(Round)];
      if Odd(Round) then
        StrToInt(Words[1])
      else
        Nowhere^ := 1;
    except
      on EConvertError do
        Inc(Done);
      on EAccessViolation do
        Inc(Done);
    end;
  Result := Done;
end;

begin
  Shared := StringOfChar('x', 3);
  WriteLn(Work(7), ' ', run_threads(@Work), ' ', Done);
end.
