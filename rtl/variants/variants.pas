{ The work behind the type Variant, behind the names of FPC's Variants.

  Each topic has its declarations in interface/TOPIC.inc and its bodies in TOPIC.inc. }
unit Variants;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

uses
  SysUtils, SysConst, RtlConsts, TypInfo;

{$I interface/errors.inc}
{$I interface/custom.inc}
{$I interface/values.inc}
{$I interface/operations.inc}
{$I interface/arrays.inc}
{$I interface/properties.inc}

implementation

uses
  Math, VarUtils;

{$I errors.inc}
{$I values.inc}
{$I custom.inc}
{$I operations.inc}
{$I arrays.inc}
{$I properties.inc}
{$I manager.inc}

initialization
  InstallManager;
  SetClearVarToEmptyParam(TVarData(EmptyParam));
  InvalidCustomVariantType := TCustomVariantType(Pointer(-1));
  OnGetPropValue := @GetPropValue;
  OnSetPropValue := @SetPropValue;
end.
