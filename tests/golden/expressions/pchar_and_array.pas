{ A PChar and an array of characters compare as addresses, not as text. }
var
  Buffer: array[0..7] of Char = 'abc';
  Text: PChar = 'abc';
begin
  WriteLn(Text = Buffer, ' ', Buffer = Text, ' ', Text <> Buffer);
  Text := Buffer;
  WriteLn(Text = Buffer, ' ', Text < Buffer, ' ', Text + 1 > Buffer, ' ', Buffer = 'abc');
end.
