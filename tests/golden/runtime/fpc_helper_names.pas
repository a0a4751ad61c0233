{ FPC's helpers for managed values can be reached by their linker names. }
{$mode objfpc}{$H+}
type
  TEntry = record
    Text: string;
  end;

procedure AddReference(Value: Pointer); external name 'FPC_ANSISTR_INCR_REF';
procedure Release(var Value: Pointer); external name 'FPC_ANSISTR_DECR_REF';
function CopyValue(Source, Destination, TypeInfo: Pointer): SizeInt; external name 'FPC_COPY';
procedure FinalizeValue(Value, TypeInfo: Pointer); external name 'FPC_FINALIZE';

var
  First, Second: TEntry;
  Kept: Pointer;
begin
  SetLength(First.Text, 3);
  Kept := Pointer(First.Text);
  AddReference(Kept);
  WriteLn(StringRefCount(First.Text));
  WriteLn(CopyValue(@First, @Second, TypeInfo(TEntry)) = SizeOf(TEntry), ' ', StringRefCount(First.Text));
  FinalizeValue(@Second, TypeInfo(TEntry));
  Release(Kept);
  WriteLn(StringRefCount(First.Text), ' ', Kept = nil);
end.
