{ Numbers in other bases and in Roman numerals, and bytes as hexadecimal text. }

type
  TRomanConversionStrictness = (rcsStrict, rcsRelaxed, rcsDontCare);

resourcestring
  SInvalidRomanNumeral = '%s is not a valid Roman numeral';

function Numb2USA(const S: string): string;
function Hex2Dec(const S: string): LongInt;
function Hex2Dec64(const S: string): Int64;
function Dec2Numb(N: LongInt; Len, Base: Byte): string;
function Numb2Dec(S: string; Base: Byte): LongInt;
function IntToBin(Value: LongInt; Digits, Spaces: Integer): string;
function IntToBin(Value: LongInt; Digits: Integer): string;
function IntToBin(Value: Int64; Digits: Integer): string;
function IntToRoman(Value: LongInt): string;
function TryRomanToInt(S: string; out N: LongInt; Strictness: TRomanConversionStrictness = rcsRelaxed): Boolean;
function RomanToInt(const S: string; Strictness: TRomanConversionStrictness = rcsRelaxed): LongInt;
function RomanToIntDef(const S: string; const ADefault: LongInt = 0;
  Strictness: TRomanConversionStrictness = rcsRelaxed): LongInt;
procedure BinToHex(BinValue: Pointer; HexValue: PAnsiChar; BinBufSize: Integer); overload;
procedure BinToHex(BinValue: PAnsiChar; HexValue: PAnsiChar; BinBufSize: Integer); overload;
procedure BinToHex(const BinValue; HexValue: PAnsiChar; BinBufSize: Integer); overload;
procedure BinToHex(BinValue: Pointer; HexValue: PWideChar; BinBufSize: Integer); overload;
procedure BinToHex(BinValue: PAnsiChar; HexValue: PWideChar; BinBufSize: Integer); overload;
procedure BinToHex(const BinValue; HexValue: PWideChar; BinBufSize: Integer); overload;
procedure BinToHex(const BinBuffer: TBytes; BinBufOffset: Integer; var HexBuffer: TBytes;
  HexBufOffset, Count: Integer); overload;
function HexToBin(HexValue, BinValue: PChar; BinBufSize: Integer): Integer;
function XorString(const Key, Src: ShortString): ShortString;
function XorEncode(const Key, Source: string): string;
function XorDecode(const Key, Source: string): string;
