{ A LongBool as an index, and arithmetic on the earlier values of an enumeration that is being declared. }
program ordinal_operands;
{$mode delphi}

type
  TStep = (First = 1, Second = First + 1, Fourth = Second * 2);
const
  Answers: array[Boolean] of string = ('no', 'yes');
var
  truth: LongBool = True;
begin
  WriteLn(Answers[truth], ' ', Answers[not truth], ' ', Ord(Second), ' ', Ord(Fourth));
end.
