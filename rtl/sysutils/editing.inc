{ Trimming and replacing in a TextString. }

function Trim(const S: TextString): TextString;
var
  First, Last: SizeInt;
begin
  First := 1;
  Last := Length(S);
  while (Last > 0) and (S[Last] <= ' ') do Dec(Last);
  while (First < Last) and (S[First] <= ' ') do Inc(First);
  if Last - First + 1 = Length(S) then Result := S else Result := Copy(S, First, Last - First + 1);
end;

function TrimLeft(const S: TextString): TextString;
var
  First: SizeInt = 1;
begin
  while (First <= Length(S)) and (S[First] <= ' ') do Inc(First);
  if First = 1 then Result := S else Result := Copy(S, First, Length(S));
end;

function TrimRight(const S: TextString): TextString;
var
  Last: SizeInt;
begin
  Last := Length(S);
  while (Last > 0) and (S[Last] <= ' ') do Dec(Last);
  if Last = Length(S) then Result := S else Result := Copy(S, 1, Last);
end;

{ Replaces in S the first Count places where Searched, which has the same length, holds Pattern. }
function Spliced(const S, Searched, Pattern, Replacement: TextString; Count: SizeInt): TextString; overload;
var
  Output: TextString = '';
  Target: PTextChar;
  Copied, Found: SizeInt;
begin
  SetLength(Output, Length(S) + Count * (Length(Replacement) - Length(Pattern)));
  Target := Pointer(Output);
  Copied := 0;
  while Count > 0 do
  begin
    Found := Pos(Pattern, Searched, Copied + 1) - 1;
    Move(PTextChar(S)[Copied], Target^, (Found - Copied) * SizeOf(TextChar));
    Inc(Target, Found - Copied);
    Move(Pointer(Replacement)^, Target^, Length(Replacement) * SizeOf(TextChar));
    Inc(Target, Length(Replacement));
    Copied := Found + Length(Pattern);
    Dec(Count);
  end;
  Move(PTextChar(S)[Copied], Target^, (Length(S) - Copied) * SizeOf(TextChar));
  Result := Output;
end;

function TextReplace(const S, OldPattern, NewPattern: TextString; Flags: TReplaceFlags;
  out ACount: Integer): TextString;
var
  Searched, Pattern: TextString;
  Found: SizeInt;
begin
  Searched := S;
  Pattern := OldPattern;
  if rfIgnoreCase in Flags then
  begin
    Searched := TextUpperCase(S);
    Pattern := TextUpperCase(OldPattern);
    { Positions must carry over to S, so a mapping that changes lengths gives way to ASCII. }
    if (Length(Searched) <> Length(S)) or (Length(Pattern) <> Length(OldPattern)) then
    begin
      Searched := UpperCase(S);
      Pattern := UpperCase(OldPattern);
    end;
  end;
  ACount := 0;
  Found := Pos(Pattern, Searched);
  while Found > 0 do
  begin
    Inc(ACount);
    if rfReplaceAll in Flags then Found := Pos(Pattern, Searched, Found + Length(Pattern)) else Found := 0;
  end;
  if ACount = 0 then Result := S else Result := Spliced(S, Searched, Pattern, NewPattern, ACount);
end;

function TextReplace(const S, OldPattern, NewPattern: TextString; Flags: TReplaceFlags): TextString;
var
  Count: Integer;
begin
  Result := TextReplace(S, OldPattern, NewPattern, Flags, Count);
end;
