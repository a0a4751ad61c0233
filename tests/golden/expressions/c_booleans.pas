{ ByteBool and its kin among overloads, operators and bounds. }
{$mode objfpc}
procedure Show(Value: Boolean);
begin
  WriteLn('Boolean');
end;

procedure Show(Value: LongBool);
begin
  WriteLn('LongBool');
end;

var
  Small: ByteBool;
  Large: LongBool;
  Name: System.string;
begin
  Small := ByteBool(2);
  Large := LongBool(4);
  WriteLn(Byte(Small), ' ', LongInt(Large), ' ', SizeOf(Small and Large));
  WriteLn(Ord(Low(LongBool)), ' ', Ord(High(ByteBool)));
  Show(Small);
  Show(Large and Large);
  Show(Large = Large);
  Name := 'done';
  WriteLn(Name);
end.
