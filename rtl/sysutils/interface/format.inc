{ Format for a TextString. }

function TextFormat(const Fmt: TextString; const Args: array of const): TextString;
function TextFormat(const Fmt: TextString; const Args: array of const;
  const FormatSettings: TFormatSettings): TextString;
procedure TextFmtStr(var Res: TextString; const Fmt: TextString; const Args: array of const);
procedure TextFmtStr(var Res: TextString; const Fmt: TextString; const Args: array of const;
  const FormatSettings: TFormatSettings);
function TextFormatBuf(var Buffer; BufLen: Cardinal; const Fmt; FmtLen: Cardinal; const Args: array of const): Cardinal;
function TextFormatBuf(var Buffer; BufLen: Cardinal; const Fmt; FmtLen: Cardinal; const Args: array of const;
  const FormatSettings: TFormatSettings): Cardinal;
