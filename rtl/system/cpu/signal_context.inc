{ Part of BaseUnix's types: what the third argument of a signal handler addresses. }

  PSigContext = ^TSigContext;
  TSigContext = record
    __pad00: array[0..4] of PtrUInt;
{$if defined(CPUX86_64)}
    r8, r9, r10, r11, r12, r13, r14, r15, rdi, rsi, rbp, rbx, rdx, rax, rcx, rsp, rip, eflags: QWord;
    cs, gs, fs, __pad0: Word;
    err, trapno, oldmask, cr2: QWord;
    fpstate: Pointer;
{$elseif defined(CPUI386)}
    gs, fs, es, ds, edi, esi, ebp, esp, ebx, edx, ecx, eax, trapno, err, eip, cs, eflags,
      esp_at_signal, ss: DWord;
    fpstate: Pointer;
{$endif}
  end;
