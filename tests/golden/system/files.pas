{ Text, typed and untyped files, folders, and their error numbers. }
program files;
{$mode objfpc}{$H+}{$I-}
var
  T: Text;
  Numbers: file of LongInt;
  Raw: File;
  Line: string;
  Number, Done: LongInt;
  Real: Double;
  Letter: Char;
  Bytes: array[0..99] of Byte;

procedure Report(const Subject: string);
var
  Code: Word;
begin
  Code := IOResult;
  WriteLn(Subject, ': ', Code);
end;

begin
  Assign(T, 'notes-é.txt');
  Write(T, 1);
  Report('closed');
  Rewrite(T);
  Write(T, '12 2.5'#13'ab'#13#10, StringOfChar('x', 1000), #10'  '#10);
  Close(T);
  Append(T);
  Write(T, ' 7 oops  '#10#10);
  Reset(T);
  Write(T, 1);
  Report('input');
  ReadLn(T, Number, Real);
  ReadLn(T, Letter, Line);
  WriteLn(Number, ' ', Real:0:1, ' ', Letter, ' ', Line);
  ReadLn(T, Line);
  WriteLn(Length(Line), ' ', Eoln(T), ' ', SeekEoln(T), ' ', SeekEof(T));
  Read(T, Number);
  Read(T, Done);
  Report('word');
  WriteLn(Number);
  WriteLn(SeekEof(T), ' ', Eof(T));
  Close(T);
  Rename(T, 'moved.txt');
  Erase(T);
  Reset(T);
  Report('erased');

  MkDir('folder');
  MkDir('folder');
  Report('twice');
  Assign(Numbers, 'folder/numbers');
  Rewrite(Numbers);
  for Number := 1 to 10 do
    Write(Numbers, Number);
  Seek(Numbers, 6);
  Read(Numbers, Number);
  Truncate(Numbers);
  WriteLn(Number, ' ', FilePos(Numbers), ' ', FileSize(Numbers), ' ', Eof(Numbers));
  Read(Numbers, Number);
  Report('past the end');
  Close(Numbers);
  Assign(Raw, 'folder/numbers');
  Reset(Raw, 8);
  BlockRead(Raw, Bytes, 10, Done);
  WriteLn(Done, ' ', Bytes[4]);
  Close(Raw);
  Erase(Raw);
  RmDir('folder');
  ChDir('folder');
  Report('gone');
end.
