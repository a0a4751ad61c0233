{ Includes each shared text once for every class that it serves: its declarations if DECLARATIONS is defined,
  otherwise its bodies. With OWNING, the class can free the objects that leave it. }

{$define GenericList := TFPGList}
{$ifdef DECLARATIONS}{$I interface/typed_list.inc}{$else}{$I typed_list.inc}{$endif}
{$define GenericList := TFPGInterfacedObjectList}
{$ifdef DECLARATIONS}{$I interface/typed_list.inc}{$else}{$I typed_list.inc}{$endif}
{$define GenericMap := TFPGMap}
{$ifdef DECLARATIONS}{$I interface/typed_map.inc}{$else}{$I typed_map.inc}{$endif}
{$define GenericMap := TFPGMapInterfacedObjectData}
{$ifdef DECLARATIONS}{$I interface/typed_map.inc}{$else}{$I typed_map.inc}{$endif}

{$define OWNING}
{$define GenericList := TFPGObjectList}
{$ifdef DECLARATIONS}{$I interface/typed_list.inc}{$else}{$I typed_list.inc}{$endif}
{$define GenericMap := TFPGMapObject}
{$ifdef DECLARATIONS}{$I interface/typed_map.inc}{$else}{$I typed_map.inc}{$endif}
{$undef OWNING}
