{ Format, the string routines and helpers of SysUtils, file names, GUIDs and encodings. }
program texts;

{$mode objfpc}{$H+}

uses
  cwstring, SysUtils;

procedure TryFormat(const Pattern: string; const Arguments: array of const);
begin
  try
    WriteLn(Format(Pattern, Arguments));
  except
    on Error: Exception do
      WriteLn(Error.ClassName, ': ', Error.Message);
  end;
end;

procedure Show(const Parts: TStringArray);
begin
  WriteLn(Length(Parts), ' ', string.Join('|', Parts));
end;

procedure ShowFormat;
begin
  TryFormat('%d %5d|%-5d|%.3d|%u|%x|%.8x|%%|%05d', [1, -2, 3, -4, -1, 255, -1, 7]);
  TryFormat('%1:s %0:s %s|%*d|%-*.*s', ['a', 'b', 4, 5, 6, 2, 'xyz']);
  TryFormat('%d %u %x %s %s', [Low(Int64), High(QWord), Int64(-1), PChar('p'), UnicodeString('w')]);
  TryFormat('%d', ['a']);
  TryFormat('%s', [1]);
  TryFormat('%s %s', ['a']);
  TryFormat('100%', []);
  TryFormat('%f', [1]);
  WriteLn(UnicodeFormat('%3s|%d', ['a', 2]));
end;

procedure ShowStrings;
var
  Text: string;
  Cursor: PChar;
begin
  for Text in TStringArray.Create('', ' 12', '12 ', '-7', '+7', '$FF', '0x1f', '%11', '2147483647', '-') do
    Write(StrToIntDef(Text, -1), ' ', StrToInt64Def(Text, -1), ' ', StrToDWordDef(Text, 1), '|');
  WriteLn(IntToStr(Low(Int64)), IntToHex(-1, 2), IntToHex(Byte(9)), IntToHex(0, 0), (255).ToHexString, Word(5).ToBinString);
  WriteLn(CompareStr('a', 'abc'), ' ', CompareStr('z', 'a'), ' ', CompareText('_', 'a'), ' ', CompareText('ab', 'ABCD'));
  WriteLn(StringReplace('aAa', 'a', 'bb', [rfReplaceAll]), StringReplace('aAa', 'A', '', [rfIgnoreCase]), QuotedStr('a''b'));
  Cursor := '"a""b"c';
  WriteLn(AnsiExtractQuotedStr(Cursor, '"'), Cursor, AnsiDequotedStr('"x', '"'), AnsiDequotedStr('x"', '"'));
  WriteLn(WrapText('The quick brown fox jumps "over the lazy" dog, twice-daily and unbreakablewordhere ok', 12));
  WriteLn(WrapText('abc defg hi jkl mnopq r', 4));
  WriteLn(BoolToStr(True), BoolToStr(False, True), StrToBool('TRUE'), StrToBoolDef('2', False), HashName('hello world'));
  Text := 'a,b,,"c,d",';
  Show(Text.Split([',']));
  Show(Text.Split([','], 2));
  Show(Text.Split([','], '"'));
  Show(Text.Split([',,', 'b'], TStringSplitOptions.ExcludeEmpty));
  Show(Text.Split([','], TStringSplitOptions.ExcludeLastEmpty));
  Show(string('').Split([',']));
  WriteLn(Text.IndexOf(','), Text.IndexOf(',', 2), Text.LastIndexOf(','), Text.LastIndexOf(',,'), Text.LastIndexOf('b,', 2),
    Text.IndexOfAny(['d', 'c']), Text.StartsWith(''), Text.EndsWith(''), Text.Contains(''), Text.GetHashCode);
  WriteLn(Text.PadLeft(13, '.'), Text.Trim([',', 'a']), Text.Substring(2, 3), Text.Remove(1, 2), string.Join('-', [1, 'a', True]));
  with TStringBuilder.Create('x') do
  begin
    Append(1).Append(True).Append('y', 2).AppendFormat('%d', [5]).Insert(1, 'in').Replace('y', 'zz').Remove(0, 1);
    WriteLn(ToString, Length);
    Free;
  end;
end;

procedure ShowPaths;
var
  Path: string;
begin
  for Path in TStringArray.Create('/', 'a', '/a', 'a/', '.rc', 'd/.rc', 'd.x/f', 'f.tar.gz', 'a\b.c', '/a//b', '//s/h/f') do
    WriteLn(Path, ' ', ExtractFilePath(Path), '|', ExtractFileDir(Path), '|', ExtractFileName(Path), '|',
      ExtractFileExt(Path), '|', ChangeFileExt(Path, '.o'), '|', ExtractFileDrive(Path));
  WriteLn(ExpandFileName('/a/./b/../c//d/'), ' ', ExpandFileName('/../x/..'), ' ', ExpandFileName('/a/b/.'), ' ', ConcatPaths(['a', '/b', 'c/']));
  WriteLn(ExtractRelativePath('/a/b/c/', '/a/x/f'), ' ', ExtractRelativePath('/a/b', '/a/b/f'), ' ', ExtractRelativePath('/q/', '/a/f'));
end;

var
  Bytes: TBytes;
  Encoding: TEncoding = nil;
begin
  ShowFormat;
  ShowStrings;
  ShowPaths;
  WriteLn(StringToGUID('{01234567-89ab-CDEF-0123-456789ABCDEF}').ToString, TGUID.NewGuid.ToString[16]);
  Bytes := Concat(TEncoding.BigEndianUnicode.GetPreamble, TEncoding.BigEndianUnicode.GetBytes(UnicodeString('h'#$20AC)));
  WriteLn(TEncoding.GetBufferEncoding(Bytes, Encoding), ' ', Encoding.CodePage, ' ', Bytes[4], ' ',
    Length(TEncoding.Convert(Encoding, TEncoding.UTF8, Bytes, 2, 4)), ' ', TEncoding.UTF8.EncodingName);
end.
