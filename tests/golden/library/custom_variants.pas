{ A variant type of the program's own, with operators and late-bound calls. }
program custom_variants;

{$mode objfpc}{$H+}

uses
  SysUtils, Variants;

type
  TCounterType = class(TInvokeableVariantType)
    procedure Clear(var V: TVarData); override;
    procedure Copy(var Dest: TVarData; const Source: TVarData; const Indirect: Boolean); override;
    procedure Cast(var Dest: TVarData; const Source: TVarData); override;
    procedure CastTo(var Dest: TVarData; const Source: TVarData; const AVarType: TVarType); override;
    procedure BinaryOp(var Left: TVarData; const Right: TVarData; const Operation: TVarOp); override;
    function GetProperty(var Dest: TVarData; const V: TVarData; const Name: string): Boolean; override;
    function SetProperty(var V: TVarData; const Name: string; const Value: TVarData): Boolean; override;
    function DoFunction(var Dest: TVarData; const V: TVarData; const Name: string;
      const Arguments: TVarDataArray): Boolean; override;
  end;

procedure TCounterType.Clear(var V: TVarData);
begin
  V.VType := varEmpty;
end;

procedure TCounterType.Copy(var Dest: TVarData; const Source: TVarData; const Indirect: Boolean);
begin
  Dest := Source;
end;

procedure TCounterType.Cast(var Dest: TVarData; const Source: TVarData);
begin
  Dest.VInteger := Variant(Source);
  Dest.VType := VarType;
end;

procedure TCounterType.CastTo(var Dest: TVarData; const Source: TVarData; const AVarType: TVarType);
begin
  Variant(Dest) := VarAsType(Source.VInteger, AVarType);
end;

procedure TCounterType.BinaryOp(var Left: TVarData; const Right: TVarData; const Operation: TVarOp);
begin
  Inc(Left.VInteger, Right.VInteger);
end;

function TCounterType.GetProperty(var Dest: TVarData; const V: TVarData; const Name: string): Boolean;
begin
  Variant(Dest) := Name + IntToStr(V.VInteger);
  Result := True;
end;

function TCounterType.SetProperty(var V: TVarData; const Name: string; const Value: TVarData): Boolean;
begin
  V.VInteger := Variant(Value);
  Result := True;
end;

function TCounterType.DoFunction(var Dest: TVarData; const V: TVarData; const Name: string;
  const Arguments: TVarDataArray): Boolean;
var
  Index: Integer;
begin
  for Index := 0 to High(Arguments) do
    Write(VarToStr(Variant(Arguments[Index])), ' ');
  Variant(Dest) := Length(Arguments);
  Result := True;
end;

var
  Counters: TCounterType;

function NewCounter(Value: Integer): Variant;
begin
  VarClear(Result);
  TVarData(Result).VType := Counters.VarType;
  TVarData(Result).VInteger := Value;
end;

var
  Counter: Variant;
  Text: string = 'text';
begin
  Counters := TCounterType.Create;
  Counter := NewCounter(5);
  Counter := Counter + NewCounter(2);
  WriteLn(TVarData(Counter).VInteger, ' ', VarToStr(Counter.Size));
  Counter.Size := 9;
  Text := Counter.Apply(1, 2.5, Text, True, Int64(1) shl 40);
  WriteLn(Text, ' ', TVarData(Counter).VInteger);
  VarClear(Counter);
  Counters.Free;
end.
