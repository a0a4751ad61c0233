{ Integer division by shifting and subtracting. It takes one step for each bit of the quotient. }

function DivideWords(Dividend, Divisor: DWord; out Remainder: DWord): DWord; inline;
var
  Steps: LongInt;
begin
  if Divisor = 0 then
    HelperDivisionByZero;
  Result := 0;
  if Dividend >= Divisor then
  begin
    Steps := LongInt(HighestBit32(Dividend) - HighestBit32(Divisor));
    Divisor := Divisor shl Steps;
    repeat
      Result := Result shl 1;
      if Dividend >= Divisor then
      begin
        Dec(Dividend, Divisor);
        Inc(Result);
      end;
      Divisor := Divisor shr 1;
      Dec(Steps);
    until Steps < 0;
  end;
  Remainder := Dividend;
end;

function HelperDivideUnsigned32(A, B: DWord): DWord; public name 'pxx_divide_unsigned_i32';
var
  Remainder: DWord;
begin
  Result := DivideWords(A, B, Remainder);
end;

function HelperRemainderUnsigned32(A, B: DWord): DWord; public name 'pxx_remainder_unsigned_i32';
begin
  DivideWords(A, B, Result);
end;

function HelperDivide32(A, B: LongInt): LongInt; public name 'pxx_divide_i32';
begin
  Result := LongInt(HelperDivideUnsigned32(DWord(Abs(A)), DWord(Abs(B))));
  if A xor B < 0 then
    Result := -Result;
end;

function HelperRemainder32(A, B: LongInt): LongInt; public name 'pxx_remainder_i32';
begin
  Result := LongInt(HelperRemainderUnsigned32(DWord(Abs(A)), DWord(Abs(B))));
  if A < 0 then
    Result := -Result;
end;

function HelperDivideUnsigned64(A, B: QWord): QWord; public name 'pxx_divide_unsigned_i64';
var
  Steps: LongInt;
begin
  if B = 0 then
    HelperDivisionByZero;
  if (A or B) shr 32 = 0 then
    Exit(DWord(A) div DWord(B));
  Result := 0;
  if A < B then
    Exit;
  Steps := LongInt(HighestBit64(A)) - LongInt(HighestBit64(B));
  B := B shl Steps;
  repeat
    Result := Result shl 1;
    if A >= B then
    begin
      Dec(A, B);
      Result := Result or 1;
    end;
    B := B shr 1;
    Dec(Steps);
  until Steps < 0;
end;

function HelperRemainderUnsigned64(A, B: QWord): QWord; public name 'pxx_remainder_unsigned_i64';
begin
  Result := A - HelperDivideUnsigned64(A, B) * B;
end;

function HelperDivide64(A, B: Int64): Int64; public name 'pxx_divide_i64';
begin
  Result := Int64(HelperDivideUnsigned64(QWord(Abs(A)), QWord(Abs(B))));
  if A xor B < 0 then
    Result := -Result;
end;

function HelperRemainder64(A, B: Int64): Int64; public name 'pxx_remainder_i64';
begin
  Result := A - HelperDivide64(A, B) * B;
end;
