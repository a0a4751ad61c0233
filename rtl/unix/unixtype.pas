{ The types of POSIX, as Linux has them. }
unit UnixType;

{$packrecords c}

interface

uses
  ctypes;

{$i c_aliases.inc}

  dev_t = cuint64; TDev = dev_t; PDev = ^dev_t;
  kdev_t = cushort; TKDev = kdev_t; PKDev = ^kdev_t;
  ino_t = clong; TIno = ino_t; PIno = ^ino_t;
  ino64_t = cuint64; TIno64 = ino64_t; PIno64 = ^ino64_t;
  mode_t = cuint; TMode = mode_t; PMode = ^mode_t;
  nlink_t = cuint; TNLink = nlink_t; PNLink = ^nlink_t;
  off_t = cint64; TOff = off_t; POff = ^off_t;
  off64_t = cint64; TOff64 = off64_t; POff64 = ^off64_t;
  pid_t = cint; TPid = pid_t; PPid = ^pid_t;
  size_t = SizeUInt; TSize = size_t; PSize = ^size_t;
  ssize_t = SizeInt; TSSize = ssize_t; PSSize = ^ssize_t;
  clock_t = culong; TClock = clock_t; PClock = ^clock_t;
  time_t = clong; PTime = ^time_t;
  uid_t = cuint; TUid = uid_t; PUid = ^uid_t;
  gid_t = cuint; TGid = gid_t; PGid = ^gid_t;
  socklen_t = cuint; TSockLen = socklen_t; PSockLen = ^socklen_t;
  psize_t = PSize; ptime_t = PTime;
  wint_t = cint32; wchar_t = cint32; pwchar_t = ^wchar_t;
  ipc_pid_t = cint; TIOCtlRequest = culong;

  timeval = record
    tv_sec: time_t;
    tv_usec: clong;
  end;
  TTimeVal = timeval; PTimeVal = ^timeval;

  timespec = record
    tv_sec: time_t;
    tv_nsec: clong;
  end;
  TTimeSpec = timespec; PTimeSpec = ^timespec;

  { The counts are 64 bits wide on every CPU. }
  TStatFS = record
    fstype, bsize: clong;
    blocks, bfree, bavail, files, ffree: cuint64;
    fsid: array[0..1] of cint;
    namelen, frsize, flags: clong;
    spare: array[0..3] of clong;
  end;
  PStatFS = ^TStatFS;

  mbstate_value_t = record
    case Byte of
      0: (__wch: wint_t);
      1: (__wchb: array[0..3] of Char);
  end;
  mbstate_t = record
    __count: cint;
    __value: mbstate_value_t;
  end;
  pmbstate_t = ^mbstate_t;

  sched_param = record
    __sched_priority: cint;
  end;

  { These belong to the C library, and are only large enough for it on every CPU. }
  pthread_t = culong;
  pthread_key_t = cuint;
  pthread_attr_t = record Opaque: array[0..7] of cint64; end;
  pthread_mutex_t = record Opaque: array[0..5] of cint64; end;
  pthread_mutexattr_t = record Opaque: cint64; end;
  pthread_cond_t = record Opaque: array[0..5] of cint64; end;
  pthread_condattr_t = record Opaque: cint64; end;
  pthread_rwlock_t = record Opaque: array[0..6] of cint64; end;
  pthread_rwlockattr_t = record Opaque: cint64; end;
  sem_t = record Opaque: array[0..3] of cint64; end;
  _pthread_fastlock = record __status: clong; __spinlock: cint; end;

const
  ARG_MAX = 131072; NAME_MAX = 255; PATH_MAX = 4095; SYS_NMLN = 65; SIG_MAXSIG = 128;
  PRIO_PROCESS = 0; PRIO_PGRP = 1; PRIO_USER = 2;
  _PTHREAD_MUTEX_TIMED_NP = 0; _PTHREAD_MUTEX_RECURSIVE_NP = 1; _PTHREAD_MUTEX_ERRORCHECK_NP = 2;
  _PTHREAD_MUTEX_ADAPTIVE_NP = 3; _PTHREAD_MUTEX_NORMAL = 0; _PTHREAD_MUTEX_RECURSIVE = 1;
  _PTHREAD_MUTEX_ERRORCHECK = 2; _PTHREAD_MUTEX_DEFAULT = 0; _PTHREAD_MUTEX_FAST_NP = 3;

implementation

end.
