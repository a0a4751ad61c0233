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

procedure TStrings.SetUpdateState(Updating: Boolean);
begin
  FPONotifyObservers(Self, ooChange, nil);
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
