{ What the modes iso and extendedpascal add to System. The compiler fills in each RecordSize. }
unit ISO7185;

{$mode objfpc}{$H+}{$I-}

interface

const
  MaxInt = MaxLongInt;

type
  Integer = LongInt;

{ A file that has no name yet is given that of a scratch file, which lasts until the end. }
procedure Rewrite(var F: Text; const Name: string = ''); iocheck;
procedure Reset(var F: Text; const Name: string = ''); iocheck;
procedure Rewrite(var F: TypedFile; const Name: string = ''; RecordSize: SizeInt = 0); iocheck;
procedure Reset(var F: TypedFile; const Name: string = ''; RecordSize: SizeInt = 0); iocheck;

procedure Page; iocheck;
procedure Page(var F: Text); iocheck;
procedure Get; iocheck;
procedure Get(var F: Text); iocheck;
procedure Get(var F: TypedFile); iocheck;
procedure Put; iocheck;
procedure Put(var F: Text); iocheck;
procedure Put(var F: TypedFile); iocheck;

{ Halves are rounded away from zero. }
function Round(X: ValReal): Int64;

implementation

var
  ScratchFiles: LongInt;

function ScratchName(Number: LongInt): string;
begin
  WriteStr(Result, 'scratch-', GetProcessID, '-', Number, '.tmp');
end;

procedure EraseScratchFiles;
var
  Number: LongInt;
  F: File;
begin
  for Number := 1 to ScratchFiles do
  begin
    Assign(F, ScratchName(Number));
    Erase(F);
    InOutRes := 0;
  end;
end;

function ChosenName(const Name: string): string;
begin
  Result := Name;
  if Name = '' then
    Result := ScratchName(InterlockedIncrement(ScratchFiles));
end;

procedure NameText(var F: Text; const Name: string);
begin
  if (Name <> '') or (TextRec(F).Mode = 0) then
    Assign(F, ChosenName(Name));
end;

procedure NameTyped(var F: TypedFile; const Name: string);
begin
  if (Name <> '') or (FileRec(F).Mode = 0) then
    Assign(File(F), ChosenName(Name));
end;

{ The standard files are open already, and have no name by which to open them again. }
procedure Rewrite(var F: Text; const Name: string);
begin
  if (@F = @Output) and (Name = '') then
    Exit;
  NameText(F, Name);
  System.Rewrite(F);
end;

procedure Reset(var F: Text; const Name: string);
begin
  if (@F = @Input) and (Name = '') then
    Exit;
  NameText(F, Name);
  System.Reset(F);
end;

procedure Rewrite(var F: TypedFile; const Name: string; RecordSize: SizeInt);
begin
  NameTyped(F, Name);
  pxx_typed_rewrite(@F, RecordSize);
end;

procedure Reset(var F: TypedFile; const Name: string; RecordSize: SizeInt);
begin
  NameTyped(F, Name);
  pxx_typed_reset(@F, RecordSize);
end;

procedure Page;
begin
  Page(Output);
end;

procedure Page(var F: Text);
begin
  Write(F, #12);
end;

procedure Get;
begin
  Get(Input);
end;

procedure Get(var F: Text);
begin
  pxx_iso_read_char(F);
end;

procedure Get(var F: TypedFile);
begin
  if not Eof(File(F)) then
    Seek(File(F), FilePos(File(F)) + 1);
end;

procedure Put;
begin
  Put(Output);
end;

procedure Put(var F: Text);
begin
  Write(F, pxx_iso_text_buffer(F)^);
end;

procedure Put(var F: TypedFile);
begin
  pxx_typed_write(@F, pxx_iso_typed_buffer(@F, FileRec(F).RecSize), FileRec(F).RecSize);
end;

function Round(X: ValReal): Int64;
begin
  if X < 0 then
    Result := Trunc(X - 0.5)
  else
    Result := Trunc(X + 0.5);
end;

finalization
  EraseScratchFiles;
end.
