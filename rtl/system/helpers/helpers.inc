{ What the compiler calls where the CPU has no instruction. core/ir/capabilities.h gives the names. }

procedure HelperDivisionByZero; noreturn; public name 'pxx_raise_division_by_zero';
begin
  RaiseRuntimeError(200, ReturnAddress);
end;

{ These two are loops of their own because Move and FillChar are written with block copies. }
procedure HelperCopy(Target, Source: PByte; Size: PtrUInt); public name 'pxx_copy';
var
  Done: PtrUInt;
begin
  Done := 0;
  if (PtrUInt(Target) or PtrUInt(Source)) mod SizeOf(PtrUInt) = 0 then
    while Done + SizeOf(PtrUInt) <= Size do
    begin
      PPtrUInt(Target + Done)^ := PPtrUInt(Source + Done)^;
      Inc(Done, SizeOf(PtrUInt));
    end;
  while Done < Size do
  begin
    Target[Done] := Source[Done];
    Inc(Done);
  end;
end;

procedure HelperClear(Target: PByte; Size: PtrUInt); public name 'pxx_clear';
var
  Done: PtrUInt;
begin
  Done := 0;
  if PtrUInt(Target) mod SizeOf(PtrUInt) = 0 then
    while Done + SizeOf(PtrUInt) <= Size do
    begin
      PPtrUInt(Target + Done)^ := 0;
      Inc(Done, SizeOf(PtrUInt));
    end;
  while Done < Size do
  begin
    Target[Done] := 0;
    Inc(Done);
  end;
end;

{$ifndef CPU64}
{$i division.inc}
{$ifdef FPC_HAS_TYPE_EXTENDED}
{$i extended.inc}
{$else}
{$i soft_rounding.inc}
{$i soft_arithmetic.inc}
{$i soft_conversions.inc}
{$endif}
{$endif}
