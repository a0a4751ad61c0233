{ Linux on i386: system call numbers, and the constants that differ between CPUs.
  Each name stands for the variant with 64-bit sizes and times and 32-bit user ids. }

const
  sys_read = 3; sys_write = 4; sys_openat = 295; sys_close = 6; sys_lseek = 140; sys_ioctl = 54;
  sys_fcntl = 221; sys_ftruncate = 194; sys_fsync = 118; sys_fdatasync = 148; sys_flock = 143;
  sys_dup = 41; sys_dup3 = 330; sys_pipe2 = 331; sys_readv = 145; sys_writev = 146;
  sys_pread64 = 180; sys_pwrite64 = 181; sys_getdents64 = 220; sys_statx = 383; sys_statfs = 268;
  sys_fstatfs = 269; sys_mkdirat = 296; sys_mknodat = 297; sys_unlinkat = 301; sys_renameat2 = 353;
  sys_linkat = 303; sys_symlinkat = 304; sys_readlinkat = 305; sys_faccessat = 307; sys_fchmod = 94;
  sys_fchmodat = 306; sys_fchown = 207; sys_fchownat = 298; sys_utimensat = 412; sys_chdir = 12;
  sys_fchdir = 133; sys_getcwd = 183; sys_umask = 60; sys_sync = 36; sys_mmap = 192;
  sys_munmap = 91; sys_mremap = 163; sys_mprotect = 125; sys_madvise = 219; sys_clone = 120;
  sys_execve = 11; sys_exit = 1; sys_exit_group = 252; sys_waitid = 284; sys_kill = 37;
  sys_tgkill = 270; sys_getpid = 20; sys_getppid = 64; sys_gettid = 224; sys_getuid = 199;
  sys_geteuid = 201; sys_getgid = 200; sys_getegid = 202; sys_setuid = 213; sys_setgid = 214;
  sys_setreuid = 203; sys_getgroups = 205; sys_setsid = 66; sys_getsid = 147; sys_getpgid = 132;
  sys_setpgid = 57; sys_getpriority = 96; sys_setpriority = 97; sys_prctl = 172;
  sys_prlimit64 = 340; sys_times = 43; sys_uname = 122; sys_sysinfo = 116; sys_sched_yield = 158;
  sys_sched_getaffinity = 242; sys_futex = 422; sys_rt_sigaction = 174; sys_rt_sigprocmask = 175;
  sys_rt_sigpending = 176; sys_rt_sigsuspend = 179; sys_rt_sigtimedwait = 421;
  sys_sigaltstack = 186; sys_setitimer = 104; sys_clock_gettime = 403; sys_clock_settime = 404;
  sys_clock_getres = 406; sys_clock_nanosleep = 407; sys_ppoll = 414; sys_pselect6 = 413;
  sys_epoll_create1 = 329; sys_epoll_ctl = 255; sys_epoll_pwait = 319; sys_inotify_init1 = 332;
  sys_inotify_add_watch = 292; sys_inotify_rm_watch = 293; sys_socket = 359; sys_socketpair = 360;
  sys_bind = 361; sys_connect = 362; sys_listen = 363; sys_accept4 = 364; sys_shutdown = 373;
  sys_sendto = 369; sys_recvfrom = 371; sys_sendmsg = 370; sys_recvmsg = 372; sys_getsockname = 367;
  sys_getpeername = 368; sys_getsockopt = 365; sys_setsockopt = 366;

  { The restorer undoes only the signal frame that SA_SIGINFO asks for. }
  FlagsForRestorer = 4;
  LibraryOwnsThreadRegister = False;
  SignalActionHasRestorer = True;
  { Whether a 64-bit argument must start at an even argument position. }
  PairsAreAligned = False;
