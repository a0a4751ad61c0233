{ Operations on the bits of the integer type TBits. }

function BAnd(A, B: TBits): TBits;
begin
  Result := A and B;
end;

function BOr(A, B: TBits): TBits;
begin
  Result := A or B;
end;

function BXor(A, B: TBits): TBits;
begin
  Result := A xor B;
end;

function BNot(A: TBits): TBits;
begin
  Result := not A;
end;

function Bsl(A: TBits; Count: LongWord): TBits;
begin
  Result := A shl Count;
end;

function Bsr(A: TBits; Count: LongWord): TBits;
begin
  Result := A shr Count;
end;

function BRotL(A: TBits; Count: LongWord): TBits;
begin
  Result := A shl (Count mod BitSizeOf(A)) or A shr (-Count and (BitSizeOf(A) - 1));
end;

function BRotR(A: TBits; Count: LongWord): TBits;
begin
  Result := A shr (Count mod BitSizeOf(A)) or A shl (-Count and (BitSizeOf(A) - 1));
end;

function BTst(A: TBits; Bit: LongWord): Boolean;
begin
  Result := Odd(A shr Bit);
end;

procedure BSet(var A: TBits; Bit: LongWord);
begin
  A := A or TBits(QWord(1) shl Bit);
end;

procedure BClr(var A: TBits; Bit: LongWord);
begin
  A := A and not TBits(QWord(1) shl Bit);
end;
