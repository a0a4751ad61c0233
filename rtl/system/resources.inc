{ The resources of the .res files that were linked in. A handle is the address of an entry in one. }

type
  PResourceFile = ^TResourceFile;
  TResourceFile = record
    Size: SizeUInt;
    Bytes: array[0..0] of Byte;
  end;

  { The type and the name follow, each $FFFF and a number or else UTF-16 text; the language is near the end. }
  PResourceEntry = ^TResourceEntry;
  TResourceEntry = record
    DataSize, HeaderSize: DWord;
  end;
  TResourceEntries = array of PResourceEntry;
  TResourceKey = (rkKind, rkName);

var
  { The first of an array that ends with nil. }
  FirstResourceFile: PResourceFile; external name 'pxx_resource_files';

{ A name in a form that can be compared: upper-case text, with a number as # and its digits. }
function ResourceKeyOf(Name: PChar): AnsiString;
begin
  if not Is_IntResource(Name) then Exit(UpCase(AnsiString(Name)));
  Str(PtrUInt(Name), Result);
  Result := '#' + Result;
end;

function StoredResourceKey(Entry: PResourceEntry; Wanted: TResourceKey): AnsiString;
var
  Field: PWord;
  Text: UnicodeString;
  Key: TResourceKey;
  Room: SizeInt;
begin
  Field := PWord(Entry + 1);
  for Key := rkKind to Wanted do
  begin
    Room := PWord(PByte(Entry) + Entry^.HeaderSize) - Field;
    if (Room >= 2) and (Field^ = $FFFF) then
    begin
      Result := ResourceKeyOf(PChar(PtrUInt(Field[1])));
      Inc(Field, 2);
    end
    else if (Room > 0) and (IndexWord(Field^, Room, 0) >= 0) then
    begin
      Text := PWideChar(Field);
      Result := UpCase(AnsiString(Text));
      Inc(Field, Length(Text) + 1);
    end
    else Exit('');
  end;
end;

{ The reverse of ResourceKeyOf. }
function ResourceNameOf(const Key: AnsiString): PChar;
var
  Number, ErrorAt: Word;
begin
  Val(Copy(Key, 2, Length(Key)), Number, ErrorAt);
  if (PChar(Key)^ = '#') and (ErrorAt = 0) then Result := PChar(PtrUInt(Number)) else Result := PChar(Key);
end;

function ResourceLanguage(Entry: PResourceEntry): Word;
begin
  Result := PWord(PByte(Entry) + Entry^.HeaderSize)[-5];
end;

{ The entries with this type and name; nil matches all. }
function MatchingResources(Kind, Name: PChar): TResourceEntries;
var
  Files: ^PResourceFile;
  Entry: PResourceEntry;
  Offset: SizeUInt;
begin
  Result := nil;
  Files := @FirstResourceFile;
  while Files^ <> nil do
  begin
    Offset := 0;
    while Offset < Files^^.Size do
    begin
      Entry := PResourceEntry(PByte(@Files^^.Bytes) + Offset);
      if (Offset > 0) and ((Kind = nil) or
        (StoredResourceKey(Entry, rkKind) = ResourceKeyOf(Kind))) and ((Name = nil) or
        (StoredResourceKey(Entry, rkName) = ResourceKeyOf(Name))) then Insert(Entry, Result, Length(Result));
      Offset := Align(Offset + Entry^.HeaderSize + Entry^.DataSize, 4);
    end;
    Inc(Files);
  end;
end;

function EnumLinkedTypes(Module: HModule; Visit: EnumResTypeProc; Data: PtrInt): LongBool;
var
  Entry: PResourceEntry;
  Key: AnsiString;
begin
  Result := False;
  for Entry in MatchingResources(nil, nil) do
  begin
    Result := True;
    Key := StoredResourceKey(Entry, rkKind);
    if (MatchingResources(PChar(Key), nil)[0] = Entry) and not Visit(Module, ResourceNameOf(Key), Data) then Exit;
  end;
end;

function EnumLinkedNames(Module: HModule; Kind: PChar; Visit: EnumResNameProc; Data: PtrInt): LongBool;
var
  Entry: PResourceEntry;
  Key: AnsiString;
begin
  Result := False;
  for Entry in MatchingResources(Kind, nil) do
  begin
    Result := True;
    Key := StoredResourceKey(Entry, rkName);
    if (MatchingResources(Kind, PChar(Key))[0] = Entry) and not Visit(Module, Kind, ResourceNameOf(Key), Data) then
      Exit;
  end;
end;

function EnumLinkedLanguages(Module: HModule; Kind, Name: PChar; Visit: EnumResLangProc; Data: PtrInt): LongBool;
var
  Entry: PResourceEntry;
begin
  Result := False;
  for Entry in MatchingResources(Kind, Name) do
  begin
    Result := True;
    if not Visit(Module, Kind, Name, ResourceLanguage(Entry), Data) then Exit;
  end;
end;

{ Without the language, takes another form of it, and failing that the first there is. }
function FindLinkedInLanguage(Module: HModule; Kind, Name: PChar; Language: Word): TResourceHandle;
const
  PrimaryLanguage = $3FF;
var
  Entry: PResourceEntry;
begin
  Result := 0;
  if (Kind <> nil) and (Name <> nil) then
    for Entry in MatchingResources(Kind, Name) do
      if ResourceLanguage(Entry) = Language then Exit(TResourceHandle(Entry))
      else if (Result = 0) or ((ResourceLanguage(Entry) xor Language) and PrimaryLanguage = 0) then
        Result := TResourceHandle(Entry);
end;

function FindLinked(Module: HModule; Name, Kind: PChar): TResourceHandle;
begin
  Result := FindLinkedInLanguage(Module, Kind, Name, 0);
end;

function LoadLinked(Module: HModule; Resource: TResourceHandle): HGlobal;
begin
  if Resource = 0 then Result := 0 else Result := Resource + PResourceEntry(Resource)^.HeaderSize;
end;

function SizeOfLinked(Module: HModule; Resource: TResourceHandle): LongWord;
begin
  if Resource = 0 then Result := 0 else Result := PResourceEntry(Resource)^.DataSize;
end;

function LockLinked(Data: HGlobal): Pointer;
begin
  Result := Pointer(Data);
end;

function ReleaseLinked(Data: HGlobal): LongBool;
begin
  Result := Data <> 0;
end;

var
  ResourceManager: TResourceManager = (
    HInstanceFunc: nil; EnumResourceTypesFunc: @EnumLinkedTypes; EnumResourceNamesFunc: @EnumLinkedNames;
    EnumResourceLanguagesFunc: @EnumLinkedLanguages; FindResourceFunc: @FindLinked;
    FindResourceExFunc: @FindLinkedInLanguage; LoadResourceFunc: @LoadLinked; SizeofResourceFunc: @SizeOfLinked;
    LockResourceFunc: @LockLinked; UnlockResourceFunc: @ReleaseLinked; FreeResourceFunc: @ReleaseLinked);
