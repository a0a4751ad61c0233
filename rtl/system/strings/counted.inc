{ What ANSI and Unicode strings share: counting references, and cutting and joining elements of
  either size. A routine that builds a new value reads all its sources before it lets go of the old. }

const
  AnsiSize = SizeOf(Char);
  WideSize = SizeOf(WideChar);
  NoCharacters: WideChar = #0;

function StringHeader(Value: Pointer): PPxxStringHeader; inline;
begin
  Result := PPxxStringHeader(Value) - 1;
end;

function LengthOf(Value: Pointer): SizeInt; inline;
begin
  if Value = nil then
    Result := 0
  else
    Result := StringHeader(Value)^.Length;
end;

function IsUniqueString(Value: Pointer): Boolean; inline;
begin
  Result := (Value <> nil) and (StringHeader(Value)^.References = 1);
end;

function StringBlockSize(Count, ElementSize: SizeInt): SizeUInt; inline;
begin
  if Count > High(SizeInt) div 2 - SizeOf(TPxxStringHeader) then
    pxx_runtime_error(ErrorOutOfMemory);
  Result := SizeOf(TPxxStringHeader) + (Count + 1) * ElementSize;
end;

{ Sets the length and writes the zero character after it. }
procedure EndStringAt(Value: PByte; Count, ElementSize: SizeInt); inline;
begin
  StringHeader(Value)^.Length := Count;
  Value[Count * ElementSize] := 0;
  Value[(Count + 1) * ElementSize - 1] := 0;
end;

{ Its characters hold rubbish. }
function NewString(Count, ElementSize: SizeInt; CodePage: Word): Pointer;
var
  Header: PPxxStringHeader;
begin
  if Count <= 0 then
    Exit(nil);
  Header := GetMem(StringBlockSize(Count, ElementSize));
  if Header = nil then
    pxx_runtime_error(ErrorOutOfMemory);
  Header^.CodePage := CodePage;
  Header^.ElementSize := ElementSize;
  Header^.References := 1;
  Result := Header + 1;
  EndStringAt(Result, Count, ElementSize);
end;

