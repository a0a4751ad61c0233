{ The settings of terminals and serial lines. }
unit Termio;

{$mode objfpc}
{$packrecords c}

interface

uses
  BaseUnix;

const
  TCGETS = $5401; TCSETS = $5402; TCSETSW = $5403; TCSETSF = $5404; TCGETA = $5405; TCSETA = $5406;
  TCSETAW = $5407; TCSETAF = $5408; TCSBRK = $5409; TCXONC = $540A; TCFLSH = $540B;
  TIOCEXCL = $540C; TIOCNXCL = $540D; TIOCSCTTY = $540E; TIOCGPGRP = $540F; TIOCSPGRP = $5410;
  TIOCOUTQ = $5411; TIOCSTI = $5412; TIOCGWINSZ = $5413; TIOCSWINSZ = $5414; TIOCMGET = $5415;
  TIOCMBIS = $5416; TIOCMBIC = $5417; TIOCMSET = $5418; FIONREAD = $541B; TIOCINQ = $541B;
  TIOCCONS = $541D; TIOCGSERIAL = $541E; TIOCSSERIAL = $541F; TIOCPKT = $5420; FIONBIO = $5421;
  TIOCNOTTY = $5422; TIOCSETD = $5423; TIOCGETD = $5424; TCSBRKP = $5425; TIOCSBRK = $5427;
  TIOCCBRK = $5428; TIOCGSID = $5429; FIONCLEX = $5450; FIOCLEX = $5451; FIOASYNC = $5452;
  TIOCGSOFTCAR = $5419; TIOCSSOFTCAR = $541A; TIOCLINUX = $541C; TIOCSERCONFIG = $5453;
  TIOCSERGWILD = $5454; TIOCSERSWILD = $5455; TIOCGLCKTRMIOS = $5456; TIOCSLCKTRMIOS = $5457;
  TIOCSERGSTRUCT = $5458; TIOCSERGETLSR = $5459; TIOCSERGETMULTI = $545A; TIOCSERSETMULTI = $545B;
  TIOCMIWAIT = $545C; TIOCGICOUNT = $545D; TIOCGHAYESESP = $545E; TIOCSHAYESESP = $545F;
  FIOQSIZE = $5460; TIOCPKT_DATA = 0; TIOCPKT_FLUSHREAD = 1; TIOCPKT_FLUSHWRITE = 2;
  TIOCPKT_STOP = 4; TIOCPKT_START = 8; TIOCPKT_NOSTOP = $10; TIOCPKT_DOSTOP = $20; TIOCSER_TEMT = 1;

  VINTR = 0; VQUIT = 1; VERASE = 2; VKILL = 3; VEOF = 4; VTIME = 5; VMIN = 6; VSWTC = 7; VSTART = 8;
  VSTOP = 9; VSUSP = 10; VEOL = 11; VREPRINT = 12; VDISCARD = 13; VWERASE = 14; VLNEXT = 15;
  VEOL2 = 16;

  IGNBRK = 1; BRKINT = 2; IGNPAR = 4; PARMRK = 8; INPCK = 16; ISTRIP = 32; INLCR = 64; IGNCR = 128;
  ICRNL = $100; IUCLC = $200; IXON = $400; IXANY = $800; IXOFF = $1000; IMAXBEL = $2000;
  IUTF8 = $4000;

  BS0 = 0; CR0 = 0; FF0 = 0; NL0 = 0; TAB0 = 0; VT0 = 0; OPOST = 1; OLCUC = 2; ONLCR = 4; OCRNL = 8;
  ONOCR = 16; ONLRET = 32; OFILL = 64; OFDEL = 128; NL1 = $100; NLDLY = $100; CR1 = $200;
  CR2 = $400; CR3 = $600; CRDLY = $600; TAB1 = $800; TAB2 = $1000; TAB3 = $1800; TABDLY = $1800;
  XTABS = $1800; BS1 = $2000; BSDLY = $2000; VT1 = $4000; VTDLY = $4000; FF1 = $8000; FFDLY = $8000;

  B0 = 0; CS5 = 0; B50 = 1; B75 = 2; B110 = 3; B134 = 4; B150 = 5; B200 = 6; B300 = 7; B600 = 8;
  B1200 = 9; B1800 = 10; B2400 = 11; B4800 = 12; B9600 = 13; B19200 = 14; EXTA = 14; B38400 = 15;
  EXTB = 15; CS6 = 16; CS7 = 32; CS8 = 48; CSIZE = 48; CSTOPB = 64; CREAD = 128; PARENB = $100;
  PARODD = $200; HUPCL = $400; CLOCAL = $800; CBAUDEX = $1000; B57600 = $1001; B115200 = $1002;
  B230400 = $1003; B460800 = $1004; B500000 = $1005; B576000 = $1006; B921600 = $1007;
  B1000000 = $1008; B1152000 = $1009; B1500000 = $100A; B2000000 = $100B; B2500000 = $100C;
  B3000000 = $100D; B3500000 = $100E; B4000000 = $100F; CBAUD = $100F; CIBAUD = $100F0000;
  CMSPAR = $40000000; CRTSCTS = $80000000;

  ISIG = 1; ICANON = 2; XCASE = 4; ECHO = 8; ECHOE = 16; ECHOK = 32; ECHONL = 64; NOFLSH = 128;
  TOSTOP = $100; ECHOCTL = $200; ECHOPRT = $400; ECHOKE = $800; FLUSHO = $1000; PENDIN = $4000;
  IEXTEN = $8000;

  TIOCM_LE = 1; TIOCM_DTR = 2; TIOCM_RTS = 4; TIOCM_ST = 8; TIOCM_SR = 16; TIOCM_CTS = 32;
  TIOCM_CAR = 64; TIOCM_CD = 64; TIOCM_RI = 128; TIOCM_RNG = 128; TIOCM_DSR = $100;
  TIOCM_OUT1 = $2000; TIOCM_OUT2 = $4000; TIOCM_LOOP = $8000;

  TCIFLUSH = 0; TCOOFF = 0; TCSANOW = 0; TCOFLUSH = 1; TCOON = 1; TCSADRAIN = 1; TCIOFF = 2;
  TCIOFLUSH = 2; TCSAFLUSH = 2; TCION = 3;
  NCC = 8; NCCS = 32; __MAX_BAUD = B4000000;

