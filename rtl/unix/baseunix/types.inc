{ The constants and records of the POSIX calls. }

const
  F_OK = 0; X_OK = 1; W_OK = 2; R_OK = 4; SEEK_SET = 0; SEEK_CUR = 1; SEEK_END = 2; O_RDONLY = 0;
  O_WRONLY = 1; O_RDWR = 2; O_CREAT = $40; O_EXCL = $80; O_NOCTTY = $100; O_TRUNC = $200;
  O_APPEND = $400; O_NONBLOCK = $800; O_NDELAY = O_NONBLOCK; O_SYNC = $1000;
  AT_FDCWD = -100; AT_SYMLINK_NOFOLLOW = $100; AT_REMOVEDIR = $200; AT_SYMLINK_FOLLOW = $400;
  AT_NO_AUTOMOUNT = $800; AT_EMPTY_PATH = $1000; F_DUPFD = 0; F_GETFD = 1; F_SETFD = 2; F_GETFL = 3;
  F_SETFL = 4; F_GETLK = 5; F_SETLK = 6; F_SETLKW = 7; F_SETOWN = 8; F_GETOWN = 9;

  S_IRUSR = &400; S_IWUSR = &200; S_IXUSR = &100; S_IRWXU = &700; S_IRGRP = &40; S_IWGRP = &20;
  S_IXGRP = &10; S_IRWXG = &70; S_IROTH = 4; S_IWOTH = 2; S_IXOTH = 1; S_IRWXO = 7; S_ISUID = &4000;
  S_ISGID = &2000; S_ISVTX = &1000; S_IFMT = $F000; S_IFIFO = $1000; S_IFCHR = $2000;
  S_IFDIR = $4000; S_IFBLK = $6000; S_IFREG = $8000; S_IFLNK = $A000; S_IFSOCK = $C000;

  PROT_NONE = 0; PROT_READ = 1; PROT_WRITE = 2; PROT_EXEC = 4; MAP_SHARED = 1; MAP_PRIVATE = 2;
  MAP_TYPE = $F; MAP_FIXED = $10; MAP_ANON = MAP_ANONYMOUS;
  MAP_FAILED = Pointer(-1);

  POLLIN = 1; POLLPRI = 2; POLLOUT = 4; POLLERR = 8; POLLHUP = $10; POLLNVAL = $20;
  POLLRDNORM = $40; POLLRDBAND = $80; POLLWRNORM = $100; POLLWRBAND = $200; WNOHANG = 1;
  WUNTRACED = 2; RLIMIT_CPU = 0; RLIMIT_FSIZE = 1; RLIMIT_DATA = 2; RLIMIT_STACK = 3;
  RLIMIT_CORE = 4; RLIMIT_RSS = 5; RLIMIT_NPROC = 6; RLIMIT_NOFILE = 7; RLIMIT_MEMLOCK = 8;
  RLIMIT_AS = 9; RLIMIT_LOCKS = 10; UTSNAME_LENGTH = SYS_NMLN; UTSNAME_NODENAME_LENGTH = SYS_NMLN;
  FD_MAXFDSET = 1024; BITSINWORD = 8 * SizeOf(culong); UTSNAME_DOMAIN_LENGTH = SYS_NMLN;
  WordsInSigSet = SIG_MAXSIG div BITSINWORD; WordsInFDSet = FD_MAXFDSET div BITSINWORD;
  Ln2BitsInWord = 5 + Ord(BITSINWORD = 64); Ln2BitMask = BITSINWORD - 1;
  SI_PAD_SIZE = 29; _STAT_VER_KERNEL = 0; _STAT_VER_LINUX = 1; _STAT_VER = 1;
  AT_STATX_SYNC_AS_STAT = 0; AT_STATX_FORCE_SYNC = $2000; AT_STATX_DONT_SYNC = $4000;
  AT_STATX_SYNC_TYPE = $6000; AT_RECURSIVE = $8000; clone_flags_fork = $1200011;

  SIGHUP = 1; SIGINT = 2; SIGQUIT = 3; SIGILL = 4; SIGTRAP = 5; SIGABRT = 6; SIGBUS = 7; SIGFPE = 8;
  SIGKILL = 9; SIGUSR1 = 10; SIGSEGV = 11; SIGUSR2 = 12; SIGPIPE = 13; SIGALRM = 14; SIGTERM = 15;
  SIGSTKFLT = 16; SIGCHLD = 17; SIGCONT = 18; SIGSTOP = 19; SIGTSTP = 20; SIGTTIN = 21;
  SIGTTOU = 22; SIGURG = 23; SIGXCPU = 24; SIGXFSZ = 25; SIGVTALRM = 26; SIGPROF = 27;
  SIGWINCH = 28; SIGIO = 29; SIGPWR = 30; SIGUNUSED = 31; SIGIOT = SIGABRT; SIGPOLL = SIGIO;
  SIG_DFL = 0; SIG_IGN = 1; SIG_ERR = -1; SIG_BLOCK = 0; SIG_UNBLOCK = 1; SIG_SETMASK = 2;
  SA_NOCLDSTOP = 1; SA_NOCLDWAIT = 2; SA_SIGINFO = 4; SA_RESTORER = $04000000;
  SA_ONSTACK = $08000000; SA_RESTART = $10000000; SA_INTERRUPT = $20000000; SA_NODEFER = $40000000;
  SA_RESETHAND = $80000000; SA_NOMASK = SA_NODEFER; SA_ONESHOT = SA_RESETHAND; FPE_INTDIV = 1;
  FPE_INTOVF = 2; FPE_FLTDIV = 3; FPE_FLTOVF = 4; FPE_FLTUND = 5; FPE_FLTRES = 6; FPE_FLTINV = 7;
  FPE_FLTSUB = 8;

