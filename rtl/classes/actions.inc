{ Actions, and the links through which their clients follow them. }

procedure TBasicActionLink.AssignClient(AClient: TObject);
begin
end;

procedure TBasicActionLink.Change;
begin
  if Assigned(FOnChange) then FOnChange(FAction);
end;

function TBasicActionLink.IsOnExecuteLinked: Boolean;
begin
  Result := True;
end;

procedure TBasicActionLink.SetAction(Value: TBasicAction);
begin
  if Value = FAction then Exit;
  if FAction <> nil then FAction.UnRegisterChanges(Self);
  if Value <> nil then Value.RegisterChanges(Self);
end;

procedure TBasicActionLink.SetOnExecute(Value: TNotifyEvent);
begin
end;

constructor TBasicActionLink.Create(AClient: TObject);
begin
  AssignClient(AClient);
end;

destructor TBasicActionLink.Destroy;
begin
  if FAction <> nil then FAction.UnRegisterChanges(Self);
end;

function TBasicActionLink.Execute(AComponent: TComponent): Boolean;
begin
  FAction.ActionComponent := AComponent;
  try
    Result := FAction.Execute;
  finally
    if FAction <> nil then FAction.ActionComponent := nil;
  end;
end;

function TBasicActionLink.Update: Boolean;
begin
  Result := FAction.Update;
end;

procedure TBasicAction.Change;
begin
  if Assigned(FOnChange) then FOnChange(Self);
end;

procedure TBasicAction.SetOnExecute(Value: TNotifyEvent);
var
  Client: Pointer;
begin
  if CompareMem(@TMethod(Value), @TMethod(FOnExecute), SizeOf(TMethod)) then Exit;
  for Client in FClients do TBasicActionLink(Client).SetOnExecute(Value);
  FOnExecute := Value;
  Change;
end;

constructor TBasicAction.Create(AOwner: TComponent);
begin
  inherited Create(AOwner);
  FClients := TFPList.Create;
end;

destructor TBasicAction.Destroy;
begin
  inherited Destroy;
  while (FClients <> nil) and (FClients.Count > 0) do UnRegisterChanges(TBasicActionLink(FClients.Last));
  FClients.Free;
end;

function TBasicAction.HandlesTarget(Target: TObject): Boolean;
begin
  Result := False;
end;

procedure TBasicAction.UpdateTarget(Target: TObject);
begin
end;

procedure TBasicAction.ExecuteTarget(Target: TObject);
begin
end;

function TBasicAction.Execute: Boolean;
begin
  Result := Assigned(FOnExecute);
  if Result then FOnExecute(Self);
end;

function TBasicAction.Update: Boolean;
begin
  Result := Assigned(FOnUpdate);
  if Result then FOnUpdate(Self);
end;

procedure TBasicAction.RegisterChanges(Value: TBasicActionLink);
begin
  Value.FAction := Self;
  FClients.Add(Value);
end;

procedure TBasicAction.UnRegisterChanges(Value: TBasicActionLink);
begin
  if FClients.Remove(Value) >= 0 then Value.FAction := nil;
end;
