{ TCharacter: the same routines, as class methods. }

class function TCharacter.IsSurrogatePair(const First, Second: UnicodeChar): Boolean;
begin
  Result := Character.IsSurrogatePair(First, Second);
end;

class function TCharacter.IsSurrogatePair(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsSurrogatePair(S, Index);
end;

class function TCharacter.IsSurrogate(C: UnicodeChar): Boolean;
begin
  Result := Character.IsSurrogate(C);
end;

class function TCharacter.IsSurrogate(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsSurrogate(S, Index);
end;

class function TCharacter.IsHighSurrogate(C: UnicodeChar): Boolean;
begin
  Result := Character.IsHighSurrogate(C);
end;

class function TCharacter.IsHighSurrogate(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsHighSurrogate(S, Index);
end;

class function TCharacter.IsLowSurrogate(C: UnicodeChar): Boolean;
begin
  Result := Character.IsLowSurrogate(C);
end;

class function TCharacter.IsLowSurrogate(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsLowSurrogate(S, Index);
end;

class function TCharacter.ConvertFromUtf32(C: UCS4Char): UnicodeString;
begin
  Result := Character.ConvertFromUtf32(C);
end;

class function TCharacter.ConvertToUtf32(const First, Second: UnicodeChar): UCS4Char;
begin
  Result := Character.ConvertToUtf32(First, Second);
end;

class function TCharacter.ConvertToUtf32(const S: UnicodeString; Index: Integer;
  out Size: Integer): UCS4Char;
begin
  Result := Character.ConvertToUtf32(S, Index, Size);
end;

class function TCharacter.ConvertToUtf32(const S: UnicodeString; Index: Integer): UCS4Char;
begin
  Result := Character.ConvertToUtf32(S, Index);
end;

class function TCharacter.GetUnicodeCategory(C: UnicodeChar): TUnicodeCategory;
begin
  Result := Character.GetUnicodeCategory(C);
end;

class function TCharacter.GetUnicodeCategory(const S: UnicodeString;
  Index: Integer): TUnicodeCategory;
begin
  Result := Character.GetUnicodeCategory(S, Index);
end;

class function TCharacter.GetNumericValue(C: UnicodeChar): Double;
begin
  Result := Character.GetNumericValue(C);
end;

class function TCharacter.GetNumericValue(const S: UnicodeString; Index: Integer): Double;
begin
  Result := Character.GetNumericValue(S, Index);
end;

class function TCharacter.IsWhiteSpace(C: UnicodeChar): Boolean;
begin
  Result := Character.IsWhiteSpace(C);
end;

class function TCharacter.IsWhiteSpace(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsWhiteSpace(S, Index);
end;

class function TCharacter.IsControl(C: UnicodeChar): Boolean;
begin
  Result := Character.IsControl(C);
end;

class function TCharacter.IsControl(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsControl(S, Index);
end;

class function TCharacter.IsDigit(C: UnicodeChar): Boolean;
begin
  Result := Character.IsDigit(C);
end;

class function TCharacter.IsDigit(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsDigit(S, Index);
end;

class function TCharacter.IsLower(C: UnicodeChar): Boolean;
begin
  Result := Character.IsLower(C);
end;

class function TCharacter.IsLower(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsLower(S, Index);
end;

class function TCharacter.IsUpper(C: UnicodeChar): Boolean;
begin
  Result := Character.IsUpper(C);
end;

class function TCharacter.IsUpper(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsUpper(S, Index);
end;

class function TCharacter.IsLetter(C: UnicodeChar): Boolean;
begin
  Result := Character.IsLetter(C);
end;

class function TCharacter.IsLetter(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsLetter(S, Index);
end;

class function TCharacter.IsLetterOrDigit(C: UnicodeChar): Boolean;
begin
  Result := Character.IsLetterOrDigit(C);
end;

class function TCharacter.IsLetterOrDigit(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsLetterOrDigit(S, Index);
end;

class function TCharacter.IsNumber(C: UnicodeChar): Boolean;
begin
  Result := Character.IsNumber(C);
end;

class function TCharacter.IsNumber(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsNumber(S, Index);
end;

class function TCharacter.IsPunctuation(C: UnicodeChar): Boolean;
begin
  Result := Character.IsPunctuation(C);
end;

class function TCharacter.IsPunctuation(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsPunctuation(S, Index);
end;

class function TCharacter.IsSeparator(C: UnicodeChar): Boolean;
begin
  Result := Character.IsSeparator(C);
end;

class function TCharacter.IsSeparator(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsSeparator(S, Index);
end;

class function TCharacter.IsSymbol(C: UnicodeChar): Boolean;
begin
  Result := Character.IsSymbol(C);
end;

class function TCharacter.IsSymbol(const S: UnicodeString; Index: Integer): Boolean;
begin
  Result := Character.IsSymbol(S, Index);
end;

class function TCharacter.ToLower(C: UnicodeChar): UnicodeChar;
begin
  Result := Character.ToLower(C);
end;

class function TCharacter.ToLower(const S: UnicodeString;
  const Options: TCharacterOptions): UnicodeString;
begin
  Result := Character.ToLower(S, Options);
end;

class function TCharacter.ToLower(const S: UnicodeString): UnicodeString;
begin
  Result := Character.ToLower(S);
end;

class function TCharacter.ToUpper(C: UnicodeChar): UnicodeChar;
begin
  Result := Character.ToUpper(C);
end;

class function TCharacter.ToUpper(const S: UnicodeString;
  const Options: TCharacterOptions): UnicodeString;
begin
  Result := Character.ToUpper(S, Options);
end;

class function TCharacter.ToUpper(const S: UnicodeString): UnicodeString;
begin
  Result := Character.ToUpper(S);
end;
