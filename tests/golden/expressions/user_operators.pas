{ Overloaded operators and conversions, and `<>` derived from `=`. }
program user_operators;
{$mode objfpc}{$H+}{$modeswitch advancedrecords}

type
  TVector = record
    x, y: LongInt;
    class operator +(const a, b: TVector): TVector;
    class operator -(const a: TVector): TVector;
    class operator =(const a, b: TVector): Boolean;
    class operator :=(n: LongInt): TVector;
    class operator Explicit(const a: TVector): string;
  end;

class operator TVector.+(const a, b: TVector): TVector; begin Result.x := a.x + b.x; Result.y := a.y + b.y end;
class operator TVector.-(const a: TVector): TVector; begin Result.x := -a.x; Result.y := -a.y end;
class operator TVector.=(const a, b: TVector): Boolean; begin Result := (a.x = b.x) and (a.y = b.y) end;
class operator TVector.:=(n: LongInt): TVector; begin Result.x := n; Result.y := 2 * n end;
class operator TVector.Explicit(const a: TVector): string; begin WriteStr(Result, a.x, '/', a.y) end;

operator in(n: LongInt; const a: TVector): Boolean; begin Result := (n = a.x) or (n = a.y) end;
operator *(const s: string; count: LongInt) repeated: string;
begin
  if count = 0 then repeated := '' else repeated := s + s * (count - 1);
end;

procedure Show(const a: TVector); begin WriteLn(string(a)) end;

var
  v: TVector;
begin
  v := 1;
  v += 2;
  Show(v); Show(-v + 10); Show(4);
  WriteLn(v = 3, ' ', v <> 3, ' ', 6 in v, ' ', 'ab' * 3);
end.
