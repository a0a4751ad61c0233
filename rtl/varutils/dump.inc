{ Printing a variant, for debugging. }

procedure DumpVariant(var F: Text; const AName: string; const VArgSrc: TVarData);
begin
  WriteLn(F, '---> ', AName, ': type $', HexStr(VArgSrc.VType, 4), ' <---');
  if IsText(VariantValue(VArgSrc)) or
    (VariantValue(VArgSrc).VType in [varSmallInt..varDate, varBoolean, varShortInt..varQWord]) then
    WriteLn(F, '  ', VariantToAnsiString(VArgSrc));
end;

procedure DumpVariant(var F: Text; const VArgSrc: TVarData);
begin
  DumpVariant(F, 'Variant', VArgSrc);
end;

procedure DumpVariant(const AName: string; const VArgSrc: TVarData);
begin
  DumpVariant(Output, AName, VArgSrc);
end;

procedure DumpVariant(const VArgSrc: TVarData);
begin
  DumpVariant(Output, VArgSrc);
end;

procedure DumpVariant(var F: Text; const AName: string; const VSrc: Variant);
begin
  DumpVariant(F, AName, TVarData(VSrc));
end;

procedure DumpVariant(var F: Text; const VSrc: Variant);
begin
  DumpVariant(F, TVarData(VSrc));
end;

procedure DumpVariant(const AName: string; const VSrc: Variant);
begin
  DumpVariant(AName, TVarData(VSrc));
end;

procedure DumpVariant(const VSrc: Variant);
begin
  DumpVariant(TVarData(VSrc));
end;
