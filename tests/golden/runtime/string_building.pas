program string_building;
{$mode objfpc}{$H+}

function Framed(const Middle: string; C: Char): string; begin Result := C + Middle + C; end;
function After(const Head: string; C: Char): string; begin Result := Head + C; end;
function WideAfter(Head: UnicodeString; C: WideChar): UnicodeString; begin Head := Head + C; Result := Head; end;
procedure Scribble; var Room: array[0..255] of Byte; begin FillChar(Room, SizeOf(Room), 63); Write(Chr(Room[9])); end;

type TWestern = type AnsiString(850); TCyrillic = type AnsiString(866);

var Western: TWestern; Cyrillic: TCyrillic; S, T, Kept: string; W, V: UnicodeString; Raw: RawByteString; C: Char; I: Integer;
begin
  S := After('', 'a'); T := Framed('', 'b'); W := WideAfter('', 'c');
  Scribble;
  WriteLn(S, T, W, ' ', StringRefCount(S), ' ', StringCodePage(S) = StringCodePage(T));
  C := 'a';
  WriteLn(S = C, ' ', C < T, ' ', W = WideChar(C));
  Raw := S; Raw := C + Raw;
  Kept := T;
  for I := 1 to Length(T) do T[I] := Chr(Ord('0') + I);
  V := W; V[1] := 'z';
  WriteLn(Raw, ' ', Kept, ' ', T, ' ', W, V);
  Western := 'a'; Cyrillic := 'b';
  Raw := Western + Cyrillic;
  WriteLn(StringCodePage(Raw) = DefaultSystemCodePage);
end.
