{ targets: i386 arm32 riscv32 xtensa }
{$R+}
var
  Items: array of Byte;
begin
  Items[-1] := 0;
end.
