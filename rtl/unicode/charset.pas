{ The registry of code pages. Each unit cpNNN adds its map when it is initialised. }
unit Charset;

{$mode objfpc}
{$packenum 1}
{$H-,I-}

interface

type
  TUnicodeChar = Word;
  TUnicodeString = ^TUnicodeChar;
  TUnicodeCharMappingFlag = (umf_noinfo, umf_leadbyte, umf_undefined, umf_unused);

  { Indexed by a byte, or by a lead byte times 256 plus the next. }
  PUnicodeCharMapping = ^TUnicodeCharMapping;
  TUnicodeCharMapping = packed record
    Unicode: TUnicodeChar;
    Flag: TUnicodeCharMappingFlag;
    Reserved: Byte;
  end;

  { Sorted by Unicode. Char2 is zero unless Char1 is a lead byte. }
  PReverseCharMapping = ^TReverseCharMapping;
  TReverseCharMapping = packed record
    Unicode: TUnicodeChar;
    Char1, Char2: Byte;
  end;

  PUnicodeMap = ^TUnicodeMap;
  TUnicodeMap = record
    CpName: string[20];
    Cp: Word;
    Map: PUnicodeCharMapping;
    LastChar: LongInt;
    ReverseMap: PReverseCharMapping;
    ReverseMapLength: LongInt;
    Next: PUnicodeMap;
    InternalMap: Boolean;
  end;

  { Starts a binary map. The two tables follow, and their lengths are in bytes. }
  TSerializedMapHeader = packed record
    CpName: string[20];
    Cp: UInt16;
    MapLength: UInt32;
    LastChar: Int32;
    ReverseMapLength: UInt32;
  end;

const
  BINARY_MAPPING_FILE_EXT = '.bcm';

procedure RegisterMapping(Map: PUnicodeMap);
function GetMap(const Name: ShortString): PUnicodeMap;
function GetMap(CodePage: Word): PUnicodeMap;
function MappingAvailable(const Name: ShortString): Boolean;
function MappingAvailable(CodePage: Word): Boolean;

function GetUnicode(C: Char; Map: PUnicodeMap): TUnicodeChar;
{ With no Target these two only measure. A character that the code page lacks becomes '?'. }
function GetUnicode(Source: PChar; Count: LongInt; Map: PUnicodeMap; Target: TUnicodeString): LongInt;
function GetAscii(C: TUnicodeChar; Map: PUnicodeMap; Target: PChar; Capacity: LongInt): LongInt;
function GetAscii(C: TUnicodeChar; Map: PUnicodeMap): ShortString;

