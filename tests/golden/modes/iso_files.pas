{ Standard Pascal's formats, buffer variables and scratch files. }
{$mode iso}
program iso_files(input, output);
var
  word: packed array[1..5] of char;
  c: char;
  i, j: integer;
  r: real;
  lines: text;
  numbers: file of integer;
begin
  word := 'hello';
  i := -7;
  r := 1.5;
  writeln(true, false, true:2, '|', word:3, word:7, '|', i, i mod 3, round(2.5), '|', r, r:10, r:5:1);
  rewrite(lines);
  writeln(lines, 'a');
  writeln(lines, '12-34+5e1');
  reset(lines);
  write(lines^, eoln(lines));
  get(lines);
  read(lines, c, i, j, r);
  writeln(ord(c), i, j, r:6:1);
  rewrite(numbers);
  for i := 1 to 3 do
  begin
    numbers^ := i * i;
    put(numbers)
  end;
  reset(numbers);
  while not eof(numbers) do
  begin
    write(numbers^);
    get(numbers)
  end;
  writeln
end.
