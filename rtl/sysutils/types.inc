{ Small types and routines that belong to no larger topic. }

procedure FreeAndNil(var Obj);
var
  Instance: TObject;
begin
  Instance := TObject(Obj);
  TObject(Obj) := nil;
  Instance.Free;
end;

procedure FreeMemAndNil(var P);
begin
  FreeMem(Pointer(P));
  Pointer(P) := nil;
end;

function CompareMem(P1, P2: Pointer; Length: PtrUInt): Boolean;
begin
  Result := (P1 = P2) or (CompareByte(P1^, P2^, Length) = 0);
end;

function CompareMemRange(P1, P2: Pointer; Length: PtrUInt): Integer;
begin
  Result := CompareByte(P1^, P2^, Length);
end;

generic function IfThen<T>(Val: Boolean; const IfTrue: T; const IfFalse: T): T;
begin
  if Val then Result := IfTrue else Result := IfFalse;
end;

procedure ConvertError(const Pattern, Text: string); noreturn;
begin
  raise EConvertError.Create(StringReplace(Pattern, '%s', Text, []));
end;

function Smaller(A, B: SizeInt): SizeInt; inline;
begin
  if A < B then Result := A else Result := B;
end;

function Larger(A, B: SizeInt): SizeInt; inline;
begin
  if A > B then Result := A else Result := B;
end;

function Order(A, B: SizeInt): Integer; inline;
begin
  Result := Ord(A > B) - Ord(A < B);
end;
