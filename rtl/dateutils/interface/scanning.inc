{ ScanDateTime: the reverse of FormatDateTime. }

function ScanDateTime(const Pattern, S: string; const Fmt: TFormatSettings; StartPos: Integer = 1): TDateTime; overload;
function ScanDateTime(const Pattern, S: string; StartPos: Integer = 1): TDateTime; overload;
