program RefusedArraysOfItself;
{$mode objfpc}{$modeswitch advancedrecords}
type
  TDirect = record
    Items: array[0..1, 0..1] of TDirect;
  end;
  TNamed = record
  type
    TPair = array[0..1] of TNamed;
  var
    Items: TPair;
  end;
begin
end.
