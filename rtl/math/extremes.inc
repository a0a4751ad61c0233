{ The least and the greatest of several values of type Number. }

function MinValue(const Data: PNumber; const N: Integer): Number;
var
  Index: SizeInt;
begin
  Result := Data[0];
  for Index := 1 to N - 1 do Result := Min(Data[Index], Result);
end;

function MaxValue(const Data: PNumber; const N: Integer): Number;
var
  Index: SizeInt;
begin
  Result := Data[0];
  for Index := 1 to N - 1 do Result := Max(Data[Index], Result);
end;

function MinValue(const Data: array of Number): Number;
begin
  Result := MinValue(PNumber(@Data), Length(Data));
end;

function MaxValue(const Data: array of Number): Number;
begin
  Result := MaxValue(PNumber(@Data), Length(Data));
end;
