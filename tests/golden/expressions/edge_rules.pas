{ Rules at the edges of overloading and of what counts as a variable. }
program edge_rules;
{$mode delphi}{$objectchecks on}

const
  Letters = 'abc';
  Mask = 6;
type
  TSource = function: LongInt;
  TBase = class
    procedure Open(handle: Pointer); overload;
  end;
  TChild = class(TBase)
    procedure Open(const name: AnsiString); overload;
  end;

procedure TBase.Open(handle: Pointer); begin WriteLn('handle') end;
procedure TChild.Open(const name: AnsiString); begin WriteLn('name') end;
function Seven: LongInt; begin Result := 7 end;
procedure Take(n: LongInt); overload; begin WriteLn('number') end;
procedure Take(source: TSource); overload; begin WriteLn('source') end;
procedure Money(x: Single); overload; begin WriteLn('single') end;
procedure Money(x: Double); overload; begin WriteLn('double') end;
procedure Show(const bytes); begin WriteLn(PChar(@bytes)) end;
procedure Count(const items: array of const); begin WriteLn(Length(items)) end;
procedure Drop(var child: TChild); begin child.Free; child := nil end;

var
  source: TSource;
  base: TBase;
  item: TVarRec;
  numbers: array of LongInt;
  price: Currency = 1;
  narrow: Single = 2;
begin
  base := TChild.Create;
  TChild(base).Open(PChar(Letters));
  Drop(TChild(base));
  source := Seven;
  Take(source);
  Money(price);
  Show(Letters[2]);
  Count(item);
  numbers := Concat([1, 2], [3]);
  WriteLn(base = nil, ' ', Length(numbers), ' ', SizeOf(Sqrt(narrow)), ' ', Ptr(0, 0) = nil);
  {$if (Mask and 2 = 2) and (Mask or 1 = 7)} WriteLn('bits'); {$endif}
end.
