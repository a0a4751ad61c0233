{ References between components, which are set once both ends have been read. }

type
  { A property that is to refer to the component at Path: a name under Root or, with dots, under a global one. }
  PReference = ^TReference;
  TReference = record
    Root: TComponent;
    Instance: TPersistent;
    Info: PPropInfo;
    Path: string;
  end;
  TReferences = array of TReference;

var
  { Those that wait for a global component. }
  PendingReferences: TReferences;

threadvar
  { While loading is global: the components whose Loaded is put off, and the lists of enclosing rounds. }
  GlobalLoaded: TFPList;
  OuterLoaded: TFPList;

function RootName(const Reference: TReference): string;
begin
  Result := Copy(Reference.Path, 1, Pos('.', Reference.Path + '.') - 1);
end;

function InnerPath(const Reference: TReference): string;
begin
  Result := Copy(Reference.Path, Length(RootName(Reference)) + 2, MaxInt);
end;

procedure Connect(const Reference: TReference; Target: TComponent);
var
  Counted: IInterface;
  Raw: Pointer = nil;
begin
  with Reference, GetTypeData(Info^.PropType)^ do
    case Info^.PropType^.Kind of
      tkInterface: if Supports(Target, GUID, Counted) then SetInterfaceProp(Instance, Info, Counted);
      tkInterfaceRaw: if Supports(Target, IIDStr, Raw) then SetRawInterfaceProp(Instance, Info, Raw);
    else
      SetObjectProp(Instance, Info, Target);
    end;
end;

{ Takes out the pending references that match; nil and '' match all. }
function TakeReferences(Root: TComponent; Instance: TPersistent; const Name: string; Keep: Boolean): TReferences;
var
  Index: SizeInt;
begin
  Result := nil;
  if PendingReferences = nil then Exit;
  EnterCriticalSection(RegistryLock);
  for Index := High(PendingReferences) downto 0 do
    if ((Root = nil) or (PendingReferences[Index].Root = Root)) and ((Instance = nil) or
      (PendingReferences[Index].Instance = Instance)) and ((Name = '') or
      SameText(RootName(PendingReferences[Index]), Name)) then
    begin
      Insert(PendingReferences[Index], Result, 0);
      if not Keep then Delete(PendingReferences, Index, 1);
    end;
  LeaveCriticalSection(RegistryLock);
end;

procedure Postpone(const Reference: TReference);
begin
  EnterCriticalSection(RegistryLock);
  Insert(Reference, PendingReferences, Length(PendingReferences));
  LeaveCriticalSection(RegistryLock);
end;

{ Name, with a number added if another global component has it. }
function UnusedGlobalName(const Name: string; Component: TComponent): string;
var
  Number: Integer = 0;
begin
  Result := Name;
  while (FindGlobalComponent(Result) <> nil) and (FindGlobalComponent(Result) <> Component) do
  begin
    Inc(Number);
    Result := Name + '_' + IntToStr(Number);
  end;
end;

procedure NotifyLoaded(Components: TFPList);
var
  Component: Pointer;
begin
  for Component in Components do TComponent(Component).Loaded;
end;

function FindNestedComponent(Root: TComponent; APath: string; CStyle: Boolean): TComponent;
var
  Name: string;
  Inner: TComponent;
begin
  Result := Root;
  if CStyle then APath := StringReplace(APath, '->', '.', [rfReplaceAll]);
  for Name in APath.Split(['.', '^'], TStringSplitOptions.ExcludeEmpty) do
  begin
    if Result = nil then Exit;
    Inner := Result.FindComponent(Name);
    if (Inner <> nil) or not SameText(Name, 'Owner') then Result := Inner;
  end;
end;

procedure GlobalFixupReferences;
var
  Reference: TReference;
  Target: TComponent;
begin
  for Reference in TakeReferences(nil, nil, '', False) do
  begin
    Target := FindNestedComponent(FindGlobalComponent(RootName(Reference)), InnerPath(Reference));
    if Target = nil then Postpone(Reference) else Connect(Reference, Target);
  end;
end;

procedure GetFixupReferenceNames(Root: TComponent; Names: TStrings);
var
  Reference: TReference;
begin
  for Reference in TakeReferences(Root, nil, '', True) do
    if Names.IndexOf(RootName(Reference)) < 0 then Names.Add(RootName(Reference));
end;

procedure GetFixupInstanceNames(Root: TComponent; const ReferenceRootName: string; Names: TStrings);
var
  Reference: TReference;
begin
  for Reference in TakeReferences(Root, nil, ReferenceRootName, True) do
    if Names.IndexOf(InnerPath(Reference)) < 0 then Names.Add(InnerPath(Reference));
end;

procedure RedirectFixupReferences(Root: TComponent; const OldRootName, NewRootName: string);
var
  References: TReferences;
  Index: SizeInt;
begin
  References := TakeReferences(Root, nil, OldRootName, False);
  for Index := 0 to High(References) do
  begin
    References[Index].Path := NewRootName + '.' + InnerPath(References[Index]);
    Postpone(References[Index]);
  end;
  GlobalFixupReferences;
end;

procedure RemoveFixupReferences(Root: TComponent; const RootName: string);
begin
  TakeReferences(Root, nil, RootName, False);
end;

procedure RemoveFixups(Instance: TPersistent);
begin
  TakeReferences(nil, Instance, '', False);
end;

procedure BeginGlobalLoading;
begin
  if OuterLoaded = nil then OuterLoaded := TFPList.Create;
  OuterLoaded.Add(GlobalLoaded);
  GlobalLoaded := TFPList.Create;
end;

procedure NotifyGlobalLoading;
begin
  NotifyLoaded(GlobalLoaded);
end;

procedure EndGlobalLoading;
begin
  GlobalLoaded.Free;
  GlobalLoaded := TFPList(OuterLoaded.Last);
  OuterLoaded.Delete(OuterLoaded.Count - 1);
  if OuterLoaded.Count = 0 then FreeAndNil(OuterLoaded);
end;
