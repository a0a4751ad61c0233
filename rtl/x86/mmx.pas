{ The vector units of an i386, and the types that fit an MMX register. On other CPUs the unit is empty. }
unit Mmx;

{$mode objfpc}

interface

{$ifdef CPUI386}
{$asmmode intel}

type
  TMmxShortInt = array[0..7] of ShortInt; PMmxShortInt = ^TMmxShortInt;
  TMmxByte = array[0..7] of Byte; PMmxByte = ^TMmxByte;
  TMmxWord = array[0..3] of Word; PMmxWord = ^TMmxWord;
  TMmxInteger = array[0..3] of SmallInt; PMmxInteger = ^TMmxInteger;
  TMmxLongInt = array[0..1] of LongInt; PMmxLongInt = ^TMmxLongInt;
  TMmxCardinal = array[0..1] of Cardinal; PMmxCardinal = ^TMmxCardinal;
  TMmxSingle = array[0..1] of Single; PMmxSingle = ^TMmxSingle;

var
  { All compiled code needs these. }
  is_mmx_cpu: Boolean = True;
  is_sse_cpu: Boolean = True;
  is_sse2_cpu: Boolean = True;
  is_amd_3d_cpu, is_amd_3d_dsp_cpu, is_amd_3d_mmx_cpu: Boolean;

procedure Emms;
procedure Femms;

implementation

{$i identify.inc}

procedure Emms; assembler; nostackframe;
asm
  emms
end;

{ AMD's faster instruction is gone from its later processors. }
procedure Femms;
begin
  Emms;
end;

procedure DetectAmdExtensions;
var
  Features: DWord;
begin
  Features := Identify($80000001).D;
  is_amd_3d_cpu := Odd(Features shr 31);
  is_amd_3d_dsp_cpu := Odd(Features shr 30);
  is_amd_3d_mmx_cpu := Odd(Features shr 22);
end;

initialization
  DetectAmdExtensions;
{$else}
implementation
{$endif}
end.
