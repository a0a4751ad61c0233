{ Procedural types, and interfaces with their methods. }

  TDispatchKind = (dkStatic, dkVtable, dkDynamic, dkMessage, dkInterface, dkMessageString);
  TInterfaceType = (itRefCounted, itRaw);

  TRttiParameter = class(TRttiNamedObject)
  private
    FType: PTypeInfo;
    FFlags: TParamFlags;
  public
    constructor Create(const AName: string; AType: PTypeInfo; AFlags: TParamFlags);
    function ParamType: TRttiType;
    function ToString: string; override;
    property Flags: TParamFlags read FFlags;
  end;

  { Not part of FPC's interface: what is needed to call a routine. Parameters includes the hidden ones. }
  TRttiSignature = record
  private
    Parameters: specialize TArray<TRttiParameter>;
    Convention: TCallConv;
    ResultType: PTypeInfo;
    procedure Add(const Name: string; Info: PTypeInfo; Flags: TParamFlags);
    function Visible: specialize TArray<TRttiParameter>;
    { The manager itself passes a result that is returned through a parameter. }
    function Call(Code: CodePointer; const Instance: TValue; const Values: array of TValue): TValue;
    function Implement(UserData: Pointer; Method: TMethodImplementationCallbackMethod;
      Proc: TMethodImplementationCallbackProc): TMethodImplementation;
  end;

  TRttiInvokableType = class(TRttiType)
  private
    FSignature: TRttiSignature;
  public type
    TCallbackMethod = procedure(AInvokable: TRttiInvokableType; const AArgs: TValueArray; out AResult: TValue) of object;
    TCallbackProc = procedure(AInvokable: TRttiInvokableType; const AArgs: TValueArray; out AResult: TValue);
  public
    function CreateImplementation(ACallback: TCallbackMethod): TMethodImplementation;
    function CreateImplementation(ACallback: TCallbackProc): TMethodImplementation;
    function GetParameters: specialize TArray<TRttiParameter>;
    function ReturnType: TRttiType;
    function Invoke(const ACallable: TValue; const AArgs: array of TValue): TValue; virtual;
    property CallingConvention: TCallConv read FSignature.Convention;
  end;

  TRttiProcedureType = class(TRttiInvokableType)
    constructor Create(ATypeInfo: PTypeInfo);
  end;

  TRttiMethodType = class(TRttiInvokableType)
    { The data holds flags, name and type name of each parameter, then the result, the convention and the types. }
    constructor Create(ATypeInfo: PTypeInfo);
  end;

  { Only interfaces describe their methods. }
  TRttiMethod = class(TRttiMember)
  private
    FSignature: TRttiSignature;
    FVirtualIndex: SmallInt;
  public
    constructor Create(AParent: TRttiType; Entry: PIntfMethodEntry; AVirtualIndex: SmallInt);
    function CodeAddress: CodePointer;
    function DispatchKind: TDispatchKind;
    function HasExtendedInfo: Boolean;
    function IsClassMethod: Boolean;
    function IsConstructor: Boolean;
    function IsDestructor: Boolean;
    function IsStatic: Boolean;
    function MethodKind: TMethodKind;
    function ReturnType: TRttiType;
    function GetParameters: specialize TArray<TRttiParameter>;
    function ToString: string; override;
    function Invoke(AInstance: TValue; const AArgs: array of TValue): TValue;
    function CreateImplementation(AUserData: Pointer; ACallback: TMethodImplementationCallbackMethod): TMethodImplementation;
    function CreateImplementation(AUserData: Pointer; ACallback: TMethodImplementationCallbackProc): TMethodImplementation;
    property CallingConvention: TCallConv read FSignature.Convention;
    property VirtualIndex: SmallInt read FVirtualIndex;
  end;

  TRttiInterfaceType = class(TRttiType)
  private
    FMethods: specialize TArray<TRttiMethod>;
  protected
    function GetBaseType: TRttiType; override;
  public
    constructor Create(ATypeInfo: PTypeInfo);
    function GetDeclaredMethods: specialize TArray<TRttiMethod>; override;
    function BaseType: TRttiInterfaceType;
    function DeclaringUnitName: string;
    function GUID: TGUID;
    function GUIDStr: string;
    function IntfFlags: TIntfFlags;
    function IntfType: TInterfaceType;
  end;
