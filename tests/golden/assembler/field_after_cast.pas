{ targets: x86_64 }
{ A field after a cast belongs to the cast's type, even if a register has its name. }
program field_after_cast;
{$mode delphi}{$asmmode intel}
type
  TRegisters = record eax, ebx: Cardinal; end;

procedure Fill(var registers: TRegisters); assembler; nostackframe;
asm
  mov eax, 7
  mov TRegisters(rdi).&ebx, eax
end;

var
  registers: TRegisters = (eax: 1; ebx: 2);
begin
  Fill(registers);
  WriteLn(registers.eax, ' ', registers.ebx);
end.