{ Reads the Unicode Consortium's text format: lines of `0xCODE 0xUNICODE #comment`. }
function LoadUnicodeMapping(const Name, FileName: ShortString; CodePage: Word): PUnicodeMap;
function LoadBinaryUnicodeMapping(const Data: Pointer; const Size: LongInt): PUnicodeMap; overload;
function LoadBinaryUnicodeMapping(const FileName: ShortString): PUnicodeMap; overload;
function LoadBinaryUnicodeMapping(const Folder, Name: ShortString): PUnicodeMap; overload;
function RegisterBinaryMapping(const Folder, Name: ShortString): Boolean;

implementation

const
  NoCharacter = $FFFF;

var
  Registered: PUnicodeMap;

procedure RegisterMapping(Map: PUnicodeMap);
begin
  Map^.Next := Registered;
  Registered := Map;
end;

function GetMap(const Name: ShortString): PUnicodeMap;
begin
  Result := Registered;
  while (Result <> nil) and (Result^.CpName <> Name) do
    Result := Result^.Next;
end;

function GetMap(CodePage: Word): PUnicodeMap;
begin
  Result := Registered;
  while (Result <> nil) and (Result^.Cp <> CodePage) do
    Result := Result^.Next;
end;

function MappingAvailable(const Name: ShortString): Boolean;
begin
  Result := GetMap(Name) <> nil;
end;

function MappingAvailable(CodePage: Word): Boolean;
begin
  Result := GetMap(CodePage) <> nil;
end;

function UnicodeOf(Code: LongInt; Map: PUnicodeMap): TUnicodeChar;
begin
  if Code > Map^.LastChar then
    Exit(0);
  Result := Map^.Map[Code].Unicode;
end;

function GetUnicode(C: Char; Map: PUnicodeMap): TUnicodeChar;
begin
  Result := UnicodeOf(Ord(C), Map);
end;

function GetUnicode(Source: PChar; Count: LongInt; Map: PUnicodeMap; Target: TUnicodeString): LongInt;
var
  Index, Code: LongInt;
begin
  Result := 0;
  Index := 0;
  while Index < Count do
  begin
    Code := Ord(Source[Index]);
    Inc(Index);
    if (Code <= Map^.LastChar) and (Map^.Map[Code].Flag = umf_leadbyte) and (Index < Count) then
    begin
      Code := Code shl 8 or Ord(Source[Index]);
      Inc(Index);
    end;
    if Target <> nil then
      if (Code <= Map^.LastChar) and (Map^.Map[Code].Flag = umf_noinfo) then
        Target[Result] := Map^.Map[Code].Unicode
      else
        Target[Result] := Ord('?');
    Inc(Result);
  end;
end;

function GetAscii(C: TUnicodeChar; Map: PUnicodeMap): ShortString;
var
  First, Last, Middle: LongInt;
begin
  First := 0;
  Last := Map^.ReverseMapLength;
  while First < Last do
  begin
    Middle := (First + Last) div 2;
    if Map^.ReverseMap[Middle].Unicode < C then
      First := Middle + 1
    else
      Last := Middle;
  end;
  if (First = Map^.ReverseMapLength) or (Map^.ReverseMap[First].Unicode <> C) then
    Exit('?');
  Result := Chr(Map^.ReverseMap[First].Char1);
  if Map^.ReverseMap[First].Char2 <> 0 then
    Result := Result + Chr(Map^.ReverseMap[First].Char2);
end;

function GetAscii(C: TUnicodeChar; Map: PUnicodeMap; Target: PChar; Capacity: LongInt): LongInt;
var
  Bytes: ShortString;
begin
  Bytes := GetAscii(C, Map);
  Result := Length(Bytes);
  if Target = nil then
    Exit;
  if Result > Capacity then
    Exit(-1);
  Move(Bytes[1], Target^, Result);
end;

{ The map and its tables are one block. }
function NewMap(const Name: ShortString; CodePage: Word; Count, ReverseCount: LongInt): PUnicodeMap;
begin
  Result := AllocMem(SizeOf(TUnicodeMap) + Count * SizeOf(TUnicodeCharMapping)
    + ReverseCount * SizeOf(TReverseCharMapping));
  Result^.CpName := Name;
  Result^.Cp := CodePage;
  Result^.Map := PUnicodeCharMapping(Result + 1);
  Result^.LastChar := Count - 1;
  Result^.ReverseMap := PReverseCharMapping(Result^.Map + Count);
  Result^.ReverseMapLength := ReverseCount;
end;

{ Takes the first word of Line, and returns its value or -1. }
function TakeNumber(var Line: ShortString): LongInt;
var
  Size, Fault: LongInt;
begin
  while (Line <> '') and (Line[1] <= ' ') do
    Delete(Line, 1, 1);
  Size := 0;
  while (Size < Length(Line)) and (Line[Size + 1] > ' ') and (Line[Size + 1] <> '#') do
    Inc(Size);
  Val(Copy(Line, 1, Size), Result, Fault);
  Delete(Line, 1, Size);
  if (Fault <> 0) or (Result > High(Word)) then
    Result := -1;
end;

procedure AddMapping(Map: PUnicodeMap; Code, Unicode: LongInt);
begin
  if (Code < 0) or (Unicode < 0) then
    Exit;
  Map^.Map[Code].Unicode := Unicode;
  Map^.Map[Code].Flag := umf_noinfo;
  if Code > Map^.LastChar then
    Map^.LastChar := Code;
  Map^.ReverseMap[Unicode].Unicode := Unicode;
  Map^.ReverseMap[Unicode].Char1 := Code;
  if Code <= High(Byte) then
    Exit;
  Map^.Map[Code shr 8].Flag := umf_leadbyte;
  Map^.ReverseMap[Unicode].Char1 := Code shr 8;
  Map^.ReverseMap[Unicode].Char2 := Byte(Code);
end;

{ The reverse table is first indexed by character, and then closed up. }
function LoadUnicodeMapping(const Name, FileName: ShortString; CodePage: Word): PUnicodeMap;
var
  F: Text;
  Line: ShortString;
  Code: LongInt;
begin
  Assign(F, FileName);
  Reset(F);
  if IOResult <> 0 then
    Exit(nil);
  Result := NewMap(Name, CodePage, High(Word) + 1, High(Word) + 1);
  FillDWord(Result^.Map^, High(Word) + 1, NoCharacter or Ord(umf_unused) shl 16);
  Result^.LastChar := -1;
  while not Eof(F) do
  begin
    ReadLn(F, Line);
    Code := TakeNumber(Line);
    AddMapping(Result, Code, TakeNumber(Line));
  end;
  Close(F);
  Result^.ReverseMapLength := 0;
  for Code := 0 to High(Word) do
    if Result^.ReverseMap[Code].Unicode = Code then
    begin
      Result^.ReverseMap[Result^.ReverseMapLength] := Result^.ReverseMap[Code];
      Inc(Result^.ReverseMapLength);
    end;
end;

function LoadBinaryUnicodeMapping(const Data: Pointer; const Size: LongInt): PUnicodeMap;
var
  Header: TSerializedMapHeader;
begin
  if Size < SizeOf(Header) then
    Exit(nil);
  Move(Data^, Header, SizeOf(Header));
  if (Int64(Header.MapLength) + Header.ReverseMapLength > Size - SizeOf(Header))
    or ((Header.MapLength or Header.ReverseMapLength) mod SizeOf(TUnicodeCharMapping) <> 0) then
    Exit(nil);
  Result := NewMap(Header.CpName, Header.Cp, Header.MapLength div SizeOf(TUnicodeCharMapping),
    Header.ReverseMapLength div SizeOf(TReverseCharMapping));
  Move(PByte(Data)[SizeOf(Header)], Result^.Map^, Header.MapLength + Header.ReverseMapLength);
end;

function LoadBinaryUnicodeMapping(const FileName: ShortString): PUnicodeMap;
var
  F: File;
  Contents: array of Byte;
  Mode: Byte;
begin
  Assign(F, FileName);
  Mode := FileMode;
  FileMode := 0;
  Reset(F, 1);
  FileMode := Mode;
  Contents := nil;
  SetLength(Contents, FileSize(F));
  BlockRead(F, Pointer(Contents)^, Length(Contents));
  Close(F);
  if IOResult <> 0 then
    Exit(nil);
  Result := LoadBinaryUnicodeMapping(Pointer(Contents), Length(Contents));
end;

function LoadBinaryUnicodeMapping(const Folder, Name: ShortString): PUnicodeMap;
begin
  if (Folder <> '') and (Folder[Length(Folder)] <> DirectorySeparator) then
    Exit(LoadBinaryUnicodeMapping(Folder + DirectorySeparator, Name));
  Result := LoadBinaryUnicodeMapping(Folder + Name + '_le' + BINARY_MAPPING_FILE_EXT);
end;

function RegisterBinaryMapping(const Folder, Name: ShortString): Boolean;
var
  Map: PUnicodeMap;
begin
  Map := LoadBinaryUnicodeMapping(Folder, Name);
  Result := Map <> nil;
  if Result then
    RegisterMapping(Map);
end;

procedure FreeLoadedMaps;
var
  Map: PUnicodeMap;
begin
  while Registered <> nil do
  begin
    Map := Registered;
    Registered := Map^.Next;
    if not Map^.InternalMap then
      FreeMem(Map);
  end;
end;

finalization
  FreeLoadedMaps;
end.
