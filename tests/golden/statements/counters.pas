{ An `absolute` variable may count, and `stored` may name a class variable. }
{$mode delphi}
type
  TNote = class
    FText: Byte;
    class var IsKept: Boolean;
    property Text: Byte read FText stored IsKept;
  end;
var
  Wide: Word;
  Narrow: Byte absolute Wide;
begin
  for Narrow := 1 to 3 do
    Write(Wide);
  WriteLn;
end.
