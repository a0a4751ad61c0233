{ Local time, from a zone file in the TZif format of RFC 8536. Its numbers are big-endian. }

type
  TZoneHeader = packed record
    Magic: array[0..3] of Char;
    Version: Char;
    Unused: array[0..14] of Byte;
    UtcFlagCount, StandardFlagCount, LeapCount, TransitionCount, KindCount, NameSize: DWord;
  end;
  PZoneHeader = ^TZoneHeader;

  PZoneKind = ^TZoneKind;
  TZoneKind = packed record
    Offset: LongInt;
    IsSummer: Boolean;
    NameIndex: Byte;
  end;

  { One block of the file. Times are 4 bytes wide in the first and 8 in the second. }
  TZone = record
    TimeSize, TransitionCount, KindCount, NameSize: SizeInt;
    Times, KindIndices: PByte;
    Kinds: PZoneKind;
    Names: PChar;
  end;

var
  { Mapped, so that it is no part of the heap. }
  ZoneFile: PByte;
  ZoneFileSize: SizeInt;
  Zone: TZone;
  { For the time after the last transition. }
  ZoneRule: TZoneRule;

{ Reads the block at Start and moves Start past it. Returns False if the file cannot hold it. }
function ReadZoneBlock(var Start: Int64; TimeSize: SizeInt; out Block: TZone): Boolean;
var
  Header: TZoneHeader;
begin
  if Start + SizeOf(Header) > ZoneFileSize then
    Exit(False);
  Move(ZoneFile[Start], Header, SizeOf(Header));
  Block.TimeSize := TimeSize;
  Block.TransitionCount := BEtoN(Header.TransitionCount);
  Block.KindCount := BEtoN(Header.KindCount);
  Block.NameSize := BEtoN(Header.NameSize);
  Block.Times := ZoneFile + Start + SizeOf(Header);
  Block.KindIndices := Block.Times + Block.TransitionCount * TimeSize;
  Block.Kinds := PZoneKind(Block.KindIndices + Block.TransitionCount);
  Block.Names := PChar(Block.Kinds + Block.KindCount);
  Inc(Start, SizeOf(Header) + Int64(BEtoN(Header.TransitionCount)) * (TimeSize + 1)
    + Int64(BEtoN(Header.KindCount)) * SizeOf(TZoneKind) + BEtoN(Header.NameSize)
    + Int64(BEtoN(Header.LeapCount)) * (TimeSize + 4) + BEtoN(Header.StandardFlagCount)
    + BEtoN(Header.UtcFlagCount));
  Result := (Header.Magic = 'TZif') and (Start <= ZoneFileSize) and (Block.KindCount > 0);
end;

procedure MapZoneFile(const Path: RawByteString);
var
  Handle: cint;
begin
  if ZoneFileSize > 0 then
    FpMunmap(ZoneFile, ZoneFileSize);
  ZoneFileSize := 0;
  Handle := FpOpen(Path, O_RDONLY);
  if Handle < 0 then
    Exit;
  ZoneFileSize := FpLseek(Handle, 0, SEEK_END);
  ZoneFile := FpMmap(nil, ZoneFileSize, PROT_READ, MAP_PRIVATE, Handle, 0);
  if ZoneFile = MAP_FAILED then
    ZoneFileSize := 0;
  FpClose(Handle);
end;

function ZoneFolder: AnsiString;
begin
  Result := FpGetEnv(PChar('TZDIR'));
  if Result = '' then
    Result := '/usr/share/zoneinfo';
end;

{ The rule is the file's last line, which begins after the byte at Start. }
function RuleInFile(Start: Int64): ShortString;
begin
  Result := '';
  if Start + 2 < ZoneFileSize then
    SetString(Result, PChar(ZoneFile) + Start + 1, ZoneFileSize - Start - 2);
end;

{ A name that is no file's may be a rule itself. }
procedure ReadTimezoneFile(Name: ShortString);
var
  Start: Int64;
begin
  if (Name <> '') and (Name[1] <> '/') then
    MapZoneFile(ZoneFolder + '/' + Name)
  else
    MapZoneFile(Name);
  tzname[False] := 'UTC';
  tzname[True] := 'UTC';
  Start := 0;
  if not ReadZoneBlock(Start, 4, Zone)
    or (PZoneHeader(ZoneFile)^.Version <> #0) and not ReadZoneBlock(Start, 8, Zone) then
    Zone := Default(TZone)
  else
    Name := RuleInFile(Start);
  ZoneRule := ParseZoneRule(Name);
end;

function GetTimezoneFile: ShortString;
begin
  Result := StrPas(FpGetEnv(PChar('TZ')));
  if (Result <> '') and (Result[1] = ':') then
    Delete(Result, 1, 1);
  if Result = '' then
    Result := '/etc/localtime';
end;

function TransitionTime(Index: SizeInt): Int64;
begin
  if Zone.TimeSize = 8 then
    Result := BEtoN(Unaligned(PInt64(Zone.Times)[Index]))
  else
    Result := BEtoN(Unaligned(PLongInt(Zone.Times)[Index]));
end;

procedure AdoptZoneKind(Index: SizeInt);
begin
  if Index >= Zone.KindCount then
    Exit;
  UnixUtil.TzSeconds := BEtoN(Zone.Kinds[Index].Offset);
  tzdaylight := Zone.Kinds[Index].IsSummer;
  if Zone.Kinds[Index].NameIndex < Zone.NameSize then
    tzname[Ord(tzdaylight) <> 0] := Zone.Names + Zone.Kinds[Index].NameIndex;
end;

procedure AdoptZoneRule(Time: Int64);
var
  Summer: Boolean;
begin
  for Summer := False to ZoneRule.HasSummer do
    tzname[Summer] := ZoneRule.Names[Summer];
  tzdaylight := IsSummer(ZoneRule, Time);
  UnixUtil.TzSeconds := ZoneRule.Offsets[tzdaylight];
end;

procedure GetLocalTimezone(Time: time_t);
var
  Index: SizeInt;
begin
  UnixUtil.TzSeconds := 0;
  tzdaylight := False;
  AdoptZoneKind(0);
  Index := 0;
  while (Index < Zone.TransitionCount) and (TransitionTime(Index) <= Time) do
  begin
    AdoptZoneKind(Zone.KindIndices[Index]);
    Inc(Index);
  end;
  if (Index = Zone.TransitionCount) and ZoneRule.IsValid then
    AdoptZoneRule(Time);
end;

procedure GetLocalTimezone(Time: time_t; var LeapCorrection, LeapHit: cint);
begin
  GetLocalTimezone(Time);
  LeapCorrection := 0;
  LeapHit := 0;
end;

procedure ReReadLocalTime;
begin
  ReadTimezoneFile(GetTimezoneFile);
  GetLocalTimezone(FpTime);
end;

function TzSeconds: LongInt;
begin
  Result := UnixUtil.TzSeconds;
end;
