{ Forms that look harmless, and that FPC refuses too. }
program refused_forms;
{$mode objfpc}{$modeswitch nestedprocvars}

type
  TPair = record a, b: LongInt end;
  TDay = (Monday, Tuesday, Wednesday);
  TPlain = procedure;
  TNested = procedure is nested;
var
  p: Pointer;
  pair: TPair;
  early: Monday..Tuesday;
  plain: TPlain;
  nested: TNested;
  item: TObject;
  n: LongInt;
  wide: WideChar;
  id: TGuid;
begin
  p := nil + 1;
  pair := TPair(1);
  early := Wednesday;
  nested := plain;
  item := TObject(Word(n));
  Byte(n) := 1;
  if item = p then;
  if 'a' in [wide] then;
  id := '{00112233-4455-6677-8899-AABBCCDDEEFF}';
end.
