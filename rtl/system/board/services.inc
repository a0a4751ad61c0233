{ The system calls of a bare chip. The standard handles are UART 0, which the ROM has set up, and
  every clock counts from reset. There are no files. }

{$i ../cpu/esp32.inc}

const
  UartFifoSize = 128;
  UartCountMask = $3FF;

procedure WriteToUart(Bytes: PByte; Count: SizeUInt); cdecl;
var
  Index: SizeInt;
begin
  for Index := 0 to SizeInt(Count) - 1 do
  begin
    repeat
    until ReadRegister(UartStatus) shr 16 and UartCountMask < UartFifoSize - 1;
    WriteRegister(UartFifo, Bytes[Index]);
  end;
end;

var
  { In an object that is linked with C, the C program supplies this instead. }
  WriteToConsole: procedure(Bytes: PByte; Count: SizeUInt); cdecl;
  LastReceived: Byte;

{ Waits for one byte. A terminal's CR, or CR LF, becomes LF, so that ReadLn need not look ahead. }
function ReadFromUart: Byte;
var
  Previous: Byte;
begin
  repeat
    repeat
    until ReadRegister(UartStatus) and UartCountMask <> 0;
    Previous := LastReceived;
    LastReceived := Byte(ReadRegister(UartFifo));
  until (LastReceived <> 10) or (Previous <> 13);
  Result := LastReceived;
  if Result = 13 then
    Result := 10;
end;

procedure ReadClock(Time: PKernelTime);
var
  Now: Int64;
begin
  Now := MicrosecondsSinceReset;
  Time^.Seconds := Now div 1000000;
  Time^.Nanoseconds := Now mod 1000000 * 1000;
end;

procedure SleepFor(Time: PKernelTime);
var
  Deadline: Int64;
begin
  Deadline := MicrosecondsSinceReset + Time^.Seconds * 1000000 + Time^.Nanoseconds div 1000;
  repeat
  until MicrosecondsSinceReset > Deadline;
end;

{ An end-of-transmission byte tells whoever listens that the program is over. }
procedure StopChip;
const
  EndOfTransmission: Byte = 4;
begin
  WriteToConsole(@EndOfTransmission, 1);
  repeat
    ReadWriteBarrier;
  until False;
end;

function AnswerBoardCall(Number, A, B, C: PtrInt): PtrInt; public name 'pxx_board_call';
const
  NotImplemented = -38;
  GetTerminalSettings = $5401;
begin
  Result := 0;
  case Number of
    sys_write:
      begin
        WriteToConsole(PByte(B), C);
        Result := C;
      end;
    sys_read:
      if C > 0 then
      begin
        PByte(B)^ := ReadFromUart;
        Result := 1;
      end;
    sys_ioctl:
      if B <> GetTerminalSettings then
        Result := NotImplemented;
    sys_clock_gettime: ReadClock(PKernelTime(B));
    sys_clock_nanosleep: SleepFor(PKernelTime(C));
    { Nothing else runs that could end a wait. }
    sys_futex: Result := KernelTimedOut;
    sys_exit_group: StopChip;
  else
    Result := NotImplemented;
  end;
end;
