{ What streaming looks up by name: classes, integer constants, global components and loaders. }

type
  TRegisteredClass = record
    Name: string;
    Value: TPersistentClass;
  end;

  TIntegerNames = record
    IntegerType: Pointer;
    Parse: TIdentToInt;
    Print: TIntToIdent;
  end;

  TLoader = record
    Base: TComponentClass;
    Load: TInitComponentHandler;
  end;

var
  { Guards the registered classes and the pending references. The other tables are filled as units start. }
  RegistryLock: TRTLCriticalSection;
  RegisteredClasses: array of TRegisteredClass;
  IntegerNames: array of TIntegerNames;
  GlobalFinders: array of TFindGlobalComponent;
  Loaders: array of TLoader;

function GetClass(const AClassName: string): TPersistentClass;
var
  Index: SizeInt;
begin
  Result := nil;
  EnterCriticalSection(RegistryLock);
  for Index := 0 to High(RegisteredClasses) do
    if SameText(RegisteredClasses[Index].Name, AClassName) then Result := RegisteredClasses[Index].Value;
  LeaveCriticalSection(RegistryLock);
end;

function FindClass(const AClassName: string): TPersistentClass;
begin
  Result := GetClass(AClassName);
  if Result = nil then raise EClassNotFound.CreateFmt(SClassNotFound, [AClassName]);
end;

procedure RegisterClassAlias(AClass: TPersistentClass; const Alias: string);
var
  Entry: TRegisteredClass;
begin
  if GetClass(Alias) = AClass then Exit;
  Entry.Name := Alias;
  Entry.Value := AClass;
  EnterCriticalSection(RegistryLock);
  Insert(Entry, RegisteredClasses, Length(RegisteredClasses));
  LeaveCriticalSection(RegistryLock);
end;

procedure RegisterClass(AClass: TPersistentClass);
begin
  RegisterClassAlias(AClass, AClass.ClassName);
  if AClass <> TPersistent then RegisterClass(TPersistentClass(AClass.ClassParent));
end;

procedure RegisterClasses(AClasses: array of TPersistentClass);
var
  Each: TPersistentClass;
begin
  for Each in AClasses do RegisterClass(Each);
end;

procedure UnRegisterClass(AClass: TPersistentClass);
begin
  UnRegisterClasses([AClass]);
end;

procedure UnRegisterClasses(AClasses: array of TPersistentClass);
var
  Index: SizeInt;
begin
  EnterCriticalSection(RegistryLock);
  for Index := High(RegisteredClasses) downto 0 do
    if IndexOfPointer(@AClasses, Length(AClasses), RegisteredClasses[Index].Value) >= 0 then
      Delete(RegisteredClasses, Index, 1);
  LeaveCriticalSection(RegistryLock);
end;

procedure UnRegisterModuleClasses(Module: HModule);
begin
end;

procedure StartClassGroup(AClass: TPersistentClass);
begin
end;

procedure GroupDescendentsWith(AClass, AClassGroup: TPersistentClass);
begin
end;

function ActivateClassGroup(AClass: TPersistentClass): TPersistentClass;
begin
  Result := nil;
end;

function ClassGroupOf(AClass: TPersistentClass): TPersistentClass;
begin
  Result := nil;
end;

function ClassGroupOf(Instance: TPersistent): TPersistentClass;
begin
  Result := nil;
end;

procedure RegisterNonActiveX(ComponentClasses: array of TComponentClass; AxRegType: TActiveXRegType);
begin
end;

procedure RegisterComponents(const Page: string; ComponentClasses: array of TComponentClass);
begin
  if Assigned(RegisterComponentsProc) then RegisterComponentsProc(Page, ComponentClasses);
end;

procedure RegisterNoIcon(ComponentClasses: array of TComponentClass);
begin
  if Assigned(RegisterNoIconProc) then RegisterNoIconProc(ComponentClasses);
end;

procedure RegisterIntegerConsts(IntegerType: Pointer; IdentToIntFn: TIdentToInt; IntToIdentFn: TIntToIdent);
var
  Entry: TIntegerNames;
begin
  Entry.IntegerType := IntegerType;
  Entry.Parse := IdentToIntFn;
  Entry.Print := IntToIdentFn;
  Insert(Entry, IntegerNames, Length(IntegerNames));
end;

function NamesOf(IntegerType: Pointer): TIntegerNames;
begin
  for Result in IntegerNames do
    if Result.IntegerType = IntegerType then Exit;
  Result := Default(TIntegerNames);
end;

function FindIntToIdent(AIntegerType: Pointer): TIntToIdent;
begin
  Result := NamesOf(AIntegerType).Print;
end;

function FindIdentToInt(AIntegerType: Pointer): TIdentToInt;
begin
  Result := NamesOf(AIntegerType).Parse;
end;

