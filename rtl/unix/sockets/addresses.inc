{ Byte order, and addresses as text. A "host" address is in the CPU's order, a "net" one in the network's. }

function htonl(Value: Cardinal): Cardinal;
begin
  Result := NtoBE(Value);
end;

function NToHl(Value: Cardinal): Cardinal;
begin
  Result := NtoBE(Value);
end;

function htons(Value: Word): Word;
begin
  Result := NtoBE(Value);
end;

function NToHs(Value: Word): Word;
begin
  Result := NtoBE(Value);
end;

function HostToNet(Value: LongInt): LongInt;
begin
  Result := NtoBE(Value);
end;

function NetToHost(Value: LongInt): LongInt;
begin
  Result := NtoBE(Value);
end;

function ShortHostToNet(Value: Word): Word;
begin
  Result := NtoBE(Value);
end;

function ShortNetToHost(Value: Word): Word;
begin
  Result := NtoBE(Value);
end;

function HostToNet(Address: in_addr): in_addr;
begin
  Result.s_addr := NtoBE(Address.s_addr);
end;

function NetToHost(Address: in_addr): in_addr;
begin
  Result.s_addr := NtoBE(Address.s_addr);
end;

function NetAddrToStr(Address: in_addr): AnsiString;
begin
  WriteStr(Result, Address.s_bytes[1], '.', Address.s_bytes[2], '.', Address.s_bytes[3], '.',
    Address.s_bytes[4]);
end;

function HostAddrToStr(Address: in_addr): AnsiString;
begin
  Result := NetAddrToStr(HostToNet(Address));
end;

{ Takes the number before the next Separator. It has one to MostDigits digits, all among Digits. }
function TakeNumber(var Text: AnsiString; Separator: Char; const Prefix, Digits: ShortString;
  MostDigits: SizeInt; out Number: LongInt): Boolean;
var
  Size, Index, Fault: SizeInt;
begin
  Size := Pos(Separator, Text) - 1;
  Result := (Size >= 1) and (Size <= MostDigits);
  for Index := 1 to Size do
    Result := Result and (Pos(UpCase(Text[Index]), Digits) > 0);
  Val(Prefix + Copy(Text, 1, Size), Number, Fault);
  Delete(Text, 1, Size + 1);
end;

function TryStrToHostAddr(Text: AnsiString; out Address: in_addr): Boolean;
var
  Index, Number: LongInt;
begin
  Text := Text + '.';
  Result := True;
  for Index := 4 downto 1 do
  begin
    Result := Result and TakeNumber(Text, '.', '', '0123456789', 3, Number) and (Number <= 255);
    Address.s_bytes[Index] := Number;
  end;
  Result := Result and (Text = '');
  if not Result then
    Address := NoAddress;
end;

function StrToHostAddr(Text: AnsiString): in_addr;
begin
  TryStrToHostAddr(Text, Result);
end;

function StrToNetAddr(Text: AnsiString): in_addr;
begin
  Result := HostToNet(StrToHostAddr(Text));
end;

type
  TGroups = array of Word;

{ Reads groups that colons separate. The last two may be written as an IPv4 address. }
function ParseGroups(Text: AnsiString; out Groups: TGroups): Boolean;
var
  Number: LongInt;
  Tail: in_addr;
begin
  Groups := nil;
  if Text = '' then
    Exit(True);
  Text := Text + ':';
  while Text <> '' do
  begin
    if TryStrToHostAddr(Copy(Text, 1, Length(Text) - 1), Tail) then
    begin
      Insert([Hi(Tail.s_addr), Lo(Tail.s_addr)], Groups, Length(Groups));
      Break;
    end;
    if not TakeNumber(Text, ':', '$', '0123456789ABCDEF', 4, Number) then
      Exit(False);
    Insert(Word(Number), Groups, Length(Groups));
  end;
  Result := True;
end;

function TryStrToHostAddr6(Text: AnsiString; out Address: in6_addr): Boolean;
var
  Head, Tail: TGroups;
  Gap, Index: SizeInt;
begin
  Address := NoAddress6;
  Gap := Pos('::', Text + '::');
  Result := ParseGroups(Copy(Text, 1, Gap - 1), Head)
    and ParseGroups(Copy(Text, Gap + 2, Length(Text)), Tail);
  if Gap > Length(Text) then
    Result := Result and (Length(Head) = 8)
  else
    Result := Result and (Length(Head) + Length(Tail) < 8);
  if not Result then
    Exit;
  for Index := 0 to High(Head) do
    Address.u6_addr16[Index] := NtoBE(Head[Index]);
  for Index := 0 to High(Tail) do
    Address.u6_addr16[8 - Length(Tail) + Index] := NtoBE(Tail[Index]);
end;

function StrToHostAddr6(Text: AnsiString): in6_addr;
begin
  TryStrToHostAddr6(Text, Result);
end;

function StrToNetAddr6(Text: AnsiString): in6_addr;
begin
  TryStrToHostAddr6(Text, Result);
end;

function HostAddrToStr6(Address: in6_addr): AnsiString;
var
  Index, Run, GapStart, GapSize: SizeInt;
begin
  GapStart := 0;
  GapSize := 0;
  Run := 0;
  for Index := 7 downto 0 do
  begin
    Run := (Run + 1) * Ord(Address.u6_addr16[Index] = 0);
    if Run >= GapSize then
    begin
      GapStart := Index;
      GapSize := Run;
    end;
  end;
  Result := '';
  for Index := 0 to 7 do
    if (Index < GapStart) or (Index >= GapStart + GapSize) then
    begin
      if (Result <> '') and (Result[Length(Result)] <> ':') then
        Result := Result + ':';
      Result := Result + HexStr(BEtoN(Address.u6_addr16[Index]), 4);
    end
    else if Index = GapStart then
      Result := Result + '::';
end;

function NetAddrToStr6(Address: in6_addr): AnsiString;
begin
  Result := HostAddrToStr6(Address);
end;
