{ targets: x86_64 }
{ Calls into shared libraries: routines, a variable, varargs, a callback, threads and the loader. }
program c_library;
{$mode objfpc}{$H+}
{$linklib m}
uses
  cmem, cthreads, SysUtils, dynlibs;

function snprintf(Buffer: PChar; Size: PtrUInt; Format: PChar): LongInt; cdecl; varargs; external 'c';
procedure qsort(Base: Pointer; Count, Size: PtrUInt; Compare: CodePointer); cdecl; external 'c';
function puts(Text: PChar): LongInt; cdecl; external 'c';
function ErrnoAddress: PLongInt; cdecl; external 'c' name '__errno_location';
function hypot(X, Y: Double): Double; cdecl; external;
var
  OptionIndex: LongInt; external 'c' name 'optind';

threadvar
  Mine: PtrInt;

function Descending(Left, Right: PLongInt): LongInt; cdecl;
begin
  Result := Right^ - Left^;
end;

function Work(Parameter: Pointer): PtrInt;
var
  Buffer: array[0..31] of Char;
begin
  Mine := PtrInt(Parameter);
  ErrnoAddress^ := Mine;
  snprintf(Buffer, SizeOf(Buffer), '%d', LongInt(Mine * 100));
  Sleep(5);
  Result := StrToInt(Buffer) + ErrnoAddress^ + Mine;
end;

type
  TCubeRoot = function(X: Double): Double; cdecl;
var
  Numbers: array[0..3] of LongInt = (2, 9, 4, 7);
  Buffer: array[0..31] of Char;
  First, Second: TThreadID;
  Lib: TLibHandle;
begin
  qsort(@Numbers, Length(Numbers), SizeOf(LongInt), @Descending);
  snprintf(Buffer, SizeOf(Buffer), '%d %d %s', Numbers[0], Numbers[3], PChar('sorted'));
  WriteLn(PChar(Buffer), ' ', hypot(3, 4):0:1, ' ', OptionIndex);
  First := BeginThread(@Work, Pointer(1));
  Second := BeginThread(@Work, Pointer(2));
  WriteLn(WaitForThreadTerminate(First, 0), ' ', WaitForThreadTerminate(Second, 0), ' ', Mine);
  Lib := LoadLibrary('libm.so.6');
  WriteLn(TCubeRoot(GetProcAddress(Lib, 'cbrt'))(27):0:1, ' ', LoadLibrary('libabsent.so') = NilHandle);
  try
    PLongInt(Mine)^ := 1;
  except
    on Problem: EAccessViolation do
      WriteLn(Problem.ClassName);
  end;
  Flush(Output);
  puts('flushed by the C library');
end.
