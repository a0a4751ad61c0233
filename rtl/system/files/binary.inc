{ Typed and untyped files. They have no buffer. Nothing is done while InOutRes holds an error. }

function IsOpen(const F: FileRec): Boolean;
begin
  if (InOutRes = 0) and ((F.Mode < fmInput) or (F.Mode > fmInOut)) then
    InOutRes := ErrorFileNotOpen;
  Result := InOutRes = 0;
end;

{ Sets Error if the file is open only the Other way. }
function IsOpenUnless(const F: FileRec; Other: LongInt; Error: Word): Boolean;
begin
  if IsOpen(F) and (F.Mode = Other) then
    InOutRes := Error;
  Result := InOutRes = 0;
end;

procedure Assign(out F: File; const Name: RawByteString);
begin
  FillChar(F, SizeOf(FileRec), 0);
  FileRec(F).Handle := UnusedHandle;
  FileRec(F).Mode := fmClosed;
  StoreFileName(FileRec(F).Name, Name);
end;

procedure Close(var F: File);
begin
  if not IsOpen(FileRec(F)) then
    Exit;
  if FileRec(F).Handle > StdErrorHandle then
    OsClose(FileRec(F).Handle);
  FileRec(F).Mode := fmClosed;
end;

{ A file without a name is the standard input or output. }
function OpenByName(const Name: TFileName; Purpose: TOpenPurpose; out Handle: THandle): Boolean;
var
  Path: TPath;
begin
  if Name[0] <> #0 then
    Exit(OsOpen(PathOf(Name, Path), Purpose, Handle));
  if Purpose in [OpenToRead, OpenToUpdate] then
    Handle := StdInputHandle
  else
    Handle := StdOutputHandle;
  Result := True;
end;

procedure OpenBinary(var F: File; Purpose: TOpenPurpose; Mode, RecordSize: LongInt);
begin
  if (FileRec(F).Mode >= fmInput) and (FileRec(F).Mode <= fmInOut) then
    Close(F);
  if not IsAssignedAndClosed(FileRec(F).Mode) then
    Exit;
  if RecordSize = 0 then
    InOutRes := ErrorFileNotFound
  else if OpenByName(FileRec(F).Name, Purpose, FileRec(F).Handle) then
  begin
    FileRec(F).Mode := Mode;
    FileRec(F).RecSize := RecordSize;
  end;
end;

procedure Reset(var F: File; RecordSize: LongInt);
begin
  case FileMode and 3 of
    0: OpenBinary(F, OpenToRead, fmInput, RecordSize);
    1: OpenBinary(F, OpenToWrite, fmOutput, RecordSize);
  else
    OpenBinary(F, OpenToUpdate, fmInOut, RecordSize);
  end;
end;

procedure Rewrite(var F: File; RecordSize: LongInt);
begin
  OpenBinary(F, OpenToReplaceAndRead, fmInOut, RecordSize);
end;

procedure Erase(var F: File);
begin
  EraseNamed(FileRec(F).Mode, FileRec(F).Name);
end;

procedure Rename(var F: File; const Name: RawByteString);
begin
  RenameNamed(FileRec(F).Mode, FileRec(F).Name, Name);
end;

function FilePos(var F: File): Int64;
begin
  Result := 0;
  if IsOpen(FileRec(F)) then
    Result := OsSeek(FileRec(F).Handle, 0, FromCurrent) div FileRec(F).RecSize;
end;

function FileSize(var F: File): Int64;
var
  Position: Int64;
begin
  if not IsOpen(FileRec(F)) then
    Exit(0);
  Position := OsSeek(FileRec(F).Handle, 0, FromCurrent);
  Result := OsSeek(FileRec(F).Handle, 0, FromEnd) div FileRec(F).RecSize;
  OsSeek(FileRec(F).Handle, Position, FromStart);
end;

function Eof(var F: File): Boolean;
begin
  Result := IsOpen(FileRec(F)) and (FilePos(F) >= FileSize(F));
end;

procedure Seek(var F: File; Position: Int64);
begin
  if IsOpen(FileRec(F)) then
    OsSeek(FileRec(F).Handle, Position * FileRec(F).RecSize, FromStart);
end;

