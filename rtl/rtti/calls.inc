{ Calls that are built at run time. As in FPC on Linux, a manager such as ffi.manager must be installed to make them. }

const
  AllConventions = [Low(TCallConv)..High(TCallConv)];

var
  Managers: TFunctionCallManagerArray;

function ArgumentOf(constref Value: TValue; Flags: TParamFlags): TFunctionCallParameter;
begin
  Result := Default(TFunctionCallParameter);
  Result.ValueRef := Value.GetReferenceToRawData;
  Result.ValueSize := Value.DataSize;
  Result.Info.ParamType := Value.TypeInfo;
  Result.Info.ParamFlags := Flags;
end;

function CallThroughManager(Code: CodePointer; const Arguments: TFunctionCallParameterArray; Convention: TCallConv;
  ResultType: PTypeInfo; IsStatic: Boolean): TValue;
const
  Flags: array[Boolean] of TFunctionCallFlags = ([], [fcfStatic]);
var
  Outcome: TValue;
begin
  if not Assigned(Managers[Convention].Invoke) then raise ENotImplemented.Create(SErrInvokeNotImplemented);
  TValue.Make(nil, ResultType, Outcome);
  Managers[Convention].Invoke(Code, Arguments, Convention, ResultType, Outcome.GetReferenceToRawData, Flags[IsStatic]);
  Result := Outcome;
end;

procedure SetFunctionCallManagers(ACallConvs: TCallConvSet; constref AManagers: TFunctionCallManagerArray);
var
  Convention: TCallConv;
begin
  for Convention in ACallConvs do Managers[Convention] := AManagers[Convention];
end;

procedure SetFunctionCallManagers(ACallConvs: TCallConvSet; constref AManagers: TFunctionCallManagerArray;
  out AOld: TFunctionCallManagerArray);
begin
  AOld := Managers;
  SetFunctionCallManagers(ACallConvs, AManagers);
end;

procedure SetFunctionCallManagers(constref AManagers: TFunctionCallManagerArray; out AOld: TFunctionCallManagerArray);
begin
  SetFunctionCallManagers(AllConventions, AManagers, AOld);
end;

procedure SetFunctionCallManagers(constref AManagers: TFunctionCallManagerArray);
begin
  Managers := AManagers;
end;

procedure SetFunctionCallManager(ACallConv: TCallConv; constref AManager: TFunctionCallManager);
begin
  Managers[ACallConv] := AManager;
end;

procedure SetFunctionCallManager(ACallConv: TCallConv; constref AManager: TFunctionCallManager;
  out AOld: TFunctionCallManager);
begin
  AOld := Managers[ACallConv];
  Managers[ACallConv] := AManager;
end;

procedure SetFunctionCallManager(ACallConvs: TCallConvSet; constref AManager: TFunctionCallManager);
var
  Convention: TCallConv;
begin
  for Convention in ACallConvs do Managers[Convention] := AManager;
end;

procedure SetFunctionCallManager(ACallConvs: TCallConvSet; constref AManager: TFunctionCallManager;
  out AOld: TFunctionCallManagerArray);
begin
  AOld := Managers;
  SetFunctionCallManager(ACallConvs, AManager);
end;

procedure GetFunctionCallManager(ACallConv: TCallConv; out AManager: TFunctionCallManager);
begin
  AManager := Managers[ACallConv];
end;

procedure GetFunctionCallManagers(out AManagers: TFunctionCallManagerArray);
begin
  AManagers := Managers;
end;

procedure GetFunctionCallManagers(ACallConvs: TCallConvSet; out AManagers: TFunctionCallManagerArray);
var
  Convention: TCallConv;
begin
  AManagers := Default(TFunctionCallManagerArray);
  for Convention in ACallConvs do AManagers[Convention] := Managers[Convention];
end;

function Invoke(ACodeAddress: CodePointer; const AArgs: TValueArray; ACallConv: TCallConv; AResultType: PTypeInfo;
  AIsStatic, AIsConstructor: Boolean): TValue;
var
  Arguments: TFunctionCallParameterArray = nil;
  Index: SizeInt;
begin
  if AIsConstructor then raise ENotImplemented.Create(SErrInvokeNotImplemented);
  if not AIsStatic and (AArgs = nil) then raise EInvocationError.Create(SErrMissingSelfParam);
  SetLength(Arguments, Length(AArgs));
  for Index := 0 to High(AArgs) do Arguments[Index] := ArgumentOf(AArgs[Index], []);
  Result := CallThroughManager(ACodeAddress, Arguments, ACallConv, AResultType, AIsStatic);
end;

function CreateCallbackProc(AHandler: TFunctionCallProc; ACallConv: TCallConv;
  AArgs: array of TFunctionCallParameterInfo; AResultType: PTypeInfo; AFlags: TFunctionCallFlags;
  AContext: Pointer): TFunctionCallCallback;
begin
  if not Assigned(Managers[ACallConv].CreateCallbackProc) then raise ENotImplemented.Create(SErrCallbackNotImplemented);
  Result := Managers[ACallConv].CreateCallbackProc(AHandler, ACallConv, AArgs, AResultType, AFlags, AContext);
end;

function CreateCallbackMethod(AHandler: TFunctionCallMethod; ACallConv: TCallConv;
  AArgs: array of TFunctionCallParameterInfo; AResultType: PTypeInfo; AFlags: TFunctionCallFlags;
  AContext: Pointer): TFunctionCallCallback;
begin
  if not Assigned(Managers[ACallConv].CreateCallbackMethod) then
    raise ENotImplemented.Create(SErrCallbackNotImplemented);
  Result := Managers[ACallConv].CreateCallbackMethod(AHandler, ACallConv, AArgs, AResultType, AFlags, AContext);
end;
