{ Finds the sections of an ELF file for this CPU. }
unit ExeInfo;

{$mode objfpc}
{$H-,I-}

interface

type
  TExeFile = record
    f: file;
    Size: Int64;
    IsOpen: Boolean;
    NSects: LongInt;
    { Where the table of sections and their names are in the file. }
    SecHdrOfs, SecStrOfs: PtrUInt;
    ProcessAddress: PtrUInt;
    FunctionRelative: Boolean;
    ImgOffset: PtrUInt;
    FileName: string;
    Buf: array[0..4095] of Byte;
    BufSize, BufCnt: LongInt;
  end;

function OpenExeFile(var Exe: TExeFile; const FileName: string): Boolean;
function FindExeSection(var Exe: TExeFile; const Name: string; var Offset, Size: LongInt): Boolean;
function CloseExeFile(var Exe: TExeFile): Boolean;
{ Finds the file to which the debugging information was moved, here or beside the executable. }
function ReadDebugLink(var Exe: TExeFile; var DebugFile: string): Boolean;
{ Names the program, whatever the address. }
procedure GetModuleByAddr(Address: Pointer; var Base: Pointer; var FileName: string);

implementation

uses
  BaseUnix;

type
  TFileHeader = packed record
    Magic: array[0..3] of Char;
    WordClass: Byte;
    Unused: array[5..23] of Byte;
    Entry, Segments, Sections: PtrUInt;
    Flags: DWord;
    HeaderSize, SegmentSize, SegmentCount, SectionSize, SectionCount, NamesSection: Word;
  end;

  TSectionHeader = packed record
    Name, Kind: DWord;
    Flags, Address, Offset, Size: PtrUInt;
    Link, Info: DWord;
    Alignment, EntrySize: PtrUInt;
  end;

{ Returns how many bytes the file had there. }
function ReadAt(var Exe: TExeFile; Offset: PtrUInt; out Buffer; Count: LongInt): LongInt;
begin
  Result := 0;
  Seek(Exe.f, Offset);
  BlockRead(Exe.f, Buffer, Count, Result);
  if IOResult <> 0 then
    Result := 0;
end;

function TextAt(var Exe: TExeFile; Offset: PtrUInt): string;
var
  Characters: array[0..255] of Char;
begin
  Characters[ReadAt(Exe, Offset, Characters, High(Characters))] := #0;
  Result := StrPas(Characters);
end;

function ReadSection(var Exe: TExeFile; Index: LongInt; out Section: TSectionHeader): Boolean;
begin
  Result := ReadAt(Exe, Exe.SecHdrOfs + PtrUInt(Index) * SizeOf(Section), Section,
    SizeOf(Section)) = SizeOf(Section);
end;

function ReadHeaders(var Exe: TExeFile): Boolean;
var
  Header: TFileHeader;
  Names: TSectionHeader;
begin
  Result := (ReadAt(Exe, 0, Header, SizeOf(Header)) = SizeOf(Header)) and (Header.Magic = #127'ELF')
    and (Header.WordClass = SizeOf(Pointer) div 4);
  if not Result then
    Exit;
  Exe.NSects := Header.SectionCount;
  Exe.SecHdrOfs := Header.Sections;
  Result := ReadSection(Exe, Header.NamesSection, Names);
  Exe.SecStrOfs := Names.Offset;
end;

function OpenExeFile(var Exe: TExeFile; const FileName: string): Boolean;
var
  Mode: Byte;
begin
  FillChar(Exe, SizeOf(Exe), 0);
  Exe.FileName := FileName;
  Exe.BufSize := SizeOf(Exe.Buf);
  Exe.FunctionRelative := True;
  Assign(Exe.f, FileName);
  Mode := FileMode;
  FileMode := O_RDONLY;
  Reset(Exe.f, 1);
  FileMode := Mode;
  Exe.IsOpen := IOResult = 0;
  if Exe.IsOpen then
    Exe.Size := FileSize(Exe.f);
  Result := Exe.IsOpen and ReadHeaders(Exe);
end;

function FindExeSection(var Exe: TExeFile; const Name: string; var Offset, Size: LongInt): Boolean;
var
  Index: LongInt;
  Section: TSectionHeader;
begin
  for Index := 0 to Exe.NSects - 1 do
    if ReadSection(Exe, Index, Section) and (TextAt(Exe, Exe.SecStrOfs + Section.Name) = Name) then
    begin
      Offset := Section.Offset;
      Size := Section.Size;
      Exit(True);
    end;
  Result := False;
end;

function CloseExeFile(var Exe: TExeFile): Boolean;
begin
  Result := Exe.IsOpen;
  if Result then
    Close(Exe.f);
  Exe.IsOpen := False;
end;

function ReadDebugLink(var Exe: TExeFile; var DebugFile: string): Boolean;
var
  Offset, Size: LongInt;
  Folder: string;
begin
  if not FindExeSection(Exe, '.gnu_debuglink', Offset, Size) then
    Exit(False);
  DebugFile := TextAt(Exe, Offset);
  Folder := Exe.FileName;
  while (Folder <> '') and (Folder[Length(Folder)] <> '/') do
    SetLength(Folder, Length(Folder) - 1);
  if FpAccess(DebugFile, R_OK) <> 0 then
    DebugFile := Folder + DebugFile;
  Result := FpAccess(DebugFile, R_OK) = 0;
end;

procedure GetModuleByAddr(Address: Pointer; var Base: Pointer; var FileName: string);
begin
  Base := nil;
  FileName := System.ParamStr(0);
end;

end.
