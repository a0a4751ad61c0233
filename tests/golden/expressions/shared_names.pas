{ A program's overloads compete with System's Abs and its kin, and an accessor's with each other. }
{$mode objfpc}{$H+}
type
  TPair = record
    Left, Right: Integer;
  end;

  TTable = class
    function Fetch(const Key: string): string; overload;
    function Fetch(const Key, Fallback: string): string; overload;
    property Items[const Key: string]: string read Fetch;
  end;

function Abs(const Pair: TPair): TPair; overload;
begin
  Result.Left := System.Abs(Pair.Left);
  Result.Right := System.Abs(Pair.Right);
end;

function Sqr(const Pair: TPair): Integer; overload;
begin
  Result := Pair.Left * Pair.Right;
end;

function Odd(const Pair: TPair): Boolean; overload;
begin
  Result := Odd(Pair.Left);
end;

function TTable.Fetch(const Key: string): string;
begin
  Result := Key;
end;

function TTable.Fetch(const Key, Fallback: string): string;
begin
  Result := Fallback;
end;

var
  Pair: TPair = (Left: -3; Right: 4);
  Table: TTable;
begin
  WriteLn(Abs(Pair).Left, ' ', Abs(Pair.Left), ' ', Abs(-1.5):0:1, ' ', Sqr(Pair), ' ', Sqr(Pair.Right), ' ', Odd(Pair));
  Table := TTable.Create;
  WriteLn(Table.Items['key'], ' ', Table.Items['key', 'fallback']);
  Table.Free;
end.
