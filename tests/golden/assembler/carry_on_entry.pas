{ targets: x86_64 }
{ DEC leaves the carry as its caller had it, which under FPC is clear after stepping a pointer back. }
{$mode objfpc}{$asmmode intel}

function IsLast(var Count: Int64): Boolean; assembler; nostackframe;
asm
  dec qword ptr [rdi]
  setbe al
end;

procedure Release(Data: PInt64);
begin
  if Data[-2] >= 0 then
    WriteLn(IsLast(Data[-2]));
end;

var
  Block: array[0..2] of Int64 = (2, 0, 0);
  Indirectly: procedure(Data: PInt64) = @Release;
begin
  Indirectly(@Block[2]);
  Indirectly(@Block[2]);
end.
