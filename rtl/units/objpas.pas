{ What modes objfpc and delphi add to System: a 32-bit Integer, Delphi's names for the file
  routines, and the translation of resource strings. }
unit ObjPas;

{$mode objfpc}
{$H+,I-}

interface

const
  MaxInt = MaxLongInt;

type
  Integer = LongInt;
  PInteger = ^Integer;
  FixedInt = Int32;
  FixedUInt = UInt32;
  PString = PAnsiString;
  IntegerArray = array[0..$EFFFFFF] of Integer;
  TIntegerArray = IntegerArray;
  PIntegerArray = ^IntegerArray;
  PointerArray = System.PointerArray;
  TPointerArray = PointerArray;
  PPointerArray = ^PointerArray;

  generic TArray<T> = array of T;
  generic IEnumerator<T> = interface
    function GetCurrent: T;
    function MoveNext: Boolean;
    procedure Reset;
    property Current: T read GetCurrent;
  end;
  generic IEnumerable<T> = interface
    function GetEnumerator: specialize IEnumerator<T>;
  end;

{$scopedenums on}
  TEndian = (Little, Big);
{$scopedenums off}

  PResStringRec = ^AnsiString;
  TResStringRec = AnsiString;
  TResourceIterator = function(Name, Value: AnsiString; Hash: LongInt; Arg: Pointer): AnsiString;

var
  ExceptionClass: TClass;

procedure AssignFile(out F: File; const Name: RawByteString);
procedure AssignFile(out F: File; const Name: UnicodeString);
procedure AssignFile(out F: File; Name: PChar);
procedure AssignFile(out F: File; Name: Char);
procedure AssignFile(out F: Text; const Name: RawByteString);
procedure AssignFile(out F: Text; const Name: UnicodeString);
procedure AssignFile(out F: Text; Name: PChar);
procedure AssignFile(out F: Text; Name: Char);
procedure AssignFile(out F: Text; const Name: RawByteString; CodePage: TSystemCodePage);
procedure AssignFile(out F: Text; const Name: UnicodeString; CodePage: TSystemCodePage);
procedure AssignFile(out F: Text; Name: PChar; CodePage: TSystemCodePage);
procedure AssignFile(out F: Text; Name: Char; CodePage: TSystemCodePage);
procedure CloseFile(var F: File); iocheck;
procedure CloseFile(var F: Text); iocheck;

function ParamStr(Index: Integer): AnsiString;

