{ The sort behind the lists of Classes and fgl. Not part of FPC's interface. }
unit pxx_sorting;

{$mode objfpc}{$modeswitch advancedrecords}{$inline on}

interface

type
  { Sorts what TItems holds, through its methods Compare(A, B: SizeInt): Integer and Exchange(A, B: SizeInt).

    It is Hoare's quicksort around the middle item, which leaves equal items in the order that programs know from
    FPC's TList. Where the partitions keep coming out lopsided it changes to heapsort, so time is O(n log n). }
  generic TSorter<TItems> = record
  private
    class procedure SiftDown(var Items: TItems; First, Root, Count: SizeInt); static;
    class procedure HeapSort(var Items: TItems; First, Count: SizeInt); static;
    class procedure QuickSort(var Items: TItems; First, Last, Patience: SizeInt); static;
  public
    class procedure Sort(var Items: TItems; First, Last: SizeInt); static;
  end;

implementation

class procedure TSorter.SiftDown(var Items: TItems; First, Root, Count: SizeInt);
var
  Child: SizeInt;
begin
  while Root < Count div 2 do
  begin
    Child := 2 * Root + 1;
    if (Child + 1 < Count) and (Items.Compare(First + Child, First + Child + 1) < 0) then Inc(Child);
    if Items.Compare(First + Root, First + Child) >= 0 then Exit;
    Items.Exchange(First + Root, First + Child);
    Root := Child;
  end;
end;

class procedure TSorter.HeapSort(var Items: TItems; First, Count: SizeInt);
var
  Index: SizeInt;
begin
  for Index := Count div 2 - 1 downto 0 do SiftDown(Items, First, Index, Count);
  for Index := Count - 1 downto 1 do
  begin
    Items.Exchange(First, First + Index);
    SiftDown(Items, First, 0, Index);
  end;
end;

class procedure TSorter.QuickSort(var Items: TItems; First, Last, Patience: SizeInt);
var
  Left, Right, Pivot: SizeInt;
begin
  while (First < Last) and (Patience > 0) do
  begin
    Dec(Patience);
    Pivot := (First + Last) shr 1;
    Left := First;
    Right := Last;
    while Left <= Right do
    begin
      while (Left <> Pivot) and (Left < Last) and (Items.Compare(Pivot, Left) > 0) do Inc(Left);
      while (Right <> Pivot) and (Right > First) and (Items.Compare(Pivot, Right) < 0) do Dec(Right);
      if Left > Right then Break;
      if Left < Right then Items.Exchange(Left, Right);
      if (Pivot = Left) or (Pivot = Right) then Pivot := Left + Right - Pivot;
      Inc(Left);
      Dec(Right);
    end;
    QuickSort(Items, First, Right, Patience);
    First := Left;
  end;
  if First < Last then HeapSort(Items, First, Last - First + 1);
end;

class procedure TSorter.Sort(var Items: TItems; First, Last: SizeInt);
begin
  if First < Last then QuickSort(Items, First, Last, 4 * BsrDWord(Last - First) + 8);
end;

end.
