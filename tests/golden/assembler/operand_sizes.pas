{ targets: x86_64 }
program OperandSizes;

{$mode objfpc}

type
  TShape = class
    function Sides: LongInt; virtual;
  end;

  TPair = record
    Tag: Byte;
    Words: array[0..1] of Word;
  end;

const
  Seven = 7;

var
  Wide: Double = 2.5;
  Copied: Double;
  Pair: TPair;
  Counts: array[0..1] of Word = ($FFFF, 0);
  Source: array[0..2] of Char = 'abc';
  Target: array[0..2] of Char = '---';

function TShape.Sides: LongInt;
begin
  Result := 3;
end;

{$asmmode intel}

function SidesOf(Shape: TShape): LongInt; assembler; nostackframe;
asm
  mov rax, [Shape]
  jmp [rax + vmtoffset TShape.Sides]
end;

{ An array has the size of its elements. }
procedure Touch(var Pair: TPair); assembler; nostackframe;
asm
  inc Counts
  mov [Pair].TPair.Words, -1
  lea rsi, Source
  lea rdi, Target
  movs word ptr [rdi], [rsi]
end;

{$asmmode att}

function Constant: LongInt; assembler; nostackframe;
asm
  fld Wide
  fstp Copied
  movl Seven, %eax
end;

function AddressOfWide: Pointer; assembler; nostackframe;
asm
  xorl %eax, %eax
  addq Wide@GOTPCREL(%rip), %rax
end;

var
  Shape: TShape;

begin
  Shape := TShape.Create;
  WriteLn(SidesOf(Shape));
  Shape.Free;
  Touch(Pair);
  WriteLn(Counts[0], ' ', Counts[1], ' ', Pair.Words[0], ' ', Pair.Words[1], ' ', Target);
  WriteLn(Constant, ' ', Copied:0:1, ' ', AddressOfWide = @Wide);
end.
