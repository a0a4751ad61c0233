{ The lists, string lists and streams of Classes, and the containers of fgl. }
program containers;

{$mode objfpc}{$H+}

uses
  SysUtils, Classes, fgl;

type
  TTracked = class
    Name: string;
    constructor Create(const AName: string);
    destructor Destroy; override;
  end;
  TNames = specialize TFPGList<string>;
  TOwners = specialize TFPGObjectList<TTracked>;
  TAges = specialize TFPGMap<Char, string>;

constructor TTracked.Create(const AName: string);
begin
  Name := AName;
end;

destructor TTracked.Destroy;
begin
  Write('~', Name, ' ');
end;

function ByTens(A, B: Pointer): Integer;
begin
  Result := PtrInt(A) div 10 - PtrInt(B) div 10;
end;

function ByLength(const A, B: string): Integer;
begin
  Result := Length(A) - Length(B);
end;

procedure ShowPointers;
var
  List, Other: TFPList;
  Index: PtrInt;
  Item: Pointer;
  Operation: TListAssignOp;
begin
  List := TFPList.Create;
  Other := TFPList.Create;
  for Index := 1 to 40 do
    List.Add(Pointer(Index * 37 mod 53));
  List.Sort(@ByTens);
  List.Move(0, 5);
  for Item in List do
    Write(PtrInt(Item), ' ');
  for Operation in TListAssignOp do
  begin
    List.Count := 0;
    Other.Count := 0;
    for Index := 1 to 3 do
    begin
      List.Add(Pointer(Index));
      Other.Add(Pointer(Index + 2));
    end;
    List.Assign(Other, Operation);
    Write('|', List.Count);
  end;
  try
    List.Delete(9);
  except
    on Error: Exception do
      WriteLn(Error.ClassName, Error.Message);
  end;
  List.Free;
  Other.Free;
end;

procedure ShowStrings;
var
  List: TStringList;
  Text: string;
  Index: Integer;
begin
  List := TStringList.Create;
  for Text in TStringArray.Create('a,b c,"d,""e"""', ',a,', ' a , b ', '"a"b,c', ' ', '""', 'a,,b') do
    for Index := 0 to 1 do
    begin
      List.StrictDelimiter := Index = 1;
      List.DelimitedText := Text;
      WriteLn(List.Count, ' ', List.DelimitedText, ' ', List.CommaText);
    end;
  List.Text := 'b=2'#13#10'A=1'#13'plain'#10#10'_=';
  List.Values['c'] := '3';
  List.Values['B'] := '';
  WriteLn(List.CommaText, List.Values['a'], List.Names[2], List.ValueFromIndex[2], List.IndexOfName('plain'));
  List.Sorted := True;
  WriteLn(List.Add('a=1'), List.Find('PLAIN', Index), Index, List.IndexOf('zz'), ' ', List.CommaText);
  List.LineBreak := '--';
  List.SkipLastLineBreak := True;
  WriteLn(List.Text);
  List.OwnsObjects := True;
  List.Objects[0] := TTracked.Create('owned');
  List.Free;
end;

procedure ShowStreams;
var
  Stream: TStream;
  Name: string;
  Lines: TStringList;
begin
  Name := GetTempFileName('', 'containers' + IntToStr(GetProcessID));
  Stream := TFileStream.Create(Name, fmCreate);
  Stream.WriteAnsiString('one'#10);
  Stream.WriteWord($4142);
  Stream.Position := 0;
  WriteLn(Stream.Size, ' ', Trim(Stream.ReadAnsiString), FileExists(Name));
  Stream.Free;
  Lines := TStringList.Create;
  Stream := TStringStream.Create(#$EF#$BB#$BF'x'#10'y');
  Lines.LoadFromStream(Stream);
  Lines.SaveToFile(Name);
  WriteLn(Lines[0], Length(GetFileContents(Name)), DeleteFile(Name), Stream.Read(Name, 0));
  Lines.Free;
  Stream.Free;
  with TBits.Create(40) do
  begin
    SetOn(0);
    SetOn(70);
    WriteLn(Size, ' ', OpenBit, ' ', FindFirstBit(True), ' ', FindNextBit, ' ', FindNextBit);
    Free;
  end;
end;

procedure ShowGenerics;
var
  Names: TNames;
  Owners: TOwners;
  Ages: TAges;
  Name: string;
begin
  Names := TNames.Create;
  for Name in TStringArray.Create('ccc', 'a', 'dd', 'b', 'eeee') do
    Names.Add(Name + Name);
  Names.Sort(@ByLength);
  Names.Move(0, 2);
  WriteLn(Names.Extract('dddd'), Names.IndexOf('aa'), Names.First, Names.Last, Names.Count);
  Names.Free;
  Owners := TOwners.Create;
  Owners.Add(TTracked.Create('x'));
  Owners.Add(TTracked.Create('y'));
  Owners.Add(TTracked.Create('z'));
  Owners[1] := TTracked.Create('w');
  Owners.Delete(0);
  Owners.Free;
  Ages := TAges.Create;
  Ages.Sorted := True;
  Ages['m'] := 'one';
  Ages.Add('b', 'two');
  Ages['m'] := 'three';
  WriteLn(Ages.Keys[0], Ages.Data[1], Ages.IndexOf('x'), Ages.TryGetData('b', Name), Name, Ages.Remove('b'));
  Ages.Free;
end;

begin
  ShowPointers;
  ShowStrings;
  ShowStreams;
  ShowGenerics;
end.
