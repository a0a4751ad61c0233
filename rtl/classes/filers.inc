{ What readers and writers of components share, and the formats that they work through. }

procedure TFiler.SetRoot(ARoot: TComponent);
begin
  FRoot := ARoot;
end;

procedure TAbstractObjectReader.FlushBuffer;
begin
end;

procedure TAbstractObjectWriter.FlushBuffer;
begin
end;
