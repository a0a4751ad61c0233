{ The overloads that take Pascal strings, buffers and files. }

function FpOpen(const Path: RawByteString; Flags: cint; Mode: TMode): cint;
begin
  Result := FpOpen(PChar(Encoded(Path)), Flags, Mode);
end;

function FpAccess(const Path: RawByteString; Mode: cint): cint;
begin
  Result := FpAccess(PChar(Encoded(Path)), Mode);
end;

function FpChmod(const Path: RawByteString; Mode: TMode): cint;
begin
  Result := FpChmod(PChar(Encoded(Path)), Mode);
end;

function FpChown(const Path: RawByteString; Owner: TUid; Group: TGid): cint;
begin
  Result := FpChown(PChar(Encoded(Path)), Owner, Group);
end;

function FpLink(const Target, Path: RawByteString): cint;
begin
  Result := FpLink(PChar(Encoded(Target)), PChar(Encoded(Path)));
end;

function FpRename(const Path, Target: RawByteString): cint;
begin
  Result := FpRename(PChar(Encoded(Path)), PChar(Encoded(Target)));
end;

function FpUnlink(const Path: RawByteString): cint;
begin
  Result := FpUnlink(PChar(Encoded(Path)));
end;

function FpMkfifo(const Path: RawByteString; Mode: TMode): cint;
begin
  Result := FpMkfifo(PChar(Encoded(Path)), Mode);
end;

function FpMkdir(const Path: RawByteString; Mode: TMode): cint;
begin
  Result := FpMkdir(PChar(Encoded(Path)), Mode);
end;

function FpRmdir(const Path: RawByteString): cint;
begin
  Result := FpRmdir(PChar(Encoded(Path)));
end;

function FpChdir(const Path: RawByteString): cint;
begin
  Result := FpChdir(PChar(Encoded(Path)));
end;

function FpUtime(const Path: RawByteString; Times: PUTimBuf): cint;
begin
  Result := FpUtime(PChar(Encoded(Path)), Times);
end;

function FpStat(const Path: RawByteString; var Info: Stat): cint;
begin
  Result := FpStat(PChar(Encoded(Path)), Info);
end;

function FpLstat(const Path: RawByteString; var Info: Stat): cint;
begin
  Result := FpLstat(PChar(Encoded(Path)), Info);
end;

function FpLstat(const Path: RawByteString; Info: PStat): cint;
begin
  Result := FpLstat(PChar(Encoded(Path)), Info);
end;

function FpOpendir(const Path: RawByteString): PDir;
begin
  Result := FpOpendir(PChar(Encoded(Path)));
end;

function FpExecve(const Path: RawByteString; Arguments, Environment: PPChar): cint;
begin
  Result := FpExecve(PChar(Encoded(Path)), Arguments, Environment);
end;

function FpExecv(const Path: RawByteString; Arguments: PPChar): cint;
begin
  Result := FpExecv(PChar(Encoded(Path)), Arguments);
end;

function FpOpen(Path: PChar; Flags: cint): cint;
begin
  Result := FpOpen(Path, Flags, &666);
end;

function FpOpen(const Path: RawByteString; Flags: cint): cint;
begin
  Result := FpOpen(Path, Flags, &666);
end;

function FpGetcwd: RawByteString;
begin
  GetDir(0, Result);
end;

function FpReadLink(const Path: RawByteString): RawByteString;
var
  Target: array[0..PATH_MAX] of Char;
begin
  SetString(Result, PChar(@Target[0]), FpReadLink(PChar(Encoded(Path)), @Target[0], SizeOf(Target)));
  SetCodePage(Result, DefaultFileSystemCodePage, False);
end;

function FpGetEnv(const Name: RawByteString): PChar;
begin
  Result := FpGetEnv(PChar(Name));
end;

function FpRead(Handle: cint; var Buffer; Count: TSize): TSSize;
begin
  Result := FpRead(Handle, PChar(@Buffer), Count);
end;

function FpPRead(Handle: cint; var Buffer; Count: TSize; Offset: TOff): TSSize;
begin
  Result := FpPRead(Handle, PChar(@Buffer), Count, Offset);
end;

function FpWrite(Handle: cint; const Buffer; Count: TSize): TSSize;
begin
  Result := FpWrite(Handle, PChar(@Buffer), Count);
end;

function FpPWrite(Handle: cint; const Buffer; Count: TSize; Offset: TOff): TSSize;
begin
  Result := FpPWrite(Handle, PChar(@Buffer), Count, Offset);
end;

function FpWrite(Handle: cint; const Text: RawByteString): TSSize;
begin
  Result := FpWrite(Handle, PChar(Text), Length(Text));
end;

procedure CopyTextRecord(var Source, Target: TextRec; Handle: cint);
begin
  Target := Source;
  Target.Handle := Handle;
  Target.BufPtr := @Target.Buffer;
  Target.BufSize := SizeOf(Target.Buffer);
  Target.BufPos := 0;
  Target.BufEnd := 0;
end;

function FpFStat(var F: Text; var Info: Stat): Boolean;
begin
  Result := FpFStat(TextRec(F).Handle, Info) = 0;
end;

function FpDup(var Source, Target: Text): cint;
begin
  Result := FpDup(TextRec(Source).Handle);
  if Result < 0 then
    Exit;
  CopyTextRecord(TextRec(Source), TextRec(Target), Result);
end;

function FpDup2(var Source, Target: Text): cint;
begin
  if TextRec(Source).Mode = fmOutput then
    Flush(Source);
  if TextRec(Target).Mode = fmOutput then
    Flush(Target);
  Result := FpDup2(TextRec(Source).Handle, TextRec(Target).Handle);
  if Result < 0 then
    Exit;
  CopyTextRecord(TextRec(Source), TextRec(Target), Result);
end;

function FpFStat(var F: File; var Info: Stat): Boolean;
begin
  Result := FpFStat(FileRec(F).Handle, Info) = 0;
end;

function FpDup(var Source, Target: File): cint;
begin
  Result := FpDup(FileRec(Source).Handle);
  if Result < 0 then
    Exit;
  FileRec(Target) := FileRec(Source);
  FileRec(Target).Handle := Result;
end;

function FpDup2(var Source, Target: File): cint;
begin
  Result := FpDup2(FileRec(Source).Handle, FileRec(Target).Handle);
  if Result < 0 then
    Exit;
  FileRec(Target) := FileRec(Source);
  FileRec(Target).Handle := Result;
end;

function CreateShellArgV(const Command: ShortString): PPChar;
begin
  Result := CreateShellArgV(RawByteString(Command));
end;

{ One block holds the list and the copy of the command. }
function CreateShellArgV(const Command: RawByteString): PPChar;
const
  Entries = 4;
var
  Text: RawByteString;
begin
  Text := Encoded(Command);
  Result := AllocMem(Entries * SizeOf(PChar) + Length(Text) + 1);
  Result[0] := '/bin/sh';
  Result[1] := '-c';
  Result[2] := PChar(Result + Entries);
  Move(PChar(Text)^, Result[2]^, Length(Text));
end;

procedure FreeShellArgV(Arguments: PPChar);
begin
  FreeMem(Arguments);
end;
