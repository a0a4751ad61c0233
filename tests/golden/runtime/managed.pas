program managed;
{$mode objfpc}{$H+}{$modeswitch advancedrecords}
type
  TTracked = class(TInterfacedObject)
    Number: Integer;
    destructor Destroy; override;
  end;
  TPair = record Name: string; Item: IUnknown; end;
  TMany = record A, B, C, D, E: string; end;
  TCounted = record
    Id: Integer;
    class operator Initialize(var R: TCounted);
    class operator Finalize(var R: TCounted);
  end;

class operator TCounted.Initialize(var R: TCounted); begin R.Id := 7; Write('init '); end;
class operator TCounted.Finalize(var R: TCounted); begin Write('final', R.Id, ' '); end;
destructor TTracked.Destroy; begin Write('free', Number, ' '); inherited; end;

function Make(Number: Integer): IUnknown;
var Instance: TTracked;
begin
  Instance := TTracked.Create;
  Instance.Number := Number;
  Result := Instance;
end;

function Text(N: Integer): string; begin Str(N, Result); end;
procedure Throw(const S: string); begin raise TObject.Create; end;

var Global: IUnknown;

procedure Lifetimes;
var Local: IUnknown;
begin
  Local := Make(1); Local := nil; Write('a ');
  Global := Make(2); Global := nil; Write('b ');
  Make(3); Write('c ');
end;

procedure Unwinds(Parameter: IUnknown; Words: array of string);
var Pair: TPair; Many: TMany; List: array of string; Counted: TCounted;
begin
  Pair.Name := Text(1); Pair.Item := Make(4);
  Many.E := Text(2);
  List := [Text(3), Words[0]];
  Counted.Id := 8;
  Throw(Text(4) + List[1] + Many.E);
end;

procedure Copies;
var A, B: TPair; S, T: string;
begin
  A.Name := Text(12); A.Item := Make(5);
  B := A; A := A; A := Default(TPair);
  Write(B.Name, ' ');
  S := Text(56); T := S; T[1] := 'x'; Inc(T[2]);
  S := S + S; S := 'p' + S + T + 'q'; S := S + T[1];
  Write(S, ' ');
end;

procedure Catches;
begin
  try Unwinds(Make(6), [Text(5)]) except Write('caught ') end;
end;

procedure Run;
begin
  Lifetimes; WriteLn;
  Catches; WriteLn;
  Copies; WriteLn;
end;

var Before: PtrUInt;
begin
  Before := GetFPCHeapStatus.CurrHeapUsed;
  Run;
  WriteLn('leaked ', GetFPCHeapStatus.CurrHeapUsed - Before);
end.
