program parameters;
{$mode objfpc}{$H+}{$modeswitch advancedrecords}
type
  TTiny = record A, B, C: Byte; end;
  TMixed = record I: LongInt; D: Double; end;
  TLarge = record A, B, C, D: Int64; end;
  TOdd = packed record A: Byte; B: Int64; end;
  TNamed = record Name: string; Count: Integer; end;
  TRow = array[1..3] of Integer;
  TChars = set of Char;
  TPoint = record
    X, Y: Integer;
    constructor Create(AX, AY: Integer);
    function Swapped: TPoint;
  end;

constructor TPoint.Create(AX, AY: Integer); begin X := AX; Y := AY; end;
function TPoint.Swapped: TPoint; begin Result.X := Y; Result.Y := X; end;

function Tiny(V: TTiny): TTiny; begin Inc(V.C); Result := V; end;
function Mixed(V: TMixed): TMixed; begin V.D := V.D * V.I; Result := V; end;
function Large(V: TLarge; const W: TLarge): TLarge; begin V.A := V.A + W.D; Result := V; end;
function Odd(V: TOdd): TOdd; begin V.B := V.B + V.A; Result := V; end;
function Named(V: TNamed): TNamed; begin V.Name := V.Name + '!'; Result := V; end;
function Reversed(V: TRow): TRow; begin Result[1] := V[3]; Result[2] := V[2]; Result[3] := V[1]; V[1] := 0; end;
function WithZ(V: TChars): TChars; begin Include(V, 'z'); Result := V; end;
function Shouted(V: ShortString): ShortString; begin V[1] := UpCase(V[1]); Result := V + '!'; end;

function Drain(Items: array of Integer): Integer;
var I: Integer;
begin
  Result := 0;
  for I := 0 to High(Items) do begin Inc(Result, Items[I]); Items[I] := 0; end;
end;

procedure Fill(var S: OpenString); begin S := 'abcdefghijkl'; Write(High(S), ' '); end;
procedure Clear(out S: string; out Names: array of string); begin WriteLn(Length(S), ' ', Length(Names[0])); end;
function Logged(N: Integer): Integer; begin Write(N, ' '); Result := N; end;
procedure Three(A, B, C: Integer); begin WriteLn('= ', A, B, C); end;

var
  T: TTiny = (A: 1; B: 2; C: 3);
  M: TMixed = (I: 3; D: 1.5);
  L: TLarge = (A: 1; B: 2; C: 3; D: 4);
  O: TOdd = (A: 5; B: 6);
  N: TNamed = (Name: 'n'; Count: 1);
  R: TRow = (1, 2, 3);
  C: TChars = ['a'];
  Short: string[5];
  S: string;
  Names: array[0..1] of string;
  Numbers: array of Integer;
  P: TPoint;
begin
  WriteLn(Tiny(T).C, ' ', T.C);
  WriteLn(Mixed(M).D:0:1, ' ', M.D:0:1);
  WriteLn(Large(L, L).A, ' ', L.A);
  WriteLn(Odd(O).B, ' ', O.B);
  WriteLn(Named(N).Name, ' ', N.Name);
  R := Reversed(R);
  WriteLn(R[1], R[2], R[3]);
  WriteLn('z' in WithZ(C), ' ', 'z' in C);
  Short := 'abc';
  WriteLn(Shouted(Short), ' ', Short);
  Fill(Short);
  WriteLn(Short);
  Numbers := [4, 5, 6];
  WriteLn(Drain(R), ' ', Drain(Numbers), ' ', Drain(Numbers[1..2]), ' ', Drain([R[1], 7]), ' ', Drain([]), ' ', Drain(R[2]));
  S := StringOfChar('x', 3);
  Names[0] := S;
  Clear(S, Names);
  P := TPoint.Create(1, 2);
  P := P.Swapped;
  WriteLn(P.X, P.Y);
  Three(Logged(1), Logged(2), Logged(3));
end.
