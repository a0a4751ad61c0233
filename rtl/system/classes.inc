{ TObject, the tests on classes, and the construction of Turbo Pascal's objects. }

function TVmt.vParent: PVmt;
begin
  if vParentRef = nil then
    Result := nil
  else
    Result := vParentRef^;
end;

function VmtOf(Instance: Pointer): PVmt; inline;
begin
  Result := PPVmt(Instance)^;
end;

function pxx_class_is(Candidate, ClassType: Pointer): Boolean;
begin
  while (Candidate <> nil) and (Candidate <> ClassType) do
    Candidate := PVmt(Candidate)^.vParent;
  Result := Candidate <> nil;
end;

function pxx_object_is(Instance, ClassType: Pointer): Boolean;
begin
  Result := (Instance <> nil) and pxx_class_is(VmtOf(Instance), ClassType);
end;

function pxx_class_as(Candidate, ClassType: Pointer): Pointer;
begin
  if (Candidate <> nil) and not pxx_class_is(Candidate, ClassType) then
    RaiseRuntimeError(ErrorInvalidCast, ReturnAddress);
  Result := Candidate;
end;

function pxx_object_as(Instance, ClassType: Pointer): Pointer;
begin
  if (Instance <> nil) and not pxx_class_is(VmtOf(Instance), ClassType) then
    RaiseRuntimeError(ErrorInvalidCast, ReturnAddress);
  Result := Instance;
end;

procedure pxx_check_vmt(Vmt: Pointer);
begin
  if (Vmt = nil) or (PVmt(Vmt)^.vInstanceSize = 0)
    or (PVmt(Vmt)^.vInstanceSize <> -PVmt(Vmt)^.vInstanceSize2) then
    RaiseRuntimeError(ErrorObjectNotInitialised, ReturnAddress);
end;

procedure pxx_check_vmt_inherits(Vmt, Expected: Pointer);
begin
  pxx_check_vmt(Vmt);
  pxx_class_as(Vmt, Expected);
end;

const
  { Replaces a constructor's hidden VMT once it has allocated its instance. }
  ConstructorAllocated = Pointer(High(PtrUInt));

function pxx_construct(Instance: Pointer; var Vmt: Pointer; VmtOffset: SizeInt): Pointer;
var
  Table: PVmt;
begin
  Result := Instance;
  Table := Vmt;
  if Table = nil then
    Exit;
  if Result = nil then
  begin
    Result := GetMem(Table^.vInstanceSize);
    Vmt := ConstructorAllocated;
    if Result = nil then
      Exit;
  end;
  FillChar(Result^, Table^.vInstanceSize, 0);
  Unaligned(PPointer(PByte(Result) + VmtOffset)^) := Table;
end;

procedure pxx_construct_failed(Instance, Vmt: Pointer; VmtOffset: SizeInt);
begin
  if (Instance = nil) or (Vmt = nil) then
    Exit;
  Unaligned(PPointer(PByte(Instance) + VmtOffset)^) := nil;
  if Vmt = ConstructorAllocated then
    FreeMem(Instance);
end;

procedure pxx_destruct(Instance, Vmt: Pointer; VmtOffset: SizeInt);
begin
  if Vmt <> nil then
    pxx_construct_failed(Instance, ConstructorAllocated, VmtOffset);
end;

constructor TObject.Create;
begin
end;

destructor TObject.Destroy;
begin
end;

procedure TObject.Free;
begin
  if Self <> nil then
    Destroy;
end;

class function TObject.NewInstance: TObject;
var
  Instance: Pointer;
begin
  Instance := GetMem(InstanceSize);
  if Instance = nil then
    Exit(nil);
  Result := InitInstance(Instance);
end;

procedure TObject.FreeInstance;
begin
  CleanupInstance;
  FreeMem(Pointer(Self));
end;

procedure InstallInterfaces(Instance: PByte; Table: PInterfaceTable);
var
  Entry: PInterfaceEntry;
  Index: SizeInt;
begin
  Entry := @Table^.Entries[0];
  for Index := 0 to SizeInt(Table^.EntryCount) - 1 do
    if Entry[Index].IType = etStandard then
      PPointer(Instance + Entry[Index].IOffset)^ := Entry[Index].VTable;
end;

procedure InitialiseIfComposite(Value, TypeInfo: Pointer);
begin
  if KindOf(TypeInfo) in CompositeKinds then
    pxx_initialize(Value, TypeInfo);
end;

class function TObject.InitInstance(Instance: Pointer): TObject;
var
  Vmt: PVmt;
begin
  Vmt := PVmt(Self);
  FillWithPattern(Instance, Vmt^.vInstanceSize, 0);
  PPVmt(Instance)^ := Vmt;
  repeat
    if Vmt^.vIntfTable <> nil then
      InstallInterfaces(Instance, Vmt^.vIntfTable);
    if Vmt^.vInitTable <> nil then
      ActOnFields(@InitialiseIfComposite, Instance, TypeData(Vmt^.vInitTable));
    Vmt := Vmt^.vParent;
  until Vmt = nil;
  Result := TObject(Instance);
end;

procedure TObject.CleanupInstance;
var
  Vmt: PVmt;
begin
  Vmt := VmtOf(Pointer(Self));
  repeat
    if Vmt^.vInitTable <> nil then
      ActOnFields(@pxx_finalize, PByte(Self), TypeData(Vmt^.vInitTable));
    Vmt := Vmt^.vParent;
  until Vmt = nil;
end;

procedure TObject.AfterConstruction;
begin
end;

procedure TObject.BeforeDestruction;
begin
end;

function TObject.SafeCallException(ExceptObject: TObject; ExceptAddr: CodePointer): HResult;
begin
  Result := E_UNEXPECTED;
end;

function TObject.Equals(Obj: TObject): Boolean;
begin
  Result := Obj = Self;
end;

function TObject.GetHashCode: PtrInt;
begin
  Result := PtrInt(Self);
end;

function TObject.ToString: AnsiString;
begin
  Result := ClassName;
end;

class function TObject.ClassType: TClass;
begin
  Result := Self;
end;

class function TObject.ClassInfo: Pointer;
begin
  Result := PVmt(Self)^.vTypeInfo;
end;

class function TObject.ClassName: ShortString;
begin
  Result := PVmt(Self)^.vClassName^;
end;

class function TObject.ClassNameIs(const Name: ShortString): Boolean;
begin
  Result := ShortCompareText(PVmt(Self)^.vClassName^, Name) = 0;
end;

class function TObject.ClassParent: TClass;
begin
  Result := TClass(PVmt(Self)^.vParent);
end;

class function TObject.InstanceSize: SizeInt;
begin
  Result := PVmt(Self)^.vInstanceSize;
end;

class function TObject.InheritsFrom(AClass: TClass): Boolean;
begin
  Result := pxx_class_is(Pointer(Self), Pointer(AClass));
end;

class function TObject.UnitName: AnsiString;
begin
  if ClassInfo = nil then
    Result := ''
  else
    Result := PClassData(TypeData(ClassInfo))^.UnitName;
end;

class function TObject.QualifiedClassName: AnsiString;
begin
  Result := UnitName;
  if Length(Result) > 0 then
    Result := Result + '.';
  Result := Result + ClassName;
end;
