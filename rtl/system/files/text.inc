{ Opening and closing text files.

  As in Turbo Pascal, a TextRec names the four routines of its driver, which programs may replace.
  InOutFunc fills or empties the buffer. FlushFunc, if there is one, runs after each Write. }

type
  TTextDriver = procedure(var F: TextRec);

procedure ReadFromHandle(var F: TextRec);
begin
  F.BufEnd := OsRead(F.Handle, F.BufPtr, F.BufSize);
  F.BufPos := 0;
end;

procedure WriteToHandle(var F: TextRec);
begin
  if (OsWrite(F.Handle, PByte(F.BufPtr), F.BufPos) < F.BufPos) and (InOutRes = 0) then
    InOutRes := ErrorDiskWrite;
  F.BufPos := 0;
end;

procedure CloseTextHandle(var F: TextRec);
begin
  if F.Handle > StdErrorHandle then
    OsClose(F.Handle);
  F.Handle := UnusedHandle;
end;

{ Someone is watching a terminal, so what goes there is not held back. }
procedure AttachHandleDriver(var F: TextRec);
begin
  F.CloseFunc := @CloseTextHandle;
  F.FlushFunc := nil;
  F.InOutFunc := @ReadFromHandle;
  if F.Mode = fmInput then
    Exit;
  F.Mode := fmOutput;
  F.InOutFunc := @WriteToHandle;
  if (F.Handle = StdErrorHandle) or OsIsTerminal(F.Handle) then
    F.FlushFunc := @WriteToHandle;
end;

procedure OpenTextByName(var F: TextRec);
var
  Purpose: TOpenPurpose;
begin
  case F.Mode of
    fmInput: Purpose := OpenToRead;
    fmOutput: Purpose := OpenToReplace;
  else
    Purpose := OpenToAppend;
  end;
  if OpenByName(F.Name, Purpose, F.Handle) then
    AttachHandleDriver(F);
end;

{ Makes a closed file without a name or a driver. }
procedure ClearText(out F: TextRec);
begin
  FillChar(F, SizeOf(F), 0);
  F.Handle := UnusedHandle;
  F.Mode := fmClosed;
  F.BufSize := SizeOf(F.Buffer);
  F.BufPtr := @F.Buffer;
  F.CodePage := DefaultSystemCodePage;
  case DefaultTextLineBreakStyle of
    tlbsLF: F.LineEnd := #10;
    tlbsCRLF: F.LineEnd := #13#10;
    tlbsCR: F.LineEnd := #13;
  end;
end;

procedure Assign(out F: Text; const Name: RawByteString);
begin
  ClearText(TextRec(F));
  TextRec(F).OpenFunc := @OpenTextByName;
  StoreFileName(TextRec(F).Name, Name);
end;

function IsTextOpen(const F: TextRec): Boolean;
begin
  Result := (F.Mode = fmInput) or (F.Mode = fmOutput) or (F.Mode = fmAppend);
end;

procedure Close(var F: Text);
begin
  if InOutRes <> 0 then
    Exit;
  if not IsTextOpen(TextRec(F)) then
  begin
    InOutRes := ErrorFileNotOpen;
    Exit;
  end;
  if TextRec(F).Mode = fmOutput then
    TTextDriver(TextRec(F).InOutFunc)(TextRec(F));
  if TextRec(F).CloseFunc <> nil then
    TTextDriver(TextRec(F).CloseFunc)(TextRec(F));
  TextRec(F).Mode := fmClosed;
  TextRec(F).BufPos := 0;
  TextRec(F).BufEnd := 0;
end;

procedure OpenText(var F: Text; Mode: LongInt);
begin
  if IsTextOpen(TextRec(F)) then
    Close(F);
  if not IsAssignedAndClosed(TextRec(F).Mode) then
    Exit;
  TextRec(F).Mode := Mode;
  TextRec(F).BufPos := 0;
  TextRec(F).BufEnd := 0;
  TTextDriver(TextRec(F).OpenFunc)(TextRec(F));
  if InOutRes <> 0 then
    TextRec(F).Mode := fmClosed;
