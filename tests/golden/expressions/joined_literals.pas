{ Constants that are joined from one start do not share what follows it. }
program joined_literals;
{$mode objfpc}{$H+}

const
  Start = 'ab' + 'c';
  First = Start + 'd' + 'e';
  Second = Start + 'x';
  Wide = Start + 'y' + #$0416 + 'z';
begin
  WriteLn(Start, ' ', First, ' ', Second, ' ', PChar(Start), ' ', Length(Wide), ' ', '' + '' + First + First + '!');
  WriteLn(GetTypeKind(WideString));
end.
