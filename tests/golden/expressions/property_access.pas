{ Overloaded accessors, and fields reached through a property. }
program property_access;
{$mode objfpc}{$H+}

type
  TSide = (Left, Right);
  TSize = record Width: LongInt end;
  TTable = class
  private
    FSize: TSize;
    FLog: Text;
    function GetValue(position: LongInt): string;
    function GetValue(const key: string): string;
    function GetSide(side: TSide): string;
    function GetSide(side: LongInt): string;
  public
    procedure Run;
    property Values[key: string]: string read GetValue;
    property RightSide: string index Ord(Right) read GetSide;
    property Size: TSize read FSize;
    property Log: Text read FLog;
  end;

function TTable.GetValue(position: LongInt): string; begin Result := 'by position' end;
function TTable.GetValue(const key: string): string; begin Result := 'by key' end;
function TTable.GetSide(side: TSide): string; begin WriteStr(Result, side) end;
function TTable.GetSide(side: LongInt): string; begin Result := GetSide(TSide(side)) end;

procedure TTable.Run;
begin
  Assign(FLog, '');
  Rewrite(FLog);
  with Size do Width := 3;
  WriteLn(Log, Values['a'], ', ', Values[1], ', ', RightSide, ', ', Size.Width);
  Close(FLog);
end;

begin
  with TTable.Create do
  begin
    Run;
    Free;
  end;
end.
