{ A TextString that grows at its end in amortised constant time. Indices start at 0. }

function TextBuilder.GetCapacity: Integer;
begin
  Result := System.Length(FData);
end;

procedure TextBuilder.SetCapacity(AValue: Integer);
begin
  if (AValue > FMaxCapacity) or (AValue < FLength) then raise ERangeError.CreateFmt(SListCapacityError, [AValue]);
  System.SetLength(FData, AValue);
end;

function TextBuilder.GetChar(Index: Integer): TextChar;
begin
  CheckRange(Index, 1, FLength);
  Result := FData[Index];
end;

procedure TextBuilder.SetChar(Index: Integer; AValue: TextChar);
begin
  CheckRange(Index, 1, FLength);
  FData[Index] := AValue;
end;

procedure TextBuilder.SetLength(AValue: Integer);
begin
  CheckNegative(AValue, 'AValue');
  EnsureCapacity(AValue);
  FLength := AValue;
end;

procedure TextBuilder.Splice(Index, Removed: Integer; Source: PTextChar; Count: SizeInt);
begin
  CheckRange(Index, Removed, FLength);
  if Count - Removed > FMaxCapacity - FLength then
    raise ERangeError.CreateFmt(SListCapacityError, [Int64(FLength) + Count]);
  if FLength + Count - Removed > System.Length(FData) then EnsureCapacity(FLength + Count - Removed);
  if Index + Removed < FLength then StrMove(PTextChar(FData) + Index + Count, PTextChar(FData) + Index + Removed,
    FLength - Index - Removed);
  StrMove(PTextChar(FData) + Index, Source, Count);
  Inc(FLength, Count - Removed);
end;

procedure TextBuilder.CheckRange(Idx, Count, MaxLen: Integer);
begin
  if (Idx < 0) or (Count < 0) or (Count > MaxLen - Idx) then raise ERangeError.CreateFmt(SListIndexError, [Idx]);
end;

procedure TextBuilder.CheckNegative(const AValue: Integer; const AName: TextString);
begin
  if AValue < 0 then raise ERangeError.CreateFmt(SParamIsNegative, [AName]);
end;

procedure TextBuilder.DoAppend(const S: PathString);
begin
  if System.Length(S) > Smaller(System.Length(FData), FMaxCapacity) - FLength then
    Splice(FLength, 0, Pointer(S), System.Length(S))
  else
  begin
    Move(Pointer(S)^, PTextChar(FData)[FLength], System.Length(S) * SizeOf(TextChar));
    Inc(FLength, System.Length(S));
  end;
end;

procedure TextBuilder.DoAppend(const AValue: TextCharArray; Idx, ACount: Integer);
begin
  DoInsert(FLength, AValue, Idx, ACount);
end;

procedure TextBuilder.DoInsert(Index: Integer; const AValue: TextString);
begin
  Splice(Index, 0, Pointer(AValue), System.Length(AValue));
end;

procedure TextBuilder.DoInsert(Index: Integer; const AValue: TextCharArray; StartIndex, Count: Integer);
begin
  CheckRange(StartIndex, Count, System.Length(AValue));
  Splice(Index, 0, PTextChar(AValue) + StartIndex, Count);
end;

procedure TextBuilder.DoReplace(Index: Integer; const Old, New: TextString);
begin
  Splice(Index, System.Length(Old), Pointer(New), System.Length(New));
end;

procedure TextBuilder.Grow;
begin
  EnsureCapacity(Capacity + 1);
end;

procedure TextBuilder.Shrink;
begin
  if Capacity div 4 >= FLength then Capacity := Capacity div 4;
end;

constructor TextBuilder.Create;
begin
  Create(DefaultCapacity);
end;

constructor TextBuilder.Create(ACapacity: Integer);
begin
  Create(ACapacity, MaxInt);
end;

constructor TextBuilder.Create(ACapacity, AMaxCapacity: Integer);
begin
  FMaxCapacity := AMaxCapacity;
  Capacity := ACapacity;
end;

constructor TextBuilder.Create(const AValue: TextString);
begin
  Create(AValue, DefaultCapacity);
end;

constructor TextBuilder.Create(const AValue: TextString; ACapacity: Integer);
begin
  Create(ACapacity);
  DoAppend(AValue);
end;

constructor TextBuilder.Create(const AValue: TextString; StartIndex, ALength, ACapacity: Integer);
begin
  Create(Copy(AValue, StartIndex + 1, ALength), ACapacity);
end;

function TextBuilder.Append(const AValue: Boolean): TextBuilder;
begin
  Result := Append(BoolToStr(AValue, True));
end;

function TextBuilder.Append(const AValue: Byte): TextBuilder;
begin
  Result := Append(IntToStr(AValue));
end;

