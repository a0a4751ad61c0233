{ targets: x86_64 }
program intel;
{$mode delphi}{$asmmode intel}
type
  TPair = record
    Lower, Upper: LongInt;
  end;
  TCounter = class
    Step, Total: LongInt;
    procedure Advance;
  end;
const
  Bias = 5;
  Squares: array[0..3] of Word = (0, 1, 4, 9);
var
  Global: LongInt = 100;

procedure TCounter.Advance;
asm
  mov eax, [rdi].TCounter.Step
  add Self.Total, eax
end;

function Sum(A, B, C, D, E, F, G: Int64): Int64;
asm
  lea rax, [rdi + rsi * 2 + Bias]
  add rax, G
end;

function Spread(var Pair: TPair): LongInt; assembler; nostackframe;
asm
  mov eax, [rdi].TPair.Upper
  sub eax, [Pair + TPair.Lower]
end;

function Square(Index: PtrUInt): LongInt;
var
  Kept: LongInt;
asm
  lea rdx, [rip + Squares]
  movzx eax, word ptr [rdx + rdi * 2]
  mov Kept, eax
  mov ecx, Kept
  mov @Result, ecx
  xor eax, eax
end;

function Twice(X: Double): Double;
asm
  addsd xmm0, X
end;

function CountBits(Value: Cardinal): LongInt;
var
  Pair: TPair;
begin
  Pair.Upper := 1000;
  asm
    mov ebx, Value
    xor r12d, r12d
  @Again:
    shr ebx, 1
    adc r12d, 0
    test ebx, ebx; jnz @Again
    add r12d, Pair.Upper
    add r12d, dword ptr [rip + Global]
    mov Result, r12d
  end ['rbx', 'r12'];
end;

var
  Counter: TCounter;
  Pair: TPair = (Lower: 3; Upper: 10);
begin
  Counter := TCounter.Create;
  Counter.Step := 4;
  Counter.Advance;
  Counter.Advance;
  WriteLn(Counter.Total, ' ', Sum(1, 2, 3, 4, 5, 6, 70), ' ', Spread(Pair), ' ', Square(3));
  WriteLn(Twice(1.25):0:2, ' ', CountBits($F0F1));
  Counter.Free;
end.
