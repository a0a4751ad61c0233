{ What the processor can do. On other CPUs than x86 the unit is empty. }
unit Cpu;

{$mode objfpc}

interface

{$if defined(CPUX86_64) or defined(CPUI386)}
{$asmmode intel}

{$ifdef CPUX86_64}
uses
  SysUtils;

function InterlockedCompareExchange128Support: Boolean;
{ Target must be aligned to 16 bytes. Returns what it held. }
function InterlockedCompareExchange128(var Target: Int128Rec; NewValue, Comperand: Int128Rec): Int128Rec;
{$else}
function cpuid_support: Boolean;
{$endif}
function AESSupport: Boolean;
function AVXSupport: Boolean;
function AVX2Support: Boolean;
function FMASupport: Boolean;
function POPCNTSupport: Boolean;

var
  is_sse3_cpu: Boolean;

implementation

{$i identify.inc}

const
  { Bits of ECX in leaf 1. }
  FeatureSse3 = 0; FeatureFma = 12; FeatureExchange128 = 13; FeaturePopulationCount = 23;
  FeatureAes = 25; FeatureSavedState = 27; FeatureAvx = 28;

var
  { A virtual machine takes microseconds to answer, so it is asked once. }
  Features: DWord;
  HasAvx, HasAvx2: Boolean;

function HasFeature(Bit: Byte): Boolean;
begin
  Result := Odd(Features shr Bit);
end;

{$ifdef CPUX86_64}
function InterlockedCompareExchange128Support: Boolean;
begin
  Result := HasFeature(FeatureExchange128);
end;

function InterlockedCompareExchange128(var Target: Int128Rec; NewValue, Comperand: Int128Rec): Int128Rec;
begin
  asm
    mov rsi, Target
    mov rbx, qword ptr NewValue
    mov rcx, qword ptr NewValue + 8
    mov rax, qword ptr Comperand
    mov rdx, qword ptr Comperand + 8
    lock cmpxchg16b [rsi]
    mov qword ptr Comperand, rax
    mov qword ptr Comperand + 8, rdx
  end;
  Result := Comperand;
end;
{$else}
function cpuid_support: Boolean;
begin
  Result := True;
end;
{$endif}

function AESSupport: Boolean;
begin
  Result := HasFeature(FeatureAes);
end;

{ The kernel too must keep both halves of the registers. }
function DetectAvx: Boolean;
const
  BothHalves = 6;
var
  Kept: DWord;
begin
  if not (HasFeature(FeatureAvx) and HasFeature(FeatureSavedState)) then
    Exit(False);
  asm
    xor ecx, ecx
    xgetbv
    mov Kept, eax
  end;
  Result := Kept and BothHalves = BothHalves;
end;

function DetectAvx2: Boolean;
const
  Leaf = 7;
  Bit = 5;
begin
  Result := HasAvx and (Identify(0).A >= Leaf) and Odd(Identify(Leaf).B shr Bit);
end;

function AVXSupport: Boolean;
begin
  Result := HasAvx;
end;

function AVX2Support: Boolean;
begin
  Result := HasAvx2;
end;

function FMASupport: Boolean;
begin
  Result := AVXSupport and HasFeature(FeatureFma);
end;

function POPCNTSupport: Boolean;
begin
  Result := HasFeature(FeaturePopulationCount);
end;

initialization
  Features := Identify(1).C;
  HasAvx := DetectAvx;
  HasAvx2 := DetectAvx2;
  is_sse3_cpu := HasFeature(FeatureSse3);
{$else}
implementation
{$endif}
end.
