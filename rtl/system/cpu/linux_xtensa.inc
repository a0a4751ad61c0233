{ Linux on xtensa: system call numbers, and the constants that differ between CPUs.
  Each name stands for the variant with 64-bit sizes and times and 32-bit user ids. }

const
  sys_read = 12; sys_write = 13; sys_openat = 288; sys_close = 9; sys_lseek = 17; sys_ioctl = 66;
  sys_fcntl = 61; sys_ftruncate = 29; sys_fsync = 26; sys_fdatasync = 27; sys_flock = 56;
  sys_dup = 10; sys_dup3 = 310; sys_pipe2 = 311; sys_readv = 24; sys_writev = 25; sys_pread64 = 30;
  sys_pwrite64 = 31; sys_getdents64 = 60; sys_statx = 351; sys_statfs = 186; sys_fstatfs = 187;
  sys_mkdirat = 289; sys_mknodat = 290; sys_unlinkat = 291; sys_renameat2 = 336; sys_linkat = 293;
  sys_symlinkat = 294; sys_readlinkat = 295; sys_faccessat = 301; sys_fchmod = 52;
  sys_fchmodat = 300; sys_fchown = 53; sys_fchownat = 297; sys_utimensat = 412; sys_chdir = 41;
  sys_fchdir = 42; sys_getcwd = 43; sys_umask = 58; sys_sync = 178; sys_mmap = 80; sys_munmap = 81;
  sys_mremap = 88; sys_mprotect = 82; sys_madvise = 91; sys_clone = 116; sys_execve = 117;
  sys_exit = 118; sys_exit_group = 119; sys_waitid = 122; sys_kill = 123; sys_tgkill = 125;
  sys_getpid = 120; sys_getppid = 150; sys_gettid = 127; sys_getuid = 137; sys_geteuid = 140;
  sys_getgid = 139; sys_getegid = 141; sys_setuid = 136; sys_setgid = 138; sys_setreuid = 142;
  sys_getgroups = 196; sys_setsid = 128; sys_getsid = 129; sys_getpgid = 149; sys_setpgid = 148;
  sys_getpriority = 132; sys_setpriority = 133; sys_prctl = 130; sys_prlimit64 = 330;
  sys_times = 154; sys_uname = 208; sys_sysinfo = 209; sys_sched_yield = 219;
  sys_sched_getaffinity = 157; sys_futex = 422; sys_rt_sigaction = 226; sys_rt_sigprocmask = 227;
  sys_rt_sigpending = 228; sys_rt_sigsuspend = 231; sys_rt_sigtimedwait = 421;
  sys_sigaltstack = 224; sys_setitimer = 134; sys_clock_gettime = 403; sys_clock_settime = 404;
  sys_clock_getres = 406; sys_clock_nanosleep = 407; sys_ppoll = 414; sys_pselect6 = 413;
  sys_epoll_create1 = 275; sys_epoll_ctl = 19; sys_epoll_pwait = 274; sys_inotify_init1 = 279;
  sys_inotify_add_watch = 277; sys_inotify_rm_watch = 278; sys_socket = 96; sys_socketpair = 112;
  sys_bind = 100; sys_connect = 101; sys_listen = 102; sys_accept4 = 333; sys_shutdown = 99;
  sys_sendto = 110; sys_recvfrom = 111; sys_sendmsg = 106; sys_recvmsg = 107; sys_getsockname = 104;
  sys_getpeername = 105; sys_getsockopt = 98; sys_setsockopt = 97;

  FlagsForRestorer = 0;
  LibraryOwnsThreadRegister = True;
  SignalActionHasRestorer = True;
  { Whether a 64-bit argument must start at an even argument position. }
  PairsAreAligned = True;
