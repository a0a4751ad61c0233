{ Routines that are built at run time, and pass their arguments to a handler as values. }

{ An open array is followed by its highest index. An untyped argument is given as its address. }
function TMethodImplementation.ValueOfArgument(const Arguments: specialize TArray<Pointer>; Index: SizeInt): TValue;
begin
  with FParameters[Index] do
    if pfArray in ParamFlags then
      TValue.MakeOpenArray(Arguments[Index], PSizeInt(Arguments[Index + 1])^ + 1, ParamType, Result)
    else if ParamType = nil then TValue.Make(@Arguments[Index], TypeInfo(Pointer), Result)
    else TValue.Make(Arguments[Index], ParamType, Result);
end;

{ What the handler leaves in the values of var and out parameters goes back to the caller's variables. }
procedure TMethodImplementation.Handle(const Arguments: specialize TArray<Pointer>; Outcome, Context: Pointer);
var
  Values: TValueArray = nil;
  Returned: TValue;
  Index, Next: SizeInt;
begin
  for Index := 0 to High(FParameters) do
    if not (pfHigh in FParameters[Index].ParamFlags) then Insert(ValueOfArgument(Arguments, Index), Values, Length(Values));
  if Assigned(FMethod) then FMethod(FUserData, Values, Returned) else FProc(FUserData, Values, Returned);
  Next := 0;
  for Index := 0 to High(FParameters) do
    with FParameters[Index] do
      if not (pfHigh in ParamFlags) then
      begin
        if (ParamFlags * [pfVar, pfOut] <> []) and (ParamType <> nil) then Values[Next].ExtractRawData(Arguments[Index]);
        Inc(Next);
      end;
  if (FResultType <> nil) and (Returned.TypeInfo <> nil) then Returned.ExtractRawData(Outcome);
end;

function TMethodImplementation.GetCodeAddress: CodePointer;
begin
  Result := FCallback.CodeAddress;
end;

destructor TMethodImplementation.Destroy;
begin
  FCallback.Free;
  inherited Destroy;
end;

function TRttiSignature.Implement(UserData: Pointer; Method: TMethodImplementationCallbackMethod;
  Proc: TMethodImplementationCallbackProc): TMethodImplementation;
var
  Each: TRttiParameter;
  Info: TFunctionCallParameterInfo;
  Flags: TFunctionCallFlags = [fcfStatic];
begin
  if not Assigned(Method) and not Assigned(Proc) then raise EArgumentNilException.Create(SErrCallbackHandlerNil);
  Result := TMethodImplementation.Create;
  Result.FResultType := ResultType;
  Result.FUserData := UserData;
  Result.FMethod := Method;
  Result.FProc := Proc;
  Info.ParaLocs := nil;
  for Each in Parameters do
  begin
    Info.ParamType := Each.FType;
    Info.ParamFlags := Each.Flags;
    if pfSelf in Each.Flags then
    begin
      Flags := [];
      if Info.ParamType = nil then Info.ParamType := TypeInfo(Pointer);
    end;
    if not (pfResult in Each.Flags) then Insert(Info, Result.FParameters, Length(Result.FParameters));
  end;
  try
    Result.FCallback := CreateCallbackMethod(@Result.Handle, Convention, Result.FParameters, ResultType, Flags, nil);
  except
    Result.Free;
    raise;
  end;
end;

function TRttiMethod.CreateImplementation(AUserData: Pointer;
  ACallback: TMethodImplementationCallbackMethod): TMethodImplementation;
begin
  Result := FSignature.Implement(AUserData, ACallback, nil);
end;

function TRttiMethod.CreateImplementation(AUserData: Pointer;
  ACallback: TMethodImplementationCallbackProc): TMethodImplementation;
begin
  Result := FSignature.Implement(AUserData, nil, ACallback);
end;

function TRttiInvokableType.CreateImplementation(ACallback: TCallbackMethod): TMethodImplementation;
begin
  Result := FSignature.Implement(Self, TMethodImplementationCallbackMethod(ACallback), nil);
end;

function TRttiInvokableType.CreateImplementation(ACallback: TCallbackProc): TMethodImplementation;
begin
  Result := FSignature.Implement(Self, nil, TMethodImplementationCallbackProc(ACallback));
end;
