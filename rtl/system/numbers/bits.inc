{ Halves, byte order, rotations and bit scans. Every supported CPU is little-endian. }

function Lo(X: Byte): Byte;
begin
  Result := X and $F;
end;

function Lo(X: Integer): Byte;
begin
  Result := Byte(X);
end;

function Lo(X: Word): Byte;
begin
  Result := Byte(X);
end;

function Lo(X: LongInt): Word;
begin
  Result := Word(X);
end;

function Lo(X: DWord): Word;
begin
  Result := Word(X);
end;

function Lo(X: Int64): DWord;
begin
  Result := DWord(X);
end;

function Lo(X: QWord): DWord;
begin
  Result := DWord(X);
end;

function Hi(X: Byte): Byte;
begin
  Result := Byte(X shr 4);
end;

function Hi(X: Integer): Byte;
begin
  Result := Byte(X shr 8);
end;

function Hi(X: Word): Byte;
begin
  Result := Byte(X shr 8);
end;

function Hi(X: LongInt): Word;
begin
  Result := Word(X shr 16);
end;

function Hi(X: DWord): Word;
begin
  Result := Word(X shr 16);
end;

function Hi(X: Int64): DWord;
begin
  Result := DWord(X shr 32);
end;

function Hi(X: QWord): DWord;
begin
  Result := DWord(X shr 32);
end;

function Swap(X: Integer): Integer;
begin
  Result := Integer(RolWord(Word(X), 8));
end;

function Swap(X: Word): Word;
begin
  Result := Word(RolWord(Word(X), 8));
end;

function Swap(X: LongInt): LongInt;
begin
  Result := LongInt(RolDWord(DWord(X), 16));
end;

function Swap(X: DWord): DWord;
begin
  Result := DWord(RolDWord(DWord(X), 16));
end;

function Swap(X: Int64): Int64;
begin
  Result := Int64(RolQWord(QWord(X), 32));
end;

function Swap(X: QWord): QWord;
begin
  Result := QWord(RolQWord(QWord(X), 32));
end;

function SwapEndian(const X: SmallInt): SmallInt;
begin
  Result := SmallInt(RolWord(Word(X), 8));
end;

function SwapEndian(const X: Word): Word;
begin
  Result := RolWord(X, 8);
end;

function SwapEndian(const X: LongInt): LongInt;
begin
  Result := LongInt(ReverseBytes32(DWord(X)));
end;

function SwapEndian(const X: DWord): DWord;
begin
  Result := ReverseBytes32(X);
end;

function SwapEndian(const X: Int64): Int64;
begin
  Result := Int64(ReverseBytes64(QWord(X)));
end;

function SwapEndian(const X: QWord): QWord;
begin
  Result := ReverseBytes64(X);
end;

function BEtoN(const X: SmallInt): SmallInt;
begin
  Result := SwapEndian(X);
end;

function BEtoN(const X: Word): Word;
begin
  Result := SwapEndian(X);
end;

function BEtoN(const X: LongInt): LongInt;
begin
  Result := SwapEndian(X);
end;

function BEtoN(const X: DWord): DWord;
begin
  Result := SwapEndian(X);
end;

function BEtoN(const X: Int64): Int64;
begin
  Result := SwapEndian(X);
end;

function BEtoN(const X: QWord): QWord;
begin
  Result := SwapEndian(X);
end;

function NtoBE(const X: SmallInt): SmallInt;
begin
  Result := SwapEndian(X);
end;

function NtoBE(const X: Word): Word;
begin
  Result := SwapEndian(X);
end;

function NtoBE(const X: LongInt): LongInt;
begin
  Result := SwapEndian(X);
end;

function NtoBE(const X: DWord): DWord;
begin
  Result := SwapEndian(X);
end;

function NtoBE(const X: Int64): Int64;
begin
  Result := SwapEndian(X);
end;

function NtoBE(const X: QWord): QWord;
begin
  Result := SwapEndian(X);
end;

function LEtoN(const X: SmallInt): SmallInt;
begin
  Result := X;
end;

function LEtoN(const X: Word): Word;
begin
  Result := X;
end;

function LEtoN(const X: LongInt): LongInt;
begin
  Result := X;
end;

function LEtoN(const X: DWord): DWord;
begin
  Result := X;
end;

function LEtoN(const X: Int64): Int64;
begin
  Result := X;
end;

function LEtoN(const X: QWord): QWord;
begin
  Result := X;
end;

function NtoLE(const X: SmallInt): SmallInt;
begin
  Result := X;
end;

function NtoLE(const X: Word): Word;
begin
  Result := X;
end;

function NtoLE(const X: LongInt): LongInt;
begin
  Result := X;
end;

function NtoLE(const X: DWord): DWord;
begin
  Result := X;
end;

function NtoLE(const X: Int64): Int64;
begin
  Result := X;
end;

function NtoLE(const X: QWord): QWord;
begin
  Result := X;
end;

function BsfByte(const X: Byte): Byte;
begin
  if X = 0 then
    Result := 255
  else
    Result := LowestBit32(X);
end;

function BsfWord(const X: Word): Cardinal;
begin
  if X = 0 then
    Result := 255
  else
    Result := LowestBit32(X);
end;

function BsfDWord(const X: DWord): Cardinal;
begin
  if X = 0 then
    Result := 255
  else
    Result := LowestBit32(X);
end;

function BsfQWord(const X: QWord): Cardinal;
begin
  if X = 0 then
    Result := 255
  else
    Result := LowestBit64(X);
end;

function BsrByte(const X: Byte): Byte;
begin
  if X = 0 then
    Result := 255
  else
    Result := HighestBit32(X);
end;

function BsrWord(const X: Word): Cardinal;
begin
  if X = 0 then
    Result := 255
  else
    Result := HighestBit32(X);
end;

function BsrDWord(const X: DWord): Cardinal;
begin
  if X = 0 then
    Result := 255
  else
    Result := HighestBit32(X);
end;

function BsrQWord(const X: QWord): Cardinal;
begin
  if X = 0 then
    Result := 255
  else
    Result := HighestBit64(X);
end;

function PopCnt(const X: Byte): Byte;
begin
  Result := PopCnt(DWord(X));
end;

function PopCnt(const X: Word): Word;
begin
  Result := PopCnt(DWord(X));
end;