type
  WinSize = record
    ws_row, ws_col, ws_xpixel, ws_ypixel: Word;
  end;
  TWinSize = WinSize;

  Termios = record
    c_iflag, c_oflag, c_cflag, c_lflag: Cardinal;
    c_line: Char;
    c_cc: array[0..NCCS - 1] of Byte;
    c_ispeed, c_ospeed: Cardinal;
  end;
  TTermios = Termios;

function TCGetAttr(Handle: cint; var Settings: Termios): cint;
function TCSetAttr(Handle, Moment: cint; const Settings: Termios): cint;
function TCSendBreak(Handle, Duration: cint): cint;
function TCDrain(Handle: cint): cint;
function TCFlush(Handle, Queue: cint): cint;
function TCFlow(Handle, Action: cint): cint;
function TCSetPGrp(Handle, Group: cint): cint;
function TCGetPGrp(Handle: cint; var Group: cint): cint;
procedure CFSetOSpeed(var Settings: Termios; Speed: Cardinal);
procedure CFSetISpeed(var Settings: Termios; Speed: Cardinal);
procedure CFMakeRaw(var Settings: Termios);
function IsATTY(Handle: cint): cint;
function IsATTY(var F: Text): cint;
function TTYName(Handle: cint): ShortString;
function TTYName(var F: Text): ShortString;

implementation

function TCGetAttr(Handle: cint; var Settings: Termios): cint;
begin
  Result := FpIOCtl(Handle, TCGETS, @Settings);
end;

function TCSetAttr(Handle, Moment: cint; const Settings: Termios): cint;
begin
  if (Moment >= TCSANOW) and (Moment <= TCSAFLUSH) then
    Exit(FpIOCtl(Handle, TCSETS + Moment, @Settings));
  errno := ESysEINVAL;
  Result := -1;
end;

function TCSendBreak(Handle, Duration: cint): cint;
begin
  Result := FpIOCtl(Handle, TCSBRK, nil);
end;

function TCDrain(Handle: cint): cint;
begin
  Result := FpIOCtl(Handle, TCSBRK, Pointer(1));
end;

function TCFlush(Handle, Queue: cint): cint;
begin
  Result := FpIOCtl(Handle, TCFLSH, Pointer(PtrInt(Queue)));
end;

function TCFlow(Handle, Action: cint): cint;
begin
  Result := FpIOCtl(Handle, TCXONC, Pointer(PtrInt(Action)));
end;

function TCSetPGrp(Handle, Group: cint): cint;
begin
  Result := FpIOCtl(Handle, TIOCSPGRP, @Group);
end;

function TCGetPGrp(Handle: cint; var Group: cint): cint;
begin
  Result := FpIOCtl(Handle, TIOCGPGRP, @Group);
end;

procedure CFSetOSpeed(var Settings: Termios; Speed: Cardinal);
begin
  Settings.c_cflag := Settings.c_cflag and not CBAUD or Speed;
end;

procedure CFSetISpeed(var Settings: Termios; Speed: Cardinal);
begin
  CFSetOSpeed(Settings, Speed);
end;

procedure CFMakeRaw(var Settings: Termios);
begin
  Settings.c_cc[VMIN] := 1;
  Settings.c_cc[VTIME] := 0;
  Settings.c_lflag := Settings.c_lflag and not (ICANON or IEXTEN or ISIG or ECHO or ECHONL);
  Settings.c_cflag := Settings.c_cflag and not (PARENB or CSIZE) or CS8;
  Settings.c_oflag := Settings.c_oflag and not OPOST;
  Settings.c_iflag := Settings.c_iflag
    and not (ICRNL or IGNCR or INLCR or ISTRIP or IXON or PARMRK or BRKINT or IGNBRK);
end;

function IsATTY(Handle: cint): cint;
var
  Settings: Termios;
begin
  Result := Ord(TCGetAttr(Handle, Settings) = 0);
end;

function IsATTY(var F: Text): cint;
begin
  Result := IsATTY(TextRec(F).Handle);
end;

function TTYName(Handle: cint): ShortString;
begin
  if IsATTY(Handle) = 0 then
    Exit('');
  Str(Handle, Result);
  Result := FpReadLink('/proc/self/fd/' + Result);
end;

function TTYName(var F: Text): ShortString;
begin
  Result := TTYName(TextRec(F).Handle);
end;

end.
