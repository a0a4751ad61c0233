{ The functions of Math, to twelve digits. }
program maths;

{$mode objfpc}{$H+}

uses
  SysUtils, Math;

procedure Show(const Values: array of Float);
var
  Value: Float;
begin
  for Value in Values do
    Write(FloatToStrF(Value, ffGeneral, 12, 0), ' ');
  WriteLn;
end;

const
  Sample: array[0..4] of Double = (2, 4, 4.5, 7, -1);
  Arguments: array[0..4] of Double = (-0.75, 0.001, 0.5, 0.999, 0);

var
  X: Double;
  M1, M2, M3, M4, Skew, Kurtosis: Float;
  Exponent: Integer = 0;
begin
  for X in Arguments do
    Show([Tan(X), ArcSin(X), ArcCos(X), ArcTan2(X, -1), ArcTan2(1, X), SinH(X), CosH(X), TanH(X), ArSinH(X), ArTanH(X),
      ArCosH(X + 2), LnXP1(X), Hypot(X, 2), Power(2, X), IntPower(X, 3), Floor(X), Ceil(X), RoundTo(X, -1), SimpleRoundTo(X, -1)]);
  Show([Log10(1000), Log2(8), LogN(3, 81), Power(-2, 3), Power(0, 0), 2 ** 10, FMod(7.5, 2.0), Ldexp(3, -2), DegNormalize(-30.0)]);
  WriteLn(Floor(Log10(1000)), Floor(Log2(8)), Floor(Log10(1e15)), Max(1, Int64(2)), Sign(-0.5), CompareValue(1.0, 1.05, 0.1),
    SameValue(Double(1e9), Double(1e9 + 1e-4)), IsZero(Double(1e-13)), EnsureRange(9, 1, 5), IsNan(NaN), IsInfinite(NegInfinity), MaxIntValue([1, 9, 3]));
  Show([Sum(Sample), Mean(Sample), StdDev(Sample), PopnStdDev(Sample), Variance(Sample), Norm(Sample), MinValue(Sample)]);
  MomentSkewKurtosis(Sample, M1, M2, M3, M4, Skew, Kurtosis);
  Show([M1, M2, M3, M4, Skew, Kurtosis]);
  Frexp(48, M1, Exponent);
  Show([M1, Exponent, FutureValue(0.05, 10, -100, -50, ptStartOfPeriod), Payment(0.01, 12, 1000, 0, ptEndOfPeriod),
    NumberOfPeriods(0.01, -100, 1000, 0, ptEndOfPeriod), RoundTo(InterestRate(12, -100, 1000, 0, ptEndOfPeriod), -8)]);
end.
