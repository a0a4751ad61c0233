{ System calls for the units that report failure in BaseUnix's errno. }

{$i ../system/linux/kernel.inc}

{ Turns the kernel's negated error number into -1 and errno. }
function Checked(Outcome: PtrInt): PtrInt;
begin
  Result := Outcome;
  if KernelFailed(Outcome) then
  begin
    errno := -Outcome;
    Result := -1;
  end;
end;

{ Returns the address of Converted, or nil if Time is nil. }
function ToKernelTime(Time: PTimeSpec; out Converted: TKernelTime): PtrInt;
begin
  if Time = nil then
    Exit(0);
  Converted.Seconds := Time^.tv_sec;
  Converted.Nanoseconds := Time^.tv_nsec;
  Result := PtrInt(@Converted);
end;

procedure FromKernelTime(const Time: TKernelTime; Converted: PTimeSpec);
begin
  if Converted = nil then
    Exit;
  Converted^.tv_sec := Time.Seconds;
  Converted^.tv_nsec := Time.Nanoseconds;
end;

function Encoded(const Path: RawByteString): RawByteString; inline;
begin
  Result := ToSingleByteFileSystemEncodedFileName(Path);
end;
