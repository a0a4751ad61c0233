{ Format into a zero-terminated buffer. }

function StrFmt(Buffer, Fmt: PChar; const Args: array of const): PChar;
function StrFmt(Buffer, Fmt: PChar; const Args: array of const; const FormatSettings: TFormatSettings): PChar;
function StrLFmt(Buffer: PChar; MaxLen: Cardinal; Fmt: PChar; const Args: array of const): PChar;
function StrLFmt(Buffer: PChar; MaxLen: Cardinal; Fmt: PChar; const Args: array of const;
  const FormatSettings: TFormatSettings): PChar;
