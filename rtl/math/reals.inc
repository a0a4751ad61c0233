{ Routines for the floating-point type Number. Values within Resolution of each other count as the same. }

function Min(A, B: Number): Number;
begin
  if A < B then Result := A else Result := B;
end;

function Max(A, B: Number): Number;
begin
  if A > B then Result := A else Result := B;
end;

function Sign(const AValue: Number): TValueSign;
begin
  Result := Ord(AValue > 0) - Ord(AValue < 0);
end;

function FMod(const A, B: Number): Number;
begin
  Result := A - B * Int(A / B);
end;

function IsNan(const D: Number): Boolean;
begin
  Result := NumberBits(D).SpecialType = fsNaN;
end;

function IsInfinite(const D: Number): Boolean;
begin
  Result := NumberBits(D).SpecialType in [fsInf, fsNInf];
end;

function IsZero(const A: Number): Boolean;
begin
  Result := IsZero(A, Number(Resolution));
end;

function IsZero(const A: Number; Epsilon: Number): Boolean;
begin
  if Epsilon = 0 then Epsilon := Resolution;
  Result := Abs(A) <= Epsilon;
end;

function SameValue(const A, B: Number): Boolean;
begin
  Result := SameValue(A, B, Number(0.0));
end;

function SameValue(const A, B: Number; Epsilon: Number): Boolean;
begin
  if Epsilon = 0 then Epsilon := Resolution * Max(Min(Abs(A), Abs(B)), Number(1.0));
  Result := (A = B) or (Abs(A - B) <= Epsilon);
end;

function CompareValue(const A, B: Number; Delta: Number): TValueRelationship;
begin
  if (A = B) or (Abs(A - B) <= Delta) then Result := EqualsValue else Result := 1 - 2 * Ord(A < B);
end;

function RoundTo(const AValue: Number; const Digits: TRoundToRange): Number;
var
  Step: Number;
begin
  Step := IntPower(10, Digits);
  Result := Round(AValue / Step) * Step;
end;

function SimpleRoundTo(const AValue: Number; const Digits: TRoundToRange): Number;
var
  Scale: Number;
begin
  Scale := IntPower(10, -Digits);
  Result := Int(AValue * Scale + 0.5 * Sign(AValue)) / Scale;
end;

function DegNormalize(Deg: Number): Number;
begin
  Result := Deg - Int(Deg / 360) * 360;
  if Result < 0 then Result := Result + 360;
end;

procedure SinCos(Theta: Number; out Sinus, Cosinus: Number);
begin
  Sinus := Sin(Theta);
  Cosinus := Cos(Theta);
end;

{ The sum of the deviations from Centre, each raised to the power Degree. }
function PowerSum(Data: PNumber; N: SizeInt; Centre: Float; Degree: Integer): Float; overload; inline;
var
  Index: SizeInt;
begin
  Result := 0;
  for Index := 0 to N - 1 do
    case Degree of
      1: Result := Result + (Data[Index] - Centre);
      2: Result := Result + Sqr(Data[Index] - Centre);
    else
      Result := Result + IntPower(Data[Index] - Centre, Degree);
    end;
end;

function Sum(const Data: PNumber; const N: Integer): Float;
begin
  Result := PowerSum(Data, N, 0, 1);
end;

function Sum(const Data: array of Number): Float;
begin
  Result := Sum(PNumber(@Data), Length(Data));
end;

function Mean(const Data: PNumber; const N: Integer): Float;
begin
  Result := Sum(Data, N) / N;
end;

function Mean(const Data: array of Number): Float;
begin
  Result := Mean(PNumber(@Data), Length(Data));
end;

function SumOfSquares(const Data: PNumber; const N: Integer): Float;
begin
  Result := PowerSum(Data, N, 0, 2);
end;

function SumOfSquares(const Data: array of Number): Float;
begin
  Result := SumOfSquares(PNumber(@Data), Length(Data));
end;

function Norm(const Data: PNumber; const N: Integer): Float;
begin
  Result := Sqrt(SumOfSquares(Data, N));
end;

function Norm(const Data: array of Number): Float;
begin
  Result := Norm(PNumber(@Data), Length(Data));
end;

function TotalVariance(const Data: PNumber; const N: Integer): Float;
begin
  Result := PowerSum(Data, N, Mean(Data, N), 2);
end;

function TotalVariance(const Data: array of Number): Float;
begin
  Result := TotalVariance(PNumber(@Data), Length(Data));
end;

function Variance(const Data: PNumber; const N: Integer): Float;
begin
  Result := TotalVariance(Data, N) / Max(N - 1, 1);
end;

function Variance(const Data: array of Number): Float;
begin
  Result := Variance(PNumber(@Data), Length(Data));
end;

function PopnVariance(const Data: PNumber; const N: Integer): Float;
begin
  Result := TotalVariance(Data, N) / N;
end;

function PopnVariance(const Data: array of Number): Float;
begin
  Result := PopnVariance(PNumber(@Data), Length(Data));
end;

function StdDev(const Data: PNumber; const N: Integer): Float;
begin
  Result := Sqrt(Variance(Data, N));
end;

function StdDev(const Data: array of Number): Float;
begin
  Result := StdDev(PNumber(@Data), Length(Data));
end;

function PopnStdDev(const Data: PNumber; const N: Integer): Float;
begin
  Result := Sqrt(PopnVariance(Data, N));
end;

function PopnStdDev(const Data: array of Number): Float;
begin
  Result := PopnStdDev(PNumber(@Data), Length(Data));
end;

procedure SumsAndSquares(const Data: PNumber; const N: Integer; var Sum, SumOfSquares: Float);
begin
  Sum := Math.Sum(Data, N);
  SumOfSquares := Math.SumOfSquares(Data, N);
end;

procedure SumsAndSquares(const Data: array of Number; var Sum, SumOfSquares: Float);
begin
  SumsAndSquares(PNumber(@Data), Length(Data), Sum, SumOfSquares);
end;

procedure MeanAndStdDev(const Data: PNumber; const N: Integer; var Mean, StdDev: Float);
begin
  Mean := Math.Mean(Data, N);
  StdDev := Math.StdDev(Data, N);
end;

procedure MeanAndStdDev(const Data: array of Number; var Mean, StdDev: Float);
begin
  MeanAndStdDev(PNumber(@Data), Length(Data), Mean, StdDev);
end;

procedure MomentSkewKurtosis(const Data: PNumber; const N: Integer; out M1, M2, M3, M4, Skew, Kurtosis: Float);
begin
  M1 := Mean(Data, N);
  M2 := PowerSum(Data, N, M1, 2) / N;
  M3 := PowerSum(Data, N, M1, 3) / N;
  M4 := PowerSum(Data, N, M1, 4) / N;
  Skew := M3 / (M2 * Sqrt(M2));
  Kurtosis := M4 / Sqr(M2);
end;

procedure MomentSkewKurtosis(const Data: array of Number; out M1, M2, M3, M4, Skew, Kurtosis: Float);
begin
  MomentSkewKurtosis(PNumber(@Data), Length(Data), M1, M2, M3, M4, Skew, Kurtosis);
end;

{$I extremes.inc}
