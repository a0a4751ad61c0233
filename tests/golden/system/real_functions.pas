{ The real functions, to the precision that every target has. }
program real_functions;
{$mode objfpc}
const
  Arguments: array[0..7] of Double = (1e-9, 0.3, 0.75, 1, 2.5, 3.14159, 20, 100.125);
var
  X: Double;
begin
  for X in Arguments do
    WriteLn(Sin(-X):0:13, ' ', Cos(X):0:13, ' ', ArcTan(-X):0:13, ' ', Ln(X):0:12, ' ',
      Double(Exp(X)):20, ' ', Sqrt(X):0:12, ' ', Int(-X):0:0, ' ', Frac(X):0:9, ' ', Round(X), ' ',
      Trunc(-X));
end.
