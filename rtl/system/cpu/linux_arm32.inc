{ Linux on arm32: system call numbers, and the constants that differ between CPUs.
  Each name stands for the variant with 64-bit sizes and times and 32-bit user ids. }

const
  sys_read = 3; sys_write = 4; sys_openat = 322; sys_close = 6; sys_lseek = 140; sys_ioctl = 54;
  sys_fcntl = 221; sys_ftruncate = 194; sys_fsync = 118; sys_fdatasync = 148; sys_flock = 143;
  sys_dup = 41; sys_dup3 = 358; sys_pipe2 = 359; sys_readv = 145; sys_writev = 146;
  sys_pread64 = 180; sys_pwrite64 = 181; sys_getdents64 = 217; sys_statx = 397; sys_statfs = 266;
  sys_fstatfs = 267; sys_mkdirat = 323; sys_mknodat = 324; sys_unlinkat = 328; sys_renameat2 = 382;
  sys_linkat = 330; sys_symlinkat = 331; sys_readlinkat = 332; sys_faccessat = 334; sys_fchmod = 94;
  sys_fchmodat = 333; sys_fchown = 207; sys_fchownat = 325; sys_utimensat = 412; sys_chdir = 12;
  sys_fchdir = 133; sys_getcwd = 183; sys_umask = 60; sys_sync = 36; sys_mmap = 192;
  sys_munmap = 91; sys_mremap = 163; sys_mprotect = 125; sys_madvise = 220; sys_clone = 120;
  sys_execve = 11; sys_exit = 1; sys_exit_group = 248; sys_waitid = 280; sys_kill = 37;
  sys_tgkill = 268; sys_getpid = 20; sys_getppid = 64; sys_gettid = 224; sys_getuid = 199;
  sys_geteuid = 201; sys_getgid = 200; sys_getegid = 202; sys_setuid = 213; sys_setgid = 214;
  sys_setreuid = 203; sys_getgroups = 205; sys_setsid = 66; sys_getsid = 147; sys_getpgid = 132;
  sys_setpgid = 57; sys_getpriority = 96; sys_setpriority = 97; sys_prctl = 172;
  sys_prlimit64 = 369; sys_times = 43; sys_uname = 122; sys_sysinfo = 116; sys_sched_yield = 158;
  sys_sched_getaffinity = 242; sys_futex = 422; sys_rt_sigaction = 174; sys_rt_sigprocmask = 175;
  sys_rt_sigpending = 176; sys_rt_sigsuspend = 179; sys_rt_sigtimedwait = 421;
  sys_sigaltstack = 186; sys_setitimer = 104; sys_clock_gettime = 403; sys_clock_settime = 404;
  sys_clock_getres = 406; sys_clock_nanosleep = 407; sys_ppoll = 414; sys_pselect6 = 413;
  sys_epoll_create1 = 357; sys_epoll_ctl = 251; sys_epoll_pwait = 346; sys_inotify_init1 = 360;
  sys_inotify_add_watch = 317; sys_inotify_rm_watch = 318; sys_socket = 281; sys_socketpair = 288;
  sys_bind = 282; sys_connect = 283; sys_listen = 284; sys_accept4 = 366; sys_shutdown = 293;
  sys_sendto = 290; sys_recvfrom = 292; sys_sendmsg = 296; sys_recvmsg = 297; sys_getsockname = 286;
  sys_getpeername = 287; sys_getsockopt = 295; sys_setsockopt = 294;

  { The restorer undoes only the signal frame that SA_SIGINFO asks for. }
  FlagsForRestorer = 4;
  LibraryOwnsThreadRegister = True;
  SignalActionHasRestorer = True;
  { Whether a 64-bit argument must start at an even argument position. }
  PairsAreAligned = True;
