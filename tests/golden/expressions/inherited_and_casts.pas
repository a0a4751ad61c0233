{ `inherited` among overloads and in a helper, casts to Boolean, and a checked negation. }
program inherited_and_casts;
{$mode objfpc}{$H+}
uses SysUtils;

type
  TBase = class
    procedure Take(b: Byte); virtual; overload;
    function Name: string; virtual;
  end;
  TMiddle = class(TBase)
    procedure Take(b: Byte; extra: LongInt = 0); virtual; overload;
  end;
  TLeaf = class(TMiddle)
    procedure Take(b: Byte); override; overload;
    function Name: string; override;
  end;
  TBaseHelper = class helper for TBase
    function Quoted: string;
  end;

procedure TBase.Take(b: Byte); begin WriteLn('base') end;
procedure TMiddle.Take(b: Byte; extra: LongInt); begin WriteLn('middle') end;
procedure TLeaf.Take(b: Byte); begin inherited end;
function TBase.Name: string; begin Result := 'base' end;
function TLeaf.Name: string; begin Result := 'leaf' end;
function TBaseHelper.Quoted: string; begin Result := '"' + inherited Name + '"' end;

var
  item: TBase;
  n: Int64 = 256;
  huge: QWord = High(QWord);
begin
  item := TLeaf.Create;
  item.Take(1);
  WriteLn(item.Quoted, ' ', Boolean(n), ' ', Boolean(n + 1), ' ', LongBool(n));
  item.Free;
  try
    {$R+} WriteLn(-huge);
  except
    on ERangeError do WriteLn('out of range');
  end;
end.
