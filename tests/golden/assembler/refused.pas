{ targets: x86_64 }
program refused;
{$asmmode intel}
begin
  asm
    mov eax, Missing
    frobnicate eax
    mov eax, bx
    mov ah, r8b
    mov eax, [rax + rbx * 6]
  @Twice:
  @Twice:
  end;
end.
