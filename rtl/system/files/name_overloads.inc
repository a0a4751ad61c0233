{ The overloads that take a name in another kind of string. }

procedure ChDir(const Name: UnicodeString);
begin
  ChDir(ToSingleByteFileSystemEncodedFileName(Name));
end;

procedure ChDir(const Name: ShortString);
begin
  ChDir(RawByteString(Name));
end;

procedure MkDir(const Name: UnicodeString);
begin
  MkDir(ToSingleByteFileSystemEncodedFileName(Name));
end;

procedure MkDir(const Name: ShortString);
begin
  MkDir(RawByteString(Name));
end;

procedure RmDir(const Name: UnicodeString);
begin
  RmDir(ToSingleByteFileSystemEncodedFileName(Name));
end;

procedure RmDir(const Name: ShortString);
begin
  RmDir(RawByteString(Name));
end;

procedure Assign(out F: File; const Name: UnicodeString);
begin
  Assign(F, ToSingleByteFileSystemEncodedFileName(Name));
end;

procedure Assign(out F: File; const Name: ShortString);
begin
  Assign(F, RawByteString(Name));
end;

procedure Assign(out F: File; Name: PChar);
begin
  Assign(F, RawByteString(Name));
end;

procedure Assign(out F: File; Name: Char);
begin
  Assign(F, RawByteString(Name));
end;

procedure Rename(var F: File; const Name: UnicodeString);
begin
  Rename(F, ToSingleByteFileSystemEncodedFileName(Name));
end;

procedure Rename(var F: File; const Name: ShortString);
begin
  Rename(F, RawByteString(Name));
end;

procedure Rename(var F: File; Name: PChar);
begin
  Rename(F, RawByteString(Name));
end;

procedure Rename(var F: File; Name: Char);
begin
  Rename(F, RawByteString(Name));
end;

procedure Assign(out F: Text; const Name: UnicodeString);
begin
  Assign(F, ToSingleByteFileSystemEncodedFileName(Name));
end;

procedure Assign(out F: Text; const Name: ShortString);
begin
  Assign(F, RawByteString(Name));
end;

procedure Assign(out F: Text; Name: PChar);
begin
  Assign(F, RawByteString(Name));
end;

procedure Assign(out F: Text; Name: Char);
begin
  Assign(F, RawByteString(Name));
end;

procedure Rename(var F: Text; const Name: UnicodeString);
begin
  Rename(F, ToSingleByteFileSystemEncodedFileName(Name));
end;

procedure Rename(var F: Text; const Name: ShortString);
begin
  Rename(F, RawByteString(Name));
end;

procedure Rename(var F: Text; Name: PChar);
begin
  Rename(F, RawByteString(Name));
end;

procedure Rename(var F: Text; Name: Char);
begin
  Rename(F, RawByteString(Name));
end;
