program Unused;
{$mode objfpc}
uses Idle, Starter, Holder;

const
  Spare = 1;
  Tested = 2;
type
  TSpare = record Field: Byte end;
  TColour = (Red, Green);
  TBox = class
  private
    type TInner = Byte;
    const Limit = 3;
    var FSpare, FRead: Integer;
    property Hidden: Integer read FRead;
  end;
var
  Forgotten, Early, SetElsewhere: Integer;
  Words: AnsiString;
  {$push}{$warn 5025 off} Excused: Integer; {$pop}
  Exported: Integer; public;

procedure Never; begin end;
procedure Old; deprecated 'use none'; begin SetElsewhere := 1 end;
procedure Fill(var N: Integer); begin N := 1 end;
function Give(out N: Integer): Integer; begin Fill(Result); WriteLn(N) end;

begin
  {$if Tested = 2} Old; {$endif}
  WriteLn(Early, SetElsewhere, Words, Red, Give(SetElsewhere), TBox.ClassName);
  if (Tested = 1) and (ParamCount > 0) then WriteLn(Held.Part);
end.
