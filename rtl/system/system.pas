{ The unit that every program uses: FPC's System, and the routines that compiled code calls.

  interface/  what programs see, by topic        linux/    the only code that knows the kernel
  memory/     block operations, heap, containers  cpu/      the only code that knows the CPU
  strings/    the three kinds of string           numbers/  arithmetic, and numbers as text
  files/      text, typed and untyped files       board/    what stands in for Linux on a bare chip

  The interface is parsed at every compile, so it holds only what FPC's does. The linker drops
  what is not reached, so start-up code refers to as little as it can. }
unit System;

{$mode objfpc}
{$modeswitch advancedrecords}
{$inline on}
{$H-,I-,P-,Q-,R-,S-,V-}

interface

{$i interface/types.inc}
{$i interface/process.inc}
{$i interface/memory.inc}
{$i interface/numbers.inc}
{$i interface/strings.inc}
{$i interface/files.inc}
{$i interface/objects.inc}
{$i interface/variants.inc}
{$i interface/threads.inc}
{$i interface/managers.inc}
{$i cpu/interface.inc}
{$i compiler_support.inc}

implementation

{$i stubs.inc}
{$i unwind.inc}
{$i intrinsics.inc}
{$i cpu/linux_flags.inc}
{$i linux/kernel.inc}
{$i linux/services.inc}
{$i linux/files.inc}
{$i cpu/floating_point.inc}
{$i errors.inc}
{$i atomics.inc}
{$i memory/blocks.inc}
{$ifdef EMBEDDED}
  {$i board/heap.inc}
{$else}
  {$i memory/segments.inc}
  {$i memory/heap.inc}
{$endif}
{$i memory/built_in_manager.inc}
{$i memory/manager.inc}
{$i exceptions.inc}
{$i memory/managed_values.inc}
{$i memory/dynamic_arrays.inc}
{$i memory/sets.inc}
{$i strings/counted.inc}
{$i strings/utf8.inc}
{$i strings/code_pages.inc}
{$i strings/short.inc}
{$i strings/ansi.inc}
{$i strings/unicode.inc}
{$i strings/manager.inc}
{$i numbers/intrinsic_overloads.inc}
{$i numbers/bits.inc}
{$ifndef CPUX86_64}
  {$i helpers/helpers.inc}
{$endif}
{$i numbers/random.inc}
{$i numbers/float_records.inc}
{$i numbers/functions.inc}
{$i numbers/ordinal_text.inc}
{$i numbers/big_numbers.inc}
{$i numbers/real_printing.inc}
{$i numbers/real_parsing.inc}
{$i files/names.inc}
{$i files/binary.inc}
{$i files/text.inc}
{$i files/writing.inc}
{$i files/reading.inc}
{$i files/iso.inc}
{$i files/name_overloads.inc}
{$i classes.inc}
{$i published.inc}
{$i interfaces.inc}
{$i variants/manager.inc}
{$i variants/conversions.inc}
{$i variants/ole_conversions.inc}
{$i variants/operators.inc}
{$i helpers/fpc_names.inc}
{$i resources.inc}
{$i managers.inc}
{$ifdef EMBEDDED}
  {$i board/threads.inc}
{$else}
  {$i linux/faults.inc}
  {$i linux/threads.inc}
{$endif}
{$i synchronisation.inc}
{$i threads.inc}
{$i program.inc}
{$ifdef EMBEDDED}
  {$i board/services.inc}
  {$i board/start.inc}
  {$i board/hosted.inc}
{$else}
  {$i linux/libraries.inc}
  {$i linux/guests.inc}
  {$ifdef PXX_PIC}
    {$i linux/module.inc}
  {$else}
    {$i linux/interposers.inc}
    {$i linux/start.inc}
  {$endif}
  {$i linux/object_file.inc}
{$endif}

end.
