{ Files by handle and by name. }

const
  faReadOnly = $1;
  faHidden = $2;
  faSysFile = $4;
  faVolumeId = $8;
  faDirectory = $10;
  faArchive = $20;
  faNormal = $80;
  faTemporary = $100;
  faSymLink = $400;
  faCompressed = $800;
  faEncrypted = $4000;
  faVirtual = $10000;
  faAnyFile = $1FF;
  fmOpenRead = 0;
  fmOpenWrite = 1;
  fmOpenReadWrite = 2;
  fmShareCompat = $00;
  fmShareExclusive = $10;
  fmShareDenyWrite = $20;
  fmShareDenyRead = $30;
  fmShareDenyNone = $40;
  fsFromBeginning = 0;
  fsFromCurrent = 1;
  fsFromEnd = 2;
  feInvalidHandle = THandle(-1);

type
  TFileSearchOption = (sfoImplicitCurrentDir, sfoStripQuotes);
  TFileSearchOptions = set of TFileSearchOption;

  TRawByteSymLinkRec = record
    TargetName: RawByteString;
    Size: Int64;
    Attr: LongInt;
    Mode: TMode;
  private
    FTime: LongInt;
    function GetTimeStamp: TDateTime;
  public
    property TimeStamp: TDateTime read GetTimeStamp;
  end;

  TUnicodeSymLinkRec = record
    TargetName: UnicodeString;
    Size: Int64;
    Attr: LongInt;
    Mode: TMode;
  private
    FTime: LongInt;
    function GetTimeStamp: TDateTime;
  public
    property TimeStamp: TDateTime read GetTimeStamp;
  end;

  TSymLinkRec = TRawByteSymLinkRec;

function FileOpen(const FileName: RawByteString; Mode: Integer): THandle;
function FileCreate(const FileName: RawByteString): THandle;
function FileCreate(const FileName: RawByteString; Rights: Integer): THandle;
{ Truncates only once the lock is held, so that a refusal loses nothing. }
function FileCreate(const FileName: RawByteString; ShareMode, Rights: Integer): THandle;
function FileRead(Handle: THandle; out Buffer; Count: LongInt): LongInt;
function FileWrite(Handle: THandle; const Buffer; Count: LongInt): LongInt;
function FileSeek(Handle: THandle; FOffset, Origin: LongInt): LongInt;
function FileSeek(Handle: THandle; FOffset: Int64; Origin: LongInt): Int64;
function FileFlush(Handle: THandle): Boolean;
function FileTruncate(Handle: THandle; Size: Int64): Boolean;
procedure FileClose(Handle: THandle);
function GetFileHandle(var F: file): THandle;
function GetFileHandle(var F: Text): THandle;
function FileGetDate(Handle: THandle): LongInt;
function FileSetDate(Handle: THandle; Age: LongInt): LongInt;
function FileSetDate(const FileName: RawByteString; Age: LongInt): LongInt;
function FileExists(const FileName: RawByteString; FollowLink: Boolean = True): Boolean;
function DirectoryExists(const Directory: RawByteString; FollowLink: Boolean = True): Boolean;
function FileAge(const FileName: RawByteString): LongInt;
function FileAge(const FileName: RawByteString; out FileDateTime: TDateTime; FollowLink: Boolean = True): Boolean;
function FileGetAttr(const FileName: RawByteString): LongInt;
{ Linux has no such attributes to set, so this fails, as in FPC. }
function FileSetAttr(const FileName: RawByteString; Attr: LongInt): LongInt;
function FileIsReadOnly(const FileName: RawByteString): Boolean;
function DeleteFile(const FileName: RawByteString): Boolean;
function RenameFile(const OldName, NewName: RawByteString): Boolean;
function FileGetSymLinkTarget(const FileName: RawByteString; out SymLinkRec: TRawByteSymLinkRec): Boolean;
function FileGetSymLinkTarget(const FileName: RawByteString; out TargetName: RawByteString): Boolean;
function FileSearch(const Name, DirList: RawByteString;
  Options: TFileSearchOptions = [sfoImplicitCurrentDir]): RawByteString;
function FileSearch(const Name, DirList: RawByteString; ImplicitCurrentDir: Boolean): RawByteString;
function ExeSearch(const Name: RawByteString; const DirList: RawByteString = ''): RawByteString;
function GetFileContents(const AHandle: THandle): TBytes;
function GetFileContents(const AFileName: RawByteString): TBytes;
function GetFileAsString(const AFileName: RawByteString): RawByteString;
function GetFileAsString(const AFileName: RawByteString; AEncoding: TEncoding): RawByteString;

function FileOpen(const FileName: UnicodeString; Mode: Integer): THandle;
function FileCreate(const FileName: UnicodeString): THandle;
function FileCreate(const FileName: UnicodeString; Rights: Integer): THandle;
function FileCreate(const FileName: UnicodeString; ShareMode, Rights: Integer): THandle;
function FileSetDate(const FileName: UnicodeString; Age: LongInt): LongInt;
function FileExists(const FileName: UnicodeString; FollowLink: Boolean = True): Boolean;
function DirectoryExists(const Directory: UnicodeString; FollowLink: Boolean = True): Boolean;
function FileAge(const FileName: UnicodeString): LongInt;
function FileAge(const FileName: UnicodeString; out FileDateTime: TDateTime; FollowLink: Boolean = True): Boolean;
function FileGetAttr(const FileName: UnicodeString): LongInt;
function FileSetAttr(const FileName: UnicodeString; Attr: LongInt): LongInt;
function FileIsReadOnly(const FileName: UnicodeString): Boolean;
function DeleteFile(const FileName: UnicodeString): Boolean;
function RenameFile(const OldName, NewName: UnicodeString): Boolean;
function FileGetSymLinkTarget(const FileName: UnicodeString; out SymLinkRec: TUnicodeSymLinkRec): Boolean;
function FileGetSymLinkTarget(const FileName: UnicodeString; out TargetName: UnicodeString): Boolean;
function FileSearch(const Name, DirList: UnicodeString;
  Options: TFileSearchOptions = [sfoImplicitCurrentDir]): UnicodeString;
function FileSearch(const Name, DirList: UnicodeString; ImplicitCurrentDir: Boolean): UnicodeString;
function ExeSearch(const Name: UnicodeString; const DirList: UnicodeString = ''): UnicodeString;
function GetFileContents(const AFileName: UnicodeString): TBytes;
function GetFileAsString(const AFileName: UnicodeString): UnicodeString;
function GetFileAsString(const AFileName: UnicodeString; AEncoding: TEncoding): UnicodeString;
