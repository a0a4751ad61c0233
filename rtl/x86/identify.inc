{ The CPUID instruction. }

type
  TIdentity = record
    A, B, C, D: DWord;
  end;

function Identify(Leaf: DWord): TIdentity;
var
  Found: TIdentity;
begin
  asm
    mov eax, Leaf
    xor ecx, ecx
    cpuid
    mov Found.A, eax
    mov Found.B, ebx
    mov Found.C, ecx
    mov Found.D, edx
  end;
  Result := Found;
end;
