{ What mode macpas adds to System. }
unit MacPas;

{$mode objfpc}{$macro on}

interface

type
  LongDouble = ValReal;
  FourCharArray = packed array[1..4] of Char;
  UnsignedByte = Byte;
  UnsignedWord = Word;
  UnsignedLong = LongWord;

{ The first four characters as an integer, with the first one highest. }
function FCC(const Literal: string): LongWord;
function FOUR_CHAR_CODE(const Literal: string): LongWord;
function Member(Instance: TObject; AClass: TClass): Boolean; inline;

function Ord4(Value: SmallInt): SmallInt; inline;
function Ord4(Value: LongInt): LongInt; inline;
function Ord4(Value: LongWord): LongWord; inline;
function Ord4(Value: Pointer): PtrInt; inline;

{$define TBits := LongInt} {$i bit_headers.inc}
{$define TBits := LongWord} {$i bit_headers.inc}
{$define TBits := Int64} {$i bit_headers.inc}
{$define TBits := QWord} {$i bit_headers.inc}

implementation

function FCC(const Literal: string): LongWord;
begin
  Result := BEtoN(Unaligned(PLongWord(@Literal[1])^));
end;

function FOUR_CHAR_CODE(const Literal: string): LongWord;
begin
  Result := FCC(Literal);
end;

function Member(Instance: TObject; AClass: TClass): Boolean;
begin
  Result := Instance is AClass;
end;

function Ord4(Value: SmallInt): SmallInt;
begin
  Result := Value;
end;

function Ord4(Value: LongInt): LongInt;
begin
  Result := Value;
end;

function Ord4(Value: LongWord): LongWord;
begin
  Result := Value;
end;

function Ord4(Value: Pointer): PtrInt;
begin
  Result := PtrInt(Value);
end;

{$define TBits := LongInt} {$i bits.inc}
{$define TBits := LongWord} {$i bits.inc}
{$define TBits := Int64} {$i bits.inc}
{$define TBits := QWord} {$i bits.inc}

end.
