{ An object that implements an interface which is chosen at run time. }

  TVirtualInterfaceInvokeEvent = procedure(AMethod: TRttiMethod; const AArgs: TValueArray;
    out AResult: TValue) of object;

  TVirtualInterface = class(TInterfacedObject, IInterface)
  private type
    { What a reference to the interface addresses. }
    TFace = record
      Table: PCodePointer;
      Owner: TVirtualInterface;
    end;
  private
    FGuid: TGUID;
    FFace: TFace;
    FTable: array of CodePointer;
    FImplementations: array of TMethodImplementation;
    FOnInvoke: TVirtualInterfaceInvokeEvent;
    procedure Handle(Method: Pointer; const AArgs: TValueArray; out AResult: TValue);
  protected
    function QueryInterface(constref AIID: TGUID; out AObj): LongInt; cdecl; reintroduce; virtual;
  public
    constructor Create(APIID: PTypeInfo; AInvokeEvent: TVirtualInterfaceInvokeEvent = nil);
    destructor Destroy; override;
    property OnInvoke: TVirtualInterfaceInvokeEvent read FOnInvoke write FOnInvoke;
  end;