function IdentToInt(const Ident: string; out Int: LongInt; const Map: array of TIdentMapEntry): Boolean;
var
  Index: SizeInt = 0;
begin
  while (Index <= High(Map)) and not SameText(Map[Index].Name, Ident) do Inc(Index);
  Result := Index <= High(Map);
  if Result then Int := Map[Index].Value;
end;

function IntToIdent(Int: LongInt; var Ident: string; const Map: array of TIdentMapEntry): Boolean;
var
  Index: SizeInt = 0;
begin
  while (Index <= High(Map)) and (Map[Index].Value <> Int) do Inc(Index);
  Result := Index <= High(Map);
  if Result then Ident := Map[Index].Name;
end;

procedure RegisterFindGlobalComponentProc(AFindGlobalComponent: TFindGlobalComponent);
begin
  UnregisterFindGlobalComponentProc(AFindGlobalComponent);
  Insert(AFindGlobalComponent, GlobalFinders, 0);
end;

procedure UnregisterFindGlobalComponentProc(AFindGlobalComponent: TFindGlobalComponent);
begin
  Delete(GlobalFinders, IndexOfPointer(Pointer(GlobalFinders), Length(GlobalFinders), AFindGlobalComponent), 1);
end;

function FindGlobalComponent(const Name: string): TComponent;
var
  Finder: TFindGlobalComponent;
begin
  Result := nil;
  for Finder in GlobalFinders do
    if Result = nil then Result := Finder(Name);
end;

procedure RegisterInitComponentHandler(ComponentClass: TComponentClass; Handler: TInitComponentHandler);
var
  Entry: TLoader;
  Index: SizeInt = 0;
begin
  while (Index < Length(Loaders)) and not ComponentClass.InheritsFrom(Loaders[Index].Base) do Inc(Index);
  if (Index < Length(Loaders)) and (Loaders[Index].Base = ComponentClass) then Delete(Loaders, Index, 1);
  Entry.Base := ComponentClass;
  Entry.Load := Handler;
  Insert(Entry, Loaders, Index);
end;

{ Loads the resources named after Current and its ancestors below RootAncestor, oldest first. }
function LoadInherited(Instance: TComponent; Current, RootAncestor: TClass): Boolean;
begin
  if (Current = TComponent) or (Current = RootAncestor) then Exit(False);
  Result := LoadInherited(Instance, Current.ClassParent, RootAncestor);
  Result := InitComponentRes(Current.ClassName, Instance) or Result;
end;

function InitInheritedComponent(Instance: TComponent; RootAncestor: TClass): Boolean;
var
  Loader: TLoader;
begin
  for Loader in Loaders do
    if (Instance is Loader.Base) and Loader.Load(Instance, RootAncestor) then Exit(True);
  BeginGlobalLoading;
  try
    Result := LoadInherited(Instance, Instance.ClassType, RootAncestor);
    NotifyGlobalLoading;
  finally
    EndGlobalLoading;
  end;
end;

function InitComponentRes(const ResName: string; Instance: TComponent): Boolean;
begin
  Result := FindResource(HInstance, PChar(ResName), RT_RCDATA) <> 0;
  if Result then ReadComponentRes(ResName, Instance);
end;

{ The compiler links a form in the text in which it was saved. }
function ReadTextComponent(Text: TStream; Instance: TComponent): TComponent;
var
  Binary: TMemoryStream;
begin
  Binary := TMemoryStream.Create;
  try
    ObjectTextToBinary(Text, Binary);
    Binary.Position := 0;
    Result := Binary.ReadComponent(Instance);
  finally
    Binary.Free;
  end;
end;

function ReadComponentRes(const ResName: string; Instance: TComponent): TComponent;
var
  IsBinary: Boolean;
  Stream: TStream;
begin
  Stream := TResourceStream.Create(HInstance, ResName, RT_RCDATA);
  try
    IsBinary := (Stream.Size >= SizeOf(DWord)) and (Stream.ReadDWord = Unaligned(PDWord(@FilerSignature)^));
    Stream.Position := 0;
    if IsBinary then
      Result := Stream.ReadComponent(Instance)
    else
      Result := ReadTextComponent(Stream, Instance);
  finally
    Stream.Free;
  end;
end;

function ReadComponentResEx(HInstance: THandle; const ResName: string): TComponent;
begin
  Result := ReadComponentRes(ResName, nil);
end;

function ReadComponentResFile(const FileName: string; Instance: TComponent): TComponent;
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmOpenRead or fmShareDenyWrite);
  try
    Result := Stream.ReadComponentRes(Instance);
  finally
    Stream.Free;
  end;
end;

procedure WriteComponentResFile(const FileName: string; Instance: TComponent);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmCreate);
  try
    Stream.WriteComponentRes(Instance.ClassName, Instance);
  finally
    Stream.Free;
  end;
end;
