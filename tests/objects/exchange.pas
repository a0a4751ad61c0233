{ Called from exchange.c, which it calls in turn with the same arguments. }
unit exchange;

{$mode objfpc}{$H+}
{$packrecords c}
{$macro on}
{$if not defined(CONVENTION)}
  {$define CONVENTION := cdecl}
{$endif}

interface

implementation

type
  TSmall = record A: Byte; B: SmallInt; end;
  TPair = record X, Y: Single; end;
  TMixed = record Weight: Double; Count: LongInt; end;
  TLarge = record Items: array[0..4] of Int64; end;

function c_scalars(A: ShortInt; B: Int64; C: Single; D: Word; E: Double; F: Int64; G, H: LongInt;
  I: Int64; J: Double): Double; CONVENTION; external name 'c_scalars';
function c_small(Value: TSmall): TSmall; CONVENTION; external name 'c_small';
function c_pair(Scale: Single; Value: TPair): TPair; CONVENTION; external name 'c_pair';
function c_mixed(Extra: LongInt; Value: TMixed): TMixed; CONVENTION; external name 'c_mixed';
function c_large(Value: TLarge; Extra: Int64): TLarge; CONVENTION; external name 'c_large';

threadvar
  Started: LongInt;

function Scalars(A: ShortInt; B: Int64; C: Single; D: Word; E: Double; F: Int64; G, H: LongInt;
  I: Int64; J: Double): Double; CONVENTION; public name 'pascal_scalars';
begin
  Result := c_scalars(A - 1, B + 1, C * 2, D + 1, E * 2, F + 1, G + 1, H + 1, I + 1, J * 2) * 2;
end;

function Small(Value: TSmall): TSmall; CONVENTION; public name 'pascal_small';
begin
  Inc(Value.A);
  Result := c_small(Value);
  Dec(Result.B);
end;

function Pair(Scale: Single; Value: TPair): TPair; CONVENTION; public name 'pascal_pair';
begin
  Value.X := Value.X * Scale;
  Result := c_pair(Value.Y, Value);
end;

function Mixed(Extra: LongInt; Value: TMixed): TMixed; CONVENTION; public name 'pascal_mixed';
begin
  Value.Weight := Value.Weight + Extra;
  Result := c_mixed(Extra + 1, Value);
end;

function Large(Value: TLarge; Extra: Int64): TLarge; CONVENTION; public name 'pascal_large';
begin
  Inc(Value.Items[0]);
  Result := c_large(Value, Extra + 1);
end;

{ Needs the initialisation, thread variables, the heap and the unwind index. }
function Services(Text: PChar): LongInt; CONVENTION; public name 'pascal_services';
var
  Digits: string;
  Fault: Word;
begin
  try
    Str(Started, Digits);
    Val(Text + Digits, Result, Fault);
    if Fault <> 0 then
      raise TObject.Create;
  except
    Result := -1;
  end;
end;

{$ifdef CPUI386}
function c_register(A, B, C, D: LongInt): Double; register; external name 'c_register';
function c_pascal(A: LongInt; B: Double; C: Int64): Single; pascal; external name 'c_pascal';

function InRegisters(A, B, C, D: LongInt): Double; register; public name 'pascal_register';
begin
  Result := c_register(D, C, B, A) * 2;
end;

function FirstToLast(A: LongInt; B: Double; C: Int64): Single; pascal; public name 'pascal_pascal';
begin
  Result := c_pascal(A + 1, B * 2, C + 1) * 2;
end;
{$endif}

{$ifdef CPUX86_64}
function c_variadic(Count: LongInt): Double; ms_abi_cdecl; varargs; external name 'c_variadic';

{ The block may change every register that C expects to be kept. }
function Variadic(Last: Double): Double; ms_abi_default; public name 'pascal_variadic';
begin
  asm
    xorl %esi, %esi
    xorl %edi, %edi
    xorps %xmm6, %xmm6
    xorps %xmm15, %xmm15
  end;
  Result := c_variadic(5, Double(0.5), Double(1), Double(2), Double(4), Last);
end;
{$endif}

initialization
  Started := 42;
end.
