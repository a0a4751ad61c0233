{ An object that implements an interface which is chosen at run time. }

function QueryFace(var Face: TVirtualInterface.TFace; constref Guid: TGUID; out Found): LongInt; cdecl;
begin
  Result := Face.Owner.QueryInterface(Guid, Found);
end;

function HoldFace(var Face: TVirtualInterface.TFace): LongInt; cdecl;
begin
  Result := Face.Owner._AddRef;
end;

function ReleaseFace(var Face: TVirtualInterface.TFace): LongInt; cdecl;
begin
  Result := Face.Owner._Release;
end;

constructor TVirtualInterface.Create(APIID: PTypeInfo; AInvokeEvent: TVirtualInterfaceInvokeEvent);
var
  Method: TRttiMethod;
  Built: TMethodImplementation;
  Code: CodePointer;
begin
  if (APIID = nil) or (APIID^.Kind <> tkInterface) then
    raise EArgumentException.Create('A virtual interface needs the type of a COM interface');
  FGuid := GetTypeData(APIID)^.GUID;
  FOnInvoke := AInvokeEvent;
  FTable := [@QueryFace, @HoldFace, @ReleaseFace];
  SetLength(FTable, MethodCountOf(APIID));
  for Method in Describe(APIID).GetMethods do
    if FTable[Method.VirtualIndex] = nil then
    begin
      Built := Method.CreateImplementation(Method, @Handle);
      Insert(Built, FImplementations, Length(FImplementations));
      FTable[Method.VirtualIndex] := Built.CodeAddress;
    end;
  for Code in FTable do
    if Code = nil then
      raise EInsufficientRtti.CreateFmt('The interface %s, or one that it extends, was not compiled with $M+', [APIID^.Name]);
  FFace.Table := PCodePointer(FTable);
  FFace.Owner := Self;
end;

destructor TVirtualInterface.Destroy;
var
  Each: TMethodImplementation;
begin
  for Each in FImplementations do Each.Free;
  inherited Destroy;
end;

function TVirtualInterface.QueryInterface(constref AIID: TGUID; out AObj): LongInt; cdecl;
begin
  if not IsEqualGUID(AIID, FGuid) then Exit(inherited QueryInterface(AIID, AObj));
  Pointer(AObj) := @FFace;
  _AddRef;
  Result := S_OK;
end;

procedure TVirtualInterface.Handle(Method: Pointer; const AArgs: TValueArray; out AResult: TValue);
begin
  if Assigned(FOnInvoke) then FOnInvoke(TRttiMethod(Method), AArgs, AResult) else AResult := TValue.Empty;
end;
