{ flags: -gh }
{ HeapTrc counts the blocks that are not yet freed. }
program heap_trace;
{$mode objfpc}
var
  Report: Text;
  Line: ShortString;
  Kept: Pointer;
begin
  Assign(Report, 'report');
  Rewrite(Report);
  SetHeapTraceOutput(Report);
  FreeMem(GetMem(100));
  Kept := GetMem(24);
  DumpHeap;
  FreeMem(Kept);
  Reset(Report);
  while not Eof(Report) do
  begin
    ReadLn(Report, Line);
    if Pos('unfreed', Line) > 0 then
      WriteLn(Line);
  end;
  Rewrite(Report);
end.
