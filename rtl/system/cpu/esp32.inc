{ The peripheral registers of the ESP32-C3 and ESP32-S3, as ESP-IDF's register headers give them. }

const
  UartFifo = $60000000;
  UartStatus = $6000001C;
  GpioBase = $60004000;
  PadConfigurations = $60009004;
  TimerWatchdogConfiguration = $6001F048;
  TimerWatchdogProtection = $6001F064;
  SystemTimerCommand = $60023004;
  SystemTimerHigh = $60023040;
  SystemTimerLow = $60023044;
  SystemTimerTicksPerMicrosecond = 16;
{$if defined(ESP32C3)}
  RtcWatchdogConfiguration = $60008090;
  RtcWatchdogProtection = $600080A8;
  SuperWatchdogConfiguration = $600080AC;
  SuperWatchdogProtection = $600080B0;
  TimerWatchdogApply = 1 shl 22;
  GpioCount = 22;
  PlainOutputSignal = 128;
{$elseif defined(ESP32S3)}
  RtcWatchdogConfiguration = $60008098;
  RtcWatchdogProtection = $600080B0;
  SuperWatchdogConfiguration = $600080B4;
  SuperWatchdogProtection = $600080B8;
  TimerWatchdogApply = 0;
  GpioCount = 49;
  PlainOutputSignal = 256;
{$else}
  {$fatal No registers are known for this chip}
{$endif}

{ The barriers keep the optimiser from merging, moving or dropping an access. }
function ReadRegister(Address: PtrUInt): DWord;
begin
  ReadWriteBarrier;
  Result := PDWord(Address)^;
end;

procedure WriteRegister(Address: PtrUInt; Value: DWord);
begin
  PDWord(Address)^ := Value;
  ReadWriteBarrier;
end;

function MicrosecondsSinceReset: Int64;
const
  Latch = 1 shl 30;
  Latched = 1 shl 29;
begin
  WriteRegister(SystemTimerCommand, Latch);
  repeat
  until ReadRegister(SystemTimerCommand) and Latched <> 0;
  Result := Int64(ReadRegister(SystemTimerHigh)) shl 32;
  Result := (Result or ReadRegister(SystemTimerLow)) div SystemTimerTicksPerMicrosecond;
end;
