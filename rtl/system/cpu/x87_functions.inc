{ The transcendental functions, on the x87's instructions. }

function X87Sine(X: Extended): Extended; intrinsic 'x87_sine';
function X87Cosine(X: Extended): Extended; intrinsic 'x87_cosine';
function X87Arctangent(Y, X: Extended): Extended; intrinsic 'x87_arctangent';
function X87Logarithm(Factor, X: Extended): Extended; intrinsic 'x87_logarithm';
function X87PowerOfTwoLessOne(X: Extended): Extended; intrinsic 'x87_exponential';
function X87Scale(X, Power: Extended): Extended; intrinsic 'x87_scale';
function X87Round(X: Extended): Extended; intrinsic 'x87_round';

function Sin(X: ValReal): ValReal;
begin
  Result := X87Sine(X);
end;

function Cos(X: ValReal): ValReal;
begin
  Result := X87Cosine(X);
end;

function ArcTan(X: ValReal): ValReal;
begin
  Result := X87Arctangent(X, 1);
end;

function Ln(X: ValReal): ValReal;
const
  LnOfTwo = 0.693147180559945309417232;
begin
  Result := X87Logarithm(LnOfTwo, X);
end;

{ e^X = 2^N * e^R, where R = X - N * Ln(2). Ln(2) is split so that the first product is exact. }
function Exp(X: ValReal): ValReal;
const
  Log2OfE = 1.442695040888963407359925;
  LnOfTwoHead = 0.693145751953125;
  LnOfTwoTail = 1.428606820309417232121458e-6;
  BeyondRange = 15;
var
  Parts: TRealParts;
  Power, Rest: Extended;
begin
  Parts.Value := X;
  if Parts.Exp >= RealBias + BeyondRange then
    Exit(X87Scale(1, X));
  Power := X87Round(X * Log2OfE);
  Rest := (X - Power * LnOfTwoHead) - Power * LnOfTwoTail;
  Result := X87Scale(X87PowerOfTwoLessOne(Rest * Log2OfE) + 1, Power);
end;
