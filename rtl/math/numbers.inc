{ Limits, rounding, choosing, and the state of the floating-point unit. }

function Min(A, B: QWord): QWord;
begin
  if A < B then Result := A else Result := B;
end;

function Max(A, B: QWord): QWord;
begin
  if A > B then Result := A else Result := B;
end;

function CompareValue(const A, B: QWord): TValueRelationship;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function MinIntValue(const Data: array of Integer): Integer;
begin
  Result := MinValue(Data);
end;

function MaxIntValue(const Data: array of Integer): Integer;
begin
  Result := MaxValue(Data);
end;

function InRange(const AValue, AMin, AMax: Double): Boolean;
begin
  Result := (AValue >= AMin) and (AValue <= AMax);
end;

function EnsureRange(const AValue, AMin, AMax: Double): Double;
begin
  Result := AValue;
  if Result < AMin then Result := AMin;
  if Result > AMax then Result := AMax;
end;

function IfThen(Val: Boolean; const IfTrue: Double; const IfFalse: Double): Double;
begin
  if Val then Result := IfTrue else Result := IfFalse;
end;

procedure DivMod(Dividend: LongInt; Divisor: Word; var Result, Remainder: Word);
begin
  Result := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

procedure DivMod(Dividend: LongInt; Divisor: Word; var Result, Remainder: SmallInt);
begin
  Result := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

procedure DivMod(Dividend, Divisor: DWord; var Result, Remainder: DWord);
begin
  Result := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

procedure DivMod(Dividend, Divisor: LongInt; var Result, Remainder: LongInt);
begin
  Result := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

operator mod(const A, B: Float): Float;
begin
  Result := FMod(A, B);
  if SameValue(Abs(Result), Abs(B)) then Result := 0;
end;

function Ceil(X: Float): Integer;
begin
  Result := Integer(Ceil64(X));
end;

function Floor(X: Float): Integer;
begin
  Result := Integer(Floor64(X));
end;

function Ceil64(X: Float): Int64;
begin
  Result := Trunc(X);
  Inc(Result, Ord(Result < X));
end;

function Floor64(X: Float): Int64;
begin
  Result := Trunc(X);
  Dec(Result, Ord(Result > X));
end;

function RandomFrom(const AValues: array of Double): Double;
begin
  Result := AValues[Random(Length(AValues))];
end;

generic function RandomFrom<T>(const AValues: array of T): T;
begin
  Result := AValues[Random(Length(AValues))];
end;

function RandG(Mean, StdDev: Float): Float;
var
  X, Square: Double;
begin
  repeat
    X := 2 * Random - 1;
    Square := Sqr(X) + Sqr(2 * Random - 1);
  until (Square < 1) and (Square > 0);
  Result := Mean + Sqrt(-2 * Ln(Square) / Square) * X * StdDev;
end;

function GetRoundMode: TFPURoundingMode;
begin
  Result := FpuRoundingMode;
end;

function SetRoundMode(const RoundMode: TFPURoundingMode): TFPURoundingMode;
begin
  Result := FpuRoundingMode;
  SetFpuRoundingMode(RoundMode);
end;

function GetPrecisionMode: TFPUPrecisionMode;
begin
  Result := FpuPrecisionMode;
end;

function SetPrecisionMode(const Precision: TFPUPrecisionMode): TFPUPrecisionMode;
begin
  Result := FpuPrecisionMode;
  SetFpuPrecisionMode(Precision);
end;

function GetExceptionMask: TFPUExceptionMask;
begin
  Result := FpuExceptionMask;
end;

function SetExceptionMask(const Mask: TFPUExceptionMask): TFPUExceptionMask;
begin
  Result := FpuExceptionMask;
  SetFpuExceptionMask(Mask);
end;

procedure ClearExceptions(RaisePending: Boolean);
begin
  SysResetFPU;
end;
