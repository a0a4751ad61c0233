unit Tallies;

{$mode objfpc}{$H+}

interface

uses
  fgl;

type
  TEntry = record
    Text: string;
    Times: Integer;
  end;
  TEntries = array of TEntry;

  TTally = class(specialize TFPGMap<string, Integer>)
  private
    FTotal: Integer;
  public
    constructor Create;
    procedure Add(const Text: string);
    { The most frequent first; ties in alphabetical order. }
    function Top(Limit: Integer): TEntries;
    property Total: Integer read FTotal;
  end;

implementation

constructor TTally.Create;
begin
  inherited Create;
  Sorted := True;
end;

procedure TTally.Add(const Text: string);
var
  Index: Integer;
begin
  if Find(Text, Index) then
    Data[Index] := Data[Index] + 1
  else
    inherited Add(Text, 1);
  Inc(FTotal);
end;

function TTally.Top(Limit: Integer): TEntries;
var
  Index, Place: Integer;
  Entry: TEntry;
begin
  Result := nil;
  for Index := 0 to Count - 1 do
  begin
    Entry.Text := Keys[Index];
    Entry.Times := Data[Index];
    Place := Length(Result);
    while (Place > 0) and (Result[Place - 1].Times < Entry.Times) do
      Dec(Place);
    System.Insert(Entry, Result, Place);
    if Length(Result) > Limit then
      SetLength(Result, Limit);
  end;
end;

end.
