{ The routines of vectors.inc in SSE2, which every x86_64 has. }

{$asmmode intel}

{ The first and the last 32 bytes are read first and written last, so the loops see only aligned targets. }
procedure MoveVectors(Source, Target: Pointer; Count: SizeInt); assembler; nostackframe;
asm
  movups xmm0, [Source]
  movups xmm1, [Source + 16]
  movups xmm2, [Source + Count - 32]
  movups xmm3, [Source + Count - 16]
  cmp Count, 64
  ja @long
@ends:
  movups [Target], xmm0
  movups [Target + 16], xmm1
  movups [Target + Count - 32], xmm2
  movups [Target + Count - 16], xmm3
  ret
@long:
  mov rax, Target
  sub rax, Source
  cmp rax, Count
  jb @downwards
  lea rax, [Target + 32]
  and rax, -16
  sub rax, Target
  lea rcx, [Count - 32]
  align 16
@up:
  movups xmm4, [Source + rax]
  movups xmm5, [Source + rax + 16]
  movaps [Target + rax], xmm4
  movaps [Target + rax + 16], xmm5
  add rax, 32
  cmp rax, rcx
  jb @up
  jmp @ends
@downwards:
  lea rax, [Target + Count - 16]
  and rax, -16
  sub rax, Target
  align 16
@down:
  movups xmm4, [Source + rax - 16]
  movups xmm5, [Source + rax - 32]
  movaps [Target + rax - 16], xmm4
  movaps [Target + rax - 32], xmm5
  sub rax, 32
  cmp rax, 32
  ja @down
  jmp @ends
end;

procedure FillVectors(Target: Pointer; Count: SizeInt; Pattern: QWord); assembler; nostackframe;
asm
  movq xmm0, Pattern
  punpcklqdq xmm0, xmm0
  movups [Target], xmm0
  movups [Target + Count - 16], xmm0
  cmp Count, 32
  jbe @done
  movups [Target + 16], xmm0
  movups [Target + Count - 32], xmm0
  cmp Count, 64
  jbe @done
  { The pattern is turned to start at an aligned address. }
  lea ecx, [Target * 8]
  rol Pattern, cl
  movq xmm0, Pattern
  punpcklqdq xmm0, xmm0
  lea rcx, [Target + Count - 32]
  add Target, 32
  and Target, -16
  align 16
@next:
  movaps [Target], xmm0
  movaps [Target + 16], xmm0
  add Target, 32
  cmp Target, rcx
  jb @next
@done:
end;

function CompareVectors(Left, Right: Pointer; Count: SizeInt): SizeInt; assembler; nostackframe;
asm
  xor eax, eax
  sub Count, 16
  align 16
@next:
  movups xmm0, [Left + rax]
  movups xmm1, [Right + rax]
  pcmpeqb xmm0, xmm1
  pmovmskb ecx, xmm0
  cmp ecx, $FFFF
  jne @found
  add rax, 16
  cmp rax, Count
  jb @next
  { The last vector overlaps the one before. If it is equal too, bit 16 is the first that is clear. }
  mov rax, Count
  movups xmm0, [Left + rax]
  movups xmm1, [Right + rax]
  pcmpeqb xmm0, xmm1
  pmovmskb ecx, xmm0
@found:
  not ecx
  tzcnt ecx, ecx
  add rax, rcx
end;

{$push}
{$macro on}
{$define FindElement := IndexByte}{$define Element := Byte}
{$define CompareElements := pcmpeqb}{$define ElementShift := 0}
{$i search_x86_64.inc}
{$define FindElement := FindWord}{$define Element := Word}
{$define CompareElements := pcmpeqw}{$define ElementShift := 1}
{$i search_x86_64.inc}
{$define FindElement := FindDWord}{$define Element := DWord}
{$define CompareElements := pcmpeqd}{$define ElementShift := 2}
{$i search_x86_64.inc}
{$macro off}
{$pop}
