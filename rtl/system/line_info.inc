{ Names the routine, file and line of an address, from the table that the linker writes under -g. }

type
  { Holds from Code, an offset in the program's code, up to the next row's. Line is 0 if unknown.
    Source and Routine are offsets in the texts, which follow the rows. }
  TLineRow = record
    Code, Line, Source, Routine: DWord;
  end;

  TLineTable = record
    RowBytes: DWord;
    Rows: array[0..$3FFFFFF] of TLineRow;
  end;

var
  LineTable: TLineTable; external name 'pxx_line_table';
  StartOfCode: Byte; external name 'pxx_code_start';
  EndOfCode: Byte; external name 'pxx_code_end';
  { Unlike every other address in a backtrace, this one does not follow a call. }
  LastFaultAddress: CodePointer;

function FindSourceLine(Address: CodePointer; out Routine, Source: PChar; out Line: LongInt): Boolean;
  public name 'pxx_find_source_line';
var
  Offset, First, Last, Middle: PtrUInt;
  Texts: PChar;
begin
  Offset := PtrUInt(Address) - PtrUInt(@StartOfCode) - Ord(Address <> LastFaultAddress);
  Result := (LineTable.RowBytes > 0) and (Offset < PtrUInt(@EndOfCode) - PtrUInt(@StartOfCode));
  if not Result then
    Exit;
  First := 0;
  Last := LineTable.RowBytes div SizeOf(TLineRow);
  while Last - First > 1 do
  begin
    Middle := (First + Last) shr 1;
    if LineTable.Rows[Middle].Code <= Offset then
      First := Middle
    else
      Last := Middle;
  end;
  Texts := PChar(@LineTable.Rows) + LineTable.RowBytes;
  Routine := Texts + LineTable.Rows[First].Routine;
  Source := Texts + LineTable.Rows[First].Source;
  Line := LineTable.Rows[First].Line;
end;

function SysBacktraceStr(Addr: CodePointer): ShortString;
var
  Routine, Source: PChar;
  Line: LongInt;
  Number: string[11];
begin
  Result := '  $' + HexStr(Addr);
  if not FindSourceLine(Addr, Routine, Source, Line) then
    Exit;
  Result := Result + '  ' + StrPas(Routine);
  Str(Line, Number);
  if Line > 0 then
    Result := Result + ',  line ' + Number + ' of ' + StrPas(Source);
end;
