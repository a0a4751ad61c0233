/* Stands in for the chip's ROM and peripherals under qemu-system-riscv32, where every access to a peripheral faults.
 * The UART is always empty, and other registers read as all ones. A store to the UART prints, and byte 4 ends the run.
 * ENTRY is the image's entry point. */
    .equ UART, 0x60000000
    .equ UART_STATUS, 0x1c
    .equ SAVED, 0x20000
    .equ SEMIHOST_PRINT, 3
    .equ SEMIHOST_EXIT, 0x18
    .equ NORMAL_END, 0x20026
    .equ STORE_FAULT, 7

    .globl _start
_start:
    la t0, trap
    csrw mtvec, t0
    li t0, ENTRY
    jr t0

/* Compiled code never uses gp, so that addresses the saved registers. */
.macro each_register operation
    .irp n, 1,2,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
    \operation x\n, 4 * \n(gp)
    .endr
.endm

    .balign 256
trap:
    li gp, SAVED
    each_register sw
    csrr s0, mtval
    li t0, UART
    li a1, 0
    bltu s0, t0, finish
    /* Find the instruction's length, and in s1 and s2 the registers that a load and a store would use. */
    csrr t1, mepc
    lhu t2, 0(t1)
    srli s1, t2, 2
    andi s1, s1, 7
    addi s1, s1, 8
    mv s2, s1
    addi t1, t1, 2
    not t3, t2
    andi t3, t3, 3
    bnez t3, 1f
    srli s1, t2, 7
    lhu s2, 0(t1)
    srli s2, s2, 4
    addi t1, t1, 2
1:  csrw mepc, t1
    csrr t1, mcause
    li t2, STORE_FAULT
    beq t1, t2, store
    andi s1, s1, 31
    slli s1, s1, 2
    add s1, s1, gp
    addi t1, t0, UART_STATUS
    sub t1, t1, s0
    snez t1, t1
    neg t1, t1
    sw t1, 0(s1)
    j resume
store:
    bne s0, t0, resume
    andi s2, s2, 31
    slli s2, s2, 2
    add a1, s2, gp
    lbu t1, 0(a1)
    addi t1, t1, -4
    li a0, SEMIHOST_PRINT
    bnez t1, semihost
    li a1, NORMAL_END
finish:
    li a0, SEMIHOST_EXIT
    .balign 16
semihost:
    .option push
    .option norvc
    slli zero, zero, 31
    ebreak
    srai zero, zero, 7
    .option pop
resume:
    each_register lw
    mret
