{ GUIDs, and asking objects for interfaces. }

class function TGuidHelper.Create(const Data; BigEndian: Boolean): TGUID;
begin
  Move(Data, Result, SizeOf(Result));
  if not BigEndian then Exit;
  Result.D1 := SwapEndian(Result.D1);
  Result.D2 := SwapEndian(Result.D2);
  Result.D3 := SwapEndian(Result.D3);
end;

class function TGuidHelper.Create(const Data: array of Byte; AStartIndex: Cardinal; BigEndian: Boolean): TGUID;
begin
  if Length(Data) - Int64(AStartIndex) < SizeOf(TGUID) then
    raise EArgumentException.CreateFmt(SInvalidCount, [Length(Data)]);
  Result := Create(Data[AStartIndex], BigEndian);
end;

class function TGuidHelper.Create(const Data; DataEndian: TEndian): TGUID;
begin
  Result := Create(Data, DataEndian = TEndian.Big);
end;

class function TGuidHelper.Create(const B: TBytes; DataEndian: TEndian): TGUID;
begin
  Result := Create(B, 0, DataEndian);
end;

class function TGuidHelper.Create(const B: TBytes; AStartIndex: Cardinal; DataEndian: TEndian): TGUID;
begin
  Result := Create(B, AStartIndex, DataEndian = TEndian.Big);
end;

class function TGuidHelper.Create(const S: string): TGUID;
begin
  Result := StringToGUID(S);
end;

class function TGuidHelper.Create(A: Integer; B, C: SmallInt; const D: TBytes): TGUID;
begin
  if Length(D) <> 8 then raise EArgumentException.CreateFmt(SInvalidCount, [Length(D)]);
  Result := Create(A, B, C, D[0], D[1], D[2], D[3], D[4], D[5], D[6], D[7]);
end;

class function TGuidHelper.Create(A: Integer; B, C: SmallInt; D, E, F, G, H, I, J, K: Byte): TGUID;
begin
  Result := Create(Cardinal(A), Word(B), Word(C), D, E, F, G, H, I, J, K);
end;

class function TGuidHelper.Create(A: Cardinal; B, C: Word; D, E, F, G, H, I, J, K: Byte): TGUID;
begin
  Result.D1 := A;
  Result.D2 := B;
  Result.D3 := C;
  Move(TBytes.Create(D, E, F, G, H, I, J, K)[0], Result.D4, 8);
end;

class function TGuidHelper.NewGuid: TGUID;
begin
  CheckOSError(CreateGUID(Result));
end;

function TGuidHelper.ToByteArray(DataEndian: TEndian): TBytes;
begin
  Result := nil;
  SetLength(Result, SizeOf(TGUID));
  PGuid(Result)^ := Create(Self, DataEndian);
end;

function TGuidHelper.ToString(SkipBrackets: Boolean): string;
begin
  Result := GUIDToString(Self);
  if SkipBrackets then Result := Copy(Result, 2, Length(Result) - 2);
end;

function CreateGUID(out GUID: TGUID): Integer;
var
  Source: THandle;
begin
  if Assigned(OnCreateGUID) then Exit(OnCreateGUID(GUID));
  Source := OpenHandle('/dev/urandom', O_RDONLY, 0);
  if Source < 0 then Exit(fpGetErrno);
  Result := ErrorOf(FileRead(Source, GUID, SizeOf(GUID)));
  FileClose(Source);
  GUID.D3 := GUID.D3 and $0FFF or $4000;
  GUID.D4[0] := GUID.D4[0] and $3F or $80;
end;

const
  GuidLayout = '{xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx}';

function GUIDToString(const GUID: TGUID): string;
var
  Bytes: TBytes;
  Index, Nibble: Integer;
begin
  Bytes := GUID.ToByteArray(TEndian.Big);
  Result := GuidLayout;
  Nibble := 0;
  for Index := 1 to Length(Result) do
    if Result[Index] = 'x' then
    begin
      Result[Index] := HexDigits[(Bytes[Nibble div 2] shr (4 * Ord(not Odd(Nibble)))) and 15];
      Inc(Nibble);
    end;
end;

function TryStringToGUID(const S: string; out Guid: TGUID): Boolean;
var
  Bytes: array[0..15] of Byte;
  Index, Nibble, Digit: Integer;
begin
  Result := Length(S) = Length(GuidLayout);
  if not Result then Exit;
  Nibble := 0;
  for Index := 1 to Length(S) do
    if GuidLayout[Index] = 'x' then
    begin
      Digit := IndexByte(HexDigits, 16, Ord(UpCase(S[Index])));
      if Digit < 0 then Exit(False);
      if not Odd(Nibble) then Bytes[Nibble div 2] := Digit shl 4 else Inc(Bytes[Nibble div 2], Digit);
      Inc(Nibble);
    end
    else if S[Index] <> GuidLayout[Index] then Exit(False);
  Guid := TGUID.Create(Bytes, True);
end;

function StringToGUID(const S: string): TGUID;
begin
  if not TryStringToGUID(S, Result) then ConvertError(SInvalidGUID, S);
end;

function IsEqualGUID(const Guid1, Guid2: TGUID): Boolean;
begin
  Result := CompareMem(@Guid1, @Guid2, SizeOf(TGUID));
end;

function GuidCase(const GUID: TGUID; const List: array of TGUID): Integer;
begin
  Result := High(List);
  while (Result >= 0) and not IsEqualGUID(GUID, List[Result]) do Dec(Result);
end;

function Supports(const Instance: IInterface; const AClass: TClass; out Obj): Boolean;
begin
  Result := (Instance <> nil) and (Instance.QueryInterface(IObjectInstance, Obj) = S_OK) and
    TObject(Obj).InheritsFrom(AClass);
end;

function Supports(const Instance: IInterface; const IID: TGUID; out Intf): Boolean;
begin
  Result := (Instance <> nil) and (Instance.QueryInterface(IID, Intf) = S_OK);
end;

function Supports(const Instance: TObject; const IID: TGUID; out Intf): Boolean;
var
  Unknown: Pointer;
begin
  Result := (Instance <> nil) and (Instance.GetInterfaceWeak(IUnknown, Unknown) and
    (IUnknown(Unknown).QueryInterface(IID, Intf) = S_OK) or Instance.GetInterface(IID, Intf));
end;

function Supports(const Instance: TObject; const IID: ShortString; out Intf): Boolean;
begin
  Result := (Instance <> nil) and Instance.GetInterfaceByStr(IID, Intf);
end;

function Supports(const Instance: IInterface; const AClass: TClass): Boolean;
var
  Found: TObject;
begin
  Result := Supports(Instance, AClass, Found);
end;

function Supports(const Instance: IInterface; const IID: TGUID): Boolean;
var
  Found: IInterface;
begin
  Result := Supports(Instance, IID, Found);
end;

function Supports(const Instance: TObject; const IID: TGUID): Boolean;
var
  Found: IInterface;
begin
  Result := Supports(Instance, IID, Found);
end;

function Supports(const Instance: TObject; const IID: ShortString): Boolean;
begin
  Result := (Instance <> nil) and Supports(Instance.ClassType, IID);
end;

function Supports(const AClass: TClass; const IID: TGUID): Boolean;
begin
  Result := (AClass <> nil) and (AClass.GetInterfaceEntry(IID) <> nil);
end;

function Supports(const AClass: TClass; const IID: ShortString): Boolean;
begin
  Result := (AClass <> nil) and (AClass.GetInterfaceEntryByStr(IID) <> nil);
end;
