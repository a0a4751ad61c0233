{ Positions in a TextString, and in a list of them. }

function PosEx(const SubStr, S: TextString; Offset: SizeUInt): SizeInt;
function PosEx(const SubStr, S: TextString): SizeInt;
function PosEx(C: TextChar; const S: TextString; Offset: SizeUInt): SizeInt;
function RPos(C: TextChar; const S: TextString): SizeInt; overload;
function RPos(const SubStr, Source: TextString): SizeInt; overload;
function RPosEx(C: TextChar; const S: TextString; Offs: Cardinal): SizeInt; overload;
{ The match ends at Offs or before. }
function RPosEx(const SubStr, Source: TextString; Offs: Cardinal): SizeInt; overload;
function IndexStr(const AText: TextString; const AValues: array of TextString): Integer;
function IndexText(const AText: TextString; const AValues: array of TextString): Integer;
function MatchStr(const AText: TextString; const AValues: array of TextString): Boolean;
function MatchText(const AText: TextString; const AValues: array of TextString): Boolean;
operator in(const AText: TextString; const AValues: array of TextString): Boolean;
function LeftStr(const AText: TextString; const ACount: SizeInt): TextString;
function RightStr(const AText: TextString; const ACount: SizeInt): TextString;
function MidStr(const AText: TextString; const AStart, ACount: SizeInt): TextString;
