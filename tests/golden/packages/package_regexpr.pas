{ Of the two units called RegExpr in FPC's packages, the current one is meant. }
{ targets: x86_64 i386 aarch64 arm32 riscv32 }
{ The unit itself stores through a misaligned pointer, which faults on xtensa. }
program package_regexpr;
{$mode objfpc}{$H+}
uses RegExpr;
begin
  WriteLn(ReplaceRegExpr('b+', 'abbc', '-', True));
end.
