{ Turns the signals of faulting instructions into run-time errors. }

const
  SignalIllegalInstruction = 4;
  SignalBus = 7;
  SignalArithmetic = 8;
  SignalSegmentation = 11;
  MisalignedAddress = 1;
  { Handlers run on a stack of their own, so that they can report that the thread's is full. }
  FaultStackSize = {$ifdef PXX_PIC} 0 {$else} 256 * 1024 {$endif};
  StackGuardSize = 64 * 1024;

type
  PSignalDetails = ^TSignalDetails;
  TSignalDetails = record
    Signal, ErrorNumber, Cause: LongInt;
    Address: Pointer;
  end;

function ErrorOfFault(Details: PSignalDetails): LongInt;
const
  { By the kernel's FPE_ codes. }
  ArithmeticErrors: array[1..7] of Byte = (ErrorDivisionByZero, ErrorOverflow,
    ErrorFloatDivisionByZero, ErrorFloatOverflow, ErrorFloatUnderflow, ErrorInvalidFloatOperation,
    ErrorInvalidFloatOperation);
begin
  Result := ErrorAccessViolation;
  case Details^.Signal of
    SignalBus: Result := ErrorBus;
    SignalArithmetic:
      if (Details^.Cause >= Low(ArithmeticErrors)) and (Details^.Cause <= High(ArithmeticErrors)) then
        Result := ArithmeticErrors[Details^.Cause]
      else
        Result := ErrorInvalidFloatOperation;
    SignalSegmentation:
      if OffsetFrom(PByte(StackBottom) - StackGuardSize, Details^.Address) < 2 * StackGuardSize then
        Result := ErrorStackOverflow;
  end;
end;

procedure RaiseFault(Code: PtrInt; Address: CodePointer);
begin
  LastFaultAddress := Address;
  RaiseRuntimeError(Code, Address);
end;

{$ifdef CPUXTENSA}
  {$i ../cpu/misaligned_xtensa.inc}
{$endif}

procedure HandleFault(Signal: LongInt; Details: PSignalDetails; Context: Pointer); cdecl;
begin
{$ifdef CPUXTENSA}
  if (Signal = SignalBus) and (Details^.Cause = MisalignedAddress)
    and CompleteMisalignedAccess(Context, Details^.Address) then
    Exit;
{$endif}
  CallFromSignal(Context, @RaiseFault, ErrorOfFault(Details));
end;

{ Gives this thread its stack for faults, or takes it away if Memory is nil. }
procedure UseFaultStack(Memory: Pointer);
const
  Disable = 2;
var
  Stack: record
    Memory: Pointer;
    Flags: LongInt;
    Size: SizeUInt;
  end;
begin
  Stack.Memory := Memory;
  Stack.Flags := Disable * Ord(Memory = nil);
  Stack.Size := FaultStackSize;
  SystemCall(sys_sigaltstack, PtrInt(@Stack), 0);
end;

procedure InstallFaultHandlers;
const
  WithDetails = 4;
  OnFaultStack = $08000000;
  NotBlocked = $40000000;
  Signals: array[0..3] of Byte = (SignalIllegalInstruction, SignalBus, SignalArithmetic,
    SignalSegmentation);
var
  Action, Old: TKernelSignalAction;
  Index: SizeInt;
begin
  Action.Handler := @HandleFault;
  Action.Flags := WithDetails or OnFaultStack or NotBlocked;
  Action.Mask := 0;
  for Index := 0 to High(Signals) do
    KernelSignalAction(Signals[Index], @Action, Old);
end;
