{ What the encodings share: their standard instances, checks and copying. }

type
  TSharedEncoding = (seSystem, seAnsi, seAscii, seUnicode, seBigEndian, seUtf7, seUtf8);

var
  SharedEncodings: array[TSharedEncoding] of TEncoding;
  { Those for earlier values of DefaultSystemCodePage, which callers may still hold. }
  RetiredEncodings: array of TEncoding;

function GetEncodingOnce(Kind: TSharedEncoding): TEncoding;
const
  CodePages: array[seAscii..seUtf8] of Word = (CP_ASCII, CP_UTF16, CP_UTF16BE, CP_UTF7, CP_UTF8);
var
  Old: TEncoding;
begin
  Old := SharedEncodings[Kind];
  if (Old <> nil) and ((Kind <> seSystem) or (Old.CodePage = DefaultSystemCodePage)) then Exit(Old);
  case Kind of
    seSystem: Result := TMBCSEncoding.Create(DefaultSystemCodePage);
    seAnsi: Result := TMBCSEncoding.Create(WideStringManager.GetStandardCodePageProc(scpAnsi));
  else
    Result := TEncoding.GetEncoding(CodePages[Kind]);
  end;
  if InterlockedCompareExchange(Pointer(SharedEncodings[Kind]), Pointer(Result), Pointer(Old)) <> Pointer(Old) then
    Result.Free
  else if Old <> nil then Insert(Old, RetiredEncodings, 0);
  Result := SharedEncodings[Kind];
end;

procedure FreeSharedEncodings;
var
  Kind: TSharedEncoding;
  Retired: TEncoding;
begin
  for Kind in TSharedEncoding do FreeAndNil(SharedEncodings[Kind]);
  for Retired in RetiredEncodings do Retired.Free;
  RetiredEncodings := nil;
end;

procedure CheckSlice(Index, Count, Size: SizeInt);
begin
  if (Index < 0) or (Index > Size) then raise EEncodingError.CreateFmt(SCharacterIndexOutOfBounds, [Index]);
  if (Count < 0) or (Count > Size - Index) then raise EEncodingError.CreateFmt(SInvalidCount, [Count]);
end;

procedure CheckRoom(Index, Count, Size: SizeInt);
begin
  if (Index < 0) or (Index > Size) then raise EEncodingError.CreateFmt(SInvalidDestinationIndex, [Index]);
  if Count > Size - Index then raise EEncodingError.Create(SInvalidDestinationArray);
end;

function PreambleLength(const Buffer: TBytes; Encoding: TEncoding): Integer;
var
  Preamble: TBytes;
begin
  Preamble := Encoding.GetPreamble;
  Result := Length(Preamble);
  if (Length(Buffer) < Result) or not CompareMem(Pointer(Buffer), Pointer(Preamble), Result) then Result := 0;
end;

function Recoded(Source: PChar; Count: SizeInt; From, Into: TSystemCodePage): RawByteString;
begin
  SetString(Result, Source, Count);
  SetCodePage(Result, From, False);
  SetCodePage(Result, Into, From <> Into);
end;

{ Copies Count UTF-16 code units, which need not be aligned, and returns Count. }
function CopyUnits(Source, Target: PByte; Count: SizeInt; Swapped: Boolean): SizeInt;
var
  Index: SizeInt;
  First: Byte;
begin
  Result := Count;
  Move(Source^, Target^, 2 * Count);
  if Swapped then
    for Index := 0 to Count - 1 do
    begin
      First := Target[2 * Index];
      Target[2 * Index] := Target[2 * Index + 1];
      Target[2 * Index + 1] := First;
    end;
end;
