{ From Extended to Int64, on a CPU whose registers have 32 bits. }

function RoundExtended(X: Extended): Extended; intrinsic 'x87_round';

function HelperTruncateExtended(X: Extended): Int64; public name 'pxx_float_truncate_f80_i64';
const
  Bias = 16383;
var
  Parts: packed record
    Significand: QWord;
    SignAndExponent: Word;
  end absolute X;
  Exponent: LongInt;
begin
  Exponent := Parts.SignAndExponent and $7FFF - Bias;
  if Exponent < 0 then
    Exit(0);
  if Exponent >= 63 then
  begin
    if (Parts.SignAndExponent <> $8000 + Bias + 63) or (Parts.Significand shl 1 <> 0) then
      float_raise(exInvalidOp);
    Exit(Low(Int64));
  end;
  Result := Int64(Parts.Significand shr (63 - Exponent));
  if Parts.SignAndExponent >= $8000 then
    Result := -Result;
end;

function HelperRoundExtended(X: Extended): Int64; public name 'pxx_float_round_f80_i64';
begin
  Result := HelperTruncateExtended(RoundExtended(X));
end;