{ The hash of gettext's catalogues, which is that of ELF symbol tables, except that it is never 0. }
function Hash(S: AnsiString): LongWord;
function LoadResString(P: PResStringRec): AnsiString;
{ An empty translation leaves a string as it is. }
procedure SetResourceStrings(Translate: TResourceIterator; Arg: Pointer);
procedure SetUnitResourceStrings(const UnitName: AnsiString; Translate: TResourceIterator;
  Arg: Pointer);
procedure ResetResourceTables;
procedure FinalizeResourceTables;

implementation

procedure AssignFile(out F: File; const Name: RawByteString);
begin
  Assign(F, Name);
end;

procedure AssignFile(out F: File; const Name: UnicodeString);
begin
  Assign(F, Name);
end;

procedure AssignFile(out F: File; Name: PChar);
begin
  Assign(F, Name);
end;

procedure AssignFile(out F: File; Name: Char);
begin
  Assign(F, Name);
end;

procedure AssignFile(out F: Text; const Name: RawByteString);
begin
  Assign(F, Name);
end;

procedure AssignFile(out F: Text; const Name: UnicodeString);
begin
  Assign(F, Name);
end;

procedure AssignFile(out F: Text; Name: PChar);
begin
  Assign(F, Name);
end;

procedure AssignFile(out F: Text; Name: Char);
begin
  Assign(F, Name);
end;

procedure AssignFile(out F: Text; const Name: RawByteString; CodePage: TSystemCodePage);
begin
  Assign(F, Name);
  SetTextCodePage(F, CodePage);
end;

procedure AssignFile(out F: Text; const Name: UnicodeString; CodePage: TSystemCodePage);
begin
  Assign(F, Name);
  SetTextCodePage(F, CodePage);
end;

procedure AssignFile(out F: Text; Name: PChar; CodePage: TSystemCodePage);
begin
  Assign(F, Name);
  SetTextCodePage(F, CodePage);
end;

procedure AssignFile(out F: Text; Name: Char; CodePage: TSystemCodePage);
begin
  Assign(F, Name);
  SetTextCodePage(F, CodePage);
end;

procedure CloseFile(var F: File);
begin
  Close(F);
end;

procedure CloseFile(var F: Text);
begin
  Close(F);
end;

function ParamStr(Index: Integer): AnsiString;
begin
  if (Index < 1) or (Index > ParamCount) then
    Exit(System.ParamStr(Index));
  Result := AnsiString(argv[Index]);
end;

function Hash(S: AnsiString): LongWord;
var
  Character: Char;
begin
  Result := 0;
  for Character in S do
  begin
    Result := LongWord(Result shl 4 + Ord(Character));
    Result := (Result xor Result shr 24 and $F0) and $0FFFFFFF;
  end;
  if Result = 0 then
    Result := High(LongWord);
end;

function LoadResString(P: PResStringRec): AnsiString;
begin
  Result := P^;
end;

type
  PUnitStrings = ^PResourceStringRecord;

  { Walks the table that compiler_support.inc describes. }
  TStringWalk = record
    Units: ^PUnitStrings;
    Strings: PUnitStrings;
    Current: PResourceStringRecord;
  end;

var
  FirstUnitStrings: PUnitStrings; external name 'pxx_resource_strings';
  { Releases translations at the end. It is set only if there are any, to keep the table unlinked. }
  ReleaseTranslations: TProcedure;

function StartWalk: TStringWalk;
begin
  Result.Units := @FirstUnitStrings;
  Result.Strings := nil;
end;

function Advance(var Walk: TStringWalk): Boolean;
begin
  while (Walk.Strings = nil) or (Walk.Strings^ = nil) do
  begin
    Walk.Strings := Walk.Units^;
    if Walk.Strings = nil then
      Exit(False);
    Inc(Walk.Units);
  end;
  Walk.Current := Walk.Strings^;
  Inc(Walk.Strings);
  Result := True;
end;

procedure TranslateStrings(const Prefix: AnsiString; Translate: TResourceIterator; Arg: Pointer);
var
  Walk: TStringWalk;
  Translation: AnsiString;
begin
  ReleaseTranslations := @ResetResourceTables;
  Walk := StartWalk;
  while Advance(Walk) do
    if Copy(Walk.Current^.Name, 1, Length(Prefix)) = Prefix then
    begin
      Translation := Translate(Walk.Current^.Name, Walk.Current^.DefaultValue,
        LongInt(Hash(Walk.Current^.DefaultValue)), Arg);
      if Translation <> '' then
        Walk.Current^.CurrentValue := Translation;
    end;
end;

procedure SetResourceStrings(Translate: TResourceIterator; Arg: Pointer);
begin
  TranslateStrings('', Translate, Arg);
end;

procedure SetUnitResourceStrings(const UnitName: AnsiString; Translate: TResourceIterator;
  Arg: Pointer);
begin
  TranslateStrings(LowerCase(UnitName) + '.', Translate, Arg);
end;

procedure ResetResourceTables;
var
  Walk: TStringWalk;
begin
  Walk := StartWalk;
  while Advance(Walk) do
    Walk.Current^.CurrentValue := Walk.Current^.DefaultValue;
end;

procedure FinalizeResourceTables;
var
  Walk: TStringWalk;
begin
  Walk := StartWalk;
  while Advance(Walk) do
    Walk.Current^.CurrentValue := '';
end;

finalization
  if Assigned(ReleaseTranslations) then
    ReleaseTranslations();
end.
