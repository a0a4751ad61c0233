{ Linux on x86_64: system call numbers, and the constants that differ between CPUs. }

const
  sys_read = 0; sys_write = 1; sys_openat = 257; sys_close = 3; sys_lseek = 8; sys_ioctl = 16;
  sys_fcntl = 72; sys_ftruncate = 77; sys_fsync = 74; sys_fdatasync = 75; sys_flock = 73;
  sys_dup = 32; sys_dup3 = 292; sys_pipe2 = 293; sys_readv = 19; sys_writev = 20; sys_pread64 = 17;
  sys_pwrite64 = 18; sys_getdents64 = 217; sys_statx = 332; sys_statfs = 137; sys_fstatfs = 138;
  sys_mkdirat = 258; sys_mknodat = 259; sys_unlinkat = 263; sys_renameat2 = 316; sys_linkat = 265;
  sys_symlinkat = 266; sys_readlinkat = 267; sys_faccessat = 269; sys_fchmod = 91;
  sys_fchmodat = 268; sys_fchown = 93; sys_fchownat = 260; sys_utimensat = 280; sys_chdir = 80;
  sys_fchdir = 81; sys_getcwd = 79; sys_umask = 95; sys_sync = 162; sys_mmap = 9; sys_munmap = 11;
  sys_mremap = 25; sys_mprotect = 10; sys_madvise = 28; sys_clone = 56; sys_execve = 59;
  sys_exit = 60; sys_exit_group = 231; sys_waitid = 247; sys_kill = 62; sys_tgkill = 234;
  sys_getpid = 39; sys_getppid = 110; sys_gettid = 186; sys_getuid = 102; sys_geteuid = 107;
  sys_getgid = 104; sys_getegid = 108; sys_setuid = 105; sys_setgid = 106; sys_setreuid = 113;
  sys_getgroups = 115; sys_setsid = 112; sys_getsid = 124; sys_getpgid = 121; sys_setpgid = 109;
  sys_getpriority = 140; sys_setpriority = 141; sys_prctl = 157; sys_prlimit64 = 302;
  sys_times = 100; sys_uname = 63; sys_sysinfo = 99; sys_sched_yield = 24;
  sys_sched_getaffinity = 204; sys_futex = 202; sys_rt_sigaction = 13; sys_rt_sigprocmask = 14;
  sys_rt_sigpending = 127; sys_rt_sigsuspend = 130; sys_rt_sigtimedwait = 128;
  sys_sigaltstack = 131; sys_setitimer = 38; sys_clock_gettime = 228; sys_clock_settime = 227;
  sys_clock_getres = 229; sys_clock_nanosleep = 230; sys_ppoll = 271; sys_pselect6 = 270;
  sys_epoll_create1 = 291; sys_epoll_ctl = 233; sys_epoll_pwait = 281; sys_inotify_init1 = 294;
  sys_inotify_add_watch = 254; sys_inotify_rm_watch = 255; sys_socket = 41; sys_socketpair = 53;
  sys_bind = 49; sys_connect = 42; sys_listen = 50; sys_accept4 = 288; sys_shutdown = 48;
  sys_sendto = 44; sys_recvfrom = 45; sys_sendmsg = 46; sys_recvmsg = 47; sys_getsockname = 51;
  sys_getpeername = 52; sys_getsockopt = 55; sys_setsockopt = 54;

  FlagsForRestorer = 0;
  LibraryOwnsThreadRegister = False;
  SignalActionHasRestorer = True;
