{ Turbo Vision's basic objects: streams, collections, resource files and string lists. }
unit Objects;

{$mode fpc}
{$modeswitch result}
{$modeswitch nestedprocvars}
{$H-,I-,V-}

interface

const
  stOk = 0; stError = -1; stInitError = -2; stReadError = -3; stWriteError = -4; stGetError = -5;
  stPutError = -6; stSeekError = -7; stOpenError = -8;
  stCreate = $3C00; stOpenRead = $3D00; stOpenWrite = $3D01; stOpen = $3D02;
  coIndexError = -1; coOverflow = -2;
  vmtHeaderSize = 8;
  MaxBytes = 128 * 1024 * 128;
  MaxWords = MaxBytes div SizeOf(Word);
  MaxPtrs = MaxBytes div SizeOf(Pointer);
  MaxCollectionSize = MaxPtrs;
  MaxTPCompatibleCollectionSize = 65520 div 4;
  MaxReadBytes = $7FFFFFFF;

type
  Sw_Word = Cardinal;
  Sw_Integer = LongInt;
  TCharSet = set of Char; PCharSet = ^TCharSet;
  TByteArray = array[0..MaxBytes - 1] of Byte; PByteArray = ^TByteArray;
  TWordArray = array[0..MaxWords - 1] of Word; PWordArray = ^TWordArray;
  TPointerArray = array[0..MaxPtrs - 1] of Pointer; PPointerArray = ^TPointerArray;
  TItemList = TPointerArray; PItemList = PPointerArray;
  PString = PShortString;
  FNameStr = ShortString;
  AsciiZ = array[0..255] of Char;
  WordRec = packed record Lo, Hi: Byte; end;
  LongRec = packed record Lo, Hi: Word; end;
  PtrRec = packed record Ofs, Seg: Word; end;

  { Each takes the address of any local routine that has one pointer parameter. }
  TItemAction = procedure(Item: Pointer) is nested;
  TItemTest = function(Item: Pointer): Boolean is nested;

  PStreamRec = ^TStreamRec;
  TStreamRec = record
    ObjType: Sw_Word;
    VmtLink: Pointer;
    Load, Store: CodePointer;
    Next: PStreamRec;
  end;

  PPoint = ^TPoint;
  TPoint = object
    X, Y: Sw_Integer;
  end;

  PRect = ^TRect;
  TRect = object
    A, B: TPoint;
    procedure Assign(Left, Top, Right, Bottom: Sw_Integer);
    function Empty: Boolean;
    function Equals(R: TRect): Boolean;
    function Contains(P: TPoint): Boolean;
    procedure Copy(R: TRect);
    procedure Union(R: TRect);
    procedure Intersect(R: TRect);
    procedure Move(Across, Down: Sw_Integer);
    procedure Grow(Across, Down: Sw_Integer);
  end;

  PObject = ^TObject;
  TObject = object
    constructor Init;
    destructor Done; virtual;
    procedure Free;
    function Is_Object(Vmt: Pointer): Boolean;
  end;

  PStream = ^TStream;
  TStream = object(TObject)
    Status, ErrorInfo: Integer;
    StreamSize, Position: LongInt;
    TPCompatible: Boolean;
    constructor Init;
    function Get: PObject;
    procedure Put(P: PObject);
    function ReadStr: PString;
    procedure WriteStr(P: PString);
    function StrRead: PChar;
    procedure StrWrite(P: PChar);
    procedure CopyFrom(var Source: TStream; Count: LongInt);
    procedure Reset;
    function GetPos: LongInt; virtual;
    function GetSize: LongInt; virtual;
    procedure Open(Mode: Word); virtual;
    procedure Close; virtual;
    procedure Flush; virtual;
    procedure Truncate; virtual;
    procedure Seek(Target: LongInt); virtual;
    procedure Error(Code, Info: Integer); virtual;
    procedure Read(var Buffer; Count: LongInt); virtual;
    procedure Write(var Buffer; Count: LongInt); virtual;
  end;

  PDosStream = ^TDosStream;
  TDosStream = object(TStream)
    Handle: THandle;
    FName: AsciiZ;
    constructor Init(FileName: FNameStr; Mode: Word);
    destructor Done; virtual;
    procedure Open(Mode: Word); virtual;
    procedure Close; virtual;
    procedure Truncate; virtual;
    procedure Seek(Target: LongInt); virtual;
    procedure Read(var Buffer; Count: LongInt); virtual;
    procedure Write(var Buffer; Count: LongInt); virtual;
  private
    FileInfo: File;
    procedure OpenFile(Mode: Word; Failure: Integer);
    function ReadAt(Offset: LongInt; var Buffer; Count: LongInt): Boolean;
    function WriteAt(Offset: LongInt; var Buffer; Count: LongInt): Boolean;
  end;

  PBufStream = ^TBufStream;
  TBufStream = object(TDosStream)
    LastMode: Byte;
    BufSize, BufEnd: LongInt;
    Buffer: PByteArray;
    constructor Init(FileName: FNameStr; Mode, Size: Word);
    destructor Done; virtual;
    procedure Flush; virtual;
    procedure Close; virtual;
    procedure Truncate; virtual;
    procedure Read(var Target; Count: LongInt); virtual;
    procedure Write(var Source; Count: LongInt); virtual;
  private
    BufStart: LongInt;
  end;

  PMemoryStream = ^TMemoryStream;
  TMemoryStream = object(TStream)
    BlkSize: Word;
    MemSize: LongInt;
    constructor Init(ALimit: LongInt; ABlockSize: Word);
    destructor Done; virtual;
    procedure Truncate; virtual;
    procedure Read(var Buffer; Count: LongInt); virtual;
    procedure Write(var Buffer; Count: LongInt); virtual;
  private
    Memory: PByte;
  end;

  PCollection = ^TCollection;
  TCollection = object(TObject)
    Items: PItemList;
    Count, Limit, Delta: Sw_Integer;
    constructor Init(ALimit, ADelta: Sw_Integer);
    constructor Load(var S: TStream);
    procedure Store(var S: TStream);
    destructor Done; virtual;
    function At(Index: Sw_Integer): Pointer;
    procedure AtPut(Index: Sw_Integer; Item: Pointer);
    procedure AtInsert(Index: Sw_Integer; Item: Pointer);
    procedure AtDelete(Index: Sw_Integer);
    procedure AtFree(Index: Sw_Integer);
    function IndexOf(Item: Pointer): Sw_Integer; virtual;
    function FirstThat(Test: TItemTest): Pointer;
    function LastThat(Test: TItemTest): Pointer;
    procedure ForEach(Action: TItemAction);
    procedure Insert(Item: Pointer); virtual;
    procedure Delete(Item: Pointer);
    procedure Free(Item: Pointer);
    procedure DeleteAll;
    procedure FreeAll;
    procedure Pack;
    procedure SetLimit(ALimit: Sw_Integer); virtual;
    procedure Error(Code, Info: Integer); virtual;
    function GetItem(var S: TStream): Pointer; virtual;
    procedure PutItem(var S: TStream; Item: Pointer); virtual;
    procedure FreeItem(Item: Pointer); virtual;
  private
    function IsIndex(Index, Last: Sw_Integer): Boolean;
  end;

  PSortedCollection = ^TSortedCollection;
  TSortedCollection = object(TCollection)
    Duplicates: Boolean;
    constructor Init(ALimit, ADelta: Sw_Integer);
    constructor Load(var S: TStream);
    procedure Store(var S: TStream);
    function KeyOf(Item: Pointer): Pointer; virtual;
    function Compare(Key1, Key2: Pointer): Sw_Integer; virtual;
    function Search(Key: Pointer; var Index: Sw_Integer): Boolean; virtual;
    function IndexOf(Item: Pointer): Sw_Integer; virtual;
    procedure Insert(Item: Pointer); virtual;
  end;

  PStringCollection = ^TStringCollection;
  TStringCollection = object(TSortedCollection)
    function Compare(Key1, Key2: Pointer): Sw_Integer; virtual;
    function GetItem(var S: TStream): Pointer; virtual;
    procedure PutItem(var S: TStream; Item: Pointer); virtual;
    procedure FreeItem(Item: Pointer); virtual;
  end;

  PStrCollection = ^TStrCollection;
  TStrCollection = object(TSortedCollection)
    function Compare(Key1, Key2: Pointer): Sw_Integer; virtual;
    function GetItem(var S: TStream): Pointer; virtual;
    procedure PutItem(var S: TStream; Item: Pointer); virtual;
    procedure FreeItem(Item: Pointer); virtual;
  end;

  PUnSortedStrCollection = ^TUnSortedStrCollection;
  TUnSortedStrCollection = object(TStringCollection)
    procedure Insert(Item: Pointer); virtual;
  end;

  PResourceCollection = ^TResourceCollection;
  TResourceCollection = object(TStringCollection)
    function KeyOf(Item: Pointer): Pointer; virtual;
    function GetItem(var S: TStream): Pointer; virtual;
    procedure PutItem(var S: TStream; Item: Pointer); virtual;
    procedure FreeItem(Item: Pointer); virtual;
  end;

  PResourceFile = ^TResourceFile;
  TResourceFile = object(TObject)
    Stream: PStream;
    Modified: Boolean;
    constructor Init(AStream: PStream);
    destructor Done; virtual;
    function Count: Sw_Integer;
    function KeyAt(Place: Sw_Integer): ShortString;
    function Get(Key: ShortString): PObject;
    procedure Put(Item: PObject; Key: ShortString);
    procedure Delete(Key: ShortString);
    procedure Flush;
    function SwitchTo(AStream: PStream; Pack: Boolean): PStream;
  private
    BasePos, IndexPos: LongInt;
    Index: TResourceCollection;
    procedure WriteHeader(TotalSize: LongInt);
  end;

  { Count strings with consecutive keys, stored one after another from Offset on. }
  TStrIndexRec = packed record
    Key: Sw_Word;
    Count, Offset: Word;
  end;

  PStringList = ^TStringList;
  TStringList = object(TObject)
    constructor Load(var S: TStream);
    destructor Done; virtual;
    function Get(Key: Sw_Word): ShortString;
  private
    Stream: PStream;
    BasePos: LongInt;
    Index: array of TStrIndexRec;
  end;

  PStrListMaker = ^TStrListMaker;
  TStrListMaker = object(TObject)
    constructor Init(AStrSize, AIndexSize: Sw_Word);
    destructor Done; virtual;
    procedure Put(Key: Sw_Word; S: ShortString);
    procedure Store(var S: TStream);
  private
    Strings: AnsiString;
    Index: array of TStrIndexRec;
  end;

var
  InvalidHandle: THandle = UnusedHandle;
  { A procedure(var S: TStream) that TStream.Error calls. }
  StreamError: CodePointer;
  { Whether new streams store counts and type numbers in 16 bits, as Turbo Pascal did. }
  DefaultTPCompatible: Boolean;

  RCollection: TStreamRec = (ObjType: 50; VmtLink: TypeOf(TCollection);
    Load: @TCollection.Load; Store: @TCollection.Store; Next: nil);
  RStringCollection: TStreamRec = (ObjType: 51; VmtLink: TypeOf(TStringCollection);
    Load: @TStringCollection.Load; Store: @TStringCollection.Store; Next: nil);
  RStrCollection: TStreamRec = (ObjType: 69; VmtLink: TypeOf(TStrCollection);
    Load: @TStrCollection.Load; Store: @TStrCollection.Store; Next: nil);
  RStringList: TStreamRec = (ObjType: 52; VmtLink: TypeOf(TStringList);
    Load: @TStringList.Load; Store: nil; Next: nil);
  RStrListMaker: TStreamRec = (ObjType: 52; VmtLink: TypeOf(TStrListMaker);
    Load: nil; Store: @TStrListMaker.Store; Next: nil);

function NewStr(const S: ShortString): PString;
procedure DisposeStr(P: PString);
procedure SetStr(var P: PString; const S: ShortString);
procedure Abstract;
function LongMul(X, Y: Integer): LongInt;
function LongDiv(X: LongInt; Y: Integer): Integer;
function CallVoidConstructor(Code: CodePointer; Instance, Vmt: Pointer): Pointer;
function CallPointerConstructor(Code: CodePointer; Instance, Vmt, Argument: Pointer): Pointer;
function CallVoidMethod(Code: CodePointer; Instance: Pointer): Pointer;
function CallPointerMethod(Code: CodePointer; Instance, Argument: Pointer): Pointer;
procedure RegisterType(var Entry: TStreamRec);
procedure RegisterObjects;

implementation

{$i basics.inc}
{$i streams.inc}
{$i collections.inc}
{$i resources.inc}

end.
