{ Types and their properties. Opens the type section that routines.inc goes on with. }

type
  TRttiType = class;
  TRttiMethod = class;
  TRttiProperty = class;
  TRttiInstanceType = class;
  TRttiStringKind = (skShortString, skAnsiString, skWideString, skUnicodeString);
  TMemberVisibility = (mvPrivate, mvProtected, mvPublic, mvPublished);

  TRttiContext = record
    class function Create: TRttiContext; static;
    { All contexts share their objects, so there is nothing to release. }
    procedure Free;
    function GetType(ATypeInfo: PTypeInfo): TRttiType;
    function GetType(AClass: TClass): TRttiType;
  end;

  { Objects are made only while the lock of Describe is held, and without describing other types. }
  TRttiObject = class abstract
  protected
    FHandle: Pointer;
    function GetHandle: Pointer; virtual;
  public
    procedure AfterConstruction; override;
    property Handle: Pointer read GetHandle;
  end;

  TRttiNamedObject = class(TRttiObject)
  protected
    FName: string;
    function GetName: string; virtual;
  public
    property Name: string read GetName;
  end;

  TRttiType = class(TRttiNamedObject)
  private
    function GetAsInstance: TRttiInstanceType;
  protected
    FTypeData: PTypeData;
    function GetIsInstance: Boolean; virtual;
    function GetIsManaged: Boolean; virtual;
    function GetIsOrdinal: Boolean; virtual;
    function GetIsRecord: Boolean; virtual;
    function GetIsSet: Boolean; virtual;
    function GetTypeKind: TTypeKind; virtual;
    function GetTypeSize: Integer; virtual;
    function GetBaseType: TRttiType; virtual;
  public
    constructor Create(ATypeInfo: PTypeInfo);
    function GetProperties: specialize TArray<TRttiProperty>; virtual;
    function GetProperty(const AName: string): TRttiProperty; virtual;
    function GetDeclaredMethods: specialize TArray<TRttiMethod>; virtual;
    function GetMethods: specialize TArray<TRttiMethod>; virtual;
    function GetMethod(const AName: string): TRttiMethod; virtual;
    property IsInstance: Boolean read GetIsInstance;
    property IsManaged: Boolean read GetIsManaged;
    property IsOrdinal: Boolean read GetIsOrdinal;
    property IsRecord: Boolean read GetIsRecord;
    property IsSet: Boolean read GetIsSet;
    property BaseType: TRttiType read GetBaseType;
    property AsInstance: TRttiInstanceType read GetAsInstance;
    property TypeKind: TTypeKind read GetTypeKind;
    property TypeSize: Integer read GetTypeSize;
  end;

  TRttiFloatType = class(TRttiType)
    function FloatType: TFloatType;
  end;

  TRttiOrdinalType = class(TRttiType)
    function OrdType: TOrdType;
    function MinValue: LongInt;
    function MaxValue: LongInt;
  end;

  TRttiInt64Type = class(TRttiType)
    function MinValue: Int64;
    function MaxValue: Int64;
    function Unsigned: Boolean;
  end;

  TRttiStringType = class(TRttiType)
    function StringKind: TRttiStringKind;
  end;

  TRttiPointerType = class(TRttiType)
    function ReferredType: TRttiType;
  end;

  TRttiMember = class(TRttiNamedObject)
  private
    FParent: TRttiType;
  protected
    function GetVisibility: TMemberVisibility; virtual;
  public
    constructor Create(AParent: TRttiType);
    property Visibility: TMemberVisibility read GetVisibility;
    property Parent: TRttiType read FParent;
  end;

  TRttiProperty = class(TRttiMember)
    constructor Create(AParent: TRttiType; APropInfo: PPropInfo);
    function PropertyType: TRttiType;
    function IsReadable: Boolean;
    function IsWritable: Boolean;
    function GetValue(Instance: Pointer): TValue;
    procedure SetValue(Instance: Pointer; const AValue: TValue);
  end;

  TRttiStructuredType = class(TRttiType);

  TRttiInstanceType = class(TRttiStructuredType)
  private
    FProperties: specialize TArray<TRttiProperty>;
  protected
    function GetBaseType: TRttiType; override;
  public
    constructor Create(ATypeInfo: PTypeInfo);
    function GetProperties: specialize TArray<TRttiProperty>; override;
    function MetaClassType: TClass;
    function DeclaringUnitName: string;
  end;
