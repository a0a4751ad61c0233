{ A string type may have its length in an expression too. }
const
  Bytes = 2 * SizeOf(string[5]);
var
  Long: ShortString = 'abcdefgh';
begin
  WriteLn(Bytes, ' ', High(string[9]), ' ', string[3]('xyz'), ' ', Length(string(Long)), ' ', string(Long)[2]);
end.
