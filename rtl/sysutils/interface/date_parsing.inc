{ Text to dates and times. }

function TryStrToDate(const S: string; out Value: TDateTime; const FormatSettings: TFormatSettings): Boolean;
function TryStrToDate(const S: string; out Value: TDateTime): Boolean;
function TryStrToDate(const S: string; out Value: TDateTime; Separator: Char): Boolean;
function TryStrToDate(const S: string; out Value: TDateTime; const UseFormat: string; Separator: Char = #0): Boolean;
function StrToDate(const S: string; FormatSettings: TFormatSettings): TDateTime;
function StrToDate(const S: string): TDateTime;
function StrToDate(const S: string; Separator: Char): TDateTime;
function StrToDate(const S: string; const UseFormat: string; Separator: Char = #0): TDateTime;
function StrToDate(const S: PChar; Len: Integer; const UseFormat: string; Separator: Char = #0): TDateTime;
function StrToDateDef(const S: string; const DefValue: TDateTime): TDateTime;
function StrToDateDef(const S: string; const DefValue: TDateTime; Separator: Char): TDateTime;

function TryStrToTime(const S: string; out Value: TDateTime; const FormatSettings: TFormatSettings): Boolean;
function TryStrToTime(const S: string; out Value: TDateTime): Boolean;
function TryStrToTime(const S: string; out Value: TDateTime; Separator: Char): Boolean;
function StrToTime(const S: string; FormatSettings: TFormatSettings): TDateTime;
function StrToTime(const S: string): TDateTime;
function StrToTime(const S: string; Separator: Char): TDateTime;
function StrToTime(const S: PChar; Len: Integer; Separator: Char = #0): TDateTime;
function StrToTimeDef(const S: string; const DefValue: TDateTime): TDateTime;
function StrToTimeDef(const S: string; const DefValue: TDateTime; Separator: Char): TDateTime;

function TryStrToDateTime(const S: string; out Value: TDateTime; const FormatSettings: TFormatSettings): Boolean;
function TryStrToDateTime(const S: string; out Value: TDateTime): Boolean;
function StrToDateTime(const S: string; const FormatSettings: TFormatSettings): TDateTime;
function StrToDateTime(const S: string): TDateTime;
function StrToDateTimeDef(const S: string; const DefValue: TDateTime): TDateTime;
function StrToDateTimeDef(const S: string; const DefValue: TDateTime; const FormatSettings: TFormatSettings): TDateTime;