function TextBuilder.Append(const AValue: ShortInt): TextBuilder;
begin
  Result := Append(IntToStr(AValue));
end;

function TextBuilder.Append(const AValue: Word): TextBuilder;
begin
  Result := Append(IntToStr(AValue));
end;

function TextBuilder.Append(const AValue: SmallInt): TextBuilder;
begin
  Result := Append(IntToStr(AValue));
end;

function TextBuilder.Append(const AValue: Cardinal): TextBuilder;
begin
  Result := Append(IntToStr(AValue));
end;

function TextBuilder.Append(const AValue: LongInt): TextBuilder;
begin
  Result := Append(IntToStr(AValue));
end;

function TextBuilder.Append(const AValue: UInt64): TextBuilder;
begin
  Result := Append(IntToStr(AValue));
end;

function TextBuilder.Append(const AValue: Int64): TextBuilder;
begin
  Result := Append(IntToStr(AValue));
end;

function TextBuilder.Append(const AValue: Single): TextBuilder;
begin
  Result := Append(FloatToStr(AValue));
end;

function TextBuilder.Append(const AValue: Double): TextBuilder;
begin
  Result := Append(FloatToStr(AValue));
end;

function TextBuilder.Append(const AValue: Currency): TextBuilder;
begin
  Result := Append(CurrToStr(AValue));
end;

function TextBuilder.Append(const AValue: TObject): TextBuilder;
begin
  Result := Append(AValue.ToString);
end;

function TextBuilder.Insert(Index: Integer; const AValue: Boolean): TextBuilder;
begin
  Result := Insert(Index, TextString(BoolToStr(AValue, True)));
end;

function TextBuilder.Insert(Index: Integer; const AValue: Byte): TextBuilder;
begin
  Result := Insert(Index, TextString(IntToStr(AValue)));
end;

function TextBuilder.Insert(Index: Integer; const AValue: ShortInt): TextBuilder;
begin
  Result := Insert(Index, TextString(IntToStr(AValue)));
end;

function TextBuilder.Insert(Index: Integer; const AValue: Word): TextBuilder;
begin
  Result := Insert(Index, TextString(IntToStr(AValue)));
end;

function TextBuilder.Insert(Index: Integer; const AValue: SmallInt): TextBuilder;
begin
  Result := Insert(Index, TextString(IntToStr(AValue)));
end;

function TextBuilder.Insert(Index: Integer; const AValue: Cardinal): TextBuilder;
begin
  Result := Insert(Index, TextString(IntToStr(AValue)));
end;

function TextBuilder.Insert(Index: Integer; const AValue: LongInt): TextBuilder;
begin
  Result := Insert(Index, TextString(IntToStr(AValue)));
end;

function TextBuilder.Insert(Index: Integer; const AValue: UInt64): TextBuilder;
begin
  Result := Insert(Index, TextString(IntToStr(AValue)));
end;

function TextBuilder.Insert(Index: Integer; const AValue: Int64): TextBuilder;
begin
  Result := Insert(Index, TextString(IntToStr(AValue)));
end;

function TextBuilder.Insert(Index: Integer; const AValue: Single): TextBuilder;
begin
  Result := Insert(Index, TextString(FloatToStr(AValue)));
end;

function TextBuilder.Insert(Index: Integer; const AValue: Double): TextBuilder;
begin
  Result := Insert(Index, TextString(FloatToStr(AValue)));
end;

function TextBuilder.Insert(Index: Integer; const AValue: Currency): TextBuilder;
begin
  Result := Insert(Index, TextString(CurrToStr(AValue)));
end;

function TextBuilder.Insert(Index: Integer; const AValue: TObject): TextBuilder;
begin
  Result := Insert(Index, TextString(AValue.ToString));
end;

function TextBuilder.Append(const AValue: TextChar): TextBuilder;
begin
  if FLength = System.Length(FData) then Grow;
  FData[FLength] := AValue;
  Inc(FLength);
  Result := Self;
end;

function TextBuilder.Append(const AValue: TextCharArray): TextBuilder;
begin
  Result := Append(AValue, 0, System.Length(AValue));
end;

function TextBuilder.Append(const AValue: PTextChar): TextBuilder;
begin
  Splice(FLength, 0, AValue, StrLen(AValue));
  Result := Self;
end;

function TextBuilder.Append(const AValue: RawByteString): TextBuilder;
begin
  DoAppend(PathString(AValue));
  Result := Self;
end;

{$ifdef WIDE_TEXT}
function TextBuilder.Append(const AValue: TextString): TextBuilder;
begin
  DoAppend(AValue);
  Result := Self;
end;
{$endif}

function TextBuilder.Append(const AValue: TextChar; RepeatCount: Integer): TextBuilder;
begin
  Result := Insert(FLength, TextString(AValue), RepeatCount);
