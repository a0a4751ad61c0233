unit Charts;

{$mode objfpc}{$H+}

interface

uses
  Tallies;

procedure PrintChart(const Entries: TEntries);

implementation

uses
  SysUtils;

const
  Width = 40;

function BarLength(Times, Most: Integer): Integer;
begin
  Result := Times * Width div Most;
end;

procedure PrintChart(const Entries: TEntries);
var
  Entry: TEntry;
  Bar: string;
begin
  for Entry in Entries do
  begin
    Bar := StringOfChar('#', BarLength(Entry.Times, Entries[0].Times));
    WriteLn(Format('%-12s %4d %s', [Entry.Text, Entry.Times, Bar]));
  end;
end;

end.
