{ Each line of declarations breaks one rule. }
program refused;
{$mode objfpc}
type
  TReversed = 7..1;
  THuge = set of Word;
  TSelf = record inner: TSelf; end;
  TManaged = record case Byte of 0: (s: AnsiString); end;
  TSealed = class sealed end;
  TChild = class(TSealed) end;
  TOrphan = class procedure Act; override; abstract; end;
  TIncomplete = class(TObject, IUnknown) end;
  TOdd = class f: Byte; property P: string read f; end;
  PNowhere = ^TNowhere;
const
  Short: array[0..2] of Byte = (1, 2);
var
  Twice, Twice: Byte;
procedure Promised; forward;
operator + (a, b: Integer): Integer; begin Result := 0; end;
begin
end.