end;

procedure Reset(var F: Text);
begin
  OpenText(F, fmInput);
end;

procedure Rewrite(var F: Text);
begin
  OpenText(F, fmOutput);
end;

procedure Append(var F: Text);
begin
  OpenText(F, fmAppend);
end;

{ Sets the error for a file that is not in the mode that an operation needs. }
procedure RefuseTextMode(const F: TextRec);
begin
  if InOutRes <> 0 then
    Exit;
  if F.Mode = fmInput then
    InOutRes := ErrorNotOpenForOutput
  else if IsTextOpen(F) then
    InOutRes := ErrorNotOpenForInput
  else
    InOutRes := ErrorFileNotOpen;
end;

function ReadyToWrite(const F: TextRec): Boolean; inline;
begin
  Result := (F.Mode = fmOutput) and (InOutRes = 0);
  if not Result then
    RefuseTextMode(F);
end;

function ReadyToRead(const F: TextRec): Boolean; inline;
begin
  Result := (F.Mode = fmInput) and (InOutRes = 0);
  if not Result then
    RefuseTextMode(F);
end;

procedure Flush(var F: Text);
begin
  if ReadyToWrite(TextRec(F)) then
    TTextDriver(TextRec(F).InOutFunc)(TextRec(F));
end;

procedure Erase(var F: Text);
begin
  EraseNamed(TextRec(F).Mode, TextRec(F).Name);
end;

procedure Rename(var F: Text; const Name: RawByteString);
begin
  RenameNamed(TextRec(F).Mode, TextRec(F).Name, Name);
end;

procedure SetTextBuf(var F: Text; var Buf; Size: SizeInt);
begin
  if (TextRec(F).Mode = fmOutput) and (TextRec(F).BufPos > 0) then
    Flush(F);
  TextRec(F).BufPtr := @Buf;
  TextRec(F).BufSize := Size;
  TextRec(F).BufPos := 0;
  TextRec(F).BufEnd := 0;
end;

procedure SetTextBuf(var F: Text; var Buf);
begin
  SetTextBuf(F, Buf, SizeOf(TextBuf));
end;

procedure SetTextLineEnding(var F: Text; Ending: ShortString);
begin
  TextRec(F).LineEnd := Ending;
end;

function GetTextCodePage(var F: Text): TSystemCodePage;
begin
  Result := TextRec(F).CodePage;
end;

procedure SetTextCodePage(var F: Text; CodePage: TSystemCodePage);
begin
  TextRec(F).CodePage := CodePage;
end;

procedure OpenStandardText(out F: TextRec; Handle: THandle; Mode: LongInt);
begin
  ClearText(F);
  F.OpenFunc := @OpenTextByName;
  F.Handle := Handle;
  F.Mode := Mode;
  AttachHandleDriver(F);
end;

procedure SysInitStdIO;
begin
  OpenStandardText(TextRec(Input), StdInputHandle, fmInput);
  OpenStandardText(TextRec(Output), StdOutputHandle, fmOutput);
  OpenStandardText(TextRec(StdOut), StdOutputHandle, fmOutput);
  OpenStandardText(TextRec(ErrOutput), StdErrorHandle, fmOutput);
  OpenStandardText(TextRec(StdErr), StdErrorHandle, fmOutput);
end;

procedure FlushIfWritten(var F: Text);
begin
  InOutRes := 0;
  if (TextRec(F).Mode = fmOutput) and (TextRec(F).BufPos > 0) then
    Flush(F);
end;

procedure SysFlushStdIO;
begin
  FlushIfWritten(Output);
  FlushIfWritten(StdOut);
  FlushIfWritten(ErrOutput);
  FlushIfWritten(StdErr);
end;
