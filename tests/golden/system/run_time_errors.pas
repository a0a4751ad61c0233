{ Without SysUtils a fault is a run-time error that `except` can catch. Exit procedures run last first. }
program run_time_errors;
{$mode objfpc}{$R+}{$Q+}
var
  Nowhere: PInteger;
  Zero, Large, Kind: Integer;
  Small: array[0..1] of Byte;
  Thing: TObject;

procedure First;
begin
  WriteLn('first');
end;

procedure Second;
begin
  WriteLn('second');
  Flush(Output);
end;

begin
  AddExitProc(@First);
  AddExitProc(@Second);
  Large := MaxInt;
  Thing := TObject.Create;
  for Kind := 1 to 5 do
    try
      try
        case Kind of
          1: Nowhere^ := 1;
          2: WriteLn(Large div Zero);
          3: Small[Large] := 1;
          4: WriteLn(Int64(Large) * High(Int64));
          5: WriteLn((Thing as TInterfacedObject).RefCount);
        end;
      finally
        Write('finally ');
      end;
    except
      WriteLn(ErrorCode);
    end;
  Thing.Free;
end.
