{ The methods of the Boolean type Subject. }

class function SubjectHelper.Parse(const S: string): Boolean;
begin
  Result := StrToBool(S);
end;

class function SubjectHelper.TryToParse(const S: string; out AValue: Boolean): Boolean;
begin
  Result := TryStrToBool(S, AValue);
end;

class function SubjectHelper.Size: Integer;
begin
  Result := SizeOf(Subject);
end;

class function SubjectHelper.ToString(const AValue: Boolean; UseBoolStrs: TUseBoolStrs): string;
begin
  Result := BoolToStr(AValue, UseBoolStrs = TUseBoolStrs.True);
end;

function SubjectHelper.ToString(UseBoolStrs: TUseBoolStrs): string;
begin
  Result := BoolToStr(Self, UseBoolStrs = TUseBoolStrs.True);
end;

function SubjectHelper.ToInteger: Integer;
begin
  Result := Integer(Self);
end;
