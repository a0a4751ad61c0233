{ Trimming and replacing in a TextString. }

function Trim(const S: TextString): TextString; overload;
function TrimLeft(const S: TextString): TextString; overload;
function TrimRight(const S: TextString): TextString; overload;
function TextReplace(const S, OldPattern, NewPattern: TextString; Flags: TReplaceFlags;
  out ACount: Integer): TextString; overload;
function TextReplace(const S, OldPattern, NewPattern: TextString; Flags: TReplaceFlags): TextString; overload;
