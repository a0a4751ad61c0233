{ Where names land, and what they may hide. }
program names_in_scope;
{$mode objfpc}
type
  THolder = class
  type
    TKind = (small, large);
  var
    Text: Word;
    Shade: (dark, light);
    function Count: LongInt; cdecl; virtual;
  end;
  TChild = class(THolder)
    function Count: LongInt; override;
  end;
  TKinds = set of THolder.TKind;
  TLatin = type System.AnsiString(1252);
  TOld = procedure; cdecl; deprecated;

function THolder.Count: LongInt; cdecl;
begin
  Result := 1;
end;

function TChild.Count: LongInt; cdecl;
begin
  Result := inherited Count + 1;
end;

procedure Names_In_Scope;
var
  kind: THolder.TKind;
begin
  for kind in TKinds do
    Write(kind, ' ');
end;

var
  holder: THolder;
begin
  Names_In_Scope;
  holder := TChild.Create;
  holder.Shade := light;
  WriteLn(Ord(large), Ord(holder.Shade), ' ', holder.Count, ' ', SizeOf(TLatin) = SizeOf(Pointer));
  holder.Free;
end.
