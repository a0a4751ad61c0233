{ Which overload a call chooses. }
program overloads;
{$mode objfpc}{$H+}

type
  TBase = class
    procedure Take(x: LongInt); overload;
  end;
  TMiddle = class(TBase)
    procedure Take(const x: string); overload;
  end;
  TLeaf = class(TMiddle) end;
  TMoment = type Double;

procedure TBase.Take(x: LongInt); begin WriteLn('base integer') end;
procedure TMiddle.Take(const x: string); begin WriteLn('middle string') end;

procedure Number(x: Word); begin WriteLn('word') end;
procedure Number(x: Int64); begin WriteLn('int64') end;
procedure Number(x: Double); begin WriteLn('double') end;
procedure Number(x: TMoment); begin WriteLn('moment') end;

procedure Words(const x: ShortString); begin WriteLn('short') end;
procedure Words(const x: AnsiString); begin WriteLn('ansi') end;
procedure Words(const x: UnicodeString); begin WriteLn('unicode') end;
procedure Words(x: PChar); begin WriteLn('pchar') end;

procedure Kin(x: TObject); begin WriteLn('object') end;
procedure Kin(x: TBase); begin WriteLn('base') end;
procedure Kin(x: Pointer); begin WriteLn('pointer') end;

procedure List(const x: array of string); begin WriteLn('strings ', Length(x)) end;
procedure List(const x: array of Double); begin WriteLn('reals ', Length(x)) end;

procedure Padded(a: LongInt; b: LongInt = 2; const c: string = 'three'); begin WriteLn(a, ' ', b, ' ', c) end;

var
  b: Byte = 1;
  i: LongInt = 1;
  moment: TMoment = 0;
  d: Double = 0;
  name: string[10] = 'x';
  letters: array[0..2] of Char = 'ab';
  leaf: TLeaf;
begin
  Number(b); Number(i); Number(1); Number(200); Number(d); Number(moment);
  Words('abc'); Words(name); Words(#$100'a'); Words(PChar(letters)); Words(name + 'yz'); Words(name + name);
  leaf := TLeaf.Create;
  Kin(leaf); Kin(TObject(leaf)); Kin(nil);
  leaf.Take(1); leaf.Take('one');
  leaf.Free;
  List([1, 2]); List(['ab', 'c']); List([1.5, 2]);
  Padded(1); Padded(1, 5); Padded(1, 5, 'six');
end.
