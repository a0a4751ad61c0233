{ GUIDs, and asking objects for interfaces. }

const
  GUID_NULL: TGUID = '{00000000-0000-0000-0000-000000000000}';

type
  TCreateGUIDFunc = function(out GUID: TGUID): Integer;

  TGuidHelper = record helper for TGUID
    class function Create(const Data; BigEndian: Boolean): TGUID; overload; static;
    class function Create(const Data: array of Byte; AStartIndex: Cardinal; BigEndian: Boolean): TGUID; overload;
      static;
    class function Create(const Data; DataEndian: TEndian = CPUEndian): TGUID; overload; static;
    class function Create(const B: TBytes; DataEndian: TEndian = CPUEndian): TGUID; overload; static;
    class function Create(const B: TBytes; AStartIndex: Cardinal; DataEndian: TEndian = CPUEndian): TGUID; overload;
      static;
    class function Create(const S: string): TGUID; overload; static;
    class function Create(A: Integer; B, C: SmallInt; const D: TBytes): TGUID; overload; static;
    class function Create(A: Integer; B, C: SmallInt; D, E, F, G, H, I, J, K: Byte): TGUID; overload; static;
    class function Create(A: Cardinal; B, C: Word; D, E, F, G, H, I, J, K: Byte): TGUID; overload; static;
    class function NewGuid: TGUID; static;
    function ToByteArray(DataEndian: TEndian = CPUEndian): TBytes;
    function ToString(SkipBrackets: Boolean = False): string;
  end;

var
  OnCreateGUID: TCreateGUIDFunc;

{ A random GUID (RFC 4122, version 4). Returns 0, or the error of the operating system. }
function CreateGUID(out GUID: TGUID): Integer;
function GUIDToString(const GUID: TGUID): string;
function TryStringToGUID(const S: string; out Guid: TGUID): Boolean;
function StringToGUID(const S: string): TGUID;
function IsEqualGUID(const Guid1, Guid2: TGUID): Boolean;
function GuidCase(const GUID: TGUID; const List: array of TGUID): Integer;

function Supports(const Instance: IInterface; const AClass: TClass; out Obj): Boolean; overload;
function Supports(const Instance: IInterface; const IID: TGUID; out Intf): Boolean; overload;
{ The object's own QueryInterface comes first; it is called through a reference that is not counted. }
function Supports(const Instance: TObject; const IID: TGUID; out Intf): Boolean; overload;
function Supports(const Instance: TObject; const IID: ShortString; out Intf): Boolean; overload;
function Supports(const Instance: IInterface; const AClass: TClass): Boolean; overload;
function Supports(const Instance: IInterface; const IID: TGUID): Boolean; overload;
function Supports(const Instance: TObject; const IID: TGUID): Boolean; overload;
function Supports(const Instance: TObject; const IID: ShortString): Boolean; overload;
function Supports(const AClass: TClass; const IID: TGUID): Boolean; overload;
function Supports(const AClass: TClass; const IID: ShortString): Boolean; overload;
