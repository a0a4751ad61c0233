unit Words;

{$mode objfpc}{$H+}

interface

uses
  SysUtils;

{ The runs of letters in Line, in lower case. }
function WordsOf(const Line: string): TStringArray;

implementation

function IsLetter(C: Char): Boolean;
begin
  Result := C in ['A'..'Z', 'a'..'z'];
end;

function WordsOf(const Line: string): TStringArray;
var
  Start, At: Integer;
begin
  Result := nil;
  Start := 1;
  for At := 1 to Length(Line) + 1 do
    if (At > Length(Line)) or not IsLetter(Line[At]) then
    begin
      if At > Start then
        Insert(LowerCase(Copy(Line, Start, At - Start)), Result, Length(Result));
      Start := At + 1;
    end;
end;

end.
