{ What Pascal cannot say. Each target encodes these few bytes in its own folder of the back end.

  The program starts in the stub pxx_start, which calls the routine whose public name is 'pxx_main':
  procedure (InitialStack: Pointer; Cleanup: CodePointer). The first argument addresses argc. The second, only in a
  dynamic executable, is the loader's routine that finalises the libraries. The routine must not return. }

type
  { The state that survives a call. Registers[0] is the return address and Registers[1] the frame pointer; the target
    orders its other callee-saved registers after them. }
  TMachineContext = record
    ProgramCounter, StackPointer: PtrUInt;
    Registers: array[0..27] of PtrUInt;
  end;
  PMachineContext = ^TMachineContext;

  TThreadRoutine = procedure(Argument: Pointer);
  TFaultRoutine = procedure(Code: PtrInt; Address: CodePointer);

{ Fills Context as it will be when this call has returned. }
procedure CaptureContext(out Context: TMachineContext); external name 'pxx_capture_context';
{ Continues at Context. }
procedure ResumeContext(constref Context: TMachineContext); external name 'pxx_resume_context';

{ For the handler of a fault, installed with SA_SIGINFO, SA_NODEFER and an empty mask, so that it need not return.
  Restores the interrupted code's floating-point modes, and calls Routine as if the faulting instruction had called it.
  SignalContext is the handler's third argument. Routine must raise or halt. }
procedure CallFromSignal(SignalContext: Pointer; Routine: TFaultRoutine; Code: PtrInt);
  external name 'pxx_call_from_signal';
{ The restorer of every signal action. Only its address is used. }
procedure SignalReturn; external name 'pxx_signal_return';

{ The clone system call. The new thread calls Routine(Argument), which must not return. ThreadId is the address given to
  the kernel for both the parent's and the child's id. The result is the id, or a negated error number. }
function CloneThread(Flags: PtrUInt; StackTop, ThreadId: Pointer; Routine: TThreadRoutine; Argument: Pointer): PtrInt;
  external name 'pxx_clone_thread';
{ Sets what the thread block intrinsic returns in this thread. The block's first word must hold its own address. }
procedure SetThreadBlock(Block: Pointer); external name 'pxx_set_thread_block';
