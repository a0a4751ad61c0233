{ targets: x86_64 }
program Parameters;

{$mode objfpc}
{$asmmode intel}
{$codealign constmin=32}
{$codealign localmin=16}

type
  TPair = record
    First, Second: Int64;
  end;
  TWide = record
    Values: array[0..4] of Int64;
  end;
  TFour = array[0..3] of LongInt;

const
  One: Byte = 1;
  Two: Byte = 2;

{ A copy is named by its place, and what is passed by reference by its address. }
function Sum(Pair: TPair; const Fixed: TPair; Wide: TWide; Four: TFour; Text: ShortString; var Shared: TPair): Int64;
begin
  asm
    mov rax, Pair.Second
    add rax, Fixed.Second
    add rax, qword ptr Wide + 32
    mov ecx, dword ptr Four + 4
    add rax, rcx
    movzx ecx, byte ptr Text
    add rax, rcx
    mov rcx, Shared
    add rax, [rcx].TPair.First
    mov Pair.First, rax
  end;
  Result := Pair.First;
end;

function Twice(Value: Int64): TPair;
begin
  asm
    mov rax, Value
    mov Result.First, rax
    mov Result.Second, rax
  end;
end;

function Misalignment: PtrUInt;
var
  Odd: Byte;
  Vector: array[0..15] of Byte;
  Other: LongInt;
begin
  Odd := 0;
  Other := 0;
  asm
    lea rax, Vector
    and eax, 15
    mov Result, rax
  end;
  Inc(Result, Odd + Other);
end;

var
  Pair: TPair = (First: 100000; Second: 1);
  Wide: TWide = (Values: (0, 0, 0, 0, 100));
  Four: TFour = (0, 1000, 0, 0);

begin
  WriteLn(Sum(Pair, Pair, Wide, Four, 'abc', Pair), ' ', Pair.First, ' ', Twice(4).Second);
  WriteLn(Misalignment, ' ', PtrUInt(@One) mod 32, ' ', PtrUInt(@Two) mod 32);
end.
