{ Routines that are built at run time, and pass their arguments to a handler as values. }

  TMethodImplementationCallbackMethod = procedure(AUserData: Pointer; const AArgs: TValueArray;
    out AResult: TValue) of object;
  TMethodImplementationCallbackProc = procedure(AUserData: Pointer; const AArgs: TValueArray; out AResult: TValue);

  TMethodImplementation = class
  private
    FParameters: array of TFunctionCallParameterInfo;
    FResultType: PTypeInfo;
    FUserData: Pointer;
    FMethod: TMethodImplementationCallbackMethod;
    FProc: TMethodImplementationCallbackProc;
    FCallback: TFunctionCallCallback;
    function ValueOfArgument(const Arguments: specialize TArray<Pointer>; Index: SizeInt): TValue;
    procedure Handle(const Arguments: specialize TArray<Pointer>; Outcome, Context: Pointer);
    function GetCodeAddress: CodePointer;
  public
    destructor Destroy; override;
    property CodeAddress: CodePointer read GetCodeAddress;
  end;
