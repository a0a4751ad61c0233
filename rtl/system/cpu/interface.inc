{ The parts of System's interface that depend on the CPU. }

type
  PJmp_buf = ^jmp_buf;
  jmp_buf = record
{$if defined(CPUX86_64)}
    rbx, rbp, r12, r13, r14, r15, rsp, rip: QWord;
{$elseif defined(CPUI386)}
    ebx, esi, edi: LongInt;
    bp, sp, pc: Pointer;
{$else}
    Registers: array[0..31] of PtrUInt;
{$endif}
  end;

function SetJmp(var State: jmp_buf): LongInt; external name 'pxx_setjmp';
procedure LongJmp(var State: jmp_buf; Value: LongInt); external name 'pxx_longjmp';

{$ifdef FPC_HAS_TYPE_EXTENDED}
var
  Default8087CW: Word = $1372;
  DefaultMXCSR: DWord = $1900;

function Get8087CW: Word; intrinsic 'get_x87_control';
procedure Set8087CW(Control: Word);
function GetMXCSR: DWord; intrinsic 'get_float_control';
procedure SetMXCSR(Control: DWord);
function GetSSECSR: DWord; intrinsic 'get_float_control';
procedure SetSSECSR(Control: DWord);
{$endif}
