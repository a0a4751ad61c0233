{ targets: x86_64 i386 }
{ Mode delphi chooses the Intel syntax only in 32 bits. There, `register` puts three arguments in EAX, EDX and ECX. }
program delphi_default;
{$mode delphi}

function Combine(A, B, C, D, E: LongInt): LongInt;
asm
{$ifdef CPUI386}
  sub eax, edx
  imul eax, ecx
  jmp @$odd?
  ud2
@$odd?:
  add eax, D
  sub eax, E
{$else}
  leaq 0(%rip), %rax
  movl %edi, %eax
  subl %esi, %eax
  imull %edx, %eax
  addl D, %eax
  subl E, %eax
{$endif}
end;

begin
  WriteLn(Combine(9, 2, 3, 100, 1));
end.
