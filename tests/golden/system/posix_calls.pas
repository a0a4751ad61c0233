{ BaseUnix, Unix, Sockets and Dos: files, pipes, processes, signals, addresses and searches. }
program posix_calls;
{$mode objfpc}{$H+}
uses
  BaseUnix, Unix, Errors, Sockets, Dos;

var
  Received: cint;

procedure Note(Signal: cint); cdecl;
begin
  Received := Signal;
end;

var
  Handle, Status: cint;
  Info: Stat;
  Child: TPid;
  Pipe: Text;
  Line: string;
  Pair: TSockPairArray;
  Buffer: array[0..7] of Char;
  Search: SearchRec;
  Folder: DirStr;
  Name: NameStr;
  Extension: ExtStr;
begin
  Handle := FpOpen('data.txt', O_WRONLY or O_CREAT, &600);
  FpWrite(Handle, PChar('abcdef'), 6);
  FpFtruncate(Handle, 4);
  FpClose(Handle);
  FpStat('data.txt', Info);
  WriteLn(Info.st_size, ' ', FpS_ISREG(Info.st_mode), ' ', OctStr(Info.st_mode and &777, 3));
  FindFirst('d*.t?t', AnyFile, Search);
  WriteLn(Search.Name, ' ', Search.Size);
  FindNext(Search);
  WriteLn(DosError);
  FindClose(Search);
  FpUnlink('data.txt');
  Status := FpUnlink('data.txt');
  WriteLn(Status, ' ', StrError(FpGetErrno));
  FSplit('/a.b/c.d.e', Folder, Name, Extension);
  WriteLn(Folder, ' ', Name, ' ', Extension, ' ', FExpand('/x/./y/../z'));

  Flush(Output);
  Child := FpFork;
  if Child = 0 then
    FpExit(7);
  FpWaitpid(Child, Status, 0);
  WriteLn(WIfExited(Status), ' ', WExitStatus(Status));
  Flush(Output);
  POpen(Pipe, 'echo piped; exit 3', 'r');
  ReadLn(Pipe, Line);
  WriteLn(Line, ' ', PClose(Pipe));
  FpSignal(SIGUSR1, @Note);
  FpKill(FpGetpid, SIGUSR1);
  WriteLn(Received);

  FpSocketPair(AF_UNIX, SOCK_STREAM, 0, @Pair[0]);
  FpSend(Pair[0], PChar('ping'), 5, 0);
  Status := FpRecv(Pair[1], @Buffer, SizeOf(Buffer), 0);
  WriteLn(Status, ' ', PChar(Buffer));
  WriteLn(HexStr(StrToHostAddr('10.0.0.255').s_addr, 8), ' ', NetAddrToStr(StrToNetAddr('1.2.3.4')),
    ' ', StrToHostAddr('1.2.3.256').s_addr, ' ', HostAddrToStr6(StrToHostAddr6('fe80::1:2')));
end.
