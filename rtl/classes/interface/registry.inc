{ What streaming looks up by name: classes, integer constants, global components and loaders. }

  TActiveXRegType = (axrComponentOnly, axrIncludeDescendants);
  TObjectTextEncoding = (oteDFM, oteLFM);
  TIdentToInt = function(const Ident: string; var Int: LongInt): Boolean;
  TIntToIdent = function(Int: LongInt; var Ident: string): Boolean;
  TFindGlobalComponent = function(const Name: string): TComponent;
  TInitComponentHandler = function(Instance: TComponent; RootAncestor: TClass): Boolean;

  TIdentMapEntry = record
    Value: Integer;
    Name: string;
  end;

var
  MainThreadID: TThreadID;
  WakeMainThread: TNotifyEvent;
  GlobalNameSpace: IReadWriteSync;
  AddDataModule, RemoveDataModule: procedure(DataModule: TDataModule) of object;
  ApplicationHandleException: procedure(Sender: TObject) of object;
  ApplicationShowException: procedure(E: Exception) of object;
  RegisterComponentsProc: procedure(const Page: string; ComponentClasses: array of TComponentClass);
  RegisterNoIconProc: procedure(ComponentClasses: array of TComponentClass);
  CreateVCLComObjectProc: procedure(Component: TComponent);

function CheckSynchronize(Timeout: LongInt = 0): Boolean;
function GetClass(const AClassName: string): TPersistentClass;
function FindClass(const AClassName: string): TPersistentClass;
procedure RegisterClassAlias(AClass: TPersistentClass; const Alias: string);
procedure RegisterClass(AClass: TPersistentClass);
procedure RegisterClasses(AClasses: array of TPersistentClass);
procedure UnRegisterClass(AClass: TPersistentClass);
procedure UnRegisterClasses(AClasses: array of TPersistentClass);

{ As in FPC, there is one module and one group of classes, so these have nothing to do. }
procedure UnRegisterModuleClasses(Module: HModule);
procedure StartClassGroup(AClass: TPersistentClass);
procedure GroupDescendentsWith(AClass, AClassGroup: TPersistentClass);
function ActivateClassGroup(AClass: TPersistentClass): TPersistentClass;
function ClassGroupOf(AClass: TPersistentClass): TPersistentClass;
function ClassGroupOf(Instance: TPersistent): TPersistentClass;
procedure RegisterNonActiveX(ComponentClasses: array of TComponentClass; AxRegType: TActiveXRegType);

procedure RegisterComponents(const Page: string; ComponentClasses: array of TComponentClass);
procedure RegisterNoIcon(ComponentClasses: array of TComponentClass);
procedure RegisterIntegerConsts(IntegerType: Pointer; IdentToIntFn: TIdentToInt; IntToIdentFn: TIntToIdent);
function FindIntToIdent(AIntegerType: Pointer): TIntToIdent;
function FindIdentToInt(AIntegerType: Pointer): TIdentToInt;
function IdentToInt(const Ident: string; out Int: LongInt; const Map: array of TIdentMapEntry): Boolean;
function IntToIdent(Int: LongInt; var Ident: string; const Map: array of TIdentMapEntry): Boolean;
procedure RegisterFindGlobalComponentProc(AFindGlobalComponent: TFindGlobalComponent);
procedure UnregisterFindGlobalComponentProc(AFindGlobalComponent: TFindGlobalComponent);
function FindGlobalComponent(const Name: string): TComponent;
{ The loaders of descendants come before those of their ancestors. }
procedure RegisterInitComponentHandler(ComponentClass: TComponentClass; Handler: TInitComponentHandler);
function InitInheritedComponent(Instance: TComponent; RootAncestor: TClass): Boolean;
function InitComponentRes(const ResName: string; Instance: TComponent): Boolean;
function ReadComponentRes(const ResName: string; Instance: TComponent): TComponent;
function ReadComponentResEx(HInstance: THandle; const ResName: string): TComponent;
function ReadComponentResFile(const FileName: string; Instance: TComponent): TComponent;
procedure WriteComponentResFile(const FileName: string; Instance: TComponent);
