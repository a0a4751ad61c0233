{ The system calls, and files on sockets. }

threadvar
  LastError: cint;

function Noted(Outcome: PtrInt): PtrInt;
begin
  Result := Checked(Outcome);
  LastError := Ord(Result < 0) * errno;
end;

function SocketError: cint;
begin
  Result := LastError;
end;

function FpSocket(Domain, Kind, Protocol: cint): cint;
begin
  Result := Noted(SystemCall(sys_socket, Domain, Kind, Protocol));
end;

function FpSocketPair(Domain, Kind, Protocol: cint; Pair: pcint): cint;
begin
  Result := Noted(SystemCall(sys_socketpair, Domain, Kind, Protocol, PtrInt(Pair)));
end;

function FpBind(Socket: cint; Address: PSockAddr; Size: TSockLen): cint;
begin
  Result := Noted(SystemCall(sys_bind, Socket, PtrInt(Address), Size));
end;

function FpConnect(Socket: cint; Address: PSockAddr; Size: TSockLen): cint;
begin
  Result := Noted(SystemCall(sys_connect, Socket, PtrInt(Address), Size));
end;

function FpListen(Socket, Backlog: cint): cint;
begin
  Result := Noted(SystemCall(sys_listen, Socket, Backlog));
end;

function FpAccept(Socket: cint; Address: PSockAddr; Size: PSockLen): cint;
begin
  Result := Noted(SystemCall(sys_accept4, Socket, PtrInt(Address), PtrInt(Size), 0));
end;

function FpShutdown(Socket, How: cint): cint;
begin
  Result := Noted(SystemCall(sys_shutdown, Socket, How));
end;

function FpGetSockName(Socket: cint; Address: PSockAddr; Size: PSockLen): cint;
begin
  Result := Noted(SystemCall(sys_getsockname, Socket, PtrInt(Address), PtrInt(Size)));
end;

function FpGetPeerName(Socket: cint; Address: PSockAddr; Size: PSockLen): cint;
begin
  Result := Noted(SystemCall(sys_getpeername, Socket, PtrInt(Address), PtrInt(Size)));
end;

function FpGetSockOpt(Socket, Level, Option: cint; Value: Pointer; Size: PSockLen): cint;
begin
  Result := Noted(SystemCall(sys_getsockopt, Socket, Level, Option, PtrInt(Value), PtrInt(Size)));
end;

function FpSetSockOpt(Socket, Level, Option: cint; Value: Pointer; Size: TSockLen): cint;
begin
  Result := Noted(SystemCall(sys_setsockopt, Socket, Level, Option, PtrInt(Value), PtrInt(Size)));
end;

function FpRecvFrom(Socket: cint; Buffer: Pointer; Count: size_t; Flags: cint; Address: PSockAddr;
  Size: PSockLen): ssize_t;
begin
  Result := Noted(SystemCall(sys_recvfrom, Socket, PtrInt(Buffer), PtrInt(Count), Flags,
    PtrInt(Address), PtrInt(Size)));
end;

function FpRecv(Socket: cint; Buffer: Pointer; Count: size_t; Flags: cint): ssize_t;
begin
  Result := FpRecvFrom(Socket, Buffer, Count, Flags, nil, nil);
end;

function FpSendTo(Socket: cint; Buffer: Pointer; Count: size_t; Flags: cint; Address: PSockAddr;
  Size: TSockLen): ssize_t;
begin
  Result := Noted(SystemCall(sys_sendto, Socket, PtrInt(Buffer), PtrInt(Count), Flags,
    PtrInt(Address), PtrInt(Size)));
end;

function FpSend(Socket: cint; Buffer: Pointer; Count: size_t; Flags: cint): ssize_t;
begin
  Result := FpSendTo(Socket, Buffer, Count, Flags, nil, 0);
end;

function CloseSocket(Socket: LongInt): LongInt;
begin
  Result := Noted(SystemCall(sys_close, Socket));
end;