{ Takes over the caller's reference to Value. }
procedure ReplaceString(var Destination: Pointer; Value: Pointer); inline;
var
  Old: Pointer;
begin
  Old := Destination;
  Destination := Value;
  if (Old <> nil) and DropReference(StringHeader(Old)^.References) then
    FreeMem(StringHeader(Old));
end;

procedure pxx_ansi_add_reference(Value: Pointer);
begin
  if Value <> nil then
    CountReference(StringHeader(Value)^.References);
end;

procedure pxx_ansi_release(var Value: Pointer);
begin
  ReplaceString(Value, nil);
end;

procedure pxx_ansi_assign(var Destination: Pointer; Source: Pointer);
begin
  if Source <> nil then
    CountReference(StringHeader(Source)^.References);
  ReplaceString(Destination, Source);
end;

function pxx_string_characters(Value: Pointer): Pointer;
begin
  Result := Value;
  if Result = nil then
    Result := @NoCharacters;
end;

procedure SetElements(var Destination: Pointer; Elements: Pointer; Count, ElementSize: SizeInt;
  CodePage: Word);
var
  Fresh: Pointer;
begin
  Fresh := NewString(Count, ElementSize, CodePage);
  if (Fresh <> nil) and (Elements <> nil) then
    Move(Elements^, Fresh^, Count * ElementSize);
  ReplaceString(Destination, Fresh);
end;

{ Value is unique, and Count is positive. }
procedure ResizeUniqueString(var Value: Pointer; Count, ElementSize: SizeInt); inline;
var
  Block: Pointer;
begin
  Block := StringHeader(Value);
  ResizeBlock(Block, StringBlockSize(Count, ElementSize));
  if Block = nil then
  begin
    Value := nil;
    pxx_runtime_error(ErrorOutOfMemory);
  end;
  Value := PPxxStringHeader(Block) + 1;
  EndStringAt(Value, Count, ElementSize);
end;

{ Leaves Value unique. CodePage is used only if it was empty. }
procedure ResizeString(var Value: Pointer; Count, ElementSize: SizeInt; CodePage: Word);
var
  Fresh: Pointer;
begin
  if (Count > 0) and IsUniqueString(Value) then
  begin
    ResizeUniqueString(Value, Count, ElementSize);
    Exit;
  end;
  if Value <> nil then
    CodePage := StringHeader(Value)^.CodePage;
  Fresh := NewString(Count, ElementSize, CodePage);
  Move(Value^, Fresh^, Larger(Smaller(Count, LengthOf(Value)), 0) * ElementSize);
  ReplaceString(Value, Fresh);
end;

function pxx_ansi_unique(var Value: Pointer): Pointer;
begin
  if (Value <> nil) and (StringHeader(Value)^.References <> 1) then
    ResizeString(Value, StringHeader(Value)^.Length, StringHeader(Value)^.ElementSize, 0);
  Result := Value;
end;

{ Joins the parts as they are. When the first is the destination's only copy, it grows in place. }
procedure JoinStrings(var Destination: Pointer; Parts: PPointer; Count, ElementSize: SizeInt;
  CodePage: Word);
var
  Index, Total, Size: SizeInt;
  InPlace: Boolean;
  Joined, Next: PByte;
begin
  InPlace := (Parts[0] = Destination) and IsUniqueString(Destination);
  Total := LengthOf(Parts[0]);
  for Index := 1 to Count - 1 do
  begin
    Inc(Total, LengthOf(Parts[Index]));
    if Parts[Index] = Destination then
      InPlace := False;
  end;
  if InPlace then
  begin
    Size := LengthOf(Destination) * ElementSize;
    ResizeUniqueString(Destination, Total, ElementSize);
    StringHeader(Destination)^.CodePage := CodePage;
    Next := PByte(Destination) + Size;
  end
  else
    Next := NewString(Total, ElementSize, CodePage);
  Joined := Next;
  for Index := Ord(InPlace) to Count - 1 do
  begin
    Size := LengthOf(Parts[Index]) * ElementSize;
    Move(Parts[Index]^, Next^, Size);
    Inc(Next, Size);
  end;
  if not InPlace then
    ReplaceString(Destination, Joined);
end;

{ Narrows the arguments of Copy to what a string of Size characters has. }
procedure ClipRange(Size: SizeInt; var Index, Count: SizeInt); inline;
begin
  Index := Larger(Index, 1);
  Count := Larger(Smaller(Count, Size - Index + 1), 0);
end;

procedure SetPart(var Destination: Pointer; Source: Pointer; Index, Count: SizeInt);
var
  Size: SizeInt;
begin
  ClipRange(LengthOf(Source), Index, Count);
  if Count = 0 then
  begin
    pxx_ansi_release(Destination);
    Exit;
  end;
  Size := StringHeader(Source)^.ElementSize;
  SetElements(Destination, PByte(Source) + (Index - 1) * Size, Count, Size,
    StringHeader(Source)^.CodePage);
end;

function pxx_ansi_part(Source: Pointer; Index, Count: SizeInt): RawByteString;
begin
  SetPart(Pointer(Result), Source, Index, Count);
end;

procedure pxx_ansi_delete(var Destination: Pointer; Index, Count: SizeInt);
var
  Total, Size: SizeInt;
  Gap: PByte;
begin
  if Index < 1 then
    Exit;
  Total := LengthOf(Destination);
  ClipRange(Total, Index, Count);
  if Count = 0 then
    Exit;
  Size := StringHeader(Destination)^.ElementSize;
  Gap := PByte(pxx_ansi_unique(Destination)) + (Index - 1) * Size;
  Move(Gap[Count * Size], Gap^, (Total - Index + 1 - Count) * Size);
  ResizeString(Destination, Total - Count, Size, 0);
end;

{ Source has the destination's encoding. }
procedure InsertString(var Destination: Pointer; Source: Pointer; Index: SizeInt);
var
  Total, Count, Size: SizeInt;
  Gap: PByte;
begin
  if Source = nil then
    Exit;
  Total := LengthOf(Destination);
  Count := LengthOf(Source);
  Size := StringHeader(Source)^.ElementSize;
  Index := Smaller(Larger(Index, 1) - 1, Total);
  { The extra reference keeps Source alive if it is the destination too. }
  pxx_ansi_add_reference(Source);
  ResizeString(Destination, Total + Count, Size, StringHeader(Source)^.CodePage);
  Gap := PByte(Destination) + Index * Size;
  Move(Gap^, Gap[Count * Size], (Total - Index) * Size);
  Move(Source^, Gap^, Count * Size);
  pxx_ansi_release(Source);
end;

function CompareCharacters(Left: PByte; LeftCount: SizeInt; Right: PByte;
  RightCount: SizeInt): SizeInt;
var
  Common, Index: SizeInt;
begin
  Common := Smaller(LeftCount, RightCount);
  Index := FindDifference(Left, Right, Common);
  if Index < Common then
    Result := SizeInt(Left[Index]) - Right[Index]
  else
    Result := LeftCount - RightCount;
end;

{ The work of Pos. Returns the position of Part from Offset on, or 0. }
function FindElements(Part: PByte; PartCount: SizeInt; Whole: PByte;
  Count, Offset, ElementSize: SizeInt): SizeInt;
var
  Last, Skipped: SizeInt;
begin
  Last := Count - PartCount + 1;
  if (PartCount > 0) and (Offset > 0) then
    while Offset <= Last do
    begin
      if ElementSize = AnsiSize then
        Skipped := IndexByte(Whole[Offset - 1], Last - Offset + 1, Part^)
      else
        Skipped := IndexWord(PWord(Whole)[Offset - 1], Last - Offset + 1, PWord(Part)^);
      if Skipped < 0 then
        Break;
      Inc(Offset, Skipped);
      if (Whole[(Offset + PartCount - 2) * ElementSize] = Part[(PartCount - 1) * ElementSize])
        and (CompareByte(Whole[(Offset - 1) * ElementSize], Part^, PartCount * ElementSize) = 0) then
        Exit(Offset);
      Inc(Offset);
    end;
  Result := 0;
end;

function pxx_pchar_length(Source: PChar): SizeInt;
begin
  if Source = nil then
    Exit(0);
  Result := IndexByte(Source^, -1, 0);
end;

function pxx_pwidechar_length(Source: PWideChar): SizeInt;
begin
  if Source = nil then
    Exit(0);
  Result := IndexWord(Source^, -1, 0);
end;

{ The length of the text in a character array. }
function CharsLength(Source: PChar; Count: SizeInt; ZeroBased: Boolean): SizeInt;
begin
  Result := IndexByte(Source^, Count, 0);
  if (Result < 0) or not ZeroBased then
    Result := Count;
end;

function WideCharsLength(Source: PWideChar; Count: SizeInt; ZeroBased: Boolean): SizeInt;
begin
  Result := IndexWord(Source^, Count, 0);
  if (Result < 0) or not ZeroBased then
    Result := Count;
end;

{ Copies what fits, and pads with zeros. Both sizes are in bytes. }
procedure FillCharacterArray(Destination: PByte; Capacity: SizeInt; Source: Pointer; Size: SizeInt);
begin
  Size := Smaller(Size, Capacity);
  Move(Source^, Destination^, Size);
  FillChar(Destination[Size], Capacity - Size, 0);
end;
