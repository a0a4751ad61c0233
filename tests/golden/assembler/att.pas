{ targets: x86_64 }
program att;
{$mode objfpc}
type
  TPair = record
    Low, High: LongInt;
  end;
var
  Table: array[0..3] of Byte = (10, 20, 30, 250);

function Helper(X: LongInt): LongInt;
begin
  Result := X * 3;
end;

function Lookup(Index: PtrInt): Int64; assembler; nostackframe;
asm
  movq Table@GOTPCREL(%rip), %rdx
  movsbq (%rdx,%rdi,1), %rax
end;

function Calls(X: LongInt): LongInt; assembler;
asm
  cmpl $0x10, X
  jle .Lsmall
  movl $16, %edi
.Lsmall:
  call Helper
  incl %eax
end;

function HighOf(var Pair: TPair): LongInt; assembler; nostackframe;
asm
  movl TPair.High(%rdi), %eax
end;

function Difference(A, B: Extended): Extended;
begin
  asm
    fldt A
    fldt B
    fsubrp %st, %st(1)
    fstpt Result
  end;
end;

var
  Pair: TPair = (Low: 3; High: 10);
begin
  WriteLn(Lookup(1), ' ', Lookup(3), ' ', Calls(2), ' ', Calls(99), ' ', HighOf(Pair), ' ', Difference(5, 1.5):0:1);
end.
