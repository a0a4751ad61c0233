{ Random numbers: the Mersenne Twister MT19937, scaled so that a seed gives FPC's sequence. }

const
  TwisterSize = 624;
  TwisterMiddle = 397;

var
  Twister: array[0..TwisterSize - 1] of DWord;
  TwisterPosition: SizeInt;
  IsTwisterSeeded: Boolean;
  { What seeding left in RandSeed. Any other value there is a new seed. }
  ConsumedSeed: Cardinal;

procedure SeedTwister;
var
  Index: SizeInt;
  Value: DWord;
begin
  Value := RandSeed;
  for Index := 0 to TwisterSize - 1 do
  begin
    Twister[Index] := Value;
    Value := DWord(1812433253 * (Value xor Value shr 30) + DWord(Index + 1));
  end;
  TwisterPosition := 0;
  RandSeed := not RandSeed;
  ConsumedSeed := RandSeed;
  IsTwisterSeeded := True;
end;

function TwisterIndex(Ahead: SizeInt): SizeInt; inline;
begin
  Result := TwisterPosition + Ahead;
  if Result >= TwisterSize then
    Dec(Result, TwisterSize);
end;

{ Each word of the state is renewed just before it is used. }
function RandomBits: DWord;
begin
  if (RandSeed <> ConsumedSeed) or not IsTwisterSeeded then
    SeedTwister;
  Result := Twister[TwisterPosition] and $80000000 or Twister[TwisterIndex(1)] and $7FFFFFFF;
  Result := Twister[TwisterIndex(TwisterMiddle)] xor Result shr 1
    xor DWord(-LongInt(Result and 1)) and $9908B0DF;
  Twister[TwisterPosition] := Result;
  TwisterPosition := TwisterIndex(1);
  Result := Result xor Result shr 11;
  Result := Result xor DWord(Result shl 7) and $9D2C5680;
  Result := Result xor DWord(Result shl 15) and $EFC60000;
  Result := Result xor Result shr 18;
end;

procedure Randomize;
begin
  RandSeed := DWord(OsNanoseconds) xor DWord(GetProcessID shl 16);
end;

function Random: Extended;
begin
  Result := RandomBits;
  Result := Result / 4294967296.0;
end;

function Random(Limit: LongInt): LongInt;
begin
  Result := LongInt((Int64(RandomBits) * (Int64(Limit) + Ord(Limit < 0))) shr 32);
end;

function Random(Limit: Int64): Int64;
begin
  Result := RandomBits;
  Inc(Result, Int64(RandomBits and $7FFFFFFF) shl 32);
  if Limit = 0 then
    Exit(0);
  Result := Result mod Limit;
end;
