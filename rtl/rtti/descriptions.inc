{ The objects that describe types. They are made once and live until the program ends. }

var
  PoolLock: TRTLCriticalSection;
  { Every object made, and the types among them in the order of their handles. }
  Descriptions: array of TRttiObject;
  KnownTypes: array of TRttiType;

function NewDescription(Info: PTypeInfo): TRttiType;
begin
  case Info^.Kind of
    tkClass: Result := TRttiInstanceType.Create(Info);
    tkInterface, tkInterfaceRaw: Result := TRttiInterfaceType.Create(Info);
    tkInteger, tkChar, tkWChar: Result := TRttiOrdinalType.Create(Info);
    tkInt64, tkQWord: Result := TRttiInt64Type.Create(Info);
    tkSString, tkAString, tkWString, tkUString: Result := TRttiStringType.Create(Info);
    tkFloat: Result := TRttiFloatType.Create(Info);
    tkPointer: Result := TRttiPointerType.Create(Info);
    tkProcVar: Result := TRttiProcedureType.Create(Info);
    tkMethod: Result := TRttiMethodType.Create(Info);
  else
    Result := TRttiType.Create(Info);
  end;
end;

function Describe(Info: PTypeInfo): TRttiType;
var
  First, Beyond, Middle: SizeInt;
begin
  if Info = nil then Exit(nil);
  EnterCriticalSection(PoolLock);
  try
    First := 0;
    Beyond := Length(KnownTypes);
    while First < Beyond do
    begin
      Middle := (First + Beyond) div 2;
      if KnownTypes[Middle].Handle = Info then Exit(KnownTypes[Middle]);
      if KnownTypes[Middle].Handle < Pointer(Info) then First := Middle + 1 else Beyond := Middle;
    end;
    Result := NewDescription(Info);
    Insert(Result, KnownTypes, First);
  finally
    LeaveCriticalSection(PoolLock);
  end;
end;

procedure FreeDescriptions;
var
  Each: TRttiObject;
begin
  for Each in Descriptions do Each.Free;
end;
