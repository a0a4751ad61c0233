{ GetOpts reads short and long options and moves the operands behind them, as GNU getopt does. }
program command_options;
{$mode objfpc}{$H+}
uses
  GetOpts;
const
  Arguments: array[0..9] of PChar = ('tool', 'one', '-ab', 'x', '--size=3', 'two', '--verb', '--', '-a',
    nil);
var
  Options: array[0..2] of TOption;
  Found: Char;
  Index: LongInt;
begin
  argv := @Arguments[0];
  argc := High(Arguments);
  OptInd := 0;
  Options[0].SetOption('size', Required_Argument, nil, 's');
  Options[1].SetOption('verbose', No_Argument, nil, 'v');
  repeat
    Found := GetLongOpts('ab:', @Options[0], Index);
    if Found <> EndOfOptions then
      WriteLn(Found, ' [', OptArg, ']');
  until Found = EndOfOptions;
  for Index := OptInd to argc - 1 do
    WriteLn(argv[Index]);
end.