type
  Blksize_t = cuint; TBlkSize = Blksize_t; PBlkSize = ^Blksize_t;
  Blkcnt_t = cuint; TBlkCnt = Blkcnt_t; PBlkCnt = ^Blkcnt_t;
  Blkcnt64_t = cuint64; kernel_off_t = clong; kernel_loff_t = cint64;
  kernel_uid_t = {$if defined(CPUI386) or defined(CPUARM)}cushort{$else}cuint{$endif};
  kernel_gid_t = kernel_uid_t; kernel_mode_t = kernel_uid_t;
  TGrpArr = array[0..0] of TGid; PGrpArr = ^TGrpArr;
  TFilDes = array[0..1] of cint; PFilDes = ^TFilDes;
  TFDSetEl = culong;
  TFDSet = array[0..FD_MAXFDSET div BITSINWORD - 1] of TFDSetEl; PFDSet = ^TFDSet;

  UtsName = record
    Sysname, Nodename, Release, Version, Machine, Domain: array[0..UTSNAME_LENGTH - 1] of Char;
  end;
  TUtsName = UtsName; PUtsName = ^UtsName;

  { Filled from statx, so it is the same on every CPU. }
  Stat = record
    st_dev, st_ino, st_nlink: QWord;
    st_mode, st_uid, st_gid, __pad1: Cardinal;
    st_rdev: QWord;
    st_size, st_blksize, st_blocks: Int64;
    st_atime, st_atime_nsec, st_mtime, st_mtime_nsec, st_ctime, st_ctime_nsec: QWord;
    __unused2: array[0..2] of QWord;
  end;
  TStat = Stat; PStat = ^Stat;

  Dirent = record
    d_fileno: ino64_t;
    d_off: off_t;
    d_reclen: cushort;
    d_type: cuchar;
    d_name: array[0..4076] of Char;
  end;
  TDirent = Dirent; PDirent = ^Dirent;

  Dir = record
    dd_fd: cint;
    { The buffer holds dd_size bytes of entries, and dd_loc of them have been read. }
    dd_loc, dd_size: LongInt;
    dd_buf: PDirent;
    dd_nextoff: off_t;
    dd_max: SmallInt;
    dd_lock: Pointer;
  end;
  TDir = Dir; PDir = ^Dir;

  UTimBuf = record
    actime, modtime: time_t;
  end;
  TUTimBuf = UTimBuf; PUTimBuf = ^UTimBuf;

  FLock = record
    l_type, l_whence: cshort;
    l_start, l_len: clong;
    l_pid: pid_t;
  end;

  tms = record
    tms_utime, tms_stime, tms_cutime, tms_cstime: clock_t;
  end;
  TTms = tms; PTms = ^tms;

  timezone = record
    tz_minuteswest, tz_dsttime: cint;
  end;
  TTimeZone = timezone; PTimeZone = ^timezone;

  pollfd = record
    fd: cint;
    events, revents: cshort;
  end;
  TPollFd = pollfd; PPollFd = ^pollfd;

  rlim_t = culong;
  TRLimit = record
    rlim_cur, rlim_max: rlim_t;
  end;
  PRLimit = ^TRLimit;

  iovec = record
    iov_base: Pointer;
    iov_len: size_t;
  end;
  TIOVec = iovec; PIOVec = ^iovec;

  sigset_t = array[0..SIG_MAXSIG div BITSINWORD - 1] of culong;
  sigset = sigset_t; TSigSet = sigset_t; PSigSet = ^sigset_t;

  PSigInfo = ^TSigInfo;
  TSigInfo = record
    si_signo, si_errno, si_code: cint;
    _sifields: record
      case Byte of
        0: (_pad: array[0..28] of cint);
        1: (_kill: record _pid: pid_t; _uid: uid_t; end);
        2: (_timer: record _timer1, _timer2: DWord; end);
        3: (_rt: record _pid: pid_t; _uid: uid_t; _sigval: Pointer; end);
        4: (_sigchld: record _pid: pid_t; _uid: uid_t; _status: cint; _utime, _stime: clock_t; end);
        5: (_sigfault: record _addr: Pointer; end);
        6: (_sigpoll: record _band, _fd: cint; end);
    end;
  end;

{$i ../../system/cpu/signal_context.inc}

  signalhandler_t = procedure(Signal: cint); cdecl;
  sigactionhandler_t = procedure(Signal: cint; Info: PSigInfo; Context: PSigContext); cdecl;
  sigrestorerhandler_t = procedure; cdecl;
  SignalHandler = signalhandler_t; TSignalHandler = signalhandler_t;
  SigActionHandler = sigactionhandler_t; TSigActionHandler = sigactionhandler_t;
  SigRestorerHandler = sigrestorerhandler_t; TSigRestorerHandler = sigrestorerhandler_t;

  PSigActionRec = ^SigActionRec;
  SigActionRec = record
    sa_handler: sigactionhandler_t;
    sa_flags: culong;
    sa_restorer: sigrestorerhandler_t;
    sa_mask: sigset_t;
  end;
