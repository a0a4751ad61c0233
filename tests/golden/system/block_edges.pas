{ Searches, fills and comparisons of every short length, against plain loops. The blocks end at a page that cannot be
  read, so a routine that looks too far fails. }
program BlockEdges;

{$mode objfpc}
{$H+}

uses
  SysUtils, BaseUnix;

const
  PageSize = 65536;
  Longest = 200;

var
  Limit: PByte;
  Faults: Integer;

procedure Check(Holds: Boolean);
begin
  Inc(Faults, Ord(not Holds));
end;

function IndexOf(Block: PByte; Count, Width: SizeInt): SizeInt;
begin
  case Width of
    1: Result := IndexByte(Block^, Count, $11);
    2: Result := IndexWord(Block^, Count, $2211);
  else
    Result := IndexDWord(Block^, Count, $44332211);
  end;
end;

procedure CheckSearches(Width, Count, Slack: SizeInt);
const
  Wanted: DWord = $44332211;
var
  Block: PByte;
  At: SizeInt;
begin
  Block := Limit - Count * Width - Slack;
  FillChar(Block[-8], 8, $11);
  FillChar(Block^, Count * Width + Slack, $22);
  Check(IndexOf(Block, Count, Width) = -1);
  for At := Count - 1 downto 0 do
  begin
    Move(Wanted, Block[At * Width], Width);
    Check(IndexOf(Block, Count, Width) = At);
    Check(IndexOf(Block, -1, Width) = At);
    Check(IndexOf(Block, High(SizeInt), Width) = At);
    Check(IndexOf(Block, At, Width) = -1);
  end;
end;

procedure CheckFills(Width, Count, Slack: SizeInt);
const
  Pattern: QWord = $0807060504030201;
var
  Block: PByte;
  At: SizeInt;
begin
  Block := Limit - Count * Width - Slack;
  for At := -1 to Count * Width + Slack - 1 do
    Block[At] := 0;
  case Width of
    2: FillWord(Block^, Count, Word(Pattern));
    4: FillDWord(Block^, Count, DWord(Pattern));
    8: FillQWord(Block^, Count, Pattern);
  end;
  for At := -1 to Count * Width + Slack - 1 do
    Check(Block[At] = Ord((At >= 0) and (At < Count * Width)) * (At mod Width + 1));
end;

procedure CheckComparisons(Count: SizeInt);
var
  Left, Right: string;
  At: SizeInt;
begin
  Left := StringOfChar('m', Count);
  FillChar(Limit[-Count], Count, 'm');
  Check(CompareByte(PChar(Left)^, Limit[-Count], Count) = 0);
  Check(CompareText(Left, UpperCase(Left)) = 0);
  for At := Count downto 1 do
  begin
    Limit[At - 1 - Count] := Ord('m') + 1 - 2 * (At mod 2);
    SetString(Right, PChar(Limit - Count), Count);
    Check(CompareByte(PChar(Left)^, Limit[-Count], Count) = 2 * (At mod 2) - 1);
    Check(CompareByte(PChar(Left)^, Limit[-Count], At - 1) = 0);
    Check(CompareStr(Left, Right) = 2 * (At mod 2) - 1);
    Check(CompareText(Left, UpperCase(Right)) = 2 * (At mod 2) - 1);
    Check(StrComp(PChar(Left), PChar(Right)) = 2 * (At mod 2) - 1);
  end;
end;

procedure CheckCase(Code: Char);
var
  Text: string;
begin
  Text := StringOfChar(Code, 17);
  Check(UpperCase(Text) = StringOfChar(UpCase(Code), 17));
  Check(LowerCase(Text) = StringOfChar(System.LowerCase(Code), 17));
  Check(SameText(Text, StringOfChar(Chr(Ord(Code) xor 32), 17)) = (Code in ['A'..'Z', 'a'..'z']));
end;

var
  Width, Count, Slack: SizeInt;
  Code: Char;

begin
  Limit := PByte(FpMmap(nil, 2 * PageSize, PROT_READ or PROT_WRITE, MAP_PRIVATE or MAP_ANONYMOUS, -1, 0)) + PageSize;
  FpMprotect(Limit, PageSize, PROT_NONE);
  for Count := 0 to Longest do
  begin
    for Slack in [0, 1, 4, 38] do
    begin
      for Width in [1, 2, 4] do
        CheckSearches(Width, Count, Slack);
      for Width in [2, 4, 8] do
        CheckFills(Width, Count, Slack);
    end;
    CheckComparisons(Count);
  end;
  for Code in Char do
    CheckCase(Code);
  WriteLn('faults: ', Faults);
  try
    Move(Limit^, Limit[-100], 100);
  except
    on EAccessViolation do
      WriteLn('a fault in Move is an exception');
  end;
  try
    WriteLn(IndexByte(Limit^, 100, 0));
  except
    on EAccessViolation do
      WriteLn('and in IndexByte');
  end;
end.
