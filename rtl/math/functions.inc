{ Angles, logarithms, powers, and the circular and hyperbolic functions. }

function DegToRad(Deg: Float): Float;
begin
  Result := Deg * (Pi / 180);
end;

function RadToDeg(Rad: Float): Float;
begin
  Result := Rad * (180 / Pi);
end;

function GradToRad(Grad: Float): Float;
begin
  Result := Grad * (Pi / 200);
end;

function RadToGrad(Rad: Float): Float;
begin
  Result := Rad * (200 / Pi);
end;

function DegToGrad(Deg: Float): Float;
begin
  Result := Deg * 200 / 180;
end;

function GradToDeg(Grad: Float): Float;
begin
  Result := Grad * 180 / 200;
end;

function CycleToRad(Cycle: Float): Float;
begin
  Result := Cycle * (2 * Pi);
end;

function RadToCycle(Rad: Float): Float;
begin
  Result := Rad * (1 / (2 * Pi));
end;

function Tan(X: Float): Float;
begin
  Result := Sin(X) / Cos(X);
end;

function Cotan(X: Float): Float;
begin
  Result := Cos(X) / Sin(X);
end;

function Cot(X: Float): Float;
begin
  Result := Cotan(X);
end;

function Secant(X: Float): Float;
begin
  Result := 1 / Cos(X);
end;

function Sec(X: Float): Float;
begin
  Result := Secant(X);
end;

function Cosecant(X: Float): Float;
begin
  Result := 1 / Sin(X);
end;

function Csc(X: Float): Float;
begin
  Result := Cosecant(X);
end;

function ArcSin(X: Float): Float;
begin
  Result := ArcTan2(X, Sqrt((1 - X) * (1 + X)));
end;

function ArcCos(X: Float): Float;
begin
  Result := ArcTan2(Sqrt((1 - X) * (1 + X)), X);
end;

type
  TFloatBits = {$ifdef FPC_HAS_TYPE_EXTENDED} TExtended80Rec {$else} TDoubleRec {$endif};

const
  { Beyond this, adding 1 to a square, or e^-x to e^x, changes nothing. }
  Huge = 1e10;
  Ln2 = 0.693147180559945309417232;

function WithSignOf(Magnitude, Model: Float): Float; inline;
begin
  if TFloatBits(Model).Sign then Result := -Magnitude else Result := Magnitude;
end;

