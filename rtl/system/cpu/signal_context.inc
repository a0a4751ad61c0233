{ Part of BaseUnix's types: what the third argument of a signal handler addresses. }

  PFPState = ^TFPState;
  TFPState = record
{$if defined(CPUX86_64)}
    cwd, swd, twd, fop: Word;
    rip, rdp: QWord;
    mxcsr, mxcsr_mask: DWord;
    st_space: array[0..31] of DWord;
    xmm_space: array[0..63] of DWord;
    reserved2: array[0..23] of DWord;
{$elseif defined(CPUI386)}
    cw, sw, tag, ipoff, cssel, dataoff, datasel: DWord;
    st: array[0..7] of record
      significand: array[0..3] of Word;
      exponent: Word;
    end;
    status: DWord;
{$endif}
  end;

  PSigContext = ^TSigContext;
  TSigContext = record
    __pad00: array[0..4] of PtrUInt;
{$if defined(CPUX86_64)}
    r8, r9, r10, r11, r12, r13, r14, r15, rdi, rsi, rbp, rbx, rdx, rax, rcx, rsp, rip, eflags: QWord;
    cs, gs, fs, __pad0: Word;
    err, trapno, oldmask, cr2: QWord;
    fpstate: PFPState;
    reserved1: array[0..7] of QWord;
{$elseif defined(CPUI386)}
    gs, fs, es, ds, edi, esi, ebp, esp, ebx, edx, ecx, eax, trapno, err, eip, cs, eflags,
      esp_at_signal, ss: DWord;
    fpstate: PFPState;
    oldmask, cr2: DWord;
{$endif}
  end;
