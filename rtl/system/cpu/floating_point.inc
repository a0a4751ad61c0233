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

{$ifdef FPC_HAS_TYPE_EXTENDED}
function FpuRoundingMode: TFPURoundingMode;
begin
  Result := TFPURoundingMode((Get8087CW shr 10) and 3);
end;

procedure SetFpuRoundingMode(Mode: TFPURoundingMode);
begin
  softfloat_rounding_mode := Mode;
  Set8087CW((Get8087CW and not $0C00) or (Ord(Mode) shl 10));
  SetMXCSR((GetMXCSR and not $6000) or DWord(Ord(Mode) shl 13));
end;

function FpuPrecisionMode: TFPUPrecisionMode;
begin
  Result := TFPUPrecisionMode((Get8087CW shr 8) and 3);
end;

procedure SetFpuPrecisionMode(Mode: TFPUPrecisionMode);
begin
  Set8087CW((Get8087CW and not $0300) or (Ord(Mode) shl 8));
end;

function FpuExceptionMask: TFPUExceptionMask;
begin
  Result := TFPUExceptionMask(DWord(Get8087CW and $3F));
end;

procedure SetFpuExceptionMask(Mask: TFPUExceptionMask);
begin
  softfloat_exception_mask := Mask;
  Set8087CW((Get8087CW and not $3F) or DWord(Mask));
  SetMXCSR((GetMXCSR and not $1FBF) or (DWord(Mask) shl 7));
end;
{$else}
{$ifndef FPUSOFT}
function FloatControl: DWord; intrinsic 'get_float_control';
procedure LoadFloatControl(Control: DWord); intrinsic 'set_float_control';

{ Returns the exceptions that have happened since the last call, but for those in Ignored. }
function TakeFloatFlags(Ignored: TFPUExceptionMask): TFPUExceptionMask;
const
  AllBits = $9F;
  Bits: array[TFPUException] of Byte = ($01, $80, $02, $04, $08, $10);
var
  Control: DWord;
  Flag: TFPUException;
begin
  Result := [];
  Control := FloatControl;
  for Flag := Low(Flag) to High(Flag) do
    if (Control and Bits[Flag] <> 0) and not (Flag in Ignored) then
      Include(Result, Flag);
  if Result <> [] then
    LoadFloatControl(Control and not AllBits);
end;

procedure pxx_check_float_status;
var
  Flags: TFPUExceptionMask;
begin
  Flags := TakeFloatFlags(softfloat_exception_mask);
  if Flags <> [] then
    float_raise(Flags);
end;
{$endif}

function FpuRoundingMode: TFPURoundingMode;
begin
  Result := softfloat_rounding_mode;
end;

procedure SetFpuRoundingMode(Mode: TFPURoundingMode);
{$ifndef FPUSOFT}
const
  Fields: array[TFPURoundingMode] of DWord = (0, 2 shl 22, 1 shl 22, 3 shl 22);
{$endif}
begin
  softfloat_rounding_mode := Mode;
{$ifndef FPUSOFT}
  LoadFloatControl((FloatControl and not Fields[rmTruncate]) or Fields[Mode]);
{$endif}
end;

{ Only the x87 has a choice of precision. }
function FpuPrecisionMode: TFPUPrecisionMode;
begin
  Result := pmDouble;
end;

procedure SetFpuPrecisionMode(Mode: TFPUPrecisionMode);
begin
end;

function FpuExceptionMask: TFPUExceptionMask;
begin
  Result := softfloat_exception_mask;
end;

procedure SetFpuExceptionMask(Mask: TFPUExceptionMask);
begin
  softfloat_exception_mask := Mask;
{$ifndef FPUSOFT}
  TakeFloatFlags([]);
{$endif}
end;
{$endif}
