#!/usr/bin/env bash
# Writes the machine code that stands in for an ESP32-S3's ROM and UART under QEMU, to be loaded at 0x10000.
# It saves register windows, starts the address that is stored at 0x20000, and emulates the accesses to peripherals, which
# fault: the UART's status reads as 0 and all else as a running clock, a byte for the UART is printed, and byte 4 ends
# the run. Debian's binutils cannot assemble these instructions, so each is put together from its fields.
set -eu
size=0

put() {
    printf %b "$(printf '\\x%02x' $(($1 & 255)) $(($1 >> 8 & 255)) $(($1 >> 16 & 255)))"
    size=$((size + 3))
}

move_to() {
    head -c $(($1 - size)) /dev/zero
    size=$(($1))
}

movi() { put $((0xa002 | $1 << 4 | ($2 >> 8 & 15) << 8 | ($2 & 255) << 16)); }
or() { put $((0x200000 | $1 << 12 | $2 << 8 | $3 << 4)); }
addi() { put $((0xc002 | $1 << 4 | $2 << 8 | ($3 & 255) << 16)); }
addx4() { put $((0xa00000 | $1 << 12 | $2 << 8 | $3 << 4)); }
sub() { put $((0xc00000 | $1 << 12 | $2 << 8 | $3 << 4)); }
slli() { put $((0x010000 | (32 - $3) >> 4 << 20 | $1 << 12 | $2 << 8 | ((32 - $3) & 15) << 4)); }
extui() { put $((0x040000 | ($4 - 1) << 20 | $1 << 12 | $3 << 8 | $2 << 4)); }
l8ui() { put $((0x0002 | $1 << 4 | $2 << 8 | $3 << 16)); }
l32i() { put $((0x2002 | $1 << 4 | $2 << 8 | $3 / 4 << 16)); }
s32i() { put $((0x6002 | $1 << 4 | $2 << 8 | $3 / 4 << 16)); }
l32e() { put $((0x090000 | $1 << 4 | $2 << 8 | ($3 + 64) / 4 << 12)); }
s32e() { put $((0x490000 | $1 << 4 | $2 << 8 | ($3 + 64) / 4 << 12)); }
rsr() { put $((0x030000 | $1 << 4 | $2 << 8)); }
wsr() { put $((0x130000 | $1 << 4 | $2 << 8)); }
movnez() { put $((0x930000 | $1 << 12 | $2 << 8 | $3 << 4)); }
# These pass over so many instructions.
skip_if_zero() { put $((0x16 | $1 << 8 | (3 * $2 - 1) << 12)); }
skip_unless_zero() { put $((0x56 | $1 << 8 | (3 * $2 - 1) << 12)); }

readonly windowbase=72 windowstart=73 epc1=177 excsave1=209 ps=230 vecbase=231 exccause=232 ccount=234 excvaddr=238
readonly simcall=0x5100 rfe=0x3000 rfwo=0x3400 rfwu=0x3500 rsync=0x2010 jx_a2=0x2a0 save_area=0x400

# The start. Programs use only CALL8, so it can lie in the vectors of CALL4.
movi 2 0; wsr 2 $windowbase; put $rsync; movi 2 1; wsr 2 $windowstart
slli 3 2 16; wsr 3 $vecbase
slli 3 2 18; addi 3 3 0x20; wsr 3 $ps; put $rsync
slli 2 2 17; l32i 2 2 0; put $jx_a2

move_to 0x80
s32e 0 9 -16; l32e 0 1 -12; s32e 1 9 -12; s32e 2 9 -8; s32e 3 9 -4
s32e 4 0 -32; s32e 5 0 -28; s32e 6 0 -24; s32e 7 0 -20; put $rfwo

move_to 0xc0
l32e 0 9 -16; l32e 1 9 -12; l32e 2 9 -8; l32e 7 1 -12; l32e 3 9 -4
l32e 4 7 -32; l32e 5 7 -28; l32e 6 7 -24; l32e 7 7 -20; put $rfwu

move_to 0x340
wsr 0 $excsave1; movi 0 $save_area
for register in {1..15}; do s32i "$register" 0 $((4 * register)); done
rsr 2 $excsave1; s32i 2 0 0
# Any other fault ends the run with status 1.
rsr 2 $exccause; addi 2 2 -15; skip_if_zero 2 3; movi 2 1; movi 3 1; put $simcall
# a6 addresses the instruction's register, a7 says whether it is a narrow one, and a8 whether it stores.
rsr 4 $epc1; l8ui 5 4 0; extui 6 5 4 4; addx4 6 6 0; extui 7 5 3 1
l8ui 8 4 1; extui 8 8 6 1; extui 5 5 0 1; movnez 8 5 7
addi 4 4 3; sub 4 4 7; wsr 4 $epc1
rsr 2 $excvaddr; movi 3 3; slli 3 3 29; sub 2 2 3
skip_unless_zero 8 7
rsr 3 $ccount; movi 4 1; slli 4 4 29; or 3 3 4; addi 4 2 -0x1c; movnez 4 3 4; s32i 4 6 0
skip_if_zero 8 12; skip_unless_zero 2 11
l8ui 3 6 0; addi 3 3 -4; skip_unless_zero 3 2; movi 2 1; put $simcall
movi 2 4; movi 3 1; or 4 6 6; movi 5 1; put $simcall; put $rsync
for register in {1..15}; do l32i "$register" 0 $((4 * register)); done
l32i 0 0 0; put $rfe
