{ The transcendental functions, on the x87's instructions, and the fused multiplication. }

function X87Sine(X: Extended): Extended; intrinsic 'x87_sine';
function X87Cosine(X: Extended): Extended; intrinsic 'x87_cosine';
function X87Arctangent(Y, X: Extended): Extended; intrinsic 'x87_arctangent';
function X87Logarithm(Factor, X: Extended): Extended; intrinsic 'x87_logarithm';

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

{$asmmode intel}

{ e^X = 2^N * e^R, where R = X - N * Ln(2). Ln(2) is split so that the first product is exact. Compiled code would
  keep N and X in memory, which takes longer than all the arithmetic. }
function Exp(X: ValReal): ValReal; assembler;
const
  LnOfTwoHead: Double = 0.693145751953125;
  LnOfTwoTail: Extended = 1.428606820309417232121458e-6;
  BeyondRange = RealBias + 15;
asm
  fld tbyte ptr X
  movzx eax, word ptr X + 8
  and eax, $7FFF
  cmp eax, BeyondRange
  jb @within
  fld1
  jmp @scale
@within:
  fldl2e
  fmul st, st(1)
  frndint
  fxch
  fld LnOfTwoHead
  fmul st, st(2)
  fsubp st(1), st
  fld LnOfTwoTail
  fmul st, st(2)
  fsubp st(1), st
  fldl2e
  fmulp st(1), st
  f2xm1
  fld1
  faddp st(1), st
@scale:
  fscale
  fstp st(1)
end;

function FMASingle(A, B, C: Single): Single;
begin
  asm
    vmovss xmm0, A
    vmovss xmm1, B
    vfmadd213ss xmm0, xmm1, C
    vmovss A, xmm0
  end;
  Result := A;
end;

function FMADouble(A, B, C: Double): Double;
begin
  asm
    vmovsd xmm0, A
    vmovsd xmm1, B
    vfmadd213sd xmm0, xmm1, C
    vmovsd A, xmm0
  end;
  Result := A;
end;
