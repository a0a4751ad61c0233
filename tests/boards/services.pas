{ What a bare chip must offer: the heap, strings, classes, exceptions, reals and 64-bit integers. }
program services;

{$mode objfpc}{$H+}

uses
  SysUtils;

type
  TCounter = class
    Total: Int64;
    procedure Add(const Digits: string); virtual;
  end;

procedure TCounter.Add(const Digits: string);
begin
  Inc(Total, StrToInt64(Digits));
end;

var
  Counter: TCounter;
  Squares: array of Double;
  Zero: LongInt = 0;
begin
  Counter := TCounter.Create;
  try
    Counter.Add('5' + StringOfChar('0', 12));
    Counter.Add('five');
  except
    on Error: EConvertError do
      WriteLn(Error.Message);
  end;
  WriteLn(Counter.Total div 7);
  SetLength(Squares, 1000);
  Squares[999] := Sqrt(Length(Squares));
  WriteLn(Squares[999]:0:9);
  try
    WriteLn(Length(Squares) div Zero);
  except
    on Error: EDivByZero do
      WriteLn(Error.ClassName);
  end;
  Counter.Free;
end.