procedure Truncate(var F: File);
begin
  if IsOpenUnless(FileRec(F), fmInput, ErrorFileNotOpen) then
    OsTruncate(FileRec(F).Handle, FilePos(F) * FileRec(F).RecSize);
end;

{ These two return the number of whole records. }
function ReadRecords(const F: FileRec; Buffer: Pointer; Count: Int64): Int64;
begin
  Result := 0;
  if IsOpenUnless(F, fmOutput, ErrorNotOpenForInput) then
    Result := OsRead(F.Handle, Buffer, Count * F.RecSize) div F.RecSize;
end;

function WriteRecords(const F: FileRec; Buffer: Pointer; Count: Int64): Int64;
begin
  Result := 0;
  if IsOpenUnless(F, fmInput, ErrorNotOpenForOutput) then
    Result := OsWrite(F.Handle, Buffer, Count * F.RecSize) div F.RecSize;
end;

procedure BlockRead(var F: File; var Buf; Count: Int64);
begin
  if (ReadRecords(FileRec(F), @Buf, Count) < Count) and (InOutRes = 0) then
    InOutRes := ErrorDiskRead;
end;

procedure BlockRead(var F: File; var Buf; Count: Int64; var Done: Int64);
begin
  Done := ReadRecords(FileRec(F), @Buf, Count);
end;

procedure BlockRead(var F: File; var Buf; Count: LongInt; var Done: LongInt);
begin
  Done := ReadRecords(FileRec(F), @Buf, Count);
end;

procedure BlockRead(var F: File; var Buf; Count: Cardinal; var Done: Cardinal);
begin
  Done := ReadRecords(FileRec(F), @Buf, Count);
end;

procedure BlockRead(var F: File; var Buf; Count: Word; var Done: Word);
begin
  Done := ReadRecords(FileRec(F), @Buf, Count);
end;

procedure BlockRead(var F: File; var Buf; Count: Word; var Done: SmallInt);
begin
  Done := ReadRecords(FileRec(F), @Buf, Count);
end;

procedure BlockWrite(var F: File; const Buf; Count: Int64);
begin
  if (WriteRecords(FileRec(F), @Buf, Count) < Count) and (InOutRes = 0) then
    InOutRes := ErrorDiskWrite;
end;

procedure BlockWrite(var F: File; const Buf; Count: Int64; var Done: Int64);
begin
  Done := WriteRecords(FileRec(F), @Buf, Count);
end;

procedure BlockWrite(var F: File; const Buf; Count: LongInt; var Done: LongInt);
begin
  Done := WriteRecords(FileRec(F), @Buf, Count);
end;

procedure BlockWrite(var F: File; const Buf; Count: Cardinal; var Done: Cardinal);
begin
  Done := WriteRecords(FileRec(F), @Buf, Count);
end;

procedure BlockWrite(var F: File; const Buf; Count: Word; var Done: Word);
begin
  Done := WriteRecords(FileRec(F), @Buf, Count);
end;

procedure BlockWrite(var F: File; const Buf; Count: Word; var Done: SmallInt);
begin
  Done := WriteRecords(FileRec(F), @Buf, Count);
end;

type
  PFileRec = ^FileRec;
  PUntypedFile = ^TUntypedFile;
  TUntypedFile = File;

procedure pxx_typed_reset(F: Pointer; RecordSize: SizeInt);
begin
  Reset(PUntypedFile(F)^, RecordSize);
end;

procedure pxx_typed_rewrite(F: Pointer; RecordSize: SizeInt);
begin
  Rewrite(PUntypedFile(F)^, RecordSize);
end;

procedure pxx_typed_read(F, Destination: Pointer; Size: SizeInt);
begin
  BlockRead(PUntypedFile(F)^, Destination^, 1);
end;

procedure pxx_typed_write(F, Source: Pointer; Size: SizeInt);
begin
  BlockWrite(PUntypedFile(F)^, Source^, 1);
end;

{ Reached only through a procedure variable, where the size is not known: the last one is kept. }
procedure Reset(var F: TypedFile);
begin
  pxx_typed_reset(@F, PFileRec(@F)^.RecSize);
end;

procedure Rewrite(var F: TypedFile);
begin
  pxx_typed_rewrite(@F, PFileRec(@F)^.RecSize);
end;
