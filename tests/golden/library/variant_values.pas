{ Every operator on every kind of variant, conversions, and variant arrays. }
program variant_values;

{$mode objfpc}{$H+}

uses
  SysUtils, Variants;

function Apply(Operation: Char; const A, B: Variant): Variant;
begin
  case Operation of
    '+': Result := A + B;
    '-': Result := A - B;
    '*': Result := A * B;
    '/': Result := A / B;
    'd': Result := A div B;
    '&': Result := A and B;
    '|': Result := A or B;
    '=': Result := A = B;
    '<': Result := A < B;
    'n': Result := -B;
    '!': Result := not B;
    'i': Result := Integer(B);
    'b': Result := Boolean(B);
    'f': Result := Double(B);
  end;
end;

procedure Show(Operation: Char; const A, B: Variant);
begin
  try
    Write(VarTypeAsText(VarType(Apply(Operation, A, B))), ':', VarToStr(Apply(Operation, A, B)), ' ');
  except
    on Exception do
      Write('error ');
  end;
end;

var
  Values: array of Variant;
  A, B, Table: Variant;
  Operation: Char;
  Grid: array of array of Integer;
begin
  Values := [Null, 3, 2000000000, Int64(7), 2.5, 'x', Currency(1.25), VarFromDateTime(36526.5), '1200'];
  for Operation in '+-*/d&|=<' do
    for A in Values do
    begin
      Write(VarToStr(A), ' ', Operation, ' ');
      for B in Values do
        Show(Operation, A, B);
      WriteLn;
    end;
  for Operation in 'n!ibf' do
  begin
    for B in Values do
      Show(Operation, 0, B);
    WriteLn;
  end;
  A := True;
  WriteLn(A and False, ' ', A or 2, ' ', A + 3, ' ', not A, ' ', A = 'True', ' ', Integer(A));
  A := Unassigned;
  WriteLn(A = 0, A = '', A = Unassigned, A < 1, ' ', A + 1, ' ', A + 'a', ' ', VarCompareValue(1, 2.5), VarSameValue('1', 1));
  Table := VarArrayCreate([1, 2, 0, 1], varInteger);
  Table[2, 1] := '42';
  Grid := Table;
  WriteLn(Table[2, 1], ' ', VarArrayHighBound(Table, 2), ' ', Length(Grid), Length(Grid[0]), ' ', Grid[1, 1]);
  Table := VarArrayOf(['a', 'b']);
  VarArrayRedim(Table, 2);
  WriteLn(VarTypeAsText(VarType(Table)), ' ', Table[1], ' ', VarArrayOf([1, 'two'])[1]);
  try
    WriteLn(Table[3]);
  except
    on Error: EVariantError do
      WriteLn(Error.ClassName, ': ', Error.Message);
  end;
end.
