{ A record's constructor starts from an empty Self, and an array constructor assigns records that have operators. }
{$mode objfpc}{$H+}{$modeswitch advancedrecords}
type
  TName = record
    Text: string;
    constructor Create(Letter: Char);
  end;

  { It has no AddRef, so a copy of its bytes would free the cell twice. }
  TOwner = record
    Cell: PInteger;
    class operator Initialize(var Owner: TOwner);
    class operator Finalize(var Owner: TOwner);
    class operator Copy(constref Source: TOwner; var Target: TOwner);
  end;

  TOwners = array of TOwner;

constructor TName.Create(Letter: Char);
begin
  Text := Text + Letter;
end;

class operator TOwner.Initialize(var Owner: TOwner);
begin
  New(Owner.Cell);
  Owner.Cell^ := 0;
end;

class operator TOwner.Finalize(var Owner: TOwner);
begin
  Dispose(Owner.Cell);
end;

class operator TOwner.Copy(constref Source: TOwner; var Target: TOwner);
begin
  Target.Cell^ := Source.Cell^;
end;

procedure Construct;
var
  Names: array[0..2] of TName;
  Last: TName;
  Index: Integer;
begin
  for Index := 0 to 2 do
  begin
    Names[Index] := TName.Create('a');
    Last := TName.Create('b');
  end;
  WriteLn(Names[2].Text, Last.Text);
end;

procedure Collect;
var
  Owner: TOwner;
  Owners: TOwners;
begin
  Owner.Cell^ := 5;
  Owners := [Owner, Owner];
  Owner.Cell^ := 6;
  WriteLn(Owners[1].Cell^, ' ', Owners[0].Cell <> Owners[1].Cell);
end;

begin
  Construct;
  Collect;
end.
