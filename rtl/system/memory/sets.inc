{ Sets that do not fit a register. Bit N of byte B stands for element 8 * B + N. }

procedure pxx_set_union(Destination, Left, Right: Pointer; Size: SizeInt);
var
  Index: SizeInt;
begin
  for Index := 0 to Size - 1 do
    PByte(Destination)[Index] := PByte(Left)[Index] or PByte(Right)[Index];
end;

procedure pxx_set_intersection(Destination, Left, Right: Pointer; Size: SizeInt);
var
  Index: SizeInt;
begin
  for Index := 0 to Size - 1 do
    PByte(Destination)[Index] := PByte(Left)[Index] and PByte(Right)[Index];
end;

procedure pxx_set_difference(Destination, Left, Right: Pointer; Size: SizeInt);
var
  Index: SizeInt;
begin
  for Index := 0 to Size - 1 do
    PByte(Destination)[Index] := PByte(Left)[Index] and not PByte(Right)[Index];
end;

procedure pxx_set_symmetric_difference(Destination, Left, Right: Pointer; Size: SizeInt);
var
  Index: SizeInt;
begin
  for Index := 0 to Size - 1 do
    PByte(Destination)[Index] := PByte(Left)[Index] xor PByte(Right)[Index];
end;

function pxx_set_equal(Left, Right: Pointer; Size: SizeInt): Boolean;
begin
  Result := FindDifference(Left, Right, Size) >= Size;
end;

function pxx_set_subset(Left, Right: Pointer; Size: SizeInt): Boolean;
var
  Index: SizeInt;
begin
  for Index := 0 to Size - 1 do
    if PByte(Left)[Index] and not PByte(Right)[Index] <> 0 then
      Exit(False);
  Result := True;
end;

procedure pxx_set_include_range(Destination: Pointer; Size, First, Last: SizeInt);
var
  Element: SizeInt;
  Cell: PByte;
begin
  for Element := Larger(First, 0) to Smaller(Last, 8 * Size - 1) do
  begin
    Cell := PByte(Destination) + Element shr 3;
    Cell^ := Cell^ or (1 shl (Element and 7));
  end;
end;

procedure pxx_set_convert(Destination: Pointer; Size: SizeInt; Source: Pointer;
  SourceSize, Shift: SizeInt);
var
  Converted: array[0..31] of Byte;
  Index: SizeInt;
begin
  for Index := 0 to Size - 1 do
    if (Index >= Shift) and (Index - Shift < SourceSize) then
      Converted[Index] := PByte(Source)[Index - Shift]
    else
      Converted[Index] := 0;
  Move(Converted, Destination^, Size);
end;
