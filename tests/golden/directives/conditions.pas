{ Conditions see constants, sizes and macros; $push and $pop restore switches. }
program conditions;
{$mode objfpc}{$macro on}{$define Limit := 4}
const
  Version = 12;
  Name = 'pxx';
type
  TPair = record A, B: Word; end;
begin
  {$if (Version > 10) and (Name = 'pxx') and (SizeOf(TPair) = Limit)} WriteLn('all hold'); {$endif}
  {$if declared(Missing) and (Missing > 1)} WriteLn('wrong'); {$elseif FPC_FULLVERSION >= 30200} WriteLn('3.2'); {$endif}
  {$push}{$R+}{$pop}
  {$ifopt R-} WriteLn('restored'); {$endif}
  WriteLn({$I %LINENUM%} + Limit, ' ', {$I %FILE%}, ' ', {$I %FPCVERSION%});
end.
