{ Calls that are built at run time. As in FPC on Linux, a manager such as ffi.manager must be installed to make them. }

type
  TFunctionCallFlag = (fcfStatic);
  TFunctionCallFlags = set of TFunctionCallFlag;
  TCallConvSet = set of TCallConv;

  TFunctionCallCallback = class
  protected
    function GetCodeAddress: CodePointer; virtual; abstract;
  public
    property CodeAddress: CodePointer read GetCodeAddress;
  end;

  TFunctionCallParameterInfo = record
    ParamType: PTypeInfo;
    ParamFlags: TParamFlags;
    ParaLocs: PParameterLocations;
  end;

  TFunctionCallParameter = record
    ValueRef: Pointer;
    ValueSize: SizeInt;
    Info: TFunctionCallParameterInfo;
  end;
  TFunctionCallParameterArray = specialize TArray<TFunctionCallParameter>;
  TFunctionCallProc = procedure(const AArgs: specialize TArray<Pointer>; AResult, AContext: Pointer);
  TFunctionCallMethod = procedure(const AArgs: specialize TArray<Pointer>; AResult, AContext: Pointer) of object;

  TFunctionCallManager = record
    Invoke: procedure(CodeAddress: CodePointer; const Args: TFunctionCallParameterArray; CallingConvention: TCallConv;
      ResultType: PTypeInfo; ResultValue: Pointer; Flags: TFunctionCallFlags);
    CreateCallbackProc: function(AHandler: TFunctionCallProc; ACallConv: TCallConv;
      AArgs: array of TFunctionCallParameterInfo; AResultType: PTypeInfo; AFlags: TFunctionCallFlags;
      AContext: Pointer): TFunctionCallCallback;
    CreateCallbackMethod: function(AHandler: TFunctionCallMethod; ACallConv: TCallConv;
      AArgs: array of TFunctionCallParameterInfo; AResultType: PTypeInfo; AFlags: TFunctionCallFlags;
      AContext: Pointer): TFunctionCallCallback;
  end;
  TFunctionCallManagerArray = array[TCallConv] of TFunctionCallManager;

resourcestring
  SErrInvokeNotImplemented = 'Invoke functionality is not implemented';
  SErrInvokeResultTypeNoValue = 'Function has a result type, but no result pointer provided';
  SErrInvokeFailed = 'Invoke call failed';
  SErrMethodImplCreateFailed = 'Failed to create method implementation';
  SErrCallbackNotImplemented = 'Callback functionality is not implemented';
  SErrCallConvNotSupported = 'Calling convention not supported: %s';
  SErrTypeKindNotSupported = 'Type kind is not supported: %s';
  SErrCallbackHandlerNil = 'Callback handler is Nil';
  SErrMissingSelfParam = 'Missing self parameter';

procedure SetFunctionCallManagers(ACallConvs: TCallConvSet; constref AManagers: TFunctionCallManagerArray);
procedure SetFunctionCallManagers(ACallConvs: TCallConvSet; constref AManagers: TFunctionCallManagerArray;
  out AOld: TFunctionCallManagerArray);
procedure SetFunctionCallManagers(constref AManagers: TFunctionCallManagerArray; out AOld: TFunctionCallManagerArray);
procedure SetFunctionCallManagers(constref AManagers: TFunctionCallManagerArray);
procedure SetFunctionCallManager(ACallConv: TCallConv; constref AManager: TFunctionCallManager);
procedure SetFunctionCallManager(ACallConv: TCallConv; constref AManager: TFunctionCallManager;
  out AOld: TFunctionCallManager);
procedure SetFunctionCallManager(ACallConvs: TCallConvSet; constref AManager: TFunctionCallManager);
procedure SetFunctionCallManager(ACallConvs: TCallConvSet; constref AManager: TFunctionCallManager;
  out AOld: TFunctionCallManagerArray);
procedure GetFunctionCallManager(ACallConv: TCallConv; out AManager: TFunctionCallManager);
procedure GetFunctionCallManagers(out AManagers: TFunctionCallManagerArray);
procedure GetFunctionCallManagers(ACallConvs: TCallConvSet; out AManagers: TFunctionCallManagerArray);
function Invoke(ACodeAddress: CodePointer; const AArgs: TValueArray; ACallConv: TCallConv; AResultType: PTypeInfo;
  AIsStatic, AIsConstructor: Boolean): TValue;
function CreateCallbackProc(AHandler: TFunctionCallProc; ACallConv: TCallConv;
  AArgs: array of TFunctionCallParameterInfo; AResultType: PTypeInfo; AFlags: TFunctionCallFlags;
  AContext: Pointer): TFunctionCallCallback;
function CreateCallbackMethod(AHandler: TFunctionCallMethod; ACallConv: TCallConv;
  AArgs: array of TFunctionCallParameterInfo; AResultType: PTypeInfo; AFlags: TFunctionCallFlags;
  AContext: Pointer): TFunctionCallCallback;
