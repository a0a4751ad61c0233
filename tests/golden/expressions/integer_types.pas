{ The type of each integer operation on a 64-bit target, and the folding of constants. }
{ targets: x86_64 aarch64 }
program integer_types;
{$mode objfpc}

procedure Show(x: ShortInt); begin Write(' s8:', x) end;
procedure Show(x: Byte); begin Write(' u8:', x) end;
procedure Show(x: SmallInt); begin Write(' s16:', x) end;
procedure Show(x: Word); begin Write(' u16:', x) end;
procedure Show(x: LongInt); begin Write(' s32:', x) end;
procedure Show(x: LongWord); begin Write(' u32:', x) end;
procedure Show(x: Int64); begin Write(' s64:', x) end;
procedure Show(x: QWord); begin Write(' u64:', x) end;

var
  s8: ShortInt = -7;
  u8: Byte = 200;
  u16: Word = 50000;
  s32: LongInt = -100000;
  u32: LongWord = 4000000000;
  s64: Int64 = -5000000000;
  u64: QWord = 10000000000000000000;
begin
  Show(u8 + u8); Show(u8 - u16); Show(u8 + 1); Show(u32 * u32); Show(u64 + s8); Show(u64 + s64); WriteLn;
  Show(u32 div u8); Show(u64 div 3); Show(u64 mod u8); Show(u64 div s8); Show(s32 mod 7); WriteLn;
  Show(u8 and s8); Show(u8 and u16); Show(s32 and u32); Show(s64 and u64); Show(u8 and 1); WriteLn;
  Show(u8 or u16); Show(u8 or s8); Show(s8 xor s32); Show(u32 xor s32); Show(s64 or u64); WriteLn;
  Show(u8 shl 28); Show(s8 shl 4); Show(s8 shr 1); Show(s32 shr 4); Show(s64 shr 60); Show(u32 shl 1); WriteLn;
  Show(not u8); Show(not s32); Show(-u8); Show(-u32); Show(+u16); WriteLn;
  Show(127); Show(128); Show(-129); Show(65535); Show($80000000); Show($FFFFFFFFFFFFFFFF); WriteLn;
  Show(1 shl 31); Show(1 shl 63); Show(QWord(1) shl 63); Show(-1 shr 1); Show(not 1); Show(-7 div 2); WriteLn;
  Show(9223372036854775807 + 1); Show(-9223372036854775808); Show(Byte(300)); Show(ShortInt(200)); WriteLn;
  WriteLn(u32 > s32, ' ', u8 = -56, ' ', s8 < u16, ' ', u64 > 5, ' ', u32 <> -294967296);
end.
