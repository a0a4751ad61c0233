{ Published properties as variants. }

function GetVariantProp(Instance: TObject; PropInfo: PPropInfo): Variant;
function GetVariantProp(Instance: TObject; const PropName: string): Variant;
procedure SetVariantProp(Instance: TObject; PropInfo: PPropInfo; const Value: Variant);
procedure SetVariantProp(Instance: TObject; const PropName: string; const Value: Variant);
function GetPropValue(Instance: TObject; PropInfo: PPropInfo; PreferStrings: Boolean): Variant; overload;
procedure SetPropValue(Instance: TObject; PropInfo: PPropInfo; const Value: Variant); overload;
