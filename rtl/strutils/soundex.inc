{ Soundex: a code that names which sound alike share. }

function Soundex(const AText: string; ALength: TSoundexLength): string;
const
  { 0 separates equal sounds; a dot is passed over. }
  Sounds: array['A'..'Z'] of Char = '0123012.02245501262301.2.2';
var
  Letter, Previous: Char;
begin
  if AText = '' then Exit('');
  Result := UpCase(AText[1]);
  Previous := '0';
  for Letter in UpperCase(AText.Substring(1)) do
    if (Letter in ['A'..'Z']) and (Sounds[Letter] <> '.') then
    begin
      if (Sounds[Letter] <> Previous) and (Sounds[Letter] <> '0') then Result := Result + Sounds[Letter];
      Previous := Sounds[Letter];
    end;
  Result := Copy(AddCharR('0', Result, ALength), 1, ALength);
end;

function Soundex(const AText: string): string;
begin
  Result := Soundex(AText, 4);
end;

{ The letter and the first digit count in base 26, the other digits in base 7. }
function PackSoundex(const Code: string): Integer;
var
  Index: Integer;
begin
  Result := 0;
  for Index := 1 to Length(Code) do
    Result := Result * IfThen(Index = 2, 26, 7) + Ord(Code[Index]) - IfThen(Index = 1, Ord('A'), Ord('0'));
end;

function UnpackSoundex(Value, Size: Integer): string;
var
  Index: Integer;
begin
  Result := '';
  for Index := Size downto 2 do
  begin
    Result := Chr(Ord('0') + Value mod IfThen(Index = 2, 26, 7)) + Result;
    Value := Value div IfThen(Index = 2, 26, 7);
  end;
  if Size > 0 then Result := Chr(Ord('A') + Value) + Result;
end;

function SoundexInt(const AText: string; ALength: TSoundexIntLength): Integer;
begin
  if AText = '' then Result := -1 else Result := PackSoundex(Soundex(AText, ALength)) * 9 + ALength;
end;

function SoundexInt(const AText: string): Integer;
begin
  Result := SoundexInt(AText, 4);
end;

function DecodeSoundexInt(AValue: Integer): string;
begin
  Result := UnpackSoundex(AValue div 9, AValue mod 9);
end;

function SoundexWord(const AText: string): Word;
begin
  Result := PackSoundex(Soundex(AText));
end;

function DecodeSoundexWord(AValue: Word): string;
begin
  Result := UnpackSoundex(AValue, 4);
end;

function SoundexSimilar(const AText, AOther: string; ALength: TSoundexLength): Boolean;
begin
  Result := Soundex(AText, ALength) = Soundex(AOther, ALength);
end;

function SoundexSimilar(const AText, AOther: string): Boolean;
begin
  Result := SoundexSimilar(AText, AOther, 4);
end;

function SoundexCompare(const AText, AOther: string; ALength: TSoundexLength): Integer;
begin
  Result := AnsiCompareStr(Soundex(AText, ALength), Soundex(AOther, ALength));
end;

function SoundexCompare(const AText, AOther: string): Integer;
begin
  Result := SoundexCompare(AText, AOther, 4);
end;

function SoundexProc(const AText, AOther: string): Boolean;
begin
  Result := SoundexSimilar(AText, AOther);
end;

function AnsiResemblesText(const AText, AOther: string): Boolean;
begin
  Result := Assigned(AnsiResemblesProc) and AnsiResemblesProc(AText, AOther);
end;

function ResemblesText(const AText, AOther: string): Boolean;
begin
  Result := Assigned(ResemblesProc) and ResemblesProc(AText, AOther);
end;
