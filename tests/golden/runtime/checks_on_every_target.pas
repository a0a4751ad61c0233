{ What some CPUs do by themselves, and others only with these directives. }
{$mode objfpc}{$checkfpuexceptions on}{$S+}
uses
  Math, SysUtils;

const
  Richest: Currency = 922337203685477.5807;
  Poorest: Currency = -922337203685477.5807;

type
  {$packrecords c}
  TMixed = record Count: LongInt; Weight: Double; end;

function Endless(Depth: LongInt): LongInt;
begin
  Result := Endless(Depth + 1) div Depth;
end;

procedure Convert(Number: LongInt);
var
  Up, Down: Single;
begin
  SetRoundMode(rmUp);
  Up := Number;
  SetRoundMode(rmDown);
  Down := Number;
  SetRoundMode(rmNearest);
  WriteLn(Trunc(Up), ' ', Trunc(Down));
end;

var
  Zero: Double;
begin
  Zero := ParamCount;
  try
    WriteLn(1 / Zero);
  except
    on EZeroDivide do
      WriteLn('divided by zero');
  end;
  SetExceptionMask(GetExceptionMask + [exZeroDivide]);
  WriteLn(IsInfinite(2 / Zero));
  try
    Endless(1);
  except
    on EStackOverflow do
      WriteLn('out of stack');
  end;
  Convert(16777217 + ParamCount);
  WriteLn(PInt64(@Richest)^, ' ', PInt64(@Poorest)^);
  WriteLn(SizeOf(TMixed) = {$ifdef CPUI386} 12 {$else} 16 {$endif});
end.
