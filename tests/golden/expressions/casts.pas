{ Casts that convert, casts that keep the bits, and casts that are assigned to. }
program casts;
{$mode objfpc}{$H+}

type
  THalves = packed record Low, High: Word end;
  TBytes = array[0..3] of Byte;
  TColour = (Red, Green, Blue);
  TColours = set of TColour;
  PLayout = ^TLayout;
  TLayout = record a: Byte; b: array[1..3] of LongInt end;

procedure Bump(var x: Word); begin Inc(x) end;
function AsNumber(const untyped): LongInt; begin Result := LongInt(untyped) end;

var
  n: LongInt = $01020304;
  d: Double = 1.5;
  colours: TColours = [Red, Blue];
  s: string = '';
begin
  WriteLn(Byte(n), ' ', THalves(n).High, ' ', TBytes(n)[1], ' ', Ord(Char(n + 61)), ' ', TColour(n and 1));
  THalves(n).Low := 0;
  Bump(THalves(n).High);
  WriteLn(HexStr(n, 8), ' ', AsNumber(n), ' ', PtrUInt(@PLayout(nil)^.b[2]));
  WriteLn(HexStr(Int64(d), 16), ' ', Double(n):0:1, ' ', LongInt(colours), ' ', Green in TColours(n));
  WriteLn(Boolean(n and 1), ' ', LongInt(LongBool(True)), ' ', Ord(ByteBool(n <> 0)));
  WriteLn(Pointer(s) = nil, ' ', PChar(s) = nil, ' ', PtrUInt(Pointer(n shr 24)));
end.
