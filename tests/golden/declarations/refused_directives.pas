{ Each marked line has a directive that cannot stand there. }
{$mode objfpc}
type
  TThing = class
    procedure Fast; virtual; inline; abstract; { dispatched }
    procedure Late; final; virtual; abstract; { not virtual yet }
    constructor Create; stdcall; { has its own convention }
    procedure Handle(var Message); message 1; message 2; { twice }
  end;

constructor TThing.Create; stdcall; { likewise }
begin
end;

procedure TThing.Handle(var Message);
begin
end;

procedure Nameless; external name ''; { no name }
procedure Print(Values: array of const; Last: Byte); cdecl; external; { not last }

procedure Change(var Text: RawByteString);
begin
end;

var
  Name: AnsiString;
begin
  Change(Name); { another code page }
end.
