{ targets: x86_64 }
{ Sizes and offsets are FPC's. }
program layouts;
{$mode objfpc}
type
  TWithExtended = record b: Byte; e: Extended; end;
  TPacked = packed record a: LongInt; b: Byte; end;
  THoldsPacked = record b: Byte; p: TPacked; end;
  TNestedPacked = packed record a: Byte; inner: record b: Byte; c: LongInt; end; end;
  {$packrecords 2}
  TByTwo = record a: Byte; b: LongInt; c: Byte; end;
  {$packrecords default}
  TVariants = record a: Byte; case tag: Byte of 0: (c: Byte); 1: (d: Int64; case Boolean of True: (e: Word)); end;
  THoldsSet = record b: Byte; s: set of Byte; end;
  {$packset 1}
  TThreeBytes = set of 0..23;
  TSixBytes = set of 0..47;
  TShifted = set of 16..31;
  {$packset default}
  {$packenum 1}
  TSmall = (one, two);
  TWider = (least = -1, most = 300);
  {$packenum 4}
  TBits = bitpacked record a: 0..7; b: 0..1023; c: Boolean; d: -4..3; end;
  TMixedBits = bitpacked record a: 0..7; b: LongInt; s: string[2]; c: Boolean; p: Pointer; end;
  TTriples = bitpacked array[0..9] of 0..7;
  THoldsTriples = record b: Byte; t: TTriples; end;
  TBase = object a: LongInt; b: Byte; end;
  TChild = object(TBase) c: Byte; end;
  TVirtual = object(TChild) d: Byte; constructor Init; end;
  TOne = class b: Byte; end;
  TTwo = class(TOne) c: Byte; end;
  TCounted = class(TInterfacedObject, IUnknown) b: Byte; end;

constructor TVirtual.Init;
begin
end;

begin
  WriteLn(SizeOf(TWithExtended), ' ', SizeOf(TPacked), ' ', SizeOf(THoldsPacked), ' ', SizeOf(TNestedPacked));
  WriteLn(SizeOf(TByTwo), ' ', PtrUInt(@TByTwo(nil^).b), ' ', SizeOf(TVariants), ' ', PtrUInt(@TVariants(nil^).e));
  WriteLn(SizeOf(THoldsSet), ' ', SizeOf(TThreeBytes), ' ', SizeOf(TSixBytes), ' ', SizeOf(TShifted));
  WriteLn(SizeOf(TSmall), ' ', SizeOf(TWider));
  WriteLn(SizeOf(TBits), ' ', SizeOf(TMixedBits), ' ', SizeOf(TTriples), ' ', SizeOf(THoldsTriples));
  WriteLn(SizeOf(TBase), ' ', SizeOf(TChild), ' ', SizeOf(TVirtual), ' ', PtrUInt(@TVirtual(nil^).d));
  WriteLn(TOne.InstanceSize, ' ', TTwo.InstanceSize, ' ', TCounted.InstanceSize);
  WriteLn(SizeOf(Text), ' ', SizeOf(TextRec), ' ', SizeOf(file), ' ', SizeOf(FileRec), ' ', SizeOf(Variant));
end.
