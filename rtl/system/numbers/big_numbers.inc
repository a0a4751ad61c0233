{ Just enough arithmetic on large natural numbers to convert reals exactly. }

const
  MostParsedDigits = 800;
  { Room for the widest scaling: 5^N, where 10^N spans the exponent range and the parsed digits. }
  BigLimbs = (RealBias * 3 div 4 + 4 * MostParsedDigits) div 32 + 16;

type
  TBig = record
    Count: SizeInt;
    { Whether a division or a shift has dropped anything but zeros. }
    Inexact: Boolean;
    Limbs: array[0..BigLimbs - 1] of DWord;
  end;

procedure TrimBig(var Big: TBig);
begin
  while (Big.Count > 0) and (Big.Limbs[Big.Count - 1] = 0) do
    Dec(Big.Count);
end;

procedure SetBig(out Big: TBig; Value: QWord);
begin
  Big.Limbs[0] := Lo(Value);
  Big.Limbs[1] := Hi(Value);
  Big.Count := 2;
  Big.Inexact := False;
  TrimBig(Big);
end;

function BigBitCount(const Big: TBig): SizeInt;
begin
  if Big.Count = 0 then
    Exit(0);
  Result := 32 * (Big.Count - 1) + SizeInt(HighestBit32(Big.Limbs[Big.Count - 1])) + 1;
end;

function BigLimb(const Big: TBig; Index: SizeInt): QWord;
begin
  if Index < Big.Count then
    Result := Big.Limbs[Index]
  else
    Result := 0;
end;

procedure MultiplyAndAdd(var Big: TBig; Factor, Addend: DWord);
var
  Index: SizeInt;
  Carry: QWord;
begin
  Carry := Addend;
  for Index := 0 to Big.Count - 1 do
  begin
    Inc(Carry, QWord(Big.Limbs[Index]) * Factor);
    Big.Limbs[Index] := Lo(Carry);
    Carry := Hi(Carry);
  end;
  if Carry <> 0 then
  begin
    Big.Limbs[Big.Count] := Lo(Carry);
    Inc(Big.Count);
  end;
end;

{ Returns the remainder. }
function DivideBig(var Big: TBig; Divisor: DWord): DWord;
var
  Index: SizeInt;
  Part: QWord;
begin
  Result := 0;
  for Index := Big.Count - 1 downto 0 do
  begin
    Part := QWord(Result) shl 32 or Big.Limbs[Index];
    Big.Limbs[Index] := DWord(Part div Divisor);
    Result := DWord(Part - QWord(Big.Limbs[Index]) * Divisor);
  end;
  TrimBig(Big);
  if Result <> 0 then
    Big.Inexact := True;
end;

procedure ShiftBigUp(var Big: TBig; Bits: SizeInt);
var
  Whole: SizeInt;
begin
  Whole := Bits div 32;
  Move(Big.Limbs[0], Big.Limbs[Whole], Big.Count * SizeOf(DWord));
  FillDWord(Big.Limbs[0], Whole, 0);
  Inc(Big.Count, Whole);
  MultiplyAndAdd(Big, DWord(1) shl (Bits mod 32), 0);
  TrimBig(Big);
end;

procedure ShiftBigDown(var Big: TBig; Bits: SizeInt);
var
  Whole, Index: SizeInt;
begin
  Whole := Smaller(Bits div 32, Big.Count);
  Bits := Bits mod 32;
  for Index := 0 to Whole - 1 do
    if Big.Limbs[Index] <> 0 then
      Big.Inexact := True;
  if BigLimb(Big, Whole) and (QWord(1) shl Bits - 1) <> 0 then
    Big.Inexact := True;
  for Index := Whole to Big.Count - 1 do
    Big.Limbs[Index - Whole] := Lo((BigLimb(Big, Index + 1) shl 32 or Big.Limbs[Index]) shr Bits);
  Dec(Big.Count, Whole);
  TrimBig(Big);
end;

{ Multiplies by 2^Twos * 5^Fives and rounds down. Either power may be negative. }
procedure ScaleBig(var Big: TBig; Twos, Fives: SizeInt);
const
  PowersOfFive: array[0..13] of DWord = (1, 5, 25, 125, 625, 3125, 15625, 78125, 390625, 1953125,
    9765625, 48828125, 244140625, 1220703125);
var
  Step: SizeInt;
begin
  while Fives > 0 do
  begin
    Step := Smaller(Fives, High(PowersOfFive));
    MultiplyAndAdd(Big, PowersOfFive[Step], 0);
    Dec(Fives, Step);
  end;
  if Twos > 0 then
    ShiftBigUp(Big, Twos)
  else
    ShiftBigDown(Big, -Twos);
  while Fives < 0 do
  begin
    Step := Smaller(-Fives, High(PowersOfFive));
    DivideBig(Big, PowersOfFive[Step]);
    Inc(Fives, Step);
  end;
end;