{ e^X - 1, accurate near 0, by Kahan's correction. }
function ExpMinusOne(X: Float): Float;
begin
  Result := Exp(X);
  if Abs(X) > 1 then Result := Result - 1
  else if Result = 1 then Result := X
  else Result := (Result - 1) * X / Ln(Result);
end;

function ArcTan2(Y, X: Float): Float;
begin
  if IsNan(X) or IsNan(Y) then Exit(X + Y);
  if Y = 0 then Result := 0
  else if Abs(X) = Abs(Y) then Result := Pi / 4
  else if Abs(Y) < Abs(X) then Result := ArcTan(Abs(Y / X))
  else Result := Pi / 2 - ArcTan(Abs(X / Y));
  if TFloatBits(X).Sign then Result := Pi - Result;
  Result := WithSignOf(Result, Y);
end;

function CosH(X: Float): Float;
begin
  Result := Exp(Abs(X));
  Result := (Result + 1 / Result) / 2;
end;

function SinH(X: Float): Float;
begin
  Result := ExpMinusOne(Abs(X));
  if not IsInfinite(Result) then Result := (Result + Result / (Result + 1)) / 2;
  Result := WithSignOf(Result, X);
end;

function TanH(X: Float): Float;
begin
  Result := ExpMinusOne(2 * Min(Abs(X), Float(50.0)));
  Result := WithSignOf(Result / (Result + 2), X);
end;

function ArCosH(X: Float): Float;
begin
  if X > Huge then Result := Ln(X) + Ln2 else Result := LnXP1(X - 1 + Sqrt((X - 1) * (X + 1)));
end;

function ArSinH(X: Float): Float;
begin
  if Abs(X) > Huge then Result := Ln(Abs(X)) + Ln2 else Result := LnXP1(Abs(X) + Sqr(X) / (1 + Sqrt(1 + Sqr(X))));
  Result := WithSignOf(Result, X);
end;

function ArTanH(X: Float): Float;
begin
  Result := (LnXP1(X) - LnXP1(-X)) / 2;
end;

function ArcCosH(X: Float): Float;
begin
  Result := ArCosH(X);
end;

function ArcSinH(X: Float): Float;
begin
  Result := ArSinH(X);
end;

function ArcTanH(X: Float): Float;
begin
  Result := ArTanH(X);
end;

function Hypot(X, Y: Float): Float;
var
  Longer: Float;
begin
  Longer := Max(Abs(X), Abs(Y));
  if (Longer = 0) or IsInfinite(Longer) then Result := Longer
  else if (Longer < 1e150) and (Longer > 1e-150) then Result := Sqrt(Sqr(X) + Sqr(Y))
  else Result := Longer * Sqrt(Sqr(X / Longer) + Sqr(Y / Longer));
end;

{ The logarithm of a whole power of Base is made exact, since programs round it down to count digits. }
function Snapped(Logarithm, Base, X: Float): Float;
begin
  Result := Logarithm;
  if IsNan(Result) or IsInfinite(Result) or (Abs(Result - Round(Result)) > 1e-12) or (X > MaxFloat / 16) then Exit;
  if IntPower(Base, Round(Result)) = X then Result := Round(Result);
end;

function Log10(X: Float): Float;
begin
  Result := Snapped(Ln(X) * 0.434294481903251827651129, 10, X);
end;

function Log2(X: Float): Float;
begin
  Result := Snapped(Ln(X) * 1.442695040888963407359925, 2, X);
end;

function LogN(N, X: Float): Float;
begin
  Result := Ln(X) / Ln(N);
end;

function LnXP1(X: Float): Float;
begin
  Result := 1 + X;
  if Result = 1 then Result := X
  else if Abs(X) > 0.5 then Result := Ln(Result)
  else Result := Ln(Result) * (X / (Result - 1));
end;

function IntPower(Base: Float; const Exponent: Integer): Float;
var
  Bits: Cardinal;
begin
  Result := 1;
  if Exponent < 0 then Base := 1 / Base;
  Bits := Cardinal(Abs(Int64(Exponent)));
  while Bits <> 0 do
  begin
    if Odd(Bits) then Result := Result * Base;
    Bits := Bits shr 1;
    if Bits <> 0 then Base := Sqr(Base);
  end;
end;

function Power(Base, Exponent: Float): Float;
begin
  if (Abs(Exponent) <= MaxInt) and (Frac(Exponent) = 0) then Result := IntPower(Base, Trunc(Exponent))
  else if (Base = 0) and (Exponent > 0) then Result := 0
  else Result := Exp(Exponent * Ln(Base));
end;

operator **(Base, Exponent: Float): Float;
begin
  Result := Power(Base, Exponent);
end;

operator **(Base, Exponent: Int64): Int64;
begin
  if Exponent < 0 then Exit(Round(IntPower(Base, Exponent)));
  Result := 1;
  while Exponent <> 0 do
  begin
    if Odd(Exponent) then Result := Result * Base;
    Base := Base * Base;
    Exponent := Exponent shr 1;
  end;
end;

procedure Frexp(X: Float; var Mantissa: Float; var Exponent: Integer);
begin
  Exponent := 0;
  case TFloatBits(X).SpecialType of
    fsPositive, fsNegative: Exponent := TFloatBits(X).Exponent + 1;
    fsDenormal, fsNDenormal: Exponent := TFloatBits(Ldexp(X, 64)).Exponent - 63;
  end;
  Mantissa := Ldexp(X, -Exponent);
end;

function Ldexp(X: Float; const P: Integer): Float;
begin
  Result := X * IntPower(2, P div 2) * IntPower(2, P - P div 2);
end;
