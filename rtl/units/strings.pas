{ Turbo Pascal's routines for zero-terminated strings. }
unit Strings;

{$mode objfpc}
{$H-}

interface

function StrPas(S: PChar): ShortString; inline;
function StrLen(S: PChar): SizeInt; inline;
function StrEnd(S: PChar): PChar;
function StrMove(Dest, Source: PChar; Count: SizeInt): PChar;
function StrCopy(Dest, Source: PChar): PChar; overload;
function StrLCopy(Dest, Source: PChar; MaxLen: SizeInt): PChar; overload;
function StrECopy(Dest, Source: PChar): PChar;
function StrPCopy(Dest: PChar; const Source: ShortString): PChar;
function StrCat(Dest, Source: PChar): PChar;
function StrLCat(Dest, Source: PChar; MaxLen: SizeInt): PChar;
function StrComp(Left, Right: PChar): SizeInt;
function StrIComp(Left, Right: PChar): SizeInt;
function StrLComp(Left, Right: PChar; MaxLen: SizeInt): SizeInt;
function StrLIComp(Left, Right: PChar; MaxLen: SizeInt): SizeInt;
function StrScan(S: PChar; C: Char): PChar;
function StrIScan(S: PChar; C: Char): PChar;
function StrRScan(S: PChar; C: Char): PChar;
function StrRIScan(S: PChar; C: Char): PChar;
function StrPos(S, Part: PChar): PChar;
function StrIPos(S, Part: PChar): PChar;
function StrLower(S: PChar): PChar;
function StrUpper(S: PChar): PChar;
function StrAlloc(Size: SizeInt): PChar;
function StrNew(S: PChar): PChar;
procedure StrDispose(S: PChar);

implementation

function StrPas(S: PChar): ShortString;
begin
  Result := System.StrPas(S);
end;

function StrLen(S: PChar): SizeInt;
begin
  Result := System.StrLen(S);
end;

function StrEnd(S: PChar): PChar;
begin
  Result := S + StrLen(S);
end;

function StrMove(Dest, Source: PChar; Count: SizeInt): PChar;
begin
  Move(Source^, Dest^, Count);
  Result := Dest;
end;

{ Returns the address of the terminator. }
function Store(Dest, Source: PChar; Count: SizeInt): PChar;
begin
  Result := StrMove(Dest, Source, Count) + Count;
  Result^ := #0;
end;

function StrECopy(Dest, Source: PChar): PChar;
begin
  Result := Store(Dest, Source, StrLen(Source));
end;

function StrCopy(Dest, Source: PChar): PChar;
begin
  StrECopy(Dest, Source);
  Result := Dest;
end;

function StrLCopy(Dest, Source: PChar; MaxLen: SizeInt): PChar;
var
  Count: SizeInt;
begin
  Count := 0;
  while (Count < MaxLen) and (Source[Count] <> #0) do
    Inc(Count);
  Store(Dest, Source, Count);
  Result := Dest;
end;

function StrPCopy(Dest: PChar; const Source: ShortString): PChar;
begin
  Store(Dest, @Source[1], Length(Source));
  Result := Dest;
end;

function StrCat(Dest, Source: PChar): PChar;
begin
  StrECopy(StrEnd(Dest), Source);
  Result := Dest;
end;

function StrLCat(Dest, Source: PChar; MaxLen: SizeInt): PChar;
begin
  StrLCopy(StrEnd(Dest), Source, MaxLen - StrLen(Dest));
  Result := Dest;
end;

function Folded(C: Char; IgnoreCase: Boolean): SizeInt; inline;
begin
  if IgnoreCase then
    C := UpCase(C);
  Result := Ord(C);
end;

function Compare(Left, Right: PChar; MaxLen: SizeInt; IgnoreCase: Boolean): SizeInt;
var
  Index: SizeInt;
begin
  Result := 0;
  for Index := 0 to MaxLen - 1 do
  begin
    Result := Folded(Left[Index], IgnoreCase) - Folded(Right[Index], IgnoreCase);
    if (Result <> 0) or (Left[Index] = #0) then
      Exit;
  end;
end;

{ Looking for #0 finds the terminator. }
function Scan(S: PChar; C: Char; IgnoreCase, WantLast: Boolean): PChar;
begin
  Result := nil;
  if S <> nil then
    repeat
      if Folded(S^, IgnoreCase) = Folded(C, IgnoreCase) then
        Result := S;
      Inc(S);
    until (S[-1] = #0) or (Result <> nil) and not WantLast;
end;

function Find(S, Part: PChar; IgnoreCase: Boolean): PChar;
var
  Count: SizeInt;
begin
  if (S = nil) or (Part = nil) then
    Exit(nil);
  Count := StrLen(Part);
  Result := Scan(S, Part^, IgnoreCase, False);
  while (Result <> nil) and (Compare(Result, Part, Count, IgnoreCase) <> 0) do
    Result := Scan(Result + 1, Part^, IgnoreCase, False);
end;

function StrComp(Left, Right: PChar): SizeInt;
begin
  Result := Compare(Left, Right, High(SizeInt), False);
end;

function StrLComp(Left, Right: PChar; MaxLen: SizeInt): SizeInt;
begin
  Result := Compare(Left, Right, MaxLen, False);
end;

function StrScan(S: PChar; C: Char): PChar;
begin
  Result := Scan(S, C, False, False);
end;

function StrRScan(S: PChar; C: Char): PChar;
begin
  Result := Scan(S, C, False, True);
end;

function StrPos(S, Part: PChar): PChar;
begin
  Result := Find(S, Part, False);
end;

function StrIComp(Left, Right: PChar): SizeInt;
begin
  Result := Compare(Left, Right, High(SizeInt), True);
end;

function StrLIComp(Left, Right: PChar; MaxLen: SizeInt): SizeInt;
begin
  Result := Compare(Left, Right, MaxLen, True);
end;

function StrIScan(S: PChar; C: Char): PChar;
begin
  Result := Scan(S, C, True, False);
end;

function StrRIScan(S: PChar; C: Char): PChar;
begin
  Result := Scan(S, C, True, True);
end;

function StrIPos(S, Part: PChar): PChar;
begin
  Result := Find(S, Part, True);
end;

function StrLower(S: PChar): PChar;
var
  Index: SizeInt;
begin
  for Index := 0 to StrLen(S) - 1 do
    S[Index] := LowerCase(S[Index]);
  Result := S;
end;

function StrUpper(S: PChar): PChar;
var
  Index: SizeInt;
begin
  for Index := 0 to StrLen(S) - 1 do
    S[Index] := UpCase(S[Index]);
  Result := S;
end;

function StrAlloc(Size: SizeInt): PChar;
begin
  Result := GetMem(Size);
end;

function StrNew(S: PChar): PChar;
begin
  if StrLen(S) = 0 then
    Exit(nil);
  Result := StrCopy(StrAlloc(StrLen(S) + 1), S);
end;

procedure StrDispose(S: PChar);
begin
  FreeMem(S);
end;

end.
