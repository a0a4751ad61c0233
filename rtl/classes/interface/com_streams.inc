{ A TStream as an IStream, and the reverse. }

  TStreamOwnership = (soReference, soOwned);

  TProxyStream = class(TStream)
  private
    FStream: IStream;
  protected
    function GetIStream: IStream;
  public
    constructor Create(const Stream: IStream);
    function Read(var Buffer; Count: LongInt): LongInt; override;
    function Write(const Buffer; Count: LongInt): LongInt; override;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; override;
    procedure Check(Err: Integer); virtual;
  end;

  TStreamAdapter = class(TInterfacedObject, IStream)
  private
    FStream: TStream;
    FOwnership: TStreamOwnership;
  public
    constructor Create(Stream: TStream; Ownership: TStreamOwnership = soReference);
    destructor Destroy; override;
    function Read(Buffer: Pointer; Count: DWord; Done: PDWord): HResult; virtual; stdcall;
    function Write(Buffer: Pointer; Count: DWord; Done: PDWord): HResult; virtual; stdcall;
    function Seek(Offset: LargeInt; Origin: DWord; out NewPosition: LargeUInt): HResult; virtual; stdcall;
    function SetSize(NewSize: LargeUInt): HResult; virtual; stdcall;
    function CopyTo(Target: IStream; Count: LargeUInt; out CountRead, CountWritten: LargeUInt): HResult; virtual;
      stdcall;
    function Commit(Flags: DWord): HResult; virtual; stdcall;
    function Revert: HResult; virtual; stdcall;
    function LockRegion(Offset, Count: LargeUInt; LockType: DWord): HResult; virtual; stdcall;
    function UnlockRegion(Offset, Count: LargeUInt; LockType: DWord): HResult; virtual; stdcall;
    function Stat(out Status: TStatStg; Flags: DWord): HResult; virtual; stdcall;
    function Clone(out Copy: IStream): HResult; virtual; stdcall;
    property Stream: TStream read FStream;
    property StreamOwnership: TStreamOwnership read FOwnership write FOwnership;
  end;
