{ Printing a variant, for debugging. }

procedure DumpVariant(var F: Text; const AName: string; const VArgSrc: TVarData);
procedure DumpVariant(var F: Text; const VArgSrc: TVarData);
procedure DumpVariant(const AName: string; const VArgSrc: TVarData);
procedure DumpVariant(const VArgSrc: TVarData);
procedure DumpVariant(var F: Text; const AName: string; const VSrc: Variant);
procedure DumpVariant(var F: Text; const VSrc: Variant);
procedure DumpVariant(const AName: string; const VSrc: Variant);
procedure DumpVariant(const VSrc: Variant);
