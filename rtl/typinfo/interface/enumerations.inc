{ Enumerations and sets to text and back. }

{ The names are followed by the name of the unit and an empty one. }
function GetEnumNameCount(Enum1: PTypeInfo): SizeInt;
function GetEnumName(TypeInfo: PTypeInfo; Value: Integer): string;
function GetEnumValue(TypeInfo: PTypeInfo; const Name: string): Integer;
function GetEnumeratedAliasValue(ATypeInfo: PTypeInfo; const AName: string): Integer;
procedure AddEnumElementAliases(ATypeInfo: PTypeInfo; const ANames: array of string; AStartValue: Integer = 0);
procedure RemoveEnumElementAliases(ATypeInfo: PTypeInfo);
function SetToString(TypeInfo: PTypeInfo; Value: Pointer; Brackets: Boolean = False): string;
function SetToString(TypeInfo: PTypeInfo; Value: LongInt; Brackets: Boolean): string;
function SetToString(PropInfo: PPropInfo; Value: Pointer; Brackets: Boolean = False): string;
function SetToString(PropInfo: PPropInfo; Value: LongInt; Brackets: Boolean): string;
function SetToString(PropInfo: PPropInfo; Value: LongInt): string;
procedure StringToSet(TypeInfo: PTypeInfo; const Value: string; Result: Pointer);
function StringToSet(TypeInfo: PTypeInfo; const Value: string): LongInt;
procedure StringToSet(PropInfo: PPropInfo; const Value: string; Result: Pointer);
function StringToSet(PropInfo: PPropInfo; const Value: string): LongInt;
