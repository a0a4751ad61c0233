{ Finding published properties. }

function GetPropInfo(TypeInfo: PTypeInfo; const PropName: string): PPropInfo;
function GetPropInfo(TypeInfo: PTypeInfo; const PropName: string; AKinds: TTypeKinds): PPropInfo;
function GetPropInfo(AClass: TClass; const PropName: string): PPropInfo;
function GetPropInfo(AClass: TClass; const PropName: string; AKinds: TTypeKinds): PPropInfo;
function GetPropInfo(Instance: TObject; const PropName: string): PPropInfo;
function GetPropInfo(Instance: TObject; const PropName: string; AKinds: TTypeKinds): PPropInfo;
function FindPropInfo(AClass: TClass; const PropName: string; AKinds: TTypeKinds): PPropInfo;
function FindPropInfo(AClass: TClass; const PropName: string): PPropInfo;
function FindPropInfo(Instance: TObject; const PropName: string): PPropInfo;
function FindPropInfo(Instance: TObject; const PropName: string; AKinds: TTypeKinds): PPropInfo;
{ A property that is declared again keeps its NameIndex, and the latest declaration wins. }
procedure GetPropInfos(TypeInfo: PTypeInfo; PropList: PPropList);
function GetPropList(TypeInfo: PTypeInfo; TypeKinds: TTypeKinds; PropList: PPropList; Sorted: Boolean = True): LongInt;
function GetPropList(TypeInfo: PTypeInfo; out PropList: PPropList): SizeInt;
function GetPropList(AClass: TClass; out PropList: PPropList): Integer;
function GetPropList(Instance: TObject; out PropList: PPropList): Integer;
function IsReadableProp(PropInfo: PPropInfo): Boolean;
function IsWriteableProp(PropInfo: PPropInfo): Boolean;
function IsReadableProp(Instance: TObject; const PropName: string): Boolean;
function IsWriteableProp(Instance: TObject; const PropName: string): Boolean;
function IsPublishedProp(Instance: TObject; const PropName: string): Boolean;
function PropType(Instance: TObject; const PropName: string): TTypeKind;
function PropIsType(Instance: TObject; const PropName: string; TypeKind: TTypeKind): Boolean;
function GetObjectPropClass(Instance: TObject; const PropName: string): TClass;
function IsReadableProp(AClass: TClass; const PropName: string): Boolean;
function IsWriteableProp(AClass: TClass; const PropName: string): Boolean;
function IsPublishedProp(AClass: TClass; const PropName: string): Boolean;
function PropType(AClass: TClass; const PropName: string): TTypeKind;
function PropIsType(AClass: TClass; const PropName: string; TypeKind: TTypeKind): Boolean;
function GetObjectPropClass(AClass: TClass; const PropName: string): TClass;
