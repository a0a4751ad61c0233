{ Nothing after `implementation` is read while a global property looks for its directives. }
unit settings;
{$mode objfpc}
interface
function GetLevel: string;
property Level: string read GetLevel;
implementation
uses SysUtils;
function GetLevel: string; begin Result := IntToStr(3) end;
end.
