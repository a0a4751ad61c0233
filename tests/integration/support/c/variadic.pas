program Variadic;
{$mode objfpc}

var
  Present: LongInt; weakexternal name 'present';
  Missing: LongInt; weakexternal name 'missing';
  Buffer: array[0..63] of Char;
  Quarter: Single = -0.25;

function sprintf(Buffer, Format: PChar): LongInt; cdecl; varargs; external 'c';
function weighted_sum(Weight: Single; Count: LongInt): Double; cdecl; varargs; external 'variadic';
procedure absent; cdecl; weakexternal;
procedure abort; cdecl; weakexternal;

begin
  sprintf(Buffer, '%g %d %g %d %lld %g', Double(1.5), 2, Quarter, 3, Int64(4), Double(5.5));
  WriteLn(PChar(Buffer), '|', weighted_sum(2, 3, Double(1.25), Quarter, Double(8.5)):0:1, ' ', Assigned(@absent), ' ',
    Assigned(@abort), ' ', @Missing <> nil, ' ', Present);
end.
