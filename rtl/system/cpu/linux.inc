{$if defined(CPUX86_64)}
  {$i linux_x86_64.inc}
{$elseif defined(CPUI386)}
  {$i linux_i386.inc}
{$elseif defined(CPUAARCH64)}
  {$i linux_aarch64.inc}
{$elseif defined(CPUARM)}
  {$i linux_arm32.inc}
{$elseif defined(CPURISCV32)}
  {$i linux_riscv32.inc}
{$elseif defined(CPUXTENSA)}
  {$i linux_xtensa.inc}
{$else}
  {$fatal No system call numbers for this CPU}
{$endif}
