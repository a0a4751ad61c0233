/* Debian's compiler for the lx106 can write windowed code, which its assembler does not know. These are the missing
 * instructions as bytes, and a start like that of bare.S. */
    .macro entry register, size
    .byte 0x36, 0x01 | ((\size << 1) & 0xf0), \size >> 7
    .endm

    .macro retw.n
    .byte 0x1d, 0xf0
    .endm

    .macro call8 routine
    movi a8, \routine
    .byte 0xe0, 0x08, 0x00 /* callx8 a8 */
    .endm

    .ifdef START
    .literal_position
    .globl _start
    .align 4
_start:
    addi sp, sp, -64
    addi a3, sp, 64
    addi a4, sp, -16
    s32i a3, a4, 4 /* where an overflow of the first window finds its caller's stack */
    call8 main
    mov a6, a10
    movi a2, 118
    .byte 0x00, 0x50, 0x00 /* syscall */
    .endif
