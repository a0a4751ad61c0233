{ targets: x86_64 i386 aarch64 arm32 riscv32 }
program SystemCalls;

{$mode objfpc}

uses
  BaseUnix, Syscall, ExeInfo, LinuxVcs, FpIntRes, Cpu, Mmx, X86, Ports;

var
  Exe: TExeFile;
  Offset, Size: LongInt;
  Arguments: PPChar;
  Folder: PDir;
  Info: Stat;

begin
  WriteLn(Do_SysCall(syscall_nr_getpid) = FpGetPid);
  WriteLn(Do_SysCall(syscall_nr_close, -1), ' ', FpGetErrno = ESysEBADF);
  WriteLn(OpenExeFile(Exe, ParamStr(0)), ' ', FindExeSection(Exe, '.text', Offset, Size) and (Size > 0), ' ',
    FindExeSection(Exe, '.none', Offset, Size), ' ', CloseExeFile(Exe));
  WriteLn(OpenExeFile(Exe, '/dev/null'), ' ', CloseExeFile(Exe));
  Arguments := CreateShellArgV('echo a');
  WriteLn(Arguments[0], '|', Arguments[1], '|', Arguments[2], '|', Arguments[3] = nil);
  FreeShellArgV(Arguments);
  Folder := FpOpendir('/');
  WriteLn((FpFStat(Folder^.dd_fd, Info) = 0) and FpS_ISDIR(Info.st_mode));
  FpClosedir(Folder^);
end.
