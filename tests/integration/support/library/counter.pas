{ Exports that need each part of the run-time library. host.c and host.pas call them. }
library Counter;
{$mode objfpc}{$H+}
uses
  Classes, SysUtils, Tally;

type
  TWorker = class(TThread)
    procedure Execute; override;
  end;

threadvar
  Calls: LongInt;

var
  Environment: PPChar; external 'c' name 'environ';
  HasStarted: Boolean;

function snprintf(Buffer: PChar; Size: SizeUInt; Format: PChar): LongInt; cdecl; varargs; external 'c';
procedure Absent; cdecl; weakexternal name 'no_such_routine';

function CountCall: LongInt; cdecl;
begin
  Inc(Calls);
  InterlockedIncrement(Total);
  Result := Calls;
end;

procedure TWorker.Execute;
begin
  ReturnValue := CountCall + CountCall;
end;

function in_new_thread: LongInt; cdecl;
begin
  with TWorker.Create(False) do
  begin
    Result := WaitFor;
    Free;
  end;
end;

function parse(Text: PChar): LongInt; cdecl;
var
  Words: TStringList;
  Word: string;
begin
  Result := 0;
  Words := TStringList.Create;
  try
    Words.CommaText := Text;
    for Word in Words do
      try
        Inc(Result, StrToInt(Word));
      except
        on EConvertError do
          Inc(Result, 1000);
      end;
  finally
    Words.Free;
  end;
end;

function weigh(Choice: LongInt; Weight: Double): Double; cdecl;
begin
  case Choice of
    0: Result := Weight + 0.25;
    1: Result := Weight * 1.5;
    2: Result := -Weight;
    3: Result := Abs(Weight);
    4: Result := Sqr(Weight);
    5: Result := Weight / 8;
  else
    Result := 0;
  end;
end;

procedure describe(Buffer: PChar; Size: SizeUInt); cdecl;
begin
  snprintf(Buffer, Size, '%d %d %d %d %s', Ord(IsLibrary), Ord(HasStarted), Ord(Environment^ <> nil),
    Ord(Assigned(@Absent)), PChar(GetEnvironmentVariable('WORD')));
end;

exports
  CountCall name 'count_call', CountCall index 2 name 'count_again', in_new_thread, parse, weigh resident, describe,
  Tally.Total;

begin
  HasStarted := True;
end.
