{ Berkeley sockets. A call that fails returns -1, and SocketError tells why. }
unit Sockets;

{$mode objfpc}
{$H-}

interface

uses
  BaseUnix, UnixType;

{$i sockets/constants.inc}

type
  TSocket = LongInt;
  TSockLen = BaseUnix.TSockLen;
  sa_family_t = cushort;
  TSockPairArray = array[0..1] of LongInt;
  TSockArray = array[1..2] of LongInt;

  ucred = record
    pid, uid, gid: cuint32;
  end;
  Pucred = ^ucred;

  in_addr = packed record
    case Boolean of
      True: (s_addr: cuint32);
      False: (s_bytes: array[1..4] of Byte);
  end;
  pin_addr = ^in_addr; TIn_addr = in_addr; TInAddr = in_addr; PInAddr = pin_addr;

  in6_addr = packed record
    case Byte of
      0: (u6_addr8: array[0..15] of Byte);
      1: (u6_addr16: array[0..7] of Word);
      2: (u6_addr32: array[0..3] of Cardinal);
      3: (s6_addr8: array[0..15] of ShortInt);
      4: (s6_addr: array[0..15] of ShortInt);
      5: (s6_addr16: array[0..7] of SmallInt);
      6: (s6_addr32: array[0..3] of LongInt);
  end;
  pin6_addr = ^in6_addr; TIn6_addr = in6_addr; TIn6Addr = in6_addr; PIn6Addr = pin6_addr;

  sockaddr = packed record
    case Byte of
      0: (sa_family: sa_family_t; sa_data: array[0..13] of cuint8);
      1: (sin_family: sa_family_t; sin_port: cushort; sin_addr: in_addr;
        sin_zero: array[0..7] of cuint8);
  end;
  PSockAddr = ^sockaddr; TSockAddr = sockaddr;

  sockaddr_in = packed record
    sin_family: sa_family_t;
    sin_port: cushort;
    sin_addr: in_addr;
    xpad: array[0..7] of Char;
  end;
  psockaddr_in = ^sockaddr_in; TInetSockAddr = sockaddr_in; PInetSockAddr = psockaddr_in;

  sockaddr_in6 = packed record
    sin6_family: sa_family_t;
    sin6_port: cuint16;
    sin6_flowinfo: cuint32;
    sin6_addr: in6_addr;
    sin6_scope_id: cuint32;
  end;
  psockaddr_in6 = ^sockaddr_in6; TInetSockAddr6 = sockaddr_in6; PInetSockAddr6 = psockaddr_in6;
  TSockAddr6 = sockaddr_in6; PSockAddr6 = psockaddr_in6;

  sockaddr_un = packed record
    sun_family: sa_family_t;
    sun_path: array[0..107] of Char;
  end;
  psockaddr_un = ^sockaddr_un;
  TUnixSockAddr = packed record
    family: sa_family_t;
    path: array[0..107] of Char;
  end;

  linger = packed record
    l_onoff, l_linger: cint;
  end;
  PLinger = ^linger; TLinger = linger;

const
  NoAddress: in_addr = (s_addr: 0);
  NoNet: in_addr = (s_addr: 0);
  NoAddress6: in6_addr = (u6_addr32: (0, 0, 0, 0));
  NoNet6: in6_addr = (u6_addr32: (0, 0, 0, 0));

function SocketError: cint;
function FpSocket(Domain, Kind, Protocol: cint): cint;
function FpSocketPair(Domain, Kind, Protocol: cint; Pair: pcint): cint;
function FpBind(Socket: cint; Address: PSockAddr; Size: TSockLen): cint;
function FpConnect(Socket: cint; Address: PSockAddr; Size: TSockLen): cint;
function FpListen(Socket, Backlog: cint): cint;
function FpAccept(Socket: cint; Address: PSockAddr; Size: PSockLen): cint;
function FpShutdown(Socket, How: cint): cint;
function FpGetSockName(Socket: cint; Address: PSockAddr; Size: PSockLen): cint;
function FpGetPeerName(Socket: cint; Address: PSockAddr; Size: PSockLen): cint;
function FpGetSockOpt(Socket, Level, Option: cint; Value: Pointer; Size: PSockLen): cint;
function FpSetSockOpt(Socket, Level, Option: cint; Value: Pointer; Size: TSockLen): cint;
function FpRecvFrom(Socket: cint; Buffer: Pointer; Count: size_t; Flags: cint; Address: PSockAddr;
  Size: PSockLen): ssize_t;
function FpRecv(Socket: cint; Buffer: Pointer; Count: size_t; Flags: cint): ssize_t;
function FpSendTo(Socket: cint; Buffer: Pointer; Count: size_t; Flags: cint; Address: PSockAddr;
  Size: TSockLen): ssize_t;
function FpSend(Socket: cint; Buffer: Pointer; Count: size_t; Flags: cint): ssize_t;
function CloseSocket(Socket: LongInt): LongInt;
procedure Sock2Text(Socket: LongInt; var Reading, Writing: Text);
procedure Sock2File(Socket: LongInt; var Reading, Writing: File);
procedure Str2UnixSockAddr(const Path: ShortString; var Address: TUnixSockAddr; var Size: LongInt);
function Bind(Socket: LongInt; const Path: ShortString): Boolean;
function Connect(Socket: LongInt; const Address: TInetSockAddr;
  var Reading, Writing: Text): Boolean;
function Connect(Socket: LongInt; const Path: ShortString; var Reading, Writing: Text): Boolean;
function Accept(Socket: LongInt; var Address: TInetSockAddr; var Reading, Writing: Text): Boolean;
function Accept(Socket: LongInt; var Path: ShortString; var Reading, Writing: Text): Boolean;
function Connect(Socket: LongInt; const Address: TInetSockAddr;
  var Reading, Writing: File): Boolean;
function Connect(Socket: LongInt; const Path: ShortString; var Reading, Writing: File): Boolean;
function Accept(Socket: LongInt; var Address: TInetSockAddr; var Reading, Writing: File): Boolean;
function Accept(Socket: LongInt; var Path: ShortString; var Reading, Writing: File): Boolean;

function htonl(Value: Cardinal): Cardinal;
function NToHl(Value: Cardinal): Cardinal;
function htons(Value: Word): Word;
function NToHs(Value: Word): Word;
function HostToNet(Value: LongInt): LongInt;
function NetToHost(Value: LongInt): LongInt;
function ShortHostToNet(Value: Word): Word;
function ShortNetToHost(Value: Word): Word;
function HostToNet(Address: in_addr): in_addr;
function NetToHost(Address: in_addr): in_addr;
function NetAddrToStr(Address: in_addr): AnsiString;
function HostAddrToStr(Address: in_addr): AnsiString;
function TryStrToHostAddr(Text: AnsiString; out Address: in_addr): Boolean;
function StrToHostAddr(Text: AnsiString): in_addr;
function StrToNetAddr(Text: AnsiString): in_addr;
function TryStrToHostAddr6(Text: AnsiString; out Address: in6_addr): Boolean;
function StrToHostAddr6(Text: AnsiString): in6_addr;
function StrToNetAddr6(Text: AnsiString): in6_addr;
function HostAddrToStr6(Address: in6_addr): AnsiString;
function NetAddrToStr6(Address: in6_addr): AnsiString;

implementation

{$i checked.inc}
{$i sockets/calls.inc}
{$i sockets/addresses.inc}

end.
