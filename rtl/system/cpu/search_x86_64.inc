{ One search of vectors.inc. RAX is the offset of the next vector. Where four fill a cache line they are tested
  together, and a line that holds the element is then searched again, one vector at a time. }

function FindElement(const Buf; Count: SizeInt; Value: Element): SizeInt; assembler; nostackframe;
asm
  test Count, Count
  jz @none
  mov rax, 1 shl 60
  cmp Count, rax
  cmova Count, rax
  shl Count, ElementShift
  movd xmm0, edx
{$if ElementShift = 0}
  punpcklbw xmm0, xmm0
{$endif}
{$if ElementShift <= 1}
  punpcklwd xmm0, xmm0
{$endif}
  pshufd xmm0, xmm0, 0
  mov rax, Buf
  mov rcx, Buf
  and rax, -16
  and ecx, 15
  movaps xmm1, [rax]
  CompareElements xmm1, xmm0
  pmovmskb edx, xmm1
  xor eax, eax
  shr edx, cl
  test edx, edx
  jnz @found
  mov eax, 16
  sub eax, ecx
@one:
  cmp rax, Count
  jae @none
  movaps xmm1, [Buf + rax]
  CompareElements xmm1, xmm0
  pmovmskb edx, xmm1
  test edx, edx
  jnz @found
  add rax, 16
  lea ecx, [Buf + rax]
  test cl, 63
  jnz @one
@four:
  cmp rax, Count
  jae @none
  movaps xmm1, [Buf + rax]
  movaps xmm2, [Buf + rax + 16]
  movaps xmm3, [Buf + rax + 32]
  movaps xmm4, [Buf + rax + 48]
  CompareElements xmm1, xmm0
  CompareElements xmm2, xmm0
  CompareElements xmm3, xmm0
  CompareElements xmm4, xmm0
  por xmm1, xmm2
  por xmm3, xmm4
  por xmm1, xmm3
  pmovmskb edx, xmm1
  test edx, edx
  jnz @one
  add rax, 64
  jmp @four
@found:
  tzcnt edx, edx
  add rax, rdx
  cmp rax, Count
  jae @none
  shr rax, ElementShift
  ret
@none:
  or rax, -1
end;
