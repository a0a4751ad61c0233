{ Zero-terminated strings of TextChar. }

function StrLen(P: PTextChar): SizeInt; overload;
function StrEnd(P: PTextChar): PTextChar; overload;
function StrPas(Str: PTextChar): TextString; overload;
function StrMove(Dest, Source: PTextChar; L: SizeInt): PTextChar; overload;
function StrCopy(Dest, Source: PTextChar): PTextChar; overload;
function StrECopy(Dest, Source: PTextChar): PTextChar; overload;
function StrLCopy(Dest, Source: PTextChar; MaxLen: SizeInt): PTextChar; overload;
function StrPCopy(Dest: PTextChar; const Source: TextString): PTextChar; overload;
function StrPLCopy(Dest: PTextChar; const Source: TextString; MaxLen: SizeUInt): PTextChar; overload;
function StrCat(Dest, Source: PTextChar): PTextChar; overload;
function StrLCat(Dest, Source: PTextChar; L: SizeInt): PTextChar; overload;
function StrComp(Str1, Str2: PTextChar): SizeInt; overload;
function StrIComp(Str1, Str2: PTextChar): SizeInt; overload;
function StrLComp(Str1, Str2: PTextChar; L: SizeInt): SizeInt; overload;
function StrLIComp(Str1, Str2: PTextChar; L: SizeInt): SizeInt; overload;
function StrScan(P: PTextChar; C: TextChar): PTextChar; overload;
function StrRScan(P: PTextChar; C: TextChar): PTextChar; overload;
function StrPos(Str1, Str2: PTextChar): PTextChar; overload;
function StrLower(P: PTextChar): PTextChar; overload;
function StrUpper(P: PTextChar): PTextChar; overload;
{ The block remembers its size in the Cardinal before the characters. }
function TextAlloc(Size: Cardinal): PTextChar;
function StrBufSize(Str: PTextChar): Cardinal; overload;
procedure StrDispose(Str: PTextChar); overload;
function StrNew(P: PTextChar): PTextChar; overload;
