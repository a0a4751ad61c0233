{ Blocks of every kind keep their contents through random allocation, resizing and freeing. }
program heap;
{$mode objfpc}
const
  Limits: array[0..7] of PtrUInt = (20, 100, 100, 1100, 20000, 20000, 300000, 5000000);
var
  Blocks: array[0..299] of record
    Start: PByte;
    Size: PtrUInt;
  end;
  Step, Slot, Faults: Integer;
  Size, Before: PtrUInt;
  Manager, Counting: TMemoryManager;
  Calls: Integer;
  Text: AnsiString;

function CountingGetMem(Size: PtrUInt): Pointer;
begin
  Inc(Calls);
  Result := Manager.GetMem(Size);
end;

begin
  RandSeed := 7;
  Before := GetFPCHeapStatus.CurrHeapUsed;
  for Step := 1 to 20000 do
  begin
    Slot := Random(Length(Blocks));
    Size := 1 + Random(Int64(Limits[Random(Length(Limits) - Ord(Step mod 16 <> 0))]));
    with Blocks[Slot] do
    begin
      if Start <> nil then
        Inc(Faults, Ord((Start[0] <> Byte(Slot)) or (Start[Size - 1] <> Byte(Slot))));
      if (Start <> nil) and Odd(Step) then
      begin
        ReAllocMem(Start, heap.Size);
        Inc(Faults, Ord(Start[0] <> Byte(Slot)));
      end
      else
      begin
        FreeMem(Start);
        Start := AllocMem(heap.Size);
        Inc(Faults, Ord(Start[0] or Start[heap.Size - 1] <> 0));
      end;
      Size := heap.Size;
      Inc(Faults, Ord((MemSize(Start) < Size) or (PtrUInt(Start) mod 16 <> 0)));
      Start[0] := Byte(Slot);
      Start[Size - 1] := Byte(Slot);
    end;
  end;
  WriteLn('faults: ', Faults, ', in use: ', GetFPCHeapStatus.CurrHeapUsed > Before);
  for Slot := 0 to High(Blocks) do
    FreeMem(Blocks[Slot].Start);
  WriteLn('left: ', GetFPCHeapStatus.CurrHeapUsed - Before);

  ReturnNilIfGrowHeapFails := True;
  WriteLn('too large: ', GetMem(High(PtrUInt) - 100) = nil);

  GetMemoryManager(Manager);
  Counting := Manager;
  Counting.GetMem := @CountingGetMem;
  SetMemoryManager(Counting);
  Text := StringOfChar('x', 40);
  WriteLn(IsMemoryManagerSet, ' ', Calls, ' ', Length(Text));
  SetMemoryManager(Manager);
end.
