{ Fields of packed records, reached through references that do not say that they are misaligned. }
{$mode objfpc}{$H+}
type
  TPacked = packed record
    Tag: Byte;
    Name: string;
    Items: array of LongInt;
    Count: LongInt;
    Small: SmallInt;
    Half: Word;
  end;

procedure Change(var Count: LongInt; var Small: SmallInt; var Half: Word); noinline;
begin
  Count := Count + Small + Half;
  Small := Small * 2;
  Inc(Half);
end;

var
  First, Second: TPacked;
begin
  First.Name := 'ab';
  First.Name := First.Name + Chr(99 + ParamCount);
  SetLength(First.Items, 3);
  First.Count := 100000;
  First.Small := -300;
  First.Half := 40000;
  Second := First;
  Change(Second.Count, Second.Small, Second.Half);
  WriteLn(Second.Name, ' ', Length(Second.Items), ' ', Second.Count, ' ', Second.Small, ' ', Second.Half);
end.
