{ Makes Char and the program's arguments wide, for the mode DelphiUnicode. }
unit UUChar;

{$mode objfpc}

interface

type
  Char = WideChar;
  PChar = PWideChar;

function ParamStr(Index: LongInt): UnicodeString;

implementation

function ParamStr(Index: LongInt): UnicodeString;
begin
  Result := UnicodeString(ObjPas.ParamStr(Index));
end;

end.