procedure Sock2Text(Socket: LongInt; var Reading, Writing: Text);
begin
  Assign(Reading, '');
  Reset(Reading);
  TextRec(Reading).Handle := Socket;
  TextRec(Reading).CloseFunc := nil;
  Assign(Writing, '');
  Rewrite(Writing);
  TextRec(Writing).Handle := Socket;
  TextRec(Writing).CloseFunc := nil;
  TextRec(Writing).FlushFunc := TextRec(Writing).InOutFunc;
end;

procedure Sock2File(Socket: LongInt; var Reading, Writing: File);
begin
  Assign(Reading, '');
  FileRec(Reading).Handle := Socket;
  FileRec(Reading).RecSize := 1;
  FileRec(Writing) := FileRec(Reading);
  FileRec(Reading).Mode := fmInput;
  FileRec(Writing).Mode := fmOutput;
end;

procedure Str2UnixSockAddr(const Path: ShortString; var Address: TUnixSockAddr; var Size: LongInt);
begin
  Address.family := AF_UNIX;
  Address.path := Copy(Path, 1, High(Address.path));
  Size := SizeOf(Address.family) + StrLen(@Address.path[0]) + 1;
end;

function Bind(Socket: LongInt; const Path: ShortString): Boolean;
var
  Address: TUnixSockAddr;
  Size: LongInt;
begin
  Str2UnixSockAddr(Path, Address, Size);
  Result := FpBind(Socket, @Address, Size) = 0;
end;

function Connect(Socket: LongInt; const Address: TInetSockAddr;
  var Reading, Writing: Text): Boolean;
begin
  Result := FpConnect(Socket, @Address, SizeOf(Address)) = 0;
  if Result then
    Sock2Text(Socket, Reading, Writing);
end;

function Connect(Socket: LongInt; const Path: ShortString; var Reading, Writing: Text): Boolean;
var
  Address: TUnixSockAddr;
  Size: LongInt;
begin
  Str2UnixSockAddr(Path, Address, Size);
  Result := FpConnect(Socket, @Address, Size) = 0;
  if Result then
    Sock2Text(Socket, Reading, Writing);
end;

function Accept(Socket: LongInt; var Address: TInetSockAddr; var Reading, Writing: Text): Boolean;
var
  Size: TSockLen;
begin
  Size := SizeOf(Address);
  Socket := FpAccept(Socket, @Address, @Size);
  Result := Socket >= 0;
  if Result then
    Sock2Text(Socket, Reading, Writing);
end;

function Accept(Socket: LongInt; var Path: ShortString; var Reading, Writing: Text): Boolean;
var
  Address: TUnixSockAddr;
  Size: LongInt;
begin
  Address := Default(TUnixSockAddr);
  Size := SizeOf(Address);
  Socket := FpAccept(Socket, @Address, @Size);
  Result := Socket >= 0;
  Path := Address.path;
  if Result then
    Sock2Text(Socket, Reading, Writing);
end;

function Connect(Socket: LongInt; const Address: TInetSockAddr;
  var Reading, Writing: File): Boolean;
begin
  Result := FpConnect(Socket, @Address, SizeOf(Address)) = 0;
  if Result then
    Sock2File(Socket, Reading, Writing);
end;

function Connect(Socket: LongInt; const Path: ShortString; var Reading, Writing: File): Boolean;
var
  Address: TUnixSockAddr;
  Size: LongInt;
begin
  Str2UnixSockAddr(Path, Address, Size);
  Result := FpConnect(Socket, @Address, Size) = 0;
  if Result then
    Sock2File(Socket, Reading, Writing);
end;

function Accept(Socket: LongInt; var Address: TInetSockAddr; var Reading, Writing: File): Boolean;
var
  Size: TSockLen;
begin
  Size := SizeOf(Address);
  Socket := FpAccept(Socket, @Address, @Size);
  Result := Socket >= 0;
  if Result then
    Sock2File(Socket, Reading, Writing);
end;

function Accept(Socket: LongInt; var Path: ShortString; var Reading, Writing: File): Boolean;
var
  Address: TUnixSockAddr;
  Size: LongInt;
begin
  Address := Default(TUnixSockAddr);
  Size := SizeOf(Address);
  Socket := FpAccept(Socket, @Address, @Size);
  Result := Socket >= 0;
  Path := Address.path;
  if Result then
    Sock2File(Socket, Reading, Writing);
end;
