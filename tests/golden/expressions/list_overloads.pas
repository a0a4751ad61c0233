{ A list of integers has the type of its widest item, and of equally good conversions the first is taken. }
{$mode objfpc}{$H+}{$modeswitch advancedrecords}
type
  TNumbers = array of Integer;
  TWords = array of string;

  TValue = record
    Kind: string;
    class operator := (const Numbers: TNumbers): TValue;
    class operator := (const Words: TWords): TValue;
  end;

class operator TValue.:= (const Numbers: TNumbers): TValue;
begin
  Result.Kind := 'numbers';
end;

class operator TValue.:= (const Words: TWords): TValue;
begin
  Result.Kind := 'words';
end;

procedure Show(const Items: array of LongInt); overload;
begin
  WriteLn('32 bits');
end;

procedure Show(const Items: array of Int64); overload;
begin
  WriteLn('64 bits');
end;

var
  Value: TValue;
begin
  Show([LongInt(1), 2]);
  Show([1, Int64(2)]);
  Value := [];
  WriteLn(Value.Kind);
end.
