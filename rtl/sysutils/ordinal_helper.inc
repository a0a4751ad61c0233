{ The methods of the integer type Subject. }

class function SubjectHelper.Parse(const AString: string): Subject;
begin
  if not TryParse(AString, Result) then ConvertError(SInvalidInteger, AString);
end;

class function SubjectHelper.TryParse(const AString: string; out AValue: Subject): Boolean;
var
  ErrorAt: Integer;
begin
  Val(AString, AValue, ErrorAt);
  Result := ErrorAt = 0;
end;

class function SubjectHelper.Size: Integer;
begin
  Result := SizeOf(Subject);
end;

class function SubjectHelper.ToString(const AValue: Subject): string;
begin
  Result := IntToStr(AValue);
end;

function SubjectHelper.ToString: string;
begin
  Result := IntToStr(Self);
end;

function SubjectHelper.ToBoolean: Boolean;
begin
  Result := Self <> 0;
end;

function SubjectHelper.ToSingle: Single;
begin
  Result := Self;
end;

function SubjectHelper.ToDouble: Double;
begin
  Result := Self;
end;

function SubjectHelper.ToExtended: Extended;
begin
  Result := Self;
end;

function SubjectHelper.ToBinString: string;
begin
  Result := BinStr(QWord(Unsigned(Self)), 8 * SizeOf(Subject));
end;

function SubjectHelper.ToHexString: string;
begin
  Result := ToHexString(2 * SizeOf(Subject));
end;

function SubjectHelper.ToHexString(const AMinDigits: Integer): string;
begin
  Result := IntToHex(QWord(Unsigned(Self)), AMinDigits);
end;

function SubjectHelper.SetBit(const Index: BitIndex): Subject;
begin
  Self := Self or Subject(Unsigned(1) shl Index);
  Result := Self;
end;

function SubjectHelper.ClearBit(const Index: BitIndex): Subject;
begin
  Self := Self and not Subject(Unsigned(1) shl Index);
  Result := Self;
end;

function SubjectHelper.ToggleBit(const Index: BitIndex): Subject;
begin
  Self := Self xor Subject(Unsigned(1) shl Index);
  Result := Self;
end;

function SubjectHelper.TestBit(const Index: BitIndex): Boolean;
begin
  Result := Odd(Unsigned(Self) shr Index);
end;
