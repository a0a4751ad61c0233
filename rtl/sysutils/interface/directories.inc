{ Folders, searches in them, and disks. }

type
  TRawByteSearchRec = record
    Time: LongInt;
    Size: Int64;
    Attr: LongInt;
    Name: RawByteString;
    ExcludeAttr: LongInt;
    FindHandle: Pointer;
    Mode: TMode;
  private
    function GetTimeStamp: TDateTime;
  public
    property TimeStamp: TDateTime read GetTimeStamp;
  end;

  TUnicodeSearchRec = record
    Time: LongInt;
    Size: Int64;
    Attr: LongInt;
    Name: UnicodeString;
    ExcludeAttr: LongInt;
    FindHandle: Pointer;
    Mode: TMode;
  private
    function GetTimeStamp: TDateTime;
  public
    property TimeStamp: TDateTime read GetTimeStamp;
  end;

  TSearchRec = TRawByteSearchRec;

function GetCurrentDir: AnsiString;
function SetCurrentDir(const NewDir: RawByteString): Boolean;
function CreateDir(const NewDir: RawByteString): Boolean;
function RemoveDir(const Dir: RawByteString): Boolean;
function ForceDirectories(const Dir: RawByteString): Boolean;
function SetCurrentDir(const NewDir: UnicodeString): Boolean;
function CreateDir(const NewDir: UnicodeString): Boolean;
function RemoveDir(const Dir: UnicodeString): Boolean;
function ForceDirectories(const Dir: UnicodeString): Boolean;
function FindFirst(const Path: RawByteString; Attr: LongInt; out Rslt: TRawByteSearchRec): LongInt;
function FindNext(var Rslt: TRawByteSearchRec): LongInt;
procedure FindClose(var F: TRawByteSearchRec);
function FindFirst(const Path: UnicodeString; Attr: LongInt; out Rslt: TUnicodeSearchRec): LongInt;
function FindNext(var Rslt: TUnicodeSearchRec): LongInt;
procedure FindClose(var F: TUnicodeSearchRec);
function AddDisk(const Path: string): Byte;
function DiskFree(Drive: Byte): Int64;
function DiskSize(Drive: Byte): Int64;
{ Linux has no drive letters: every name means the current disk. }
function GetDriveIDFromLetter(const ADrive: RawByteString): Byte;
function GetDriveIDFromLetter(const ADrive: UnicodeString): Byte;
