{ Gives the including unit the names of ctypes. }

type
  cint8 = ctypes.cint8; pcint8 = ctypes.pcint8; cuint8 = ctypes.cuint8; pcuint8 = ctypes.pcuint8;
  cint16 = ctypes.cint16; pcint16 = ctypes.pcint16; cuint16 = ctypes.cuint16;
  pcuint16 = ctypes.pcuint16; cint32 = ctypes.cint32; pcint32 = ctypes.pcint32;
  cuint32 = ctypes.cuint32; pcuint32 = ctypes.pcuint32; cint64 = ctypes.cint64;
  pcint64 = ctypes.pcint64; cuint64 = ctypes.cuint64; pcuint64 = ctypes.pcuint64;
  cchar = ctypes.cchar; pcchar = ctypes.pcchar; cschar = ctypes.cschar; pcschar = ctypes.pcschar;
  cuchar = ctypes.cuchar; pcuchar = ctypes.pcuchar; cshort = ctypes.cshort;
  pcshort = ctypes.pcshort; csshort = ctypes.csshort; pcsshort = ctypes.pcsshort;
  cushort = ctypes.cushort; pcushort = ctypes.pcushort; cint = ctypes.cint; pcint = ctypes.pcint;
  csint = ctypes.csint; pcsint = ctypes.pcsint; cuint = ctypes.cuint; pcuint = ctypes.pcuint;
  csigned = ctypes.csigned; pcsigned = ctypes.pcsigned; cunsigned = ctypes.cunsigned;
  pcunsigned = ctypes.pcunsigned; clong = ctypes.clong; pclong = ctypes.pclong;
  cslong = ctypes.cslong; pcslong = ctypes.pcslong; culong = ctypes.culong;
  pculong = ctypes.pculong; clonglong = ctypes.clonglong; pclonglong = ctypes.pclonglong;
  cslonglong = ctypes.cslonglong; pcslonglong = ctypes.pcslonglong; culonglong = ctypes.culonglong;
  pculonglong = ctypes.pculonglong; cbool = ctypes.cbool; pcbool = ctypes.pcbool;
  cfloat = ctypes.cfloat; pcfloat = ctypes.pcfloat; cdouble = ctypes.cdouble;
  pcdouble = ctypes.pcdouble; clongdouble = ctypes.clongdouble; pclongdouble = ctypes.pclongdouble;
  csize_t = ctypes.csize_t; pcsize_t = ctypes.pcsize_t; coff_t = ctypes.coff_t;
  pcoff_t = ctypes.pcoff_t;
