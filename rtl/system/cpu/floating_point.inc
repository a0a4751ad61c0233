{ The modes of the floating-point unit. As in FPC, an invalid operation, a division by zero and an
  overflow are errors unless the program masks them. }

procedure float_raise(Flag: TFPUException);
begin
  float_raise([Flag]);
end;

procedure float_raise(Flags: TFPUExceptionMask);
const
  Errors: array[TFPUException] of Byte = (207, 216, 208, 205, 206, 207);
var
  Flag: TFPUException;
begin
  softfloat_exception_flags := softfloat_exception_flags + Flags;
  for Flag := Low(Flag) to High(Flag) do
    if (Flag in Flags) and not (Flag in softfloat_exception_mask) then
      pxx_runtime_error(Errors[Flag]);
end;

{$ifdef FPC_HAS_TYPE_EXTENDED}
procedure LoadX87Control(Control: Word); intrinsic 'set_x87_control';
procedure ClearX87Status; intrinsic 'clear_x87_status';
procedure LoadVectorControl(Control: DWord); intrinsic 'set_float_control';

procedure Set8087CW(Control: Word);
begin
  Default8087CW := Control;
  ClearX87Status;
  LoadX87Control(Control);
end;

procedure SetMXCSR(Control: DWord);
begin
  DefaultMXCSR := Control;
  LoadVectorControl(Control);
end;

procedure SetSSECSR(Control: DWord);
begin
  SetMXCSR(Control);
end;
{$endif}

procedure SysResetFPU;
begin
  softfloat_exception_flags := [];
{$ifdef FPC_HAS_TYPE_EXTENDED}
  ClearX87Status;
  LoadX87Control(Default8087CW);
  LoadVectorControl(DefaultMXCSR);
{$endif}
end;

procedure SysInitFPU;
begin
  softfloat_exception_mask := [exDenormalized, exUnderflow, exPrecision];
  SysResetFPU;
end;
