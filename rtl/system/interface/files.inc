{ Files and folders. Under $I+, the compiler checks IOResult after a routine marked `iocheck`. }

const
  LineEnding = #10; sLineBreak = LineEnding;
  DirectorySeparator = '/'; DriveSeparator = ''; ExtensionSeparator = '.'; PathSeparator = ':';
  AllFilesMask = '*'; LFNSupport = True; MaxPathLen = 4096;
  UnusedHandle = -1; StdInputHandle = 0; StdOutputHandle = 1; StdErrorHandle = 2;
  fmClosed = $D7B0; fmInput = $D7B1; fmOutput = $D7B2; fmInOut = $D7B3; fmAppend = $D7B4;
  FileRecNameLength = 255; TextRecNameLength = 256; TextRecBufSize = 256;

type
  TextFile = Text;
  PText = ^Text;
  TTextLineBreakStyle = (tlbsLF, tlbsCRLF, tlbsCR);
  TFileTextRecChar = WideChar;
  PFileTextRecChar = ^TFileTextRecChar;
  TLineEndStr = string[3];
  TextBuf = array[0..TextRecBufSize - 1] of Char;
  TTextBuf = TextBuf;

  FileRec = record
    Handle: THandle;
    Mode: LongInt;
    RecSize: SizeInt;
    _Private: array[1..8 * SizeOf(Pointer)] of Byte;
    UserData: array[1..32] of Byte;
    Name: array[0..FileRecNameLength] of TFileTextRecChar;
  end;

  TextRec = record
    Handle: THandle;
    Mode: LongInt;
    BufSize, _Private, BufPos, BufEnd: SizeInt;
    BufPtr: ^TextBuf;
    OpenFunc, InOutFunc, FlushFunc, CloseFunc: CodePointer;
    UserData: array[1..32] of Byte;
    Name: array[0..TextRecNameLength - 1] of TFileTextRecChar;
    LineEnd: TLineEndStr;
    Buffer: TextBuf;
    CodePage: TSystemCodePage;
  end;

var
  FileMode: Byte = 2;
  AllowDirectorySeparators: set of Char = ['\', '/'];
  AllowDriveSeparators: set of Char;
  FileNameCaseSensitive: Boolean = True;
  FileNameCasePreserving: Boolean = True;
  CtrlZMarksEOF, FirstDotAtFileNameStartIsExtension: Boolean;
  DefaultTextLineBreakStyle: TTextLineBreakStyle;

threadvar
  InOutRes: Word;
  Input, Output, ErrOutput, StdOut, StdErr: Text;

function IOResult: Word;
procedure SysInitStdIO;
procedure SysFlushStdIO;

procedure Assign(out F: File; const Name: RawByteString);
procedure Assign(out F: File; const Name: UnicodeString);
procedure Assign(out F: File; const Name: ShortString);
procedure Assign(out F: File; Name: PChar);
procedure Assign(out F: File; Name: Char);
procedure Rename(var F: File; const Name: RawByteString); iocheck;
procedure Rename(var F: File; const Name: UnicodeString); iocheck;
procedure Rename(var F: File; const Name: ShortString); iocheck;
procedure Rename(var F: File; Name: PChar); iocheck;
procedure Rename(var F: File; Name: Char); iocheck;
procedure Reset(var F: File; RecordSize: LongInt = 128); iocheck;
procedure Rewrite(var F: File; RecordSize: LongInt = 128); iocheck;
{ The compiler adds the size to a call of these three, and calls the longer form. }
procedure Reset(var F: TypedFile); iocheck;
procedure Rewrite(var F: TypedFile); iocheck;
procedure SetTextBuf(var F: Text; var Buf);
procedure Close(var F: File); iocheck;
procedure Erase(var F: File); iocheck;
procedure Truncate(var F: File); iocheck;
procedure Seek(var F: File; Position: Int64); iocheck;
function FilePos(var F: File): Int64; iocheck;
function FileSize(var F: File): Int64; iocheck;
function Eof(var F: File): Boolean; iocheck;
procedure BlockRead(var F: File; var Buf; Count: Int64); iocheck;
procedure BlockRead(var F: File; var Buf; Count: Int64; var Done: Int64); iocheck;
procedure BlockRead(var F: File; var Buf; Count: LongInt; var Done: LongInt); iocheck;
procedure BlockRead(var F: File; var Buf; Count: Cardinal; var Done: Cardinal); iocheck;
procedure BlockRead(var F: File; var Buf; Count: Word; var Done: Word); iocheck;
procedure BlockRead(var F: File; var Buf; Count: Word; var Done: SmallInt); iocheck;
procedure BlockWrite(var F: File; const Buf; Count: Int64); iocheck;
procedure BlockWrite(var F: File; const Buf; Count: Int64; var Done: Int64); iocheck;
procedure BlockWrite(var F: File; const Buf; Count: LongInt; var Done: LongInt); iocheck;
procedure BlockWrite(var F: File; const Buf; Count: Cardinal; var Done: Cardinal); iocheck;
procedure BlockWrite(var F: File; const Buf; Count: Word; var Done: Word); iocheck;
procedure BlockWrite(var F: File; const Buf; Count: Word; var Done: SmallInt); iocheck;

procedure Assign(out F: Text; const Name: RawByteString);
procedure Assign(out F: Text; const Name: UnicodeString);
procedure Assign(out F: Text; const Name: ShortString);
procedure Assign(out F: Text; Name: PChar);
procedure Assign(out F: Text; Name: Char);
procedure Rename(var F: Text; const Name: RawByteString); iocheck;
procedure Rename(var F: Text; const Name: UnicodeString); iocheck;
procedure Rename(var F: Text; const Name: ShortString); iocheck;
procedure Rename(var F: Text; Name: PChar); iocheck;
procedure Rename(var F: Text; Name: Char); iocheck;
procedure Reset(var F: Text); iocheck;
procedure Rewrite(var F: Text); iocheck;
procedure Append(var F: Text); iocheck;
procedure Flush(var F: Text); iocheck;
procedure Close(var F: Text); iocheck;
procedure Erase(var F: Text); iocheck;
function Eof(var F: Text): Boolean; iocheck;
function Eof: Boolean; iocheck;
function Eoln(var F: Text): Boolean; iocheck;
function Eoln: Boolean; iocheck;
function SeekEof(var F: Text): Boolean; iocheck;
function SeekEof: Boolean; iocheck;
function SeekEoln(var F: Text): Boolean; iocheck;
function SeekEoln: Boolean; iocheck;
procedure SetTextBuf(var F: Text; var Buf; Size: SizeInt);
procedure SetTextLineEnding(var F: Text; Ending: ShortString);
function GetTextCodePage(var F: Text): TSystemCodePage;
procedure SetTextCodePage(var F: Text; CodePage: TSystemCodePage);

procedure ChDir(const Name: RawByteString); iocheck;
procedure ChDir(const Name: UnicodeString); iocheck;
procedure ChDir(const Name: ShortString); iocheck;
procedure MkDir(const Name: RawByteString); iocheck;
procedure MkDir(const Name: UnicodeString); iocheck;
procedure MkDir(const Name: ShortString); iocheck;
procedure RmDir(const Name: RawByteString); iocheck;
procedure RmDir(const Name: UnicodeString); iocheck;
procedure RmDir(const Name: ShortString); iocheck;
procedure GetDir(Drive: Byte; var Name: RawByteString); rtlproc;
procedure GetDir(Drive: Byte; var Name: UnicodeString);
procedure GetDir(Drive: Byte; var Name: OpenString);
