{ Elements of an array of packed records lie at odd addresses, which some CPUs cannot load words from. }
program packed_elements;

{$mode objfpc}{$H+}

type
  TPlain = packed record Wide: LongInt; Tag: Byte; end;
  TNamed = packed record Weight: Double; Name: string[4]; end;

function Sum(Value: TPlain): LongInt;
begin
  Result := Value.Wide + Value.Tag;
end;

procedure Exchange(var A, B: TNamed);
var
  Kept: TNamed;
begin
  Kept := A;
  A := B;
  B := Kept;
end;

var
  Plain: array[0..3] of TPlain;
  Named: array of TNamed;
  I: LongInt;
begin
  SetLength(Named, 4);
  for I := 0 to 3 do
  begin
    Plain[I].Wide := 1000 * I;
    Plain[I].Tag := I;
    Named[I].Name := StringOfChar('x', I + 1);
  end;
  Plain[1] := Plain[3];
  Plain[2] := Default(TPlain);
  Exchange(Named[1], Named[3]);
  Named := Copy(Named, 1, 3);
  WriteLn(Sum(Plain[1]), ' ', Sum(Plain[2]), ' ', Named[0].Name, ' ', Named[2].Name);
end.
