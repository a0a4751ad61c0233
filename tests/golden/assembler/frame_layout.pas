{ targets: x86_64 i386 }
{ The locals of an assembler routine run down from the frame pointer, after its result. }
program frame_layout;
{$mode objfpc}{$asmmode intel}

function Difference: LongInt; assembler;
var
  First, Second: LongInt;
asm
  mov First, 50
  mov Second, 8
{$ifdef CPUI386}
  mov eax, [ebp - 8]
  sub eax, [ebp - 12]
{$else}
  mov eax, [rbp - 8]
  sub eax, [rbp - 12]
{$endif}
end;

begin
  WriteLn(Difference);
end.
