{ A misaligned load or store faults on most Xtensa cores, though not on the ESP32's. Compiled code avoids
  those that it can see coming, but not one through a reference to a field of a packed record. }

{ Carries out the access at Address that the interrupted instruction was to make, and steps past it.
  Returns False if it is no plain load or store. }
function CompleteMisalignedAccess(Context: PPtrUInt; Address: Pointer): Boolean;
const
  ProgramCounterWord = 5;
  FirstRegisterWord = 13;
  { Wide instructions by their fourth nibble, and narrow ones by their first. }
  Load16 = 1; Load32 = 2; Store16 = 5; Store32 = 6; Load16Signed = 9;
  Wide = 2; NarrowLoad32 = 8; NarrowStore32 = 9;
var
  Instruction: PByte;
  Operand: PPtrUInt;
  Operation: Byte;
begin
  Instruction := PByte(Context[ProgramCounterWord]);
  Operand := @Context[FirstRegisterWord + Instruction[0] shr 4];
  case Instruction[0] and 15 of
    Wide: Operation := Instruction[1] shr 4;
    NarrowLoad32: Operation := Load32;
    NarrowStore32: Operation := Store32;
  else
    Exit(False);
  end;
  case Operation of
    Load16: Operand^ := Unaligned(PWord(Address)^);
    Load16Signed: Operand^ := PtrUInt(PtrInt(Unaligned(PSmallInt(Address)^)));
    Load32: Operand^ := Unaligned(PDWord(Address)^);
    Store16: Unaligned(PWord(Address)^) := Word(Operand^);
    Store32: Unaligned(PDWord(Address)^) := Operand^;
  else
    Exit(False);
  end;
  Inc(Context[ProgramCounterWord], 2 + Ord(Instruction[0] and 15 = Wide));
  Result := True;
end;
