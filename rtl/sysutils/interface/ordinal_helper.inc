{ The methods of the integer type Subject. }

type
  SubjectHelper = type helper for Subject
  public const
    MaxValue = High(Subject);
    MinValue = Low(Subject);
  public
    class function Parse(const AString: string): Subject; static;
    class function TryParse(const AString: string; out AValue: Subject): Boolean; static;
    class function Size: Integer; static; inline;
    class function ToString(const AValue: Subject): string; overload; static;
    function ToString: string; overload;
    function ToBoolean: Boolean;
    function ToSingle: Single;
    function ToDouble: Double;
    function ToExtended: Extended;
    function ToBinString: string;
    function ToHexString: string; overload;
    function ToHexString(const AMinDigits: Integer): string; overload;
    function SetBit(const Index: BitIndex): Subject;
    function ClearBit(const Index: BitIndex): Subject;
    function ToggleBit(const Index: BitIndex): Subject;
    function TestBit(const Index: BitIndex): Boolean;
  end;
