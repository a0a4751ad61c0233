/* stubs.h: the stubs that differ between the two modes only in their facts, and a shorthand for writing the others. */
#pragma once

#include "core/backend/targets/x86/instruction.h"

typedef struct {
    Register arguments[3];
    Register jump_buffer[6]; /* the registers in FPC's jmp_buf; the stack pointer and the program counter follow */
    uint8_t jump_buffer_count;
    /* Offsets in the kernel's ucontext, and in the floating-point state to which it points. */
    uint16_t signal_registers[16];
    uint16_t signal_program_counter, signal_float_state, float_state_mxcsr;
    int32_t signal_return; /* the number of that system call */
} X86StubFacts;

typedef struct {
    Code code;
    AtomList *atoms;
    const char *text;
} Stub;

/* Adds the entry point, and the stubs for contexts, SetJmp, LongJmp and signals. */
void x86_add_common_stubs(const Target *target, const X86StubFacts *facts, Arena *arena, AtomList *atoms);

/* An outermost stub has no caller for the unwinder to find. */
Stub stub_start(const Target *target, Arena *arena, AtomList *atoms, const char *text, bool is_outermost);
void stub_finish(Stub *stub);
/* All these work on words. */
void stub_put(Stub *stub, uint32_t encoding, Register reg, X86Operand rm);
void stub_move(Stub *stub, Register to, Register from);
void stub_set(Stub *stub, Register to, int32_t value);
void stub_arithmetic(Stub *stub, X86Arithmetic operation, X86Operand rm, int32_t value);
void stub_return(Stub *stub);
/* With the arguments in place. */
void stub_system_call(Stub *stub, int32_t number);
