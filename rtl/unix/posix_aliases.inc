{ Gives the including unit the names of UnixType. }

{$i c_aliases.inc}
  dev_t = UnixType.dev_t; TDev = UnixType.TDev; PDev = UnixType.PDev; kdev_t = UnixType.kdev_t;
  TKDev = UnixType.TKDev; PKDev = UnixType.PKDev; ino_t = UnixType.ino_t; TIno = UnixType.TIno;
  PIno = UnixType.PIno; ino64_t = UnixType.ino64_t; TIno64 = UnixType.TIno64;
  PIno64 = UnixType.PIno64; mode_t = UnixType.mode_t; TMode = UnixType.TMode;
  PMode = UnixType.PMode; nlink_t = UnixType.nlink_t; TNLink = UnixType.TNLink;
  PNLink = UnixType.PNLink; off_t = UnixType.off_t; TOff = UnixType.TOff; POff = UnixType.POff;
  off64_t = UnixType.off64_t; TOff64 = UnixType.TOff64; POff64 = UnixType.POff64;
  pid_t = UnixType.pid_t; TPid = UnixType.TPid; PPid = UnixType.PPid; size_t = UnixType.size_t;
  TSize = UnixType.TSize; PSize = UnixType.PSize; ssize_t = UnixType.ssize_t;
  TSSize = UnixType.TSSize; PSSize = UnixType.PSSize; clock_t = UnixType.clock_t;
  TClock = UnixType.TClock; PClock = UnixType.PClock; time_t = UnixType.time_t;
  TTime = UnixType.time_t; PTime = UnixType.PTime; uid_t = UnixType.uid_t; TUid = UnixType.TUid;
  PUid = UnixType.PUid; gid_t = UnixType.gid_t; TGid = UnixType.TGid; PGid = UnixType.PGid;
  socklen_t = UnixType.socklen_t; TSockLen = UnixType.TSockLen; PSockLen = UnixType.PSockLen;
  psize_t = UnixType.psize_t; ptime_t = UnixType.ptime_t; TIOCtlRequest = UnixType.TIOCtlRequest;
  timeval = UnixType.timeval; TTimeVal = UnixType.TTimeVal; PTimeVal = UnixType.PTimeVal;
  timespec = UnixType.timespec; TTimeSpec = UnixType.TTimeSpec; PTimeSpec = UnixType.PTimeSpec;
  TStatFS = UnixType.TStatFS; PStatFS = UnixType.PStatFS; pthread_t = UnixType.pthread_t;
  pthread_mutex_t = UnixType.pthread_mutex_t; pthread_cond_t = UnixType.pthread_cond_t;

const
  ARG_MAX = UnixType.ARG_MAX; NAME_MAX = UnixType.NAME_MAX; PATH_MAX = UnixType.PATH_MAX;
  SYS_NMLN = UnixType.SYS_NMLN; SIG_MAXSIG = UnixType.SIG_MAXSIG;
  PRIO_PROCESS = UnixType.PRIO_PROCESS; PRIO_PGRP = UnixType.PRIO_PGRP;
  PRIO_USER = UnixType.PRIO_USER;
