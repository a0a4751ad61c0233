{ Of the two units called RegExpr in FPC's packages, the current one is meant. }
program package_regexpr;
{$mode objfpc}{$H+}
uses RegExpr;
begin
  WriteLn(ReplaceRegExpr('b+', 'abbc', '-', True));
end.
