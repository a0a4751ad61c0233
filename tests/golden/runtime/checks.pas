program checks;
{$mode objfpc}{$H+}{$R+}{$Q+}
type
  TShape = class procedure Draw; virtual; abstract; end;
  TOther = class end;

var LastCode: LongInt;

procedure Report(Code: LongInt; Address: CodePointer; Frame: Pointer);
begin
  LastCode := Code;
  raise TObject.Create;
end;

procedure Attempt(Which: Integer; const Open: array of Integer);
var Fixed: array[1..3] of Integer; Dynamic: array of Integer; S: string; Small: 1..9; Big: Int64; Q: QWord;
  Shape: TShape; Any: TObject; F: Text;
begin
  S := 'ab'; Dynamic := nil; Big := High(Int64); Q := 0; Shape := nil;
  case Which of
    0: Fixed[Which] := 1;
    1: Dynamic[Which - 1] := 1;
    2: Write(S[Which + 1]);
    3: Write(Open[Which]);
    4: Small := Which * 3;
    5: Big := Big + Which;
    6: Q := Q - QWord(Which);
    7: Big := Big * Which;
    8: Big := Big div Int64(Q);
    9: Shape.Draw;
    10: begin Any := TOther.Create; try Shape := Any as TShape finally Any.Free end; end;
    11: begin Assign(F, '/no/such/file'); Reset(F); end;
    12: Small := Which - 3;
  end;
end;

var Which: Integer;
begin
  ErrorProc := @Report;
  for Which := 0 to 12 do
    try
      Attempt(Which, [1, 2, 3]);
      WriteLn(Which, ': passes');
    except
      WriteLn(Which, ': ', LastCode);
    end;
end.
