{ A virtual interface, with a function call manager that can build just one signature. }
program VirtualInterface;

{$mode objfpc}
{$H+}

uses
  SysUtils, TypInfo, Rtti;

type
{$M+}
  IScale = interface
    ['{5D1C1F0A-3B7E-4E0B-9C58-6A2F7D0E4B11}']
    function Scale(Factor: LongInt; var Total: LongInt): LongInt;
  end;
{$M-}

  TScaleCallback = class(TFunctionCallCallback)
    function GetCodeAddress: CodePointer; override;
    procedure Answer(Method: TRttiMethod; const Arguments: TValueArray; out Outcome: TValue);
  end;

var
  Handler: TFunctionCallMethod;

function Scale(Face: Pointer; Factor: LongInt; var Total: LongInt): LongInt;
begin
  Handler([@Face, @Factor, @Total], @Result, nil);
end;

function TScaleCallback.GetCodeAddress: CodePointer;
begin
  Result := @Scale;
end;

procedure TScaleCallback.Answer(Method: TRttiMethod; const Arguments: TValueArray; out Outcome: TValue);
begin
  WriteLn(Method.Name, ' with ', Length(Arguments), ' values');
  Outcome := Arguments[2].AsInteger;
  Arguments[2] := LongInt(Arguments[1].AsInteger * Arguments[2].AsInteger);
end;

function Build(AHandler: TFunctionCallMethod; Convention: TCallConv; Parameters: array of TFunctionCallParameterInfo;
  ResultType: PTypeInfo; Flags: TFunctionCallFlags; Context: Pointer): TFunctionCallCallback;
begin
  Handler := AHandler;
  Result := TScaleCallback.Create;
end;

procedure Use(Answerer: TScaleCallback);
var
  Scaler: IScale;
  Total: LongInt = 7;
begin
  Scaler := TVirtualInterface.Create(TypeInfo(IScale), @Answerer.Answer) as IScale;
  WriteLn(Scaler.Scale(6, Total));
  WriteLn(Total, ' ', Supports(Scaler, IScale));
end;

var
  Manager: TFunctionCallManager;
  Answerer: TScaleCallback;

begin
  Answerer := TScaleCallback.Create;
  try
    Use(Answerer);
  except
    on ENotImplemented do
      WriteLn('no manager');
  end;
  Manager := Default(TFunctionCallManager);
  Manager.CreateCallbackMethod := @Build;
  SetFunctionCallManager([Low(TCallConv)..High(TCallConv)], Manager);
  Use(Answerer);
  Answerer.Free;
end.
