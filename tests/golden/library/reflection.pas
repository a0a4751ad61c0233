{ Rtti: properties as objects, values of any type, and the signatures of routines. }
program reflection;

{$mode objfpc}{$H+}

uses
  SysUtils, Classes, TypInfo, Rtti;

type
  {$M+}
  IShape = interface
    ['{11111111-2222-3333-4444-555555555555}']
    function Scaled(const Name: string; var Factor: Double): Integer;
    procedure Reset;
  end;
  {$M-}
  TCallback = function(A: Byte; out B: string): Boolean of object;

  TSample = class(TComponent)
  private
    FRatio: Double;
    FAlignment: TAlignment;
  published
    property Ratio: Double read FRatio write FRatio;
    property Alignment: TAlignment read FAlignment write FAlignment;
  end;

var
  Context: TRttiContext;
  Each: TRttiProperty;
  Method: TRttiMethod;
  Parameter: TRttiParameter;
  Sample: TSample;
  Value: TValue;
  Words: TStringArray;
begin
  Context := TRttiContext.Create;
  Sample := TSample.Create(nil);
  with Context.GetType(TSample) do
  begin
    GetProperty('Tag').SetValue(Sample, -5);
    GetProperty('Name').SetValue(Sample, 'One');
    GetProperty('Ratio').SetValue(Sample, Double(1.5));
    for Each in GetProperties do
      if Each.Name <> 'Tag' then
        WriteLn(Each.Name, ' ', Each.PropertyType.Name, ' ', Each.IsWritable, ' ', Each.GetValue(Sample).Kind);
    WriteLn(BaseType.Name, GetProperty('Ratio').GetValue(Sample).AsExtended: 4: 1, GetProperty('Tag').GetValue(Sample).ToString,
      GetProperty('Name').GetValue(Sample).AsString, GetProperty('Alignment').GetValue(Sample).AsOrdinal);
  end;
  Sample.Free;
  Words := ['a', 'b'];
  Value := TValue.specialize From<TStringArray>(Words);
  Value.SetArrayElement(0, 'z');
  WriteLn(Value.GetArrayLength, Value.GetArrayElement(1).AsString, Words[0], Value.IsOrdinal, TValue.Empty.IsEmpty);
  for Method in Context.GetType(TypeInfo(IShape)).GetMethods do
    WriteLn(Method.ToString, ' ', Method.VirtualIndex);
  for Parameter in (Context.GetType(TypeInfo(TCallback)) as TRttiMethodType).GetParameters do
    WriteLn(Parameter.ToString);
  Context.Free;
end.
