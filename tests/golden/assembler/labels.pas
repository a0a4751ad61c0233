{ targets: x86_64 i386 }
program Labels;

{$mode objfpc}
{$asmmode intel}

{ Blocks jump to each other with a value in a register, and to Pascal; Pascal jumps into a block. }
function Travel(Start: LongInt): LongInt;
label
  Second, Again, Inside, Done;
var
  Sum: LongInt;
begin
  Sum := 0;
  asm
    mov ecx, Start
    jmp Second
  end;
  WriteLn('never');
  asm
  Second:
    add Sum, ecx
  end;
Again:
  Sum := Sum * 2;
  if Sum > 50 then
    goto Inside;
  asm
    jmp Again
  Inside:
    inc Sum
    cmp Start, 1
    je Done
  end;
  Sum := -Sum;
Done:
  Result := Sum;
end;

procedure Table; assembler; nostackframe;
label
  Secret;
asm
  ret
  public Secret
Secret:
  dd 'pxx'
end;

var
  Secret: array[0..3] of Char; external name 'Secret';

begin
  WriteLn(Travel(1), ' ', Travel(5));
  WriteLn(PChar(@Secret));
end.
