{ Write, Str, Val, ReadStr, WriteStr, and typed files. }
program text_and_numbers;
{$mode objfpc}{$H+}
type
  TDay = (Mon, Tue, Wed);
var
  s: string;
  short: string[4];
  n, fault: Integer;
  small: Byte;
  r: Double;
  day: TDay;
  records: file of Word;
  w: Word;
begin
  WriteLn(12:5, 'ab':3, True:6, 'c':2, 1.5:8:2, High(QWord), Wed:4, '|');
  Str(123456, short);
  Str(2.25:0:1, s);
  WriteLn(short, ' ', s);
  Val('$1F', n, fault);
  Write(n, ' ', fault, ' ');
  Val('12x', small, fault);
  Write(small, ' ', fault, ' ');
  Val('tue', day, fault);
  WriteLn(day, ' ', fault);
  ReadStr('7 2.5 Wed', n, r, day);
  WriteStr(s, n:2, r:4:1, day);
  WriteLn(s);
  Assign(records, 'records.bin');
  Rewrite(records);
  Write(records, 1, 515);
  Seek(records, 1);
  Read(records, w);
  WriteLn(w, ' ', FileSize(records));
  Close(records);
  Erase(records);
end.
