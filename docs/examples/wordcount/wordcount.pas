{ Prints the most frequent words of a text file, with a bar for each. }
program WordCount;

{$mode objfpc}{$H+}

uses
  SysUtils, Words, Tallies, Charts;

const
  Shown = 8;

var
  Tally: TTally;

procedure CountFile(const Name: string);
var
  Source: Text;
  Line: string;
begin
  Assign(Source, Name);
  Reset(Source);
  while not EOF(Source) do
  begin
    ReadLn(Source, Line);
    CountLine(Line); { declared below: pxx needs no `forward` }
  end;
  Close(Source);
end;

procedure CountLine(const Line: string);
var
  Each: string;
begin
  for Each in WordsOf(Line) do
    Tally.Add(Each);
end;

begin
  if ParamCount <> 1 then
  begin
    WriteLn(StdErr, 'Usage: wordcount FILE');
    Halt(2);
  end;
  Tally := TTally.Create;
  try
    CountFile(ParamStr(1));
    WriteLn(Format('%d words, %d different', [Tally.Total, Tally.Count]));
    PrintChart(Tally.Top(Shown));
  finally
    Tally.Free;
  end;
end.
