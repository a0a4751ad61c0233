{ targets: x86_64 }
{ A routine of the C library may be named with its version. }
function Magnitude(Value: LongInt): LongInt; cdecl; external 'c' name 'abs@GLIBC_2.2.5';

begin
  WriteLn(Magnitude(-4));
end.
