{ FormatFloat: numbers laid out by a picture such as '#,##0.00;(0.00)'. }

function FormatFloat(const Format: string; Value: Extended): string;
function FormatFloat(const Format: string; Value: Extended; const FormatSettings: TFormatSettings): string;
function FormatCurr(const Format: string; Value: Currency): string;
function FormatCurr(const Format: string; Value: Currency; const FormatSettings: TFormatSettings): string;
function FloatToTextFmt(Buffer: PChar; Value: Extended; Format: PChar): Integer;
function FloatToTextFmt(Buffer: PChar; Value: Extended; Format: PChar; FormatSettings: TFormatSettings): Integer;
