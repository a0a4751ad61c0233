{ Reading and writing published properties. }

type
  TGetPropValue = function(Instance: TObject; PropInfo: PPropInfo; PreferStrings: Boolean): Variant;
  TSetPropValue = procedure(Instance: TObject; PropInfo: PPropInfo; const Value: Variant);
  TGetVariantProp = function(Instance: TObject; PropInfo: PPropInfo): Variant;
  TSetVariantProp = procedure(Instance: TObject; PropInfo: PPropInfo; const Value: Variant);

const
  { The unit Variants sets the first two. }
  OnGetPropValue: TGetPropValue = nil;
  OnSetPropValue: TSetPropValue = nil;
  OnGetVariantProp: TGetVariantProp = nil;
  OnSetVariantProp: TSetVariantProp = nil;

function IsStoredProp(Instance: TObject; PropInfo: PPropInfo): Boolean;
function IsStoredProp(Instance: TObject; const PropName: string): Boolean;
function GetOrdProp(Instance: TObject; PropInfo: PPropInfo): Int64;
procedure SetOrdProp(Instance: TObject; PropInfo: PPropInfo; Value: Int64);
function GetInt64Prop(Instance: TObject; PropInfo: PPropInfo): Int64;
procedure SetInt64Prop(Instance: TObject; PropInfo: PPropInfo; const Value: Int64);
function GetEnumProp(Instance: TObject; const PropInfo: PPropInfo): string;
procedure SetEnumProp(Instance: TObject; const PropInfo: PPropInfo; const Value: string);
function GetSetProp(Instance: TObject; const PropInfo: PPropInfo; Brackets: Boolean): string;
function GetSetProp(Instance: TObject; const PropName: string; Brackets: Boolean): string;
function GetSetProp(Instance: TObject; const PropName: string): string;
procedure SetSetProp(Instance: TObject; const PropInfo: PPropInfo; const Value: string);
procedure SetSetProp(Instance: TObject; const PropName: string; const Value: string);
function GetRawByteStrProp(Instance: TObject; PropInfo: PPropInfo): RawByteString;
procedure SetRawByteStrProp(Instance: TObject; PropInfo: PPropInfo; const Value: RawByteString);
function GetStrProp(Instance: TObject; PropInfo: PPropInfo): AnsiString;
procedure SetStrProp(Instance: TObject; PropInfo: PPropInfo; const Value: AnsiString);
function GetUnicodeStrProp(Instance: TObject; PropInfo: PPropInfo): UnicodeString;
procedure SetUnicodeStrProp(Instance: TObject; PropInfo: PPropInfo; const Value: UnicodeString);
function GetWideStrProp(Instance: TObject; PropInfo: PPropInfo): WideString;
procedure SetWideStrProp(Instance: TObject; PropInfo: PPropInfo; const Value: WideString);
function GetFloatProp(Instance: TObject; PropInfo: PPropInfo): Extended;
procedure SetFloatProp(Instance: TObject; PropInfo: PPropInfo; Value: Extended);
function GetObjectProp(Instance: TObject; PropInfo: PPropInfo): TObject;
function GetObjectProp(Instance: TObject; PropInfo: PPropInfo; MinClass: TClass): TObject;
function GetObjectProp(Instance: TObject; const PropName: string; MinClass: TClass): TObject;
procedure SetObjectProp(Instance: TObject; PropInfo: PPropInfo; Value: TObject);
function GetMethodProp(Instance: TObject; PropInfo: PPropInfo): TMethod;
procedure SetMethodProp(Instance: TObject; PropInfo: PPropInfo; const Value: TMethod);
function GetInterfaceProp(Instance: TObject; PropInfo: PPropInfo): IInterface;
procedure SetInterfaceProp(Instance: TObject; PropInfo: PPropInfo; const Value: IInterface);
function GetRawInterfaceProp(Instance: TObject; PropInfo: PPropInfo): Pointer;
procedure SetRawInterfaceProp(Instance: TObject; PropInfo: PPropInfo; const Value: Pointer);
{ The result is borrowed: it is valid while the object holds the array. }
function GetDynArrayProp(Instance: TObject; PropInfo: PPropInfo): Pointer;
procedure SetDynArrayProp(Instance: TObject; PropInfo: PPropInfo; const Value: Pointer);
function GetVariantProp(Instance: TObject; PropInfo: PPropInfo): Variant;
procedure SetVariantProp(Instance: TObject; PropInfo: PPropInfo; const Value: Variant);
function GetPropValue(Instance: TObject; PropInfo: PPropInfo; PreferStrings: Boolean): Variant;
function GetPropValue(Instance: TObject; PropInfo: PPropInfo): Variant;
function GetPropValue(Instance: TObject; const PropName: string; PreferStrings: Boolean): Variant;
function GetPropValue(Instance: TObject; const PropName: string): Variant;
procedure SetPropValue(Instance: TObject; PropInfo: PPropInfo; const Value: Variant);
procedure SetPropValue(Instance: TObject; const PropName: string; const Value: Variant);

function GetOrdProp(Instance: TObject; const PropName: string): Int64;
procedure SetOrdProp(Instance: TObject; const PropName: string; const Value: Int64);
function GetInt64Prop(Instance: TObject; const PropName: string): Int64;
procedure SetInt64Prop(Instance: TObject; const PropName: string; const Value: Int64);
function GetEnumProp(Instance: TObject; const PropName: string): string;
procedure SetEnumProp(Instance: TObject; const PropName: string; const Value: string);
function GetStrProp(Instance: TObject; const PropName: string): AnsiString;
procedure SetStrProp(Instance: TObject; const PropName: string; const Value: AnsiString);
function GetRawByteStrProp(Instance: TObject; const PropName: string): RawByteString;
procedure SetRawByteStrProp(Instance: TObject; const PropName: string; const Value: RawByteString);
function GetWideStrProp(Instance: TObject; const PropName: string): WideString;
procedure SetWideStrProp(Instance: TObject; const PropName: string; const Value: WideString);
function GetUnicodeStrProp(Instance: TObject; const PropName: string): UnicodeString;
procedure SetUnicodeStrProp(Instance: TObject; const PropName: string; const Value: UnicodeString);
function GetFloatProp(Instance: TObject; const PropName: string): Extended;
procedure SetFloatProp(Instance: TObject; const PropName: string; const Value: Extended);
function GetObjectProp(Instance: TObject; const PropName: string): TObject;
procedure SetObjectProp(Instance: TObject; const PropName: string; const Value: TObject);
function GetMethodProp(Instance: TObject; const PropName: string): TMethod;
procedure SetMethodProp(Instance: TObject; const PropName: string; const Value: TMethod);
function GetInterfaceProp(Instance: TObject; const PropName: string): IInterface;
procedure SetInterfaceProp(Instance: TObject; const PropName: string; const Value: IInterface);
function GetRawInterfaceProp(Instance: TObject; const PropName: string): Pointer;
procedure SetRawInterfaceProp(Instance: TObject; const PropName: string; const Value: Pointer);
function GetDynArrayProp(Instance: TObject; const PropName: string): Pointer;
procedure SetDynArrayProp(Instance: TObject; const PropName: string; const Value: Pointer);
function GetVariantProp(Instance: TObject; const PropName: string): Variant;
procedure SetVariantProp(Instance: TObject; const PropName: string; const Value: Variant);
