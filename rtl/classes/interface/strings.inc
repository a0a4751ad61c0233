{ TStrings: everything about a list of strings but its storage. }

  TStringsFilterMethod = function(const S: string): Boolean of object;
  TStringsReduceMethod = function(const S1, S2: string): string of object;
  TStringsMapMethod = function(const S: string): string of object;
  TStringsForEachMethodExObj = procedure(const CurrentValue: string; const Index: Integer; Obj: TObject) of object;
  TStringsForEachMethodEx = procedure(const CurrentValue: string; const Index: Integer) of object;
  TStringsForEachMethod = procedure(const CurrentValue: string) of object;
  TMissingNameValueSeparatorAction = (mnvaValue, mnvaName, mnvaEmpty, mnvaError);
  TMissingNameValueSeparatorActions = set of TMissingNameValueSeparatorAction;
  TStringsOption = (soStrictDelimiter, soWriteBOM, soTrailingLineBreak, soUseLocale, soPreserveBOM);
  TStringsOptions = set of TStringsOption;
  TStringsClass = class of TStrings;

  IStringsAdapter = interface
    ['{739C2F34-52EC-11D0-9EA6-0020AF3D82DA}']
    procedure ReferenceStrings(S: TStrings);
    procedure ReleaseStrings;
  end;

  TStringsEnumerator = class
  private
    FItems: TStrings;
    FPosition: Integer;
  public
    constructor Create(AItems: TStrings);
    function GetCurrent: string;
    function MoveNext: Boolean;
    property Current: string read GetCurrent;
  end;

  TStrings = class(TPersistent)
  private
    FDefaultEncoding, FEncoding: TEncoding;
    FMissingSeparator: TMissingNameValueSeparatorAction;
    FAlwaysQuote: Boolean;
    FQuoteChar, FDelimiter, FNameValueSeparator: Char;
    FUpdateCount: Integer;
    FAdapter: IStringsAdapter;
    FLineBreakStyle: TTextLineBreakStyle;
    FOptions: TStringsOptions;
    FLineBreak: string;
    function GetOption(Option: TStringsOption): Boolean;
    procedure SetOption(Option: TStringsOption; Value: Boolean);
    function GetSkipLastLineBreak: Boolean;
    procedure SetSkipLastLineBreak(Value: Boolean);
    function GetDefaultEncoding: TEncoding;
    procedure SetDefaultEncoding(Value: TEncoding);
    procedure SetStringsAdapter(const Value: IStringsAdapter);
    function GetCommaText: string;
    procedure SetCommaText(const Value: string);
    function GetName(Index: Integer): string;
    function GetValue(const Name: string): string;
    procedure SetValue(const Name, Value: string);
    procedure ReadData(Reader: TReader);
    procedure WriteData(Writer: TWriter);
    function Joined(Separator, Quote: Char; IsStrict: Boolean): string;
    procedure SplitFields(const Text: string; Separator, Quote: Char; const Blanks: TSysCharSet);
    procedure AddFields(const Text: string; Separator, Quote: Char; IsStrict, ClearFirst: Boolean);
    procedure AddLines(const Text: string; ClearFirst: Boolean);
    function NewList: TStrings;
  protected
    function CompareStrings(const S1, S2: string): Integer; virtual;
    function DoCompareText(const S1, S2: string): PtrInt; virtual;
    procedure DefineProperties(Filer: TFiler); override;
    procedure Error(const Msg: string; Data: Integer);
    procedure Error(const Msg: PString; Data: Integer);
    function Get(Index: Integer): string; virtual; abstract;
    function GetCount: Integer; virtual; abstract;
    function GetCapacity: Integer; virtual;
    function GetObject(Index: Integer): TObject; virtual;
    function GetTextStr: string; virtual;
    procedure Put(Index: Integer; const S: string); virtual;
    procedure PutObject(Index: Integer; AObject: TObject); virtual;
    procedure SetCapacity(NewCapacity: Integer); virtual;
    procedure SetTextStr(const Value: string); virtual;
    procedure SetUpdateState(Updating: Boolean); virtual;
    function GetDelimitedText: string;
    procedure SetDelimitedText(const AValue: string);
    function GetValueFromIndex(Index: Integer): string;
    procedure SetValueFromIndex(Index: Integer; const Value: string);
    { Descendants call this before they use the special characters, which here are set when the object is made. }
    procedure CheckSpecialChars;
    class function GetNextLine(const Value: string; var S: string; var P: SizeInt): Boolean;
    function GetNextLineBreak(const Value: string; var S: string; var P: SizeInt): Boolean;
    property UpdateCount: Integer read FUpdateCount;
  public
    { The defaults are set here, since descendants often do not call the inherited constructor. }
    class function NewInstance: TObject; override;
    destructor Destroy; override;
    function ToObjectArray(AStart, AEnd: Integer): TObjectDynArray; overload;
    function ToObjectArray: TObjectDynArray; overload;
    function ToStringArray(AStart, AEnd: Integer): TStringDynArray; overload;
    function ToStringArray: TStringDynArray; overload;
    function Add(const S: string): Integer; virtual; overload;
    function Add(const Fmt: string; const Args: array of const): Integer; overload;
    function AddObject(const S: string; AObject: TObject): Integer; virtual; overload;
    function AddObject(const Fmt: string; Args: array of const; AObject: TObject): Integer; overload;
    function AddPair(const AName, AValue: string): TStrings; overload;
    function AddPair(const AName, AValue: string; AObject: TObject): TStrings; overload;
    procedure AddStrings(TheStrings: TStrings); overload; virtual;
    procedure AddStrings(const TheStrings: array of string); overload; virtual;
    procedure AddStrings(TheStrings: TStrings; ClearFirst: Boolean); overload;
    procedure AddStrings(const TheStrings: array of string; ClearFirst: Boolean); overload;
    procedure SetStrings(TheStrings: TStrings); overload; virtual;
    procedure SetStrings(TheStrings: array of string); overload; virtual;
    procedure AddText(const S: string); virtual;
    procedure AddCommaText(const S: string);
    procedure AddDelimitedText(const S: string; ADelimiter: Char; AStrictDelimiter: Boolean); overload;
    procedure AddDelimitedText(const S: string); overload;
    procedure Append(const S: string);
    procedure Assign(Source: TPersistent); override;
    procedure BeginUpdate;
    procedure EndUpdate;
    procedure Clear; virtual; abstract;
    procedure Delete(Index: Integer); virtual; abstract;
    procedure Insert(Index: Integer; const S: string); virtual; abstract;
    procedure InsertObject(Index: Integer; const S: string; AObject: TObject);
    function Equals(Obj: TObject): Boolean; override; overload;
    function Equals(TheStrings: TStrings): Boolean; overload;
    procedure Exchange(Index1, Index2: Integer); virtual;
    procedure Move(CurIndex, NewIndex: Integer); virtual;
    function ExtractName(const S: string): string;
    procedure Filter(AFilter: TStringsFilterMethod; AList: TStrings);
    procedure Map(AMap: TStringsMapMethod; AList: TStrings);
    function Reduce(AReduceMethod: TStringsReduceMethod; const StartingValue: string): string;
    procedure Reverse(AList: TStrings);
    procedure Slice(FromIndex: Integer; AList: TStrings);
    function Filter(AFilter: TStringsFilterMethod): TStrings;
    function Map(AMap: TStringsMapMethod): TStrings;
    function Reverse: TStrings;
    function Slice(FromIndex: Integer): TStrings;
    { A negative index counts from the end. }
    procedure Fill(const AValue: string; AStart, AEnd: Integer);
    procedure ForEach(ACallback: TStringsForEachMethod);
    procedure ForEach(ACallback: TStringsForEachMethodEx);
    procedure ForEach(ACallback: TStringsForEachMethodExObj);
    function GetEnumerator: TStringsEnumerator;
    procedure GetNameValue(Index: Integer; out AName, AValue: string);
    function GetText: PChar; virtual;
    procedure SetText(TheText: PChar); virtual;
    function IndexOf(const S: string): Integer; virtual; overload;
    function IndexOf(const S: string; AStart: Integer): Integer; virtual; overload;
    function LastIndexOf(const S: string; AStart: Integer): Integer; virtual; overload;
    function LastIndexOf(const S: string): Integer; overload;
    function IndexOfName(const Name: string): Integer; virtual;
    function IndexOfObject(AObject: TObject): Integer; virtual;
    function Pop: string;
    function Shift: string;
    procedure LoadFromFile(const FileName: string); overload; virtual;
    procedure LoadFromFile(const FileName: string; IgnoreEncoding: Boolean); overload;
    procedure LoadFromFile(const FileName: string; AEncoding: TEncoding); overload; virtual;
    procedure LoadFromStream(Stream: TStream); overload; virtual;
    procedure LoadFromStream(Stream: TStream; IgnoreEncoding: Boolean); overload;
    procedure LoadFromStream(Stream: TStream; AEncoding: TEncoding); overload; virtual;
    procedure SaveToFile(const FileName: string); overload; virtual;
    procedure SaveToFile(const FileName: string; IgnoreEncoding: Boolean); overload;
    procedure SaveToFile(const FileName: string; AEncoding: TEncoding); overload; virtual;
    procedure SaveToStream(Stream: TStream); overload; virtual;
    procedure SaveToStream(Stream: TStream; IgnoreEncoding: Boolean); overload;
    procedure SaveToStream(Stream: TStream; AEncoding: TEncoding); overload; virtual;
    property AlwaysQuote: Boolean read FAlwaysQuote write FAlwaysQuote;
    property Capacity: Integer read GetCapacity write SetCapacity;
    property CommaText: string read GetCommaText write SetCommaText;
    property Count: Integer read GetCount;
    property DefaultEncoding: TEncoding read GetDefaultEncoding write SetDefaultEncoding;
    property DelimitedText: string read GetDelimitedText write SetDelimitedText;
    property Delimiter: Char read FDelimiter write FDelimiter;
    property Encoding: TEncoding read FEncoding;
    property LineBreak: string read FLineBreak write FLineBreak;
    property MissingNameValueSeparatorAction: TMissingNameValueSeparatorAction read FMissingSeparator write
      FMissingSeparator;
    property Names[Index: Integer]: string read GetName;
    property NameValueSeparator: Char read FNameValueSeparator write FNameValueSeparator;
    property Objects[Index: Integer]: TObject read GetObject write PutObject;
    property Options: TStringsOptions read FOptions write FOptions;
    property QuoteChar: Char read FQuoteChar write FQuoteChar;
    property SkipLastLineBreak: Boolean read GetSkipLastLineBreak write SetSkipLastLineBreak;
    property TrailingLineBreak: Boolean index soTrailingLineBreak read GetOption write SetOption;
    property StrictDelimiter: Boolean index soStrictDelimiter read GetOption write SetOption;
    property UseLocale: Boolean index soUseLocale read GetOption write SetOption;
    property WriteBOM: Boolean index soWriteBOM read GetOption write SetOption;
    property Strings[Index: Integer]: string read Get write Put; default;
    property StringsAdapter: IStringsAdapter read FAdapter write SetStringsAdapter;
    property Text: string read GetTextStr write SetTextStr;
    property TextLineBreakStyle: TTextLineBreakStyle read FLineBreakStyle write FLineBreakStyle;
    property ValueFromIndex[Index: Integer]: string read GetValueFromIndex write SetValueFromIndex;
    property Values[const Name: string]: string read GetValue write SetValue;
  end;
