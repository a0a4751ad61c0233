{ targets: x86_64 aarch64 }
{$R+}
var
  Items: array of Byte;
begin
  Items[-1] := 0;
end.
