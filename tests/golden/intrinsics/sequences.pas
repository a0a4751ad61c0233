{ Copy, Insert, Delete, Concat and SetLength on each kind of string and on dynamic arrays. }
program sequences;
{$mode objfpc}{$H+}

procedure Show(const values: array of Integer);
var
  value: Integer;
begin
  for value in values do Write(value, ' ');
  WriteLn('(', SizeOf(values), ')');
end;

var
  short: string[6] = 'abcd';
  long: string = 'abcd';
  wide: UnicodeString = 'abcd';
  numbers: array of Integer;
  grid: array of array of string;
begin
  Insert('XYZ', short, 2);
  Insert('XYZ', long, 9);
  Delete(wide, 2, 2);
  WriteLn(short, ' ', long, ' ', wide, ' ', Copy(long, 3), Copy(short, 0, 2), Copy(wide, 2, 9), Concat(long, '-', short));
  numbers := [1, 2, 3];
  Insert(9, numbers, 1);
  Insert([7, 8], numbers, 99);
  Delete(numbers, 0, 1);
  Show(Concat(numbers, Copy(numbers, 1, 2)));
  Show(Slice(numbers, 2));
  SetLength(grid, 2, 3);
  WriteLn(Length(grid), High(grid[1]), Length(PChar(long)), High(short), Low(long));
end.
