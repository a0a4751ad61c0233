const
  { The bits of a return address that say where to return. The others are the same as in all the program's code. }
{$ifdef CPUXTENSA}
  ReturnAddressBits = PtrUInt($3FFFFFFF);
{$else}
  ReturnAddressBits = not PtrUInt(0);
{$endif}
