{ TParser: the tokens of the text form of components. }

  TParser = class(TObject)
  private
    FSource, FText: string;
    FWideText: UnicodeString;
    FCursor, FLineStart: PChar;
    FSourceLine: Integer;
    FToken, FFloatType: Char;
    procedure SkipWhiteSpace;
    function Take(const Allowed: TSysCharSet): string;
    function TakeOne(const Allowed: TSysCharSet): string;
    function ScanNumber: Char;
    { FWideText holds every byte and every #number as one character. }
    function ScanString: Char;
  public
    constructor Create(Stream: TStream);
    procedure CheckToken(T: Char);
    procedure CheckTokenSymbol(const S: string);
    procedure Error(const Ident: string);
    procedure ErrorFmt(const Ident: string; const Args: array of const);
    procedure ErrorStr(const Message: string);
    procedure HexToBinary(Stream: TStream);
    function NextToken: Char;
    function SourcePos: LongInt;
    function TokenComponentIdent: string;
    function TokenFloat: Extended;
    function TokenInt: Int64;
    function TokenString: string;
    function TokenWideString: WideString;
    function TokenSymbolIs(const S: string): Boolean;
    property FloatType: Char read FFloatType;
    property SourceLine: Integer read FSourceLine;
    property Token: Char read FToken;
  end;
