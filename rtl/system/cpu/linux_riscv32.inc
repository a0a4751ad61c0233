{ Linux on riscv32: system call numbers, and the constants that differ between CPUs.
  Each name stands for the variant with 64-bit sizes and times and 32-bit user ids. }

const
  sys_read = 63; sys_write = 64; sys_openat = 56; sys_close = 57; sys_lseek = 62; sys_ioctl = 29;
  sys_fcntl = 25; sys_ftruncate = 46; sys_fsync = 82; sys_fdatasync = 83; sys_flock = 32;
  sys_dup = 23; sys_dup3 = 24; sys_pipe2 = 59; sys_readv = 65; sys_writev = 66; sys_pread64 = 67;
  sys_pwrite64 = 68; sys_getdents64 = 61; sys_statx = 291; sys_statfs = 43; sys_fstatfs = 44;
  sys_mkdirat = 34; sys_mknodat = 33; sys_unlinkat = 35; sys_renameat2 = 276; sys_linkat = 37;
  sys_symlinkat = 36; sys_readlinkat = 78; sys_faccessat = 48; sys_fchmod = 52; sys_fchmodat = 53;
  sys_fchown = 55; sys_fchownat = 54; sys_utimensat = 412; sys_chdir = 49; sys_fchdir = 50;
  sys_getcwd = 17; sys_umask = 166; sys_sync = 81; sys_mmap = 222; sys_munmap = 215;
  sys_mremap = 216; sys_mprotect = 226; sys_madvise = 233; sys_clone = 220; sys_execve = 221;
  sys_exit = 93; sys_exit_group = 94; sys_waitid = 95; sys_kill = 129; sys_tgkill = 131;
  sys_getpid = 172; sys_getppid = 173; sys_gettid = 178; sys_getuid = 174; sys_geteuid = 175;
  sys_getgid = 176; sys_getegid = 177; sys_setuid = 146; sys_setgid = 144; sys_setreuid = 145;
  sys_getgroups = 158; sys_setsid = 157; sys_getsid = 156; sys_getpgid = 155; sys_setpgid = 154;
  sys_getpriority = 141; sys_setpriority = 140; sys_prctl = 167; sys_prlimit64 = 261;
  sys_times = 153; sys_uname = 160; sys_sysinfo = 179; sys_sched_yield = 124;
  sys_sched_getaffinity = 123; sys_futex = 422; sys_rt_sigaction = 134; sys_rt_sigprocmask = 135;
  sys_rt_sigpending = 136; sys_rt_sigsuspend = 133; sys_rt_sigtimedwait = 421;
  sys_sigaltstack = 132; sys_setitimer = 103; sys_clock_gettime = 403; sys_clock_settime = 404;
  sys_clock_getres = 406; sys_clock_nanosleep = 407; sys_ppoll = 414; sys_pselect6 = 413;
  sys_epoll_create1 = 20; sys_epoll_ctl = 21; sys_epoll_pwait = 22; sys_inotify_init1 = 26;
  sys_inotify_add_watch = 27; sys_inotify_rm_watch = 28; sys_socket = 198; sys_socketpair = 199;
  sys_bind = 200; sys_connect = 203; sys_listen = 201; sys_accept4 = 242; sys_shutdown = 210;
  sys_sendto = 206; sys_recvfrom = 207; sys_sendmsg = 211; sys_recvmsg = 212; sys_getsockname = 204;
  sys_getpeername = 205; sys_getsockopt = 209; sys_setsockopt = 208;

  FlagsForRestorer = 0;
  LibraryOwnsThreadRegister = True;
  SignalActionHasRestorer = False;
  { Whether a 64-bit argument must start at an even argument position. }
  PairsAreAligned = False;