end;

function TextBuilder.Append(const AValue: TextCharArray; StartIndex, Count: Integer): TextBuilder;
begin
  DoAppend(AValue, StartIndex, Count);
  Result := Self;
end;

function TextBuilder.Append(const AValue: TextString; StartIndex, Count: Integer): TextBuilder;
begin
  CheckRange(StartIndex, Count, System.Length(AValue));
  Result := Append(Copy(AValue, StartIndex + 1, Count));
end;

function TextBuilder.Append(const Fmt: TextString; const Args: array of const): TextBuilder;
begin
  Result := Append(TextFormat(Fmt, Args));
end;

function TextBuilder.AppendFormat(const Fmt: TextString; const Args: array of const): TextBuilder;
begin
  Result := Append(Fmt, Args);
end;

function TextBuilder.AppendLine: TextBuilder;
begin
  Result := Append(RawByteString(LineEnding));
end;

function TextBuilder.AppendLine(const AValue: RawByteString): TextBuilder;
begin
  Result := Append(AValue).AppendLine();
end;

function TextBuilder.Insert(Index: Integer; const AValue: TextChar): TextBuilder;
begin
  Result := Insert(Index, TextString(AValue));
end;

function TextBuilder.Insert(Index: Integer; const AValue: TextString): TextBuilder;
begin
  DoInsert(Index, AValue);
  Result := Self;
end;

function TextBuilder.Insert(Index: Integer; const AValue: TextCharArray): TextBuilder;
begin
  Result := Insert(Index, AValue, 0, System.Length(AValue));
end;

function TextBuilder.Insert(Index: Integer; const AValue: TextCharArray; StartIndex, Count: Integer): TextBuilder;
begin
  DoInsert(Index, AValue, StartIndex, Count);
  Result := Self;
end;

function TextBuilder.Insert(Index: Integer; const AValue: TextString; ARepeatCount: Integer): TextBuilder;
var
  Copies: Integer;
begin
  for Copies := 0 to ARepeatCount - 1 do DoInsert(Index + Copies * System.Length(AValue), AValue);
  Result := Self;
end;

procedure TextBuilder.Clear;
begin
  FLength := 0;
  Capacity := Smaller(DefaultCapacity, FMaxCapacity);
end;

procedure TextBuilder.CopyTo(SourceIndex: Integer; var Destination: TextCharArray; DestinationIndex, Count: Integer);
begin
  CheckRange(SourceIndex, Count, FLength);
  CheckRange(DestinationIndex, Count, System.Length(Destination));
  StrMove(PTextChar(Destination) + DestinationIndex, PTextChar(FData) + SourceIndex, Count);
end;

function TextBuilder.EnsureCapacity(ACapacity: Integer): Integer;
begin
  if ACapacity > Capacity then Capacity := Larger(ACapacity, Capacity + Smaller(Capacity, FMaxCapacity - Capacity));
  Result := Capacity;
end;

function TextBuilder.Equals(StringBuilder: TextBuilder): Boolean;
begin
  Result := (StringBuilder <> nil) and (FLength = StringBuilder.FLength) and
    (FMaxCapacity = StringBuilder.FMaxCapacity) and
    CompareMem(Pointer(FData), Pointer(StringBuilder.FData), FLength * SizeOf(TextChar));
end;

function TextBuilder.Remove(StartIndex, RemLength: Integer): TextBuilder;
begin
  Splice(StartIndex, RemLength, nil, 0);
  Result := Self;
end;

function TextBuilder.Replace(const OldChar, NewChar: TextChar): TextBuilder;
begin
  Result := Replace(OldChar, NewChar, 0, FLength);
end;

function TextBuilder.Replace(const OldChar, NewChar: TextChar; StartIndex, Count: Integer): TextBuilder;
begin
  Result := Replace(PathString(OldChar), PathString(NewChar), StartIndex, Count);
end;

function TextBuilder.Replace(const OldValue, NewValue: PathString): TextBuilder;
begin
  Result := Replace(OldValue, NewValue, 0, FLength);
end;

function TextBuilder.Replace(const OldValue, NewValue: PathString; StartIndex, Count: Integer): TextBuilder;
var
  Part: TextString;
begin
  Part := ToString(StartIndex, Count);
  DoReplace(StartIndex, Part, TextReplace(Part, OldValue, NewValue, [rfReplaceAll]));
  Result := Self;
end;

function TextBuilder.ToString: TextString;
begin
  Result := ToString(0, FLength);
end;

function TextBuilder.ToString(AStartIndex, ALength: Integer): TextString;
begin
  CheckRange(AStartIndex, ALength, FLength);
  SetString(Result, PTextChar(FData) + AStartIndex, ALength);
end;
