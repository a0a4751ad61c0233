{ Format into a zero-terminated buffer. }

function StrFmt(Buffer, Fmt: PChar; const Args: array of const): PChar;
begin
  Result := StrLFmt(Buffer, MaxInt, Fmt, Args);
end;

function StrFmt(Buffer, Fmt: PChar; const Args: array of const; const FormatSettings: TFormatSettings): PChar;
begin
  Result := StrLFmt(Buffer, MaxInt, Fmt, Args, FormatSettings);
end;

function StrLFmt(Buffer: PChar; MaxLen: Cardinal; Fmt: PChar; const Args: array of const): PChar;
begin
  Result := StrLFmt(Buffer, MaxLen, Fmt, Args, DefaultFormatSettings);
end;

function StrLFmt(Buffer: PChar; MaxLen: Cardinal; Fmt: PChar; const Args: array of const;
  const FormatSettings: TFormatSettings): PChar;
begin
  Result := StrPLCopy(Buffer, Format(Fmt, Args, FormatSettings), MaxLen);
end;
