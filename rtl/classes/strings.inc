{ TStrings: everything about a list of strings but its storage. }

const
  LineBreakTexts: array[TTextLineBreakStyle] of string = (#10, #13#10, #13);

procedure ReplaceEncoding(var Held: TEncoding; Encoding: TEncoding);
begin
  if Held = Encoding then Exit;
  if (Held <> nil) and not TEncoding.IsStandardEncoding(Held) then Held.Free;
  if (Encoding = nil) or TEncoding.IsStandardEncoding(Encoding) then Held := Encoding else Held := Encoding.Clone;
end;

{ Reads to the end, also from a stream that does not know its size. }
function RemainingBytes(Stream: TStream): TBytes;
var
  Used, Count: SizeInt;
begin
  Result := nil;
  Used := 0;
  repeat
    if Used = Length(Result) then SetLength(Result, 2 * Used + 8192);
    Count := Stream.Read(Result[Used], Smaller(Length(Result) - Used, MaxInt));
    Inc(Used, Larger(Count, 0));
  until Count <= 0;
  SetLength(Result, Used);
end;

function TextOf(const Bytes: TBytes): string;
begin
  SetString(Result, PChar(Bytes), Length(Bytes));
end;

{ Reads the field at Index and leaves Index at what ends it. }
function ReadField(const Text: string; var Index: SizeInt; Quote: Char; const Enders: TSysCharSet): string;
var
  First: SizeInt;
begin
  First := Index;
  if (Index > Length(Text)) or (Text[Index] <> Quote) or (Quote = #0) then
  begin
    while (Index <= Length(Text)) and not (Text[Index] in Enders) do Inc(Index);
    Exit(Copy(Text, First, Index - First));
  end;
  Inc(Index);
  while (Index <= Length(Text)) and ((Text[Index] <> Quote) or (PChar(Text)[Index] = Quote)) do
    Inc(Index, 1 + Ord(Text[Index] = Quote));
  Result := StringReplace(Copy(Text, First + 1, Index - First - 1), Quote + Quote, Quote, [rfReplaceAll]);
  Inc(Index);
end;

constructor TStringsEnumerator.Create(AItems: TStrings);
begin
  FItems := AItems;
  FPosition := -1;
end;

function TStringsEnumerator.GetCurrent: string;
begin
  Result := FItems[FPosition];
end;

function TStringsEnumerator.MoveNext: Boolean;
begin
  Inc(FPosition);
  Result := FPosition < FItems.Count;
end;

function TStrings.GetOption(Option: TStringsOption): Boolean;
begin
  Result := Option in FOptions;
end;

procedure TStrings.SetOption(Option: TStringsOption; Value: Boolean);
begin
  if Value then Include(FOptions, Option) else Exclude(FOptions, Option);
end;

function TStrings.GetSkipLastLineBreak: Boolean;
begin
  Result := not TrailingLineBreak;
end;

procedure TStrings.SetSkipLastLineBreak(Value: Boolean);
begin
  TrailingLineBreak := not Value;
end;

function TStrings.GetDefaultEncoding: TEncoding;
begin
  if FDefaultEncoding = nil then Result := TEncoding.Default else Result := FDefaultEncoding;
end;

procedure TStrings.SetDefaultEncoding(Value: TEncoding);
begin
  ReplaceEncoding(FDefaultEncoding, Value);
end;

procedure TStrings.SetStringsAdapter(const Value: IStringsAdapter);
begin
  if FAdapter <> nil then FAdapter.ReleaseStrings;
  FAdapter := Value;
  if FAdapter <> nil then FAdapter.ReferenceStrings(Self);
end;

function TStrings.GetCommaText: string;
begin
  Result := Joined(',', '"', False);
end;

procedure TStrings.SetCommaText(const Value: string);
begin
  AddFields(Value, ',', '"', StrictDelimiter, True);
end;

function TStrings.GetName(Index: Integer): string;
var
  Value: string;
begin
  GetNameValue(Index, Result, Value);
end;

function TStrings.GetValue(const Name: string): string;
var
  Index: Integer;
begin
  Index := IndexOfName(Name);
  if Index < 0 then Result := '' else Result := ValueFromIndex[Index];
end;

procedure TStrings.SetValue(const Name, Value: string);
var
  Index: Integer;
begin
  Index := IndexOfName(Name);
  if Index < 0 then AddPair(Name, Value) else Strings[Index] := Name + FNameValueSeparator + Value;
end;

procedure TStrings.ReadData(Reader: TReader);
begin
  BeginUpdate;
  try
    Reader.ReadListBegin;
    Clear;
    while not Reader.EndOfList do Add(Reader.ReadString);
    Reader.ReadListEnd;
  finally
    EndUpdate;
  end;
end;

procedure TStrings.WriteData(Writer: TWriter);
var
  Line: string;
begin
  Writer.WriteListBegin;
  for Line in Self do Writer.WriteString(Line);
  Writer.WriteListEnd;
end;

function TStrings.Joined(Separator, Quote: Char; IsStrict: Boolean): string;
var
  Special: TSysCharSet;
  Field, Output: string;
  Index, Plain: SizeInt;
begin
  Special := [#0, Separator, Quote];
  if not IsStrict then Special := Special + [#0..' '];
  Output := '';
  for Index := 0 to Count - 1 do
  begin
    Field := Strings[Index];
    Plain := 0;
    while not (PChar(Field)[Plain] in Special) do Inc(Plain);
    if (Quote <> #0) and (FAlwaysQuote or (Plain < Length(Field)) or (Field = '') and (Count = 1)) then
      Field := AnsiQuotedStr(Field, Quote);
    if Index = 0 then Output := Field else Output := Output + Separator + Field;
  end;
  Result := Output;
end;

procedure TStrings.SplitFields(const Text: string; Separator, Quote: Char; const Blanks: TSysCharSet);
var
  Index: SizeInt = 1;

  procedure SkipBlanks;
  begin
    while (Index <= Length(Text)) and (Text[Index] in Blanks) do Inc(Index);
  end;

begin
  SkipBlanks;
  if Index > Length(Text) then Exit;
  repeat
    SkipBlanks;
    Add(ReadField(Text, Index, Quote, Blanks + [Separator]));
    SkipBlanks;
    if Index > Length(Text) then Exit;
    if Text[Index] = Separator then Inc(Index);
  until False;
end;

procedure TStrings.AddFields(const Text: string; Separator, Quote: Char; IsStrict, ClearFirst: Boolean);
begin
  BeginUpdate;
  try
    if ClearFirst then Clear;
    if IsStrict then SplitFields(Text, Separator, Quote, []) else SplitFields(Text, Separator, Quote, [#0..' ']);
  finally
    EndUpdate;
  end;
end;

procedure TStrings.AddLines(const Text: string; ClearFirst: Boolean);
var
  Line: string = '';
  Position: SizeInt = 1;
begin
  BeginUpdate;
  try
    if ClearFirst then Clear;
    if FLineBreak = sLineBreak then while GetNextLine(Text, Line, Position) do Add(Line)
    else while GetNextLineBreak(Text, Line, Position) do Add(Line);
  finally
    EndUpdate;
  end;
end;

function TStrings.NewList: TStrings;
begin
  Result := TStringsClass(ClassType).Create;
end;

function TStrings.CompareStrings(const S1, S2: string): Integer;
begin
  Result := DoCompareText(S1, S2);
end;

function TStrings.DoCompareText(const S1, S2: string): PtrInt;
begin
  if soUseLocale in FOptions then Result := AnsiCompareText(S1, S2) else Result := CompareText(S1, S2);
end;

procedure TStrings.DefineProperties(Filer: TFiler);
begin
  if Filer.Ancestor is TStrings then Filer.DefineProperty('Strings', @ReadData, @WriteData,
    not Equals(Filer.Ancestor)) else Filer.DefineProperty('Strings', @ReadData, @WriteData, Count > 0);
end;

procedure TStrings.Error(const Msg: string; Data: Integer);
begin
  raise EStringListError.CreateFmt(Msg, [Data]);
end;

procedure TStrings.Error(const Msg: PString; Data: Integer);
begin
  Error(Msg^, Data);
end;

function TStrings.GetCapacity: Integer;
begin
  Result := Count;
end;

function TStrings.GetObject(Index: Integer): TObject;
begin
  Result := nil;
end;

function TStrings.GetTextStr: string;
var
  Ending, Line, Output: string;
  Index: Integer;
  Used: SizeInt = 0;
begin
  if FLineBreak = sLineBreak then Ending := LineBreakTexts[FLineBreakStyle] else Ending := FLineBreak;
  Output := '';
  for Index := 0 to Count - 1 do
  begin
    Line := Strings[Index];
    if Used + Length(Line) + Length(Ending) > Length(Output) then
      SetLength(Output, 2 * Used + Length(Line) + Length(Ending));
    System.Move(Pointer(Line)^, PChar(Output)[Used], Length(Line));
    System.Move(Pointer(Ending)^, PChar(Output)[Used + Length(Line)], Length(Ending));
    Inc(Used, Length(Line) + Length(Ending));
  end;
  if not TrailingLineBreak then Used := Larger(Used - Length(Ending), 0);
  SetLength(Output, Used);
  Result := Output;
end;

procedure TStrings.Put(Index: Integer; const S: string);
var
  Kept: TObject;
begin
  Kept := Objects[Index];
  Delete(Index);
  InsertObject(Index, S, Kept);
end;

procedure TStrings.PutObject(Index: Integer; AObject: TObject);
begin
end;

procedure TStrings.SetCapacity(NewCapacity: Integer);
begin
end;

procedure TStrings.SetTextStr(const Value: string);
begin
  AddLines(Value, True);
end;

procedure TStrings.SetUpdateState(Updating: Boolean);
begin
  FPONotifyObservers(Self, ooChange, nil);
end;

function TStrings.GetDelimitedText: string;
begin
  Result := Joined(FDelimiter, FQuoteChar, StrictDelimiter);
end;

procedure TStrings.SetDelimitedText(const AValue: string);
begin
  AddFields(AValue, FDelimiter, FQuoteChar, StrictDelimiter, True);
end;

function TStrings.GetValueFromIndex(Index: Integer): string;
var
  Name: string;
begin
  GetNameValue(Index, Name, Result);
end;

procedure TStrings.SetValueFromIndex(Index: Integer; const Value: string);
begin
  if Value = '' then Delete(Index)
  else if Index < 0 then AddPair('', Value)
  else Strings[Index] := Names[Index] + FNameValueSeparator + Value;
end;

procedure TStrings.CheckSpecialChars;
begin
end;

class function TStrings.GetNextLine(const Value: string; var S: string; var P: SizeInt): Boolean;
var
  Last: SizeInt;
begin
  Last := P;
  while (Last <= Length(Value)) and not (Value[Last] in [#10, #13]) do Inc(Last);
  Result := P <= Length(Value);
  S := Copy(Value, P, Last - P);
  P := Last + Ord(Last <= Length(Value)) + Ord((Last < Length(Value)) and (Value[Last] = #13) and
    (Value[Last + 1] = #10));
end;

function TStrings.GetNextLineBreak(const Value: string; var S: string; var P: SizeInt): Boolean;
var
  Last: SizeInt;
begin
  Last := Pos(FLineBreak, Value, P);
  if Last = 0 then Last := Length(Value) + 1;
  Result := P <= Length(Value);
  S := Copy(Value, P, Last - P);
  P := Last + Length(FLineBreak);
end;

class function TStrings.NewInstance: TObject;
begin
  Result := inherited NewInstance;
  with TStrings(Result) do
  begin
    FQuoteChar := '"';
    FDelimiter := ',';
    FNameValueSeparator := '=';
    FLineBreakStyle := DefaultTextLineBreakStyle;
    FLineBreak := sLineBreak;
    FOptions := [soTrailingLineBreak, soUseLocale, soPreserveBOM];
  end;
end;

destructor TStrings.Destroy;
begin
  ReplaceEncoding(FEncoding, nil);
  ReplaceEncoding(FDefaultEncoding, nil);
  inherited Destroy;
end;

function TStrings.ToObjectArray(AStart, AEnd: Integer): TObjectDynArray;
var
  Index: Integer;
begin
  Result := nil;
  SetLength(Result, Larger(AEnd - AStart + 1, 0));
  for Index := AStart to AEnd do Result[Index - AStart] := Objects[Index];
end;

function TStrings.ToObjectArray: TObjectDynArray;
begin
  Result := ToObjectArray(0, Count - 1);
end;

function TStrings.ToStringArray(AStart, AEnd: Integer): TStringDynArray;
var
  Index: Integer;
begin
  Result := nil;
  SetLength(Result, Larger(AEnd - AStart + 1, 0));
  for Index := AStart to AEnd do Result[Index - AStart] := Strings[Index];
end;

function TStrings.ToStringArray: TStringDynArray;
begin
  Result := ToStringArray(0, Count - 1);
end;

function TStrings.Add(const S: string): Integer;
begin
  Result := Count;
  Insert(Result, S);
end;

function TStrings.Add(const Fmt: string; const Args: array of const): Integer;
begin
  Result := Add(Format(Fmt, Args));
end;

function TStrings.AddObject(const S: string; AObject: TObject): Integer;
begin
  Result := Add(S);
  PutObject(Result, AObject);
end;

function TStrings.AddObject(const Fmt: string; Args: array of const; AObject: TObject): Integer;
begin
  Result := AddObject(Format(Fmt, Args), AObject);
end;

function TStrings.AddPair(const AName, AValue: string): TStrings;
begin
  Add(AName + FNameValueSeparator + AValue);
  Result := Self;
end;

function TStrings.AddPair(const AName, AValue: string; AObject: TObject): TStrings;
begin
  AddObject(AName + FNameValueSeparator + AValue, AObject);
  Result := Self;
end;

procedure TStrings.AddStrings(TheStrings: TStrings);
var
  Index: Integer;
begin
  BeginUpdate;
  try
    for Index := 0 to TheStrings.Count - 1 do AddObject(TheStrings[Index], TheStrings.Objects[Index]);
  finally
    EndUpdate;
  end;
end;

procedure TStrings.AddStrings(const TheStrings: array of string);
var
  Line: string;
begin
  BeginUpdate;
  try
    for Line in TheStrings do Add(Line);
  finally
    EndUpdate;
  end;
end;

procedure TStrings.AddStrings(TheStrings: TStrings; ClearFirst: Boolean);
begin
  BeginUpdate;
  try
    if ClearFirst then Clear;
    AddStrings(TheStrings);
  finally
    EndUpdate;
  end;
end;

procedure TStrings.AddStrings(const TheStrings: array of string; ClearFirst: Boolean);
begin
  BeginUpdate;
  try
    if ClearFirst then Clear;
    AddStrings(TheStrings);
  finally
    EndUpdate;
  end;
end;

procedure TStrings.SetStrings(TheStrings: TStrings);
begin
  AddStrings(TheStrings, True);
end;

procedure TStrings.SetStrings(TheStrings: array of string);
begin
  AddStrings(TheStrings, True);
end;

procedure TStrings.AddText(const S: string);
begin
  AddLines(S, False);
end;

procedure TStrings.AddCommaText(const S: string);
begin
  AddFields(S, ',', '"', StrictDelimiter, False);
end;

procedure TStrings.AddDelimitedText(const S: string; ADelimiter: Char; AStrictDelimiter: Boolean);
begin
  AddFields(S, ADelimiter, FQuoteChar, AStrictDelimiter, False);
end;

procedure TStrings.AddDelimitedText(const S: string);
begin
  AddDelimitedText(S, FDelimiter, StrictDelimiter);
end;

procedure TStrings.Append(const S: string);
begin
  Add(S);
end;

procedure TStrings.Assign(Source: TPersistent);
begin
  if not (Source is TStrings) then inherited Assign(Source)
  else if Source <> Self then
  begin
    FQuoteChar := TStrings(Source).FQuoteChar;
    FDelimiter := TStrings(Source).FDelimiter;
    FNameValueSeparator := TStrings(Source).FNameValueSeparator;
    FLineBreakStyle := TStrings(Source).FLineBreakStyle;
    FLineBreak := TStrings(Source).FLineBreak;
    FOptions := TStrings(Source).FOptions;
    ReplaceEncoding(FDefaultEncoding, TStrings(Source).FDefaultEncoding);
    ReplaceEncoding(FEncoding, TStrings(Source).FEncoding);
    AddStrings(TStrings(Source), True);
  end;
end;

procedure TStrings.BeginUpdate;
begin
  if FUpdateCount = 0 then SetUpdateState(True);
  Inc(FUpdateCount);
end;

procedure TStrings.EndUpdate;
begin
  Dec(FUpdateCount, Ord(FUpdateCount > 0));
  if FUpdateCount = 0 then SetUpdateState(False);
end;

procedure TStrings.InsertObject(Index: Integer; const S: string; AObject: TObject);
begin
  Insert(Index, S);
  Objects[Index] := AObject;
end;

function TStrings.Equals(Obj: TObject): Boolean;
begin
  Result := (Obj is TStrings) and Equals(TStrings(Obj));
end;

function TStrings.Equals(TheStrings: TStrings): Boolean;
var
  Index: Integer;
begin
  Result := Count = TheStrings.Count;
  if Result then
    for Index := 0 to Count - 1 do
      if Strings[Index] <> TheStrings[Index] then Exit(False);
end;

procedure TStrings.Exchange(Index1, Index2: Integer);
var
  Line: string;
  Kept: TObject;
begin
  BeginUpdate;
  try
    Line := Strings[Index1];
    Kept := Objects[Index1];
    Strings[Index1] := Strings[Index2];
    Objects[Index1] := Objects[Index2];
    Strings[Index2] := Line;
    Objects[Index2] := Kept;
  finally
    EndUpdate;
  end;
end;

procedure TStrings.Move(CurIndex, NewIndex: Integer);
var
  Line: string;
  Kept: TObject;
begin
  BeginUpdate;
  try
    Line := Strings[CurIndex];
    Kept := Objects[CurIndex];
    if (NewIndex < 0) or (NewIndex >= Count) then Error(SListIndexError, NewIndex);
    Objects[CurIndex] := nil;
    Delete(CurIndex);
    InsertObject(NewIndex, Line, Kept);
  finally
    EndUpdate;
  end;
end;

function TStrings.ExtractName(const S: string): string;
begin
  Result := Copy(S, 1, Pos(FNameValueSeparator, S) - 1);
end;

procedure TStrings.Filter(AFilter: TStringsFilterMethod; AList: TStrings);
var
  Line: string;
begin
  for Line in Self do
    if AFilter(Line) then AList.Add(Line);
end;

procedure TStrings.Map(AMap: TStringsMapMethod; AList: TStrings);
var
  Line: string;
begin
  for Line in Self do AList.Add(AMap(Line));
end;

function TStrings.Reduce(AReduceMethod: TStringsReduceMethod; const StartingValue: string): string;
var
  Line: string;
begin
  Result := StartingValue;
  for Line in Self do Result := AReduceMethod(Result, Line);
end;

procedure TStrings.Reverse(AList: TStrings);
var
  Index: Integer;
begin
  for Index := Count - 1 downto 0 do AList.Add(Strings[Index]);
end;

procedure TStrings.Slice(FromIndex: Integer; AList: TStrings);
begin
  AList.AddStrings(ToStringArray(FromIndex, Count - 1));
end;

function TStrings.Filter(AFilter: TStringsFilterMethod): TStrings;
begin
  Result := NewList;
  try
    Filter(AFilter, Result);
  except
    Result.Free;
    raise;
  end;
end;

function TStrings.Map(AMap: TStringsMapMethod): TStrings;
begin
  Result := NewList;
  try
    Map(AMap, Result);
  except
    Result.Free;
    raise;
  end;
end;

function TStrings.Reverse: TStrings;
begin
  Result := NewList;
  try
    Reverse(Result);
  except
    Result.Free;
    raise;
  end;
end;

function TStrings.Slice(FromIndex: Integer): TStrings;
begin
  Result := NewList;
  try
    Slice(FromIndex, Result);
  except
    Result.Free;
    raise;
  end;
end;

procedure TStrings.Fill(const AValue: string; AStart, AEnd: Integer);
var
  Index: Integer;
begin
  for Index := AStart + Count * Ord(AStart < 0) to Smaller(AEnd + Count * Ord(AEnd < 0), Count - 1) do
    Strings[Index] := AValue;
end;

procedure TStrings.ForEach(ACallback: TStringsForEachMethod);
var
  Index: Integer;
begin
  for Index := 0 to Count - 1 do ACallback(Strings[Index]);
end;

procedure TStrings.ForEach(ACallback: TStringsForEachMethodEx);
var
  Index: Integer;
begin
  for Index := 0 to Count - 1 do ACallback(Strings[Index], Index);
end;

procedure TStrings.ForEach(ACallback: TStringsForEachMethodExObj);
var
  Index: Integer;
begin
  for Index := 0 to Count - 1 do ACallback(Strings[Index], Index, Objects[Index]);
end;

function TStrings.GetEnumerator: TStringsEnumerator;
begin
  Result := TStringsEnumerator.Create(Self);
end;

procedure TStrings.GetNameValue(Index: Integer; out AName, AValue: string);
var
  Line: string;
  Separator: SizeInt;
begin
  Line := Strings[Index];
  Separator := Pos(FNameValueSeparator, Line);
  if Separator = 0 then
    case FMissingSeparator of
      mnvaName: Separator := Length(Line) + 1;
      mnvaEmpty: Line := '';
      mnvaError: Error(SErrNoNameValuePairAt, Index);
    end;
  AName := Copy(Line, 1, Separator - 1);
  AValue := Copy(Line, Separator + 1, Length(Line));
end;

function TStrings.GetText: PChar;
begin
  Result := StrNew(PChar(Text));
end;

procedure TStrings.SetText(TheText: PChar);
begin
  AddLines(TheText, True);
end;

function TStrings.IndexOf(const S: string): Integer;
begin
  Result := IndexOf(S, 0);
end;

function TStrings.IndexOf(const S: string; AStart: Integer): Integer;
var
  Index: Integer;
begin
  for Index := Larger(AStart + Count * Ord(AStart < 0), 0) to Count - 1 do
    if DoCompareText(Strings[Index], S) = 0 then Exit(Index);
  Result := -1;
end;

function TStrings.LastIndexOf(const S: string; AStart: Integer): Integer;
var
  Index: Integer;
begin
  for Index := Smaller(Larger(AStart + Count * Ord(AStart < 0), 0), Count - 1) downto 0 do
    if DoCompareText(Strings[Index], S) = 0 then Exit(Index);
  Result := -1;
end;

function TStrings.LastIndexOf(const S: string): Integer;
begin
  Result := LastIndexOf(S, Count - 1);
end;

function TStrings.IndexOfName(const Name: string): Integer;
var
  Index: Integer;
begin
  for Index := 0 to Count - 1 do
    if (Pos(FNameValueSeparator, Strings[Index]) > 0) and
      (DoCompareText(Name, ExtractName(Strings[Index])) = 0) then Exit(Index);
  Result := -1;
end;

function TStrings.IndexOfObject(AObject: TObject): Integer;
var
  Index: Integer;
begin
  for Index := 0 to Count - 1 do
    if Objects[Index] = AObject then Exit(Index);
  Result := -1;
end;

function TStrings.Pop: string;
begin
  if Count = 0 then Exit('');
  Result := Strings[Count - 1];
  Delete(Count - 1);
end;

function TStrings.Shift: string;
begin
  if Count = 0 then Exit('');
  Result := Strings[0];
  Delete(0);
end;

procedure TStrings.LoadFromFile(const FileName: string);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmOpenRead or fmShareDenyWrite);
  try
    LoadFromStream(Stream);
  finally
    Stream.Free;
  end;
end;

procedure TStrings.LoadFromFile(const FileName: string; IgnoreEncoding: Boolean);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmOpenRead or fmShareDenyWrite);
  try
    LoadFromStream(Stream, IgnoreEncoding);
  finally
    Stream.Free;
  end;
end;

procedure TStrings.LoadFromFile(const FileName: string; AEncoding: TEncoding);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmOpenRead or fmShareDenyWrite);
  try
    LoadFromStream(Stream, AEncoding);
  finally
    Stream.Free;
  end;
end;

procedure TStrings.LoadFromStream(Stream: TStream);
begin
  LoadFromStream(Stream, False);
end;

procedure TStrings.LoadFromStream(Stream: TStream; IgnoreEncoding: Boolean);
begin
  if IgnoreEncoding then SetTextStr(TextOf(RemainingBytes(Stream))) else LoadFromStream(Stream, TEncoding(nil));
end;

procedure TStrings.LoadFromStream(Stream: TStream; AEncoding: TEncoding);
var
  Bytes: TBytes;
  Preamble: Integer;
begin
  Bytes := RemainingBytes(Stream);
  Preamble := TEncoding.GetBufferEncoding(Bytes, AEncoding, DefaultEncoding);
  if soPreserveBOM in FOptions then WriteBOM := Preamble > 0;
  ReplaceEncoding(FEncoding, AEncoding);
  SetTextStr(AEncoding.GetAnsiString(Bytes, Preamble, Length(Bytes) - Preamble));
end;

procedure TStrings.SaveToFile(const FileName: string);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmCreate);
  try
    SaveToStream(Stream);
  finally
    Stream.Free;
  end;
end;

procedure TStrings.SaveToFile(const FileName: string; IgnoreEncoding: Boolean);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmCreate);
  try
    SaveToStream(Stream, IgnoreEncoding);
  finally
    Stream.Free;
  end;
end;

procedure TStrings.SaveToFile(const FileName: string; AEncoding: TEncoding);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmCreate);
  try
    SaveToStream(Stream, AEncoding);
  finally
    Stream.Free;
  end;
end;

procedure TStrings.SaveToStream(Stream: TStream);
begin
  SaveToStream(Stream, False);
end;

procedure TStrings.SaveToStream(Stream: TStream; IgnoreEncoding: Boolean);
begin
  if IgnoreEncoding then WriteText(Stream, Text) else SaveToStream(Stream, FEncoding);
end;

procedure TStrings.SaveToStream(Stream: TStream; AEncoding: TEncoding);
begin
  if AEncoding = nil then AEncoding := DefaultEncoding;
  if WriteBOM then WriteBytes(Stream, AEncoding.GetPreamble);
  WriteBytes(Stream, AEncoding.GetAnsiBytes(Text));
end;
