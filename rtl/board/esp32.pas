{ Pins and time on the ESP32-C3 and ESP32-S3. A pin that the chip lacks is a range error. }
unit Esp32;

{$mode objfpc}

interface

type
  TPinMode = (PinInput, PinInputPullUp, PinInputPullDown, PinOutput);

procedure SetPinMode(Pin: Byte; Mode: TPinMode);
procedure WritePin(Pin: Byte; IsHigh: Boolean);
function ReadPin(Pin: Byte): Boolean;

{ Since reset. }
function Microseconds: Int64;
procedure DelayMicroseconds(Count: DWord);
procedure Delay(Milliseconds: DWord);
{ The CPU's clock cycles, modulo 2^32. }
function CycleCount: DWord; external name 'pxx_cycle_count';

implementation

{$i ../system/cpu/esp32.inc}

type
  TBankedRegister = (RaiseOutput, LowerOutput, EnableOutput, DisableOutput, InputLevels);

{ Each of these registers holds one bit for each of 32 pins. }
function RegisterOf(Kind: TBankedRegister; Pin: Byte): PtrUInt;
const
  Offsets: array[TBankedRegister, 0..1] of Byte = (($08, $14), ($0C, $18), ($24, $30), ($28, $34),
    ($3C, $40));
begin
  if Pin >= GpioCount then
    Error(reRangeError);
  Result := GpioBase + Offsets[Kind, Pin div 32];
end;

procedure SetPinBit(Kind: TBankedRegister; Pin: Byte);
begin
  WriteRegister(RegisterOf(Kind, Pin), DWord(1) shl (Pin mod 32));
end;

procedure SetPinMode(Pin: Byte; Mode: TPinMode);
const
  OutputSelectors = GpioBase + $554;
  PullDown = 1 shl 7;
  PullUp = 1 shl 8;
  InputEnabled = 1 shl 9;
  UsualStrength = 2 shl 10;
  GpioFunction = 1 shl 12;
  Pulls: array[TPinMode] of Word = (0, PullUp, PullDown, 0);
begin
  SetPinBit(DisableOutput, Pin);
  WriteRegister(PadConfigurations + 4 * Pin,
    GpioFunction or UsualStrength or InputEnabled or Pulls[Mode]);
  WriteRegister(OutputSelectors + 4 * Pin, PlainOutputSignal);
  if Mode = PinOutput then
    SetPinBit(EnableOutput, Pin);
end;

procedure WritePin(Pin: Byte; IsHigh: Boolean);
begin
  if IsHigh then
    SetPinBit(RaiseOutput, Pin)
  else
    SetPinBit(LowerOutput, Pin);
end;

function ReadPin(Pin: Byte): Boolean;
begin
  Result := Odd(ReadRegister(RegisterOf(InputLevels, Pin)) shr (Pin mod 32));
end;

function Microseconds: Int64;
begin
  Result := MicrosecondsSinceReset;
end;

procedure WaitUntil(Deadline: Int64);
begin
  repeat
  until Microseconds > Deadline;
end;

procedure DelayMicroseconds(Count: DWord);
begin
  WaitUntil(Microseconds + Count);
end;

procedure Delay(Milliseconds: DWord);
begin
  WaitUntil(Microseconds + Int64(Milliseconds) * 1000);
end;

end.
