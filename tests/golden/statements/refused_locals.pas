{ Each marked line breaks a rule about what a routine declares. }
{$mode objfpc}
type
  TJob = class
    procedure Run;
    procedure Stop;
  end;

procedure TJob.Run;
  procedure Run; { hides a member }
  begin
  end;
begin
end;

procedure TJob.Stop;
  procedure Free;
  begin
  end;
begin
end;

procedure Count;
const
  Index: Byte = 1;
begin
  for Index := 1 to 2 do; { a typed constant }
end;

procedure Hoard;
var
  Heap: array[0..High(LongInt) div 2] of Byte;
  More: array[0..High(LongInt) div 2] of Byte;
  Most: array[0..15] of Byte;
begin { too large }
end;

begin
end.
