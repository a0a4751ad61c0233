{ FormatFloat: numbers laid out by a picture such as '#,##0.00;(0.00)'. }

type
  { What one section of a picture asks for. Places are the characters 0 and #. }
  TPicture = record
    Text: string;
    WholePlaces, WholeZeros, DecimalPlaces, DecimalZeros: Integer;
    Grouped, Scientific: Boolean;
  end;

{ The position of the quote that closes the one at Start, or the end of Text. }
function ClosingQuote(const Text: string; Start: SizeInt): SizeInt;
begin
  Result := Pos(Text[Start], Text, Start + 1);
  if Result = 0 then Result := Length(Text) + 1;
end;

function PictureSection(const Text: string; Wanted: Integer): string;
var
  Index, First: SizeInt;
begin
  First := 1;
  Index := 1;
  while (Index <= Length(Text)) and ((Text[Index] <> ';') or (Wanted > 0)) do
  begin
    if Text[Index] in ['''', '"'] then Index := ClosingQuote(Text, Index)
    else if Text[Index] = ';' then
    begin
      Dec(Wanted);
      First := Index + 1;
    end;
    Inc(Index);
  end;
  if Wanted > 0 then Result := '' else Result := Copy(Text, First, Index - First);
end;

{ The length of the exponent field, such as E+00, that starts at Index; 0 if there is none. }
function ExponentField(const Text: string; Index: SizeInt): SizeInt;
begin
  if not (Text[Index] in ['E', 'e']) or not (PChar(Text)[Index] in ['+', '-']) then Exit(0);
  Result := 2;
  while PChar(Text)[Index + Result - 1] = '0' do Inc(Result);
end;

function ReadPicture(const Text: string): TPicture;
var
  Index: SizeInt = 1;
  AfterPoint: Boolean = False;
begin
  Result := Default(TPicture);
  Result.Text := Text;
  while Index <= Length(Text) do
  begin
    case Text[Index] of
      '''', '"': Index := ClosingQuote(Text, Index);
      '.': AfterPoint := True;
      ',': Result.Grouped := True;
      'E', 'e':
        if ExponentField(Text, Index) > 0 then
        begin
          Result.Scientific := True;
          Inc(Index, ExponentField(Text, Index) - 1);
        end;
      '0', '#':
        if AfterPoint then
        begin
          Inc(Result.DecimalPlaces);
          if Text[Index] = '0' then Result.DecimalZeros := Result.DecimalPlaces;
        end
        else
        begin
          Inc(Result.WholePlaces);
          if (Text[Index] = '0') or (Result.WholeZeros > 0) then Inc(Result.WholeZeros);
        end;
    end;
    Inc(Index);
  end;
end;

type
  { Fills in a picture from left to right. Place 1 is the units, 0 the tenths, and so on. }
  TPictureWriter = record
    Picture: TPicture;
    Number: TDecimal;
    Settings: ^TFormatSettings;
    Output: string;
    WholeDigits, Place: Integer;
    procedure PutPlace;
    procedure PutExponent(const Field: string);
    procedure PutAll;
  end;

procedure TPictureWriter.PutPlace;
var
  Index: Integer;
begin
  Index := WholeDigits - Place + 1;
  Dec(Place);
  if (Place >= 0) and (Index < 1) and (Place >= Picture.WholeZeros) then Exit;
  if (Place < 0) and (Index > Length(Number.Digits)) and (-Place > Picture.DecimalZeros) then Exit;
  if Place = -1 then Output := Output + Settings^.DecimalSeparator;
  if (Index >= 1) and (Index <= Length(Number.Digits)) then
    Output := Output + Number.Digits[Index] else Output := Output + '0';
  if Picture.Grouped and (Place > 0) and (Place mod 3 = 0) and (Settings^.ThousandSeparator <> #0) then
    Output := Output + Settings^.ThousandSeparator;
end;

procedure TPictureWriter.PutExponent(const Field: string);
var
  Exponent: Integer;
begin
  if Number.Digits = '' then Exponent := 0 else Exponent := Number.Exponent - WholeDigits;
  Output := Output + Field[1];
  if Exponent < 0 then Output := Output + '-'
  else if Field[2] = '+' then Output := Output + '+';
  Output := Output + ZeroPadded(Abs(Exponent), Smaller(Length(Field) - 2, 4));
end;

procedure TPictureWriter.PutAll;
var
  Index, Size: SizeInt;
begin
  Place := Larger(WholeDigits, Picture.WholePlaces);
  Index := 1;
  while Index <= Length(Picture.Text) do
  begin
    Size := Larger(ExponentField(Picture.Text, Index), 1);
    case Picture.Text[Index] of
      '''', '"':
        begin
          Size := ClosingQuote(Picture.Text, Index) - Index + 1;
          Output := Output + Copy(Picture.Text, Index + 1, Size - 2);
        end;
      '0', '#', '.':
        begin
          while Place > Picture.WholePlaces do PutPlace;
          if Picture.Text[Index] <> '.' then PutPlace;
        end;
      ',': ;
    else
      if Size > 1 then PutExponent(Copy(Picture.Text, Index, Size)) else Output := Output + Picture.Text[Index];
    end;
    Inc(Index, Size);
  end;
end;

function PictureText(const Pictures: string; const Value; Kind: TFloatValue; Digits: Integer;
  constref Settings: TFormatSettings): string;
var
  Writer: TPictureWriter;
  Section: string = '';
begin
  Writer.Number := ToDecimal(Value, Kind, Digits);
  if Writer.Number.Digits[1] = '0' then
  begin
    Writer.Number.Negative := False;
    Section := PictureSection(Pictures, 2);
  end
  else if Writer.Number.Negative then Section := PictureSection(Pictures, 1);
  if Section <> '' then Writer.Number.Negative := False else Section := PictureSection(Pictures, 0);
  Writer.Picture := ReadPicture(Section);
  if (Section = '') or not Writer.Number.Finite or (Writer.Number.Exponent > 18) and not Writer.Picture.Scientific then
    Exit(FloatText(Value, Kind, ffGeneral, 15, 0, Settings));
  Writer.Settings := @Settings;
  with Writer, Picture do
  begin
    { As in FPC, a number too small for the picture shows that it is not zero by filling every decimal place. }
    if not Scientific and (Number.Exponent + DecimalPlaces <= 0) and (Number.Digits[1] <> '0') then
      DecimalZeros := DecimalPlaces;
    if Scientific then RoundDecimal(Number, WholePlaces + DecimalPlaces) else RoundDecimal(Number,
      Number.Exponent + DecimalPlaces);
    if Scientific and (Number.Digits <> '') then WholeDigits := WholePlaces else WholeDigits := Number.Exponent;
    if Number.Negative then Output := '-' else Output := '';
  end;
  Writer.PutAll;
  Result := Writer.Output;
end;

function FormatFloat(const Format: string; Value: Extended): string;
begin
  Result := FormatFloat(Format, Value, DefaultFormatSettings);
end;

function FormatFloat(const Format: string; Value: Extended; const FormatSettings: TFormatSettings): string;
begin
  Result := PictureText(Format, Value, fvExtended, MostDigits, FormatSettings);
end;

function FormatCurr(const Format: string; Value: Currency): string;
begin
  Result := FormatCurr(Format, Value, DefaultFormatSettings);
end;

function FormatCurr(const Format: string; Value: Currency; const FormatSettings: TFormatSettings): string;
begin
  Result := PictureText(Format, Value, fvCurrency, 19, FormatSettings);
end;

function FloatToTextFmt(Buffer: PChar; Value: Extended; Format: PChar): Integer;
begin
  Result := FloatToTextFmt(Buffer, Value, Format, DefaultFormatSettings);
end;

function FloatToTextFmt(Buffer: PChar; Value: Extended; Format: PChar; FormatSettings: TFormatSettings): Integer;
begin
  Result := CopyToBuffer(FormatFloat(Format, Value, FormatSettings), Buffer);
  Buffer[Result] := #0;
end;
