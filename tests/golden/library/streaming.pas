{ targets: x86_64 i386 }
{ Published properties through TypInfo, and components to binary, to text and back. }
program streaming;

{$mode objfpc}{$H+}

uses
  SysUtils, Classes, TypInfo, Variants;

type
  TShade = (shLight, shMedium, shDark);
  TShades = set of TShade;
  TShortName = string[5];

  TEntry = class(TCollectionItem)
  private
    FWeight: Double;
  published
    property Weight: Double read FWeight write FWeight;
  end;

  TPart = class(TComponent)
  private
    FShade: TShade;
    FShades: TShades;
    FCounts: array[0..1] of SmallInt;
    FText: string;
    FWide: UnicodeString;
    FShort: TShortName;
    FBig: Int64;
    FLetter: Char;
    FActive: Boolean;
    FAny: Variant;
    FLines: TStrings;
    FEntries: TCollection;
    FNext: TPart;
    FOnUse: TNotifyEvent;
    function GetCount(Index: Integer): SmallInt; virtual;
    procedure SetCount(Index: Integer; Value: SmallInt);
    procedure WriteBlob(Stream: TStream);
    procedure ReadBlob(Stream: TStream);
  protected
    procedure DefineProperties(Filer: TFiler); override;
    procedure Loaded; override;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
  published
    property Shade: TShade read FShade write FShade default shLight;
    property Shades: TShades read FShades write FShades;
    property Count: SmallInt index 1 read GetCount write SetCount;
    property Text: string read FText write FText;
    property Wide: UnicodeString read FWide write FWide;
    property Short: TShortName read FShort write FShort;
    property Big: Int64 read FBig write FBig;
    property Letter: Char read FLetter write FLetter;
    property Active: Boolean read FActive write FActive;
    property Any: Variant read FAny write FAny;
    property Lines: TStrings read FLines write FLines;
    property Entries: TCollection read FEntries write FEntries;
    property Next: TPart read FNext write FNext;
    property OnUse: TNotifyEvent read FOnUse write FOnUse;
  end;

  TRoot = class(TComponent)
  protected
    procedure GetChildren(Proc: TGetChildProc; Root: TComponent); override;
  published
    First: TPart;
    procedure Used(Sender: TObject);
  end;

function TPart.GetCount(Index: Integer): SmallInt;
begin
  Result := FCounts[Index];
end;

procedure TPart.SetCount(Index: Integer; Value: SmallInt);
begin
  FCounts[Index] := Value;
end;

procedure TPart.WriteBlob(Stream: TStream);
begin
  Stream.WriteAnsiString(StringOfChar('b', 30));
end;

procedure TPart.ReadBlob(Stream: TStream);
begin
  WriteLn('blob ', Length(Stream.ReadAnsiString));
end;

procedure TPart.DefineProperties(Filer: TFiler);
begin
  Filer.DefineBinaryProperty('Blob', @ReadBlob, @WriteBlob, FActive);
end;

procedure TPart.Loaded;
begin
  inherited Loaded;
  WriteLn('loaded ', Name);
end;

constructor TPart.Create(AOwner: TComponent);
begin
  inherited Create(AOwner);
  FLines := TStringList.Create;
  FEntries := TCollection.Create(TEntry);
end;

destructor TPart.Destroy;
begin
  FLines.Free;
  FEntries.Free;
  inherited Destroy;
end;

procedure TRoot.GetChildren(Proc: TGetChildProc; Root: TComponent);
var
  Child: TComponent;
begin
  for Child in Self do
    Proc(Child);
end;

procedure TRoot.Used(Sender: TObject);
begin
  WriteLn('used by ', Name);
end;

function AsText(Root, Ancestor: TComponent): string;
var
  Binary: TMemoryStream;
  Text: TStringStream;
begin
  Binary := TMemoryStream.Create;
  Text := TStringStream.Create('');
  Binary.WriteDescendent(Root, Ancestor);
  Binary.Position := 0;
  ObjectBinaryToText(Binary, Text);
  Result := Text.DataString;
  Binary.Free;
  Text.Free;
end;

procedure Load(const Source: string; Root: TComponent);
var
  Binary: TMemoryStream;
  Text: TStringStream;
begin
  Binary := TMemoryStream.Create;
  Text := TStringStream.Create(Source);
  try
    ObjectTextToBinary(Text, Binary);
    Binary.Position := 0;
    Binary.ReadComponent(Root);
  except
    on Error: Exception do
      WriteLn(Error.ClassName, ': ', Error.Message);
  end;
  Binary.Free;
  Text.Free;
end;

procedure Fill(Part: TPart);
var
  List: PPropList;
  Index: Integer;
begin
  SetEnumProp(Part, 'Shade', 'shDark');
  SetSetProp(Part, 'Shades', '[shLight, shDark]');
  SetOrdProp(Part, 'Count', -300);
  SetStrProp(Part, 'Text', 'it''s'#10#200);
  SetStrProp(Part, 'Short', 'abcde');
  SetUnicodeStrProp(Part, 'Wide', 'w'#$20AC);
  SetPropValue(Part, 'Big', Int64(1) shl 40);
  SetPropValue(Part, 'Active', True);
  SetVariantProp(Part, 'Any', 7);
  Part.Letter := 'q';
  Part.Lines.CommaText := 'a,b';
  TEntry(Part.Entries.Add).Weight := 1.5;
  Part.Entries.Add;
  for Index := 0 to GetPropList(Part, List) - 1 do
    if List^[Index]^.PropType^.Kind in [tkInteger, tkEnumeration, tkSet, tkBool, tkInt64, tkSString, tkVariant] then
      WriteLn(List^[Index]^.Name, '=', GetPropValue(Part, List^[Index]^.Name));
  FreeMem(List);
end;

var
  Original, Copied: TRoot;
begin
  Original := TRoot.Create(nil);
  Original.Name := 'Root';
  TPart.Create(Original).Name := 'First';
  Fill(Original.First);
  Original.First.Next := TPart.Create(Original);
  Original.First.Next.Name := 'Second';
  Original.First.OnUse := @Original.Used;
  Write(AsText(Original, nil));
  Copied := TRoot.Create(nil);
  Load(AsText(Original, nil), Copied);
  WriteLn(AsText(Copied, nil) = AsText(Original, nil), ' ', Copied.First.Next.Name);
  Copied.First.OnUse(nil);
  Copied.First.Shade := shMedium;
  Write(AsText(Copied, Original));
  Load('inherited Root: TRoot inherited First: TPart Missing = 1 end end', Copied);
  Load('object Root: TRoot object X: TNone end end', Copied);
  Original.Free;
  Copied.Free;
end.
