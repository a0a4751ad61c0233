{ The methods of the floating-point type Subject, whose fields are those of SubjectBits. }

function SubjectHelper.GetByte(AIndex: Cardinal): Byte;
begin
  Result := SubjectBits(Self).Bytes[AIndex];
end;

function SubjectHelper.GetWord(AIndex: Cardinal): Word;
begin
  Result := SubjectBits(Self).Words[AIndex];
end;

function SubjectHelper.GetSign: Boolean;
begin
  Result := SubjectBits(Self).Sign;
end;

function SubjectHelper.GetExp: QWord;
begin
  Result := SubjectBits(Self).Exp;
end;

function SubjectHelper.GetFrac: QWord;
begin
  Result := SubjectBits(Self).Frac;
end;

procedure SubjectHelper.SetByte(AIndex: Cardinal; AValue: Byte);
begin
  SubjectBits(Self).Bytes[AIndex] := AValue;
end;

procedure SubjectHelper.SetWord(AIndex: Cardinal; AValue: Word);
begin
  SubjectBits(Self).Words[AIndex] := AValue;
end;

procedure SubjectHelper.SetSign(AValue: Boolean);
begin
  SubjectBits(Self).Sign := AValue;
end;

procedure SubjectHelper.SetExp(AValue: QWord);
begin
  SubjectBits(Self).Exp := AValue;
end;

procedure SubjectHelper.SetFrac(AValue: QWord);
begin
  SubjectBits(Self).Frac := AValue;
end;

class function SubjectHelper.IsNan(const AValue: Subject): Boolean;
begin
  Result := SubjectBits(AValue).SpecialType = fsNaN;
end;

class function SubjectHelper.IsInfinity(const AValue: Subject): Boolean;
begin
  Result := SubjectBits(AValue).SpecialType in [fsInf, fsNInf];
end;

class function SubjectHelper.IsNegativeInfinity(const AValue: Subject): Boolean;
begin
  Result := SubjectBits(AValue).SpecialType = fsNInf;
end;

class function SubjectHelper.IsPositiveInfinity(const AValue: Subject): Boolean;
begin
  Result := SubjectBits(AValue).SpecialType = fsInf;
end;

class function SubjectHelper.Parse(const AString: string): Subject;
begin
  Result := StrToFloat(AString);
end;

class function SubjectHelper.Parse(const AString: string; const FormatSettings: TFormatSettings): Subject;
begin
  Result := StrToFloat(AString, FormatSettings);
end;

class function SubjectHelper.TryParse(const AString: string; out AValue: Subject): Boolean;
begin
  Result := TryStrToFloat(AString, AValue);
end;

class function SubjectHelper.TryParse(const AString: string; out AValue: Subject;
  const FormatSettings: TFormatSettings): Boolean;
begin
  Result := TryStrToFloat(AString, AValue, FormatSettings);
end;

class function SubjectHelper.Size: Integer;
begin
  Result := SizeOf(Subject);
end;

class function SubjectHelper.ToString(const AValue: Subject): string;
begin
  Result := FloatToStr(AValue);
end;

class function SubjectHelper.ToString(const AValue: Subject; const FormatSettings: TFormatSettings): string;
begin
  Result := FloatToStr(AValue, FormatSettings);
end;

class function SubjectHelper.ToString(const AValue: Subject; const AFormat: TFloatFormat;
  const APrecision, ADigits: Integer): string;
begin
  Result := FloatToStrF(AValue, AFormat, APrecision, ADigits);
end;

class function SubjectHelper.ToString(const AValue: Subject; const AFormat: TFloatFormat;
  const APrecision, ADigits: Integer; const FormatSettings: TFormatSettings): string;
begin
  Result := FloatToStrF(AValue, AFormat, APrecision, ADigits, FormatSettings);
end;

function SubjectHelper.ToString: string;
begin
  Result := FloatToStr(Self);
end;

function SubjectHelper.ToString(const FormatSettings: TFormatSettings): string;
begin
  Result := FloatToStr(Self, FormatSettings);
end;

function SubjectHelper.ToString(const AFormat: TFloatFormat; const APrecision, ADigits: Integer): string;
begin
  Result := FloatToStrF(Self, AFormat, APrecision, ADigits);
end;

function SubjectHelper.ToString(const AFormat: TFloatFormat; const APrecision, ADigits: Integer;
  const FormatSettings: TFormatSettings): string;
begin
  Result := FloatToStrF(Self, AFormat, APrecision, ADigits, FormatSettings);
end;

procedure SubjectHelper.BuildUp(const ASignFlag: Boolean; const AMantissa: QWord; const AExponent: Integer);
begin
  SubjectBits(Self).BuildUp(ASignFlag, AMantissa, AExponent);
end;

function SubjectHelper.Exponent: Integer;
begin
  Result := SubjectBits(Self).Exponent;
end;

function SubjectHelper.Fraction: Extended;
begin
  Result := SubjectBits(Self).Fraction;
end;

function SubjectHelper.Mantissa: QWord;
begin
  Result := SubjectBits(Self).Mantissa(True);
end;

function SubjectHelper.SpecialType: TFloatSpecial;
begin
  Result := SubjectBits(Self).SpecialType;
end;

function SubjectHelper.IsNan: Boolean;
begin
  Result := IsNan(Self);
end;

function SubjectHelper.IsInfinity: Boolean;
begin
  Result := IsInfinity(Self);
end;

function SubjectHelper.IsNegativeInfinity: Boolean;
begin
  Result := IsNegativeInfinity(Self);
end;

function SubjectHelper.IsPositiveInfinity: Boolean;
begin
  Result := IsPositiveInfinity(Self);
end;
