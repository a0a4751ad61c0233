{ TDataModule: a root component that loads its children when it is made. }

procedure TDataModule.ReadHeight(Reader: TReader);
begin
  FSize.Y := Reader.ReadInteger;
end;

procedure TDataModule.WriteHeight(Writer: TWriter);
begin
  Writer.WriteInteger(FSize.Y);
end;

procedure TDataModule.ReadHorizontalOffset(Reader: TReader);
begin
  FOffset.X := Reader.ReadInteger;
end;

procedure TDataModule.WriteHorizontalOffset(Writer: TWriter);
begin
  Writer.WriteInteger(FOffset.X);
end;

procedure TDataModule.ReadVerticalOffset(Reader: TReader);
begin
  FOffset.Y := Reader.ReadInteger;
end;

procedure TDataModule.WriteVerticalOffset(Writer: TWriter);
begin
  Writer.WriteInteger(FOffset.Y);
end;

procedure TDataModule.ReadWidth(Reader: TReader);
begin
  FSize.X := Reader.ReadInteger;
end;

procedure TDataModule.WriteWidth(Writer: TWriter);
begin
  Writer.WriteInteger(FSize.X);
end;

procedure TDataModule.ReadPPI(Reader: TReader);
begin
  FPixelsPerInch := Reader.ReadInteger;
end;

procedure TDataModule.WritePPI(Writer: TWriter);
begin
  Writer.WriteInteger(FPixelsPerInch);
end;

procedure TDataModule.DoCreate;
begin
  try
    if Assigned(FOnCreate) then FOnCreate(Self);
  except
    if not HandleCreateException then raise;
  end;
end;

procedure TDataModule.DoDestroy;
begin
  try
    if Assigned(FOnDestroy) then FOnDestroy(Self);
  except
    if Assigned(ApplicationHandleException) then ApplicationHandleException(Self);
  end;
end;

procedure TDataModule.DefineProperties(Filer: TFiler);
var
  Before: TDataModule;
  Differs: Boolean;
begin
  inherited DefineProperties(Filer);
  Before := TDataModule(Filer.Ancestor);
  Differs := (Before = nil) or (Before.FSize <> FSize) or (Before.FOffset <> FOffset);
  Filer.DefineProperty('Height', @ReadHeight, @WriteHeight, Differs);
  Filer.DefineProperty('HorizontalOffset', @ReadHorizontalOffset, @WriteHorizontalOffset, Differs);
  Filer.DefineProperty('VerticalOffset', @ReadVerticalOffset, @WriteVerticalOffset, Differs);
  Filer.DefineProperty('Width', @ReadWidth, @WriteWidth, Differs);
  Filer.DefineProperty('PPI', @ReadPPI, @WritePPI, FPixelsPerInch <> 96);
end;

procedure TDataModule.GetChildren(Proc: TGetChildProc; Root: TComponent);
var
  Child: TComponent;
begin
  if Root = Self then
    for Child in Self do
      if not Child.HasParent then Proc(Child);
end;

function TDataModule.HandleCreateException: Boolean;
begin
  Result := Assigned(ApplicationHandleException);
  if Result then ApplicationHandleException(Self);
end;

procedure TDataModule.ReadState(Reader: TReader);
begin
  FOldOrder := False;
  inherited ReadState(Reader);
end;

constructor TDataModule.Create(AOwner: TComponent);
begin
  CreateNew(AOwner);
  if (ClassType = TDataModule) or (csDesigning in ComponentState) then Exit;
  if not InitInheritedComponent(Self, TDataModule) then raise EStreamError.CreateFmt(SErrNoStreaming, [ClassName]);
  if FOldOrder then DoCreate;
end;

constructor TDataModule.CreateNew(AOwner: TComponent);
begin
  CreateNew(AOwner, 0);
end;

constructor TDataModule.CreateNew(AOwner: TComponent; CreateMode: Integer);
begin
  inherited Create(AOwner);
  FPixelsPerInch := 96;
  if Assigned(AddDataModule) and (CreateMode >= 0) then AddDataModule(Self);
end;

destructor TDataModule.Destroy;
begin
  if FOldOrder then DoDestroy;
  if Assigned(RemoveDataModule) then RemoveDataModule(Self);
  inherited Destroy;
end;

procedure TDataModule.AfterConstruction;
begin
  if not FOldOrder then DoCreate;
end;

procedure TDataModule.BeforeDestruction;
begin
  Destroying;
  RemoveFixupReferences(Self, '');
  if not FOldOrder then DoDestroy;
end;
