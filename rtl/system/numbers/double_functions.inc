{ The transcendental functions where Double is the widest real. Each reduces its argument to a small
  interval and sums a Taylor series there, which is good to about two units in the last place. }

const
  { Ln(2) and Pi/2, each as a head with few bits and the rest. }
  LnOfTwoHead = 0.69314718036912381649017333984375;
  LnOfTwoTail = 1.9082149292705878161e-10;
  HalfPi = 1.5707963267948966;
  HalfPiTail = 6.123233995736766e-17;

function PowerOfTwo(Power: LongInt): Double;
var
  Parts: TRealParts;
begin
  Parts.Data := QWord(Power + RealBias) shl (RealBits - 1);
  Result := Parts.Value;
end;

function IsNotFinite(X: Double): Boolean; inline;
begin
  Result := TRealParts(X).Exp = RealSpecialExponent;
end;

{ Signals Flag, and returns what the operation gives when that is masked. }
function Exceptional(Flag: TFPUException; Bits: QWord): Double;
begin
  float_raise(Flag);
  Result := TRealParts(Bits).Value;
end;

const
  InfinityBits = QWord($7FF0000000000000);
  NegativeInfinityBits = QWord($FFF0000000000000);
  NaNBits = QWord($FFF8000000000000);

function Polynomial(X: Double; const Coefficients: array of Double): Double;
var
  Index: SizeInt;
begin
  Result := 0;
  for Index := High(Coefficients) downto 0 do
    Result := Result * X + Coefficients[Index];
end;

{ X^2/3 + X^4/5 + ..., given X^2: the series of both the arctangent and its hyperbolic twin. }
function OddReciprocalSeries(Square: Double; Terms: SizeInt): Double;
const
  Reciprocals: array[0..22] of Double = (
    0.3333333333333333, 0.2, 0.14285714285714285, 0.1111111111111111, 0.09090909090909091,
    0.07692307692307693, 0.06666666666666667, 0.058823529411764705, 0.05263157894736842,
    0.047619047619047616, 0.043478260869565216, 0.04, 0.037037037037037035, 0.034482758620689655,
    0.03225806451612903, 0.030303030303030304, 0.02857142857142857, 0.02702702702702703,
    0.02564102564102564, 0.024390243902439025, 0.023255813953488372, 0.022222222222222223,
    0.02127659574468085);
begin
  Result := Square * Polynomial(Square, Slice(Reciprocals, Terms));
end;

function Exp(X: ValReal): ValReal;
const
  { 1/2!, 1/3! and so on. }
  Series: array[0..11] of Double = (
    0.5, 0.16666666666666666, 0.041666666666666664, 0.008333333333333333, 0.001388888888888889,
    0.0001984126984126984, 2.48015873015873e-05, 2.7557319223985893e-06, 2.755731922398589e-07,
    2.505210838544172e-08, 2.08767569878681e-09, 1.6059043836821613e-10);
  Largest = 709.782712893384;
  Smallest = -746.0;
var
  Power: LongInt;
  Head, Tail, Rest: Double;
begin
  if IsNotFinite(X) and (TRealParts(X).Data <> NegativeInfinityBits) then
    Exit(X);
  if X > Largest then
    Exit(Exceptional(exOverflow, InfinityBits));
  if X < Smallest then
    Exit(0);
  Power := Trunc(X / LnOfTwoHead + 2048.5) - 2048;
  Head := X - Power * Double(LnOfTwoHead);
  Tail := Power * Double(LnOfTwoTail);
  Rest := Head - Tail;
  Result := 1 + (Head + (Sqr(Rest) * Polynomial(Rest, Series) - Tail));
  Result := Result * PowerOfTwo(Power div 2) * PowerOfTwo(Power - Power div 2);
end;

{ With X = 2^N * (1 + F) and S = F / (2 + F), Ln(1 + F) = 2 artanh S = F - S * (F - 2 * series). }
function Ln(X: ValReal): ValReal;
const
  RootOfTwo = 1.4142135623730951;
var
  Parts: TRealParts;
  Power: LongInt;
  F, S: Double;
begin
  Parts.Value := X;
  case Parts.SpecialType of
    fsZero, fsNZero: Exit(Exceptional(exZeroDivide, NegativeInfinityBits));
    fsNegative, fsNDenormal, fsNInf: Exit(Exceptional(exInvalidOp, NaNBits));
    fsInf, fsNaN: Exit(X);
    fsDenormal: Exit(Ln(X * PowerOfTwo(RealBits)) - RealBits * (LnOfTwoHead + LnOfTwoTail));
  end;
  Power := Parts.Exponent;
  Parts.Exp := RealBias;
  if Parts.Value > RootOfTwo then
  begin
    Parts.Exp := RealBias - 1;
    Inc(Power);
  end;
  F := Parts.Value - 1;
  S := F / (2 + F);
  Result := Power * Double(LnOfTwoHead)
    + (F - (S * (F - 2 * OddReciprocalSeries(Sqr(S), 11)) - Power * Double(LnOfTwoTail)));
end;

{ Beyond Tan(Pi/8), the angle is measured from Pi/4 or from Pi/2. }
function ArcTan(X: ValReal): ValReal;
const
  Near = 0.41421356237309503;
  Far = 2.414213562373095;
var
  T, Quarters: Double;
begin
  if TRealParts(X).SpecialType = fsNaN then
    Exit(X);
  T := Abs(X);
  Quarters := 0;
  if T > Far then
  begin
    T := -1 / T;
    Quarters := 1;
  end
  else if T > Near then
  begin
    T := (T - 1) / (T + 1);
    Quarters := 0.5;
  end;
  Result := Quarters * HalfPi
    + (T + (T * OddReciprocalSeries(-Sqr(T), 23) + Quarters * HalfPiTail));
  if TRealParts(X).Sign then
    Result := -Result;
