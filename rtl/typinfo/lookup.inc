{ Finding published properties. }

function GetPropInfo(TypeInfo: PTypeInfo; const PropName: string): PPropInfo;
var
  Table: PPropData;
  Index: Integer;
begin
  while TypeInfo <> nil do
  begin
    Table := PClassData(GetTypeData(TypeInfo))^.PropertyTable;
    Result := @Table^.PropList;
    for Index := 1 to Table^.PropCount do
      if SameName(Result^.Name, PropName) then Exit else Result := Result^.Next;
    TypeInfo := GetTypeData(TypeInfo)^.ParentInfo;
  end;
  Result := nil;
end;

function GetPropInfo(TypeInfo: PTypeInfo; const PropName: string; AKinds: TTypeKinds): PPropInfo;
begin
  Result := GetPropInfo(TypeInfo, PropName);
  if (Result <> nil) and (AKinds <> []) and not (Result^.PropType^.Kind in AKinds) then Result := nil;
end;

function GetPropInfo(AClass: TClass; const PropName: string): PPropInfo;
begin
  Result := GetPropInfo(AClass, PropName, []);
end;

function GetPropInfo(AClass: TClass; const PropName: string; AKinds: TTypeKinds): PPropInfo;
begin
  Result := GetPropInfo(PTypeInfo(AClass.ClassInfo), PropName, AKinds);
end;

function GetPropInfo(Instance: TObject; const PropName: string): PPropInfo;
begin
  Result := GetPropInfo(Instance.ClassType, PropName, []);
end;

function GetPropInfo(Instance: TObject; const PropName: string; AKinds: TTypeKinds): PPropInfo;
begin
  Result := GetPropInfo(Instance.ClassType, PropName, AKinds);
end;

function FindPropInfo(AClass: TClass; const PropName: string; AKinds: TTypeKinds): PPropInfo;
begin
  Result := GetPropInfo(AClass, PropName, AKinds);
  if Result = nil then raise EPropertyError.CreateFmt(SErrPropertyNotFound, [PropName]);
end;

function FindPropInfo(AClass: TClass; const PropName: string): PPropInfo;
begin
  Result := FindPropInfo(AClass, PropName, []);
end;

function FindPropInfo(Instance: TObject; const PropName: string): PPropInfo;
begin
  Result := FindPropInfo(Instance.ClassType, PropName, []);
end;

function FindPropInfo(Instance: TObject; const PropName: string; AKinds: TTypeKinds): PPropInfo;
begin
  Result := FindPropInfo(Instance.ClassType, PropName, AKinds);
end;

procedure GetPropInfos(TypeInfo: PTypeInfo; PropList: PPropList);
var
  Table: PPropData;
  Info: PPropInfo;
  Index: Integer;
begin
  FillChar(PropList^, GetTypeData(TypeInfo)^.PropCount * SizeOf(Pointer), 0);
  while TypeInfo <> nil do
  begin
    Table := PClassData(GetTypeData(TypeInfo))^.PropertyTable;
    Info := @Table^.PropList;
    for Index := 1 to Table^.PropCount do
    begin
      if PropList^[Info^.NameIndex] = nil then PropList^[Info^.NameIndex] := Info;
      Info := Info^.Next;
    end;
    TypeInfo := GetTypeData(TypeInfo)^.ParentInfo;
  end;
end;

function GetPropList(TypeInfo: PTypeInfo; TypeKinds: TTypeKinds; PropList: PPropList; Sorted: Boolean): LongInt;
var
  All: array of PPropInfo = nil;
  Info: PPropInfo;
  Place: Integer;
begin
  SetLength(All, GetTypeData(TypeInfo)^.PropCount);
  GetPropInfos(TypeInfo, PPropList(All));
  Result := 0;
  for Info in All do
    if Info^.PropType^.Kind in TypeKinds then
    begin
      Place := Result;
      Inc(Result);
      if PropList = nil then Continue;
      while Sorted and (Place > 0) and (PropList^[Place - 1]^.Name > Info^.Name) do
      begin
        PropList^[Place] := PropList^[Place - 1];
        Dec(Place);
      end;
      PropList^[Place] := Info;
    end;
end;

function GetPropList(TypeInfo: PTypeInfo; out PropList: PPropList): SizeInt;
begin
  Result := GetTypeData(TypeInfo)^.PropCount;
  if Result = 0 then PropList := nil else PropList := GetMem(Result * SizeOf(Pointer));
  GetPropInfos(TypeInfo, PropList);
end;

function GetPropList(AClass: TClass; out PropList: PPropList): Integer;
begin
  Result := GetPropList(PTypeInfo(AClass.ClassInfo), PropList);
end;

function GetPropList(Instance: TObject; out PropList: PPropList): Integer;
begin
  Result := GetPropList(Instance.ClassType, PropList);
end;

function IsReadableProp(PropInfo: PPropInfo): Boolean;
begin
  Result := PropInfo^.PropProcs and 3 <> ptConst;
end;

function IsWriteableProp(PropInfo: PPropInfo): Boolean;
begin
  Result := (PropInfo^.PropProcs shr 2) and 3 <> ptConst;
end;

function IsReadableProp(Instance: TObject; const PropName: string): Boolean;
begin
  Result := IsReadableProp(FindPropInfo(Instance, PropName));
end;

function IsWriteableProp(Instance: TObject; const PropName: string): Boolean;
begin
  Result := IsWriteableProp(FindPropInfo(Instance, PropName));
end;

function IsPublishedProp(Instance: TObject; const PropName: string): Boolean;
begin
  Result := GetPropInfo(Instance, PropName) <> nil;
end;

function PropType(Instance: TObject; const PropName: string): TTypeKind;
begin
  Result := FindPropInfo(Instance, PropName)^.PropType^.Kind;
end;

function PropIsType(Instance: TObject; const PropName: string; TypeKind: TTypeKind): Boolean;
begin
  Result := PropType(Instance, PropName) = TypeKind;
end;

function GetObjectPropClass(Instance: TObject; const PropName: string): TClass;
begin
  Result := GetTypeData(FindPropInfo(Instance, PropName, [tkClass])^.PropType)^.ClassType;
end;

function IsReadableProp(AClass: TClass; const PropName: string): Boolean;
begin
  Result := IsReadableProp(FindPropInfo(AClass, PropName));
end;

function IsWriteableProp(AClass: TClass; const PropName: string): Boolean;
begin
  Result := IsWriteableProp(FindPropInfo(AClass, PropName));
end;

function IsPublishedProp(AClass: TClass; const PropName: string): Boolean;
begin
  Result := GetPropInfo(AClass, PropName) <> nil;
end;

function PropType(AClass: TClass; const PropName: string): TTypeKind;
begin
  Result := FindPropInfo(AClass, PropName)^.PropType^.Kind;
end;

function PropIsType(AClass: TClass; const PropName: string; TypeKind: TTypeKind): Boolean;
begin
  Result := PropType(AClass, PropName) = TypeKind;
end;

function GetObjectPropClass(AClass: TClass; const PropName: string): TClass;
begin
  Result := GetTypeData(FindPropInfo(AClass, PropName, [tkClass])^.PropType)^.ClassType;
end;
