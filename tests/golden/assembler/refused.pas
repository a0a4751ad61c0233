{ targets: x86_64 }
program refused;
{$asmmode intel}
begin
  asm
    mov eax, Missing
    frobnicate eax
    mov eax, bl
    mov [rax], 1
    vaddps ymm0, xmm1, xmm2
    mov ah, r8b
    mov eax, [rax + rbx * 6]
  @Twice:
  @Twice:
  end;
end.
