{ The headers of bits.inc, for the integer type TBits. }
function BAnd(A, B: TBits): TBits; inline;
function BOr(A, B: TBits): TBits; inline;
function BXor(A, B: TBits): TBits; inline;
function BNot(A: TBits): TBits; inline;
function Bsl(A: TBits; Count: LongWord): TBits; inline;
function Bsr(A: TBits; Count: LongWord): TBits; inline;
function BRotL(A: TBits; Count: LongWord): TBits; inline;
function BRotR(A: TBits; Count: LongWord): TBits; inline;
function BTst(A: TBits; Bit: LongWord): Boolean; inline;
procedure BSet(var A: TBits; Bit: LongWord); inline;
procedure BClr(var A: TBits; Bit: LongWord); inline;
