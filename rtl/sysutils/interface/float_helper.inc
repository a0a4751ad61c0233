{ The methods of the floating-point type Subject, whose fields are those of SubjectBits. }

type
  SubjectHelper = type helper for Subject
  private
    function GetByte(AIndex: Cardinal): Byte;
    function GetWord(AIndex: Cardinal): Word;
    function GetSign: Boolean;
    function GetExp: QWord;
    function GetFrac: QWord;
    procedure SetByte(AIndex: Cardinal; AValue: Byte);
    procedure SetWord(AIndex: Cardinal; AValue: Word);
    procedure SetSign(AValue: Boolean);
    procedure SetExp(AValue: QWord);
    procedure SetFrac(AValue: QWord);
  public const
    Epsilon: Subject = SubjectLeast;
    MaxValue: Subject = SubjectMost;
    MinValue: Subject = -SubjectMost;
    PositiveInfinity: Subject = 1.0 / 0.0;
    NegativeInfinity: Subject = -1.0 / 0.0;
    NaN: Subject = 0.0 / 0.0;
  public
    class function IsNan(const AValue: Subject): Boolean; overload; static;
    class function IsInfinity(const AValue: Subject): Boolean; overload; static;
    class function IsNegativeInfinity(const AValue: Subject): Boolean; overload; static;
    class function IsPositiveInfinity(const AValue: Subject): Boolean; overload; static;
    class function Parse(const AString: string): Subject; overload; static;
    class function Parse(const AString: string; const FormatSettings: TFormatSettings): Subject; overload; static;
    class function TryParse(const AString: string; out AValue: Subject): Boolean; overload; static;
    class function TryParse(const AString: string; out AValue: Subject;
      const FormatSettings: TFormatSettings): Boolean; overload; static;
    class function Size: Integer; static; inline;
    class function ToString(const AValue: Subject): string; overload; static;
    class function ToString(const AValue: Subject; const FormatSettings: TFormatSettings): string; overload; static;
    class function ToString(const AValue: Subject; const AFormat: TFloatFormat;
      const APrecision, ADigits: Integer): string; overload; static;
    class function ToString(const AValue: Subject; const AFormat: TFloatFormat; const APrecision, ADigits: Integer;
      const FormatSettings: TFormatSettings): string; overload; static;
    function ToString: string; overload;
    function ToString(const FormatSettings: TFormatSettings): string; overload;
    function ToString(const AFormat: TFloatFormat; const APrecision, ADigits: Integer): string; overload;
    function ToString(const AFormat: TFloatFormat; const APrecision, ADigits: Integer;
      const FormatSettings: TFormatSettings): string; overload;
    procedure BuildUp(const ASignFlag: Boolean; const AMantissa: QWord; const AExponent: Integer);
    function Exponent: Integer;
    function Fraction: Extended;
    function Mantissa: QWord;
    function SpecialType: TFloatSpecial;
    function IsNan: Boolean; overload;
    function IsInfinity: Boolean; overload;
    function IsNegativeInfinity: Boolean; overload;
    function IsPositiveInfinity: Boolean; overload;
    property Bytes[AIndex: Cardinal]: Byte read GetByte write SetByte;
    property Words[AIndex: Cardinal]: Word read GetWord write SetWord;
    property Sign: Boolean read GetSign write SetSign;
    property Exp: QWord read GetExp write SetExp;
    property Frac: QWord read GetFrac write SetFrac;
  end;