end;

{ The 32 bits of 2/Pi that start Offset bits after its point; Offset may be as low as -64. }
function BitsOfTwoOverPi(Offset: SizeInt): DWord;
const
  Words: array[0..39] of DWord = (
    0, 0, $A2F9836E, $4E441529, $FC2757D1, $F534DDC0, $DB629599, $3C439041, $FE5163AB,
    $DEBBC561, $B7246E3A, $424DD2E0, $06492EEA, $09D1921C, $FE1DEB1C, $B129A73E, $E88235F5,
    $2EBB4484, $E99C7026, $B45F7E41, $3991D639, $835339F4, $9C845F8B, $BDF9283B, $1FF897FF,
    $DE05980F, $EF2F118B, $5A0A6D1F, $6D367ECF, $27CB09B7, $4F463F66, $9E5FEA2D, $7527BAC7,
    $EBE5F17B, $3D0739F7, $8A5292EA, $6BFB5FB1, $1F8D5D08, $56033046, $FC7B6BAB);
begin
  Inc(Offset, 64);
  Result := Hi((QWord(Words[Offset div 32]) shl 32 or Words[Offset div 32 + 1]) shl (Offset mod 32));
end;

type
  { A number of quarter turns, modulo four, with two bits before the point. The low limb is first. }
  TTurns = array[0..5] of DWord;

{ Multiplies by 2/Pi in fixed point. Bits that would only add whole turns are never fetched. }
function TurnsOf(X: Double): TTurns;
var
  Significand, Carry: QWord;
  Half, Index, Offset: SizeInt;
begin
  Significand := TRealParts(X).Mantissa(True);
  Offset := TRealParts(X).Exponent - (RealBits - 1) - 2;
  Result := Default(TTurns);
  for Half := 0 to 1 do
  begin
    Carry := 0;
    for Index := Half to High(Result) do
    begin
      Inc(Carry, QWord(Lo(Significand)) * BitsOfTwoOverPi(Offset + 32 * (High(Result) - Index + Half))
        + Result[Index]);
      Result[Index] := Lo(Carry);
      Carry := Hi(Carry);
    end;
    Significand := Hi(Significand);
  end;
end;

{ The leading half of X's bits, whose products with each other are exact. }
function UpperHalf(X: Double): Double;
begin
  Result := TRealParts(TRealParts(X).Data shr 27 shl 27).Value;
end;

{ Writes X, which is at least Pi/4, as Quadrant * Pi/2 + Head + Tail. }
procedure ReduceAngle(X: Double; out Quadrant: LongInt; out Head, Tail: Double);
const
  HalfPiUpper = 1.57079631090164184570312500;
  HalfPiLower = 1.5893254773528196e-8;
var
  Turns: TTurns;
  Index: SizeInt;
  Part, Sum, Error: Double;
begin
  Turns := TurnsOf(X);
  Quadrant := (Turns[High(Turns)] shr 29 + 1) shr 1;
  Sum := (LongInt(Turns[High(Turns)] shl 2) div 4) * PowerOfTwo(-30);
  Error := 0;
  for Index := High(Turns) - 1 downto 0 do
  begin
    Part := Turns[Index] * PowerOfTwo(32 * Index - 190);
    Error := Error + (Part - ((Sum + Part) - Sum));
    Sum := Sum + Part;
  end;
  Part := UpperHalf(Sum);
  Error := Part * HalfPiLower + ((Sum - Part) + Error) * HalfPi;
  Part := Part * HalfPiUpper;
  Head := Part + Error;
  Tail := Error - (Head - Part);
end;

{ The sine of |X| + Quarters * Pi/2. }
function ShiftedSine(X: Double; Quarters: LongInt): Double;
const
  SineSeries: array[0..7] of Double = (
    -0.16666666666666666, 0.008333333333333333, -0.0001984126984126984, 2.7557319223985893e-06,
    -2.505210838544172e-08, 1.6059043836821613e-10, -7.647163731819816e-13, 2.8114572543455206e-15);
  CosineSeries: array[0..7] of Double = (
    0.041666666666666664, -0.001388888888888889, 2.48015873015873e-05, -2.755731922398589e-07,
    2.08767569878681e-09, -1.1470745597729725e-11, 4.779477332387385e-14, -1.5619206968586225e-16);
var
  Quadrant: LongInt;
  Head, Tail, Square: Double;
begin
  if TRealParts(X).SpecialType = fsNaN then
    Exit(X);
  if IsNotFinite(X) then
    Exit(Exceptional(exInvalidOp, NaNBits));
  Head := Abs(X);
  Tail := 0;
  Quadrant := 0;
  if Head > HalfPi / 2 then
    ReduceAngle(Abs(X), Quadrant, Head, Tail);
  Inc(Quadrant, Quarters);
  Square := Sqr(Head);
  if Odd(Quadrant) then
    Result := 1 - (Square / 2 - (Sqr(Square) * Polynomial(Square, CosineSeries) - Head * Tail))
  else
    Result := Head + (Head * Square * Polynomial(Square, SineSeries) + Tail * (1 - Square / 2));
  if Quadrant and 2 <> 0 then
    Result := -Result;
end;

function Sin(X: ValReal): ValReal;
begin
  Result := ShiftedSine(X, 2 * Ord(TRealParts(X).Sign));
end;

function Cos(X: ValReal): ValReal;
begin
  Result := ShiftedSine(X, 1);
end;
