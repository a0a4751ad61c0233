{ Finding a class's published members and message methods, in it and in its ancestors. }

function MethodEntry(Vmt: PVmt; Index: SizeInt): PMsgStrTable; inline;
begin
  Result := PMsgStrTable(@PPublishedMethods(Vmt^.vMethodTable)^.Entries) + Index;
end;

{ Looks for the Name if there is one, else for the Address. }
function FindPublishedMethod(Vmt: PVmt; Name: PShortString; Address: CodePointer): PMsgStrTable;
var
  Index: SizeInt;
begin
  while Vmt <> nil do
  begin
    if Vmt^.vMethodTable <> nil then
      for Index := 0 to SizeInt(PPublishedMethods(Vmt^.vMethodTable)^.Count) - 1 do
      begin
        Result := MethodEntry(Vmt, Index);
        if (Name = nil) and (Result^.Method = Address)
          or (Name <> nil) and (ShortCompareText(Result^.Name^, Name^) = 0) then
          Exit;
      end;
    Vmt := Vmt^.vParent;
  end;
  Result := nil;
end;

class function TObject.MethodAddress(const Name: ShortString): CodePointer;
var
  Entry: PMsgStrTable;
begin
  Entry := FindPublishedMethod(PVmt(Self), @Name, nil);
  if Entry = nil then
    Exit(nil);
  Result := Entry^.Method;
end;

class function TObject.MethodName(Address: CodePointer): ShortString;
var
  Entry: PMsgStrTable;
begin
  Entry := FindPublishedMethod(PVmt(Self), nil, Address);
  if Entry = nil then
    Exit('');
  Result := Entry^.Name^;
end;

function FindPublishedField(Table: PPublishedFields; const Name: ShortString): PPublishedField;
var
  Index: SizeInt;
begin
  if Table = nil then
    Exit(nil);
  Result := @Table^.First;
  for Index := 1 to Table^.Count do
    if ShortCompareText(Result^.Name, Name) = 0 then
      Exit
    else
      Result := AfterName(Result^.Name, SizeOf(PtrUInt));
  Result := nil;
end;

function TObject.FieldAddress(const Name: ShortString): Pointer;
var
  Vmt: PVmt;
  Field: PPublishedField;
begin
  Vmt := VmtOf(Pointer(Self));
  repeat
    Field := FindPublishedField(Vmt^.vFieldTable, Name);
    if Field <> nil then
      Exit(PByte(Self) + Field^.Offset);
    Vmt := Vmt^.vParent;
  until Vmt = nil;
  Result := nil;
end;

type
  TMessageMethod = procedure(var Message) of object;

  PNumberedMessage = ^TNumberedMessage;
  TNumberedMessage = record
    Number: DWord;
    Method: CodePointer;
  end;
  PNumberedMessages = ^TNumberedMessages;
  TNumberedMessages = record
    Count: LongInt;
    First: TNumberedMessage;
  end;

  TMessageSearch = function(Vmt: PVmt; var Message): CodePointer;

function FindNumberedMessage(Vmt: PVmt; var Message): CodePointer;
var
  Table: PNumberedMessages;
  Index: SizeInt;
begin
  Table := Vmt^.vDynamicTable;
  if Table <> nil then
    for Index := 0 to Table^.Count - 1 do
      if PNumberedMessage(@Table^.First)[Index].Number = DWord(Message) then
        Exit(PNumberedMessage(@Table^.First)[Index].Method);
  Result := nil;
end;

function FindNamedMessage(Vmt: PVmt; var Message): CodePointer;
var
  Table: PStringMessageTable;
  Index: SizeInt;
begin
  Table := Vmt^.vMsgStrPtr;
  if Table <> nil then
    for Index := 0 to Table^.Count - 1 do
      if PMsgStrTable(@Table^.MsgStrTable)[Index].Name^ = ShortString(Message) then
        Exit(PMsgStrTable(@Table^.MsgStrTable)[Index].Method);
  Result := nil;
end;

function DeliverMessage(Instance: TObject; Search: TMessageSearch; var Message): Boolean;
var
  Vmt: PVmt;
  Handler: TMethod;
begin
  Vmt := VmtOf(Pointer(Instance));
  repeat
    Handler.Code := Search(Vmt, Message);
    Vmt := Vmt^.vParent;
  until (Handler.Code <> nil) or (Vmt = nil);
  Handler.Data := Pointer(Instance);
  Result := Handler.Code <> nil;
  if Result then
    TMessageMethod(Handler)(Message);
end;

procedure TObject.Dispatch(var Message);
begin
  if not DeliverMessage(Self, @FindNumberedMessage, Message) then
    DefaultHandler(Message);
end;

procedure TObject.DispatchStr(var Message);
begin
  if not DeliverMessage(Self, @FindNamedMessage, Message) then
    DefaultHandlerStr(Message);
end;

procedure TObject.DefaultHandler(var Message);
begin
end;

procedure TObject.DefaultHandlerStr(var Message);
begin
end;

class function TObject.StringMessageTable: PStringMessageTable;
begin
  Result := PVmt(Self)^.vMsgStrPtr;
end;
