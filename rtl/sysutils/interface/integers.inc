{ Integers and Booleans to text and back. }

function IntToStr(Value: LongInt): string; inline;
function IntToStr(Value: Int64): string;
function IntToStr(Value: QWord): string;
function UIntToStr(Value: QWord): string; inline;
function UIntToStr(Value: Cardinal): string; inline;
function IntToHex(Value: LongInt; Digits: Integer): string;
function IntToHex(Value: Int64; Digits: Integer): string;
function IntToHex(Value: QWord; Digits: Integer): string;
function IntToHex(Value: Int8): string;
function IntToHex(Value: UInt8): string;
function IntToHex(Value: Int16): string;
function IntToHex(Value: UInt16): string;
function IntToHex(Value: Int32): string;
function IntToHex(Value: UInt32): string;
function IntToHex(Value: Int64): string;
function IntToHex(Value: UInt64): string;

function TryStrToInt(const S: string; out I: LongInt): Boolean;
function TryStrToInt64(const S: string; out I: Int64): Boolean;
function TryStrToQWord(const S: string; out Q: QWord): Boolean;
function TryStrToDWord(const S: string; out D: DWord): Boolean;
function TryStrToUInt(const S: string; out C: Cardinal): Boolean;
function TryStrToUInt64(const S: string; out U: UInt64): Boolean;
function StrToInt(const S: string): LongInt;
function StrToIntDef(const S: string; Default: LongInt): LongInt;
function StrToInt64(const S: string): Int64;
function StrToInt64Def(const S: string; Default: Int64): Int64;
function StrToDWord(const S: string): DWord;
function StrToDWordDef(const S: string; Default: DWord): DWord;
function StrToQWord(const S: string): QWord;
function StrToQWordDef(const S: string; Default: QWord): QWord;
function StrToUInt(const S: string): Cardinal;
function StrToUIntDef(const S: string; Default: Cardinal): Cardinal;
function StrToUInt64(const S: string): UInt64;
function StrToUInt64Def(const S: string; Default: UInt64): UInt64;
function BCDToInt(Value: Integer): Integer;

function BoolToStr(B: Boolean; UseBoolStrs: Boolean = False): string;
function BoolToStr(B: Boolean; const TrueS, FalseS: string): string;
function TryStrToBool(const S: string; out Value: Boolean): Boolean;
function TryStrToBool(const S: string; out Value: Boolean; const FormatSettings: TFormatSettings): Boolean;
function StrToBool(const S: string): Boolean;
function StrToBool(const S: string; const FormatSettings: TFormatSettings): Boolean;
function StrToBoolDef(const S: string; Default: Boolean): Boolean;
function StrToBoolDef(const S: string; Default: Boolean; const FormatSettings: TFormatSettings): Boolean;
