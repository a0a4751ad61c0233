{ A data module loads its properties from the form that lies beside its source. }
{$mode objfpc}{$H+}
uses Classes;

type
  TSettings = class(TDataModule)
  private
    FTitle: string;
  published
    property Title: string read FTitle write FTitle;
  end;

{$R *.lfm}

var
  Settings: TSettings;
begin
  Settings := TSettings.Create(nil);
  WriteLn(Settings.Name, ' ', Settings.Title, ' ', Settings.Tag);
  Settings.Free;
end.
